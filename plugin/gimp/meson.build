gimp_sources = files(
  'animation-request.c',
  'config-text.c',
  'consent.c',
  'duplicate.c',
  'export.c',
  'filter-selections.c',
  'filters.c',
  'layer-sink.c',
  'parasites.c',
  'picked-layers.c',
  'pixel-sizes.c',
  'pixels.c',
  'proposed-name.c',
  'queue.c',
  'request.c',
  'selection.c',
)

subdir('read')
subdir('render')
subdir('commit')
