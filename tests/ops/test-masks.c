/* What every effect promises about its mask. */

#include "rig.h"

#include <gegl-plugin.h>

#include "common/values/picture.h"

/* It crosses the patches' edges, and has a hole in it. */
static const GeglRectangle painted = { 21, 30, 130, 114 };
static const GeglRectangle island = { 70, 100, 15, 9 };

static gboolean
is_painted (gint x, gint y)
{
  GeglRectangle pixel = { x, y, 1, 1 };

  return gegl_rectangle_contains (&painted, &pixel)
         && !gegl_rectangle_contains (&island, &pixel);
}

static void
paint_mask (Rig *rig)
{
  g_autoptr (LivenMask) mask =
      liven_mask_new (PROMISE_LAYER.width, PROMISE_LAYER.height);

  FOR_EACH_PIXEL (PROMISE_LAYER, x, y)
    mask->pixels[y * mask->width + x] =
        is_painted (x, y) ? MIN (4 * x, 255) : 0;

  g_autofree gchar *text = liven_mask_encode (mask);

  gegl_node_set (rig->effect, "mask", text, NULL);
}

static void
leaves_the_rest_alone (Rig *rig, GRand *random)
{
  static const gchar *formats[] = { "R'G'B'A u8", "RGBA float", "RGBA u16" };
  const Babl *format = babl_format (formats[g_rand_int_range (random, 0, 3)]);
  gsize       size = babl_format_get_bytes_per_pixel (format);
  gsize       total = size * PROMISE_LAYER.width * PROMISE_LAYER.height;
  g_autoptr (GeglBuffer) buffer =
      painted_buffer (PROMISE_LAYER, format, paint_sprite);
  g_autoptr (Rig)    masked = rig_copy (rig, buffer);
  g_autofree guchar *input = g_malloc (total), *output = g_malloc (total);

  paint_mask (masked);

  GeglRectangle box = gegl_node_get_bounding_box (masked->effect);

  g_assert_true (gegl_rectangle_equal (&box, &PROMISE_LAYER));
  gegl_buffer_get (buffer, &box, 1, format, input, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  gegl_node_blit (masked->effect, 1, &box, format, output, GEGL_AUTO_ROWSTRIDE,
                  GEGL_BLIT_DEFAULT);
  FOR_EACH_PIXEL (box, x, y)
    if (!is_painted (x, y))
      g_assert_cmpmem (output + (y * box.width + x) * size, size,
                       input + (y * box.width + x) * size, size);
}

static void
opens_no_hole (Rig *rig, GRand *random)
{
  if (rig_key (rig, "liven:removes"))
    {
      g_test_skip ("it is meant to remove pixels");
      return;
    }

  fill_rect (rig->buffer, PROMISE_LAYER, (Pixel) { 0.8f, 0.7f, 0.2f, 1 });
  rig_set_mask (rig, PROMISE_LAYER, 255);
  for (gint frame = 0; frame < 2; frame++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, 0.2 + 0.5 * frame);

      FOR_EACH_PIXEL (PROMISE_LAYER, x, y)
        g_assert_cmpfloat (pixel_at (picture, x, y).a, >, 0.999);
    }
}

static Rig *
new_rig (const gchar *operation)
{
  Rig *rig = rig_new_painted (operation, PROMISE_LAYER.width,
                              PROMISE_LAYER.height, paint_sprite, "");

  rig_set_look (rig, 0);
  return rig;
}

static gboolean
changes_the_input (Rig *rig)
{
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  g_autoptr (Rig)     copy = rig_copy (rig, rig->buffer);
  gboolean            changes = FALSE;

  /* The first frame is at the phase that the effect starts with. */
  for (gint frame = 0; frame < 5 && !changes; frame++)
    {
      g_autoptr (Picture) picture =
          frame ? rig_render_at (copy, frame / 5.0) : rig_render (copy);

      changes = !same_pixels (input, picture);
    }
  return changes;
}

static void
acts_only_where_painted (gconstpointer operation)
{
  g_autoptr (Rig) rig = new_rig (operation);

  paint_mask (rig);
  g_assert_true (changes_the_input (rig));
  rig_set_mask (rig, painted, 0);
  g_assert_false (changes_the_input (rig));
}

static void
assert_reports (Rig *rig, gboolean expected)
{
  g_autofree gchar *message = NULL;
  gboolean          has_error;

  gegl_node_get (rig->effect, "error", &message, "has-error", &has_error, NULL);
  g_assert_cmpint (has_error, ==, expected);
  g_assert_cmpint (*message != '\0', ==, expected);
  g_assert_cmpint (changes_the_input (rig), ==, !expected);
}

