install_env = test_env
install_env.append('PYTHONPATH', meson.project_source_root() / 'tests' / 'po')

# Each builds Liven anew, so they leave the cores to one another.
foreach name : ['user', 'dist', 'package']
  test('install-' + name, python, args: [tap, files('test_' + name + '.py')],
    protocol: 'tap', env: install_env, suite: ['install', 'slow'], timeout: 1800, is_parallel: false)
endforeach

test('install-folder', python, args: [tap, files('test_folder.py')], depends: product,
  protocol: 'tap', env: test_env, suite: ['install', 'slow'], timeout: 1200)
