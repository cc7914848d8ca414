#include "config.h"

#include "config-text.h"
#include "lib/chain/text/values.h"
#include "plugin/gimp/commit/settings-keys.h"
#include "plugin/model/settings.h"

static char *
get_text (GimpProcedureConfig *config, GParamSpec *argument)
{
  g_auto (GValue) value = G_VALUE_INIT;
  char           *text = NULL;

  g_object_get_property (G_OBJECT (config), argument->name, &value);
  if (argument->value_type != G_TYPE_FILE)
    text = liven_format_value (argument, &value);
  else if (g_value_get_object (&value))
    text = g_file_get_uri (g_value_get_object (&value));
  return text ? text : g_strdup ("");
}

static void
set_text (GimpProcedureConfig *config, GParamSpec *argument, const char *text)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (argument->value_type == G_TYPE_FILE)
    g_value_take_object (g_value_init (&value, G_TYPE_FILE),
                         *text ? g_file_new_for_uri (text) : NULL);
  else if (!liven_parse_value (argument->name, argument, text, &value, NULL))
    return;
  g_object_set_property (G_OBJECT (config), argument->name, &value);
}

GHashTable *
liven_config_get_settings (GimpProcedureConfig *config)
{
  GHashTable           *settings = liven_settings_new ();
  g_autoptr (GPtrArray) arguments = liven_settings_list (config);

  for (guint i = 0; i < arguments->len; i++)
    {
      GParamSpec *argument = arguments->pdata[i];

      if (g_str_equal (argument->name, "effects"))
        continue;

      g_autofree char *text = get_text (config, argument);

      liven_settings_set (settings, argument->name, text);
    }
  return settings;
}

void
liven_config_set_settings (GimpProcedureConfig *config, GHashTable *settings)
{
  g_autoptr (GHashTable) now = liven_config_get_settings (config);
  GHashTableIter         each;
  gpointer               name, text;

  g_hash_table_iter_init (&each, now);
  while (g_hash_table_iter_next (&each, &name, &text))
    {
      const char *wanted = g_hash_table_lookup (settings, name);

      if (wanted && !g_str_equal (wanted, text))
        set_text (
            config,
            g_object_class_find_property (G_OBJECT_GET_CLASS (config), name),
            wanted);
    }
}

gboolean
liven_has_animations (GimpProcedureConfig *config)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (config), "animation")
         != NULL;
}
