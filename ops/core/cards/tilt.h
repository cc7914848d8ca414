/* How a card is tilted at a moment of the loop. */
#pragma once

#include "core/clock.h"
#include "core/enums.h"

/* For an effect with the tilt's and the follower's properties. */
#define LIVEN_MOVEMENT(o)                                                      \
  ((LivenMovement) { (o)->motion, (o)->tilt, (o)->tilt_x, (o)->tilt_y,         \
                     (o)->lag, (o)->bounce })
#define LIVEN_TILT(o) liven_tilt (LIVEN_MOVEMENT (o), LIVEN_TIME (o))

typedef struct
{
  LivenMotion motion;
  double      tilt, tilt_x, tilt_y; /* in degrees */
  double      lag, bounce;
} LivenMovement;

LivenTilt liven_tilt (LivenMovement movement, double t);

/* n alone, which costs far less than the follower. */
LivenVector liven_tilt_sines (LivenMovement movement, double t);

/* How far a card that flips has turned, in radians. 0 for any other motion. */
double liven_tilt_flip (LivenMovement movement, double t);

/* The largest that n gets each way, over the loop. */
LivenVector liven_tilt_limit (LivenMovement movement);
