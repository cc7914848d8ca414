# GIMP wants a plug-in in a folder of its own name, with its catalogues in
# locale/ beside it.
plugin_dir = get_option('libdir') / 'gimp' / '3.0' / 'plug-ins' / 'liven'

plugin_parts = static_library('plugin',
  files(
    'filters.c', 'options.c', 'output.c', 'pixels.c', 'reel.c', 'render.c',
    'run.c', 'scene.c', 'source.c',
    # The dialog
    'condition.c', 'dialog.c', 'effects-menu.c', 'effects-panel.c', 'picture.c',
    'player.c', 'preview.c', 'progress.c', 'property-editor.c', 'settings.c',
    'stack.c', 'wire.c',
  ),
  dependencies: [gimpui, frames_dep],
)
plugin_dep = declare_dependency(link_with: plugin_parts, dependencies: [gimpui, frames_dep])

liven_plugin = executable('liven', 'main.c',
  dependencies: plugin_dep,
  win_subsystem: 'windows',
  install: true,
  install_dir: plugin_dir,
)
