/* How a puppet bends. Red and green tell where each pixel came from. */

#include "rig.h"

#include "common/values/lines.h"

#define SIDE 240

static const GeglRectangle body = { 100, 20, 60, 200 };

/* It hangs from a shoulder, with a narrow gap between it and the body. */
static const GeglRectangle arm = { 70, 40, 20, 140 },
                           shoulder = { 70, 40, 30, 20 };

#define ARM "0.3333,0.2083 to 0.3333,0.75"

static gboolean
is_in (GeglRectangle rect, gint x, gint y)
{
  return gegl_rectangle_contains (&rect, GEGL_RECTANGLE (x, y, 1, 1));
}

/* The arm is blue. */
static Pixel
paint_figure (gint x, gint y, gint width, gint height)
{
  if (!is_in (body, x, y) && !is_in (arm, x, y) && !is_in (shoulder, x, y))
    return (Pixel) { 0 };
  return (Pixel) { (x + 0.5) / SIDE, (y + 0.5) / SIDE, x < body.x, 1 };
}

static Rig *
new_puppet (const gchar *pins)
{
  Rig *rig = rig_new_painted ("liven:puppet", SIDE, SIDE, paint_figure,
                              "pixel-art=off wind=0");

  gegl_node_set (rig->effect, "pins", pins, NULL);
  return rig;
}

/* How far the place that was at a point has moved. */
static LivenPoint
find_move (Rig *rig, gdouble phase, gdouble from_x, gdouble from_y)
{
  g_autoptr (Picture) picture = rig_render_at (rig, phase);
  LivenPoint          move = { NAN, NAN };
  gdouble             least = 1.5;

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      Pixel   pixel = pixel_at (picture, x, y);
      gdouble off_x = pixel.r * SIDE - from_x, off_y = pixel.g * SIDE - from_y;

      if (pixel.a > 0.999 && hypot (off_x, off_y) < least)
        {
          least = hypot (off_x, off_y);
          move = (LivenPoint) { x + 0.5 - pixel.r * SIDE,
                                y + 0.5 - pixel.g * SIDE };
        }
    }
  return move;
}

static void
assert_moves (Rig *rig, gdouble phase, LivenPoint from, LivenPoint by)
{
  LivenPoint move = find_move (rig, phase, from.x, from.y);

  g_assert_cmpfloat_with_epsilon (move.x, by.x, 0.5);
  g_assert_cmpfloat_with_epsilon (move.y, by.y, 0.5);
}

#define AT(x, y) ((LivenPoint) { x, y })

static void
assert_untouched (Rig *rig, gdouble phase, GeglRectangle rect)
{
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  g_autoptr (Picture) picture = rig_render_at (rig, phase);

  FOR_EACH_PIXEL (rect, x, y)
    g_assert_true (
        same_pixel (pixel_at (picture, x, y), pixel_at (input, x, y)));
}

static void
pins_go_where_they_are_told (void)
{
  g_autoptr (Rig) swung = new_puppet ("0.55,0.75; 0.55,0.125 move 0.05,0.025");
  g_autoptr (Rig) keyed =
      new_puppet ("0.55,0.75; 0.55,0.125 keys 0=0,0 0.5=0.1,0");
  g_autoptr (Rig) led = new_puppet ("0.55,0.75; 0.55,0.125 path 0.6,0.1");
  g_autoptr (Rig) turning = new_puppet (ARM " turn 30");

  assert_moves (swung, 0.25, AT (132, 30), AT (12, 6));
  assert_moves (swung, 0.75, AT (132, 30), AT (-12, -6));
  assert_moves (keyed, 0.5, AT (132, 30), AT (24, 0));
  assert_moves (keyed, 0.875, AT (132, 30), AT (6, 0));
  assert_moves (led, 0.5, AT (132, 30), AT (12, -6));
  assert_moves (turning, 0.25, AT (80, 170),
                AT (-120 * sin (G_PI / 6), 120 * (cos (G_PI / 6) - 1)));

  /* The held pin, and all beyond it. */
  assert_untouched (swung, 0.25, (GeglRectangle) { 128, 178, 8, 4 });
  assert_untouched (swung, 0.25, (GeglRectangle) { 110, 205, 45, 35 });
}

static gdouble
measure_forearm (Rig *rig, gdouble phase)
{
  g_autoptr (Picture) picture = rig_render_at (rig, phase);
  gdouble             area = 0;

  FOR_EACH_PIXEL (picture->rect, x, y)
    if (pixel_at (picture, x, y).b > 0.5
        && pixel_at (picture, x, y).g > 80.0 / SIDE)
      area += pixel_at (picture, x, y).a;
  return area;
}

