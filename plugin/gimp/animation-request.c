#include "config.h"

#include <glib/gi18n.h>

#include "animation-request.h"
#include "config-text.h"
#include "lib/chain/text/chain-text.h"
#include "lib/job/atlas.h"
#include "lib/job/limit.h"
#include "plugin/gimp/commit/stored.h"
#include "plugin/model/animations/edits.h"
#include "plugin/model/animations/names.h"

typedef struct
{
  GimpProcedureConfig *config;
  LivenDraft          *draft; /* a copy, which shows each animation in turn */
  char               **names;
  LivenRequestMaker    make;
  gpointer             data;
} Order;

static LivenRequest *
make_plainly (GimpProcedureConfig *config, const LivenScene *scene,
              const LivenChain *chain, gpointer unused, GError **error)
{
  return liven_request_new (config, scene, chain, error);
}

static LivenRequest *
make_one (const Order *order, guint index, GError **error)
{
  g_autoptr (GimpProcedureConfig) config = liven_stored_copy (order->config);
  LivenDraft                     *draft = order->draft;

  liven_draft_show_animation (draft, index);
  liven_config_set_settings (config, draft->settings);
  if (draft->animations->list->len > 0)
    g_object_set (config, "tag", order->names[index], NULL);
  return order->make (config, draft->scene, draft->chain, order->data, error);
}

static gboolean
add_part (const Order *order, LivenRequest *all, guint index, GError **error)
{
  const char   *name = order->names[index];
  LivenRequest *part =
      liven_check_animation_name (name, order->names + index + 1, error)
          ? make_one (order, index, error)
          : NULL;

  if (!part)
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  part->name = g_strdup (name);
  g_ptr_array_add (all->parts, part);
  if (all->file.sheet)
    liven_atlas_prepare_part (&part->job);
  else
    {
      g_free ((char *) part->file.path);
      part->file.path = liven_name_animation_file (all->file.path, name);
    }
  return TRUE;
}

static LivenRequest *
make_all (const Order *order, GError **error)
{
  g_autoptr (LivenRequest) all =
      make_one (order, order->draft->animations->shown, error);

  if (!all)
    return NULL;
  if (!all->file.sheet && !all->file.path)
    {
      (void) liven_fail (error,
                         _ ("All the animations need a sheet or a file"));
      return NULL;
    }
  all->parts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) liven_request_unref);
  for (guint i = 0; order->names[i]; i++)
    if (!add_part (order, all, i, error))
      return NULL;
  return g_steal_pointer (&all);
}

static LivenChain *
parse_effects (GimpProcedureConfig *config, GError **error)
{
  g_autofree char *effects = NULL;

  g_object_get (config, "effects", &effects, NULL);
  return liven_chain_parse (effects ? effects : "", error);
}

LivenRequest *
liven_request_animations (GimpProcedureConfig *config, const LivenScene *scene,
                          const LivenChain *chain, const LivenAnimationSet *set,
                          LivenRequestMaker make, gpointer data, GError **error)
{
  LivenChain *own =
      chain ? liven_chain_copy (chain) : parse_effects (config, error);

  if (!own)
    return NULL;

  g_autoptr (LivenDraft) draft = liven_draft_new (
      liven_scene_copy (scene), own, liven_config_get_settings (config),
      !liven_has_animations (config));
  g_autofree char *wanted =
      g_strdup (g_hash_table_lookup (draft->settings, "animation"));

  liven_draft_take_animations (draft, set);

  g_auto (GStrv) names = liven_draft_list_animations (draft);
  Order order = { config, draft, names, make ? make : make_plainly, data };

  if (!wanted || !*g_strstrip (wanted))
    return make_one (&order, draft->animations->shown, error);
  if (g_ascii_strcasecmp (wanted, LIVEN_ALL_ANIMATIONS) == 0)
    return make_all (&order, error);

  int index = liven_choose_animation (wanted, names, error);

  return index < 0 ? NULL : make_one (&order, index, error);
}
