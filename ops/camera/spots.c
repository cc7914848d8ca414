#include "spots.h"

#include <glib.h>

static LivenSlices
slices_between (float low, float high)
{
  int first = MIN ((int) (low * LIVEN_SLICES), LIVEN_SLICES - 1);
  int last = MIN ((int) (high * LIVEN_SLICES), LIVEN_SLICES - 1);

  return (UINT64_MAX << first) & (UINT64_MAX >> (LIVEN_SLICES - 1 - last));
}

static LivenSpot
to_steps (float depth)
{
  return (LivenSpot) (saturate (depth) * LIVEN_SPOT_STEPS + 0.5f);
}

/* Whether the matte changes next to a cell, on its own surface. */
static bool
fades (const LivenRelief *relief, int x, int y)
{
  int width = relief->cells.width, own = y * width + x;

  for (int j = MAX (y - 1, 0); j <= MIN (y + 1, relief->cells.height - 1); j++)
    for (int i = MAX (x - 1, 0); i <= MIN (x + 1, width - 1); i++)
      if (relief->matte[j * width + i] != relief->matte[own]
          && fabsf (relief->heights[j * width + i].front
                    - relief->heights[own].front)
                 <= 2 * LIVEN_CLIFF)
        return true;
  return relief->matte[own] % 255 != 0;
}

/* A front that shows can also be met from the side, down to its neighbours. */
static float
find_foot (const LivenRelief *relief, int x, int y)
{
  int                 width = relief->cells.width;
  const LivenHeights *cell = &relief->heights[y * width + x];

  return lesser (lesser (cell[-(x > 0)].front, cell[x < width - 1].front),
                 lesser (cell[y > 0 ? -width : 0].front,
                         cell[y < relief->cells.height - 1 ? width : 0].front));
}

void
liven_pack_spots (LivenRelief *relief)
{
  int width = relief->cells.width, height = relief->cells.height;
  int columns = (width - 1) / LIVEN_BLOCK_SIDE + 1;

  relief->spots = g_new (LivenSpot, (gsize) width * height);
  relief->block_columns = columns;
  relief->blocks = g_new0 (
      LivenSlices, (gsize) columns * ((height - 1) / LIVEN_BLOCK_SIDE + 1));
  for (int y = 0, i = 0; y < height; y++)
    for (int x = 0; x < width; x++, i++)
      {
        LivenSpot spot = to_steps (relief->heights[i].front) << LIVEN_SPOT_BITS
                         | to_steps (relief->heights[i].back)
                         | (relief->matte[i] ? LIVEN_SPOT_SHOWS : 0)
                         | (fades (relief, x, y) ? LIVEN_SPOT_FADES : 0);
        float front = liven_spot_front (spot), back = liven_spot_back (spot);
        float foot = relief->matte[i] ? find_foot (relief, x, y) : front;

        relief->spots[i] = spot;
        relief->blocks[y / LIVEN_BLOCK_SIDE * columns + x / LIVEN_BLOCK_SIDE] |=
            slices_between (saturate (lesser (foot, front)), front)
            | slices_between (back, back);
      }
  g_clear_pointer (&relief->heights, g_free);
}
