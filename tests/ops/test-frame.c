/* Every effect measures itself on the frame that it is told, and judges its
 * pixels by itself when it is told nothing. */

#include "rig.h"

static const GeglRectangle art = { 0, 0, 168, 144 };

static GeglBuffer *
with_room (GeglBuffer *buffer, GeglRectangle extent)
{
  GeglBuffer *roomy =
      gegl_buffer_new (&extent, gegl_buffer_get_format (buffer));

  gegl_buffer_copy (buffer, &art, GEGL_ABYSS_NONE, roomy, &art);
  return roomy;
}

/* No side of the room is a whole number of any block that the tests use. */
static void
ignores_room (Rig *rig, GRand *random)
{
  g_autoptr (GeglBuffer) roomy =
      with_room (rig->buffer, (GeglRectangle) { -43, -17, 240, 190 });

  rig_set_frame (
      rig, (LivenFrame) { LIVEN_FRAME_GROUP, art, art, LIVEN_PIXELS_SMOOTH });

  g_autoptr (Rig)     grown = rig_copy (rig, roomy);
  g_autoptr (Picture) expected = rig_render (rig);
  g_autoptr (Picture) picture = rig_render (grown);
  gdouble             sum = 0;

  FOR_EACH_PIXEL (art, x, y)
    sum +=
        pixel_difference (pixel_at (picture, x, y), pixel_at (expected, x, y));
  g_assert_cmpfloat (sum / (art.width * art.height), <, 0.1 / 255);
}

static void
ignores_a_frame_that_it_cannot_read (gconstpointer operation)
{
  static const gchar *texts[] = {
    "liven-frame-2:layer:0,0,9,9:0,0,9,9:1", "liven-frame-1:layer:0,0,9,9:1",
    "liven-frame-1:layer:0,0,0,9:0,0,9,9:1",
    "liven-frame-1:layer:0,0,9,9:200000000,0,9,9:1"
  };
  g_autoptr (Rig) rig =
      rig_new_painted (operation, 168, 144, paint_sprite, "phase=0.7");
  g_autoptr (Picture) expected = rig_render (rig);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      gegl_node_set (rig->effect, "frame", texts[i], NULL);

      g_autoptr (Picture) picture = rig_render (rig);

      g_assert_true (same_pixels (picture, expected));
    }
}

static Pixel
paint_pixel_art (gint x, gint y, gint width, gint height)
{
  gint which = (x / 3 * 7 + y / 5 * 3 + x / 24 + y % 2) % 5;

  return (Pixel) { which / 4.0f, which % 2, 0.2f, which > 0 };
}

static Pixel
paint_enlarged (gint x, gint y, gint width, gint height)
{
  return paint_pixel_art (x / 3, y / 3, width, height);
}

static void
assert_automatic_means (Rig *rig, const gchar *settings)
{
  g_autoptr (Rig) told = rig_copy (rig, rig->buffer);

  rig_set (told, "%s", settings);

  g_autoptr (Picture) automatic = rig_render_at (rig, 0.7);
  g_autoptr (Picture) expected = rig_render_at (told, 0.7);

  g_assert_true (same_pixels (automatic, expected));
}

static void
judges_by_the_pixels (gconstpointer operation)
{
  g_autoptr (Rig) logo =
      rig_new_painted (operation, 100, 100, paint_sprite, "");
  g_autoptr (Rig) scene =
      rig_new_painted (operation, 137, 89, paint_pixel_art, "");
  g_autoptr (Rig) enlarged =
      rig_new_painted (operation, 180, 150, paint_enlarged, "");

  assert_automatic_means (logo, "pixel-art=off");
  assert_automatic_means (scene, "pixel-art=on");
  assert_automatic_means (enlarged, "pixel-art=on pixel-size=3");
}

