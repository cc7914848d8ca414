in_gimp = files('in_gimp.py')

# The files of one test share one start of GIMP.
gimp_tests = {
  'procedures': files(
    'test_files.py', 'test_frames.py', 'test_layers.py', 'test_output.py', 'test_scene.py',
    'test_scripts.py', 'test_stored.py',
  ),
  'scene features': files(
    'test_lift.py', 'test_masks.py', 'test_named.py', 'test_other_filters.py', 'test_poses.py',
    'test_sizes.py', 'test_told_filters.py', 'test_trials.py',
  ),
  'filters and places': files('test_filters.py', 'test_places.py'),
  'random scenes': files('test_random_scenes.py'),
  'many random scenes': files('test_random_scenes.py'),
  'memory': files('test_memory.py'),
  'painting': ['--gui', files('test_painting.py')],
  'lifting': ['--gui', files('test_lifting.py', 'test_pins.py', 'test_placing.py')],
  'window': ['--gui', files('test_dialog.py', 'test_dialog_export.py', 'test_dialog_stored.py', 'test_history.py')],
  'clips and timeline': ['--gui', files('test_dialog_clips.py', 'test_named_window.py', 'test_timeline.py')],
  'cards': ['--gui', files('test_cards_window.py')],
  'depth': ['--gui', files('test_depth_window.py')],
  'no module': files('test_no_module.py'),
}

without_module = test_env
without_module.set('GEGL_PATH', gegl_modules)

# In each process babl times its ways to convert pixels, and they differ in the
# last bit. With no tolerance it takes the exact one, as the command must here.
few_scenes = test_env
few_scenes.set('BABL_TOLERANCE', '0')
few_scenes.set('BABL_INHIBIT_CACHE', '1')
many_scenes = test_env
many_scenes.set('LIVEN_SCENES', '0-199')
many_scenes.set('LIVEN_SCENES_PER_COMMAND', '0')

environments = {
  'no module': without_module,
  'random scenes': few_scenes,
  'many random scenes': many_scenes,
}
slow_tests = ['cards', 'depth', 'lifting', 'window', 'clips and timeline', 'memory']
# These are slow too, but CI runs them with every GIMP.
each_gimp_tests = [
  'scene features', 'filters and places', 'random scenes', 'many random scenes', 'painting',
  'no module',
]

if gimpui.found()
  probe = executable('liven-probe', 'probe.c', dependencies: plugin_dep)
endif

foreach name, arguments : gimp_tests
  suites = ['gimp']
  if name in each_gimp_tests
    suites += ['slow', 'each-gimp']
  elif name in slow_tests
    suites += 'slow'
  endif
  if gimpui.found()
    test(name, python,
      args: [in_gimp, arguments],
      depends: [product, probe],
      env: environments.get(name, test_env),
      protocol: 'tap',
      suite: suites,
      timeout: 3600,
      # Started last, a long test would leave the other cores idle.
      priority: name in ['procedures', 'window', 'many random scenes'] ? 1 : 0,
    )
  else
    test(name, python,
      args: ['-c', 'print("1..1\\nok 1 - in GIMP # SKIP there is no GIMP 3")'],
      protocol: 'tap',
      suite: suites,
    )
  endif
endforeach

if gimpui.found()
  test_editor = executable('test-editor', 'test-editor.c', dependencies: plugin_dep)
  xvfb_run = find_program('xvfb-run', required: false)
  editor_env = test_env
  editor_env.set('NO_AT_BRIDGE', '1')
  test('editor', xvfb_run.found() ? xvfb_run : test_editor,
    args: xvfb_run.found() ? ['-a', test_editor] : [],
    depends: liven_module,
    env: editor_env,
    protocol: 'tap',
    suite: 'gimp',
    timeout: 300,
  )
  test('drawing', executable('test-drawing', 'test-drawing.c', dependencies: plugin_dep),
    depends: liven_module,
    env: test_env,
    protocol: 'tap',
    suite: 'gimp',
    timeout: 300,
  )
endif
