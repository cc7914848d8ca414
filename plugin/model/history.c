#include "config.h"

#include "history.h"
#include "plugin/model/scene/lifts.h"

#define MOST_RECORDS 500

typedef struct
{
  int          layer;
  LivenMapping mapping;
} Move;

static void
record_free (gpointer data)
{
  LivenRecord *record = data;

  liven_state_free (record->before);
  liven_state_free (record->after);
  g_clear_pointer (&record->moves, g_ptr_array_unref);
  g_free (record);
}

void
liven_history_init (LivenHistory *history)
{
  *history = (LivenHistory) { g_ptr_array_new_with_free_func (record_free),
                              .is_sealed = TRUE };
}

void
liven_history_clear (LivenHistory *history)
{
  g_clear_pointer (&history->records, g_ptr_array_unref);
}

static gboolean
goes_on_with (const LivenEdit *edit, const LivenEdit *next)
{
  return next->goes_on && liven_entries_are_equal (edit->entry, next->entry)
         && g_strcmp0 (edit->about, next->about) == 0;
}

void
liven_history_add (LivenHistory *history, const LivenRecord *record)
{
  GPtrArray   *records = history->records;
  LivenRecord *added = g_memdup2 (record, sizeof *record);

  if (liven_states_are_equal (added->before, added->after))
    {
      record_free (added);
      return;
    }

  liven_history_drop_undone (history);
  if (!history->is_sealed
      && goes_on_with (&liven_history_peek (history, FALSE)->edit,
                       &added->edit))
    {
      LivenRecord *last = g_ptr_array_steal_index (records, records->len - 1);
      LivenState  *start = last->before;

      last->before = added->before;
      added->before = start;
      record_free (last);
    }

  /* A slider may have come back to where it was. */
  history->is_sealed = liven_states_are_equal (added->before, added->after);
  if (history->is_sealed)
    record_free (added);
  else
    g_ptr_array_add (records, added);
  history->is_sealed |= !record->edit.goes_on;

  if (records->len > MOST_RECORDS)
    g_ptr_array_remove_index (records, 0);
  history->done = records->len;
}

const LivenRecord *
liven_history_peek (const LivenHistory *history, gboolean forward)
{
  if (history->done == (forward ? history->records->len : 0))
    return NULL;
  return history->records->pdata[history->done - !forward];
}

void
liven_history_follow (LivenHistory *history, int layer,
                      const LivenMapping *mapping)
{
  for (guint i = 0; i < history->records->len; i++)
    {
      LivenRecord *record = history->records->pdata[i];
      Move         move = { layer, *mapping };

      if (!record->moves)
        record->moves = g_ptr_array_new_with_free_func (g_free);
      g_ptr_array_add (record->moves, g_memdup2 (&move, sizeof move));
    }
}

static void
catch_up (LivenRecord *record)
{
  g_autoptr (GPtrArray) moves = g_steal_pointer (&record->moves);

  for (guint i = 0; moves && i < moves->len; i++)
    {
      const Move *move = moves->pdata[i];

      liven_state_follow (record->before, move->layer, &move->mapping);
      liven_state_follow (record->after, move->layer, &move->mapping);
    }
}

const LivenRecord *
liven_history_step (LivenHistory *history, gboolean forward)
{
  const LivenRecord *record = liven_history_peek (history, forward);

  if (record)
    {
      catch_up ((LivenRecord *) record);
      history->done += forward ? 1 : -1;
    }
  history->is_sealed = TRUE;
  return record;
}

void
liven_history_drop_undone (LivenHistory *history)
{
  g_ptr_array_set_size (history->records, history->done);
}

/* The layers are the image's from now on, and only GIMP's Undo takes them back.
 * So the edits up to the last one that made any cannot be undone here. */
void
liven_history_settle_lifts (LivenHistory *history, const GPtrArray *lifts)
{
  guint first = 0;

  liven_history_drop_undone (history);
  for (guint i = 0; i < history->records->len; i++)
    {
      LivenRecord *record = history->records->pdata[i];

      if (!liven_lifts_are_equal (record->before->lifts, record->after->lifts))
        first = i + 1;
      liven_state_settle_lifts (record->before, lifts);
      liven_state_settle_lifts (record->after, lifts);
      record->edit.entry.layer =
          liven_lifts_translate (lifts, record->edit.entry.layer);
      record->selected_after.layer =
          liven_lifts_translate (lifts, record->selected_after.layer);
    }
  g_ptr_array_remove_range (history->records, 0, first);
  history->done -= first;
}
