/* The ways to change a draft. Each is one step of its history, and does nothing
 * if the entry has gone. */
#pragma once

#include "draft.h"

/* With `goes_on`, as for a slider, changes that follow join this one. */
void liven_draft_set_value (LivenDraft *draft, LivenEntry entry,
                            GParamSpec *property, const GValue *value,
                            gboolean goes_on);

/* The same for a whole new text, such as a mask. */
void liven_draft_set_text (LivenDraft *draft, LivenEntry entry,
                           GParamSpec *property, const char *text);

void liven_draft_set_look (LivenDraft *draft, LivenEntry entry,
                           const char *look);
void liven_draft_switch (LivenDraft *draft, LivenEntry entry, gboolean on);

/* Takes back the changes to an effect's values. What has been drawn stays. */
void liven_draft_reset_values (LivenDraft *draft, LivenEntry entry);

/* GIMP lets a plug-in neither rename nor pass a filter that lies beneath one of
 * its own. An empty name is the effect's title. */
gboolean liven_draft_is_covered (const LivenDraft *draft, LivenEntry entry);
void liven_draft_rename (LivenDraft *draft, LivenEntry entry, const char *name);

/* Takes the step, puts it last on a layer or else in the chain, and selects it.
 */
void liven_draft_add (LivenDraft *draft, int layer, LivenStep *step);

/* The same for a copy of each step, as one edit. */
void liven_draft_add_all (LivenDraft *draft, int layer,
                          const LivenChain *chain);

void liven_draft_remove (LivenDraft *draft, LivenEntry entry);
void liven_draft_duplicate (LivenDraft *draft, LivenEntry entry);

/* Puts an effect before the effect `to`, or last on that layer if its id is 0.
 * On another layer, what was drawn stays on the same part of the canvas. */
gboolean liven_draft_can_move (const LivenDraft *draft, LivenEntry entry,
                               LivenEntry to);
void     liven_draft_move (LivenDraft *draft, LivenEntry entry, LivenEntry to);

/* The `to` that is one place earlier (-1) or later (1) on the effect's layer,
 * or the entry itself if there is none. */
LivenEntry liven_draft_get_neighbor (const LivenDraft *draft, LivenEntry entry,
                                     int offset);

void liven_draft_copy_mask (LivenDraft *draft, LivenEntry from, LivenEntry to);

/* How many times a group plays in the loop. */
int  liven_draft_get_plays (const LivenDraft *draft, LivenEntry group);
void liven_draft_set_plays (LivenDraft *draft, LivenEntry group, int plays);

/* Replaces the effects on the whole frame. */
void liven_draft_set_chain (LivenDraft *draft, const LivenChain *chain);

/* Goes back to what the image has. */
void liven_draft_revert (LivenDraft *draft);
