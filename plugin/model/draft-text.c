#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "animations/set-keys.h"
#include "common/values/picture.h"
#include "draft-text.h"
#include "lib/chain/text/chain-text.h"
#include "lib/job/limit.h"
#include "plugin/model/scene/lifts.h"

#define VERSION 1

#define OWN_GROUP      "liven"
#define SETTINGS_GROUP "settings"
#define LIFT_GROUP     "lift "
#define EFFECT_GROUP   "effect "

static void
write_chain (GKeyFile *keys, const char *group, const LivenChain *chain)
{
  g_autofree char *text = liven_chain_to_full_text (chain);

  g_key_file_set_string (keys, group, "chain", text);
}

/* A layer is known by its tattoo, and a filter by its place in the image. */
static void
write_filter (GKeyFile *keys, const LivenScene *scene,
              const LivenFilter *filter)
{
  const LivenSceneLayer *layer = liven_scene_find_layer (scene, filter->layer);
  g_autofree char *group = g_strdup_printf (EFFECT_GROUP "%d", filter->id);
  g_autoptr (LivenChain) chain = liven_chain_new ();

  g_ptr_array_add (chain, liven_step_copy (filter->step));
  write_chain (keys, group, chain);
  g_key_file_set_integer (keys, group, "layer",
                          layer ? (int) layer->tattoo : filter->tattoo);
  if (filter->saved)
    g_key_file_set_integer (keys, group, "place", filter->place + 1);
  if (!filter->blending.given)
    return;
  g_key_file_set_double (keys, group, "opacity", filter->blending.opacity);
  g_key_file_set_integer (keys, group, "mode", filter->blending.mode);
}

static void
write_layers (GKeyFile *keys, const LivenScene *scene)
{
  g_autoptr (GArray) tattoos = g_array_new (TRUE, FALSE, sizeof (int));

  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];
      g_autoptr (GPtrArray)  filters =
          liven_scene_list_filters (scene, layer->id);

      if (!liven_scene_has_changes_within (scene, layer->id))
        continue;
      g_array_append_val (tattoos, layer->tattoo);
      for (guint j = 0; j < filters->len; j++)
        if (!((LivenFilter *) filters->pdata[j])->removed)
          write_filter (keys, scene, filters->pdata[j]);
    }
  for (guint i = 0; i < scene->absent->len; i++)
    if (!((LivenFilter *) scene->absent->pdata[i])->removed)
      write_filter (keys, scene, scene->absent->pdata[i]);
  g_key_file_set_integer_list (keys, OWN_GROUP, "layers",
                               &g_array_index (tattoos, int, 0), tattoos->len);
}

/* Its layers can be worked out again from its matte. */
static void
write_lift (GKeyFile *keys, const LivenScene *scene, guint index)
{
  const LivenLift       *lift = scene->lifts->pdata[index];
  const LivenSceneLayer *source = liven_scene_find_layer (scene, lift->source);
  g_autofree char       *group = g_strdup_printf (LIFT_GROUP "%u", index);

  if (!source)
    return;
  g_key_file_set_integer (keys, group, "layer", (int) source->tattoo);
  g_key_file_set_boolean (keys, group, "sky", lift->kind == LIVEN_LIFT_SKY);
  g_key_file_set_boolean (keys, group, "grouped", lift->group.id != 0);
  g_key_file_set_string (keys, group, "matte", lift->matte_text);
}

static char *
format_chain (const LivenChain *chain, GKeyFile *keys, GError **error)
{
  return liven_chain_to_full_text (chain);
}

char *
liven_draft_to_text (const LivenDraft *draft)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  GHashTableIter       each;
  gpointer             name, text;

  g_key_file_set_integer (keys, OWN_GROUP, "version", VERSION);
  write_chain (keys, OWN_GROUP, draft->chain);
  for (guint i = 0; i < draft->scene->lifts->len; i++)
    write_lift (keys, draft->scene, i);
  write_layers (keys, draft->scene);
  liven_animation_set_write (draft->animations, keys, format_chain, NULL);
  g_hash_table_iter_init (&each, draft->settings);
  while (g_hash_table_iter_next (&each, &name, &text))
    g_key_file_set_string (keys, SETTINGS_GROUP, name, text);
  return g_key_file_to_data (keys, NULL, NULL);
}

static LivenChain *
read_chain (GKeyFile *keys, const char *group, GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, group, "chain", error);

  return text ? liven_chain_parse (text, error) : NULL;
}

/* 0 if the image has no such layer. */
static int
find_layer (const LivenScene *scene, int tattoo)
{
  for (guint i = 0; i < scene->layers->len; i++)
    if (((LivenSceneLayer *) scene->layers->pdata[i])->tattoo == (guint) tattoo)
      return ((LivenSceneLayer *) scene->layers->pdata[i])->id;
  return 0;
}

static void
tie_to_image (LivenFilter *effect, const LivenScene *scene, int place)
{
  g_autoptr (GPtrArray) filters =
      liven_scene_list_filters (scene, effect->layer);

  for (guint i = 0; i < filters->len; i++)
    {
      const LivenFilter *filter = filters->pdata[i];

      if (filter->saved && filter->place == place
          && filter->step->name == effect->step->name)
        effect->id = filter->id;
    }
}

