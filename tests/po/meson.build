foreach name : ['catalogues', 'loading']
  test('po-' + name, python, args: [tap, files('test_' + name + '.py')], depends: product,
    protocol: 'tap', env: test_env, suite: name == 'loading' ? ['po', 'slow'] : 'po', timeout: 600)
endforeach
