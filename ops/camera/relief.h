/* A depth, cut at its edges into a front and a back. The back holds no colour,
 * but says where each of its cells takes one from, so that it follows an input
 * that moves. */
#pragma once

#include "depth/steps.h"

/* Pixel art has planes at so many even steps from the farthest. */
#define LIVEN_PLANES 12

/* How far the back goes on under the front, for the whole range of depth, as a
 * share of the longer side. */
#define LIVEN_HIDDEN_REACH 0.1f

/* The range of depth is cut into slices, and the cells into square blocks. */
#define LIVEN_SLICES     64
#define LIVEN_BLOCK_SIDE 16

/* A bit for each slice, with the farthest lowest. */
typedef uint64_t LivenSlices;

typedef struct
{
  float front, back;
} LivenHeights;

typedef struct
{
  int16_t x, y;
} LivenOffset;

/* All that a ray asks of a cell, in one word: two heights and two flags. */
typedef uint32_t LivenSpot;

#define LIVEN_SPOT_BITS  15
#define LIVEN_SPOT_STEPS ((1U << LIVEN_SPOT_BITS) - 1)
#define LIVEN_SPOT_SHOWS (1U << 30) /* the matte is not 0 */
#define LIVEN_SPOT_FADES (1U << 31) /* it must be read between cells */

LIVEN_INLINE float
liven_spot_back (LivenSpot spot)
{
  return (float) (int) (spot & LIVEN_SPOT_STEPS) * (1.0f / LIVEN_SPOT_STEPS);
}

LIVEN_INLINE float
liven_spot_front (LivenSpot spot)
{
  return liven_spot_back (spot >> LIVEN_SPOT_BITS);
}

/* Along one axis. Past an edge, the edge goes on. */
LIVEN_INLINE int
liven_whole_cell (float place, int count)
{
  int cell = (int) place;

  cell = cell < count - 1 ? cell : count - 1;
  return cell > 0 ? cell : 0;
}

typedef struct
{
  LivenCells    cells;
  LivenHeights *heights; /* once it is made, only pixel art has these */
  LivenSpot    *spots;   /* and all else has these */
  /* The front's opacity. It is 0 for a few cells inside each of its edges, so
   * that a ray can tell a wall from a top. */
  uint8_t *matte;
  /* To the cell whose colour the back has. It is 0 where nothing is hidden. */
  LivenOffset *sources;
  /* The same from the other side of a thin thing, or 0. A gap is filled from
   * the side on which it opens, so that it has no seam down its middle. */
  LivenOffset *others;
  /* For each block, the slices in which a ray can meet anything. */
  LivenSlices *blocks;
  int          block_columns;
} LivenRelief;

/* Takes the field. */
LivenRelief *liven_relief_new (LivenDepthField *field, bool pixel_art);
void         liven_relief_free (LivenRelief *relief);
