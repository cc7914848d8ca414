/* Where the pieces of a burst are at a moment, and how they look there. */
#pragma once

#include "particles/kernel.h"

/* In the order of the `style` property. */
typedef enum
{
  LIVEN_SPRAY_CONFETTI,
  LIVEN_SPRAY_SPARKS,
  LIVEN_SPRAY_DUST,
  LIVEN_SPRAY_STARS
} LivenSprayStyle;

/* Lengths are in pixels, and angles in turns. */
typedef struct
{
  LivenSprayStyle style;
  float           x, y, distance, angle, spread;
  float           amount, size, gravity; /* as the properties */
  float           scale;                 /* the length that sizes go by */
  float           block;
  uint32_t        seed;
} LivenSpray;

/* Holds every piece at every moment. */
LivenBounds liven_spray_bounds (const LivenSpray *spray);

/* Adds those pieces that show. `t` runs from 0 to 1, and at both ends there are
 * none. */
void liven_spray_place (const LivenSpray *spray, float t, LivenRect shown,
                        LivenParticles *particles);
