#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "float", N_("Floating card"), "shadow=0.45",
    .suits = LIVEN_SUITS_CUT_OUT },
  { "rock", N_("Side to side"),
    "motion=rock tilt=28 perspective=0.6 shadow=0.35" },
  { "flick", N_("Flicked by hand"), "motion=flick bounce=0.4 shadow=0.45" },
  { "close-up", N_("Close-up"), "tilt=32 perspective=0.95" },
  { "flip", N_("Flip"), "motion=flip perspective=0.55 shadow=0.35" },
  { "reveal", N_("Turned face up"),
    "motion=still keys='turn={ 0.15=180 0.6=0:back }'" },
  { NULL },
};
/* clang-format on */
