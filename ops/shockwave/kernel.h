#pragma once

#include "shading/kernel.h"

/* Lengths are in pixels. */
typedef struct
{
  LivenLayer layer;
  float      x, y;
  float      radius, half; /* to the ring's middle, and half its thickness */
  float      push;         /* the farthest that it moves a pixel */
  float      rim;          /* the push fades this far from the art's edge */

  float      light, lines;
  float      line_start, line_end; /* the radii between which they lie */
  int        line_count;
  LivenColor color;
  uint32_t   seed;
} LivenShockwave;

LIVEN_DECLARE_KERNEL (liven_shockwave_map, const LivenShockwave *wave,
                      LivenPatch *patch);

/* Sampling rounds a faint pixel's colour. What the map leaves in its place is
 * taken from the input instead, which is in patch->other. */
LIVEN_DECLARE_KERNEL (liven_shockwave_keep, LivenPatch *patch);

LIVEN_DECLARE_KERNEL (liven_shockwave_light, const LivenShockwave *wave,
                      LivenPatch *patch);
