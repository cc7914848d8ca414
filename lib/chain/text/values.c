#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>
#include <math.h>
#include <pango/pango.h>
#include <string.h>

#include "common/values/color.h"
#include "common/values/lines.h"
#include "common/values/pins.h"
#include "lib/job/limit.h"
#include "lib/chain/roles.h"
#include "values.h"

#define LONGEST_NAME 63

/* Edits from one to the other, where swapping two neighbours is one edit. */
static int
edit_distance (const char *a, const char *b)
{
  int    cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
  size_t rows = MIN (strlen (a), LONGEST_NAME);
  size_t columns = MIN (strlen (b), LONGEST_NAME);

  for (size_t i = 0; i <= rows; i++)
    for (size_t j = 0; j <= columns; j++)
      {
        int best = i + j;

        if (i && j)
          best = MIN (MIN (cost[i - 1][j], cost[i][j - 1]) + 1,
                      cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          best = MIN (best, cost[i - 2][j - 2] + 1);
        cost[i][j] = best;
      }
  return cost[rows][columns];
}

static const char *
without_namespace (const char *name)
{
  const char *colon = strchr (name, ':');

  return colon ? colon + 1 : name;
}

const char *
liven_find_nearest (const char *word, const char *const *names)
{
  g_autofree char *typed = g_ascii_strdown (word, -1);
  const char      *stem = without_namespace (typed);
  const char      *nearest = NULL;
  int              allowed = MAX (strlen (stem) / 3, 1);
  int              best = G_MAXINT;

  for (; *names; names++)
    {
      int edits = edit_distance (stem, without_namespace (*names));

      /* Part of a name, as "water" is, ranks after every slip. */
      if (edits > allowed && strlen (stem) > 2 && strstr (*names, stem))
        edits = allowed + 1;
      else if (edits > allowed)
        continue;

      int rank = edits * 2 * LONGEST_NAME + edit_distance (typed, *names);
      if (rank < best)
        {
          best = rank;
          nearest = *names;
        }
    }
  return nearest;
}

int
liven_parse_choice (const char *label, const char *text,
                    const char *const *choices, GError **error)
{
  for (int i = 0; choices[i]; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0)
      return i;

  const char      *nearest = liven_find_nearest (text, choices);
  g_autofree char *all = g_strjoinv (", ", (char **) choices);

  if (nearest)
    g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
                 _ ("%s: '%s' is not one of %s. Did you mean '%s'?"), label,
                 text, all, nearest);
  else
    g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
                 _ ("%s: '%s' is not one of %s"), label, text, all);
  return -1;
}

/* Pango knows all of CSS's names, but the module may not link it. */
static GeglColor *
find_css_color (const char *name)
{
  PangoColor found;

  if (!g_ascii_isalpha (name[0]) || !pango_color_parse (&found, name))
    return NULL;

  g_autofree char *hex = g_strdup_printf ("#%02x%02x%02x", found.red >> 8,
                                          found.green >> 8, found.blue >> 8);

  return liven_color_parse (hex);
}

GeglColor *
liven_parse_color (const char *label, const char *text, GError **error)
{
  GeglColor *color = liven_color_parse (text);

  if (!color)
    color = find_css_color (text);
  if (color)
    return color;

  g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
               _ ("%s: '%s' is not a color; write one such as #ff8800 or teal"),
               label, text);
  return NULL;
}

char **
liven_list_choices (GParamSpec *property)
{
  GEnumClass              *values = G_PARAM_SPEC_ENUM (property)->enum_class;
  g_autoptr (GStrvBuilder) nicks = g_strv_builder_new ();

  for (guint i = 0; i < values->n_values; i++)
    g_strv_builder_add (nicks, values->values[i].value_nick);
  return g_strv_builder_end (nicks);
}

static gboolean
parse_numeric (const char *label, GParamSpec *property, const char *text,
               GValue *value, GError **error)
{
  GValue exact = G_VALUE_INIT;
  double number;

  if (!liven_parse_number_for (label, property, text, &number, error))
    return FALSE;
  g_value_set_double (g_value_init (&exact, G_TYPE_DOUBLE), number);
  return g_value_transform (&exact, value);
}

gboolean
liven_parse_boolean (const char *label, const char *text, gboolean *truth,
                     GError **error)
{
  static const char *const words[] = { "true", "false", "yes", "no",
                                       "on",   "off",   "y",   "n",
                                       "1",    "0",     NULL };
  int choice = liven_parse_choice (label, text, words, error);

  *truth = choice % 2 == 0;
  return choice >= 0;
}

static gboolean
parse_switch (const char *label, const char *text, GValue *value,
              GError **error)
{
  gboolean truth, good = liven_parse_boolean (label, text, &truth, error);

  g_value_set_boolean (value, truth);
  return good;
}

static gboolean
parse_enum (const char *label, GParamSpec *property, const char *text,
            GValue *value, GError **error)
{
  g_auto (GStrv) nicks = liven_list_choices (property);
  int            choice =
      liven_parse_choice (label, text, (const char *const *) nicks, error);

  if (choice >= 0)
    g_value_set_enum (
        value, G_PARAM_SPEC_ENUM (property)->enum_class->values[choice].value);
  return choice >= 0;
}

