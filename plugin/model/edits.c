#include "config.h"

#include <glib/gi18n.h>

#include "depths.h"
#include "edits.h"
#include "key-edits.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/registry.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "order.h"
#include "plugin/model/places/placing.h"

/* Returns the step to change, or NULL if no edit has begun. */
static LivenStep *
begin_on_step (LivenDraft *draft, LivenEntry entry)
{
  LivenStep *step = liven_draft_find_step (draft, entry.id);

  if (step)
    liven_draft_begin_edit (draft);
  return step;
}

void
liven_draft_set_value (LivenDraft *draft, LivenEntry entry,
                       GParamSpec *property, const GValue *value,
                       gboolean goes_on)
{
  LivenStep *step = begin_on_step (draft, entry);

  if (!step)
    return;
  liven_draft_write_value (draft, step, property, value);
  liven_draft_end_edit (draft, &(LivenEdit) { g_param_spec_get_nick (property),
                                              entry, property->name, goes_on });
}

void
liven_draft_set_text (LivenDraft *draft, LivenEntry entry, GParamSpec *property,
                      const char *text)
{
  GValue value = G_VALUE_INIT;

  g_value_set_static_string (g_value_init (&value, G_TYPE_STRING), text);
  liven_draft_set_value (draft, entry, property, &value, FALSE);
}

void
liven_draft_set_look (LivenDraft *draft, LivenEntry entry, const char *look)
{
  LivenStep *step = begin_on_step (draft, entry);

  if (!step)
    return;
  liven_step_change_look (step, look);
  liven_draft_end_edit (draft, &(LivenEdit) { _ ("_Look"), entry });
}

void
liven_draft_switch (LivenDraft *draft, LivenEntry entry, gboolean on)
{
  LivenStep *step = begin_on_step (draft, entry);

  if (!step)
    return;
  step->bypassed = !on;
  liven_draft_end_edit (draft, &(LivenEdit) { on ? _ ("Switch effect on")
                                                 : _ ("Switch effect off"),
                                              entry });
}

/* What the image has, or else what the effect was added with. */
static const LivenStep *
find_original (const LivenDraft *draft, int id)
{
  const LivenFilter *filter = liven_scene_find_filter (draft->scene, id);
  const GPtrArray   *records = draft->history.records;

  if (filter && filter->saved)
    return filter->saved;
  filter = liven_filters_find (draft->kept->effects, id);
  for (guint i = 0; !filter && i < records->len; i++)
    filter = liven_filters_find (
        ((LivenRecord *) records->pdata[i])->after->effects, id);
  return filter ? filter->step : NULL;
}

void
liven_draft_reset_values (LivenDraft *draft, LivenEntry entry)
{
  const LivenStep *original = find_original (draft, entry.id);
  LivenStep       *step = original ? begin_on_step (draft, entry) : NULL;

  if (!step)
    return;

  guint                   count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (step->name, &count);

  for (guint i = 0; i < count; i++)
    if (!liven_has_any_role (properties[i])
        || liven_has_meta (properties[i], "liven:role", "keys"))
      liven_step_copy_setting (step, original, properties[i]);
  liven_draft_end_edit (draft, &(LivenEdit) { _ ("Reset _Values"), entry });
}

gboolean
liven_draft_is_covered (const LivenDraft *draft, LivenEntry entry)
{
  const LivenFilter *filter = liven_scene_find_filter (draft->scene, entry.id);

  return filter && filter->covered;
}

void
liven_draft_rename (LivenDraft *draft, LivenEntry entry, const char *name)
{
  g_autofree char *label = g_strstrip (g_strdup (name));
  LivenStep       *step = liven_draft_is_covered (draft, entry)
                              ? NULL
                              : begin_on_step (draft, entry);

  if (!step)
    return;
  liven_step_set_label (step, label);
  liven_draft_end_edit (draft, &(LivenEdit) { _ ("Rename effect"), entry });
}

/* Frees the state. */
static void
edit_list (LivenDraft *draft, LivenState *state, const char *title,
           LivenEntry entry, const LivenFilter *to_select)
{
  liven_draft_begin_edit (draft);
  liven_draft_set_state (draft, state);
  if (to_select)
    liven_draft_select (draft,
                        (LivenEntry) { to_select->layer, to_select->id });
  liven_draft_end_edit (draft, &(LivenEdit) { title, entry });
  liven_state_free (state);
}

