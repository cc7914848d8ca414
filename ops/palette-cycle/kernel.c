/* In pixel art, each of the wheel's colours is replaced by another. A painting
 * has colours between those, which change as their neighbours on the wheel do:
 *
 *   color' = color + sum (weight * change) / (sum (weight) + 1 / REACH^4)
 *
 * with weight = 1 / distance^4, as in Shepard's interpolation. */

#include "kernel.h"

#include "shading/light.h"

/* A colour this far from the wheel takes half the change. */
#define REACH 0.16f

/* Less than this, and two colours are the same byte. */
#define SAME (0.6f / 255)

static void
replace_row (const LivenPaletteCycle *restrict cycle, int j,
             LivenPatch *restrict patch)
{
  LivenRow *row = &patch->rows[j];
  float     per_block = 1 / (float) cycle->layer.block;
  int       width = patch->width, y = floor_int (patch->at_y[j] * per_block);
  int       found[LIVEN_PATCH_WIDTH] = { 0 };

  for (int k = cycle->from.count; k > 0; k--)
    {
      LivenColor c = cycle->from.colors[k - 1];

      for (int i = 0; i < width; i++)
        {
          bool same = (fabsf (row->r[i] - c.r) < SAME)
                      & (fabsf (row->g[i] - c.g) < SAME)
                      & (fabsf (row->b[i] - c.b) < SAME) & (row->a[i] > 0);

          found[i] = same ? k : found[i];
        }
    }

  /* Less strength is a dither, which makes no new colours. */
  for (int i = 0; i < width; i++)
    if (found[i]
        && cycle->strength > bayer (floor_int (patch->at_x[i] * per_block), y))
      {
        LivenColor c = cycle->to[found[i] - 1];

        c.a = row->a[i];
        liven_row_set (row, i, c);
      }
}

static void
shift_row (const LivenPaletteCycle *restrict cycle, int width,
           LivenRow *restrict row)
{
  LivenRow sum = { 0 };

  for (int k = 0; k < cycle->from.count; k++)
    {
      LivenColor from = cycle->from.colors[k], to = cycle->to[k];

      for (int i = 0; i < width; i++)
        {
          float weight = 1
                         / square (square (row->r[i] - from.r)
                                   + square (row->g[i] - from.g)
                                   + square (row->b[i] - from.b) + 1e-5f);

          sum.r[i] += weight * (to.r - from.r);
          sum.g[i] += weight * (to.g - from.g);
          sum.b[i] += weight * (to.b - from.b);
          sum.a[i] += weight;
        }
    }

  for (int i = 0; i < width; i++)
    {
      float k = cycle->strength * (row->a[i] > 0)
                / (sum.a[i] + 1 / square (square (REACH)));

      row->r[i] = clamp (row->r[i] + k * sum.r[i], lesser (row->r[i], 0),
                         greater (row->r[i], 1));
      row->g[i] = clamp (row->g[i] + k * sum.g[i], lesser (row->g[i], 0),
                         greater (row->g[i], 1));
      row->b[i] = clamp (row->b[i] + k * sum.b[i], lesser (row->b[i], 0),
                         greater (row->b[i], 1));
    }
}

void
LIVEN_KERNEL (liven_palette_cycle) (const LivenPaletteCycle *restrict cycle,
                                    LivenPatch *restrict patch)
{
  for (int j = 0; j < patch->height; j++)
    if (cycle->layer.pixel_art)
      replace_row (cycle, j, patch);
    else
      shift_row (cycle, patch->width, &patch->rows[j]);
}
