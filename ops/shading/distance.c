/* Each cell remembers the nearest point of the edge that it has heard of, and
 * tells its neighbours, in a sweep down and a sweep up, after Danielsson. */

#include "distance.h"

#include <stddef.h>

/* Where the nearest point is while none is known, in cells. */
#define FAR 1e7f

/* x and y are the way from a cell to its nearest point. */
LIVEN_INLINE void
take_if_nearer (float *restrict x, float *restrict y, float other_x,
                float other_y)
{
  bool nearer = other_x * other_x + other_y * other_y < *x * *x + *y * *y;

  *x = nearer ? other_x : *x;
  *y = nearer ? other_y : *y;
}

/* The edge crosses between a cell and one beside it if only one is covered. */
LIVEN_INLINE float
crossing (float here, float there)
{
  return (here >= 0.5f) != (there >= 0.5f) ? (here - 0.5f) / (here - there)
                                           : FAR;
}

static void
find_edge (const float *restrict above, const float *restrict cover,
           const float *restrict below, int columns, float *restrict x,
           float *restrict y)
{
  for (int i = 0; i < columns; i++)
    {
      x[i] = 0;
      y[i] = -crossing (cover[i], above[i]);
      take_if_nearer (&x[i], &y[i], 0, crossing (cover[i], below[i]));
    }
  for (int i = 1; i < columns; i++)
    take_if_nearer (&x[i], &y[i], -crossing (cover[i], cover[i - 1]), 0);
  for (int i = 0; i < columns - 1; i++)
    take_if_nearer (&x[i], &y[i], crossing (cover[i], cover[i + 1]), 0);
}

static void
hear_from_row (float *restrict x, float *restrict y,
               const float *restrict from_x, const float *restrict from_y,
               int columns, float down)
{
  for (int i = 0; i < columns; i++)
    take_if_nearer (&x[i], &y[i], from_x[i], from_y[i] + down);
  for (int i = 1; i < columns; i++)
    take_if_nearer (&x[i], &y[i], from_x[i - 1] - 1, from_y[i - 1] + down);
  for (int i = 0; i < columns - 1; i++)
    take_if_nearer (&x[i], &y[i], from_x[i + 1] + 1, from_y[i + 1] + down);
}

static void
hear_along_row (float *restrict x, float *restrict y, int columns)
{
  for (int i = 1; i < columns; i++)
    take_if_nearer (&x[i], &y[i], x[i - 1] - 1, y[i - 1]);
  for (int i = columns - 2; i >= 0; i--)
    take_if_nearer (&x[i], &y[i], x[i + 1] + 1, y[i + 1]);
}

void
LIVEN_KERNEL (liven_find_distances) (LivenLevels *levels, bool blocks,
                                     float *spare)
{
  int       columns = levels->columns;
  ptrdiff_t count = (ptrdiff_t) columns * levels->rows, last = count - columns;
  float    *cover = levels->values, *x = spare, *y = spare + count;

  for (ptrdiff_t at = 0; blocks && at < count; at++)
    x[at] = y[at] = cover[at] >= 0.5f ? 0 : FAR;
  for (ptrdiff_t at = 0; !blocks && at < count; at += columns)
    find_edge (cover + (at > 0 ? at - columns : at), cover + at,
               cover + (at < last ? at + columns : at), columns, x + at,
               y + at);

  for (ptrdiff_t at = 0; at < count; at += columns)
    {
      if (at > 0)
        hear_from_row (x + at, y + at, x + at - columns, y + at - columns,
                       columns, -1);
      hear_along_row (x + at, y + at, columns);
    }
  for (ptrdiff_t at = last - columns; at >= 0; at -= columns)
    {
      hear_from_row (x + at, y + at, x + at + columns, y + at + columns,
                     columns, 1);
      hear_along_row (x + at, y + at, columns);
    }

  float cell = (float) levels->cell;

  for (ptrdiff_t at = 0; at < count; at++)
    cover[at] = length (x[at], y[at]) * (cover[at] >= 0.5f ? -cell : cell);
}
