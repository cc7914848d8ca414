#include "config.h"

#include "plugin/model/places/follow.h"
#include "lib/chain/step-values.h"
#include "plugin/model/scene/lifts.h"
#include "state.h"

LivenState *
liven_state_new (GHashTable *settings)
{
  LivenState state = { liven_filters_new (), liven_settings_copy (settings),
                       liven_lifts_new (NULL), liven_animation_set_new () };

  return g_memdup2 (&state, sizeof state);
}

void
liven_state_free (LivenState *state)
{
  g_ptr_array_unref (state->effects);
  g_hash_table_unref (state->settings);
  g_ptr_array_unref (state->lifts);
  liven_animation_set_free (state->animations);
  g_free (state);
}

void
liven_state_set_animations (LivenState *state, const LivenAnimationSet *set)
{
  liven_animation_set_free (state->animations);
  state->animations = liven_animation_set_copy (set);
}

gboolean
liven_states_are_equal (const LivenState *a, const LivenState *b)
{
  if (a->effects->len != b->effects->len
      || !liven_lifts_are_equal (a->lifts, b->lifts)
      || !liven_animation_sets_are_equal (a->animations, b->animations))
    return FALSE;
  for (guint i = 0; i < a->effects->len; i++)
    {
      const LivenFilter *one = a->effects->pdata[i];
      const LivenFilter *other = b->effects->pdata[i];

      if (one->id != other->id
          || !liven_steps_are_equal (one->step, other->step))
        return FALSE;
    }
  return liven_settings_are_equal (a->settings, b->settings);
}

/* It goes after the nearest of those that it followed on its layer. */
static void
insert_as_in (GPtrArray *effects, const GPtrArray *model, guint index)
{
  const LivenFilter *effect = model->pdata[index];
  guint              place = 0;

  while (index-- > 0)
    {
      const LivenFilter *earlier = model->pdata[index];

      if (earlier->layer == effect->layer
          && g_ptr_array_find (
              effects, liven_filters_find (effects, earlier->id), &place))
        {
          place++;
          break;
        }
    }
  g_ptr_array_insert (effects, place, liven_filter_copy (effect));
}

/* The elements of `effects` that `model` has too, in the order of `model`. */
static GPtrArray *
list_in_order_of (const GPtrArray *effects, const GPtrArray *model)
{
  GPtrArray *listed = g_ptr_array_new ();

  for (guint i = 0; i < model->len; i++)
    {
      LivenFilter *effect =
          liven_filters_find (effects, ((LivenFilter *) model->pdata[i])->id);

      if (effect)
        g_ptr_array_add (listed, effect);
    }
  return listed;
}

/* Returns whether that has moved any. The others keep their places. */
static gboolean
sort_as_in (GPtrArray *effects, const GPtrArray *model)
{
  g_autoptr (GPtrArray) sorted = list_in_order_of (effects, model);
  gboolean              moved = FALSE;

  for (guint i = 0, next = 0; i < effects->len; i++)
    if (g_ptr_array_find (sorted, effects->pdata[i], NULL))
      {
        moved |= effects->pdata[i] != sorted->pdata[next];
        effects->pdata[i] = sorted->pdata[next++];
      }
  return moved;
}

static void
repeat_on_effects (GPtrArray *effects, const GPtrArray *before,
                   const GPtrArray *after)
{
  g_autoptr (GPtrArray) old_order = list_in_order_of (before, before);

  for (guint i = effects->len; i-- > 0;)
    {
      LivenFilter       *effect = effects->pdata[i];
      const LivenFilter *was = liven_filters_find (before, effect->id);
      const LivenFilter *is = liven_filters_find (after, effect->id);

      if (was && is)
        liven_step_repeat_edits (effect->step, was->step, is->step);
      else if (was)
        g_ptr_array_remove_index (effects, i);
    }

  if (sort_as_in (old_order, after))
    sort_as_in (effects, after);

  for (guint i = 0; i < after->len; i++)
    {
      int id = ((LivenFilter *) after->pdata[i])->id;

      if (!liven_filters_find (before, id) && !liven_filters_find (effects, id))
        insert_as_in (effects, after, i);
    }
}

void
liven_state_repeat_edits (LivenState *state, const LivenState *before,
                          const LivenState *after)
{
  GHashTableIter each;
  gpointer       name, text;

  /* Nothing that is done in GIMP changes these. */
  g_ptr_array_unref (state->lifts);
  state->lifts = liven_lifts_new (after->lifts);
  if (!liven_animation_sets_are_equal (before->animations, after->animations))
    liven_state_set_animations (state, after->animations);
  repeat_on_effects (state->effects, before->effects, after->effects);
  g_hash_table_iter_init (&each, after->settings);
  while (g_hash_table_iter_next (&each, &name, &text))
    if (g_strcmp0 (text, g_hash_table_lookup (before->settings, name)) != 0)
      liven_settings_set (state->settings, name, text);
}

void
liven_state_follow (LivenState *state, int layer, const LivenMapping *mapping)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();

  for (guint i = 0; i < state->effects->len; i++)
    if (((LivenFilter *) state->effects->pdata[i])->layer == layer)
      g_ptr_array_add (steps, ((LivenFilter *) state->effects->pdata[i])->step);
  liven_chain_follow (steps, mapping);
  if (!layer)
    liven_animation_set_follow (state->animations, mapping);
}

void
liven_state_settle_lifts (LivenState *state, const GPtrArray *lifts)
{
  for (guint i = 0; i < state->effects->len; i++)
    {
      LivenFilter *effect = state->effects->pdata[i];

      effect->layer = liven_lifts_translate (lifts, effect->layer);
    }
  g_ptr_array_set_size (state->lifts, 0);
}
