/* Between GEGL's interleaved pixels and the kernels' rows. */
#pragma once

#include "kernel.h"

/* A rectangle of the input as GEGL gave it. */
typedef struct
{
  LivenRect rect;
  bool      bytes; /* R'G'B'A u8, or else R'G'B'A float */
  void     *pixels;
} LivenWindow;

/* Replaces NaN and infinity in a window of floats, and clamps its alpha. */
LIVEN_DECLARE_KERNEL (liven_tame, LivenWindow *window);

LIVEN_DECLARE_KERNEL (liven_unpack, const LivenWindow *window, LivenRow *rows);
LIVEN_DECLARE_KERNEL (liven_pack, const LivenRow *rows, LivenWindow *window);

/* The window that a part of a map needs. The part counts from the patch's
 * corner. */
LIVEN_DECLARE_KERNEL (liven_map_bounds, const LivenMapRow *map, LivenRect part,
                      LivenRect *bounds);

LIVEN_DECLARE_KERNEL (liven_sample, const LivenWindow *window,
                      const LivenMapRow *map, LivenRect part, bool nearest,
                      LivenRow *rows);
