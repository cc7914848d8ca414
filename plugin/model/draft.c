#include "config.h"

#include <string.h>

#include "animations/members.h"
#include "card.h"
#include "draft.h"
#include "plugin/model/places/follow.h"
#include "plugin/model/scene/lifts.h"

G_DEFINE_TYPE (LivenDraft, liven_draft, G_TYPE_OBJECT)

static int
get_chain_id (const LivenDraft *draft, guint index)
{
  return g_array_index (draft->chain_ids, int, index);
}

LivenStep *
liven_draft_find_step (const LivenDraft *draft, int id)
{
  const LivenFilter *filter = liven_scene_find_filter (draft->scene, id);

  if (filter && !filter->removed && !liven_step_is_parked (filter->step))
    return filter->step;
  for (guint i = 0; i < draft->chain->len; i++)
    if (get_chain_id (draft, i) == id)
      return draft->chain->pdata[i];
  return NULL;
}

static void
add_entry (GArray *entries, int layer, int id)
{
  LivenEntry entry = { layer, id };

  g_array_append_val (entries, entry);
}

/* A group that plays has one entry, in place of its poses' filters. */
static void
list_layer (const LivenScene *scene, const LivenSceneLayer *layer,
            GArray *entries)
{
  g_autoptr (GPtrArray) filters = liven_scene_list_filters (scene, layer->id);
  g_autoptr (GPtrArray) poses = liven_scene_list_poses (scene, layer->id);
  g_autoptr (GPtrArray) siblings =
      layer->parent ? liven_scene_list_poses (scene, layer->parent) : NULL;

  if (poses)
    add_entry (entries, layer->id, 0);
  for (guint i = 0; i < filters->len; i++)
    {
      LivenFilter *filter = filters->pdata[i];

      if (!filter->removed && !liven_step_is_parked (filter->step)
          && !(siblings && g_ptr_array_find (siblings, filter, NULL)))
        add_entry (entries, layer->id, filter->id);
    }
}

int
liven_draft_find_entry (const LivenDraft *draft, LivenEntry entry)
{
  for (guint i = 0; i < draft->entries->len; i++)
    if (liven_entries_are_equal (g_array_index (draft->entries, LivenEntry, i),
                                 entry))
      return i;
  return -1;
}

/* Returns whether they differ from the old ones. */
static gboolean
list_entries (LivenDraft *draft)
{
  int                place = liven_draft_find_entry (draft, draft->selected);
  g_autoptr (GArray) old = draft->entries;
  GArray            *entries = g_array_new (FALSE, FALSE, sizeof (LivenEntry));
  const GPtrArray   *layers = draft->scene->layers;

  for (guint i = 0; !draft->layers_are_frames && i < layers->len; i++)
    list_layer (draft->scene, layers->pdata[i], entries);
  for (guint i = 0; i < draft->chain->len; i++)
    if (((LivenStep *) draft->chain->pdata[i])->kind == LIVEN_STEP_OPERATION)
      add_entry (entries, 0, get_chain_id (draft, i));

  draft->entries = entries;
  if (entries->len == 0)
    draft->selected = (LivenEntry) { 0 };
  else if (liven_draft_find_entry (draft, draft->selected) < 0)
    draft->selected = g_array_index (entries, LivenEntry,
                                     CLAMP (place, 0, (int) entries->len - 1));
  return entries->len != old->len
         || (old->len > 0
             && memcmp (entries->data, old->data,
                        old->len * sizeof (LivenEntry))
                    != 0);
}

static void
announce (LivenDraft *draft, gboolean listed)
{
  if (listed)
    {
      g_signal_emit_by_name (draft, "listed");
      g_signal_emit_by_name (draft, "selected");
    }
  g_signal_emit_by_name (draft, "changed");
}

void
liven_draft_select (LivenDraft *draft, LivenEntry entry)
{
  if (liven_entries_are_equal (draft->selected, entry))
    return;
  if (draft->depth > 0)
    draft->selected = entry;
  else if (liven_draft_find_entry (draft, entry) >= 0)
    {
      draft->selected = entry;
      g_signal_emit_by_name (draft, "selected");
    }
}

