#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "candle", N_("Candlelight"), "" },
  { "stars", N_("Stars"), "style=twinkle threshold=0.5 dimming=0.75 glow-size=0.05" },
  { "neon", N_("Neon sign"), "style=neon threshold=0.55 glow=0.7 glow-size=0.1" },
  { "magic", N_("Magic glow"), "style=magic in-step=true threshold=0.4 dimming=0.5 glow=0.9 glow-size=0.1" },
  { NULL },
};
/* clang-format on */
