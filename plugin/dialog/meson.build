dialog_sources = files(
  'action-row.c',
  'advice.c',
  'animation-menu.c',
  'color-button.c',
  'dialog.c',
  'document.c',
  'form.c',
  'name-window.c',
  'progress.c',
  'rescue.c',
  'reveal.c',
  'trust.c',
  'widgets.c',
  'work-window.c',
)

subdir('effects')
subdir('output')
subdir('preview')
subdir('timeline')
subdir('tools')
