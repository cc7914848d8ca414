#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "glint", N_("Glint"), "star=1",
    .suits = LIVEN_SUITS_SPRITE | LIVEN_SUITS_CUT_OUT },
  { "sweep", N_("Light sweep"), "" },
  { "gold", N_("Golden sheen"), "color=#ffe9a3 width=0.3 softness=1 phase-start=0.1" },
  { "glass", N_("Glass"), "softness=0 strength=0.5 width=0.2 angle=35" },
  { NULL },
};
/* clang-format on */
