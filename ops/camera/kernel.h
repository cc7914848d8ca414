#pragma once

#include "filter.h"
#include "relief.h"
#include "shading/pixels.h"

/* Along one axis, a place on the screen shows, at a depth d, the place
 *
 *   start + scale · screen + d · (lean + spread · screen)
 *
 * of the picture. That is exact for a camera that moves and does not turn. */
typedef struct
{
  float start, scale, lean, spread;
} LivenSight;

typedef struct
{
  LivenSight         x, y;
  const LivenRelief *relief; /* NULL for a flat layer */
  float              depth;  /* a flat layer's */
  LivenRect          art;    /* where the relief lies */
  LivenRect          scene;  /* all that there is to see */
  int                block;
  LivenFilter        filter;
} LivenView;

LIVEN_INLINE float
liven_sight_at (LivenSight sight, float screen, float depth)
{
  return sight.start + sight.scale * screen
         + depth * (sight.lean + sight.spread * screen);
}

/* Rays are followed in bundles, for a square of pixels or of nodes. */
#define LIVEN_BUNDLE_SIDE 4
#define LIVEN_RAYS        (LIVEN_BUNDLE_SIDE * LIVEN_BUNDLE_SIDE)

/* What a square of pixels shows of a second surface, row by row. */
typedef struct
{
  int   left, top; /* in the patch */
  float share[LIVEN_RAYS];
  /* How much a rim lets through, and the depth behind it. */
  float clear[LIVEN_RAYS], behind[LIVEN_RAYS];
  int   x[4][LIVEN_RAYS],
      y[4][LIVEN_RAYS]; /* the pixels that each lies between */
  float across[LIVEN_RAYS], down[LIVEN_RAYS];
} LivenSecond;

/* What each pixel of a patch shows: the first surface, whose place is in the
 * patch's map, and at a rim or in a gap some of a second. */
typedef struct
{
  float       depth[LIVEN_PATCH_HEIGHT][LIVEN_PATCH_WIDTH];
  int         count;
  LivenSecond seconds[(LIVEN_PATCH_HEIGHT / LIVEN_BUNDLE_SIDE + 1)
                      * (LIVEN_PATCH_WIDTH / LIVEN_BUNDLE_SIDE + 1)];
  LivenRect   needed; /* of the input */
} LivenSeen;

LIVEN_DECLARE_KERNEL (liven_camera_trace, const LivenView *view,
                      LivenPatch *patch, LivenSeen *seen);

/* From a window of bytes to premultiplied 16-bit numbers. */
#define LIVEN_WIDE_WHITE (255 * 128)
LIVEN_DECLARE_KERNEL (liven_camera_widen, const LivenWindow *window,
                      int16_t *shorts);

/* The window has what is needed, in premultiplied floats or widened bytes. The
 * patch's rows stay premultiplied until they are finished. */
LIVEN_DECLARE_KERNEL (liven_camera_sample, const LivenWindow *window,
                      const LivenFilter *filter, LivenPatch *patch);
LIVEN_DECLARE_KERNEL (liven_camera_sample_bytes, const LivenWindow *window,
                      const LivenFilter *filter, LivenPatch *patch);
LIVEN_DECLARE_KERNEL (liven_camera_add_seconds, const LivenWindow *window,
                      const LivenSeen *seen, LivenPatch *patch);
LIVEN_DECLARE_KERNEL (liven_camera_finish, LivenPatch *patch);

/* Pixel art needs only the map. */
LIVEN_DECLARE_KERNEL (liven_camera_trace_planes, const LivenView *view,
                      LivenPatch *patch);
