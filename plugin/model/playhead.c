#include "config.h"

#include "lib/chain/step-keys.h"
#include "playhead.h"

#define DATA_KEY "liven-playhead"

struct _LivenPlayhead
{
  GObject  parent_instance;
  double   phase, loop_length;
  gboolean is_held;
};

G_DEFINE_TYPE (LivenPlayhead, liven_playhead, G_TYPE_OBJECT)

LivenPlayhead *
liven_draft_get_playhead (const LivenDraft *draft)
{
  if (!g_object_get_data (G_OBJECT (draft), DATA_KEY))
    g_object_set_data_full (G_OBJECT (draft), DATA_KEY,
                            g_object_new (LIVEN_TYPE_PLAYHEAD, NULL),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (draft), DATA_KEY);
}

double
liven_draft_get_phase (const LivenDraft *draft)
{
  return liven_draft_get_playhead (draft)->phase;
}

void
liven_draft_play_to (LivenDraft *draft, double phase)
{
  LivenPlayhead *playhead = liven_draft_get_playhead (draft);

  if (phase == playhead->phase)
    return;
  playhead->phase = phase;
  g_signal_emit_by_name (playhead, "moved");
}

void
liven_draft_seek (LivenDraft *draft, double phase)
{
  if (phase != liven_draft_get_phase (draft))
    liven_draft_seal (draft);
  liven_draft_play_to (draft, CLAMP (phase, 0, 1));
  g_signal_emit_by_name (liven_draft_get_playhead (draft), "sought");
}

void
liven_draft_hold_at (LivenDraft *draft, double phase)
{
  liven_draft_get_playhead (draft)->is_held = TRUE;
  liven_draft_play_to (draft, phase);
  g_signal_emit_by_name (liven_draft_get_playhead (draft), "held");
}

void
liven_draft_let_go (LivenDraft *draft)
{
  if (!liven_draft_is_held (draft))
    return;
  liven_draft_get_playhead (draft)->is_held = FALSE;
  g_signal_emit_by_name (liven_draft_get_playhead (draft), "held");
}

gboolean
liven_draft_is_held (const LivenDraft *draft)
{
  return liven_draft_get_playhead (draft)->is_held;
}

void
liven_draft_set_loop_length (LivenDraft *draft, double seconds)
{
  liven_draft_get_playhead (draft)->loop_length = seconds;
}

double
liven_draft_get_loop_length (const LivenDraft *draft)
{
  return liven_draft_get_playhead (draft)->loop_length;
}

LivenStep *
liven_draft_copy_step_now (const LivenDraft *draft, int id)
{
  const LivenStep *step = liven_draft_find_step (draft, id);

  return step ? liven_step_copy_at (step, liven_draft_get_phase (draft)) : NULL;
}

static void
liven_playhead_init (LivenPlayhead *playhead)
{
}

static void
liven_playhead_class_init (LivenPlayheadClass *klass)
{
  g_signal_new ("moved", LIVEN_TYPE_PLAYHEAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 0);
  g_signal_new ("held", LIVEN_TYPE_PLAYHEAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 0);
  g_signal_new ("sought", LIVEN_TYPE_PLAYHEAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 0);
}
