/* Where the line and the glow lie, and how they move. */

#include "measure.h"

#define OUTLINE "liven:outline"
#define RADIUS  30.3

static gdouble
from_middle (gint x, gint y)
{
  return hypot (x + 0.5 - 50, y + 0.5 - 50);
}

static Pixel
paint_disc (gint x, gint y, gint width, gint height)
{
  return (Pixel) { 1, 0, 0, CLAMP (0.5 + RADIUS - from_middle (x, y), 0, 1) };
}

static Rig *
new_disc (const gchar *settings)
{
  Rig *rig = rig_new_painted (OUTLINE, 100, 100, paint_disc, "pixel-art=off");

  rig_set (rig, "%s", settings);
  return rig;
}

/* The disc's box is 62 pixels, so a width of 1 is the least: one pixel. */
static void
is_evenly_wide (void)
{
  g_autoptr (Rig)     rig = new_disc ("motion=still glow=0 width=9");
  g_autoptr (Picture) picture = rig_render (rig);

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      gdouble way = from_middle (x, y);

      g_assert_cmpfloat_with_epsilon (pixel_at (picture, x, y).a,
                                      CLAMP (0.5 + RADIUS + 9 - way, 0, 1),
                                      0.15);
      if (way < RADIUS - 1 || (way > RADIUS + 1 && way < RADIUS + 8))
        g_assert_cmpfloat_with_epsilon (pixel_at (picture, x, y).g,
                                        way > RADIUS, 1e-3);
    }
}

static Pixel
paint_specks (gint x, gint y, gint width, gint height)
{
  return (Pixel) { 1, 0, 0, (x * x * 7 + y * y * 13 + x * y) % 11 == 3 };
}

static void
is_one_pixel_in_pixel_art (void)
{
  for (gint corners = 0; corners < 2; corners++)
    {
      g_autoptr (Rig) rig = rig_new_painted (
          OUTLINE, 24, 24, paint_specks, "pixel-art=on motion=still glow=0");

      gegl_node_set (rig->effect, "corners", corners, NULL);

      g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
      g_autoptr (Picture) picture = rig_render (rig);

      FOR_EACH_PIXEL (((GeglRectangle) { -3, -3, 30, 30 }), x, y)
        {
          gboolean near = FALSE;

          FOR_EACH_PIXEL (((GeglRectangle) { -1, -1, 3, 3 }), i, j)
            near |=
                (corners || i * j == 0) && pixel_at (input, x + i, y + j).a > 0;
          g_assert_cmpfloat (pixel_at (picture, x, y).a, ==, near);
        }
    }
}

static void
glow_falls_off_and_pulses (void)
{
  g_autoptr (Rig)     rig = new_disc ("width=0 glow-color=#00ff00");
  g_autoptr (Picture) high = rig_render_at (rig, 0);
  g_autoptr (Picture) low = rig_render_at (rig, 0.5);

  for (gint x = 81; x < 88; x++)
    {
      g_assert_cmpfloat (pixel_at (high, x, 50).g, >, 0.99);
      g_assert_cmpfloat (pixel_at (high, x + 1, 50).a, <,
                         pixel_at (high, x, 50).a);
      g_assert_cmpfloat (pixel_at (low, x, 50).a, <,
                         0.6 * pixel_at (high, x, 50).a);
    }
  g_assert_cmpfloat (pixel_at (high, 81, 50).a, >, 0.5);
  g_assert_cmpfloat (pixel_at (high, 97, 50).a, ==, 0);
}

static gdouble
red_at_turn (const Picture *picture, gdouble turns)
{
  return pixel_at (picture, 50 + 33 * cos (2 * G_PI * turns),
                   50 + 33 * sin (2 * G_PI * turns))
      .r;
}

static void
a_light_runs_clockwise (void)
{
  g_autoptr (Rig) rig =
      new_disc ("motion=crawl glow=0 width=6 glow-color=#000000");

  for (gint i = 0; i < 5; i++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, i / 5.0);

      g_assert_cmpfloat (red_at_turn (picture, i / 5.0 - 0.07), >, 0.8);
      g_assert_cmpfloat (red_at_turn (picture, i / 5.0 + 0.07), <, 0.1);
    }
}

static void
ants_march_a_pixel_a_frame (void)
{
  g_autoptr (Rig) rig =
      rig_new_empty (OUTLINE, 40, 10, "pixel-art=on motion=march glow=0");

  fill_rect (rig->buffer, (GeglRectangle) { 0, 4, 40, 2 },
             (Pixel) { 1, 0, 0, 1 });
  for (gint frame = 0; frame < USUAL_FRAMES; frame++)
    {
      g_autoptr (Picture) now = rig_render_frame (rig, frame);
      g_autoptr (Picture) next = rig_render_frame (rig, frame + 1);

      for (gint x = 0; x < 32; x++)
        {
          g_assert_true (
              same_pixel (pixel_at (now, x, 3), pixel_at (next, x + 1, 3)));
          g_assert_false (
              same_pixel (pixel_at (now, x, 3), pixel_at (now, x + 4, 3)));
        }
    }
}

static Pixel
paint_night (gint x, gint y, gint width, gint height)
{
  return (Pixel) { 0.1f, 0.1f, 0.1f, 1 };
}

static void
lights_what_is_painted (void)
{
  const GeglRectangle painted = { 20, 20, 41, 41 };
  g_autoptr (Rig)     rig =
      rig_new_painted (OUTLINE, 100, 100, paint_night,
                       "pixel-art=off width=0 glow-color=#ff00ff");

  rig_set_mask (rig, painted, 255);

  g_autoptr (Picture) picture = rig_render (rig);
  Pixel               middle = pixel_at (picture, 40, 40);

  g_assert_cmpfloat (middle.r, >, 0.5);
  g_assert_cmpfloat (middle.g, <, 0.5 * middle.r);
  g_assert_cmpfloat (pixel_at (picture, 20, 40).r, <, 0.12);
  FOR_EACH_PIXEL (painted, x, y)
    g_assert_cmpfloat (pixel_at (picture, x, y).g, >, 0.099);
}

static void
fades_with_the_art (void)
{
  g_autoptr (Rig) rig = rig_new_empty (
      OUTLINE, 40, 40, "pixel-art=off motion=still glow=0 width=3");

  fill_rect (rig->buffer, (GeglRectangle) { 10, 10, 20, 20 },
             (Pixel) { 1, 0, 0, 0.3f });

  g_autoptr (Picture) picture = rig_render (rig);

  g_assert_cmpfloat (
      pixel_difference (pixel_at (picture, 20, 20), (Pixel) { 1, 0, 0, 0.3f }),
      <, 0.01);
  g_assert_cmpfloat (
      pixel_difference (pixel_at (picture, 8, 20), (Pixel) { 1, 1, 1, 0.3f }),
      <, 0.01);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/outline/width", is_evenly_wide);
  g_test_add_func ("/outline/pixel-art", is_one_pixel_in_pixel_art);
  g_test_add_func ("/outline/pulse", glow_falls_off_and_pulses);
  g_test_add_func ("/outline/crawl", a_light_runs_clockwise);
  g_test_add_func ("/outline/march", ants_march_a_pixel_a_frame);
  g_test_add_func ("/outline/mask", lights_what_is_painted);
  g_test_add_func ("/outline/fades", fades_with_the_art);
  return run_tests ();
}
