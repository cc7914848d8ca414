vips = dependency('vips', version: '>= 8.14', include_type: 'system')
vips_args = ['-DVIPS_LIBDIR="@0@"'.format(vips.get_variable('libdir'))]
cli_libraries = [vips,
  declare_dependency(compile_args: vips_args),
  dependency('lcms2', include_type: 'system'),
  dependency('libwebpdemux', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
]

reader_sources = files(
  'messages.c',
  'read/blend.c', 'read/file.c', 'read/input.c', 'read/picture.c',
  'read/reader.c', 'read/sequence.c',
  'read/atlas/atlas.c', 'read/atlas/cells.c', 'read/atlas/clips.c',
  'read/atlas/document.c', 'read/atlas/frames.c', 'read/atlas/order.c',
  'read/atlas/pivots.c',
  'read/formats/apng.c', 'read/formats/coding.c', 'read/formats/gif.c',
  'read/formats/jpeg.c', 'read/formats/png.c', 'read/formats/png-chunks.c',
  'read/formats/profile.c', 'read/formats/tiff.c', 'read/formats/video.c',
  'read/formats/video-listing.c', 'read/formats/vips.c',
  'read/formats/vips-colors.c',
  'read/formats/vips-modules.c', 'read/formats/webp.c',
)

cli_sources = reader_sources + files(
  'animate.c', 'animation-option.c', 'depth.c', 'describe.c', 'main.c', 'option-values.c', 'options.c',
  'scene.c', 'signals.c',
)

cli = executable('liven', cli_sources,
  dependencies: [lib_dep, cli_libraries],
  install: true,
)

install_man('liven.1')
install_data('liven.bash',
  rename: 'liven',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
