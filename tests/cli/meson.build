cli_tests = [
  'animations', 'atlases', 'chains', 'depth', 'effects', 'errors', 'fitting',
  'outputs', 'safety', 'sheets',
  'stills', 'time', 'videos',
]
slow_cli_tests = ['long_jobs', 'video_safety']

foreach name : cli_tests + ['habits', 'limits', 'looks'] + slow_cli_tests
  test('cli-' + name, python,
    args: [tap, files('test_' + name + '.py')],
    depends: product,
    env: test_env,
    protocol: 'tap',
    suite: name in slow_cli_tests ? ['cli', 'slow'] : 'cli',
    timeout: 900,
  )
endforeach

if gimpui.found()
  foreach cases, suites : {'Everyday': 'cli', 'Occasional': ['cli', 'slow']}
    test('cli-scenes-' + cases.to_lower(), python,
      args: [files('../gimp/in_gimp.py'), '-k', cases, files('test_scenes.py')],
      depends: product,
      env: test_env,
      protocol: 'tap',
      suite: suites,
      timeout: 900,
    )
  endforeach
endif

# The tests that read and write files, again with sanitizers.
if cc.has_multi_link_arguments(sanitize)
  sanitized_cli = executable('liven',
    cli_sources, lib_sources, common_sources,
    c_args: sanitize,
    link_args: sanitize,
    include_directories: top_include,
    dependencies: [lib_libraries, cli_libraries],
    override_options: ['optimization=1'],
    build_by_default: false,
  )
  sanitized_cli_env = test_env
  sanitized_cli_env.set('LIVEN_SANITIZED', sanitized_cli.full_path())
  foreach name : ['ASAN_OPTIONS', 'UBSAN_OPTIONS', 'G_SLICE']
    sanitized_cli_env.set(name, sanitized_env[name])
  endforeach

  foreach name : cli_tests
    test('sanitized-cli-' + name, python,
      args: [tap, files('test_' + name + '.py')],
      depends: [product, sanitized_cli],
      env: sanitized_cli_env,
      protocol: 'tap',
      suite: 'slow',
      timeout: 1800,
    )
  endforeach
endif
