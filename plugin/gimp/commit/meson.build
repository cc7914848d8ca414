gimp_sources += files(
  'first-settings.c',
  'lift-commit.c',
  'preset.c',
  'scene-commit.c',
  'settings-keys.c',
  'source-record.c',
  'stored-animations.c',
  'stored-chain.c',
  'stored-names.c',
  'stored.c',
)
