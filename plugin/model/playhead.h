/* Where in the loop the user is looking. It is no part of the history.
 *
 * Its signals have no arguments:
 *   "moved"   The phase has changed.
 *   "sought"  The user wants to stay at this phase, so playing must stop.
 *   "held"    It has begun or ceased to be held.
 */
#pragma once

#include "draft.h"

#define LIVEN_TYPE_PLAYHEAD (liven_playhead_get_type ())
G_DECLARE_FINAL_TYPE (LivenPlayhead, liven_playhead, LIVEN, PLAYHEAD, GObject)

/* The draft's own, which lasts as long as it does. */
LivenPlayhead *liven_draft_get_playhead (const LivenDraft *draft);

double liven_draft_get_phase (const LivenDraft *draft);

/* For the player, and for the user. */
void liven_draft_play_to (LivenDraft *draft, double phase);
void liven_draft_seek (LivenDraft *draft, double phase);

/* For a drag that shows one frame. Playing goes on once it is let go. */
void     liven_draft_hold_at (LivenDraft *draft, double phase);
void     liven_draft_let_go (LivenDraft *draft);
gboolean liven_draft_is_held (const LivenDraft *draft);

/* The effects' `loop-length`, which the player knows. */
void   liven_draft_set_loop_length (LivenDraft *draft, double seconds);
double liven_draft_get_loop_length (const LivenDraft *draft);

/* A copy of an effect with its values at the playhead, or NULL. */
LivenStep *liven_draft_copy_step_now (const LivenDraft *draft, int id);
