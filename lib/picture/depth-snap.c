/* Each pixel of a ramp goes to the side whose colours nearby are most like its
 * own. Where the two sides look alike, the ramp itself decides. */
#include "config.h"

#include <math.h>

#include "depth-snap.h"

#define LEAST_RISE (0.05f * LIVEN_DEPTH_NEAREST)
#define LEVEL      0.12f /* of the rise, for a pixel that is on no ramp */
#define SAMPLES    4     /* to each side */
#define SAME_COLOR 14.0f /* in levels */
#define RAMP_SAYS  5.0f  /* the log of the odds, from one end to the other */
#define COLOR_SAYS 3.0f  /* and at most */

typedef struct
{
  const LivenDepth  *depth;
  const LivenRaster *picture;
  int                reach;
  guint16           *low, *high;
} Ramps;

typedef struct
{
  float   odds; /* the log of those for the near side */
  guint16 far_level, near_level;
} Sides;

static void
fold_row (const guint16 *restrict values, int count, gboolean is_most,
          guint16 *restrict folded)
{
  if (is_most)
    for (int i = 0; i < count; i++)
      folded[i] = MAX (folded[i], values[i]);
  else
    for (int i = 0; i < count; i++)
      folded[i] = MIN (folded[i], values[i]);
}

/* The least or the most in a square round each pixel. */
static guint16 *
find_extremes (const guint16 *values, int width, int height, int reach,
               gboolean is_most)
{
  gsize               size = width * sizeof *values;
  guint16            *found = g_malloc_n (height, size);
  g_autofree guint16 *column = g_malloc (size);

  for (int y = 0; y < height; y++)
    {
      guint16 *row = found + (gsize) y * width;

      memcpy (column, values + (gsize) y * width, size);
      for (int j = MAX (y - reach, 0); j <= MIN (y + reach, height - 1); j++)
        fold_row (values + (gsize) j * width, width, is_most, column);
      memcpy (row, column, size);
      for (int i = 1; i <= MIN (reach, width - 1); i++)
        {
          fold_row (column + i, width - i, is_most, row);
          fold_row (column, width - i, is_most, row + i);
        }
    }
  return found;
}

static float
likeness (const guint8 *a, const guint8 *b)
{
  int squared = 0;

  for (int c = 0; c < 4; c++)
    squared += (a[c] - b[c]) * (a[c] - b[c]);

  float like = 1 / (1 + squared / (3 * SAME_COLOR * SAME_COLOR));

  return like * like;
}

static gboolean
is_level (const LivenDepth *depth, int x, int y, int reach, float rise)
{
  const guint16 *row = depth->pixels + (gsize) y * depth->width;
  const guint16 *column = depth->pixels + x;
  int across = row[MIN (x + reach, depth->width - 1)] - row[MAX (x - reach, 0)];
  int down = column[(gsize) MIN (y + reach, depth->height - 1) * depth->width]
             - column[(gsize) MAX (y - reach, 0) * depth->width];

  return ABS (across) + ABS (down) < LEVEL * rise;
}

