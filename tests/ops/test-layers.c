/* The rest of the contract: every effect takes any layer, at any size, and
 * stays editable in GIMP. */

#include "rig.h"

#include <gegl-plugin.h>
#include <string.h>

static const GeglRectangle layer = { 0, 0, 160, 140 };

/* Four greys that every format holds, or nearly. */
static Pixel
paint_stripes (gint x, gint y, gint width, gint height)
{
  gfloat gray = (x / 20 + y / 13) % 4 / 3.0f;

  return (Pixel) { gray, gray, gray, 1 };
}

static const Babl *
indexed_format (void)
{
  static const guchar grays[] = { 0,   0,   0,   85,  85,  85,
                                  170, 170, 170, 255, 255, 255 };
  const Babl         *format;

  babl_new_palette (NULL, &format, NULL);
  babl_palette_set_palette (format, babl_format ("R'G'B' u8"), (gpointer) grays,
                            4);
  return format;
}

static Picture *
render_in (const gchar *operation, const Babl *format, const gchar *settings)
{
  g_autoptr (GeglBuffer) buffer = painted_buffer (layer, format, paint_stripes);
  g_autoptr (Rig)        rig = rig_new (operation, buffer);

  rig_set (rig, "%s", settings);
  return rig_render_at (rig, 0.3);
}

static void
takes_any_format (gconstpointer operation)
{
  static const gchar *formats[] = {
    "R'G'B'A u8", "R'G'B' u8", "R'G'B'A u16",   "RGBA u16",
    "RGBA half",  "RGB float", "RaGaBaA float", "Y' u8",
    "Y'A u8",     "Y'A u16",   "Y float",       "RGBA double"
  };
  g_autoptr (Picture) expected =
      render_in (operation, babl_format ("R'G'B'A float"), "pixel-art=off");

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (Picture) picture =
          render_in (operation, babl_format (formats[i]), "pixel-art=off");

      g_test_message ("%s", formats[i]);
      g_assert_cmpfloat (mean_difference (picture, expected), <, 1.0 / 255);
    }
}

static void
keeps_the_color_space (gconstpointer operation)
{
  const Babl            *space = babl_space ("ProPhoto");
  g_autoptr (GeglBuffer) buffer = painted_buffer (
      layer, babl_format_with_space ("R'G'B'A u16", space), paint_sprite);
  g_autoptr (Rig)             rig = rig_new (operation, buffer);
  g_autoptr (Picture) picture G_GNUC_UNUSED = rig_render_at (rig, 0.3);

  g_assert_true (gegl_operation_get_format (
                     gegl_node_get_gegl_operation (rig->effect), "output")
                 == gegl_buffer_get_format (buffer));
}

static void
takes_indexed_for_pixel_art (gconstpointer operation)
{
  const Babl         *bytes = babl_format ("R'G'B'A u8");
  g_autoptr (Picture) indexed = render_in (operation, indexed_format (), "");
  g_autoptr (Picture) on = render_in (operation, bytes, "pixel-art=on");

  g_assert_true (same_pixels (indexed, on));
}

static void
takes_no_picture (gconstpointer operation)
{
  const GeglRectangle    view = { -4, -4, 20, 20 };
  g_autoptr (GeglBuffer) empty =
      gegl_buffer_new (GEGL_RECTANGLE (0, 0, 0, 0), babl_format ("RGBA float"));
  g_autoptr (Rig)       on_empty = rig_new (operation, empty);
  g_autoptr (Rig)       rig = rig_new (operation, NULL);
  g_autoptr (Picture)   nothing = picture_new (view);
  g_autoptr (Picture)   picture = picture_new (view);
  g_autoptr (GeglColor) red = gegl_color_new ("red");

  picture_blit (picture, rig->effect, view);
  g_assert_true (same_pixels (picture, nothing));
  picture_blit (picture, on_empty->effect, view);
  g_assert_true (same_pixels (picture, nothing));

  /* An endless input has no size to measure by, and passes through. */
  gegl_node_link (gegl_node_new_child (rig->graph, "operation", "gegl:color",
                                       "value", red, NULL),
                  rig->effect);
  picture_blit (picture, rig->effect, view);
  g_assert_cmpfloat (
      pixel_difference (pixel_at (picture, 3, 3), (Pixel) { 1, 0, 0, 1 }), <,
      1e-4);
}

static void
takes_one_pixel (gconstpointer operation)
{
  g_autoptr (Rig) rig =
      rig_new_painted (operation, 1, 1, paint_gray, "pixel-art=on");
  g_autoptr (Picture) picture = rig_render_at (rig, 0);
  gdouble             alpha = 0;

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      Pixel pixel = pixel_at (picture, x, y);

      g_assert_true (isfinite (pixel.r + pixel.g + pixel.b));
      alpha += pixel.a;
    }
  g_assert_cmpfloat (alpha, ==, 1);
}

