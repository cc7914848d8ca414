subdir('gimp')
subdir('dialog')
subdir('setup')

plugin_parts = static_library('plugin',
  files(
    'animate.c', 'arguments.c', 'call.c', 'command-request.c', 'command.c',
    'lift-to-layer.c', 'play-as-frames.c', 'procedures.c', 'window.c',
  ),
  gimp_sources, dialog_sources, setup_sources,
  dependencies: [gimpui, model_dep],
)
plugin_dep = declare_dependency(link_with: plugin_parts, dependencies: [gimpui, model_dep])

liven_plugin = executable('liven', 'main.c', windows_manifest,
  dependencies: plugin_dep,
  win_subsystem: 'windows',
  install: true,
  install_dir: plugin_dir,
)
