#include "config.h"

#include <math.h>

#include "depth-joins.h"

/* The longer side has about so many blocks, and these lengths are in blocks. */
#define BLOCKS       160
#define VAGUE_REACH  11.0f
#define SWELL_ACROSS 50.0f
#define SWELL_UP     26.0f
#define NEARBY       12
#define FOOT_HEIGHT  2
#define LEAST_THING  6 /* in area */

/* Between these, two sides of a border come to differ by more than each does
 * within itself. */
#define NO_EDGE    0.45f
#define CLEAR_EDGE 0.85f
#define NOISE      60.0f /* in squared levels */

/* How much each block is moved, from 0 to 1. */
typedef struct
{
  int    side, width, height;
  float *shares;
} Pull;

typedef struct
{
  float count, sums[4], squares;
} Colors;

static Pull
new_pull (const LivenRaster *region)
{
  int side = MAX (MAX (region->width, region->height) / BLOCKS, 2);
  int width = (region->width - 1) / side + 1,
      height = (region->height - 1) / side + 1;

  return (Pull) { side, width, height, g_new0 (float, (gsize) width *height) };
}

static float
bell (float squared)
{
  return squared < 1 ? (1 - squared) * (1 - squared) : 0;
}

static float
share_at (const Pull *pull, int x, int y)
{
  float        u = CLAMP ((x + 0.5f) / pull->side - 0.5f, 0, pull->width - 1);
  float        v = CLAMP ((y + 0.5f) / pull->side - 0.5f, 0, pull->height - 1);
  int          i = (int) u, j = (int) v, right = u > i;
  const float *above = pull->shares + (gsize) j * pull->width + i;
  const float *below = v > j ? above + pull->width : above;

  return (above[0] + (above[right] - above[0]) * (u - i)) * (1 - (v - j))
         + (below[0] + (below[right] - below[0]) * (u - i)) * (v - j);
}

typedef struct
{
  Pull              pull;
  const LivenDepth *ground;
  float             level;
} Swell;

static float
ground_at (const Swell *swell, int column, int row)
{
  return liven_depth_at (swell->ground, (column + 0.5) / swell->pull.width,
                         (row + 0.5) / swell->pull.height);
}

/* Before a foot the ground comes evenly nearer, and behind it falls away over
 * so many blocks. */
static void
swell_round (Swell *swell, int column, int row, float behind)
{
  Pull *pull = &swell->pull;
  float nearest =
      MAX (ground_at (swell, column, pull->height - 1), swell->level);

  for (int j = MAX (row - (int) behind, 0); j < pull->height; j++)
    {
      float before = MAX (j - row, 0), up = MAX (row - j, 0) / behind;
      float level = swell->level
                    + (nearest - swell->level) * before / (pull->height - row);
      float lift = bell (up * up) * (level - ground_at (swell, column, j));

      for (int i = 0; i < pull->width; i++)
        {
          float  across = (i - column) / (SWELL_ACROSS + before / 2);
          float *amount = &pull->shares[j * pull->width + i];

          *amount = MAX (*amount, lift * bell (across * across));
        }
    }
}

/* A thing that is much wider than tall, such as a hill, stands on all of its
 * underside. Any other stands on its lowest part, unless that is out of view.
 */
static void
swell_under (Swell *swell, const int *parts, int part, double highest)
{
  const Pull     *pull = &swell->pull;
  g_autofree int *feet = g_new0 (int, pull->width);
  int             top = G_MAXINT, lowest = 0, columns = 0, area = 0;

  for (int j = 0; j < pull->height; j++)
    for (int i = 0; i < pull->width; i++)
      if (parts[j * pull->width + i] == part)
        {
          columns += feet[i] == 0;
          feet[i] = lowest = j + 1;
          top = MIN (top, j);
          area++;
        }
  if (area < LEAST_THING || lowest == pull->height
      || lowest < highest * pull->height)
    return;

  gboolean is_wide = top > 0 && columns > 2 * (lowest - top);

  for (int i = 0; i < pull->width; i++)
    if (feet[i] > 0 && (is_wide || feet[i] > lowest - FOOT_HEIGHT))
      swell_round (swell, i, feet[i] - 1,
                   CLAMP (0.7f * (lowest - top), VAGUE_REACH, SWELL_UP));
}

void
liven_join_feet (LivenDepth *ground, const LivenRaster *region, double level,
                 double highest)
{
  Pull                    pull = new_pull (region);
  g_autoptr (LivenRaster) blocks =
      liven_raster_scale (region, pull.width, pull.height);
  int count;

  for (gsize i = 0; i < liven_raster_count (blocks); i++)
    blocks->pixels[i] = blocks->pixels[i] > 64 ? 255 : 0;

  g_autofree int *parts = liven_raster_number_parts (blocks, 255, &count);
  Swell           swell = { pull, ground, (float) level };

  for (int part = 1; part <= count; part++)
    swell_under (&swell, parts, part, highest);
  for (int y = 0, i = 0; y < ground->height; y++)
    for (int x = 0; x < ground->width; x++, i++)
      {
        float lift = share_at (&pull, x, y) * LIVEN_DEPTH_NEAREST;

        ground->pixels[i] = (guint16) MIN (ground->pixels[i] + lift + 0.5f,
                                           LIVEN_DEPTH_NEAREST);
      }
  g_free (pull.shares);
}

