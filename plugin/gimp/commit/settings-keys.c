#include "config.h"

#include <glib/gi18n.h>

#include "first-settings.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/first-defaults.h"
#include "lib/chain/text/values.h"
#include "lib/job/limit.h"
#include "settings-keys.h"
#include "stored-chain.h"

#define VERSION     2
#define VERSION_KEY "version"
#define CHAIN_KEY   "effects"

const char *
liven_settings_get_group (GimpProcedureConfig *config)
{
  return gimp_procedure_get_name (gimp_procedure_config_get_procedure (config));
}

GPtrArray *
liven_settings_list (GimpProcedureConfig *config)
{
  static const char *const others[] = { "procedure", "run-mode", "image",
                                        "drawables", NULL };
  guint                    count;
  g_autofree GParamSpec  **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (config), &count);
  GPtrArray *settings = g_ptr_array_new ();

  for (guint i = 0; i < count; i++)
    if (!g_strv_contains (others, properties[i]->name))
      g_ptr_array_add (settings, properties[i]);
  return settings;
}

void
liven_settings_reset (GimpProcedureConfig *config, gboolean indexed)
{
  gimp_config_reset (GIMP_CONFIG (config));
  g_object_set (config, "keep-palette", indexed, NULL);
}

static gboolean
is_plain (GParamSpec *property)
{
  return property->value_type != G_TYPE_FILE
         && !g_str_equal (property->name, CHAIN_KEY);
}

static gboolean
parse_setting (GParamSpec *property, const char *text, GValue *value,
               GError **error)
{
  return liven_parse_value (property->name, property, text, value, error)
         && (!GIMP_IS_PARAM_SPEC_CHOICE (property)
             || gimp_choice_is_valid (
                 gimp_param_spec_choice_get_choice (property), text)
             || liven_fail (error, _ ("%s cannot be '%s'"), property->name,
                            text));
}

gboolean
liven_settings_parse (GimpProcedureConfig *config, GHashTable *texts,
                      GError **error)
{
  g_autoptr (GPtrArray) settings = liven_settings_list (config);
  g_autoptr (GError)    fault = NULL;

  for (guint i = 0; i < settings->len; i++)
    {
      GParamSpec     *property = settings->pdata[i];
      g_auto (GValue) value = G_VALUE_INIT;
      const char     *text = g_hash_table_lookup (texts, property->name);

      if (text && is_plain (property)
          && parse_setting (property, text, &value, fault ? NULL : &fault))
        g_object_set_property (G_OBJECT (config), property->name, &value);
    }
  return !fault
         || liven_fail (error, _ ("A stored setting is wrong: %s"),
                        fault->message);
}

static gboolean
read_plain_values (GimpProcedureConfig *config, GKeyFile *keys, GError **error)
{
  const char            *group = liven_settings_get_group (config);
  g_auto (GStrv)         names = g_key_file_get_keys (keys, group, NULL, NULL);
  g_autoptr (GHashTable) texts =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (char **name = names; name && *name; name++)
    g_hash_table_insert (texts, *name,
                         g_key_file_get_string (keys, group, *name, NULL));
  return liven_settings_parse (config, texts, error);
}

static gboolean
read_chain (GimpProcedureConfig *config, GKeyFile *keys, int version,
            GPtrArray *named, GError **error)
{
  g_autofree char *stored = g_key_file_get_string (
      keys, liven_settings_get_group (config), CHAIN_KEY, NULL);
  g_autoptr (LivenChain) chain =
      liven_restore_chain (stored ? stored : "", keys, named, error);
  g_autofree char *text = NULL;

  if (!chain)
    return FALSE;
  if (version == 1)
    liven_chain_fill_first_defaults (chain);
  text = liven_chain_to_text (chain);
  g_object_set (config, CHAIN_KEY, text, NULL);
  return TRUE;
}

/* 0 if it is not a number. */
static int
get_version (GKeyFile *keys, const char *group)
{
  if (g_key_file_has_key (keys, group, VERSION_KEY, NULL))
    return g_key_file_get_integer (keys, group, VERSION_KEY, NULL);
  return g_key_file_has_group (keys, group) ? 1 : VERSION;
}

gboolean
liven_settings_read (GimpProcedureConfig *config, GKeyFile *keys,
                     gboolean indexed, GPtrArray *named, GError **error)
{
  const char *group = liven_settings_get_group (config);
  int         version = get_version (keys, group);
  gboolean    success;

  liven_settings_reset (config, indexed);
  if (version > VERSION)
    return liven_fail (error,
                       _ ("The stored settings need a newer version of Liven"));
  if (version < 1)
    return liven_fail (error, _ ("The stored settings are damaged"));
  if (version == 1)
    liven_upgrade_first_settings (keys, group, indexed);

  success = read_plain_values (config, keys, error);
  return read_chain (config, keys, version, named, success ? error : NULL)
         && success;
}

static gboolean
write_chain (GimpProcedureConfig *config, GKeyFile *keys, GError **error)
{
  g_autofree char *effects = NULL;

  g_object_get (config, CHAIN_KEY, &effects, NULL);

  g_autoptr (LivenChain) chain =
      liven_chain_parse (effects ? effects : "", error);
  g_autofree char *text = chain ? liven_store_chain (chain, keys, error) : NULL;

  if (!text)
    return FALSE;
  g_key_file_set_string (keys, liven_settings_get_group (config), CHAIN_KEY,
                         text);
  liven_drop_unused_pictures (keys);
  return TRUE;
}

gboolean
liven_settings_write (GimpProcedureConfig *config, GKeyFile *keys,
                      GError **error)
{
  g_autoptr (GPtrArray) settings = liven_settings_list (config);
  const char           *group = liven_settings_get_group (config);

  /* This takes the keys away that version 2 no longer has. */
  if (get_version (keys, group) == 1)
    liven_upgrade_first_settings (keys, group, FALSE);
  g_key_file_set_integer (keys, group, VERSION_KEY, VERSION);

  for (guint i = 0; i < settings->len; i++)
    {
      GParamSpec     *property = settings->pdata[i];
      g_auto (GValue) value = G_VALUE_INIT;

      if (!is_plain (property))
        continue;
      g_object_get_property (G_OBJECT (config), property->name, &value);

      g_autofree char *text = liven_format_value (property, &value);

      g_key_file_set_string (keys, group, property->name, text ? text : "");
    }
  return write_chain (config, keys, error);
}
