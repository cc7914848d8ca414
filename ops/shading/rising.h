/* Noise that drifts upward, and is back where it began when the loop closes. */
#pragma once

#include "clock.h"
#include "light.h"

typedef struct
{
  float    per_x, per_y; /* its cells in a pixel */
  double   risen;        /* in cells */
  int      period;       /* the rows after which it repeats */
  uint32_t seed;
} LivenRising;

/* Noise with cells of that size, which rises by about so many in a cycle. */
LIVEN_INLINE LivenRising
liven_rising (LivenClock clock, double width, double height, double cells,
              uint32_t seed)
{
  int period = (int) fmax (round (cells * clock.span * clock.pace), 2);

  return (LivenRising) { (float) (1 / width), (float) (1 / height),
                         period * liven_clock_slow (clock), period,
                         scramble (seed) };
}

/* What all places at one height share. */
typedef struct
{
  float    per_x, down;
  uint32_t above, below;
} LivenRisingRow;

LIVEN_INLINE LivenRisingRow
liven_rising_row (LivenRising rising, float y)
{
  double place = y * rising.per_y + rising.risen;
  int    row = (int) floor (place);

  return (LivenRisingRow) {
    rising.per_x, (float) (place - row),
    hash (0, liven_modulo (row, rising.period), rising.seed),
    hash (0, liven_modulo (row + 1, rising.period), rising.seed)
  };
}

/* From about -1 to 1. */
LIVEN_INLINE float
liven_rising_at (LivenRisingRow row, float x)
{
  const uint32_t right = 0x9e3779b1u;
  float          left = round_down (x * row.per_x);
  float          u = x * row.per_x - left, v = row.down;
  uint32_t       column = (uint32_t) (int) left * right;

  return mix (mix (slope_at (row.above + column, u, v),
                   slope_at (row.above + column + right, u - 1, v), ease (u)),
              mix (slope_at (row.below + column, u, v - 1),
                   slope_at (row.below + column + right, u - 1, v - 1),
                   ease (u)),
              ease (v))
         * (1.0f / 64);
}
