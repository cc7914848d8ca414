#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "sunbeams", N_("Sunbeams"), "",
    .suits = LIVEN_SUITS_SCENE },
  { "window", N_("Slanting light"), "from=angle angle=55 rays=8 length=1.7 strength=0.6" },
  { "sunburst", N_("Sunburst"),
    "light-x=0.5 light-y=0.4 color=#ffd08a length=1.3 shadows=0.7 strength=0.9" },
  { "moonlight", N_("Moonlight"),
    "light-x=0.8 light-y=-0.15 color=#b4ccff strength=0.55 rays=10" },
  { "underwater", N_("Underwater"),
    "light-x=0.5 light-y=-0.8 color=#8cf0ff rays=20 shimmer=1 shadows=0 "
    "length=1.5" },
  { NULL },
};
/* clang-format on */