static void
takes_the_frames_word_for_its_pixels (gconstpointer operation)
{
  g_autoptr (Rig) smooth =
      rig_new_painted (operation, art.width, art.height, paint_sprite, "");
  g_autoptr (Rig) blocky =
      rig_new_painted (operation, art.width, art.height, paint_pixel_art, "");

  rig_set_frame (smooth, (LivenFrame) { LIVEN_FRAME_LAYER, art, art, 4 });
  rig_set_frame (blocky, (LivenFrame) { LIVEN_FRAME_LAYER, art, art,
                                        LIVEN_PIXELS_SMOOTH });
  assert_automatic_means (smooth, "pixel-art=on pixel-size=4");
  assert_automatic_means (blocky, "pixel-art=off");
}

/* Foil comes after an effect that has grown the sprite and blurred it. */
static void
judges_the_art_under_other_effects (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:foil", 137, 89, paint_pixel_art, "");
  GeglNode *sway = gegl_node_new_child (rig->graph, "operation", "liven:sway",
                                        "phase", 0.3, NULL);

  gegl_node_set (sway, "pixel-art", 2, NULL); /* off */
  gegl_node_link_many (rig->source, sway, rig->effect, NULL);

  g_autoptr (Picture) automatic = rig_render (rig);
  rig_set (rig, "pixel-art=on");
  g_autoptr (Picture) on = rig_render (rig);

  g_assert_cmpint (on->rect.width, >, 137);
  g_assert_true (same_pixels (automatic, on));
}

static void
reads_its_own_text (void)
{
  LivenFrame frame = {
    LIVEN_FRAME_GROUP, { -20, -8, 360, 200 }, { 0, 0, 320, 180 }, 4
  };
  LivenFrame        read, half = liven_frame_scaled (&frame, 0.5);
  g_autofree gchar *text = liven_frame_format (&frame);
  g_autofree gchar *halved = liven_frame_format (&half);

  g_assert_cmpstr (text, ==,
                   "liven-frame-1:group:-20,-8,360,200:0,0,320,180:4");
  g_assert_cmpstr (halved, ==,
                   "liven-frame-1:group:-10,-4,180,100:0,0,160,90:2");
  g_assert_true (liven_frame_parse (text, &read));
  g_assert_true (liven_frames_are_equal (&read, &frame));
  g_assert_false (liven_frames_are_equal (&half, &frame));
}

/* A node that is being freed still invalidates the effects after it. */
static void
outlives_its_source (void)
{
  g_autoptr (GeglBuffer) sprite =
      painted_buffer (art, babl_format ("R'G'B'A float"), paint_sprite);
  g_autoptr (GeglNode) first = gegl_node_new ();
  g_autoptr (GeglNode) second = gegl_node_new ();

  gegl_node_set (first, "operation", "liven:sway", NULL);
  gegl_node_set (second, "operation", "liven:shine", NULL);
  for (gint turn = 0; turn < 2; turn++)
    {
      g_autoptr (GeglNode) source = gegl_node_new ();
      Pixel                middle;

      gegl_node_set (source, "operation", "gegl:buffer-source", "buffer",
                     sprite, NULL);
      gegl_node_link_many (source, first, second, NULL);
      gegl_node_blit (second, 1, GEGL_RECTANGLE (84, 72, 1, 1),
                      babl_format ("R'G'B'A float"), &middle,
                      GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
      g_assert_cmpfloat (middle.a, >, 0.99);
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/frame/text", reads_its_own_text);
  add_promise ("/frame/room", ignores_room);
  add_for_each_effect ("/frame/unreadable",
                       ignores_a_frame_that_it_cannot_read);
  add_for_each_effect ("/frame/judged", judges_by_the_pixels);
  add_for_each_effect ("/frame/told-pixels",
                       takes_the_frames_word_for_its_pixels);
  g_test_add_func ("/frame/under-effects", judges_the_art_under_other_effects);
  g_test_add_func ("/frame/freed-source", outlives_its_source);
  return run_tests ();
}