LivenState *
liven_draft_get_state (const LivenDraft *draft)
{
  LivenState      *state = liven_state_new (draft->settings);
  const GPtrArray *filters = draft->scene->filters;

  liven_state_set_animations (state, draft->animations);
  g_ptr_array_extend_and_steal (state->lifts,
                                liven_lifts_new (draft->scene->lifts));
  for (guint i = 0; i < filters->len; i++)
    {
      const LivenFilter *filter = filters->pdata[i];
      LivenFilter        effect = { filter->id, filter->layer, filter->step,
                                    .blending = filter->blending };

      if (!filter->removed)
        g_ptr_array_add (state->effects, liven_filter_copy (&effect));
    }
  for (guint i = 0; i < draft->chain->len; i++)
    g_ptr_array_add (state->effects,
                     liven_filter_copy (&(LivenFilter) {
                         get_chain_id (draft, i), 0, draft->chain->pdata[i] }));
  return state;
}

/* A filter that the image has stays tied to it. */
static LivenFilter *
take_filter (GPtrArray *old, const LivenFilter *effect)
{
  LivenFilter *filter = liven_filters_find (old, effect->id);
  guint        index;

  if (!g_ptr_array_find (old, filter, &index))
    return liven_filter_copy (effect);
  liven_step_free (filter->step);
  filter->step = liven_step_copy (effect->step);
  filter->removed = FALSE;
  return g_ptr_array_steal_index (old, index);
}

void
liven_draft_set_state (LivenDraft *draft, const LivenState *state)
{
  LivenScene           *scene = draft->scene;
  g_autoptr (GPtrArray) old = scene->filters;

  scene->filters = liven_filters_new ();
  liven_scene_set_lifts (scene, state->lifts);
  g_ptr_array_set_size (draft->chain, 0);
  g_array_set_size (draft->chain_ids, 0);
  for (guint i = 0; i < state->effects->len; i++)
    {
      const LivenFilter *effect = state->effects->pdata[i];

      if (liven_scene_find_layer (scene, effect->layer))
        g_ptr_array_add (scene->filters, take_filter (old, effect));
      else if (effect->layer == 0)
        {
          g_ptr_array_add (draft->chain, liven_step_copy (effect->step));
          g_array_append_val (draft->chain_ids, effect->id);
        }
    }

  for (guint i = old->len; i-- > 0;)
    {
      LivenFilter *filter = old->pdata[i];

      filter->removed = TRUE;
      if (filter->saved)
        g_ptr_array_add (scene->filters, g_ptr_array_steal_index (old, i));
    }
  liven_scene_sort_filters (scene);

  g_hash_table_unref (draft->settings);
  draft->settings = liven_settings_copy (state->settings);
  liven_animation_set_free (draft->animations);
  draft->animations = liven_animation_set_copy (state->animations);
}

/* Filters come from edits, from Undo and from GIMP. */
static void
settle_animations (LivenDraft *draft)
{
  if (!draft->layers_are_frames)
    liven_filters_settle (draft->scene->filters, draft->animations,
                          draft->settings);
  for (guint i = 0; i < draft->chain->len; i++)
    liven_step_leave_animation (draft->chain->pdata[i]);
}

void
liven_draft_begin_edit (LivenDraft *draft)
{
  if (draft->depth++ == 0)
    draft->before = liven_draft_get_state (draft);
}

void
liven_draft_end_edit (LivenDraft *draft, const LivenEdit *edit)
{
  if (--draft->depth > 0)
    return;
  settle_animations (draft);

  g_autoptr (LivenState) before = g_steal_pointer (&draft->before);
  gboolean               listed = list_entries (draft);

  if (edit)
    liven_draft_share_tilt (draft, before, edit);

  g_autoptr (LivenState) after = liven_draft_get_state (draft);

  listed |= !liven_lifts_are_equal (before->lifts, after->lifts);

  if (liven_states_are_equal (before, after))
    return;
  if (edit)
    liven_history_add (&draft->history,
                       &(LivenRecord) { *edit, g_steal_pointer (&before),
                                        g_steal_pointer (&after),
                                        draft->selected });
  else
    liven_draft_seal (draft);
  announce (draft, listed);
}

