/* Seeded random values for any effect, from its property metadata. */

#include "rig.h"

#include <gegl-plugin.h>

#include "common/values/depth.h"
#include "common/values/lines.h"
#include "common/values/picture.h"
#include "common/values/rgba.h"
#include "common/values/pins.h"

/* Extremes include the values just off them and off zero, where divisions
 * blow up. */
static gdouble
wild_number (GRand *random, gdouble low, gdouble high)
{
  gdouble tiny = pow (10, -g_rand_int_range (random, 1, 320));
  gdouble picks[] = { low, high, 0, tiny, low + tiny, high - tiny };
  guint   pick = g_rand_int_range (random, 0, 2 * G_N_ELEMENTS (picks));

  return pick < G_N_ELEMENTS (picks) ? CLAMP (picks[pick], low, high)
                                     : g_rand_double_range (random, low, high);
}

static GeglColor *
random_color (GRand *random, gboolean wild)
{
  GeglColor *color = gegl_color_new ("black");
  gdouble    c[4];

  for (gint i = 0; i < 4; i++)
    c[i] = wild ? wild_number (random, -4, 4) : g_rand_double (random);
  gegl_color_set_rgba (color, c[0], c[1], c[2], wild ? c[3] : 1);
  return color;
}

/* Soft and hard patches, on a grid that need not be the layer's. */
static gchar *
random_mask (GRand *random, gboolean wild)
{
  gboolean              fits = g_rand_boolean (random);
  g_autoptr (LivenMask) mask = liven_mask_new (
      fits ? PROMISE_LAYER.width : g_rand_int_range (random, 1, 300),
      fits ? PROMISE_LAYER.height : g_rand_int_range (random, 1, 200));
  GeglRectangle all = { 0, 0, mask->width, mask->height };

  for (gint dabs = g_rand_int_range (random, !wild, 4); dabs > 0; dabs--)
    {
      gdouble center_x = g_rand_double (random),
              center_y = g_rand_double (random);
      gdouble radius = g_rand_double_range (random, 0.1, 0.7);
      gdouble hardness = g_rand_boolean (random) ? 100 : 1.5;

      FOR_EACH_PIXEL (all, x, y)
        {
          gdouble way = hypot ((x + 0.5) / mask->width - center_x,
                               (y + 0.5) / mask->height - center_y);
          guint8 *level = &mask->pixels[y * mask->width + x];

          *level = fmax (*level, 255 * fmin (hardness * (1 - way / radius), 1));
        }
    }
  return liven_mask_encode (mask);
}

/* Discs and noise before a slope, on a grid that need not be the layer's. */
static gchar *
random_depth (GRand *random, gboolean wild)
{
  g_autoptr (LivenDepth) depth = liven_depth_new (
      g_rand_int_range (random, 1, 200), g_rand_int_range (random, 1, 200));
  GeglRectangle all = { 0, 0, depth->width, depth->height };
  gint          noise = wild && g_rand_boolean (random) ? 25000 : 1;
  gdouble       disc = g_rand_double_range (random, 0, 40000);

  FOR_EACH_PIXEL (all, x, y)
    depth->pixels[y * all.width + x] =
        (hypot (x % 70 - 30, y % 90 - 40) < 22 ? disc : 200 * y)
        + g_rand_int_range (random, 0, noise);
  return liven_depth_encode (depth);
}

/* It may hang over the layer. */
static gchar *
random_picture (GRand *random)
{
  GeglRectangle          all = { 0, 0, g_rand_int_range (random, 1, 200),
                                 g_rand_int_range (random, 1, 200) };
  g_autoptr (GeglBuffer) pixels =
      painted_buffer (all, babl_format ("R'G'B'A u8"), paint_sprite);
  g_autoptr (LivenRgba) picture = liven_rgba_from_buffer (pixels, &all);

  picture->head.box.x += g_rand_int_range (random, -50, 50);
  return liven_rgba_encode (picture);
}

