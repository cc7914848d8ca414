#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "blast", N_("Blast"), "" },
  { "impact", N_("Impact"), "lines=1 light=0.7 phase-end=0.55" },
  { "drop", N_("Drop in water"), "light=0 strength=1.5 width=0.12 size=0.7" },
  { "nova", N_("Magic nova"),
    "light=1 lines=0.5 color=#7fe3ff strength=0.6 size=0.65 width=0.3" },
  { NULL },
};
/* clang-format on */
