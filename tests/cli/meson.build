foreach name : ['effects', 'errors', 'habits', 'inputs', 'limits', 'outputs', 'safety']
  test('cli-' + name, python,
    args: [tap, files('test_' + name + '.py')],
    depends: product,
    env: test_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 900,
  )
endforeach
