#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "campfire", N_("Campfire"), "source=point height=0.8 width=1.15",
    .suits = LIVEN_SUITS_SPRITE },
  { "burning", N_("Burning title"), "", .suits = LIVEN_SUITS_CUT_OUT },
  { "torch", N_("Torch"),
    "source=point base-y=0.04 height=0.7 width=0.8 turbulence=0.6" },
  { "candle", N_("Candle"),
    "source=point base-y=0.06 height=0.33 width=0.45 turbulence=0.1 glow=0.7" },
  { "wall", N_("Wall of fire"), "source=bottom behind=false" },
  { "spirit", N_("Spirit flame"),
    "softness=0 height=0.8 rim-color=#3b2bd9 color=#1f8bff hot-color=#5fe6ff "
    "core-color=#eaffff" },
  { NULL },
};
/* clang-format on */
