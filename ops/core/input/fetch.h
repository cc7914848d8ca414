/* Reads the pixels on a pad. Positions are the layer's. */
#pragma once

#include "core/layer.h"
#include "shading/pixels.h"

/* Past an edge that neither wraps nor clamps, a pad is transparent. */
typedef enum
{
  LIVEN_SAMPLE_NEAREST = 1 << 0,
  LIVEN_SAMPLE_WRAP_X = 1 << 1,
  LIVEN_SAMPLE_WRAP_Y = 1 << 2,
  /* Past an edge that does not wrap, the edge's pixel repeats. */
  LIVEN_SAMPLE_CLAMP = 1 << 3
} LivenSampleFlags;

/* A rectangle of the pad, for a kernel that samples it itself. Free its pixels
 * with gegl_scratch_free. */
LivenWindow liven_fetch (const LivenPad *pad, LivenRect rect,
                         LivenSampleFlags flags);

/* Reads the pad under the patch. */
void liven_read (const LivenPad *pad, const LivenPatch *patch, LivenRow *rows);

/* Reads the pad at the positions in patch->map. */
void liven_read_mapped (const LivenPad *pad, const LivenPatch *patch,
                        LivenSampleFlags flags, LivenRow *rows);

/* Pixel art is never blurred. */
static inline LivenSampleFlags
liven_sampling_for (const LivenLayer *layer)
{
  return layer->pixel_art ? LIVEN_SAMPLE_NEAREST : 0;
}
