/* Depths from strokes and from estimates, on scenes whose shapes are known. */

#include "lib/picture/depth-snap.h"
#include "lib/picture/depth-strokes.h"

#include <math.h>

#define WIDTH  480
#define HEIGHT 320
#define FOOT   220

typedef gboolean (*Shape) (int x, int y);

/* A plain brown thing before mottled green. */
static LivenRaster *
paint (Shape is_thing)
{
  LivenRaster      *picture = liven_raster_new (WIDTH, HEIGHT, 4);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        int    grain = g_rand_int_range (random, 0, 24);
        int    leaf = (int) (25 * sin (x / 2.0 + 3 * sin (y / 5.0)));
        guint8 thing[] = { 70 + grain, 50 + grain, 30, 255 };
        guint8 green[] = { 80 + leaf, 130 + leaf + grain, 60 + leaf, 255 };

        memcpy (liven_raster_at (picture, x, y),
                is_thing (x, y) ? thing : green, 4);
      }
  return picture;
}

static double
level_at (const LivenDepth *depth, int x, int y)
{
  return (double) depth->pixels[y * WIDTH + x] / LIVEN_DEPTH_NEAREST;
}

static int
trunk_middle (int y)
{
  return 300 + y * y / 1500;
}

/* Leaves hide a little of it. */
static gboolean
is_trunk (int x, int y)
{
  return ABS (x - trunk_middle (y)) <= 4 && y < FOOT && (y < 50 || y > 56);
}

static gboolean
is_nothing (int x, int y)
{
  return FALSE;
}

static LivenDepth *
stroke (Shape shape, const LivenDepthDab *strokes, guint count)
{
  g_autoptr (LivenSelector) selector =
      liven_selector_new (paint (shape), FALSE);
  g_autoptr (GArray) dabs = g_array_new (FALSE, FALSE, sizeof *strokes);
  LivenDepthRegions  regions = { 0 };
  LivenDepth        *depth =
      liven_depth_from_strokes (selector, WIDTH, HEIGHT, NULL, &regions,
                                g_array_append_vals (dabs, strokes, count));

  liven_depth_regions_clear (&regions);
  return depth;
}

static const LivenDepthDab trunk_strokes[] = {
  { { 305, 90, 3, TRUE }, LIVEN_STROKE_NEAR },
  { { 315, 150, 3 }, LIVEN_STROKE_NEAR },
  { { 280, 40, 3, TRUE }, LIVEN_STROKE_GROUND },
  { { 320, 40, 3 }, LIVEN_STROKE_GROUND },
};

static void
takes_a_whole_trunk (void)
{
  g_autoptr (LivenDepth) depth = stroke (is_trunk, trunk_strokes, 2);

  for (int y = 0; y < FOOT; y++)
    g_assert_cmpfloat (level_at (depth, trunk_middle (y), y), >, 0.85);
  g_assert_cmpfloat (level_at (depth, trunk_middle (100) - 10, 100), <, 0.3);

  /* It stands on the ground, which far to its side is as it was. */
  for (int y = FOOT - 10; y < HEIGHT; y++)
    g_assert_cmpfloat (level_at (depth, trunk_middle (FOOT), y), >, 0.85);
  g_assert_cmpfloat (level_at (depth, 20, FOOT), <, 0.55);
}

static void
stops_at_another_stroke (void)
{
  g_autoptr (LivenDepth) depth = stroke (is_trunk, trunk_strokes, 4);

  g_assert_cmpfloat (level_at (depth, trunk_middle (5), 5), <, 0.3);
}

static gboolean
is_hanging (int x, int y)
{
  return hypot (x - 240, y - 30) < 60;
}

static void
leaves_the_ground_under_what_hangs (void)
{
  static const LivenDepthDab across[] = {
    { { 210, 40, 3, TRUE }, LIVEN_STROKE_NEAR },
    { { 270, 40, 3 }, LIVEN_STROKE_NEAR },
  };
  g_autoptr (LivenDepth) depth = stroke (is_hanging, across, 2);

  g_assert_cmpfloat_with_epsilon (level_at (depth, 240, 85), 0.9, 0.01);
  g_assert_cmpfloat_with_epsilon (level_at (depth, 240, 95), 0.15, 0.01);
}

static void
tears_only_at_an_edge (void)
{
  static const LivenDepthDab ring[] = {
    { { 200, 60, 6, TRUE }, LIVEN_STROKE_MIDDLE },
    { { 260, 80, 6 }, LIVEN_STROKE_MIDDLE },
    { { 230, 20, 3, TRUE }, LIVEN_STROKE_GROUND },
    { { 330, 60, 3 }, LIVEN_STROKE_GROUND },
    { { 230, 140, 3 }, LIVEN_STROKE_GROUND },
    { { 130, 60, 3 }, LIVEN_STROKE_GROUND },
    { { 230, 20, 3 }, LIVEN_STROKE_GROUND },
  };
  g_autoptr (LivenDepth) depth = stroke (is_nothing, ring, G_N_ELEMENTS (ring));

  g_assert_cmpfloat_with_epsilon (level_at (depth, 230, 70), 0.45, 0.03);
  g_assert_cmpfloat_with_epsilon (level_at (depth, 20, 20), 0.15, 0.01);
  for (int y = 1; y < HEIGHT; y++)
    for (int x = 1; x < WIDTH; x++)
      {
        g_assert_cmpfloat_with_epsilon (level_at (depth, x, y),
                                        level_at (depth, x - 1, y), 0.035);
        g_assert_cmpfloat_with_epsilon (level_at (depth, x, y),
                                        level_at (depth, x, y - 1), 0.035);
      }
}

static double
inside_flower (int x, int y)
{
  return 80 + 2 * sin (20 * atan2 (y - 160, x - 240))
         - hypot (x - 240, y - 160);
}

static gboolean
is_flower (int x, int y)
{
  return inside_flower (x, y) > 0;
}

/* The estimate has a plain disc with a soft edge, on a slope. */
static void
snaps_an_estimate (void)
{
  g_autoptr (LivenRaster) picture = paint (is_flower);
  g_autoptr (LivenDepth)  depth = liven_depth_new (WIDTH, HEIGHT);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      depth->pixels[y * WIDTH + x] =
          30 * y
          + (int) (40000 * CLAMP ((85 - hypot (x - 240, y - 160)) / 10, 0, 1));

  liven_snap_depth (depth, picture, 8);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        double inside = inside_flower (x, y);
        int    rise = depth->pixels[y * WIDTH + x] - 30 * y;

        if (inside < -20)
          g_assert_cmpint (rise, ==, 0);
        else if (fabs (inside) > 1.2)
          g_assert_cmpint (ABS (rise - (inside > 0 ? 40000 : 0)), <, 3000);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/depth/trunk", takes_a_whole_trunk);
  g_test_add_func ("/depth/trunk-held-back", stops_at_another_stroke);
  g_test_add_func ("/depth/hanging", leaves_the_ground_under_what_hangs);
  g_test_add_func ("/depth/vague-border", tears_only_at_an_edge);
  g_test_add_func ("/depth/snap", snaps_an_estimate);
  return g_test_run ();
}
