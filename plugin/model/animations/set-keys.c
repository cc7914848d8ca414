#include "config.h"

#include <glib/gi18n.h>

#include "lib/chain/step-keys.h"
#include "lib/job/limit.h"
#include "plugin/model/settings.h"
#include "set-keys.h"

#define GROUP     "animation "
#define NAME_KEY  "name"
#define SHOWN_KEY "shown"
#define CHAIN_KEY "effects"

static gboolean
write_parked (const LivenNamedAnimation *named, GKeyFile *keys,
              const char *group, LivenChainWriter write, GError **error)
{
  g_autoptr (GPtrArray) chain = liven_named_animation_list_steps (named);
  g_autofree char      *text = write (chain, keys, error);

  if (!text)
    return FALSE;
  for (const char *const *name = liven_own_settings; *name; name++)
    if (g_hash_table_contains (named->settings, *name))
      g_key_file_set_string (keys, group, *name,
                             g_hash_table_lookup (named->settings, *name));
  g_key_file_set_string (keys, group, CHAIN_KEY, text);
  return TRUE;
}

gboolean
liven_animation_set_write (const LivenAnimationSet *set, GKeyFile *keys,
                           LivenChainWriter write, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group; group++)
    if (g_str_has_prefix (*group, GROUP))
      g_key_file_remove_group (keys, *group, NULL);

  for (guint i = 0; i < set->list->len; i++)
    {
      const LivenNamedAnimation *named = set->list->pdata[i];
      g_autofree char           *group = g_strdup_printf (GROUP "%u", i + 1);

      g_key_file_set_string (keys, group, NAME_KEY, named->name);
      if (i == set->shown)
        g_key_file_set_boolean (keys, group, SHOWN_KEY, TRUE);
      else if (!write_parked (named, keys, group, write, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_parked (LivenNamedAnimation *named, GKeyFile *keys, const char *group,
             LivenChainReader read, gpointer data, GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, group, CHAIN_KEY, NULL);
  g_autoptr (LivenChain) chain = read (text ? text : "", keys, data, error);

  for (const char *const *name = liven_own_settings; *name; name++)
    {
      g_autofree char *value = g_key_file_get_string (keys, group, *name, NULL);

      if (value)
        liven_settings_set (named->settings, *name, value);
    }
  while (chain && chain->len > 0)
    {
      liven_step_gather_keys (chain->pdata[0]);
      g_ptr_array_add (
          named->chain,
          liven_filter_new (0, g_ptr_array_steal_index (chain, 0)));
    }
  if (!chain)
    g_prefix_error (error, "%s: ", named->name);
  return chain != NULL;
}

/* NULL if it has no name, or that of an earlier one. */
static LivenNamedAnimation *
add_group (LivenAnimationSet *set, GKeyFile *keys, const char *group,
           GError **error)
{
  g_autofree char *name = g_key_file_get_string (keys, group, NAME_KEY, NULL);

  if (!name || !*g_strstrip (name))
    (void) liven_fail (error, _ ("An animation needs a name"));
  else if (liven_animation_set_find (set, name) >= 0)
    (void) liven_fail (error, _ ("There is already an animation called '%s'"),
                       name);
  else
    return liven_animation_set_add (set, name, NULL);
  return NULL;
}

/* It is the first, if none says so. */
static const char *
find_shown (GKeyFile *keys, char **groups)
{
  const char *first = NULL;

  for (char **group = groups; *group; group++)
    {
      if (!g_str_has_prefix (*group, GROUP))
        continue;
      if (g_key_file_get_boolean (keys, *group, SHOWN_KEY, NULL))
        return *group;
      first = first ? first : *group;
    }
  return first;
}

gboolean
liven_animation_set_read (LivenAnimationSet *set, GKeyFile *keys,
                          LivenChainReader read, gpointer data, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);
  const char    *shown = find_shown (keys, groups);
  gboolean       success = TRUE;

  for (char **group = groups; *group; group++)
    {
      if (!g_str_has_prefix (*group, GROUP))
        continue;

      GError             **first = success ? error : NULL;
      LivenNamedAnimation *named = add_group (set, keys, *group, first);

      if (named && *group == shown)
        set->shown = set->list->len - 1;
      else
        success &=
            named && read_parked (named, keys, *group, read, data, first);
    }
  return success;
}
