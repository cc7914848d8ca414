/* Glitch's bursts, slices, split and scan lines. */

#include "rig.h"

static gboolean
shows_art (const Picture *picture, const Picture *input)
{
  FOR_EACH_PIXEL (picture->rect, x, y)
    if (pixel_difference (pixel_at (picture, x, y), pixel_at (input, x, y))
        > 1e-6)
      return FALSE;
  return TRUE;
}

static void
is_mostly_calm (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:glitch", 90, 60, paint_sprite, "");
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  gint                disturbed = 0;

  for (gint frame = 0; frame < 24; frame++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, frame / 24.0);

      disturbed += !shows_art (picture, input);
    }
  g_assert_cmpint (disturbed, ==, 6);
}

static void
slides_whole_rows_within_a_picture (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:glitch", 200, 60, paint_position,
                       "split=0 slices=1 pixel-art=off");
  g_autoptr (Picture) picture = rig_render (rig);
  gint                moved = 0;

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      gint  shift = lround (200
                            * (paint_position (100, y, 200, 60).r
                              - pixel_at (picture, 100, y).r));
      Pixel expected =
          x < 0 || x >= 200
              ? (Pixel) { 0 }
              : paint_position (CLAMP (x - shift, 0, 199), y, 200, 60);

      g_assert_cmpfloat (pixel_difference (pixel_at (picture, x, y), expected),
                         <, 1e-6);
      moved += x == 0 && shift != 0;
    }
  g_assert_cmpint (moved, >, 5);
  g_assert_cmpint (moved, <, 60);
}

static Pixel
paint_bar (gint x, gint y, gint width, gint height)
{
  return (Pixel) { 1, 1, 1, x >= 40 && x < 160 };
}

static void
gives_a_figure_colored_ghosts (void)
{
  g_autoptr (Rig)     rig = rig_new_painted ("liven:glitch", 200, 8, paint_bar,
                                             "slices=0 split=1 pixel-art=off");
  g_autoptr (Picture) picture = rig_render (rig);

  g_assert_true (
      same_pixel (pixel_at (picture, 39, 4), (Pixel) { 1, 0, 0, 1 }));
  g_assert_true (
      same_pixel (pixel_at (picture, 100, 4), (Pixel) { 1, 1, 1, 1 }));
  g_assert_true (
      same_pixel (pixel_at (picture, 160, 4), (Pixel) { 0, 0, 1, 1 }));
}

static void
puts_scan_lines_on_whole_pixels (void)
{
  for (gint height = 100; height < 1200; height += 333)
    {
      g_autoptr (Rig) rig =
          rig_new_painted ("liven:glitch", 4, height, paint_gray,
                           "scan-lines=1 bursts=0 pixel-art=off");
      g_autoptr (Picture) picture = rig_render (rig);
      gint                period = MAX (2, height / 216);

      g_assert_cmpfloat (pixel_at (picture, 1, period - 1).g, <,
                         0.6 * pixel_at (picture, 1, 0).g);
      for (gint y = period; y < height; y++)
        g_assert_true (same_pixel (pixel_at (picture, 1, y),
                                   pixel_at (picture, 1, y - period)));
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/glitch/calm", is_mostly_calm);
  g_test_add_func ("/glitch/slices", slides_whole_rows_within_a_picture);
  g_test_add_func ("/glitch/split", gives_a_figure_colored_ghosts);
  g_test_add_func ("/glitch/scan-lines", puts_scan_lines_on_whole_pixels);
  return run_tests ();
}
