rig_dep = declare_dependency(
  link_with: static_library('rig', 'measure.c', 'pictures.c', 'planes.c', 'promises.c', 'random-values.c', 'rig.c',
    dependencies: lib_dep, build_by_default: false),
  include_directories: '.',
  dependencies: lib_dep,
)

# babl would save these tests' odd conversions in the user's cache, and then
# prepare them at every start of GIMP.
babl_cache = meson.current_build_dir() / 'cache'
ops_env = test_env
ops_env.set('XDG_CACHE_HOME', babl_cache)

# Each is test-NAME.c.
op_tests = [
  # Every effect
  'base',
  'changes',
  'contract',
  'frame',
  'keys',
  'layers',
  'masks',
  'simd',
  'time',

  # Motion
  'boil',
  'blink',
  'camera',
  'move',
  'pins',
  'puppet',
  'scroll',
  'show',
  'sway',
  'transform',

  # Water
  'flow',
  'ripple',
  'water',

  # Cards
  'card-sides',
  'cards',
  'marble',

  # Weather
  'flicker',
  'light-shafts',
  'lightning',
  'mist',
  'particles',
  'weather-depth',

  # Games
  'burst',
  'dissolve',
  'fire',
  'flash',
  'glitch',
  'outline',
  'palette-cycle',
  'pulse',
  'shine',
  'shockwave',
]
# The suite `slow` runs these again with `-m slow`, at which they do more.
long_tests = ['contract', 'masks']
long_env = ops_env
long_env.set('MALLOC_PERTURB_', '165')

foreach name : op_tests
  program = executable('test-' + name, 'test-' + name + '.c',
    dependencies: rig_dep, build_by_default: false)
  test(name, program, env: ops_env, depends: liven_module,
    suite: 'ops', protocol: 'tap', timeout: 900)
  if name in long_tests
    test(name + '-long', program, args: ['-m', 'slow'], env: long_env, depends: liven_module,
      suite: 'slow', protocol: 'tap', timeout: 1800)
  endif
endforeach

sanitize = ['-fsanitize=address,undefined,float-cast-overflow', '-fno-sanitize-recover=all']
if cc.has_multi_link_arguments(sanitize)
  subdir('sanitized')
  foreach name : ['changes', 'storm']
    program = executable('test-sanitized-' + name, 'test-' + name + '.c',
      c_args: sanitize + ['-DLIVEN_SANITIZED'], link_args: sanitize,
      dependencies: rig_dep, build_by_default: false)
    test(name + '-long', program, args: ['-m', 'slow'], env: sanitized_env,
      depends: sanitized_module, suite: 'slow', protocol: 'tap', timeout: 1800)
    if name == 'storm'
      test(name, program, env: sanitized_env, depends: sanitized_module,
        suite: 'ops', protocol: 'tap', timeout: 900)
    endif
  endforeach
else
  test('storm', python, args: ['-c', 'print("1..0 # SKIP no sanitizers")'],
    suite: 'ops', protocol: 'tap')
endif
