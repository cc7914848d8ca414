#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "tree", N_("Tree"), "root=0.15 flutter=0.45 wind-strength=0.45", .lifts = TRUE,
    .suits = LIVEN_SUITS_SPRITE | LIVEN_SUITS_CUT_OUT | LIVEN_SUITS_SCENE },
  { "grass", N_("Grass"),
    "wind-strength=0.8 amplitude=0.15 bend=1.7 squeeze=0 gusts=0.6 "
    "flutter=0.1 lean=0.4", .lifts = TRUE },
  { "vine", N_("Hanging vine"),
    "anchor=top wind-strength=0.6 bend=1.5 squeeze=0.04 lean=0 travel=0.5 "
    "flutter=0.1 gusts=0.2", .lifts = TRUE,
    .words = N_("hair, tail, rope") },
  { "flag", N_("Flag"),
    "anchor=left wind-strength=0.6 bend=0.9 travel=1.4 squeeze=0.06 "
    "lean=0.2 flutter=0.1 gusts=0.15 cycles=2", .lifts = TRUE,
    .words = N_("cloth, cape, banner"),
    .suits = LIVEN_SUITS_CUT_OUT },
  { "seaweed", N_("Seaweed"),
    "wind-strength=0.7 bend=1.1 travel=1 squeeze=0.03 lean=0 flutter=0 "
    "gusts=0", .lifts = TRUE },
  { "gale", N_("Gale"),
    "wind-strength=1 amplitude=0.1 lean=1 gusts=0.7 flutter=0.9 root=0.05 "
    "cycles=2", .lifts = TRUE },
  { NULL },
};
/* clang-format on */
