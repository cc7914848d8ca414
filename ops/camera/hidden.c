#include "hidden.h"

#include <glib.h>

#define NOBODY (-1)

/* A thin thing is filled from both sides, for this share of the reach, and to
 * within so many cells of the other side. */
#define THIN     0.4f
#define OWN_SIDE 3.5f

/* A shore is a cell of the far side, next to an edge. Each hidden cell belongs
 * to a shore that little movement would bring into view there. A far one is
 * preferred, since a thing in the middle distance looks wrong if it widens. */
typedef struct
{
  LivenRelief *relief;
  int          width, height;
  float        reach;
  int         *shores;
  float       *costs;
  GArray      *queue;
  const int   *firsts; /* the shores that others must lie opposite, or NULL */
} Fill;

static const LivenOffset around[] = {
  { 1, 0 }, { -1, 0 }, { 0, 1 },  { 0, -1 },
  { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 }
};

static bool
is_inside (const Fill *fill, int x, int y)
{
  return x >= 0 && y >= 0 && x < fill->width && y < fill->height;
}

/* The depth of the colour that the picture has in a cell. */
static float
seen_depth (const LivenRelief *relief, int cell)
{
  return relief->matte[cell] ? relief->heights[cell].front
                             : relief->heights[cell].back;
}

static bool
lies_opposite (const Fill *fill, int x, int y, int shore_x, int shore_y)
{
  int first = fill->firsts[y * fill->width + x];
  int across = first % fill->width - x, down = first / fill->width - y;

  return first != NOBODY && across * (shore_x - x) + down * (shore_y - y) < 0
         && length ((float) across, (float) down) > OWN_SIDE;
}

static void
offer_neighbors (Fill *fill, int cell, int shore)
{
  int   x = cell % fill->width, y = cell / fill->width;
  int   shore_x = shore % fill->width, shore_y = shore / fill->width;
  float depth = fill->relief->heights[shore].back;

  for (gsize k = 0; k < G_N_ELEMENTS (around); k++)
    {
      int i = x + around[k].x, j = y + around[k].y, next = j * fill->width + i;

      if (!is_inside (fill, i, j) || fill->shores[next] == shore
          || !fill->relief->matte[next])
        continue;

      float step = fill->relief->heights[next].front - depth;

      if (step <= LIVEN_CLIFF)
        continue;

      float way = length ((float) (i - shore_x), (float) (j - shore_y));
      float cost = way / (step * step);

      /* A slight gain is not worth passing on. */
      if (way < fill->reach * step + 8
          && (fill->shores[next] == NOBODY || cost < 0.98f * fill->costs[next])
          && (!fill->firsts || lies_opposite (fill, i, j, shore_x, shore_y)))
        {
          fill->shores[next] = shore;
          fill->costs[next] = cost;
          g_array_append_val (fill->queue, next);
        }
    }
}

/* Whether a cell's shore and a neighbour's are far apart. */
static bool
is_on_seam (const Fill *fill, int cell)
{
  const int *firsts = fill->firsts;
  int        ways[] = { 1, -1, fill->width, -fill->width };

  for (gsize k = 0; k < G_N_ELEMENTS (ways); k++)
    {
      int next = CLAMP (cell + ways[k], 0, fill->width * fill->height - 1);

      if (firsts[next] != NOBODY && firsts[next] != firsts[cell]
          && ABS (firsts[next] % fill->width - firsts[cell] % fill->width)
                     + ABS (firsts[next] / fill->width
                            - firsts[cell] / fill->width)
                 > 2 * OWN_SIDE)
        return true;
    }
  return false;
}

