#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n.h>

#include "edits.h"
#include "members.h"

GStrv
liven_draft_list_animations (const LivenDraft *draft)
{
  g_autoptr (GStrvBuilder)      names = g_strv_builder_new ();
  g_autoptr (LivenAnimationSet) set =
      liven_animation_set_copy (draft->animations);

  liven_animation_set_start (set, draft->settings);
  for (guint i = 0; i < set->list->len; i++)
    g_strv_builder_add (names, liven_animation_set_get (set, i)->name);
  return g_strv_builder_end (names);
}

static LivenNamedAnimation *
get_shown (const LivenState *state)
{
  return liven_animation_set_get (state->animations, state->animations->shown);
}

/* In it, every filter names its animation. */
static LivenState *
begin (const LivenDraft *draft)
{
  LivenState *state = liven_draft_get_state (draft);

  liven_animation_set_start (state->animations, state->settings);
  liven_filters_join (state->effects, get_shown (state)->name);
  return state;
}

static void
end (LivenDraft *draft, LivenState *state, const char *title)
{
  liven_draft_begin_edit (draft);
  liven_draft_set_state (draft, state);
  liven_draft_end_edit (draft, &(LivenEdit) { title });
  liven_state_free (state);
}

static void
show (LivenState *state, guint index)
{
  LivenNamedAnimation *named = get_shown (state);

  liven_copy_own_settings (named->settings, state->settings);
  for (guint i = state->effects->len; i-- > 0;)
    if (((LivenFilter *) state->effects->pdata[i])->layer == 0)
      g_ptr_array_insert (named->chain, 0,
                          g_ptr_array_steal_index (state->effects, i));

  state->animations->shown = index;
  named = get_shown (state);
  liven_copy_own_settings (state->settings, named->settings);
  g_hash_table_remove_all (named->settings);
  g_ptr_array_extend_and_steal (state->effects, named->chain);
  named->chain = liven_filters_new ();
  liven_filters_settle (state->effects, state->animations, state->settings);
}

void
liven_draft_show_animation (LivenDraft *draft, guint index)
{
  if (index == draft->animations->shown
      || index >= draft->animations->list->len)
    return;

  LivenState *state = begin (draft);

  show (state, index);
  end (draft, state, _ ("Switch animation"));
}

static gboolean
says_when_layer_shows (const LivenFilter *effect)
{
  return effect->layer
         && gegl_operation_get_key (effect->step->name, "liven:shows-span");
}

/* It is a copy of the one that is shown, unless it is given `settings`. */
static void
add (LivenDraft *draft, const char *name, GHashTable *settings)
{
  LivenState *state = begin (draft);
  GPtrArray  *copies = liven_filters_new ();

  for (guint i = 0; i < state->effects->len; i++)
    {
      const LivenFilter *effect = state->effects->pdata[i];

      if (liven_step_is_parked (effect->step)
          || (settings && !says_when_layer_shows (effect)))
        continue;

      LivenFilter *copy = liven_filter_copy (effect);

      copy->id = liven_new_filter_id ();
      g_ptr_array_add (copies, copy);
    }
  liven_filters_join (copies, name);
  liven_animation_set_add (state->animations, name,
                           settings ? settings : state->settings);
  show (state, state->animations->list->len - 1);
  g_ptr_array_extend_and_steal (state->effects, copies);
  end (draft, state, _ ("Add animation"));
}

void
liven_draft_add_animation (LivenDraft *draft, const char *name,
                           GHashTable *defaults)
{
  g_autoptr (GHashTable) settings = liven_settings_copy (defaults);
  const char            *fps = g_hash_table_lookup (draft->settings, "fps");

  if (fps)
    liven_settings_set (settings, "fps", fps);
  add (draft, name, settings);
}

void
liven_draft_duplicate_animation (LivenDraft *draft, const char *name)
{
  add (draft, name, NULL);
}

void
liven_draft_rename_animation (LivenDraft *draft, const char *name)
{
  LivenState          *state = begin (draft);
  LivenNamedAnimation *named = get_shown (state);
  const char *exported = g_hash_table_lookup (state->settings, "animation");

  /* So that Export Again still writes this one. A file from before there were
   * names holds it too. */
  if (g_strcmp0 (exported, named->name) == 0
      || (exported && !*exported && draft->animations->list->len == 0))
    liven_settings_set (state->settings, "animation", name);
  g_free (named->name);
  named->name = g_strdup (name);
  liven_filters_join (state->effects, name);
  end (draft, state, _ ("Rename animation"));
}

void
liven_draft_remove_animation (LivenDraft *draft)
{
  guint index = draft->animations->shown;

  if (draft->animations->list->len < 2)
    return;

  LivenState *state = begin (draft);

  for (guint i = state->effects->len; i-- > 0;)
    if (!liven_step_is_parked (
            ((LivenFilter *) state->effects->pdata[i])->step))
      g_ptr_array_remove_index (state->effects, i);
  show (state, index > 0 ? index - 1 : 1);
  g_ptr_array_remove_index (state->animations->list, index);
  state->animations->shown = index > 0 ? index - 1 : 0;
  end (draft, state, _ ("Remove animation"));
}
