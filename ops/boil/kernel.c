/* way = reach * (2 * noise (place / size, drawing) - 1)
 *
 * Pixel art would lose pieces of its outline where neighbors move toward each
 * other. So its rows slide sideways and then its columns up or down, which
 * keeps every pixel exactly once.
 */

#include "kernel.h"

#include "shading/grid.h"
#include "shading/noise.h"

/* From -1 to 1. The lattice is turned, or straight lines would show it. */
LIVEN_INLINE float
wobble (float x, float y, uint32_t seed)
{
  return 1.4f * value_noise (0.8f * x + 0.6f * y, 0.8f * y - 0.6f * x, seed)
         + 0.6f * value_noise (2.1f * x, 2.1f * y, ~seed) - 1;
}

static void
spread_wobble (const LivenBoil *restrict boil, uint32_t seed,
               LivenPatch *restrict patch, LivenPlane   ways)
{
  LivenGrid grid =
      liven_grid_over (patch, &boil->layer, (int) clamp (boil->size / 6, 1, 8));
  LivenPlane nodes;
  float      per_size = 1 / boil->size;

  for (int j = 0; j < grid.rows; j++)
    for (int i = 0, count = liven_grid_padded_columns (grid); i < count; i++)
      nodes[j][i] = boil->reach
                    * wobble (liven_grid_x (grid, i) * per_size,
                              liven_grid_y (grid, j) * per_size, seed);
  LIVEN_KERNEL (liven_grid_spread) (grid, patch, nodes, ways);
}

static void
map_smooth (const LivenBoil *restrict boil, LivenPatch *restrict patch)
{
  LivenRect  box = boil->layer.bounds;
  LivenPlane ways;

  spread_wobble (boil, boil->seed, patch, ways);
  for (int j = 0; j < patch->height; j++)
    for (int i = 0, width = patch->width; i < width; i++)
      patch->map[j].x[i] =
          moved_within (patch->at_x[i], ways[j][i], 0, box.x, box.width);

  spread_wobble (boil, boil->seed + 1, patch, ways);
  for (int j = 0; j < patch->height; j++)
    for (int i = 0, width = patch->width; i < width; i++)
      patch->map[j].y[i] =
          moved_within (patch->at_y[j], ways[j][i], 0, box.y, box.height);
}

/* How far the row or the column at a place slides, in whole blocks. */
LIVEN_INLINE float
slide (const LivenBoil *boil, float place, uint32_t seed)
{
  float block = (float) boil->layer.block;
  float x = round_down (place / block) * block / boil->size;
  int   cell = floor_int (x);
  float noise = mix (unit (hash (cell, 0, seed)),
                     unit (hash (cell + 1, 0, seed)), x - (float) cell);

  return block * nearest_whole ((2 * noise - 1) * boil->reach / block);
}

static void
map_blocks (const LivenBoil *restrict boil, LivenPatch *restrict patch)
{
  LivenRect box = boil->layer.bounds;
  float     down[LIVEN_PATCH_WIDTH];

  for (int i = 0; i < patch->width; i++)
    down[i] = slide (boil, patch->at_x[i], boil->seed + 1);

  for (int j = 0; j < patch->height; j++)
    for (int i = 0, left = patch->x, width = patch->width; i < width; i++)
      {
        float y = moved_within ((float) (patch->y + j) + 0.5f, down[i], 0,
                                box.y, box.height);

        patch->map[j].y[i] = y;
        patch->map[j].x[i] =
            moved_within ((float) (left + i) + 0.5f,
                          slide (boil, y, boil->seed), 0, box.x, box.width);
      }
}

void
LIVEN_KERNEL (liven_boil_map) (const LivenBoil *restrict boil,
                               LivenPatch *restrict patch)
{
  if (boil->layer.pixel_art)
    map_blocks (boil, patch);
  else
    map_smooth (boil, patch);
}
