/* A number for each cell of a grid that lies over a part of the layer: how much
 * of the cell is painted, how hot it is, or how far it is from an edge. */
#pragma once

#include <stddef.h>

#include "shader.h"

typedef struct
{
  int   x, y; /* its corner, in pixels of the layer */
  int   cell, columns, rows;
  float values[];
} LivenLevels;

LIVEN_INLINE size_t
liven_levels_count (const LivenLevels *levels)
{
  return (size_t) levels->columns * (size_t) levels->rows;
}

/* Where the centres of the cells lie, in pixels of the layer. */
LIVEN_INLINE float
liven_levels_x (const LivenLevels *levels, int column)
{
  return (float) levels->x + ((float) column + 0.5f) * (float) levels->cell;
}

LIVEN_INLINE float
liven_levels_y (const LivenLevels *levels, int row)
{
  return (float) levels->y + ((float) row + 0.5f) * (float) levels->cell;
}

LIVEN_INLINE LivenRect
liven_levels_rect (const LivenLevels *levels)
{
  return (LivenRect) { levels->x, levels->y, levels->columns * levels->cell,
                       levels->rows * levels->cell };
}

/* Reads between the cells, of which there must be two each way. Past its sides
 * it is as at the nearest one. */
LIVEN_INLINE float
liven_levels_at (const LivenLevels *restrict levels, float x, float y)
{
  int   columns = levels->columns, rows = levels->rows;
  float per_cell = 1 / (float) levels->cell;
  float u = clamp ((x - (float) levels->x) * per_cell - 0.5f, 0,
                   (float) (columns - 1));
  float v =
      clamp ((y - (float) levels->y) * per_cell - 0.5f, 0, (float) (rows - 1));
  int i = (int) lesser (u, (float) (columns - 2));
  int j = (int) lesser (v, (float) (rows - 2));
  int at = j * columns + i;

  const float *values = levels->values;

  return mix (
      mix (values[at], values[at + 1], u - (float) i),
      mix (values[at + columns], values[at + columns + 1], u - (float) i),
      v - (float) j);
}
