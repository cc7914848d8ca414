#include "config.h"

#include "plugin/gimp/config-text.h"
#include "plugin/gimp/read/places.h"
#include "plugin/model/animations/set-keys.h"
#include "plugin/model/places/follow.h"
#include "plugin/model/settings.h"
#include "settings-keys.h"
#include "stored-animations.h"
#include "stored-chain.h"

/* Their record of places is named as a procedure's is. */
#define RECORD "animations"

static LivenChain *
restore_chain (const char *text, GKeyFile *keys, gpointer named, GError **error)
{
  return liven_restore_chain (text, keys, named, error);
}

/* What is missing or wrong gets its default. */
static gboolean
complete_settings (LivenNamedAnimation *named, GimpProcedureConfig *config,
                   GError **error)
{
  g_autoptr (GimpProcedureConfig) own =
      gimp_config_duplicate (GIMP_CONFIG (config));
  g_autoptr (GHashTable) complete = NULL;
  gboolean               success;

  gimp_config_reset (GIMP_CONFIG (own));
  success = liven_settings_parse (own, named->settings, error);
  complete = liven_config_get_settings (own);
  liven_copy_own_settings (named->settings, complete);
  if (!success)
    g_prefix_error (error, "%s: ", named->name);
  return success;
}

gboolean
liven_read_animations (LivenAnimationSet *set, GKeyFile *keys,
                       GimpProcedureConfig *config, GPtrArray *named,
                       GError **error)
{
  gboolean success =
      liven_animation_set_read (set, keys, restore_chain, named, error);

  for (guint i = 0; i < set->list->len; i++)
    if (i != set->shown)
      success &= complete_settings (set->list->pdata[i], config,
                                    success ? error : NULL);
  return success;
}

gboolean
liven_write_animations (const LivenAnimationSet *set, GKeyFile *keys,
                        GError **error)
{
  if (!liven_animation_set_write (set, keys, liven_store_chain, error))
    return FALSE;
  liven_drop_unused_pictures (keys);
  return TRUE;
}

static GPtrArray *
list_steps_on_canvas (const LivenAnimationSet *set)
{
  GPtrArray *steps = g_ptr_array_new ();

  for (guint i = 0; i < set->list->len; i++)
    {
      g_autoptr (GPtrArray) chain =
          liven_named_animation_list_steps (set->list->pdata[i]);

      g_ptr_array_extend_and_steal (steps, liven_list_steps_on_canvas (chain));
    }
  return steps;
}

gboolean
liven_follow_animations (GimpImage *image, LivenAnimationSet *set)
{
  g_autoptr (GPtrArray) steps = list_steps_on_canvas (set);

  return liven_follow_chain (image, RECORD, steps);
}

void
liven_record_animations (GimpImage *image, const LivenAnimationSet *set)
{
  g_autoptr (GPtrArray) steps = list_steps_on_canvas (set);

  liven_record_chain (image, RECORD, steps);
}
