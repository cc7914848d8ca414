#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "common/values/keys.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/registry.h"
#include "lib/chain/roles.h"
#include "setting-parser.h"
#include "values.h"

static GParamSpec *
find_property (const char *operation, const char *name, GError **error)
{
  guint                   count;
  g_autofree GParamSpec **all =
      gegl_operation_list_properties (operation, &count);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char      *dashed = g_strdelimit (g_strdup (name), "_", '-');

  for (guint i = 0; i < count; i++)
    if (liven_is_settable (operation, all[i]))
      {
        if (g_str_equal (all[i]->name, dashed))
          return all[i];
        g_ptr_array_add (names, (gpointer) all[i]->name);
      }
  if (liven_is_effect (operation))
    g_ptr_array_add (names, "look");
  g_ptr_array_add (names, NULL);

  const char *nearest =
      liven_find_nearest (name, (const char *const *) names->pdata);
  if (nearest)
    g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
                 _ ("%s has no property '%s'. Did you mean '%s'?"), operation,
                 name, nearest);
  else
    g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
                 _ ("%s has no property '%s'"), operation, name);
  return NULL;
}

static gboolean
set_keyframes (LivenStep *step, const char *label, GParamSpec *property,
               const char *text, GError **error)
{
  g_autofree char *braced =
      *text == '{' ? g_strdup (text) : g_strdup_printf ("{ 0=%s }", text);
  GArray *track = liven_track_parse (label, property, braced, error);

  if (track)
    liven_step_set (step, property, NULL)->keyframes = track;
  return track != NULL;
}

static gboolean
check_keys (const LivenStep *step, const char *label, const char *text,
            GError **error)
{
  g_autoptr (LivenKeys) keys = liven_keys_parse (step->name, text, error);

  if (!keys)
    g_prefix_error (error, "%s: ", label);
  return keys != NULL;
}

static gboolean
set_property (LivenStep *step, const char *name, const char *text,
              GError **error)
{
  GParamSpec *property = find_property (step->name, name, error);
  double      minimum, maximum;

  if (!property)
    return FALSE;

  g_autofree char *label =
      g_strdup_printf ("%s %s", step->name, property->name);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean        numeric = liven_get_range (property, &minimum, &maximum);

  if (*text == '{' || (numeric && g_str_has_suffix (text, "rel")))
    return set_keyframes (step, label, property, text, error);
  if (liven_has_meta (property, "liven:role", "keys")
      && !check_keys (step, label, text, error))
    return FALSE;

  /* The phase cannot reach into a chain that an operation keeps as text. */
  if (g_str_equal (step->name, "gegl:gegl")
      && (strstr (text, "liven:") || strstr (text, "={")))
    return liven_fail (error,
                       _ ("Nothing can move inside %s: write its operations in "
                          "the chain itself"),
                       step->name);
  return liven_parse_value (label, property, text, &value, error)
         && liven_step_set (step, property, &value);
}

gboolean
liven_step_parse_setting (LivenStep *step, const char *name, const char *text,
                          GError **error)
{
  if (g_str_equal (name, "look") && liven_is_effect (step->name))
    return liven_step_take_look (step, text, error);
  if (g_str_equal (name, "passthrough"))
    return liven_parse_boolean (name, text, &step->bypassed, error);
  if (!g_str_equal (name, "name")
      || gegl_operation_find_property (step->name, name))
    return set_property (step, name, text, error);
  liven_step_set_label (step, text);
  return TRUE;
}
