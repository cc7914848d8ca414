/* Seeded random values for any effect, from its property metadata. */

#include "rig.h"

#include <gegl-plugin.h>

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

static void
randomize_property (GeglNode *node, GParamSpec *spec, GRand *random,
                    gboolean wild)
{
  static const gchar *texts[] = { "red, #00ff0080 30%, blue", "teal", "", "#12",
                                  "red 90%, blue 10%",        NULL };
  const gchar        *name = spec->name;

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
    gegl_node_set (node, name,
                   texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))],
                   NULL);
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
