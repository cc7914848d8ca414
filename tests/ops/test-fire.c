/* Where flames stand, how they move, and which colours they have. */

#include "measure.h"

#define FIRE "liven:fire"

static const GeglRectangle log_box = { 20, 64, 40, 12 };
static const Pixel         wood = { 0.4f, 0.2f, 0.2f, 1 };

static Rig *
new_log (const gchar *settings)
{
  Rig *rig = rig_new_empty (FIRE, 80, 80, "pixel-art=off glow=0");

  fill_rect (rig->buffer, log_box, wood);
  rig_set (rig, "%s", settings);
  return rig;
}

static gdouble
cover_in_loop (Rig *rig, GeglRectangle rect)
{
  gdouble sum = 0;

  for (gint frame = 0; frame < USUAL_FRAMES; frame += 3)
    {
      g_autoptr (Picture) picture = rig_render_frame (rig, frame);

      sum += mean_alpha (picture, rect);
    }
  return 3 * sum / USUAL_FRAMES;
}

static void
stands_on_its_fuel (void)
{
  g_autoptr (Rig) rig = new_log ("height=3");
  gdouble         foot = cover_in_loop (rig, (GeglRectangle) { 24, 58, 32, 6 });
  gdouble         tips = cover_in_loop (rig, (GeglRectangle) { 24, 30, 32, 6 });

  g_assert_cmpfloat (foot, >, 0.9);
  g_assert_cmpfloat (tips, >, 0.01);
  g_assert_cmpfloat (tips, <, 0.5);
  g_assert_cmpfloat (cover_in_loop (rig, (GeglRectangle) { 0, 0, 80, 10 }), ==,
                     0);

  g_autoptr (Picture) behind = rig_render (rig);
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);

  rig_set (rig, "behind=false");

  g_autoptr (Picture) before = rig_render (rig);

  FOR_EACH_PIXEL (log_box, x, y)
    g_assert_true (
        same_pixel (pixel_at (behind, x, y), pixel_at (input, x, y)));
  g_assert_cmpfloat (pixel_at (before, 40, 66).r, >, 0.7);
}

static void
follows_its_point_and_the_wind (void)
{
  const GeglRectangle left = { 0, 30, 40, 30 }, right = { 40, 30, 40, 30 };
  g_autoptr (Rig)     rig = new_log ("source=point base-x=0.1 width=0.6");

  g_assert_cmpfloat (cover_in_loop (rig, left), >, 0.05);
  g_assert_cmpfloat (cover_in_loop (rig, right), ==, 0);

  rig_set (rig, "base-x=0.5 wind=1");
  g_assert_cmpfloat (cover_in_loop (rig, right), >,
                     2 * cover_in_loop (rig, left));
}

static void
rises (void)
{
  g_autoptr (Rig) rig =
      rig_new_empty (FIRE, 240, 110, "pixel-art=off glow=0 height=1.6");
  gint up = 0;

  for (gint frame = 0; frame < 4; frame++)
    {
      g_autoptr (Picture) now = rig_render_frame (rig, 5 * frame);
      g_autoptr (Picture) next = rig_render_frame (rig, 5 * frame + 1);
      gdouble             ahead = 0, back = 0;

      FOR_EACH_PIXEL (((GeglRectangle) { 0, 20, 240, 50 }), x, y)
        {
          ahead += fabsf (pixel_at (next, x, y - 6).a - pixel_at (now, x, y).a);
          back += fabsf (pixel_at (next, x, y + 6).a - pixel_at (now, x, y).a);
        }
      up += ahead < 0.8 * back;
    }
  g_assert_cmpint (up, ==, 4);
}

/* Whether some row has flame above a row that has none. */
static gboolean
has_loose_tongue (const Picture *picture)
{
  gboolean seen = FALSE;

  for (gint y = picture->rect.y; y < log_box.y; y++)
    if (mean_alpha (picture, (GeglRectangle) { 0, y, 80, 1 }) > 0)
      seen = TRUE;
    else if (seen)
      return TRUE;
  return FALSE;
}

