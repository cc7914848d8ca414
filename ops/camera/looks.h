#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "push-in", N_("Push In"), "",
    .suits = LIVEN_SUITS_SCENE },
  { "orbit", N_("Orbit"), "motion=orbit",
    .suits = LIVEN_SUITS_SCENE },
  { "side-to-side", N_("Side to Side"), "motion=sway" },
  { "dolly-zoom", N_("Dolly Zoom"), "motion=dolly-zoom focus=0.7" },
  { "handheld", N_("Handheld"), "motion=handheld" },
  { "pan-and-zoom", N_("Pan and Zoom"),
    "motion=still keys='zoom={ 0=1 0.5=1.4:smooth 1=1:smooth } "
    "x={ 0=0.5 0.5=0.6:smooth 1=0.5:smooth } "
    "y={ 0=0.5 0.5=0.42:smooth 1=0.5:smooth }'" },
  { NULL },
};
/* clang-format on */
