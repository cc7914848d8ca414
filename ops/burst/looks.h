#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "hit", N_("Hit sparks"), "style=sparks distance=0.75 size=1.3 phase-end=0.25",
    .words = N_("hit, impact") },
  { "dust", N_("Puff of dust"),
    "style=dust center-y=0.95 spread=180 gravity=-0.12 phase-end=0.45" },
  { "confetti", N_("Confetti"), "center-y=0.7 spread=90 distance=1 gravity=0.75" },
  { "stars", N_("Stars"), "style=stars distance=0.7 gravity=0.1 phase-end=0.5" },
  { "explosion", N_("Explosion"),
    "style=dust custom-colors=true amount=1.6 size=1.3 gravity=-0.15 "
    "phase-end=0.45" },
  { NULL },
};
/* clang-format on */