void
liven_draft_end_amendment (LivenDraft *draft)
{
  const LivenRecord     *last = liven_history_peek (&draft->history, FALSE);
  g_autoptr (LivenState) after = liven_draft_get_state (draft);

  if (last)
    liven_state_repeat_edits (last->after, draft->before, after);
  liven_draft_end_edit (draft, NULL);
}

void
liven_draft_seal (LivenDraft *draft)
{
  draft->history.is_sealed = TRUE;
}

static const LivenRecord *
take_step (LivenDraft *draft, gboolean forward)
{
  const LivenRecord *record = liven_history_step (&draft->history, forward);

  if (!record)
    return NULL;

  g_autoptr (LivenState) state = liven_draft_get_state (draft);

  liven_state_repeat_edits (state, forward ? record->before : record->after,
                            forward ? record->after : record->before);
  liven_draft_begin_edit (draft);
  liven_draft_set_state (draft, state);
  liven_draft_end_edit (draft, NULL);
  return record;
}

void
liven_draft_cancel_edit (LivenDraft *draft)
{
  if (draft->history.is_sealed)
    return;
  take_step (draft, FALSE);
  liven_history_drop_undone (&draft->history);
  announce (draft, FALSE);
}

static void
show_step (LivenDraft *draft, gboolean forward)
{
  const LivenRecord *record = take_step (draft, forward);

  if (!record)
    return;

  LivenEdit edit = record->edit;

  /* A setting belongs to no effect, and leaves the selection alone. */
  if (forward && (edit.entry.id || edit.entry.layer))
    edit.entry = record->selected_after;
  liven_draft_select (draft, edit.entry);
  announce (draft, FALSE);
  g_signal_emit_by_name (draft, "stepped", &edit, forward);
}

void
liven_draft_undo (LivenDraft *draft)
{
  show_step (draft, FALSE);
}

void
liven_draft_redo (LivenDraft *draft)
{
  show_step (draft, TRUE);
}

static void
take_up_scene (LivenDraft *draft)
{
  liven_draft_seal (draft);
  settle_animations (draft);
  list_entries (draft);
  announce (draft, TRUE);
}

static gboolean
is_placed_on (const LivenState *state, int layer)
{
  for (guint i = 0; i < state->effects->len; i++)
    {
      const LivenFilter *effect = state->effects->pdata[i];

      if (effect->layer == layer && effect->step->kind == LIVEN_STEP_OPERATION
          && liven_step_is_placed (effect->step))
        return TRUE;
    }
  return !layer && liven_animation_set_is_placed (state->animations);
}

/* Merging moves the scene's filters. This moves the chain and the history. */
static void
follow_picture (LivenDraft *draft, const LivenScene *newer, int layer)
{
  g_autoptr (LivenState) now = liven_draft_get_state (draft);
  const GPtrArray       *records = draft->history.records;
  gboolean               matters = !layer && is_placed_on (now, 0);
  LivenMapping           mapping;

  for (guint i = 0; i < records->len && !matters; i++)
    matters =
        is_placed_on (((LivenRecord *) records->pdata[i])->before, layer)
        || is_placed_on (((LivenRecord *) records->pdata[i])->after, layer);
  if (!matters
      || !liven_scenes_find_mapping (draft->scene, newer, layer, &mapping)
      || liven_mapping_is_still (&mapping))
    return;

  liven_history_follow (&draft->history, layer, &mapping);
  if (!layer)
    {
      liven_chain_follow (draft->chain, &mapping);
      liven_animation_set_follow (draft->animations, &mapping);
      liven_state_follow (draft->kept, 0, &mapping);
    }
}

/* GIMP's Undo has brought back the filters from before there were names. */
static void
return_to_first_animation (LivenDraft *draft)
{
  g_autoptr (GPtrArray) returned =
      g_ptr_array_copy (draft->scene->filters, NULL, NULL);

  g_ptr_array_set_free_func (returned, NULL);
  for (guint i = returned->len; i-- > 0;)
    if (!((LivenFilter *) returned->pdata[i])->saved)
      g_ptr_array_remove_index (returned, i);
  if (draft->animations->list->len > 0 && draft->animations->shown > 0)
    liven_filters_join (returned,
                        liven_animation_set_get (draft->animations, 0)->name);
}

