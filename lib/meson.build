lib_libraries = [gegl, libm, common_dep,
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('gmodule-no-export-2.0', include_type: 'system'),
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('pango', include_type: 'system'),
  dependency('cgif', version: '>= 0.3', include_type: 'system'),
  dependency('imagequant', include_type: 'system'),
  dependency('libjpeg', include_type: 'system'),
  dependency('libwebp', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]

# libcurl is loaded when it is needed, so only its header counts here. The same
# goes for ONNX Runtime, without whose header Liven estimates no depth.
cc.has_header('curl/curl.h', required: true)

subdir('chain')
subdir('job')
subdir('picture')
subdir('write')

lib_sources = [files('module.c'), chain_sources, job_sources, picture_sources, write_sources]
lib_archive = static_library('liven', lib_sources,
  # At -O2, GCC leaves most loops over a row of pixels as they are.
  c_args: cc.get_supported_arguments('-ftree-vectorize'),
  include_directories: top_include,
  dependencies: lib_libraries,
)

# Headers are included by their whole path, as in "lib/job/job.h".
lib_dep = declare_dependency(
  link_with: lib_archive,
  include_directories: top_include,
  dependencies: lib_libraries,
)
