/* Depth of field. Each cell of a small picture spreads over a disc whose radius
 * is radius · |depth − focus|, but never over a nearer and sharper cell. So
 * what is sharp lends no colour to what is soft, and takes none from behind. */

#include "lens-kernel.h"

#include <string.h>

/* A cell on an edge stands for its softer side, which alone will be used. */
void
LIVEN_KERNEL (liven_lens_reduce) (const LivenLens  *lens,
                                  const LivenPatch *patch,
                                  const LivenSeen  *seen)
{
  int cell = lens->cell / 2;

  for (int top = 0; top < patch->height; top += cell)
    {
      float sums[LIVEN_LENS_PLANES + 1][LIVEN_PATCH_WIDTH] = { { 0 } };
      long  index =
          liven_lens_index (lens, patch->x / cell, (patch->y + top) / cell);

      for (int j = top; j < top + cell; j++)
        for (int i = 0; i < patch->width; i++)
          {
            float weight = square (seen->depth[j][i] - lens->focus) + 1e-4f;

            sums[LIVEN_LENS_RED][i] += weight * patch->rows[j].r[i];
            sums[LIVEN_LENS_GREEN][i] += weight * patch->rows[j].g[i];
            sums[LIVEN_LENS_BLUE][i] += weight * patch->rows[j].b[i];
            sums[LIVEN_LENS_ALPHA][i] += weight * patch->rows[j].a[i];
            sums[LIVEN_LENS_DEPTH][i] += weight * seen->depth[j][i];
            sums[LIVEN_LENS_PLANES][i] += weight;
          }
      for (int left = 0; left < patch->width; left += cell, index++)
        {
          for (int plane = 0; plane <= LIVEN_LENS_PLANES; plane++)
            for (int i = left + 1; i < left + cell; i++)
              sums[plane][left] += sums[plane][i];
          for (int plane = 0; plane < LIVEN_LENS_PLANES; plane++)
            lens->sharp[plane][index] =
                sums[plane][left] / sums[LIVEN_LENS_PLANES][left];
        }
    }
}

/* Adds the cells that lie `way` further on in the planes. */
static void
gather (const LivenLens *lens, long first, long way, float distance, int count,
        float sums[restrict][LIVEN_PATCH_WIDTH])
{
  const float *own = lens->sharp[LIVEN_LENS_DEPTH] + first;
  float        weights[LIVEN_PATCH_WIDTH];
  float        scale = lens->radius / (float) lens->cell, focus = lens->focus;

  for (int i = 0; i < count; i++)
    {
      float depth = own[i + way];
      float radius = scale * fabsf (depth - focus);

      radius = depth < own[i] ? lesser (radius, scale * fabsf (own[i] - focus))
                              : radius;
      weights[i] = saturate (radius + lesser (radius, 0.5f) + 0.5f - distance)
                   / square (radius + 0.7f);
      sums[LIVEN_LENS_SPILL][i] +=
          weights[i] * saturate (20 * (depth - own[i]) - 1);
      sums[LIVEN_LENS_PLANES][i] += weights[i];
    }
  for (int plane = 0; plane <= LIVEN_LENS_ALPHA; plane++)
    {
      const float *values = lens->sharp[plane] + first + way;

      for (int i = 0; i < count; i++)
        sums[plane][i] += weights[i] * values[i];
    }
}

void
LIVEN_KERNEL (liven_lens_blur) (const LivenLens *lens, long first, int count)
{
  float sums[LIVEN_LENS_PLANES + 1][LIVEN_PATCH_WIDTH] = { { 0 } };
  float widest = lens->radius * greater (lens->focus, 1 - lens->focus);
  float reach = lesser (widest / (float) lens->cell + 1, LIVEN_LENS_MARGIN);

  for (int y = -(int) reach; y <= (int) reach; y++)
    for (int x = -(int) reach; x <= (int) reach; x++)
      if (length ((float) x, (float) y) < reach)
        gather (lens, first, (long) y * lens->stride + x,
                length ((float) x, (float) y), count, sums);
  for (int plane = 0; plane < LIVEN_LENS_PLANES; plane++)
    for (int i = 0; i < count; i++)
      lens->soft[plane][first + i] =
          sums[plane][i] / sums[LIVEN_LENS_PLANES][i];
}

typedef struct
{
  float planes[LIVEN_LENS_PLANES + 1][LIVEN_PATCH_WIDTH];
} Spread;

/* One row of cells, spread to the patch's width. Each counts as much as it is
 * soft, which is the last plane. */
