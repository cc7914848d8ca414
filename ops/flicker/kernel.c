/* Dims each of the picture's lights by its own amount, and screens their glow
 * over what is round them. The glow is a narrow blur of the lights plus a wide
 * one, which falls off as real glare does. */

#include "kernel.h"

#include <stddef.h>
#include <string.h>

#include "shading/blur.h"
#include "shading/grid.h"
#include "shading/light.h"

void
LIVEN_KERNEL (liven_glow_blur) (LivenGlow *glow, float radius, float *spare)
{
  int    width = glow->width, height = glow->height;
  size_t count = (size_t) width * (size_t) height;
  float  narrow = greater (0.3f * radius, 1.6f), wide = greater (radius, 2);

  for (float *plane = glow->planes; plane < glow->planes + 3 * count;
       plane += count)
    {
      memset (spare, 0, 2 * count * sizeof (float));
      LIVEN_KERNEL (liven_add_blurred) (plane, width, height, narrow, true, 1,
                                        spare);
      LIVEN_KERNEL (liven_add_blurred) (plane, width, height, wide, true, 1,
                                        spare + count);
      memset (plane, 0, count * sizeof (float));
      LIVEN_KERNEL (liven_add_blurred) (spare, width, height, narrow, false,
                                        0.3f, plane);
      LIVEN_KERNEL (liven_add_blurred) (spare + count, width, height, wide,
                                        false, 0.7f, plane);
    }
}

/* Reads the glow at the grid's nodes into three planes. */
static void
sample_glow (const LivenGlow *glow, LivenGrid grid, LivenPlane nodes[3])
{
  float per_cell = 1 / (float) glow->cell;
  int   width = glow->width;

  for (int c = 0; c < 3; c++)
    for (int j = 0; j < grid.rows; j++)
      {
        float        y = lesser ((liven_grid_y (grid, j) - 0.5f) * per_cell,
                                 (float) glow->height - 1.01f);
        const float *above =
            glow->planes + (ptrdiff_t) (c * glow->height + (int) y) * width;

        for (int i = 0; i < grid.columns; i++)
          {
            float x = lesser ((liven_grid_x (grid, i) - 0.5f) * per_cell,
                              (float) width - 1.01f);
            int   at = (int) x;

            nodes[c][j][i] = mix (
                mix (above[at], above[at + 1], fraction (x)),
                mix (above[at + width], above[at + width + 1], fraction (x)),
                fraction (y));
          }
      }
}

/* Pixel art steps the glow's brightness, and keeps its hue to a few. */
static void
posterize_glow (LivenGrid grid, int shades, LivenPlane nodes[3])
{
  const float brightest = 0.5f;
  LivenPlane  level;

  for (int j = 0; j < grid.rows; j++)
    for (int i = 0; i < grid.columns; i++)
      {
        float most =
            greater (nodes[0][j][i], greater (nodes[1][j][i], nodes[2][j][i]));

        level[j][i] = most / brightest;
        for (int c = 0; c < 3; c++)
          nodes[c][j][i] =
              posterize (nodes[c][j][i] / greater (most, 1e-9f), 4);
      }

  LIVEN_KERNEL (liven_grid_posterize) (grid, shades, level);
  for (int c = 0; c < 3; c++)
    for (int j = 0; j < grid.rows; j++)
      for (int i = 0; i < grid.columns; i++)
        nodes[c][j][i] *= level[j][i] * brightest;
}

/* False if no glow reaches the patch. */
static bool
spread_glow (const LivenFlicker *flicker, LivenPatch *patch, LivenPlane glow[3])
{
  if (!flicker->glow)
    return false;

  LivenGrid grid =
      liven_grid_over (patch, &flicker->layer, flicker->glow->cell);
  LivenPlane nodes[3];

  sample_glow (flicker->glow, grid, nodes);
  if (flicker->layer.pixel_art)
    posterize_glow (grid, flicker->layer.shades, nodes);
  if (liven_grid_is_blank (grid, nodes[0])
      && liven_grid_is_blank (grid, nodes[1])
      && liven_grid_is_blank (grid, nodes[2]))
    return false;

  for (int c = 0; c < 3; c++)
    LIVEN_KERNEL (liven_grid_spread) (grid, patch, nodes[c], glow[c]);
  return true;
}

/* How far each pixel of a row of cells dims. False if the row has no light. */
static bool
find_dimming (const LivenFlicker *flicker, const LivenPatch *patch, int row,
              float *dimming)
{
  const LivenLightCell *cell = flicker->cells
                               + (ptrdiff_t) row * flicker->columns
                               + patch->x / flicker->cell;
  int  end = flicker->cell - patch->x % flicker->cell;
  bool any = false;

  for (int i = 0; i < patch->width; cell++, end += flicker->cell)
    {
      float amount =
          flicker->dimming[cell->timing] * cell->share * (1.0f / 255);

      if (flicker->layer.pixel_art)
        amount = posterize (amount, 2 * (float) flicker->layer.shades);
      any |= amount > 0;
      for (; i < end && i < patch->width; i++)
        dimming[i] = amount;
    }
  return any;
}

/* What was brighter stays brighter. The colour deepens as it dims, as a flame's
 * does; yellow would otherwise turn olive. */
LIVEN_INLINE LivenColor
dimmed (LivenColor c, float unlit, float amount)
{
  float lost = amount * saturate (1 - unlit / greater (brightness (c), 1e-6f));
  float per_most = 1 / greater (c.r, greater (c.g, greater (c.b, 1e-6f)));
  float kept = 1 - 0.85f * lost;

  return (LivenColor) { c.r * kept * mix (1, saturate (c.r * per_most), lost),
                        c.g * kept * mix (1, saturate (c.g * per_most), lost),
                        c.b * kept * mix (1, saturate (c.b * per_most), lost),
                        c.a };
}

void
LIVEN_KERNEL (liven_flicker) (const LivenFlicker *flicker,
                              LivenPatch *restrict patch)
{
  LivenPlane glow[3];
  float      dimming[LIVEN_PATCH_WIDTH] = { 0 }, weight[LIVEN_PATCH_WIDTH];
  float      threshold = flicker->threshold;
  float      unlit = flicker->unlit, kept = !flicker->covers_lights;
  bool       pixel_art = flicker->layer.pixel_art, dims = false;
  bool       glows = spread_glow (flicker, patch, glow);
  int        width = patch->width;

  for (int j = 0; j < patch->height; j++)
    {
      LivenRow *row = &patch->rows[j];

      if (j == 0 || (patch->y + j) % flicker->cell == 0)
        dims = find_dimming (flicker, patch, (patch->y + j) / flicker->cell,
                             dimming);
      if (!dims && !glows)
        continue;

      for (int i = 0; i < width; i++)
        {
          LivenColor c = liven_row_get (row, i);

          weight[i] =
              liven_light_weight (brightness (c) * c.a, threshold, pixel_art);
          liven_row_set (row, i, dimmed (c, unlit, dimming[i] * c.a));
        }

      /* A light keeps its own colours under the glow. */
      for (int i = 0; glows && i < width; i++)
        {
          float k = 1 - kept * weight[i];

          liven_row_set (row, i,
                         lit (liven_row_get (row, i), k * glow[0][j][i],
                              k * glow[1][j][i], k * glow[2][j][i]));
        }
    }
}
