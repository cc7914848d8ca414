#pragma once

#include "kernel.h"

/* The planes of a small picture of the whole frame. */
enum
{
  LIVEN_LENS_RED, /* the colours are premultiplied */
  LIVEN_LENS_GREEN,
  LIVEN_LENS_BLUE,
  LIVEN_LENS_ALPHA,
  LIVEN_LENS_DEPTH,
  /* Once blurred, the depth's place holds how much of a cell is covered by the
   * blur of nearer things. */
  LIVEN_LENS_SPILL = LIVEN_LENS_DEPTH,
  LIVEN_LENS_PLANES
};

/* A blur reaches at most so many cells, and the planes have such a margin. */
#define LIVEN_LENS_MARGIN 10

typedef struct
{
  float     focus;
  float     radius; /* in pixels, for the whole range of depth */
  int       cell;   /* pixels to a side; it divides a patch's */
  LivenRect cells;  /* those that cover the frame */
  int       stride;
  float    *sharp[LIVEN_LENS_PLANES], *soft[LIVEN_LENS_PLANES];
} LivenLens;

LIVEN_INLINE long
liven_lens_index (const LivenLens *lens, int column, int row)
{
  return (long) (row - lens->cells.y + LIVEN_LENS_MARGIN) * lens->stride
         + (column - lens->cells.x + LIVEN_LENS_MARGIN);
}

/* The patch is a whole number of cells, at half the size. */
LIVEN_DECLARE_KERNEL (liven_lens_reduce, const LivenLens *lens,
                      const LivenPatch *patch, const LivenSeen *seen);

/* At most a patch's width of cells, in one row. */
LIVEN_DECLARE_KERNEL (liven_lens_blur, const LivenLens *lens, long first,
                      int count);

/* Softens a premultiplied patch as far as each pixel is out of focus. */
LIVEN_DECLARE_KERNEL (liven_lens_apply, const LivenLens *lens,
                      const LivenSeen *seen, LivenPatch *patch);
