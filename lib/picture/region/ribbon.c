#include "config.h"

#include <math.h>

#include "ribbon.h"

/* Lengths are in units, of which the longer side has this many. */
#define UNITS 1000.0f

#define STEP        6
#define LEAD        8 /* steps at a stroke's end, which say what it is on */
#define NARROWEST   2 /* half widths */
#define WIDEST      24
#define REACH       (3 * WIDEST) /* of a section, to each side */
#define LONGEST_GAP 4            /* in steps, as where a leaf hangs before it */
#define STANDS_OUT  0.3f

typedef struct
{
  float x, y;
} Point;

typedef struct
{
  const LivenRaster *picture;
  float              unit; /* in pixels */
  float              color[4], spread;
  Point              at, heading;
  int                half;
} Ribbon;

/* Running sums, across the ribbon, of how like it the picture is. */
typedef struct
{
  float sums[2 * REACH + 2];
} Section;

static const guint8 *
pixel_at (const LivenRaster *raster, Point at)
{
  return liven_raster_at (raster, (int) CLAMP (at.x, 0, raster->width - 1),
                          (int) CLAMP (at.y, 0, raster->height - 1));
}

static Point
moved (const Ribbon *ribbon, float along, float across)
{
  Point way = ribbon->heading;

  return (
      Point) { ribbon->at.x + ribbon->unit * (along * way.x - across * way.y),
               ribbon->at.y + ribbon->unit * (along * way.y + across * way.x) };
}

static float
differ (const Ribbon *ribbon, const guint8 *pixel)
{
  float sum = 0;

  for (int c = 0; c < 4; c++)
    sum += (pixel[c] - ribbon->color[c]) * (pixel[c] - ribbon->color[c]);
  return sum;
}

/* Over so many units behind the ribbon's end. */
static Section
cut_across (const Ribbon *ribbon, int length)
{
  Section section = { { 0 } };

  for (int i = 0; i <= 2 * REACH; i++)
    {
      float like = 0;

      for (int j = 0; j < length; j++)
        like += expf (-differ (ribbon, pixel_at (ribbon->picture,
                                                 moved (ribbon, -j, i - REACH)))
                      / ribbon->spread);
      section.sums[i + 1] = section.sums[i] + like / length;
    }
  return section;
}

static float
mean_between (const Section *section, int first, int last)
{
  return (section->sums[REACH + last + 1] - section->sums[REACH + first])
         / (last - first + 1);
}

/* By how much a band is more like the ribbon than its flanks are. Another trunk
 * may stand at one of them, unless it is strict. */
static float
stands_out (const Section *section, int middle, int half, gboolean is_strict)
{
  int   flank = MIN (half + 2, 12);
  float left = mean_between (section, middle - half - flank, middle - half - 1);
  float right =
      mean_between (section, middle + half + 1, middle + half + flank);

  return mean_between (section, middle - half, middle + half)
         - (is_strict ? MAX (left, right) : (left + right) / 2);
}

static Point
normalized (float x, float y)
{
  float length = MAX (hypotf (x, y), 1e-6f);

  return (Point) { x / length, y / length };
}

static void
learn_color (Ribbon *ribbon, const Point *lead, int count)
{
  float variance = 0;

  for (int i = 0; i < count; i++)
    for (int c = 0; c < 4; c++)
      ribbon->color[c] +=
          (float) pixel_at (ribbon->picture, lead[i])[c] / count;
  for (int i = 0; i < count; i++)
    variance += differ (ribbon, pixel_at (ribbon->picture, lead[i])) / count;
  ribbon->spread = CLAMP (4 * variance, 1200, 4000);
}

/* FALSE unless the stroke ends on something thin. */
static gboolean
find_ribbon (Ribbon *ribbon)
{
  Section section = cut_across (ribbon, 3 * STEP);
  float   best = STANDS_OUT;
  int     found = 0;

  for (int half = NARROWEST; half <= WIDEST; half++)
    for (int middle = -half; middle <= half; middle++)
      {
        float score = stands_out (&section, middle, half, TRUE);

        if (score > best)
          {
            best = score;
            found = middle;
            ribbon->half = half;
          }
      }
  ribbon->at = moved (ribbon, 0, found);
  return ribbon->half > 0;
}

