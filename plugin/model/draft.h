/* All that the dialog edits: the scene's filters, the chain over the whole
 * frame and the settings, with one history for them all. It knows neither GIMP
 * nor any widget, and belongs to one thread. edits.h has the ways to change it.
 *
 * Its signals:
 *   "changed"   Anything has changed.
 *   "listed"    There are other entries, or other layers.
 *   "selected"  Another entry is selected, or its layer may have changed.
 *   "stepped"   An edit has been undone or redone. It passes the LivenEdit, and
 *               whether it was redone.
 */
#pragma once

#include "history.h"

#define LIVEN_TYPE_DRAFT (liven_draft_get_type ())
G_DECLARE_FINAL_TYPE (LivenDraft, liven_draft, LIVEN, DRAFT, GObject)

/* The fields are for reading, but during an edit. */
struct _LivenDraft
{
  GObject parent_instance;

  LivenScene *scene;
  LivenChain *chain;
  GHashTable *settings;          /* as in a LivenState */
  gboolean    layers_are_frames; /* so their filters are not listed */

  LivenAnimationSet *animations;

  GArray    *entries; /* LivenEntries, of the animation that is shown */
  LivenEntry selected;

  GArray      *chain_ids; /* an int for each step */
  LivenState  *kept;      /* the chain and the settings that the image has */
  LivenHistory history;
  LivenState  *before; /* the edit that is under way */
  int          depth;

  /* How a rescued lift gets its picture. Whoever can ask GIMP sets these. */
  gboolean (*work_out_lift) (LivenLift *lift, const LivenScene *scene,
                             gpointer data, GError **error);
  gpointer work_out_data;
};

/* Takes the first three. */
LivenDraft *liven_draft_new (LivenScene *scene, LivenChain *chain,
                             GHashTable *settings, gboolean layers_are_frames);

/* Gives a new draft a copy of the animations that its image has. */
void liven_draft_take_animations (LivenDraft              *draft,
                                  const LivenAnimationSet *set);

/* NULL for a group, or if there is none. It lasts until the next edit. */
LivenStep *liven_draft_find_step (const LivenDraft *draft, int id);

/* Its place among the entries, or -1. */
int  liven_draft_find_entry (const LivenDraft *draft, LivenEntry entry);
void liven_draft_select (LivenDraft *draft, LivenEntry entry);

/* Every edit stands between these two, which nest: the outermost says what the
 * edit was. One with no `edit` cannot be undone. */
void liven_draft_begin_edit (LivenDraft *draft);
void liven_draft_end_edit (LivenDraft *draft, const LivenEdit *edit);

/* Ends an edit that only finishes the last one, and is undone with it. */
void liven_draft_end_amendment (LivenDraft *draft);

/* A copy to change, and during an edit the way back. Effects on layers that are
 * gone are left out. */
LivenState *liven_draft_get_state (const LivenDraft *draft);
void        liven_draft_set_state (LivenDraft *draft, const LivenState *state);

/* The next edit has a record of its own, even if it is more of the same. */
void liven_draft_seal (LivenDraft *draft);

/* Takes back, for good, an edit that could have gone on. */
void liven_draft_cancel_edit (LivenDraft *draft);

/* These select what they change. */
void liven_draft_undo (LivenDraft *draft);
void liven_draft_redo (LivenDraft *draft);

/* Takes up what has changed in the image, given a later reading of it. */
void liven_draft_follow (LivenDraft *draft, const LivenScene *newer);

/* Whether anything would be lost by closing now. */
gboolean liven_draft_has_changes (const LivenDraft *draft);

/* Call it once the scene has been committed, with whether the image now has the
 * chain and the settings too. The history stays. */
void liven_draft_note_commit (LivenDraft *draft, gboolean all_was_kept);
