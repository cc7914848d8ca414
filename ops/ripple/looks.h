#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "lake", N_("Calm lake"), "style=water",
    .suits = LIVEN_SUITS_SCENE },
  { "sea", N_("Sparkling sea"),
    "style=water glints=0.7 perspective=0.85" },
  { "leaves", N_("Leaves in a breeze"), "style=leaves" },
  { "grass", N_("Grass in the wind"),
    "style=leaves strength=1.5 size=0.6 gusts=0.9" },
  { "heat", N_("Heat haze"), "style=heat" },
  { "underwater", N_("Under water"),
    "style=water strength=0.25 size=3.5 perspective=0" },
  { NULL },
};
/* clang-format on */
