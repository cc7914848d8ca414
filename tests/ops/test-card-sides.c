/* A card's back, the art behind its window, and stored pictures in color. */

#include "rig.h"

#include "common/values/depth.h"
#include "common/values/rgba.h"

#define LAYER ((GeglRectangle) { 0, 0, 100, 140 })

/* Blue tells it from the front, and red and green are the position. */
static Pixel
paint_back (gint x, gint y, gint width, gint height)
{
  return (Pixel) { (x + 0.5f) / width, (y + 0.5f) / height, 1, 1 };
}

static Pixel
paint_front (gint x, gint y, gint width, gint height)
{
  return (Pixel) { (x + 0.5f) / width, (y + 0.5f) / height, 0, 1 };
}

static Pixel
paint_lids (gint x, gint y, gint width, gint height)
{
  return (Pixel) { 0, 0, 1, x >= 20 && x < 30 && y >= 40 && y < 44 };
}

static void
set_picture (Rig *rig, const gchar *name, GeglRectangle rect, Painter painter)
{
  g_autoptr (GeglBuffer) pixels =
      painted_buffer (rect, babl_format ("R'G'B'A u8"), painter);
  g_autoptr (LivenRgba) picture = liven_rgba_from_buffer (pixels, &rect);
  g_autofree gchar     *text = liven_rgba_encode (picture);

  gegl_node_set (rig->effect, name, text, NULL);
}

static Rig *
new_card (const gchar *operation, const gchar *settings)
{
  Rig *rig = rig_new_painted (operation, LAYER.width, LAYER.height, paint_front,
                              "pixel-art=off");

  rig_set (rig, "%s", settings);
  return rig;
}

static void
assert_near (Pixel pixel, Pixel expected)
{
  g_assert_cmpfloat (pixel_difference (pixel, expected), <, 0.01);
}

static void
back_reads_the_right_way (void)
{
  g_autoptr (Rig)     rig = new_card ("liven:card-tilt", "motion=flip tilt=0");
  g_autoptr (Picture) through = rig_render_at (rig, 0.5);

  set_picture (rig, "back", (GeglRectangle) { 5, 5, 250, 350 }, paint_back);

  g_autoptr (Picture) front = rig_render_at (rig, 0);
  g_autoptr (Picture) back = rig_render_at (rig, 0.5);

  FOR_EACH_PIXEL (LAYER, x, y)
    {
      assert_near (pixel_at (front, x, y), paint_front (x, y, 100, 140));
      assert_near (pixel_at (back, x, y), paint_back (x, y, 100, 140));
      assert_near (pixel_at (through, x, y), paint_front (99 - x, y, 100, 140));
    }
}

/* Without perspective a card is as wide as the cosine of its turn. */
static void
narrows_to_its_edge (void)
{
  g_autoptr (Rig) rig =
      new_card ("liven:card-tilt", "motion=still perspective=0");

  set_picture (rig, "back", LAYER, paint_back);
  for (gint turn = 15; turn < 360; turn += 25)
    {
      rig_set (rig, "turn=%d", turn);

      g_autoptr (Picture) picture = rig_render (rig);
      gdouble             width = 0, facing = cos (turn * G_PI / 180);

      for (gint x = -20; x < 120; x++)
        width += pixel_at (picture, x, 70).a;
      g_assert_cmpfloat_with_epsilon (width, MAX (100 * fabs (facing), 1.5),
                                      0.6);
      if (fabs (facing) > 0.1)
        g_assert_cmpint (pixel_at (picture, 50, 70).b > 0, ==, facing < 0);
    }
}

static void
flip_cuts_nothing_off (void)
{
  g_autoptr (Rig) rig =
      new_card ("liven:card-tilt", "motion=flip tilt=60 perspective=1");

  for (gint frame = 0; frame < 48; frame++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, frame / 48.0);
      GeglRectangle       box = picture->rect;

      FOR_EACH_PIXEL (box, x, y)
        if (x == box.x || y == box.y || x == box.x + box.width - 1
            || y == box.y + box.height - 1)
          g_assert_cmpfloat (pixel_at (picture, x, y).a, ==, 0);
    }
}

static void
damaged_picture_is_named (void)
{
  static const gchar *const cases[][2] = {
    { "back.png", "not text that Liven wrote" },
    { "liven-rgba-2:", "newer version" },
    { "liven-rgba-1:0:0,0,1,1:2x2:1x2:eJz7z8DwHwAE/wH/", "damaged" },
  };
  g_autoptr (Rig) rig = new_card ("liven:card-tilt", "motion=flip");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree gchar *error = NULL;

      gegl_node_set (rig->effect, "back", cases[i][0], NULL);
      gegl_node_get (rig->effect, "error", &error, NULL);
      g_assert_nonnull (strstr (error, cases[i][1]));
    }
}

static void
drawn_eyes_show_while_shut (void)
{
  g_autoptr (Rig) rig = new_card ("liven:blink", "eyes='' droop=0");

  set_picture (rig, "closed", LAYER, paint_lids);

  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  g_autoptr (Picture) open = rig_render (rig);

  g_assert_true (same_pixels (open, input));
  rig_set (rig, "droop=1");

  g_autoptr (Picture) shut = rig_render (rig);

  FOR_EACH_PIXEL (LAYER, x, y)
    {
      Pixel lid = paint_lids (x, y, 0, 0);

      assert_near (pixel_at (shut, x, y),
                   lid.a > 0 ? lid : pixel_at (input, x, y));
    }
}

/* How far the art at a place goes between two tilts, in pixels. */
static gdouble
measure_parallax (Rig *rig, gint x, gint y)
{
  gdouble seen[2];

  for (gint side = 0; side < 2; side++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, side ? 0.75 : 0.25);

      seen[side] = pixel_at (picture, x, y).r * LAYER.width;
    }
  return seen[0] - seen[1];
}

static void
far_art_shifts_most (void)
{
  g_autoptr (Rig) rig =
      new_card ("liven:deep-window",
                "motion=rock strength=1 shade=0 area-left=0.1 area-right=0.9 "
                "area-top=0 area-bottom=0.9");
  g_autoptr (LivenDepth) depth = liven_depth_new (LAYER.width, LAYER.height);
  gdouble                deepest = 2 * 0.36 * 80 * sin (20 * G_PI / 180);

  g_assert_cmpfloat_with_epsilon (measure_parallax (rig, 50, 30), deepest, 0.5);
  g_assert_cmpfloat (measure_parallax (rig, 5, 30), ==, 0);

  for (gint i = 70 * LAYER.width; i < LAYER.height * LAYER.width; i++)
    depth->pixels[i] = 30000;

  g_autofree gchar *text = liven_depth_encode (depth);

  gegl_node_set (rig->effect, "depth-map", text, NULL);
  g_assert_cmpfloat_with_epsilon (measure_parallax (rig, 50, 30), deepest, 1);
  g_assert_cmpfloat_with_epsilon (measure_parallax (rig, 50, 100),
                                  0.15 * deepest, 1);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/flip/back", back_reads_the_right_way);
  g_test_add_func ("/flip/edge", narrows_to_its_edge);
  g_test_add_func ("/flip/room", flip_cuts_nothing_off);
  g_test_add_func ("/picture/damaged", damaged_picture_is_named);
  g_test_add_func ("/picture/closed-eyes", drawn_eyes_show_while_shut);
  g_test_add_func ("/deep-window/parallax", far_art_shifts_most);
  return run_tests ();
}