static void
spread_cells (const LivenLens *lens, const LivenPatch *patch, int row,
              Spread *restrict spread)
{
  float scale = 1 / (float) lens->cell, focus = lens->focus;
  int   first = floor_int (patch->at_x[0] * scale - 0.5f);
  int   count =
      floor_int (patch->at_x[patch->width - 1] * scale - 0.5f) - first + 2;
  long         index = liven_lens_index (lens, first, row);
  const float *depths = lens->sharp[LIVEN_LENS_DEPTH] + index;
  const float *spills = lens->soft[LIVEN_LENS_SPILL] + index;
  float        across[LIVEN_PATCH_WIDTH];
  int          lefts[LIVEN_PATCH_WIDTH];
  Spread       cells;

  for (int i = 0; i < count; i++)
    {
      cells.planes[LIVEN_LENS_SPILL][i] = spills[i];
      cells.planes[LIVEN_LENS_PLANES][i] =
          square (depths[i] - focus) + spills[i] + 1e-4f;
    }
  for (int plane = 0; plane <= LIVEN_LENS_ALPHA; plane++)
    for (int i = 0; i < count; i++)
      cells.planes[plane][i] =
          cells.planes[LIVEN_LENS_PLANES][i] * lens->soft[plane][index + i];
  for (int i = 0; i < patch->width; i++)
    {
      lefts[i] = floor_int (patch->at_x[i] * scale - 0.5f) - first;
      across[i] = fraction (patch->at_x[i] * scale - 0.5f);
    }
  for (int plane = 0; plane <= LIVEN_LENS_PLANES; plane++)
    {
      float pairs[LIVEN_PATCH_WIDTH][2];

#pragma GCC unroll 4
      for (int i = 0; i < patch->width; i++)
        memcpy (pairs[i], &cells.planes[plane][lefts[i]], sizeof *pairs);
      for (int i = 0; i < patch->width; i++)
        spread->planes[plane][i] = mix (pairs[i][0], pairs[i][1], across[i]);
    }
}

LIVEN_INLINE float
soft_at (const Spread *above, const Spread *below, float down, int plane, int i)
{
  return mix (above->planes[plane][i], below->planes[plane][i], down);
}

LIVEN_INLINE float
softness (float depth, float focus, float radius)
{
  return smoothstep (0.1f, 0.8f, radius * fabsf (depth - focus));
}

/* A rim goes from its own softness to that of what is behind it. */
static void
find_softness (const LivenLens *lens, const LivenSeen *restrict seen, int width,
               int height, float soft[restrict][LIVEN_PATCH_WIDTH])
{
  float focus = lens->focus, radius = lens->radius / (float) lens->cell;

  for (int j = 0; j < height; j++)
    for (int i = 0; i < width; i++)
      soft[j][i] = softness (seen->depth[j][i], focus, radius);
  for (int s = 0; s < seen->count; s++)
    for (int n = 0; n < LIVEN_RAYS; n++)
      {
        const LivenSecond *second = &seen->seconds[s];

        if (second->clear[n] <= 0)
          continue;

        float *own = &soft[second->top + n / LIVEN_BUNDLE_SIDE]
                          [second->left + n % LIVEN_BUNDLE_SIDE];

        *own = mix (*own, softness (second->behind[n], focus, radius),
                    second->clear[n]);
      }
}

/* Inlined, it does not vectorise. */
static __attribute__ ((noinline)) void
soften_row (const Spread *restrict above, const Spread *restrict below,
            float down, const float *restrict soft, int count,
            LivenRow *restrict row)
{
  for (int i = 0; i < count; i++)
    {
      float k = greater (
          soft[i],
          saturate (4 * soft_at (above, below, down, LIVEN_LENS_SPILL, i)));
      float scale = 1 / soft_at (above, below, down, LIVEN_LENS_PLANES, i);

      row->r[i] =
          mix (row->r[i],
               soft_at (above, below, down, LIVEN_LENS_RED, i) * scale, k);
      row->g[i] =
          mix (row->g[i],
               soft_at (above, below, down, LIVEN_LENS_GREEN, i) * scale, k);
      row->b[i] =
          mix (row->b[i],
               soft_at (above, below, down, LIVEN_LENS_BLUE, i) * scale, k);
      row->a[i] =
          mix (row->a[i],
               soft_at (above, below, down, LIVEN_LENS_ALPHA, i) * scale, k);
    }
}

void
LIVEN_KERNEL (liven_lens_apply) (const LivenLens *lens, const LivenSeen *seen,
                                 LivenPatch *patch)
{
  Spread rows[2];
  int    last = 0;
  float  soft[LIVEN_PATCH_HEIGHT][LIVEN_PATCH_WIDTH];

  find_softness (lens, seen, patch->width, patch->height, soft);
  for (int j = 0; j < patch->height; j++)
    {
      float y = patch->at_y[j] / (float) lens->cell - 0.5f;
      int   row = floor_int (y);

      if (j == 0)
        spread_cells (lens, patch, row, &rows[row & 1]);
      if (j == 0 || row != last)
        spread_cells (lens, patch, row + 1, &rows[(row + 1) & 1]);
      last = row;
      soften_row (&rows[row & 1], &rows[(row + 1) & 1], fraction (y), soft[j],
                  patch->width, &patch->rows[j]);
    }
}
