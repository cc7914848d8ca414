# Each effect is NAME.c with kernels/NAME.c; a variant shares another's kernel.
effects = [
  'card-tilt',
  'dissolve',
  'foil',
  'marble-holo',
  'mirror-ball',
  'pulse-wave',
  'sway',
  'water-reflection',
]
variants = ['dissolve-map']

kernel_sources = files('kernels/finish.c', 'kernels/pixels.c', 'kernels/sample.c')
foreach name : effects
  kernel_sources += files('kernels' / name + '.c')
endforeach

stops_sources = files('common/stops.c')
module_sources = stops_sources + files(
  'module.c',
  'common/clock.c',
  'common/content-box.c',
  'common/dissolve.c',
  'common/effect.c',
  'common/enums.c',
  'common/finish.c',
  'common/layer.c',
  'common/ramp.c',
  'common/render.c',
  'common/settings.c',
  'common/threads.c',
  'common/tilt.c',
)
registry = []
foreach name : effects + variants
  module_sources += files(name + '.c')
  registry += 'LIVEN_EFFECT_ENTRY (liven_@0@)'.format(name.underscorify())
endforeach
configure_file(
  output: 'registry.h',
  configuration: {'LIVEN_EFFECTS': ' '.join(registry)},
)

instruction_sets = {'baseline': []}
dispatch_args = []
if host_machine.cpu_family() == 'x86_64' and cc.has_argument('-mavx2')
  instruction_sets += {'avx2': ['-mavx2']}
  dispatch_args += '-DLIVEN_HAVE_AVX2'
endif

# Without errno and traps the loops vectorise. Nothing is fused or reordered,
# so every instruction set gives the same bytes.
exact_math = cc.get_supported_arguments('-ffp-contract=off')
kernel_args = exact_math + cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math')
if get_option('b_sanitize') in ['none', ''] and get_option('optimization') != '0'
  kernel_args += '-O3'
endif

ops_include = include_directories('.')
kernels = []
foreach isa, isa_args : instruction_sets
  kernels += static_library('kernels-' + isa, kernel_sources,
    c_args: kernel_args + isa_args + ['-DLIVEN_ISA=' + isa],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
endforeach

module_args = exact_math + ['-DGEGL_OP_BUNDLE', '-DG_LOG_DOMAIN="Liven"']
module_deps = [gegl, dependency('gmodule-no-export-2.0', include_type: 'system'), libm]
liven_module = shared_module('liven', module_sources,
  name_prefix: '',
  name_suffix: host_machine.system() == 'darwin' ? 'dylib' : [],
  c_args: module_args + dispatch_args,
  include_directories: top_include,
  dependencies: module_deps,
  link_with: kernels,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: get_option('libdir') / 'gegl-0.4',
)
