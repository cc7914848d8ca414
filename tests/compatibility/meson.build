test('interface', python,
  args: [tap, files('test_interface.py')],
  depends: product + executable('list-operations', 'list-operations.c',
    dependencies: rig_dep, build_by_default: false),
  env: test_env, protocol: 'tap', suite: 'compatibility', timeout: 300,
)

no_gimp = ['-c', 'print("1..1\\nok 1 - in GIMP # SKIP there is no GIMP 3")']
released_env = test_env
released_env.set('LIVEN_VERSION', meson.project_version())
test('released', python,
  args: gimpui.found() ? [in_gimp, files('test_in_gimp.py')] : no_gimp,
  depends: [product, gimpui.found() ? probe : []],
  env: released_env, protocol: 'tap', suite: ['compatibility', 'slow', 'each-gimp'], timeout: 1200,
)