static void
tongues_break_off_unless_calm (void)
{
  for (gint wild = 0; wild < 2; wild++)
    {
      g_autoptr (Rig) rig = new_log ("source=point pixel-art=on");
      gint            loose = 0;

      rig_set (rig, "turbulence=%d", wild);
      for (gint frame = 0; frame < USUAL_FRAMES; frame++)
        {
          g_autoptr (Picture) picture = rig_render_frame (rig, frame);

          loose += has_loose_tongue (picture);
        }
      g_assert_cmpint (loose > 0, ==, wild);
    }
}

static void
fills_the_mask (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted (FIRE, 80, 80, paint_gray, "pixel-art=off glow=0");

  rig_set_mask (rig, (GeglRectangle) { 10, 10, 24, 40 }, 255);

  g_autoptr (Picture) picture = rig_render (rig);

  g_assert_cmpfloat (pixel_at (picture, 22, 44).r, >, 0.9);
  g_assert_cmpfloat_with_epsilon (pixel_at (picture, 22, 10).r, 0.4, 1e-3);
}

static void
burns_a_picture_from_below (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted (FIRE, 80, 80, paint_gray, "pixel-art=off");
  g_autoptr (Picture) picture = rig_render (rig);

  for (gint x = 0; x < 80; x++)
    {
      g_assert_cmpfloat (pixel_at (picture, x, 79).r, >, 0.7);
      g_assert_cmpfloat_with_epsilon (pixel_at (picture, x, 5).r, 0.4, 1e-3);
    }
}

static void
assert_flames_are (Rig *rig, const guint32 expected[4])
{
  g_autoptr (Picture) picture = rig_render (rig);
  guint               seen = 0;

  FOR_EACH_PIXEL (((GeglRectangle) { 0, 0, 80, log_box.y }), x, y)
    {
      Pixel   c = pixel_at (picture, x, y);
      guint32 word = lrintf (c.r * 255) << 16 | lrintf (c.g * 255) << 8
                     | lrintf (c.b * 255);
      gint which = 0;

      if (c.a == 0)
        continue;
      while (which < 4 && expected[which] != word)
        which++;
      g_assert_cmpfloat (c.a, ==, 1);
      g_assert_cmpint (which, <, 4);
      seen |= 1u << which;
    }
  g_assert_cmpuint (seen, ==, 15);
}

static void
has_four_flat_colors (void)
{
  static const guint32 usual[] = { 0xc4221c, 0xff6a14, 0xffc233, 0xfff6c4 };
  static const guint32 own[] = { 0xb13e53, 0xef7d57, 0xffcd75,
                                 0xf4f4f4, 0x41a6f6, 0x38b764 };
  g_autoptr (Rig) rig = new_log ("source=point base-y=0 pixel-art=on glow=1");

  for (gint i = 0; i < (gint) G_N_ELEMENTS (own); i++)
    fill_rect (rig->buffer, (GeglRectangle) { 22 + i, 70, 1, 1 },
               (Pixel) { (own[i] >> 16) / 255.0f, (own[i] >> 8 & 255) / 255.0f,
                         (own[i] & 255) / 255.0f, 1 });
  assert_flames_are (rig, usual);
  rig_set (rig, "own-colors=true");
  assert_flames_are (rig, own);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/fire/fuel", stands_on_its_fuel);
  g_test_add_func ("/fire/point", follows_its_point_and_the_wind);
  g_test_add_func ("/fire/rises", rises);
  g_test_add_func ("/fire/tongues", tongues_break_off_unless_calm);
  g_test_add_func ("/fire/mask", fills_the_mask);
  g_test_add_func ("/fire/picture", burns_a_picture_from_below);
  g_test_add_func ("/fire/colors", has_four_flat_colors);
  return run_tests ();
}