/* Masks and lines alike. */
static void
reports_bad_text (gconstpointer operation)
{
  /* An effect does without these if it cannot read them. */
  static const gchar *const set_by_liven[] = { "frame", "distances",
                                               "animation", NULL };

  g_autoptr (Rig)         rig = new_rig (operation);
  guint                   count, roles = 0;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  for (guint i = 0; i < count; i++)
    if (gegl_param_spec_get_property_key (specs[i], "liven:role")
        && G_IS_PARAM_SPEC_STRING (specs[i])
        && !g_strv_contains (set_by_liven, specs[i]->name))
      {
        g_autofree gchar *good = NULL;

        gegl_node_get (rig->effect, specs[i]->name, &good, NULL);
        rig_set (rig, "%s=liven-mask-1:9x9:9x9:AAAA", specs[i]->name);
        assert_reports (rig, TRUE);
        gegl_node_set (rig->effect, specs[i]->name, good, NULL);
        assert_reports (rig, FALSE);
        roles++;
      }
  g_assert_cmpuint (roles, >, 0);
}

static void
lies_on_the_art (gconstpointer operation)
{
  GeglRectangle          art = PROMISE_LAYER;
  g_autoptr (Rig)        plain = new_rig (operation);
  g_autoptr (GeglBuffer) roomy =
      painted_buffer ((GeglRectangle) { -40, -10, 220, 154 },
                      babl_format ("R'G'B'A float"), paint_sprite);

  paint_mask (plain);

  g_autoptr (Rig) rig = rig_copy (plain, roomy);

  rig_set_frame (rig, (LivenFrame) { LIVEN_FRAME_LAYER, art, art });

  g_autoptr (Picture) input = picture_of_buffer (roomy);
  g_autoptr (Picture) picture = rig_render (rig);

  FOR_EACH_PIXEL (picture->rect, x, y)
    if (!is_painted (x, y))
      g_assert_true (
          same_pixel (pixel_at (picture, x, y), pixel_at (input, x, y)));
}

/* Red and green tell where a pixel came from. The picture is folded where the
 * triangle that three neighbors came from has turned over. */
static void
assert_unfolded (const Picture *picture)
{
  FOR_EACH_PIXEL (((GeglRectangle) { 30, 20, 140, 160 }), x, y)
    {
      Pixel here = pixel_at (picture, x, y);
      Pixel right = pixel_at (picture, x + 1, y);
      Pixel below = pixel_at (picture, x, y + 1);

      g_assert_cmpfloat ((right.r - here.r) * (below.g - here.g), >,
                         (right.g - here.g) * (below.r - here.r));
    }
}

static void
never_folds (void)
{
  static const gchar *cases[][2] = {
    { "liven:move", "motion=breathe" },
    { "liven:move", "motion=breathe strength=4" },
    { "liven:move", "motion=bob strength=3 angle=40 rock=10" },
    { "liven:move", "motion=swing strength=2" },
    { "liven:move", "motion=path" },
    { "liven:sway", "wind-strength=1 squeeze=0" },
    { "liven:sway", "anchor=left wind-strength=1 squeeze=0" },
    { "liven:ripple", "glints=0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Rig) rig =
          rig_new_painted (cases[i][0], 200, 200, paint_position, cases[i][1]);
      g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
      gboolean            moves = FALSE;

      g_test_message ("%s %s", cases[i][0], cases[i][1]);
      if (rig_has (rig, "path"))
        gegl_node_set (rig->effect, "path", "0.5,0.5 0.6,0.4", NULL);
      rig_set (rig, "mask-feather=0");
      rig_set_mask (rig, (GeglRectangle) { 50, 40, 100, 120 }, 255);
      for (gint frame = 1; frame < 8; frame++)
        {
          g_autoptr (Picture) picture = rig_render_at (rig, frame / 8.0);

          assert_unfolded (picture);
          moves |= !same_pixels (picture, input);
        }
      g_assert_true (moves);
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  add_promise ("/masks/rest-untouched", leaves_the_rest_alone);
  add_promise ("/masks/no-hole", opens_no_hole);
  add_for_each_effect ("/masks/acts", acts_only_where_painted);
  add_for_each_effect ("/masks/bad-text", reports_bad_text);
  add_for_each_effect ("/masks/on-the-art", lies_on_the_art);
  g_test_add_func ("/masks/no-fold", never_folds);
  return run_tests ();
}