static void
a_limb_keeps_its_thickness_and_leaves_the_hip (void)
{
  static const gchar *const rigs[] = {
    ARM " turn 60 width 2",
    ARM " turn 25 spring 0.4 width 2",
    "0.55,0.2; 0.3333,0.2083; 0.3333,0.7 move -0.25,-0.07",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rigs); i++)
    {
      g_autoptr (Rig) rig = new_puppet (rigs[i]);

      g_test_message ("%s", rigs[i]);
      g_assert_cmpfloat (find_move (rig, 0.3, 80, 168).x, <, -40);
      g_assert_cmpfloat_with_epsilon (measure_forearm (rig, 0.3) / (20 * 100),
                                      1, 0.07);
      assert_untouched (rig, 0.3, (GeglRectangle) { 100, 80, 60, 140 });
    }
}

/* Neither a crack nor a seam shows in the body, whichever is in front. */
static void
passes_in_front_or_behind (void)
{
  for (gint behind = 0; behind < 2; behind++)
    {
      g_autoptr (Rig) rig =
          new_puppet (behind ? ARM " turn -25 behind" : ARM " turn -25");
      g_autoptr (Picture) picture = rig_render_at (rig, 0.25);

      g_assert_cmpfloat_with_epsilon (pixel_at (picture, 122, 140).b, !behind,
                                      1e-4);
      FOR_EACH_PIXEL (((GeglRectangle) { 102, 90, 56, 128 }), x, y)
        g_assert_cmpfloat (pixel_at (picture, x, y).a, >, 0.9999);
    }
}

static Pixel
paint_glass (gint x, gint y, gint width, gint height)
{
  return (Pixel) { 1, 1, 1, is_in (body, x, y) ? 0.5 : 0 };
}

static void
draws_each_pixel_once (void)
{
  g_autoptr (Rig) rig = rig_new_painted (
      "liven:puppet", SIDE, SIDE, paint_glass, "pixel-art=off gesture=jelly");

  for (gint frame = 0; frame < 6; frame++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, frame / 6.0);

      FOR_EACH_PIXEL (((GeglRectangle) { 120, 50, 20, 160 }), x, y)
        g_assert_cmpfloat_with_epsilon (pixel_at (picture, x, y).a, 0.5, 1e-5);
    }
}

static void
breathing_lifts_the_head_as_one (void)
{
  g_autoptr (Rig) rig = new_puppet ("0.55,0.4 breathe 3");
  LivenPoint      head = find_move (rig, 0.45, 110, 30);

  g_assert_cmpfloat_with_epsilon (head.y, -6, 0.3);
  assert_moves (rig, 0.45, AT (150, 45), AT (0, head.y));
  g_assert_cmpfloat (find_move (rig, 0.45, 155, 100).x, >, 1);
  assert_untouched (rig, 0.45, (GeglRectangle) { 100, 170, 60, 60 });
}

/* The keys of the springs' drive, which is rich in overtones. */
#define DRIVE "keys 0=0,0 0.25=0.025,0 0.375=0,0"

static gdouble
drive_at (gdouble phase)
{
  phase = fmod (phase, 1);
  return 6 * MAX (MIN (phase / 0.25, (0.375 - phase) / 0.125), 0);
}

/* Where the last of a chain of springs is at each eighth of the fortieth loop,
 * by small steps of x'' = w² (drive - x) - 2 ζ w x'. */
static void
simulate (gint links, gdouble looseness, gint cycles, gdouble ends[8])
{
  const gint steps = 8000 * cycles;
  gdouble    rate = 2 * G_PI * 2.4 / looseness, step = (gdouble) cycles / steps;
  gdouble    x[7] = { 0 }, v[7] = { 0 };

  for (gint i = 0; i < 40 * steps; i++)
    {
      if (i % (steps / 8) == 0)
        ends[i % steps / (steps / 8)] = x[links];
      x[0] = drive_at ((gdouble) i / steps);
      for (gint k = 1; k <= links; k++)
        {
          v[k] += step * (rate * rate * (x[k - 1] - x[k]) - 0.9 * rate * v[k]);
          x[k] += step * v[k];
        }
    }
}

static void
assert_matches_simulation (const gchar *pins, gint links, gint cycles,
                           gdouble tolerance)
{
  g_autoptr (Rig) rig = new_puppet (pins);
  gdouble         ends[8], most_lag = 0;

  gegl_node_set (rig->effect, "loop-length", cycles * 1.92, NULL);
  simulate (links, 0.8, cycles, ends);
  for (gint i = 0; i < 8; i++)
    {
      g_assert_cmpfloat_with_epsilon (find_move (rig, i / 8.0, 132, 216).x,
                                      ends[i], tolerance);
      most_lag = MAX (most_lag, fabs (ends[i] - drive_at (i / 8.0)));
    }
  g_assert_cmpfloat (most_lag, >, 5 * tolerance);
}

