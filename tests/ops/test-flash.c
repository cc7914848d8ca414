/* When Flash shows its color, and what it leaves alone. */

#include "rig.h"

/* One character for each of twenty frames: # is white, and . is the art. */
static gchar *
play (Rig *rig)
{
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  gchar              *played = g_strnfill (20, '+');

  for (gint frame = 0; frame < 20; frame++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, frame / 20.0);

      if (same_pixels (picture, input))
        played[frame] = '.';
      else if (pixel_difference (picture->pixels[0], (Pixel) { 1, 1, 1, 1 })
               < 1e-6)
        played[frame] = '#';
    }
  return played;
}

static void
assert_plays (gint size, const gchar *settings, const gchar *expected)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:flash", size, size, paint_gray, settings);
  g_autofree gchar *played = play (rig);

  g_assert_cmpstr (played, ==, expected);
}

static void
follows_its_timing (void)
{
  assert_plays (4, "pixel-art=off", "##++++..............");
  assert_plays (4, "flashes=3 duration=0.6 fade=0", "##..##..##..........");
  assert_plays (4, "pixel-art=off duration=0.5 rise=0.45 fade=0",
                ".++++#####..........");
  assert_plays (
      4, "duration=1 fade=0 keys='strength={ 0=0 0.5=1:hold 0.6=0:hold }'",
      "..........##........");
}

static void
keeps_to_three_in_a_second (void)
{
  assert_plays (160, "flashes=6 duration=0.6 fade=0 play-length=2",
                "##..##..##..........");
  assert_plays (160,
                "flashes=6 duration=0.6 fade=0 play-length=2 flash-guard=false",
                "#.#.#.#.#.#.........");
  assert_plays (160, "flashes=10 duration=1 fade=0 play-length=0.5",
                "####################");
}

static void
keeps_alpha_and_lines (void)
{
  g_autoptr (Rig) rig = rig_new_painted ("liven:flash", 40, 40, paint_sprite,
                                         "color=#ff0000 detail=1");

  fill_rect (rig->buffer, (GeglRectangle) { 20, 20, 1, 1 },
             (Pixel) { 0, 0, 0, 1 });
  fill_rect (rig->buffer, (GeglRectangle) { 21, 20, 1, 1 },
             (Pixel) { 0.5f, 0.5f, 0.5f, 1 });

  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  g_autoptr (Picture) picture = rig_render_at (rig, 0);

  FOR_EACH_PIXEL (picture->rect, x, y)
    g_assert_cmpfloat (pixel_at (picture, x, y).a, ==,
                       pixel_at (input, x, y).a);
  g_assert_cmpfloat (pixel_at (picture, 20, 20).r, <, 0.15);
  g_assert_cmpfloat (
      pixel_difference (pixel_at (picture, 21, 20), (Pixel) { 1, 0, 0, 1 }), <,
      1e-4);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/flash/timing", follows_its_timing);
  g_test_add_func ("/flash/guard", keeps_to_three_in_a_second);
  g_test_add_func ("/flash/alpha", keeps_alpha_and_lines);
  return run_tests ();
}
