/* Follows rays from the nearest depth to the farthest, until each meets the
 * relief's front, or passes a wall and meets its back. They go in step, as a
 * bundle, and leap over the depths at which there is nothing. */
#pragma once

#include "kernel.h"

/* For each ray of a bundle, row by row. */
typedef struct
{
  /* A surface that is seen through, if cover > 0. */
  float rim[LIVEN_RAYS], cover[LIVEN_RAYS];
  float depth[LIVEN_RAYS];   /* the surface at which the ray ends */
  float highest[LIVEN_RAYS]; /* where it first met one, even a clear one */
  int   is_back[LIVEN_RAYS];
  float way; /* in cells, for the whole range of depth */
} LivenHits;

/* The slices in which a ray through a square of the screen can meet anything.
 */
LIVEN_DECLARE_KERNEL (liven_find_slices, const LivenView *view, float x,
                      float y, float side, LivenSlices *slices);

/* The first ray goes through a place on the screen, and the others follow at
 * that spacing. */
LIVEN_DECLARE_KERNEL (liven_follow_rays, const LivenView *view, float x,
                      float y, float spacing, LivenSlices slices,
                      LivenHits *hits);

/* Those that begin at or below a depth. */
LIVEN_INLINE LivenSlices
liven_slices_below (LivenSlices slices, float depth)
{
  int highest = liven_whole_cell (depth * LIVEN_SLICES, LIVEN_SLICES);

  return slices & (UINT64_MAX >> (LIVEN_SLICES - 1 - highest));
}
