# What the module and the front ends both need. It links only GEGL and GLib.
common_sources = files(
  'content-box.c',
  'pixel-art.c',
  'values/color.c',
  'values/depth.c',
  'values/easing.c',
  'values/frame.c',
  'values/keys.c',
  'values/lines.c',
  'values/packed.c',
  'values/number.c',
  'values/picture.c',
  'values/pins.c',
  'values/rgba.c',
  'values/track.c',
)
gio = dependency('gio-2.0', include_type: 'system')

common_dep = declare_dependency(
  link_with: static_library('common', common_sources,
    include_directories: top_include,
    dependencies: [gegl, gio, libm],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  include_directories: top_include,
  dependencies: [gegl, gio, libm],
)
