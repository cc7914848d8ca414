job_sources = files(
  'atlas.c', 'canvas.c', 'cut.c', 'frame-store.c', 'job.c', 'job-depth.c', 'jpeg-damage.c', 'job-frames.c', 'job-run.c', 'job-size.c',
  'layer-names.c', 'limit.c', 'notation.c', 'palette.c', 'pixel-art.c', 'pixels.c',
  'scale.c', 'schedule.c', 'sheet.c', 'sink.c',
)
