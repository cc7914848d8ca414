project('liven', 'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
# GObject's callbacks and macros leave parameters and fields unused.
add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
    '-Wmissing-prototypes', '-Wvla',
  ),
  language: 'c',
)

gegl = dependency('gegl-0.4', version: '>= 0.4.42', include_type: 'system')
libm = cc.find_library('m', required: false)
gimpui = dependency('gimpui-3.0', required: get_option('one_folder'), include_type: 'system')

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', 'liven')
config.set_quoted('LIVEN_VERSION', meson.project_version())
config.set_quoted('LIVEN_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
top_include = include_directories('.')

# GIMP wants a plug-in in a folder of its own name, with its catalogues in
# locale/ beside it.
if get_option('one_folder')
  plugin_dir = 'plug-ins' / 'liven'
  module_dir = plugin_dir / 'module'
else
  plugin_dir = get_option('libdir') / 'gimp' / '3.0' / 'plug-ins' / 'liven'
  module_dir = get_option('libdir') / 'gegl-0.4'
endif

subdir('common')
subdir('ops')
subdir('lib')
subdir('plugin/model')
if get_option('cli')
  subdir('cli')
endif
if gimpui.found()
  subdir('plugin')
  install_data('data/org.gimp.GIMP.Plugin.Liven.metainfo.xml',
    install_dir: get_option('datadir') / 'metainfo')
else
  warning('libgimp 3 was not found: building everything but the GIMP plug-in')
endif
subdir('po')
if get_option('tests')
  subdir('tests')
endif
