/* Each half of the outline is the best path near half an ellipse, found by
 * dynamic programming along rays from the middle, for each of several heights.
 * A path is good where the eye is just inside it and skin just outside. */

#include "outline.h"

#define RADII    29
#define SMALLEST 0.72f
#define LARGEST  1.42f

#define EDGE                                                                   \
  0.07f /* how far to each side of a path the picture is compared              \
         */

/* The costs of leaving the ellipse, of a kink, and of taking in skin. */
#define STRAYING 1.6f
#define KINK     0.035f
#define GREED    1.2f

typedef struct
{
  const LivenView *view;
  LivenColor       skin;
  gfloat           tolerance; /* how unlike itself the skin is */
} Face;

/* Hair hangs above and beside an eye, but seldom below it. */
static Face
study_face (const LivenView *view)
{
  LivenColor cheek[60];
  gfloat     distances[G_N_ELEMENTS (cheek)];
  Face       face = { view };

  for (guint i = 0; i < G_N_ELEMENTS (cheek); i++)
    {
      guint  ray = i / 3;
      gfloat turns = 0.5f * (ray + 0.5f) / 20, radius = 1.2f + 0.15f * (i % 3);

      cheek[i] =
          liven_view_at (view, radius * cosine (turns), radius * sine (turns));
    }
  face.skin = liven_commonest_color (cheek, G_N_ELEMENTS (cheek));
  for (guint i = 0; i < G_N_ELEMENTS (cheek); i++)
    distances[i] = liven_color_distance (cheek[i], face.skin);
  face.tolerance =
      0.08f + 2 * liven_quantile (distances, G_N_ELEMENTS (cheek), 0.4f);
  return face;
}

/* From 0 for skin towards 1. */
static gfloat
strangeness (const Face *face, LivenColor color)
{
  gfloat distance = square (liven_color_distance (color, face->skin));

  return distance / (distance + square (face->tolerance));
}

static gfloat
radius_of (gint index)
{
  return mix (SMALLEST, LARGEST, index / (RADII - 1.0f));
}

/* The height is negative for the upper half. Tall eyes are drawn boxy. */
static LivenPoint
on_ellipse (gint ray, gfloat height, gfloat radius)
{
  gfloat turns = 0.5f * ray / (LIVEN_HALF_OUTLINE - 1);

  radius *= 1 + 0.14f * lesser (fabsf (height), 1) * square (sine (2 * turns));
  return (LivenPoint) { -radius * cosine (turns),
                        radius * height * sine (turns) };
}

static void
score_ray (const Face *face, gint ray, gfloat height, gfloat *scores)
{
  LivenPoint way = on_ellipse (ray, height, 1);
  gfloat     across = way.x, down = way.y / square (height);
  gfloat     step = EDGE / length (across, down), far = length (way.x, way.y);
  /* The stroke tells where the corners are. */
  gfloat firmness = STRAYING * (0.6f + 4 * powf (way.x, 8));
  gfloat taken = 0;

  for (gint i = -RADII; i < RADII; i++)
    {
      gfloat u = way.x * radius_of (i), v = way.y * radius_of (i);

      gfloat strange = strangeness (face, liven_view_at (face->view, u, v));

      /* Below, where no hair hangs, what is no skin is likely to be the eye. */
      taken +=
          (square (1 - strange) - (height > 0 ? 0.3f * square (strange) : 0))
          * far / RADII;
      if (i < 0)
        continue;

      LivenColor inside =
          liven_view_at (face->view, u - across * step, v - down * step);
      LivenColor outside =
          liven_view_at (face->view, u + across * step, v + down * step);
      gfloat darker = liven_lightness (outside) - liven_lightness (inside);

      scores[i] = strangeness (face, inside) - strangeness (face, outside)
                  + (height < 0 ? 1.5f : 0.3f) * darker - GREED * taken
                  - firmness * square (radius_of (i) - 1);
    }
}

static gfloat
trace_half (const Face *face, gfloat height, LivenPoint *points)
{
  gfloat totals[LIVEN_HALF_OUTLINE][RADII];
  gint   before[LIVEN_HALF_OUTLINE][RADII] = { { 0 } };
  gint   end = LIVEN_HALF_OUTLINE - 1, best = 0;

  score_ray (face, 0, height, totals[0]);
  for (gint ray = 1; ray <= end; ray++)
    {
      score_ray (face, ray, height, totals[ray]);
      for (gint i = 0; i < RADII; i++)
        {
          gfloat most = -G_MAXFLOAT;

          for (gint from = MAX (i - 3, 0); from < MIN (i + 4, RADII); from++)
            {
              gfloat total = totals[ray - 1][from] - KINK * square (i - from);

              if (total > most)
                {
                  most = total;
                  before[ray][i] = from;
                }
            }
          totals[ray][i] += most;
        }
    }
  for (gint i = 1; i < RADII; i++)
    if (totals[end][i] > totals[end][best])
      best = i;

  gfloat total = totals[end][best];

  for (gint ray = end; ray >= 0; best = before[ray--][best])
    points[ray] = on_ellipse (ray, height, radius_of (best));
  return total;
}

static void
find_half (const Face *face, gfloat least, gfloat most, gint tries,
           LivenPoint *points)
{
  gfloat best = trace_half (face, least, points);

  for (gint i = 1; i < tries; i++)
    {
      LivenPoint tried[LIVEN_HALF_OUTLINE];
      gfloat     total =
          trace_half (face, mix (least, most, i / (tries - 1.0f)), tried);

      if (total > best)
        {
          best = total;
          memcpy (points, tried, sizeof tried);
        }
    }
}

LivenOutline
liven_find_outline (const LivenView *view, gdouble height)
{
  Face         face = study_face (view);
  LivenOutline outline = { .skin = face.skin };
  LivenPoint  *lower = outline.points + LIVEN_HALF_OUTLINE;

  if (height > 0)
    {
      height = MAX (height, 0.1);
      find_half (&face, -0.9 * height, -1.2 * height, 3, outline.points);
      find_half (&face, 0.8 * height, 1.1 * height, 3, lower);
    }
  else
    {
      find_half (&face, -0.25f, -1.35f, 12, outline.points);
      find_half (&face, 0.18f, 1.28f, 12, lower);
    }
  return outline;
}
