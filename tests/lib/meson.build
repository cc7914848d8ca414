foreach name : ['chain', 'download', 'depth-making', 'depth-text', 'files', 'gallery', 'job', 'keys', 'lift', 'likeness', 'looks', 'notations', 'pictures', 'pixel-art', 'timing']
  test('lib-' + name,
    executable('test-' + name, 'test-' + name + '.c', name in ['files', 'job'] ? 'fake-ends.c' : [], dependencies: lib_dep),
    args: '--keep-going',
    depends: liven_module,
    env: test_env,
    protocol: 'tap',
    suite: name == 'likeness' ? ['lib', 'slow'] : 'lib',
    timeout: 300,
  )
endforeach