/* The picture at twice the size, halved, is the picture again: far nearer to it
 * than the input is. Lengths in pixels are doubled along with it. */
static void
scales_with_the_layer (gconstpointer operation)
{
  g_autoptr (Rig) small =
      rig_new_painted (operation, 480, 400, paint_sprite, "phase=0.3");
  g_autoptr (Rig) large =
      rig_new_painted (operation, 960, 800, paint_sprite, "phase=0.3");
  guint                   count;
  g_autofree GParamSpec **specs =
      gegl_operation_list_properties (operation, &count);

  for (guint i = 0; i < count; i++)
    if (g_strcmp0 (gegl_param_spec_get_property_key (specs[i], "unit"),
                   "pixel-distance")
            == 0
        && !gegl_param_spec_get_property_key (specs[i], "liven:designed-for"))
      {
        gdouble length = G_IS_PARAM_SPEC_INT (specs[i])
                             ? G_PARAM_SPEC_INT (specs[i])->default_value
                             : G_PARAM_SPEC_DOUBLE (specs[i])->default_value;

        rig_set (small, "%s=%g", specs[i]->name, 3 * length);
        rig_set (large, "%s=%g", specs[i]->name, 6 * length);
      }

  g_autoptr (Picture) input = picture_of_buffer (small->buffer);
  g_autoptr (Picture) expected = rig_render (small);

  /* An effect may rest for a part of the loop, but not at its default phase. */
  gdouble others[] = { 0.7, G_PARAM_SPEC_DOUBLE (gegl_node_find_property (
                                                     small->effect, "phase"))
                                ->default_value };

  for (gsize i = 0;
       i < G_N_ELEMENTS (others) && mean_difference (input, expected) == 0; i++)
    {
      picture_free (expected);
      expected = rig_render_at (small, others[i]);
      gegl_node_set (large->effect, "phase", others[i], NULL);
    }

  g_autoptr (Picture) halved = picture_new (expected->rect);

  gegl_node_blit (large->effect, 0.5, &halved->rect,
                  babl_format ("R'G'B'A float"), halved->pixels,
                  GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
  g_assert_cmpfloat (mean_difference (expected, halved), <,
                     0.5 * mean_difference (expected, input));
}

static void
stays_editable (gconstpointer operation)
{
  static const gchar *reserved[] = { "time",         "name",      "icon-name",
                                     "frozen",       "operation", "passthrough",
                                     "cache-policy", "id",        "ref",
                                     "opi",          "input",     "output",
                                     "aux",          NULL };
  g_autoptr (Rig)     rig = rig_new (operation, NULL);
  guint               count;
  g_autofree GParamSpec **specs =
      gegl_operation_list_properties (operation, &count);

  g_autofree gchar *menu = g_strconcat (
      "<Image>/Filters/Liven/", rig_key (rig, "liven:group-title"), NULL);

  /* GIMP merges a filter with a second input, and users must be told so. */
  g_assert_cmpint (gegl_node_has_pad (rig->effect, "aux"), ==,
                   strstr (rig_key (rig, "description"), "GIMP merges")
                       != NULL);
  g_assert_cmpstr (rig_key (rig, "gimp:menu-path"), ==, menu);
  g_assert_nonnull (gegl_operation_get_key (operation, "gimp:menu-label"));

  for (guint i = 0; i < count; i++)
    {
      GType type = specs[i]->value_type;

      g_test_message ("%s", specs[i]->name);
      g_assert_true (type == G_TYPE_INT || type == G_TYPE_DOUBLE
                     || type == G_TYPE_BOOLEAN || type == G_TYPE_STRING
                     || type == GEGL_TYPE_COLOR || G_TYPE_IS_ENUM (type)
                     || GEGL_IS_PARAM_SPEC_SEED (specs[i]));
      g_assert_false (g_strv_contains (reserved, specs[i]->name));
      g_assert_false (g_str_has_prefix (specs[i]->name, "gimp-"));
      g_assert_nonnull (g_param_spec_get_blurb (specs[i]));
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  add_for_each_effect ("/contract/any-format", takes_any_format);
  add_for_each_effect ("/contract/color-space", keeps_the_color_space);
  add_for_each_effect ("/contract/indexed", takes_indexed_for_pixel_art);
  add_for_each_effect ("/contract/no-picture", takes_no_picture);
  add_for_each_effect ("/contract/one-pixel", takes_one_pixel);
  add_for_each_effect ("/contract/any-size", scales_with_the_layer);
  add_for_each_effect ("/contract/editable", stays_editable);
  return run_tests ();
}
