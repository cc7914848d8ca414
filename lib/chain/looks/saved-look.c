#include "config.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "lib/chain/text/chain-text.h"
#include "lib/chain/harmless.h"
#include "lib/job/limit.h"
#include "lib/chain/loaded-files.h"
#include "lib/chain/registry.h"
#include "lib/chain/roles.h"
#include "saved-look.h"
#include "lib/chain/step-keys.h"

#define GROUP   "liven-look"
#define VERSION 1

#define MOST_BYTES (32 << 20)

/* Notepad begins a file with it. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

void
liven_saved_look_free (LivenSavedLook *look)
{
  g_free (look->name);
  liven_chain_free (look->chain);
  g_free (look);
}

static gboolean
belongs_to_picture (GParamSpec *property)
{
  static const char *const roles[] = { "mask",  "depth",     "picture",
                                       "frame", "animation", "time" };

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (liven_has_meta (property, "liven:role", roles[i]))
      return TRUE;
  return g_str_equal (property->name, "phase");
}

static gboolean
check_step (const LivenStep *step, GError **error)
{
  if (step->kind != LIVEN_STEP_OPERATION || !liven_is_effect (step->name)
      || step->branches->len > 0)
    return liven_fail (error,
                       _ ("A look can have only Liven's own effects, with no "
                          "branches, and not '%s'"),
                       step->name);
  for (guint i = 0; i < step->settings->len; i++)
    {
      const LivenSetting *setting = step->settings->pdata[i];

      if (liven_setting_names_file (step, setting))
        return liven_fail (error, _ ("A look cannot name a file, such as '%s'"),
                           g_value_get_string (&setting->value));
    }
  return TRUE;
}

LivenSavedLook *
liven_saved_look_new (const char *name, const GPtrArray *steps, GError **error)
{
  g_autoptr (LivenSavedLook) look = g_new (LivenSavedLook, 1);

  *look = (LivenSavedLook) { g_strdup (name), liven_chain_new () };
  for (guint i = 0; i < steps->len; i++)
    {
      LivenStep *step = liven_step_copy (steps->pdata[i]);

      g_ptr_array_add (look->chain, step);
      for (guint j = step->settings->len; j-- > 0;)
        if (belongs_to_picture (
                ((LivenSetting *) step->settings->pdata[j])->property))
          g_ptr_array_remove_index (step->settings, j);
      if (!check_step (step, error))
        return NULL;
      liven_step_gather_keys (step);
    }
  return g_steal_pointer (&look);
}

static gboolean
read_keys (const char *path, GKeyFile *keys, GError **error)
{
  g_autoptr (GFile)     file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "standard::size,standard::type",
                         G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autofree char *data = NULL;

  if (!info)
    return FALSE;
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR
      && g_file_info_get_size (info) <= MOST_BYTES
      && !g_file_get_contents (path, &data, NULL, error))
    return FALSE;

  const char *text = data ? data : "";

  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);
  if (!g_key_file_load_from_data (keys, text, strlen (text), G_KEY_FILE_NONE,
                                  NULL)
      || g_key_file_get_integer (keys, GROUP, "version", NULL) < 1)
    return liven_fail (error, _ ("It is not a look that Liven has saved"));
  return g_key_file_get_integer (keys, GROUP, "version", NULL) <= VERSION
         || liven_fail (error, _ ("It needs a newer version of Liven"));
}

static char *
read_name (GKeyFile *keys, const char *path)
{
  g_autofree char *name = g_key_file_get_string (keys, GROUP, "name", NULL);

  if (name && *g_strstrip (g_strdelimit (name, "\r\n\t", ' ')))
    return g_steal_pointer (&name);
  return g_filename_display_basename (path);
}

static LivenSavedLook *
read_look (GKeyFile *keys, const char *path, GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, GROUP, "effects", error);
  g_auto (GStrv)   words = text ? liven_split_words (text, error) : NULL;
  g_autoptr (LivenChain) chain =
      words && liven_check_words_are_local (words, error)
          ? liven_chain_parse_words ((const char *const *) words, error)
          : NULL;
  g_autofree char *name = read_name (keys, path);

  for (guint i = 0; chain && i < chain->len; i++)
    if (!check_step (chain->pdata[i], error))
      return NULL;
  if (chain && chain->len == 0)
    (void) liven_fail (error, _ ("It is not a look that Liven has saved"));
  return chain && chain->len > 0 ? liven_saved_look_new (name, chain, error)
                                 : NULL;
}

LivenSavedLook *
liven_saved_look_load (const char *path, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GError)   fault = NULL;
  g_autofree char     *shown = g_filename_display_name (path);
  LivenSavedLook      *look =
      read_keys (path, keys, &fault) ? read_look (keys, path, &fault) : NULL;

  if (!look)
    (void) liven_fail (error, _ ("Cannot read '%s': %s"), shown,
                       fault->message);
  return look;
}

gboolean
liven_saved_look_write (const LivenSavedLook *look, const char *path,
                        GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char     *text = liven_chain_to_full_text (look->chain);

  g_key_file_set_integer (keys, GROUP, "version", VERSION);
  g_key_file_set_string (keys, GROUP, "name", look->name);
  g_key_file_set_string (keys, GROUP, "effects", text);
  return g_key_file_save_to_file (keys, path, error);
}
