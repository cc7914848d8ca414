json_glib = dependency('json-glib-1.0', include_type: 'system')

frames_sources = files(
  'canvas.c', 'chain.c', 'limit.c', 'names.c', 'palette.c',
  'recipe.c', 'recipe-write.c', 'registry.c', 'schedule.c', 'sheet.c', 'values.c',
)
frames_libraries = [gegl, json_glib, libm]

# Include "frames/frames.h".
frames_dep = declare_dependency(
  link_with: static_library('frames', frames_sources,
    include_directories: top_include,
    dependencies: frames_libraries,
  ),
  include_directories: top_include,
  dependencies: frames_libraries,
)
