# Meson's i18n module wants a list of the sources and installs to one place.
# Here the sources are found by pattern, and the plug-in needs its own copy.
find_program('msgfmt')
catalogues_script = find_program('catalogues.py')
languages = import('fs').read('LINGUAS').split()

po_files = files('LINGUAS')
foreach language : languages
  po_files += files(language + '.po')
endforeach

catalogues = [custom_target('catalogues',
  command: [catalogues_script, 'compile', '@OUTDIR@'],
  input: po_files,
  output: languages,
  install: true,
  install_dir: get_option('localedir'),
  install_tag: 'i18n',
)]

if gimpui.found()
  catalogues += custom_target('plug-in-catalogues',
    command: [catalogues_script, 'compile', '@OUTPUT@'],
    input: po_files,
    output: 'locale',
    install: true,
    install_dir: plugin_dir,
    install_tag: 'i18n',
  )
endif
