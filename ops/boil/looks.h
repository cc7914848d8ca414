#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "redrawn", N_("Hand-drawn"), "", .suits = LIVEN_SUITS_CUT_OUT },
  { "doodle", N_("Doodle"), "strength=2 size=1.8 speed=4.7" },
  { "scribble", N_("Nervous scribble"),
    "strength=0.9 size=0.45 drawings=4 speed=12.5" },
  { "stop-motion", N_("Stop motion"), "strength=1.2 size=8 drawings=4" },
  { NULL },
};
/* clang-format on */
