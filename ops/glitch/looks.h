#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "digital", N_("Digital glitch"), "" },
  { "split", N_("Split colors"), "slices=0 split=0.8 unrest=0.5" },
  { "tape", N_("Worn video tape"),
    "slices=0.1 split=0.4 tape=0.7 unrest=0.5 scan-lines=0.2 bursts=0.15" },
  { "tube", N_("Old television"),
    "slices=0 split=0.25 tape=0.15 unrest=0.6 scan-lines=0.7 bursts=0.1" },
  { "broken", N_("Broken signal"),
    "slices=1 split=1 tape=0.4 unrest=0.2 bursts=0.6" },
  { NULL },
};
/* clang-format on */
