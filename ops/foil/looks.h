#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "rainbow", N_("Rainbow foil"), "strength=0.8",
    .suits = LIVEN_SUITS_CUT_OUT },
  { "metallic", N_("Embossed metal"), "style=metallic emboss=0.7" },
  { "cosmos", N_("Cosmos"),
    "style=cosmos darken=0.7 strength=0.8 pattern-size=1.15 glare=0.15" },
  { "glitter", N_("Glitter"), "style=glitter strength=0.8 pattern-size=1.2" },
  { "radiant", N_("Radiant lattice"), "style=radiant strength=0.8" },
  { "gold", N_("Gold leaf"), "style=gold" },
  { NULL },
};
/* clang-format on */
