#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "lake", N_("Calm lake"),
    "wave-strength=0.012 tint-limit=0.4 "
    "brightness=0 squash=0.6 glints=0.25",
    .suits = LIVEN_SUITS_SCENE },
  { "mirror", N_("Still mirror"),
    "wave-strength=0.004 tint-limit=0.2 "
    "brightness=-0.08 squash=0 glints=0" },
  { "night", N_("Moonlit water"),
    "water-color=#0c1a5c tint-limit=0.18 "
    "brightness=0 glints=0.45 wave-strength=0.045" },
  { "sea", N_("Choppy sea"),
    "water-color=#0b4f6c "
    "wave-strength=0.06 wave-size=0.018 wave-stretch=6 wave-speed=2 "
    "perspective=1 glints=0.55 tint-limit=0.6 brightness=0" },
  { "below", N_("Water below"),
    "placement=extend depth=0.4 "
    "wave-strength=0.015 tint-limit=0.45 brightness=0" },
  { NULL },
};
/* clang-format on */