void
liven_draft_add (LivenDraft *draft, int layer, LivenStep *step)
{
  LivenState *state = liven_draft_get_state (draft);

  /* The layer may have been deleted in GIMP since it was chosen. */
  LivenFilter *effect = liven_filter_new (
      liven_scene_find_layer (draft->scene, layer) ? layer : 0, step);

  g_ptr_array_add (state->effects, effect);
  liven_state_settle_order (state, draft->scene, effect);
  liven_state_settle_depth (state, draft->scene, effect, TRUE);
  edit_list (draft, state, _ ("Add effect"),
             (LivenEntry) { effect->layer, effect->id }, effect);
}

void
liven_draft_add_all (LivenDraft *draft, int layer, const LivenChain *chain)
{
  liven_draft_begin_edit (draft);
  for (guint i = 0; i < chain->len; i++)
    liven_draft_add (draft, layer, liven_step_copy (chain->pdata[i]));
  liven_draft_end_edit (draft,
                        &(LivenEdit) { _ ("Add effect"), draft->selected });
}

static GPtrArray *
list_poses (const LivenDraft *draft, LivenEntry group)
{
  return group.id ? NULL : liven_scene_list_poses (draft->scene, group.layer);
}

static void
remove_effect (LivenState *state, int id)
{
  g_ptr_array_remove (state->effects, liven_filters_find (state->effects, id));
}

void
liven_draft_remove (LivenDraft *draft, LivenEntry entry)
{
  LivenState           *state = liven_draft_get_state (draft);
  g_autoptr (GPtrArray) poses = list_poses (draft, entry);

  remove_effect (state, entry.id);
  for (guint i = 0; poses && i < poses->len; i++)
    remove_effect (state, ((LivenFilter *) poses->pdata[i])->id);
  edit_list (draft, state, _ ("Remove effect"), entry, NULL);
}

/* Its place in the list, or the list's length. */
static guint
find_place (const LivenState *state, int id)
{
  guint place;

  return g_ptr_array_find (state->effects,
                           liven_filters_find (state->effects, id), &place)
             ? place
             : state->effects->len;
}

void
liven_draft_duplicate (LivenDraft *draft, LivenEntry entry)
{
  if (!liven_draft_find_step (draft, entry.id))
    return;

  LivenState  *state = liven_draft_get_state (draft);
  guint        place = find_place (state, entry.id);
  LivenFilter *copy = liven_filter_copy (state->effects->pdata[place]);

  copy->id = liven_new_filter_id ();
  g_ptr_array_insert (
      state->effects,
      liven_draft_is_covered (draft, entry) ? -1 : (int) place + 1, copy);
  edit_list (draft, state, _ ("Duplicate effect"), entry, copy);
}

/* Moving a step would change what an id or a ref means. */
static gboolean
is_plain (const LivenChain *chain)
{
  for (guint i = 0; i < chain->len; i++)
    if (((LivenStep *) chain->pdata[i])->kind != LIVEN_STEP_OPERATION)
      return FALSE;
  return TRUE;
}

static gboolean
can_be_filter (const LivenStep *step)
{
  for (guint i = 0; i < step->settings->len; i++)
    if (((LivenSetting *) step->settings->pdata[i])->keyframes)
      return FALSE;
  return liven_is_effect (step->name) && step->branches->len == 0;
}

gboolean
liven_draft_can_move (const LivenDraft *draft, LivenEntry entry, LivenEntry to)
{
  const LivenStep *step = liven_draft_find_step (draft, entry.id);

  if (!step || to.id == entry.id || liven_draft_is_covered (draft, to)
      || (to.layer && !liven_scene_find_layer (draft->scene, to.layer))
      || (!to.layer && to.id && !is_plain (draft->chain)))
    return FALSE;
  if (to.layer == entry.layer)
    return entry.layer ? !liven_draft_is_covered (draft, entry)
                       : is_plain (draft->chain);
  return entry.layer
         || (!draft->layers_are_frames && is_plain (draft->chain)
             && can_be_filter (step));
}

