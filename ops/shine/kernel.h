#pragma once

#include "shading/kernel.h"

/* Lengths are in pixels. */
typedef struct
{
  LivenLayer layer;
  float      along_x, along_y;             /* the way that the bands travel */
  float      wide_at, wide, thin_at, thin; /* their middles and half widths */
  float      edge;                         /* over which they fade */
  float      strength;
  LivenColor color;

  float star_x, star_y, star; /* its radius is 0 while it is not seen */
  float star_turn;
} LivenShine;

LIVEN_DECLARE_KERNEL (liven_shine_bands, const LivenShine *shine,
                      LivenPatch *patch);
LIVEN_DECLARE_KERNEL (liven_shine_star, const LivenShine *shine,
                      LivenPatch *patch);
