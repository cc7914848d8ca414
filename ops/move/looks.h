#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "float", N_("Floating"), "motion=bob", .lifts = TRUE,
    .words = N_("bob, hover, bounce, pickup"),
    .suits = LIVEN_SUITS_SPRITE | LIVEN_SUITS_CUT_OUT },
  { "idle", N_("Breathing"), "motion=breathe", .lifts = TRUE,
    .words = N_("idle, squash, character"),
    .suits = LIVEN_SUITS_SPRITE | LIVEN_SUITS_CUT_OUT },
  { "boat", N_("Boat"), "motion=bob strength=0.6 rock=3", .lifts = TRUE },
  { "lantern", N_("Hanging lantern"), "motion=swing", .lifts = TRUE,
    .words = N_("swing, pendulum") },
  { "wheel", N_("Wheel"), "motion=spin", .lifts = TRUE,
    .words = N_("spin, rotate") },
  { "quake", N_("Quake"), "motion=shake",
    .words = N_("shake, tremble, hit"),
    .suits = LIVEN_SUITS_SPRITE },
  { NULL },
};
/* clang-format on */
