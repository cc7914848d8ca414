# An effect is NAME/NAME.c and the other files listed here. Those whose names
# end in kernel.c are built once for each instruction set.
effects = {
  # Motion
  'boil': ['kernel.c'],
  'blink': ['eye.c', 'lids.c', 'outline.c', 'pixel-eye.c', 'rhythm.c', 'view.c'],
  'camera': ['bytes-kernel.c', 'hidden.c', 'lens.c', 'lens-kernel.c', 'moves.c',
    'planes-kernel.c', 'rays-kernel.c', 'relief.c', 'sample-kernel.c', 'shoot.c',
    'spots.c', 'trace-kernel.c'],
  'move': ['blocks.c', 'breath.c', 'kernel.c', 'path.c'],
  'puppet': ['bend.c', 'draw.c', 'drive.c', 'kernel.c', 'limb.c', 'mesh.c', 'parts.c', 'pose.c',
    'skin.c', 'spring.c'],
  'scroll': ['ends.c', 'inside.c', 'kernel.c'],
  'show': [],
  'sway': ['kernel.c'],
  'transform': ['kernel.c'],

  # Water
  'flow': ['blend-kernel.c', 'field.c', 'map-kernel.c'],
  'ripple': ['kernel.c'],
  'water-reflection': ['kernel.c'],

  # Cards
  'card-tilt': ['kernel.c'],
  'deep-window': ['kernel.c'],
  'foil': ['kernel.c'],
  'marble-holo': ['kernel.c'],
  'mirror-ball': ['kernel.c'],

  # Weather
  'flicker': ['kernel.c', 'lights.c'],
  'light-shafts': ['kernel.c', 'rays.c'],
  'lightning': ['bolt.c', 'kernel.c'],
  'mist': ['kernel.c'],
  'particles': ['flight.c', 'kernel.c', 'origins.c', 'pose.c'],

  # Games
  'burst': ['spray.c'],
  'dissolve': ['kernel.c', 'plan.c'],
  'dissolve-map': [],
  'fire': ['colors.c', 'heat.c', 'kernel.c'],
  'flash': ['kernel.c'],
  'glitch': ['kernel.c'],
  'outline': ['kernel.c', 'shape.c'],
  'palette-cycle': ['kernel.c', 'wheel.c'],
  'pulse-wave': ['kernel.c', 'smooth-kernel.c'],
  'shine': ['kernel.c'],
  'shockwave': ['kernel.c'],
}

kernel_sources = files(
  'depth/field-kernel.c',
  'depth/window-kernel.c',
  'shading/blur.c',
  'shading/distance.c',
  'shading/finish.c',
  'shading/grid.c',
  'shading/masking.c',
  'shading/pixels.c',
  'shading/sample.c',
  'shading/thumbnail.c',
)
stops_sources = files('core/cards/stops.c')
module_sources = stops_sources + files(
  'module.c',
  'core/cache.c',
  'core/cards/finish.c',
  'core/cards/ramp.c',
  'core/cards/tilt.c',
  'core/clock.c',
  'core/describe.c',
  'core/effect.c',
  'core/enums.c',
  'core/feather.c',
  'core/first-filters.c',
  'core/flash-guard.c',
  'core/input/backdrop.c',
  'core/input/cover.c',
  'core/input/edges.c',
  'core/input/fetch.c',
  'core/input/guess.c',
  'core/input/shrink.c',
  'core/input/swatches.c',
  'core/keyed.c',
  'core/layer.c',
  'core/patches.c',
  'core/settings.c',
  'core/stored-mask.c',
  'core/stored-picture.c',
  'core/untouched.c',
  'core/watch.c',
  'core/weights.c',
  'depth/shelf.c',
  'depth/steps.c',
  'depth/window.c',
)

registry = []
foreach name, others : effects
  foreach file : [name + '.c'] + others
    if file.endswith('kernel.c')
      kernel_sources += files(name / file)
    else
      module_sources += files(name / file)
    endif
  endforeach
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
module_deps = [gegl, gio, dependency('gmodule-no-export-2.0', include_type: 'system'), libm]
liven_module = shared_module('liven', module_sources,
  name_prefix: '',
  name_suffix: host_machine.system() == 'darwin' ? 'dylib' : [],
  c_args: module_args + dispatch_args,
  dependencies: [module_deps, common_dep],
  link_with: kernels,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: module_dir,
)
