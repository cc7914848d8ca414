setup_sources = files('carried.c', 'setup.c')

windows_manifest = []
if host_machine.system() == 'windows'
  windows_manifest = import('windows').compile_resources('liven.rc', depend_files: 'liven.manifest')
endif
