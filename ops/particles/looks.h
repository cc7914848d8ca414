#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "petals", N_("Petals"), "",
    .suits = LIVEN_SUITS_SCENE },
  { "autumn", N_("Autumn leaves"), "style=leaves wind=0.5" },
  { "rain", N_("Rain"), "style=rain",
    .suits = LIVEN_SUITS_SCENE },
  { "snow", N_("Snow"), "style=snow",
    .suits = LIVEN_SUITS_SCENE },
  { "embers", N_("Embers"), "style=embers" },
  { "fireflies", N_("Fireflies"), "style=fireflies" },
  { NULL },
};
/* clang-format on */
