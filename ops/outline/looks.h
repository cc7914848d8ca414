#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "glow", N_("Glow"), "width=0 glow=0.9",
    .suits = LIVEN_SUITS_CUT_OUT },
  { "selected", N_("Selected"), "glow=0 glow-color=#ffc83c",
    .suits = LIVEN_SUITS_SPRITE },
  { "aura", N_("Aura"),
    "motion=aura width=0 glow=0.9 glow-size=1.2 glow-color=#ffb31f" },
  { "running", N_("Running light"), "motion=crawl glow=0.9 glow-color=#b45cff" },
  { "ants", N_("Marching ants"), "motion=march glow=0 glow-color=#1a1626" },
  { "sticker", N_("Sticker"), "motion=still width=2 glow=0 corners=true" },
  { NULL },
};
/* clang-format on */