void
liven_draft_move (LivenDraft *draft, LivenEntry entry, LivenEntry to)
{
  if (!liven_draft_can_move (draft, entry, to))
    return;

  LivenState  *state = liven_draft_get_state (draft);
  LivenFilter *effect =
      g_ptr_array_steal_index (state->effects, find_place (state, entry.id));

  /* In GIMP it will be another filter. */
  if (to.layer != entry.layer)
    {
      liven_step_change_layer (effect->step, draft->scene, entry.layer,
                               to.layer);
      effect->id = liven_new_filter_id ();
      effect->layer = to.layer;
    }
  g_ptr_array_insert (state->effects, find_place (state, to.id), effect);
  liven_state_settle_depth (state, draft->scene, effect, FALSE);
  edit_list (draft, state, _ ("Move effect"), entry, effect);
}

static LivenEntry
get_entry_on (const LivenDraft *draft, int layer, int index)
{
  LivenEntry entry = index >= 0 && index < (int) draft->entries->len
                         ? g_array_index (draft->entries, LivenEntry, index)
                         : (LivenEntry) { layer };

  return entry.layer == layer ? entry : (LivenEntry) { layer };
}

LivenEntry
liven_draft_get_neighbor (const LivenDraft *draft, LivenEntry entry, int offset)
{
  int        index = liven_draft_find_entry (draft, entry);
  LivenEntry next = get_entry_on (draft, entry.layer, index + offset);

  if (index < 0 || !next.id)
    return entry;
  return offset < 0 ? next : get_entry_on (draft, entry.layer, index + 2);
}

void
liven_draft_copy_mask (LivenDraft *draft, LivenEntry from, LivenEntry to)
{
  const LivenStep *source = liven_draft_find_step (draft, from.id);
  const LivenStep *target = liven_draft_find_step (draft, to.id);
  GParamSpec *given = source ? liven_find_role (source->name, "mask") : NULL;
  GParamSpec *taken = target ? liven_find_role (target->name, "mask") : NULL;

  if (!given || !taken)
    return;

  g_autoptr (LivenStep) moved = liven_step_copy (source);

  liven_step_change_layer (moved, draft->scene, from.layer, to.layer);
  liven_draft_select (draft, to);
  liven_draft_set_text (draft, to, taken,
                        liven_step_get_text (moved, given->name));
}

int
liven_draft_get_plays (const LivenDraft *draft, LivenEntry group)
{
  g_autoptr (GPtrArray) poses = list_poses (draft, group);

  return poses ? (int) liven_step_get_number (
                     ((LivenFilter *) poses->pdata[0])->step, "cycles")
               : 1;
}

void
liven_draft_set_plays (LivenDraft *draft, LivenEntry group, int plays)
{
  g_autoptr (GPtrArray) poses = list_poses (draft, group);

  liven_draft_begin_edit (draft);
  for (guint i = 0; poses && i < poses->len; i++)
    liven_step_set_number (((LivenFilter *) poses->pdata[i])->step, "cycles",
                           plays);
  liven_draft_end_edit (
      draft, &(LivenEdit) { _ ("Plays in the loop"), group, "cycles", TRUE });
}

static LivenState *
get_state_without_chain (const LivenDraft *draft)
{
  LivenState *state = liven_draft_get_state (draft);

  g_ptr_array_set_size (state->effects,
                        state->effects->len - draft->chain->len);
  return state;
}

void
liven_draft_set_chain (LivenDraft *draft, const LivenChain *chain)
{
  LivenState *state = get_state_without_chain (draft);

  for (guint i = 0; i < chain->len; i++)
    g_ptr_array_add (state->effects,
                     liven_filter_new (0, liven_step_copy (chain->pdata[i])));
  edit_list (draft, state, _ ("Effects"), draft->selected, NULL);
}

void
liven_draft_revert (LivenDraft *draft)
{
  LivenEntry             selected = draft->selected;
  g_autoptr (LivenState) state = NULL;

  liven_draft_begin_edit (draft);
  liven_scene_revert (draft->scene);
  state = get_state_without_chain (draft);
  g_ptr_array_extend_and_steal (state->effects,
                                liven_filters_copy (draft->kept->effects));
  g_hash_table_unref (state->settings);
  state->settings = liven_settings_copy (draft->kept->settings);
  liven_state_set_animations (state, draft->kept->animations);
  liven_draft_set_state (draft, state);
  liven_draft_end_edit (draft, &(LivenEdit) { _ ("_Reset"), selected });
}
