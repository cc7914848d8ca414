#pragma once

/* clang-format off */
static const LivenLookInfo looks[] = {
  { "breathing", N_("Breathing"), "gesture=breathing", .lifts = TRUE,
    .suits = LIVEN_SUITS_CUT_OUT },
  { "hair", N_("Hair"), "gesture=hair", .lifts = TRUE },
  { "tail", N_("Tail"), "gesture=tail", .lifts = TRUE },
  { "head-tilt", N_("Head tilt"), "gesture=head-tilt", .lifts = TRUE },
  { "wave", N_("Wave"), "gesture=wave", .lifts = TRUE },
  { "cloth", N_("Cloth"), "gesture=cloth", .lifts = TRUE },
  { "jelly", N_("Jelly"), "gesture=jelly", .lifts = TRUE },
  { NULL },
};

/* For each `gesture`, in its order: the pins that stand in, on the figure's box,
 * until there are some, and what to do. The dialog copies the last of them. */
static const struct
{
  const gchar *name, *pins, *hint;
} gestures[] = {
  { "pin", "0.5,0.95; 0.5,0.3 move 0.04,0",
    N_("Click what should hold still, and drag what should swing.") },
  { "spring", "0.5,0.95; 0.5,0.55 move 0.02,0; 0.5,0.1 spring 0.6",
    N_("Click what should trail behind.") },
  { "path", "0.5,0.95; 0.5,0.3 path 0.54,0.28 0.5,0.26 0.46,0.28",
    N_("Drag on the picture, the way that it should go.") },
  { "keys", "0.5,0.95; 0.5,0.3 keys 0=0,0:smooth 0.5=0.05,0:smooth",
    N_("Pause at a frame, and drag a pin to where it should be then.") },
  { "breathing", "0.5,0.55 breathe 1 speed 0.5",
    N_("Click the chest.") },
  { "hair", "0.15,0.1 to 0.05,0.5 spring 0.7 width 0.6; "
            "0.85,0.1 to 0.95,0.5 spring 0.7 width 0.6",
    N_("Drag along it, from root to tip.") },
  { "tail", "0.4,0.75 to 0.05,0.5 turn 10 spring 0.45 width 1.6",
    N_("Drag along it, from root to tip.") },
  { "head-tilt", "0.5,0.4 to 0.5,0 turn 2.5 width 4.5 speed 0.5 delay 0.15",
    N_("Drag from the neck to the top of the head.") },
  { "wave", "0.7,0.5 to 1,0.3 turn 16 spring 0.15 width 1.3 speed 2",
    N_("Drag from the shoulder or the elbow to the fingers.") },
  { "cloth", "0.5,0.5 to 0.5,1 spring 0.8 width 3.5",
    N_("Drag along it, from root to tip.") },
  { "jelly", "0.5,1 to 0.5,0 turn 1.5 breathe 1.2 spring 0.4 width 6 speed 2",
    N_("Drag from its base to its top.") },
};
/* clang-format on */
