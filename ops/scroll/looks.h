#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "background", N_("Tiled background"), "across=-1" },
  { "sky", N_("Drifting Sky"), "across=1", .lifts = TRUE,
    .words = N_("sky, clouds"),
    .suits = LIVEN_SUITS_SCENE },
  { "clouds", N_("Passing clouds"), "across=1 join=blend" },
  { "panorama", N_("Mirrored panorama"), "across=-1 join=mirror" },
  { "falling", N_("Falling"), "across=0 down=1" },
  { "diagonal", N_("Diagonal pattern"), "across=1 down=1" },
  { NULL },
};
/* clang-format on */