gboolean
liven_parse_value (const char *label, GParamSpec *property, const char *text,
                   GValue *value, GError **error)
{
  double minimum, maximum;

  g_value_init (value, property->value_type);
  if (liven_get_range (property, &minimum, &maximum))
    return parse_numeric (label, property, text, value, error);
  if (G_VALUE_HOLDS_BOOLEAN (value))
    return parse_switch (label, text, value, error);
  if (G_VALUE_HOLDS_ENUM (value))
    return parse_enum (label, property, text, value, error);
  if (GEGL_IS_PARAM_SPEC_FILE_PATH (property) && *text
      && !g_file_test (text, G_FILE_TEST_IS_REGULAR))
    return liven_fail (error, _ ("%s: there is no file '%s' to read"), label,
                       text);

  if (G_VALUE_HOLDS (value, GEGL_TYPE_COLOR))
    {
      g_value_take_object (value, liven_parse_color (label, text, error));
      return g_value_get_object (value) != NULL;
    }

  if (G_VALUE_HOLDS_STRING (value))
    g_value_set_string (value, text);
  else if (G_VALUE_HOLDS (value, GEGL_TYPE_PATH))
    g_value_take_object (value, gegl_path_new_from_string (text));
  else if (!GEGL_IS_PARAM_SPEC_FORMAT (property))
    return liven_fail (error, _ ("%s cannot be set in a chain"), label);
  else if (babl_format_exists (text))
    g_value_set_pointer (value, (gpointer) babl_format (text));
  else
    return liven_fail (error, _ ("%s: '%s' is not a pixel format"), label,
                       text);
  return TRUE;
}

char *
liven_format_value (GParamSpec *property, const GValue *value)
{
  GValue number = G_VALUE_INIT;

  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_strdup (g_value_get_boolean (value) ? "true" : "false");
  if (G_VALUE_HOLDS_ENUM (value))
    return g_strdup (g_enum_get_value (G_PARAM_SPEC_ENUM (property)->enum_class,
                                       g_value_get_enum (value))
                         ->value_nick);
  if (G_VALUE_HOLDS_STRING (value))
    return g_value_dup_string (value);
  if (G_VALUE_HOLDS (value, GEGL_TYPE_COLOR) && g_value_get_object (value))
    return liven_color_format (g_value_get_object (value));
  if (G_VALUE_HOLDS (value, GEGL_TYPE_PATH) && g_value_get_object (value))
    return gegl_path_to_string (g_value_get_object (value));
  if (GEGL_IS_PARAM_SPEC_FORMAT (property) && g_value_get_pointer (value))
    return g_strdup (babl_get_name (g_value_get_pointer (value)));
  if (g_value_transform (value, g_value_init (&number, G_TYPE_DOUBLE)))
    return liven_format_number (g_value_get_double (&number));
  return NULL;
}

char *
liven_format_property (GeglNode *node, const char *name)
{
  GParamSpec     *property = gegl_node_find_property (node, name);
  g_auto (GValue) value = G_VALUE_INIT;

  if (!property)
    return NULL;
  gegl_node_get_property (node, name,
                          g_value_init (&value, property->value_type));
  return liven_format_value (property, &value);
}

static gboolean
texts_are_equal (GParamSpec *property, const char *a, const char *b)
{
  if (a == b || g_str_equal (a ? a : "", b ? b : ""))
    return TRUE;
  if (liven_has_meta (property, "liven:role", "pins"))
    return liven_pins_are_equal (a ? a : "", b ? b : "");
  return liven_holds_lines (property)
         && liven_lines_are_equal (a ? a : "", b ? b : "");
}

gboolean
liven_values_are_equal (GParamSpec *property, const GValue *a, const GValue *b)
{
  if (G_VALUE_HOLDS_DOUBLE (a))
    return g_value_get_double (a) == g_value_get_double (b)
           || (float) g_value_get_double (a) == (float) g_value_get_double (b);
  if (G_VALUE_HOLDS_STRING (a))
    return texts_are_equal (property, g_value_get_string (a),
                            g_value_get_string (b));
  if (G_VALUE_HOLDS (a, GEGL_TYPE_COLOR))
    return liven_colors_are_equal (g_value_get_object (a),
                                   g_value_get_object (b));
  if (!G_VALUE_HOLDS (a, GEGL_TYPE_PATH))
    return g_param_values_cmp (property, a, b) == 0;

  g_autofree char *one = liven_format_value (property, a);
  g_autofree char *other = liven_format_value (property, b);

  return g_strcmp0 (one, other) == 0;
}

gboolean
liven_is_default (GParamSpec *property, const GValue *value)
{
  return liven_values_are_equal (property, value,
                                 g_param_spec_get_default_value (property));
}

void
liven_set_from_text (GeglNode *node, const char *name, const char *text)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (liven_parse_value (name, gegl_node_find_property (node, name), text,
                         &value, NULL))
    gegl_node_set_property (node, name, &value);
}
