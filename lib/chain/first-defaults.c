#include "first-defaults.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/text/values.h"

/* Saved files depend on this table, so it never changes. Text that was empty
 * is left out. */
/* clang-format off */
static const struct
{
  const char *operation, *values;
} defaults[] = {
  { "liven:card-tilt",
    "bounce=0 cycles=1 lag=0.15 mask-feather=0.02 motion=orbit "
    "perspective=0.5 phase-offset=0 pixel-art=auto pixel-size=1 shadow=0 "
    "tilt-x=0 tilt-y=0 tilt=20" },
  { "liven:dissolve",
    "angle=0 box-bottom=1 box-left=0 box-right=1 box-top=0 center-x=0.5 "
    "center-y=0.5 cycles=1 easing=linear edge-color=#ff6a14 edge-width=0 "
    "fit=content mask-feather=0.02 move=false pattern-size=0.12 "
    "pattern=clouds phase-end=1 phase-offset=0 phase-start=0 pixel-art=auto "
    "pixel-size=1 playback=vanish radius=0.35 scorch=0 seed=0 shades=5 "
    "shape=all-over softness=0.03 target-x=0.75 target-y=0.5" },
  { "liven:dissolve-map",
    "angle=0 box-bottom=1 box-left=0 box-right=1 box-top=0 center-x=0.5 "
    "center-y=0.5 cycles=1 easing=linear edge-color=#ff6a14 edge-width=0 "
    "fit=content mask-feather=0.02 move=false phase-end=1 phase-offset=0 "
    "phase-start=0 pixel-art=auto pixel-size=1 playback=vanish radius=0.35 "
    "scorch=0 shades=5 shape=all-over softness=0.03 target-x=0.75 "
    "target-y=0.5" },
  { "liven:flicker",
    "cycles=1 dimming=0.6 glow-size=0.14 glow=0.6 in-step=false "
    "mask-feather=0.02 phase-offset=0 pixel-art=auto pixel-size=1 seed=0 "
    "shades=5 strength=1 style=candle threshold=0.65" },
  { "liven:flow",
    "angle=0 cycles=1 distance=0.015 keep-outline=true mask-feather=0.012 "
    "meander=0.1 perspective=0 phase-offset=0 pixel-art=auto pixel-size=1 "
    "seed=0" },
  { "liven:foil",
    "apply-to=everything area-bottom=0.55 area-left=0.08 area-right=0.92 "
    "area-rounding=0 area-top=0.12 area=everything blend=sheen bounce=0 "
    "cycles=1 darken=0 emboss=0.5 glare=0.3 lag=0.15 mask-feather=0.02 "
    "motion=orbit pattern-size=1 phase-offset=0 pixel-art=auto pixel-size=1 "
    "seed=0 shades=5 strength=0.7 style=rainbow tilt-x=0 tilt-y=0 tilt=20" },
  { "liven:light-shafts",
    "angle=60 color=#ffeec2 cycles=1 from=point length=2 light-x=0.2 "
    "light-y=-0.2 mask-feather=0.02 phase-offset=0 pixel-art=auto "
    "pixel-size=1 rays=12 seed=0 shades=5 shadows=0.5 shimmer=0.6 "
    "strength=0.8" },
  { "liven:lightning",
    "branches=0.6 color=#a9b4ff cycles=1 duration=0.45 end-x=0.46 end-y=0.75 "
    "flash=0.4 glow=0.5 mask-feather=0.02 phase-offset=0 pixel-art=auto "
    "pixel-size=1 roughness=0.5 seed=0 shades=5 start-x=0.56 start-y=0 "
    "strength=1 strikes=1 strokes=2 thickness=1" },
  { "liven:marble-holo",
    "apply-to=everything area-bottom=0.55 area-left=0.08 area-right=0.92 "
    "area-rounding=0 area-top=0.12 area=everything bands=2 blend=sheen "
    "bounce=0 colors='#f0c, teal 40%, #ffd700, #f0c' complexity=3 cycles=1 "
    "flow=1 glare=0.3 lag=0.15 mask-feather=0.02 motion=orbit palette=rainbow "
    "phase-offset=0 pixel-art=auto pixel-size=1 seed=0 shades=5 shear=0.3 "
    "spacing=1 strength=0.7 tilt-x=0 tilt-y=0 tilt=20 twist=3" },
  { "liven:mirror-ball",
    "apply-to=everything area-bottom=0.55 area-left=0.08 area-right=0.92 "
    "area-rounding=0 area-top=0.12 area=everything arms=1 beam=0 bounce=0 "
    "cycles=1 density=28 dot-size=0.25 dot-softness=0.1 iridescence=0.75 "
    "lag=0.15 layout=rings lift=0 lit-share=0.25 mask-feather=0.02 "
    "motion=orbit phase-offset=0 pixel-art=auto pixel-size=1 seed=0 shades=5 "
    "strength=0.45 tilt-x=0 tilt-y=0 tilt=20" },
  { "liven:mist",
    "bottom=1 color=#eef3fa coverage=0.6 cycles=1 mask-feather=0.02 "
    "phase-offset=0 pixel-art=auto pixel-size=1 rise=0 seed=0 shades=5 "
    "shading=0.15 size=0.6 softness=0.8 strength=0.75 stretch=3 top=0.35 "
    "wind=0.5" },
  { "liven:move",
    "angle=90 box-bottom=1 box-left=0 box-right=1 box-top=0 clockwise=true "
    "cycles=1 fit=content grow=true mask-feather=0.02 motion=bob "
    "phase-offset=0 pivot-x=0.5 pivot-y=0.5 pivot=auto pixel-art=auto "
    "pixel-size=1 rock=0 route=closed strength=1" },
  { "liven:particles",
    "amount=1 color=#ffffff custom-colors=false cycles=1 depth=1 from=sky "
    "ground=1 mask-feather=0.02 phase-offset=0 pixel-art=auto pixel-size=1 "
    "second-color=#7ab8ff seed=0 shades=5 size=1 speed=1 strength=1 "
    "style=petals swing=1 tumble=1 wind=0.3" },
  { "liven:pulse-wave",
    "amplitude=20 baseline=0.5 carrier=triangle color=#00ff00 cycles=1 "
    "design-width=0 direction=right easing=linear flash-color=#ffffff "
    "flash-phase=0.5 flash=0 glow-color=#00ff60 glow=0 mask-feather=0.02 "
    "outline-color=#000000 outline=0 packet-width=40 phase-end=1 "
    "phase-offset=0 phase-start=0 pixel-art=auto pixel-size=1 shades=5 skew=0 "
    "strength=1 thickness=1 wavelength=10" },
  { "liven:ripple",
    "cycles=1 glints=0 gusts=0.6 mask-feather=0.012 perspective=0.7 "
    "phase-offset=0 pixel-art=auto pixel-size=1 seed=0 shades=5 size=1 "
    "strength=1 style=water" },
  { "liven:scroll",
    "across=1 cycles=1 down=0 join=tile mask-feather=0.02 overlap=0.2 "
    "phase-offset=0 pixel-art=auto pixel-size=1 repeats-across=1 "
    "repeats-down=1" },
  { "liven:show",
    "cycles=1 mask-feather=0 phase-end=0.5 phase-offset=0 phase-start=0 "
    "pixel-art=auto pixel-size=1" },
  { "liven:sway",
    "amplitude=0.12 anchor=bottom bend=2 box-bottom=1 box-left=0 box-right=1 "
    "box-top=0 cycles=1 fit=content flutter=0.3 grow=true gusts=0.35 lean=0.2 "
    "mask-feather=0.04 phase-offset=0 pixel-art=auto pixel-size=1 root=0 "
    "seed=0 squeeze=0.11 travel=0 wind-strength=0.5" },
  { "liven:water-reflection",
    "brightness=0.16 cycles=1 depth=0.5 glint-tint=0 glints=0.35 "
    "keep-to-canvas=false mask-feather=0.02 perspective=0.7 phase-offset=0 "
    "pixel-art=auto pixel-size=1 placement=replace seed=0 shades=5 "
    "shore-calm=0.11 shore-roughness=0 squash=1 tileable=false "
    "tint-limit=0.66 water-color=#1b3f7d waterline=0.66 wave-size=0.011 "
    "wave-speed=1 wave-strength=0.02 wave-stretch=9" },
};
/* clang-format on */

static void
fill_step (LivenStep *step, const char *values)
{
  g_auto (GStrv) words = liven_split_words (values, NULL);

  for (char **word = words; *word; word++)
    {
      g_auto (GStrv)  parts = g_strsplit (*word, "=", 2);
      g_auto (GValue) value = G_VALUE_INIT;
      GParamSpec     *property =
          gegl_operation_find_property (step->name, parts[0]);

      if (property && !liven_step_find (step, parts[0])
          && liven_parse_value (parts[0], property, parts[1], &value, NULL))
        liven_step_set (step, property, &value);
    }
}

void
liven_chain_fill_first_defaults (LivenChain *chain)
{
  g_autoptr (GPtrArray) steps = liven_chain_list_operations (chain);

  for (guint i = 0; i < steps->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (defaults); j++)
      if (g_str_equal (((LivenStep *) steps->pdata[i])->name,
                       defaults[j].operation))
        fill_step (steps->pdata[i], defaults[j].values);
}
