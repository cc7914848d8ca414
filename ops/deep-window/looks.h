#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "window", N_("Art behind a window"), "" },
  { "deep", N_("Shadow box"), "strength=0.9 shade=0.8" },
  { "full-art", N_("Full art"),
    "strength=0.3 shade=0.2 area-left=0.04 area-top=0.03 area-right=0.96 "
    "area-bottom=0.97" },
  { NULL },
};
/* clang-format on */
