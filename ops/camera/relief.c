#include "relief.h"

#include <string.h>

#include "depth/shelf.h"
#include "hidden.h"
#include "spots.h"

/* In cells from a near thing. Its rim fades out between the first two, and its
 * depth goes on to the third. */
#define SOLID_RIM 1.0f
#define SOFT_RIM  2.8f
#define GUARD     5

static bool
tops_a_cliff (const LivenDepthField *field, int x, int y)
{
  int          width = field->cells.width;
  const float *level = field->levels + (gsize) y * width + x;
  float        foot = *level - LIVEN_CLIFF;

  return (x > 0 && level[-1] < foot) || (x < width - 1 && level[1] < foot)
         || (y > 0 && level[-width] < foot)
         || (y < field->cells.height - 1 && level[width] < foot);
}

/* Gives the cells round a cliff's top its depth, and their distance from it. A
 * nearer thing takes a cell from a farther one. */
static void
spread_rim (const LivenDepthField *field, int x, int y, LivenHeights *heights,
            float *distances)
{
  LivenCells cells = field->cells;
  float      top = field->levels[y * cells.width + x];

  for (int j = MAX (y - GUARD, 0); j <= MIN (y + GUARD, cells.height - 1); j++)
    for (int i = MAX (x - GUARD, 0); i <= MIN (x + GUARD, cells.width - 1); i++)
      {
        int   cell = j * cells.width + i;
        float distance, gain = top - heights[cell].front;

        if (top - field->levels[cell] <= LIVEN_CLIFF || gain < -LIVEN_CLIFF)
          continue;
        distance = length ((float) (i - x), (float) (j - y));
        if (distance <= GUARD
            && (gain > LIVEN_CLIFF || distance < distances[cell]))
          {
            heights[cell].front = top;
            distances[cell] = distance;
          }
      }
}

/* The mean over a cell and those beside it on the same surface, which takes
 * the stairs out of an outline. */
static float
smooth_distance (const LivenRelief *relief, const float *distances, int x,
                 int y)
{
  float front = relief->heights[y * relief->cells.width + x].front;
  float sum = 0, count = 0;

  for (int j = y - 1; j <= y + 1; j++)
    for (int i = x - 1; i <= x + 1; i++)
      {
        int cell = liven_cell_index (relief->cells, (float) i, (float) j);

        if (fabsf (relief->heights[cell].front - front) < 2 * LIVEN_CLIFF)
          {
            sum += distances[cell];
            count++;
          }
      }
  return sum / count;
}

/* The pixels just outside a near thing hold some of its colour. They go with
 * it, as a soft rim, or they would stay behind as a ghost. */
static void
grow_rims (LivenRelief *relief, const LivenDepthField *field)
{
  LivenCells        cells = field->cells;
  g_autofree float *distances =
      g_new0 (float, (gsize) cells.width *cells.height);

  for (int y = 0; y < cells.height; y++)
    for (int x = 0; x < cells.width; x++)
      if (tops_a_cliff (field, x, y))
        spread_rim (field, x, y, relief->heights, distances);

  for (int y = 0, i = 0; y < cells.height; y++)
    for (int x = 0; x < cells.width; x++, i++)
      if (distances[i] > SOFT_RIM + 0.5f)
        relief->matte[i] = 0;
      else if (distances[i] > 0)
        relief->matte[i] =
            (uint8_t) (255
                       * saturate ((SOFT_RIM
                                    - smooth_distance (relief, distances, x, y))
                                   / (SOFT_RIM - SOLID_RIM)));
}

LivenRelief *
liven_relief_new (LivenDepthField *field, bool pixel_art)
{
  gsize        count = (gsize) field->cells.width * field->cells.height;
  LivenRelief *relief = g_new (LivenRelief, 1);

  *relief = (LivenRelief) { field->cells, g_new0 (LivenHeights, count), NULL,
                            memset (g_malloc (count), 255, count),
                            g_new0 (LivenOffset, count) };
  if (!pixel_art)
    liven_make_ramps_steps (field, 0.3f);
  for (gsize i = 0; i < count; i++)
    {
      float level = pixel_art ? posterize (field->levels[i], LIVEN_PLANES)
                              : field->levels[i];

      relief->heights[i] = (LivenHeights) { level, level };
    }
  if (!pixel_art)
    grow_rims (relief, field);
  liven_depth_field_free (field);
  liven_fill_hidden (relief, pixel_art);
  if (!pixel_art)
    liven_pack_spots (relief);
  return relief;
}

void
liven_relief_free (LivenRelief *relief)
{
  g_free (relief->heights);
  g_free (relief->matte);
  g_free (relief->sources);
  g_free (relief->others);
  g_free (relief->spots);
  g_free (relief->blocks);
  g_free (relief);
}
