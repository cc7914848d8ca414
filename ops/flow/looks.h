#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "stream", N_("Stream"), "angle=90 distance=0.012 cycles=3 perspective=0.3",
    .suits = LIVEN_SUITS_SCENE },
  { "waterfall", N_("Waterfall"), "angle=90 distance=0.025 cycles=3 meander=0" },
  { "lava", N_("Lava"), "angle=0 distance=0.025 meander=0.35" },
  { "clouds", N_("Drifting clouds"),
    "angle=0 distance=0.025 meander=0 perspective=-0.6 mask-feather=0.04" },
  { "smoke", N_("Rising smoke"),
    "angle=-90 distance=0.04 meander=0.6 keep-outline=false" },
  { NULL },
};
/* clang-format on */
