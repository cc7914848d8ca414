#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "ground", N_("Ground mist"), "",
    .suits = LIVEN_SUITS_SCENE },
  { "fog", N_("Fog"), "top=0 coverage=0.65 size=0.8 stretch=2 softness=1" },
  { "clouds", N_("Clouds"),
    "top=0 bottom=0.6 strength=0.95 coverage=0.62 size=0.5 softness=0.25 "
    "stretch=2 shading=0.4 color=#ffffff wind=0.4" },
  { "smoke", N_("Smoke"),
    "top=0 strength=0.9 color=#b4aea8 shading=0.8 size=0.4 stretch=0.8 "
    "softness=0.5 wind=0.15 rise=0.6" },
  { "storm", N_("Storm clouds"),
    "top=0 bottom=0.65 strength=1 coverage=0.9 size=0.5 softness=0.4 "
    "stretch=2.4 shading=0.9 color=#7d8698 wind=0.6" },
  { NULL },
};
/* clang-format on */
