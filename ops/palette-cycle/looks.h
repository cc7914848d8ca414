#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "shimmer", N_("Shimmer"), "" },
  { "cycle", N_("Color cycle"), "order=forward" },
  { "lava", N_("Lava"), "family=warm" },
  { "water", N_("Water"), "family=blue" },
  { "power", N_("Power-up"), "family=all order=forward cycles=2" },
  { NULL },
};
/* clang-format on */
