#include "card.h"

#include "lib/chain/step-tilt.h"

static LivenEntry
get_entry (const LivenDraft *draft, guint index)
{
  return g_array_index (draft->entries, LivenEntry, index);
}

static gboolean
is_turned (const LivenDraft *draft, int layer)
{
  for (guint i = 0; i < draft->entries->len; i++)
    if (get_entry (draft, i).layer == layer
        && liven_step_turns_card (
            liven_draft_find_step (draft, get_entry (draft, i).id)))
      return TRUE;
  return FALSE;
}

static int
find_card (const LivenDraft *draft, int layer)
{
  int around = layer;

  while (around && !is_turned (draft, around))
    around = liven_scene_find_layer (draft->scene, around)->parent;
  return is_turned (draft, around) ? around : layer;
}

/* The card's other steps. One that turns it comes first, and has no others that
 * do: a second is there to add a motion of its own. */
static GPtrArray *
list_others (const LivenDraft *draft, LivenEntry entry, gboolean turns)
{
  GPtrArray *others = g_ptr_array_new ();
  int        card = find_card (draft, entry.layer);

  for (guint i = 0; i < draft->entries->len; i++)
    {
      LivenEntry other = get_entry (draft, i);
      LivenStep *step = liven_draft_find_step (draft, other.id);

      if (other.id == entry.id || !liven_step_has_tilt (step)
          || find_card (draft, other.layer) != card
          || (turns && liven_step_turns_card (step)))
        continue;
      turns |= liven_step_turns_card (step);
      g_ptr_array_insert (others, liven_step_turns_card (step) ? 0 : -1, step);
    }
  return others;
}

void
liven_draft_share_tilt (LivenDraft *draft, const LivenState *before,
                        const LivenEdit *edit)
{
  /* An effect that is added, or moved to another layer, is selected. */
  LivenEntry entry = liven_filters_find (before->effects, draft->selected.id)
                         ? edit->entry
                         : draft->selected;
  const LivenFilter *old = liven_filters_find (before->effects, entry.id);
  LivenStep         *step = liven_draft_find_step (draft, entry.id);

  if (!liven_step_has_tilt (step)
      || (old && liven_steps_tilt_alike (step, old->step)))
    return;

  gboolean              turns = liven_step_turns_card (step);
  g_autoptr (GPtrArray) others = list_others (draft, entry, turns);

  /* A foil's look says nothing about the tilt, nor does a new effect that is at
   * its defaults. */
  gboolean gives =
      turns ? old || !liven_steps_tilt_alike (step, NULL) : old && edit->about;

  if (!gives && others->len > 0)
    liven_step_copy_tilt (step, others->pdata[0]);
  for (guint i = 0; i < others->len; i++)
    liven_step_copy_tilt (others->pdata[i], step);
}
