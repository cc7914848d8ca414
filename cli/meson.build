cli_libraries = [
  dependency('vips', version: '>= 8.14', include_type: 'system'),
  dependency('cgif', version: '>= 0.3', include_type: 'system'),
  dependency('imagequant', include_type: 'system'),
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
]

cli_syntax = files('syntax.c')

cli = executable('liven',
  'describe.c', 'film.c', 'histogram.c', 'main.c', 'options.c', 'output.c',
  'progress.c', 'quantizer.c', 'source.c', 'source-gif.c', 'source-parts.c',
  'source-vips.c', 'write-ffmpeg.c', 'write-gif.c', 'write-vips.c', cli_syntax,
  dependencies: [frames_dep, cli_libraries],
  install: true,
)

install_man('liven.1')
install_data('liven.bash',
  rename: 'liven',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
