/* Where the bands and the star are, and when. */

#include "measure.h"

#define SHINE "liven:shine"

static gint
brightest_column (const Picture *picture)
{
  gint best = 0;

  for (gint x = 1; x < picture->rect.width; x++)
    best =
        pixel_at (picture, x, 0).r > pixel_at (picture, best, 0).r ? x : best;
  return best;
}

static void
sweeps_one_way_and_rests (void)
{
  for (gint angle = 0; angle <= 180; angle += 180)
    {
      g_autoptr (Rig) rig =
          rig_new_painted (SHINE, 200, 4, paint_gray, "pixel-art=off");
      g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
      gint                last = -1;

      rig_set (rig, "angle=%d", angle);
      for (gint frame = 0; frame < USUAL_FRAMES; frame++)
        {
          g_autoptr (Picture) picture = rig_render_frame (rig, frame);
          gint                at = brightest_column (picture);

          if (frame <= 7 || frame >= 21)
            g_assert_true (same_pixels (picture, input));
          if (frame < 11 || frame > 16)
            continue;
          g_assert_cmpfloat (pixel_at (picture, at, 0).r, >, 0.8);
          at = angle ? 199 - at : at;
          g_assert_cmpint (at, >, last);
          last = at;
        }
      g_assert_cmpint (last, >, 130);
    }
}

/* The generic tests leave this out, since a glint is as quick as a flash. */
static void
never_jumps (void)
{
  /* Where the bands come and go, and where the star does. */
  static const gdouble moments[] = { 0.3, 0.3 + 0.7 * 0.78, 0.3 + 0.7 * 0.52,
                                     1 };
  g_autoptr (Rig)      rig = rig_new_painted (
      SHINE, 90, 70, paint_gray, "pixel-art=off star=1 softness=1 width=0.5");

  for (gsize i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      g_autoptr (Picture) before = rig_render_at (rig, moments[i] - 1e-6);
      g_autoptr (Picture) after =
          rig_render_at (rig, fmod (moments[i] + 1e-6, 1));

      g_assert_cmpfloat (mean_difference (before, after), <, 1e-4);
    }
}

static void
has_a_wide_band_and_a_thin_one (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted (SHINE, 100, 1, paint_gray, "pixel-art=on angle=0");
  g_autoptr (Picture) picture = rig_render (rig);
  gint                widths[100] = { 0 }, count = 0;

  for (gint x = 0; x < 100; x++)
    if (pixel_at (picture, x, 0).r > 0.5)
      {
        count += pixel_at (picture, x - 1, 0).r < 0.5;
        widths[count]++;
      }
  g_assert_cmpint (count, ==, 2);
  g_assert_cmpint (widths[1], ==, 4);
  g_assert_cmpint (widths[2], ==, 16);
}

static void
keeps_the_alpha (void)
{
  g_autoptr (Rig)     rig = rig_new_painted (SHINE, 80, 80, paint_sprite, "");
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  g_autoptr (Picture) picture = rig_render (rig);

  g_assert_false (same_pixels (input, picture));
  FOR_EACH_PIXEL (picture->rect, x, y)
    g_assert_cmpfloat (pixel_at (picture, x, y).a, ==,
                       pixel_at (input, x, y).a);
}

/* The subject is an L, whose box has nothing at its top right. */
static void
the_star_sits_on_the_art (void)
{
  g_autoptr (Rig) rig = rig_new_empty (
      SHINE, 20, 20, "pixel-art=on star=1 star-x=1 star-y=0 phase=0.86");

  fill_rect (rig->buffer, (GeglRectangle) { 2, 2, 8, 16 },
             (Pixel) { 0, 0, 1, 1 });
  fill_rect (rig->buffer, (GeglRectangle) { 2, 15, 16, 3 },
             (Pixel) { 0, 0, 1, 1 });

  g_autoptr (Picture) picture = rig_render (rig);

  FOR_EACH_PIXEL (picture->rect, x, y)
    g_assert_cmpint (pixel_at (picture, x, y).r > 0.99, ==,
                     (x == 9 && ABS (y - 2) <= 2)
                         || (y == 2 && ABS (x - 9) <= 2));
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/shine/sweep", sweeps_one_way_and_rests);
  g_test_add_func ("/shine/smooth", never_jumps);
  g_test_add_func ("/shine/bands", has_a_wide_band_and_a_thin_one);
  g_test_add_func ("/shine/alpha", keeps_the_alpha);
  g_test_add_func ("/shine/star", the_star_sits_on_the_art);
  return run_tests ();
}