/* Each side has the depth of what looks most like the pixel there. */
static Sides
weigh_sides (const Ramps *ramps, int x, int y)
{
  const LivenDepth *depth = ramps->depth;
  const guint8     *own = liven_raster_at (ramps->picture, x, y);
  gsize             index = (gsize) y * depth->width + x;
  float             low = ramps->low[index], rise = ramps->high[index] - low;
  float             likes[2] = { 0 }, counts[2] = { 0 }, sums[2] = { 0 };
  int               stride = MAX (2 * ramps->reach / SAMPLES, 1);
  guint16           level = depth->pixels[index];
  Sides sides = { RAMP_SAYS * ((level - low) / rise - 0.5f), level, level };

  for (int j = -SAMPLES; j <= SAMPLES; j++)
    for (int i = -SAMPLES + (j & 1); i <= SAMPLES; i += 2)
      {
        int   u = CLAMP (x + i * stride, 0, depth->width - 1);
        int   v = CLAMP (y + j * stride, 0, depth->height - 1);
        float other = depth->pixels[(gsize) v * depth->width + u];
        int   side = other > low + rise / 2;

        if (is_level (depth, u, v, MAX (ramps->reach / 3, 1), rise))
          {
            float like = likeness (own, liven_raster_at (ramps->picture, u, v));

            likes[side] += like;
            sums[side] += like * other;
            counts[side]++;
          }
      }
  if (counts[0] == 0 || counts[1] == 0)
    return sides;

  float by_color =
      logf ((likes[1] / counts[1] + 1e-3f) / (likes[0] / counts[0] + 1e-3f));

  return (Sides) { sides.odds + CLAMP (by_color, -COLOR_SAYS, COLOR_SAYS),
                   (guint16) MIN (sums[0] / likes[0], level),
                   (guint16) MAX (sums[1] / likes[1], level) };
}

/* Neighbours of the same colour agree, which takes the noise out. */
static float
agree (const LivenRaster *picture, const Sides *sides, int x, int y)
{
  float sum = 0, total = 0;

  for (int v = MAX (y - 2, 0); v <= MIN (y + 2, picture->height - 1); v++)
    for (int u = MAX (x - 2, 0); u <= MIN (x + 2, picture->width - 1); u++)
      {
        float weight = 0.1f
                       + likeness (liven_raster_at (picture, x, y),
                                   liven_raster_at (picture, u, v));

        sum += weight * sides[(gsize) v * picture->width + u].odds;
        total += weight;
      }
  return sum / total;
}

/* From 0 to 255. A ramp is told from a steep slope by how little more it rises
 * in a wider window. */
static guint8 *
find_ramps (const Ramps *ramps)
{
  int width = ramps->depth->width, height = ramps->depth->height;
  g_autofree guint16 *lower =
      find_extremes (ramps->low, width, height, 2 * ramps->reach, FALSE);
  g_autofree guint16 *higher =
      find_extremes (ramps->high, width, height, 2 * ramps->reach, TRUE);
  guint8 *shares = g_malloc0_n (width, height);

  for (gsize i = 0; i < (gsize) width * height; i++)
    {
      float rise = ramps->high[i] - ramps->low[i];

      if (rise > LEAST_RISE)
        shares[i] =
            (guint8) (255 * MIN (rise / LEAST_RISE - 1, 1)
                      * CLAMP ((rise / (higher[i] - lower[i]) - 0.5f) * 5, 0,
                               1));
    }
  return shares;
}

void
liven_snap_depth (LivenDepth *depth, const LivenRaster *picture, int reach)
{
  int                 width = depth->width, height = depth->height;
  g_autofree guint16 *low =
      find_extremes (depth->pixels, width, height, reach, FALSE);
  g_autofree guint16 *high =
      find_extremes (depth->pixels, width, height, reach, TRUE);
  Ramps              ramps = { depth, picture, reach, low, high };
  g_autofree guint8 *shares = find_ramps (&ramps);
  g_autofree Sides  *sides = g_new0 (Sides, (gsize) width * height);

  for (int y = 0, i = 0; y < height; y++)
    for (int x = 0; x < width; x++, i++)
      if (shares[i])
        sides[i] = weigh_sides (&ramps, x, y);
  for (int y = 0, i = 0; y < height; y++)
    for (int x = 0; x < width; x++, i++)
      if (shares[i])
        {
          float nearness = 0.5f + agree (picture, sides, x, y);
          float step = sides[i].far_level
                       + (sides[i].near_level - sides[i].far_level)
                             * CLAMP (nearness, 0, 1);

          depth->pixels[i] =
              (guint16) (depth->pixels[i]
                         + (step - depth->pixels[i]) * shares[i] / 255 + 0.5f);
        }
}
