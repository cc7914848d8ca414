#pragma once

#include "shading/thumbnail.h"

enum
{
  LIVEN_FLICKER_TIMINGS = 256
};

/* What a small square of the layer knows about the light that it is part of. */
typedef struct
{
  uint8_t timing; /* lights with the same timing are in step */
  uint8_t share;  /* how fully the light takes part; 0 if there is none */
  uint8_t fall;   /* how much of that its halo loses in each cell */
} LivenLightCell;

/* Light that falls on a coarse grid, in planes of red, green and blue. */
typedef struct
{
  int   cell, width, height;
  float planes[];
} LivenGlow;

typedef struct
{
  LivenLayer layer;
  float      threshold;
  bool       covers_lights; /* the glow brightens the lights themselves too */
  float      unlit;         /* the brightness that lights dim toward */

  const LivenLightCell *cells;
  int                   cell, columns;
  float                 dimming[LIVEN_FLICKER_TIMINGS];

  LivenGlow *glow; /* NULL if there is none */
} LivenFlicker;

/* How far a colour counts as a light, from 0 to 1. */
LIVEN_INLINE float
liven_light_weight (float bright, float threshold, bool pixel_art)
{
  return smoothstep (threshold, threshold + (pixel_art ? 0 : 0.15f), bright);
}

LIVEN_DECLARE_KERNEL (liven_flicker, const LivenFlicker *flicker,
                      LivenPatch *patch);

/* Spreads the light that was dropped on the grid. The spare has room for two
 * planes. */
LIVEN_DECLARE_KERNEL (liven_glow_blur, LivenGlow *glow, float radius,
                      float *spare);
