# A target is NAME.c, and a line here with what it exercises besides common/.
# NAME.dict, if there is one, lists words for libFuzzer to try. For a long run:
#   ./dev test --suite fuzz --timeout-multiplier 0 --test-args=-runs=10000000
fuzz_targets = {
  'chain': [chain_sources, lib_archive],
  'color': [],
  'depth': [],
  'keys': [],
  'layer-name': files('../../lib/job/layer-names.c'),
  'lines': [],
  'mask': [],
  'pins': [],
  'rgba': [],
  'stops': stops_sources,
  'syntax': files('../../lib/job/limit.c', '../../lib/job/notation.c',
    '../../lib/write/pattern.c'),
}
fuzz_libraries = lib_libraries
if get_option('cli')
  fuzz_targets += {'input': [reader_sources, lib_archive]}
  fuzz_libraries += cli_libraries
  input_seeds = custom_target('input-seeds',
    output: 'input-seeds',
    command: [python, '-B', files('seeds.py'), '@OUTPUT@'],
  )
endif

clang = find_program('clang', required: false)
pkg_config = find_program('pkg-config', required: false)
can_fuzz = clang.found() and pkg_config.found()
if can_fuzz
  # Its runtime is a package of its own.
  can_fuzz = run_command(clang, '-fsanitize=fuzzer,address', '-xc', '/dev/null',
    '-Wl,--unresolved-symbols=ignore-all', '-o', meson.current_build_dir() / 'probe',
    check: false).returncode() == 0
  packages = []
  foreach library : fuzz_libraries
    packages += library.type_name() == 'pkgconfig' ? [library.name()] : []
  endforeach
  fuzz_flags = run_command(pkg_config, '--cflags', '--libs', packages,
    check: true).stdout().split()
  fuzz_compiler = [
    clang, '-std=c11', '-g', '-O1', '-fsanitize=address,undefined',
    '-Wall', '-Wextra', '-Wno-unused-parameter', '-Wno-missing-field-initializers',
    get_option('werror') ? '-Werror' : [],
    '-fno-sanitize-recover=all', '-I' + meson.project_build_root(),
    '-I' + meson.project_source_root(), '-I' + meson.project_source_root() / 'ops',
  ]
  fuzz_cflags = run_command(pkg_config, '--cflags', packages, check: true).stdout().split()
  fuzz_common = []
  foreach source : common_sources
    fuzz_common += custom_target(
      input: source,
      output: 'common-@BASENAME@.o',
      command: [
        fuzz_compiler, '-fsanitize=fuzzer-no-link', fuzz_cflags, '-c', '@INPUT@', '-o', '@OUTPUT@',
      ],
    )
  endforeach
endif

foreach name, sources : fuzz_targets
  if not can_fuzz
    test('fuzz-' + name, python, args: ['-c', 'raise SystemExit(77)'], suite: ['fuzz', 'slow'])
    continue
  endif

  reads_files = name == 'input'
  fuzzer = custom_target('fuzz-' + name,
    input: [name + '.c', fuzz_common, sources],
    output: 'fuzz-' + name,
    command: [
      fuzz_compiler, '-fsanitize=fuzzer',
      '@INPUT@', '-o', '@OUTPUT@', fuzz_flags, '-lm',
      reads_files ? [vips_args, '-lgif'] : [],
    ],
  )
  dictionary = meson.current_source_dir() / name + '.dict'
  # Meson 1.0 cannot run a custom target itself.
  test('fuzz-' + name, find_program('env'),
    depends: [fuzzer, liven_module],
    args: [fuzzer.full_path(), '-seed=1', '-timeout=60', '-verbosity=0']
      + (reads_files ? ['-runs=5000', '-max_len=1024', '-rss_limit_mb=0', input_seeds]
                     : ['-runs=20000', '-max_len=256'])
      + (import('fs').exists(dictionary) ? ['-dict=' + dictionary] : []),
    env: test_env,
    suite: ['fuzz', 'slow'],
    timeout: 900,
  )
endforeach