static void
springs_match_a_long_simulation (void)
{
  for (gint cycles = 1; cycles <= 3; cycles += 2)
    {
      assert_matches_simulation ("0.55,0.15 " DRIVE "; 0.55,0.9 spring 0.8", 1,
                                 cycles, 0.06);
      assert_matches_simulation ("0.55,0.15 " DRIVE "; 0.55,0.35 to 0.55,0.9 "
                                 "spring 0.8",
                                 6, cycles, 0.3);
    }
}

static void
wind_moves_only_springs (void)
{
  g_autoptr (Rig) rig = new_puppet (ARM " spring 0.7");
  gdouble         least = 0, most = 0;

  assert_moves (rig, 0.3, AT (80, 170), AT (0, 0));
  rig_set (rig, "wind=0.5 loop-length=7.3");
  for (gint i = 0; i < 9; i++)
    {
      least = MIN (least, find_move (rig, i / 9.0, 80, 170).x);
      most = MAX (most, find_move (rig, i / 9.0, 80, 170).x);
    }
  g_assert_cmpfloat (least, <, -2);
  g_assert_cmpfloat (most, >, 2);
  assert_untouched (rig, 0.3, (GeglRectangle) { 110, 100, 50, 120 });

  g_autoptr (Picture) before = rig_render_at (rig, 1 - 1e-7);
  g_autoptr (Picture) after = rig_render_at (rig, 1e-7);

  g_assert_cmpfloat (mean_difference (before, after), <, 1e-6);
}

/* A white bar with a black outline. */
static Pixel
paint_outlined (gint x, gint y, gint width, gint height)
{
  gfloat inside = is_in ((GeglRectangle) { 15, 5, 4, 24 }, x, y);

  return (Pixel) { inside, inside, inside,
                   is_in ((GeglRectangle) { 14, 4, 6, 26 }, x, y) };
}

static void
keeps_outlines_closed (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:puppet", 34, 34, paint_outlined, "pixel-art=on");

  gegl_node_set (rig->effect, "pins", "0.5,0.8 to 0.5,0.1 turn 35 spring 0.5",
                 NULL);
  for (gint frame = 0; frame < 24; frame++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, frame / 24.0);
      gint                white = 0;

      FOR_EACH_PIXEL (picture->rect, x, y)
        if (pixel_at (picture, x, y).r > 0)
          {
            white++;
            g_assert_cmpfloat (pixel_at (picture, x - 1, y).a
                                   * pixel_at (picture, x + 1, y).a
                                   * pixel_at (picture, x, y - 1).a
                                   * pixel_at (picture, x, y + 1).a,
                               ==, 1);
          }
      g_assert_cmpint (white, >, 0.8 * 4 * 24);
    }
}

static Pixel
paint_bust (gint x, gint y, gint width, gint height)
{
  return (Pixel) { 1, 1, 1, x >= 60 && x < 180 && y > 30 };
}

static void
uncovers_no_cut_edge (void)
{
  g_autoptr (Rig) flat = rig_new_painted ("liven:puppet", SIDE, SIDE,
                                          paint_position, "pixel-art=off");
  g_autoptr (Rig) bust =
      rig_new_painted ("liven:puppet", SIDE, SIDE, paint_bust, "pixel-art=off");

  gegl_node_set (flat->effect, "pins", "0.5,0.5 move 0.02,-0.04", NULL);
  gegl_node_set (bust->effect, "pins", "0.5,0.5 move 0.02,-0.04", NULL);

  g_autoptr (Picture) whole = rig_render_at (flat, 0.25);
  g_autoptr (Picture) risen = rig_render_at (bust, 0.25);

  assert_moves (flat, 0.25, AT (120, 120), AT (4.8, -9.6));
  FOR_EACH_PIXEL (whole->rect, x, y)
    g_assert_cmpfloat_with_epsilon (
        pixel_at (whole, x, y).a,
        is_in ((GeglRectangle) { 0, 0, SIDE, SIDE }, x, y), 1e-5);
  g_assert_cmpfloat (pixel_at (risen, 120, 24).a, >, 0.999);
  g_assert_cmpfloat (pixel_at (risen, 120, SIDE - 1).a, >, 0.999);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/puppet/pins", pins_go_where_they_are_told);
  g_test_add_func ("/puppet/limb",
                   a_limb_keeps_its_thickness_and_leaves_the_hip);
  g_test_add_func ("/puppet/order", passes_in_front_or_behind);
  g_test_add_func ("/puppet/seams", draws_each_pixel_once);
  g_test_add_func ("/puppet/breath", breathing_lifts_the_head_as_one);
  g_test_add_func ("/puppet/springs", springs_match_a_long_simulation);
  g_test_add_func ("/puppet/wind", wind_moves_only_springs);
  g_test_add_func ("/puppet/outline", keeps_outlines_closed);
  g_test_add_func ("/puppet/cut-edges", uncovers_no_cut_edge);
  return run_tests ();
}