static gchar *
random_lines (GRand *random, gboolean wild)
{
  g_autoptr (GPtrArray) lines = liven_lines_new ();
  gdouble               far = LIVEN_FARTHEST_POINT;

  for (gint count = g_rand_int_range (random, 0, 4); count > 0; count--)
    {
      GArray *line = liven_lines_add (lines);

      for (gint i = g_rand_int_range (random, 1, 6); i > 0; i--)
        {
          LivenPoint point = { g_rand_double (random), g_rand_double (random) };

          if (wild && g_rand_boolean (random))
            point = (LivenPoint) { wild_number (random, -far, far),
                                   wild_number (random, -far, far) };
          g_array_append_val (line, point);
        }
    }
  return liven_lines_format (lines);
}

static gdouble
random_amount (GRand *random, gboolean wild, gdouble usual, gdouble most)
{
  if (g_rand_boolean (random))
    return 0;
  return wild ? wild_number (random, -most, most)
              : g_rand_double_range (random, -usual, usual);
}

static LivenPoint
random_near (GRand *random, gboolean wild, LivenPoint center, gdouble usual)
{
  center.x += random_amount (random, wild, usual, LIVEN_FARTHEST_POINT);
  center.y += random_amount (random, wild, usual, LIVEN_FARTHEST_POINT);
  return center;
}

static gchar *
random_pins (GRand *random, gboolean wild)
{
  g_autoptr (GArray) pins = g_array_new (FALSE, FALSE, sizeof (LivenPin));

  for (gint count = g_rand_int_range (random, 0, 7); count > 0; count--)
    {
      LivenPin pin = liven_pin_at (
          random_near (random, wild, (LivenPoint) { 0.5, 0.5 }, 0.5));

      pin.move = random_near (random, wild, (LivenPoint) { 0 }, 0.04);
      pin.turn = random_amount (random, wild, 15, 180);
      pin.breathe = random_amount (random, wild, 2, 10);
      pin.spring = fabs (random_amount (random, wild, 1, 1));
      pin.width = 0.1 + fabs (random_amount (random, wild, 4, 9.9));
      pin.order = g_rand_int_range (random, -1, 2);
      pin.limb.count = MAX (g_rand_int_range (random, -2, 3), 0);
      pin.path.count = MAX (g_rand_int_range (random, -6, 3), 0);
      pin.key_count = MAX (g_rand_int_range (random, -6, 3), 0);
      for (gint i = 0; i < 2; i++)
        {
          pin.limb.points[i] = random_near (random, wild, pin.at, 0.4);
          pin.path.points[i] = random_near (random, wild, pin.at, 0.04);
          pin.keys[i] =
              (LivenPinKey) { i * 0.5, random_near (random, wild,
                                                    (LivenPoint) { 0 }, 0.04) };
        }
      g_array_append_val (pins, pin);
    }
  return liven_pins_format (pins);
}

static gchar *
random_text (GParamSpec *spec, GRand *random, gboolean wild)
{
  static const gchar *texts[] = { "red, #00ff0080 30%, blue", "teal", "", "#12",
                                  "red 90%, blue 10%",        NULL };
  const gchar *role = gegl_param_spec_get_property_key (spec, "liven:role");

  if (g_strcmp0 (role, "distances") == 0 || g_strcmp0 (role, "frame") == 0
      || g_strcmp0 (role, "keys") == 0 || g_strcmp0 (role, "animation") == 0)
    return NULL;
  if (!role || (wild && g_rand_int_range (random, 0, 20) == 0))
    return g_strdup (texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))]);
  if (g_str_equal (role, "pins"))
    return random_pins (random, wild);
  /* A picture brings colors of its own, which pixel art is not to gain. */
  if (g_str_equal (role, "picture"))
    return wild ? random_picture (random) : NULL;
  if (g_str_equal (role, "depth"))
    return random_depth (random, wild);
  if (g_str_equal (role, "mask") || g_str_equal (role, "texture"))
    return g_rand_int_range (random, 0, 3) ? random_mask (random, wild) : NULL;
  return random_lines (random, wild);
}

