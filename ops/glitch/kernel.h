#pragma once

#include "shading/pixels.h"

/* One frame of a damaged signal. Lengths are in pixels. */
typedef struct
{
  LivenLayer layer;
  LivenRect  box; /* the subject */
  /* The picture's own sides, which stay covered. Empty for a figure. */
  LivenRect kept;

  float    slice_share, slice_reach;
  float    split;
  float    wobble, snow;
  float    band; /* the tape's worst row, as a share of the height */
  float    scan_depth;
  int      scan_period;
  uint32_t seed; /* it changes with each held moment */
} LivenGlitch;

/* What happens to one row. */
typedef struct
{
  int   shift, split;
  float light, snow;
} LivenGlitchRow;

LIVEN_DECLARE_KERNEL (liven_glitch_rows, const LivenGlitch *glitch,
                      const LivenPatch *patch, LivenGlitchRow *rows);

/* The window has the patch's rows, and reaches as far as they shift and split.
 */
LIVEN_DECLARE_KERNEL (liven_glitch_draw, const LivenGlitch *glitch,
                      const LivenGlitchRow *rows, const LivenWindow *window,
                      LivenPatch *patch);
