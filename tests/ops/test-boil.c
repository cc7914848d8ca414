/* Boil holds a few drawings, which differ by a pixel or two. */

#include "rig.h"

/* Names each frame by the first one that looks like it. */
static void
assert_plays (const gchar *settings, const gchar *expected)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:boil", 48, 48, paint_position, settings);
  g_autoptr (GPtrArray) drawings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) picture_free);
  g_autofree gchar *played = g_strdup (expected);
  gsize             frames = strlen (expected);

  for (gsize frame = 0; frame < frames; frame++)
    {
      Picture *picture = rig_render_at (rig, (gdouble) frame / frames);
      guint    which;

      if (g_ptr_array_find_with_equal_func (drawings, picture,
                                            (GEqualFunc) same_pixels, &which))
        picture_free (picture);
      else
        {
          which = drawings->len;
          g_ptr_array_add (drawings, picture);
        }
      played[frame] = 'a' + which;
    }
  g_assert_cmpstr (played, ==, expected);
}

static void
holds_its_drawings (void)
{
  assert_plays ("", "aabbccaabbccaabbccaabbcc");
  assert_plays ("drawings=4 speed=2", "aabbccdd");
  assert_plays ("loop-length=0.96", "aabbccaabbcc");
  /* Twelve holds would show the same drawing in each of four frames. */
  assert_plays ("loop-frames=4", "aabc");
}

static void
moves_a_pixel_or_two (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:boil", 500, 300, paint_position, "pixel-art=off");
  g_autoptr (Picture) picture = rig_render (rig);
  gdouble             farthest = 0;

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      Pixel from = pixel_at (picture, x, y),
            here = paint_position (x, y, 500, 300);

      farthest = MAX (farthest, 500 * fabs (from.r - here.r));
      g_assert_cmpfloat (from.a, >, 0.999);
    }
  g_assert_cmpfloat_with_epsilon (farthest, 1.1, 0.3);
}

static void
keeps_every_pixel_of_pixel_art (void)
{
  g_autoptr (Rig) rig = rig_new_painted ("liven:boil", 40, 40, paint_position,
                                         "pixel-art=on strength=2");
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  g_autoptr (Picture) picture = rig_render (rig);

  g_assert_false (same_pixels (input, picture));
  FOR_EACH_PIXEL (((GeglRectangle) { 4, 4, 32, 32 }), x, y)
    {
      gint copies = 0;

      FOR_EACH_PIXEL (picture->rect, i, j)
        copies += same_pixel (pixel_at (picture, i, j), pixel_at (input, x, y));
      g_assert_cmpint (copies, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/boil/holds", holds_its_drawings);
  g_test_add_func ("/boil/reach", moves_a_pixel_or_two);
  g_test_add_func ("/boil/pixel-art", keeps_every_pixel_of_pixel_art);
  return run_tests ();
}
