#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "natural", N_("Blink"), "" },
  { "slow", N_("Slow blink"), "duration=0.9 interval=5 doubles=0" },
  { "sleepy", N_("Sleepy"), "droop=0.4 duration=0.6 doubles=0" },
  { "nervous", N_("Nervous"), "interval=1.2 duration=0.2 doubles=0.5" },
  { NULL },
};
/* clang-format on */
