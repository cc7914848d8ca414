#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "hit", N_("Hit"), "", .suits = LIVEN_SUITS_SPRITE },
  { "hurt", N_("Red hurt"),
    "color=#ff2a2a detail=0.8 flashes=2 duration=0.4 fade=0.3" },
  { "heal", N_("Heal"),
    "color=#5cff8a detail=1 strength=0.85 duration=0.7 rise=0.3 fade=0.7" },
  { "invincible", N_("Invincible"),
    "flashes=6 duration=1 fade=0 strength=0.8" },
  { "charge", N_("Charging up"),
    "color=#ffe680 detail=0.5 duration=1 rise=0.85 fade=0.15" },
  { NULL },
};
/* clang-format on */