void
liven_draft_follow (LivenDraft *draft, const LivenScene *newer)
{
  const char *cell = g_hash_table_lookup (draft->settings, "cell");
  gboolean    had_names = liven_filters_name_animations (draft->scene->filters);

  if (!liven_scenes_have_same_image (draft->scene, newer))
    {
      for (guint i = 0; i < newer->layers->len; i++)
        follow_picture (draft, newer,
                        ((LivenSceneLayer *) newer->layers->pdata[i])->id);

      /* The effects on a sheet lie on its cells. */
      if (!cell || !*cell)
        follow_picture (draft, newer, 0);
    }
  if (!liven_scene_merge (draft->scene, newer))
    return;
  if (had_names && !liven_filters_name_animations (newer->filters))
    return_to_first_animation (draft);
  take_up_scene (draft);
}

/* The scene itself knows what the image has of its filters. */
static LivenState *
get_state_without_filters (const LivenDraft *draft)
{
  LivenState *state = liven_draft_get_state (draft);

  g_ptr_array_set_size (state->lifts, 0);
  g_ptr_array_remove_range (state->effects, 0,
                            state->effects->len - draft->chain->len);
  return state;
}

gboolean
liven_draft_has_changes (const LivenDraft *draft)
{
  g_autoptr (LivenState) state = get_state_without_filters (draft);

  return liven_scene_has_changes (draft->scene) || draft->scene->absent->len > 0
         || !liven_states_are_equal (state, draft->kept);
}

void
liven_draft_note_commit (LivenDraft *draft, gboolean all_was_kept)
{
  const LivenRecord *last = liven_history_peek (&draft->history, FALSE);

  if (last && last->after->lifts->len > 0 && draft->scene->lifts->len == 0)
    {
      g_autoptr (GPtrArray) lifts = liven_lifts_new (last->after->lifts);

      draft->selected.layer =
          liven_lifts_translate (lifts, draft->selected.layer);
      liven_history_settle_lifts (&draft->history, lifts);
    }
  if (all_was_kept)
    {
      settle_animations (draft);
      g_clear_pointer (&draft->kept, liven_state_free);
      draft->kept = get_state_without_filters (draft);
      g_ptr_array_set_size (draft->scene->absent, 0);
    }
  take_up_scene (draft);
}

LivenDraft *
liven_draft_new (LivenScene *scene, LivenChain *chain, GHashTable *settings,
                 gboolean layers_are_frames)
{
  LivenDraft *draft = g_object_new (LIVEN_TYPE_DRAFT, NULL);

  draft->scene = scene;
  draft->chain = chain;
  draft->settings = settings;
  draft->layers_are_frames = layers_are_frames;
  g_array_set_size (draft->chain_ids, chain->len);
  for (guint i = 0; i < chain->len; i++)
    g_array_index (draft->chain_ids, int, i) = liven_new_filter_id ();
  liven_draft_note_commit (draft, TRUE);
  return draft;
}

void
liven_draft_take_animations (LivenDraft *draft, const LivenAnimationSet *set)
{
  liven_animation_set_free (draft->animations);
  draft->animations = liven_animation_set_copy (set);
  liven_draft_note_commit (draft, TRUE);
}

static void
liven_draft_init (LivenDraft *draft)
{
  draft->animations = liven_animation_set_new ();
  draft->entries = g_array_new (FALSE, FALSE, sizeof (LivenEntry));
  draft->chain_ids = g_array_new (FALSE, FALSE, sizeof (int));
  liven_history_init (&draft->history);
}

static void
liven_draft_finalize (GObject *object)
{
  LivenDraft *draft = LIVEN_DRAFT (object);

  liven_scene_free (draft->scene);
  liven_chain_free (draft->chain);
  g_hash_table_unref (draft->settings);
  liven_animation_set_free (draft->animations);
  g_array_unref (draft->entries);
  g_array_unref (draft->chain_ids);
  liven_state_free (draft->kept);
  liven_history_clear (&draft->history);
  G_OBJECT_CLASS (liven_draft_parent_class)->finalize (object);
}

static void
liven_draft_class_init (LivenDraftClass *klass)
{
  static const char *const signals[] = { "changed", "listed", "selected" };

  G_OBJECT_CLASS (klass)->finalize = liven_draft_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], LIVEN_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL,
                  NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("stepped", LIVEN_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}
