#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "burn", N_("Burn away"),
    "edge-width=0.14 scorch=0.8 pattern-size=0.22 softness=0.02 shape=wipe "
    "angle=-90",
    .suits = LIVEN_SUITS_SPRITE | LIVEN_SUITS_CUT_OUT },
  { "teleport", N_("Teleport in"),
    "playback=appear shape=wipe angle=-90 pattern=blocks pattern-size=0.025 "
    "edge-width=0.25 edge-color=#5ef0ff softness=0",
    .words = N_("beam, spawn, appear"),
    .suits = LIVEN_SUITS_SPRITE },
  { "crumble", N_("Crumble"),
    "pattern=cells pattern-size=0.06 shape=wipe angle=60 softness=0" },
  { "dither", N_("Dithered fade"),
    "pattern=dither pattern-size=0.008 softness=0" },
  { "peephole", N_("Peephole"),
    "shape=hole playback=there-and-back easing=smooth radius=0.45" },
  { NULL },
};
/* clang-format on */