static void
find_shores (Fill *fill, bool pixel_art)
{
  for (int i = 0; i < fill->width * fill->height; i++)
    fill->shores[i] = NOBODY;
  for (int i = 0; i < fill->width * fill->height; i++)
    if (fill->firsts ? fill->firsts[i] != NOBODY && is_on_seam (fill, i)
                     : pixel_art || !fill->relief->matte[i])
      offer_neighbors (fill, i, fill->firsts ? fill->firsts[i] : i);

  while (fill->queue->len > 0)
    {
      g_autoptr (GArray) wave = fill->queue;

      fill->queue = g_array_new (FALSE, FALSE, sizeof (int));
      for (guint i = 0; i < wave->len; i++)
        {
          int cell = g_array_index (wave, int, i);

          offer_neighbors (fill, cell, fill->shores[cell]);
        }
    }
}

/* A line that starts at a shore and leads away from the near thing. */
typedef struct
{
  float x, y, way_x, way_y;
  float nearest; /* what is nearer than this is no part of the background */
} Ray;

/* The cell so far along, or NOBODY if that is not background. */
static int
background_at (const Fill *fill, const Ray *ray, float along)
{
  int x = floor_int (ray->x + ray->way_x * along);
  int y = floor_int (ray->y + ray->way_y * along);

  return is_inside (fill, x, y)
                 && seen_depth (fill->relief, y * fill->width + x)
                        <= ray->nearest
             ? y * fill->width + x
             : NOBODY;
}

/* Where the background is too narrow for a mirror image, that is folded. */
static int
find_source (const Fill *fill, int cell, int shore)
{
  const LivenHeights *heights = fill->relief->heights;
  int                 x = shore % fill->width, y = shore / fill->width;
  int   across = x - cell % fill->width, down = y - cell / fill->width;
  float way = length ((float) across, (float) down), room = 0;
  Ray   ray = { (float) x + 0.5f, (float) y + 0.5f, (float) across / way,
                (float) down / way,
                mix (heights[shore].back, heights[cell].front, 0.3f) };
  int   source = background_at (fill, &ray, way);

  if (source != NOBODY)
    return source;
  while (room < way && background_at (fill, &ray, room + 3) != NOBODY)
    room += 3;
  if (room > 0)
    source = background_at (fill, &ray,
                            2 * room * wrapped_distance (way / (2 * room)));
  return source == NOBODY ? shore : source;
}

static void
fill_sources (Fill *fill, bool pixel_art, LivenOffset *sources)
{
  int width = fill->width;

  fill->queue = g_array_new (FALSE, FALSE, sizeof (int));
  find_shores (fill, pixel_art);
  g_array_unref (fill->queue);
  for (int i = 0; i < width * fill->height; i++)
    if (fill->shores[i] != NOBODY)
      {
        int source = find_source (fill, i, fill->shores[i]);

        sources[i] = (LivenOffset) {
          (int16_t) CLAMP (source % width - i % width, G_MININT16, G_MAXINT16),
          (int16_t) CLAMP (source / width - i / width, G_MININT16, G_MAXINT16)
        };
      }
}

void
liven_fill_hidden (LivenRelief *relief, bool pixel_art)
{
  int               width = relief->cells.width, height = relief->cells.height;
  gsize             count = (gsize) width * height;
  float             reach = LIVEN_HIDDEN_REACH * (float) MAX (width, height);
  g_autofree int   *shores = g_new (int, count);
  g_autofree float *costs = g_new (float, count);

  fill_sources (&(Fill) { relief, width, height, reach, shores, costs },
                pixel_art, relief->sources);
  if (!pixel_art)
    {
      g_autofree int *opposite = g_new (int, count);

      relief->others = g_new0 (LivenOffset, count);
      fill_sources (&(Fill) { relief, width, height, THIN * reach, opposite,
                              costs, .firsts = shores },
                    false, relief->others);
    }

  /* The costs' room holds the new depths, while the old ones are needed. */
  for (int i = 0; i < width * height; i++)
    if (shores[i] != NOBODY)
      costs[i] = relief->heights[shores[i]].back;
  for (int i = 0; i < width * height; i++)
    if (shores[i] != NOBODY)
      relief->heights[i].back = costs[i];
}
