foreach name : ['chain', 'pictures', 'timing']
  test('frames-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: frames_dep),
    args: '--keep-going',
    depends: liven_module,
    env: test_env,
    protocol: 'tap',
    suite: 'frames',
    timeout: 300,
  )
endforeach