static void
randomize_property (GeglNode *node, GParamSpec *spec, GRand *random,
                    gboolean wild)
{
  const gchar *name = spec->name;

  /* The longest loop would make the smallest step of phase a leap. */
  if (!wild
      && g_strcmp0 (gegl_param_spec_get_property_key (spec, "liven:role"),
                    "time")
             == 0)
    {
      if (G_IS_PARAM_SPEC_DOUBLE (spec))
        gegl_node_set (node, name, g_rand_double_range (random, 0.5, 6), NULL);
      return;
    }
  if (G_IS_PARAM_SPEC_DOUBLE (spec))
    gegl_node_set (
        node, name,
        wild ? wild_number (random, G_PARAM_SPEC_DOUBLE (spec)->minimum,
                            G_PARAM_SPEC_DOUBLE (spec)->maximum)
             : g_rand_double_range (random,
                                    GEGL_PARAM_SPEC_DOUBLE (spec)->ui_minimum,
                                    GEGL_PARAM_SPEC_DOUBLE (spec)->ui_maximum),
        NULL);
  else if (G_IS_PARAM_SPEC_INT (spec))
    gegl_node_set (
        node, name,
        wild ? (gint) wild_number (random, G_PARAM_SPEC_INT (spec)->minimum,
                                   G_PARAM_SPEC_INT (spec)->maximum)
             : g_rand_int_range (random, GEGL_PARAM_SPEC_INT (spec)->ui_minimum,
                                 GEGL_PARAM_SPEC_INT (spec)->ui_maximum + 1),
        NULL);
  else if (G_IS_PARAM_SPEC_UINT (spec))
    gegl_node_set (node, name, g_rand_int (random), NULL);
  else if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    gegl_node_set (node, name, g_rand_boolean (random), NULL);
  else if (G_IS_PARAM_SPEC_ENUM (spec))
    gegl_node_set (
        node, name,
        g_rand_int_range (random, 0,
                          G_PARAM_SPEC_ENUM (spec)->enum_class->n_values),
        NULL);
  else if (G_IS_PARAM_SPEC_STRING (spec))
    {
      g_autofree gchar *text = random_text (spec, random, wild);

      gegl_node_set (node, name, text, NULL);
    }
  else
    {
      g_autoptr (GeglColor) color = random_color (random, wild);

      gegl_node_set (node, name, color, NULL);
    }
}

void
rig_randomize (Rig *rig, GRand *random, gboolean wild)
{
  guint                   count;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  for (guint i = 0; i < count; i++)
    if (G_IS_PARAM_SPEC_ENUM (specs[i]) || g_rand_boolean (random))
      randomize_property (rig->effect, specs[i], random, wild);
}

static GArray *
random_track (GeglNode *scratch, GParamSpec *spec, GRand *random, gboolean wild)
{
  static const gdouble times[] = { 0, 0.3, 0.7 };
  GArray       *track = g_array_new (FALSE, FALSE, sizeof (LivenKeyframe));
  LivenKeyframe key;

  for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      randomize_property (scratch, spec, random, wild);
      gegl_node_get_property (scratch, spec->name, &value);
      key = liven_keyframe_from_value (times[i], &value);
      key.ease = g_rand_int_range (random, 0, LIVEN_EASE_HOLD + 1);
      g_array_append_val (track, key);
    }
  key = g_array_index (track, LivenKeyframe, 0);
  key.time = 0.9;
  return g_array_append_val (track, key);
}

void
rig_randomize_keys (Rig *rig, GParamSpec *only, GRand *random, gboolean wild)
{
  const gchar            *operation = gegl_node_get_operation (rig->effect);
  g_autoptr (Rig)         scratch = rig_new (operation, NULL);
  g_autoptr (LivenKeys)   keys = rig_get_keys (rig);
  guint                   count;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  /* A promise about pixel art sets `shades` itself. */
  for (guint i = 0; i < count; i++)
    if (only ? specs[i] == only
             : liven_is_keyable (specs[i])
                   && g_rand_int_range (random, 0, 3) == 0
                   && !g_str_equal (specs[i]->name, "shades"))
      liven_keys_set (keys, specs[i],
                      random_track (scratch->effect, specs[i], random, wild));

  g_autofree gchar *text = liven_keys_format (keys);

  gegl_node_set (rig->effect, "keys", text, NULL);
}