static gboolean
read_filter (GKeyFile *keys, const char *group, const LivenScene *scene,
             GPtrArray *effects, GError **error)
{
  g_autoptr (LivenChain) chain = read_chain (keys, group, error);
  LivenFilter           *effect, *old;

  if (!chain || chain->len == 0)
    return chain != NULL;
  effect = liven_filter_new (
      find_layer (scene, g_key_file_get_integer (keys, group, "layer", NULL)),
      g_ptr_array_steal_index (chain, 0));
  effect->blending =
      (LivenBlending) { g_key_file_has_key (keys, group, "opacity", NULL),
                        g_key_file_get_double (keys, group, "opacity", NULL),
                        g_key_file_get_integer (keys, group, "mode", NULL) };
  tie_to_image (effect, scene,
                g_key_file_get_integer (keys, group, "place", NULL) - 1);

  /* Its layer may have had other filters, which were not changed. */
  old = liven_filters_find (effects, effect->id);
  if (old)
    {
      liven_step_free (old->step);
      old->step = liven_step_copy (effect->step);
      liven_filter_free (effect);
    }
  else
    g_ptr_array_add (effects, effect);
  return TRUE;
}

static gboolean
read_lift (GKeyFile *keys, const char *group, const LivenDraft *draft,
           LivenScene *scene, GError **error)
{
  int source =
      find_layer (scene, g_key_file_get_integer (keys, group, "layer", NULL));
  g_autofree char *text = g_key_file_get_string (keys, group, "matte", error);
  g_autoptr (LivenMask) mask = text ? liven_mask_decode (text, error) : NULL;

  if (!mask || !source || !draft->work_out_lift)
    return mask != NULL;

  g_autoptr (GPtrArray) lifts = liven_lifts_new (scene->lifts);
  LivenLift            *lift = liven_lift_new (
      source,
      g_key_file_get_boolean (keys, group, "sky", NULL) ? LIVEN_LIFT_SKY
                                                                   : LIVEN_LIFT_THING,
      liven_raster_copy (
          &(LivenRaster) { mask->width, mask->height, 1, mask->pixels }));

  g_ptr_array_add (lifts, lift);
  if (g_key_file_get_boolean (keys, group, "grouped", NULL))
    liven_lift_add_group (lift);
  if (!draft->work_out_lift (lift, scene, draft->work_out_data, error))
    return FALSE;
  liven_scene_set_lifts (scene, lifts);
  return TRUE;
}

static gboolean
read_lifts (GKeyFile *keys, const LivenDraft *draft, LivenScene *scene,
            GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group; group++)
    if (g_str_has_prefix (*group, LIFT_GROUP)
        && !read_lift (keys, *group, draft, scene, error))
      return FALSE;
  return TRUE;
}

static void
clear_layer (GPtrArray *effects, int layer)
{
  for (guint i = effects->len; i-- > 0;)
    if (((LivenFilter *) effects->pdata[i])->layer == layer)
      g_ptr_array_remove_index (effects, i);
}

static LivenChain *
parse_chain (const char *text, GKeyFile *keys, gpointer unused, GError **error)
{
  return liven_chain_parse (text, error);
}

static gboolean
read_state (GKeyFile *keys, const LivenScene *scene, LivenState *state,
            GError **error)
{
  g_autoptr (LivenChain) chain = read_chain (keys, OWN_GROUP, error);
  g_auto (GStrv)         groups = g_key_file_get_groups (keys, NULL);
  g_auto (GStrv) names = g_key_file_get_keys (keys, SETTINGS_GROUP, NULL, NULL);
  gsize          count = 0;
  g_autofree int *tattoos =
      g_key_file_get_integer_list (keys, OWN_GROUP, "layers", &count, NULL);

  if (!chain)
    return FALSE;
  clear_layer (state->effects, 0);
  for (gsize i = 0; i < count; i++)
    clear_layer (state->effects, find_layer (scene, tattoos[i]));
  for (char **group = groups; *group; group++)
    if (g_str_has_prefix (*group, EFFECT_GROUP)
        && !read_filter (keys, *group, scene, state->effects, error))
      return FALSE;
  for (guint i = 0; i < chain->len; i++)
    g_ptr_array_add (state->effects,
                     liven_filter_new (0, liven_step_copy (chain->pdata[i])));

  for (char **name = names; name && *name; name++)
    {
      g_autofree char *text =
          g_key_file_get_string (keys, SETTINGS_GROUP, *name, NULL);

      if (text && g_hash_table_contains (state->settings, *name))
        liven_settings_set (state->settings, *name, text);
    }
  liven_animation_set_free (state->animations);
  state->animations = liven_animation_set_new ();
  return liven_animation_set_read (state->animations, keys, parse_chain, NULL,
                                   error);
}

gboolean
liven_draft_restore (LivenDraft *draft, const char *text, GError **error)
{
  g_autoptr (GKeyFile)   keys = g_key_file_new ();
  g_autoptr (LivenState) state = liven_draft_get_state (draft);
  g_autoptr (LivenScene) scene = liven_scene_copy (draft->scene);

  if (!g_key_file_load_from_data (keys, text, strlen (text), G_KEY_FILE_NONE,
                                  error))
    return FALSE;
  if (g_key_file_get_integer (keys, OWN_GROUP, "version", NULL) > VERSION)
    return liven_fail (error, _ ("They need a newer version of Liven."));
  if (!read_lifts (keys, draft, scene, error)
      || !read_state (keys, scene, state, error))
    return FALSE;
  g_ptr_array_unref (state->lifts);
  state->lifts = liven_lifts_new (scene->lifts);

  liven_draft_begin_edit (draft);
  liven_draft_set_state (draft, state);
  liven_draft_end_edit (draft, &(LivenEdit) { _ ("_Restore") });
  return TRUE;
}

char *
liven_describe_picture (const LivenScene *scene)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];
      g_autofree char       *sum =
          layer->likeness
                    ? g_compute_checksum_for_bytes (G_CHECKSUM_MD5, layer->likeness)
                    : g_strdup ("");

      g_string_append_printf (text, "%u %dx%d %s %s\n", layer->tattoo,
                              layer->box.width, layer->box.height, sum,
                              layer->name);
    }
  return g_string_free (text, FALSE);
}
