#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "in-hold-out", N_("In, Hold, Out"),
    "keys='scale={ 0=0 0.2=1:back 0.8=1 1=0:in } "
    "opacity={ 0=0 0.05=1 0.8=1 1=0:smooth }'",
    .suits = LIVEN_SUITS_CUT_OUT },
  { "pop-in", N_("Pop In"), "keys='scale={ 0=0 0.25=1:back }'",
    .words = N_("spawn, appear"),
    .suits = LIVEN_SUITS_SPRITE | LIVEN_SUITS_CUT_OUT },
  { "drop-in", N_("Drop In"),
    "grow=false keys='y={ 0=-1 0.4=0:bounce } opacity={ 0=0 0.08=1 }'",
    .words = N_("spawn, fall, bounce"),
    .suits = LIVEN_SUITS_SPRITE },
  { "slide-in", N_("Slide In"),
    "grow=false keys='x={ 0=-1 0.3=0:out } opacity={ 0=0 0.1=1 }'" },
  { "fade-in", N_("Fade In"), "keys='opacity={ 0=0 0.3=1:smooth }'" },
  { "fade-out", N_("Fade Out"), "keys='opacity={ 0.7=1 1=0:smooth }'" },
  { NULL },
};
/* clang-format on */
