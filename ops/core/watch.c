#include "watch.h"

#include <gio/gio.h>
#include <string.h>

static void
free_value (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

void
liven_watch_init (LivenWatch *watch)
{
  watch->values = g_hash_table_new_full (NULL, NULL, NULL, free_value);
  liven_keyed_init (&watch->keyed);
}

void
liven_watch_clear (LivenWatch *watch)
{
  g_hash_table_unref (watch->values);
  liven_keyed_clear (&watch->keyed);
  g_clear_error (&watch->keys_error);
  g_clear_error (&watch->mask_error);
}

/* A colour can change in place, so its numbers are kept instead. */
static GValue *
copy_value (GeglOperation *operation, GParamSpec *property)
{
  GValue *value = g_new0 (GValue, 1);

  g_value_init (value, property->value_type);
  g_object_get_property (G_OBJECT (operation), property->name, value);
  if (G_VALUE_HOLDS (value, GEGL_TYPE_COLOR))
    {
      gdouble c[4] = { 0 };

      if (g_value_get_object (value))
        gegl_color_get_rgba (g_value_get_object (value), c, c + 1, c + 2,
                             c + 3);
      g_value_unset (value);
      g_value_take_string (
          g_value_init (value, G_TYPE_STRING),
          g_strdup_printf ("%.9g %.9g %.9g %.9g", c[0], c[1], c[2], c[3]));
    }
  return value;
}

/* The property's value if it is a new one, or else NULL. */
static const GValue *
take_change (LivenWatch *watch, GeglOperation *operation, GParamSpec *property)
{
  GValue       *now = copy_value (operation, property);
  const GValue *before = g_hash_table_lookup (watch->values, property);
  gboolean      same = before
                  && (G_VALUE_HOLDS_STRING (now)
                          ? g_strcmp0 (g_value_get_string (now),
                                       g_value_get_string (before))
                          : g_param_values_cmp (property, now, before))
                         == 0;

  g_hash_table_insert (watch->values, property, now);
  return same ? NULL : now;
}

static gboolean
holds_lines (GParamSpec *property)
{
  const gchar *role = gegl_param_spec_get_property_key (property, "liven:role");

  return g_strcmp0 (role, "arrows") == 0 || g_strcmp0 (role, "path") == 0
         || g_strcmp0 (role, "eyes") == 0;
}

static void
check_lines (LivenWatch *watch, GError **error)
{
  GHashTableIter all;
  gpointer       property, value;

  g_hash_table_iter_init (&all, watch->values);
  while (!*error && g_hash_table_iter_next (&all, &property, &value))
    if (G_IS_PARAM_SPEC_STRING (property) && holds_lines (property))
      {
        g_autoptr (GPtrArray) lines G_GNUC_UNUSED =
            liven_lines_parse (g_value_get_string (value), error);
      }
}

static void
report (LivenWatch *watch, GeglOperation *operation)
{
  LivenEffectClass *klass = liven_hooks_of (operation);
  const GError     *known =
      watch->mask_error ? watch->mask_error : watch->keys_error;
  g_autoptr (GError) error = known ? g_error_copy (known) : NULL;
  g_autofree gchar  *shown = NULL;
  gboolean           has_error;

  check_lines (watch, &error);
  watch->is_broken = error != NULL;
  /* A stored picture that is damaged stops the effect, as a bad mask does. */
  if (!error && klass->check && !klass->check (operation, &error))
    watch->is_broken =
        g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);

  const gchar *message = error ? error->message : "";

  g_object_get (operation, "error", &shown, "has-error", &has_error, NULL);
  if (g_strcmp0 (shown, message) != 0 || has_error != (error != NULL))
    g_object_set (operation, "error", message, "has-error", error != NULL,
                  NULL);
}

void
liven_watch_notice (LivenWatch *watch, GeglOperation *operation,
                    GParamSpec *property, LivenCache *cache)
{
  if (g_str_equal (property->name, "phase"))
    {
      if (liven_keyed_follow_phase (&watch->keyed, operation))
        liven_cache_forget_setup (cache);
      return;
    }
  if (gegl_param_spec_get_property_key (property, "error"))
    {
      report (watch, operation);
      return;
    }

  const GValue *value = take_change (watch, operation, property);

  if (!value)
    return;
  if (g_str_equal (property->name, "mask"))
    {
      const gchar *text = g_value_get_string (value);

      g_clear_error (&watch->mask_error);
      liven_cache_set_mask (cache, text && *text ? liven_stored_mask_new (
                                                       text, &watch->mask_error)
                                                 : NULL);
    }
  if (g_str_equal (property->name, "frame"))
    watch->has_frame =
        liven_frame_parse (g_value_get_string (value), &watch->frame);
  g_clear_error (&watch->keys_error);
  liven_keyed_follow_change (&watch->keyed, operation, &watch->keys_error);
  liven_cache_read_values_from (
      cache, liven_keyed_get_plain (&watch->keyed, operation));
  report (watch, operation);
}