/* FALSE where it does not show, and then it goes straight on. */
static gboolean
take_step (Ribbon *ribbon)
{
  float best = STANDS_OUT;
  int   found = G_MAXINT;

  ribbon->at = moved (ribbon, STEP, 0);

  Section section = cut_across (ribbon, STEP);

  for (int middle = -2; middle <= 2; middle++)
    {
      float score = stands_out (&section, middle, ribbon->half, FALSE)
                    - 0.01f * ABS (middle);

      if (score > best)
        {
          best = score;
          found = middle;
        }
    }
  if (found == G_MAXINT)
    return FALSE;

  Point ahead = moved (ribbon, 4 * STEP, found);

  ribbon->heading = normalized (ahead.x - ribbon->at.x, ahead.y - ribbon->at.y);
  ribbon->at = moved (ribbon, 0, found);
  return TRUE;
}

static gboolean
is_free (const LivenRaster *seeds, Point at)
{
  return at.x >= 0 && at.y >= 0 && at.x < seeds->width && at.y < seeds->height
         && *pixel_at (seeds, at) != LIVEN_SEED_OUTSIDE;
}

static void
follow (Ribbon *ribbon, const LivenRaster *seeds, GArray *dabs)
{
  LivenDab dab = { ribbon->at.x, ribbon->at.y,
                   0.7f * ribbon->half * ribbon->unit, TRUE };
  guint    kept = dabs->len;

  g_array_append_val (dabs, dab);
  for (int steps = 0, gap = 0; steps < UNITS / STEP && gap <= LONGEST_GAP;
       steps++)
    {
      gap = take_step (ribbon) ? 0 : gap + 1;
      if (!is_free (seeds, ribbon->at)
          || !is_free (seeds, moved (ribbon, -STEP / 2.0f, 0)))
        break;
      dab = (LivenDab) { ribbon->at.x, ribbon->at.y, dab.radius };
      g_array_append_val (dabs, dab);
      if (gap == 0)
        kept = dabs->len;
    }
  g_array_set_size (dabs, kept);
}

/* Points a unit apart, from a stroke's end inward. FALSE if it is too short. */
static gboolean
trace_lead (const LivenDab *end, const LivenDab *other_end, float unit,
            Point *lead)
{
  int way = other_end > end ? 1 : -1;

  lead[0] = (Point) { end->x, end->y };
  for (int i = 1; i < LEAD * STEP; i++)
    {
      Point last = lead[i - 1];

      while (end != other_end
             && hypotf (end->x - last.x, end->y - last.y) < unit)
        end += way;
      if (hypotf (end->x - last.x, end->y - last.y) < unit)
        return FALSE;

      Point heading = normalized (end->x - last.x, end->y - last.y);

      lead[i] =
          (Point) { last.x + unit * heading.x, last.y + unit * heading.y };
    }
  return TRUE;
}

static void
follow_end (const LivenRaster *picture, const LivenRaster *seeds,
            const LivenDab *end, const LivenDab *other_end, GArray *dabs)
{
  Ribbon ribbon = { picture, MAX (picture->width, picture->height) / UNITS };
  Point  lead[LEAD * STEP];

  if (!trace_lead (end, other_end, ribbon.unit, lead))
    return;

  Point behind = lead[LEAD * STEP - 1];

  ribbon.at = lead[0];
  ribbon.heading = normalized (end->x - behind.x, end->y - behind.y);
  learn_color (&ribbon, lead, LEAD * STEP);
  if (find_ribbon (&ribbon))
    follow (&ribbon, seeds, dabs);
}

GArray *
liven_follow_ribbons (const LivenRaster *picture, const LivenStrokes *strokes)
{
  g_autoptr (LivenRaster) seeds =
      liven_draw_seeds (strokes, 1, picture->width, picture->height);
  GArray         *dabs = g_array_new (FALSE, FALSE, sizeof (LivenDab));
  const LivenDab *first = strokes->dabs;

  for (guint i = 0; i < strokes->count; i++)
    {
      const LivenDab *last = &strokes->dabs[i];

      if (i + 1 < strokes->count && !last[1].starts)
        continue;
      if (!first->removes)
        {
          follow_end (picture, seeds, first, last, dabs);
          follow_end (picture, seeds, last, first, dabs);
        }
      first = last + 1;
    }
  return dabs;
}