/* Of each block, outside the region and inside it. */
static Colors *
sum_colors (const Pull *pull, const LivenRaster *picture,
            const LivenRaster *region)
{
  Colors *all = g_new0 (Colors, 2 * (gsize) pull->width * pull->height);

  for (int y = 0; y < region->height; y++)
    for (int x = 0; x < region->width; x++)
      {
        const guint8 *pixel = liven_raster_at (picture, x, y);
        int           block = y / pull->side * pull->width + x / pull->side;
        Colors       *colors =
            &all[2 * block + (*liven_raster_at (region, x, y) > 127)];

        colors->count++;
        for (int c = 0; c < 4; c++)
          {
            colors->sums[c] += pixel[c];
            colors->squares += pixel[c] * pixel[c];
          }
      }
  return all;
}

static Colors
sum_around (const Pull *pull, const Colors *all, int column, int row, int side)
{
  Colors sum = { 0 };

  for (int j = MAX (row - 1, 0); j <= MIN (row + 1, pull->height - 1); j++)
    for (int i = MAX (column - 1, 0); i <= MIN (column + 1, pull->width - 1);
         i++)
      {
        const Colors *colors = &all[2 * (j * pull->width + i) + side];

        sum.count += colors->count;
        sum.squares += colors->squares;
        for (int c = 0; c < 4; c++)
          sum.sums[c] += colors->sums[c];
      }
  return sum;
}

static float
measure_vagueness (Colors out, Colors in)
{
  float between = 0, within = out.squares / out.count + in.squares / in.count;

  for (int c = 0; c < 4; c++)
    {
      float a = out.sums[c] / out.count, b = in.sums[c] / in.count;

      between += (a - b) * (a - b);
      within -= a * a + b * b;
    }

  float edge = sqrtf (between / (MAX (within, 0) + NOISE));

  return CLAMP ((CLEAR_EDGE - edge) / (CLEAR_EDGE - NO_EDGE), 0, 1);
}

/* A short gap in an outline is no reason to bend all that is round it, so each
 * block takes the mean of the border nearby. */
static float
mean_vagueness (const Pull *pull, const float *border, int column, int row)
{
  float sum = 0, count = 0;

  for (int j = MAX (row - NEARBY, 0); j <= MIN (row + NEARBY, pull->height - 1);
       j++)
    for (int i = MAX (column - NEARBY, 0);
         i <= MIN (column + NEARBY, pull->width - 1); i++)
      if (border[j * pull->width + i] >= 0)
        {
          sum += border[j * pull->width + i];
          count++;
        }
  return CLAMP (3 * sum / count - 1, 0, 1);
}

static void
spread_share (Pull *pull, int column, int row, float most)
{
  int reach = (int) VAGUE_REACH;

  for (int j = MAX (row - reach, 0); j <= MIN (row + reach, pull->height - 1);
       j++)
    for (int i = MAX (column - reach, 0);
         i <= MIN (column + reach, pull->width - 1); i++)
      {
        float  squared = (i - column) * (i - column) + (j - row) * (j - row);
        float *share = &pull->shares[j * pull->width + i];

        *share =
            MAX (*share, most * bell (squared / (VAGUE_REACH * VAGUE_REACH)));
      }
}

void
liven_join_vague_borders (LivenDepth *depth, const LivenRaster *picture,
                          const LivenRaster *region, double level,
                          gboolean is_nearer)
{
  Pull               pull = new_pull (region);
  int                count = pull.width * pull.height;
  g_autofree Colors *all = sum_colors (&pull, picture, region);
  g_autofree float  *border = g_new0 (float, count);

  for (int n = 0; n < count; n++)
    {
      int i = n % pull.width, j = n / pull.width;

      border[n] =
          all[2 * (gsize) n].count > 0 && all[2 * (gsize) n + 1].count > 0
              ? measure_vagueness (sum_around (&pull, all, i, j, 0),
                                   sum_around (&pull, all, i, j, 1))
              : -1;
    }
  for (int n = 0; n < count; n++)
    if (border[n] >= 0)
      spread_share (
          &pull, n % pull.width, n / pull.width,
          mean_vagueness (&pull, border, n % pull.width, n / pull.width));
  for (int y = 0, i = 0; y < depth->height; y++)
    for (int x = 0; x < depth->width; x++, i++)
      {
        float way = (float) level * LIVEN_DEPTH_NEAREST - depth->pixels[i];

        if ((way > 0) == is_nearer)
          depth->pixels[i] = (guint16) (depth->pixels[i]
                                        + way * share_at (&pull, x, y) + 0.5f);
      }
  g_free (pull.shares);
}
