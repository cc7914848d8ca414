/* The colours that a layer is painted in. */
#pragma once

#include "core/hooks.h"

typedef struct
{
  LivenColor color;  /* opaque, in whole steps of a byte */
  gfloat     lab[4]; /* in Oklab, as if the layer were in sRGB */
  guint      count;  /* how often it was seen */
} LivenSwatch;

/* The commonest first. With a mask, only those under it. A large picture is
 * sampled. Needs the whole input. */
GArray *liven_find_swatches (const LivenStage *stage, const LivenWeights *mask);

LivenSwatch liven_swatch_of (LivenColor color);
