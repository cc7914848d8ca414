/* The ways to change a draft's named animations. Each is one step of its
 * history. A name must have passed liven_check_animation_name(). */
#pragma once

#include "plugin/model/draft.h"

/* There is always at least one. */
GStrv liven_draft_list_animations (const LivenDraft *draft);

void liven_draft_show_animation (LivenDraft *draft, guint index);

/* These two add one at the end, and show it. A new one has its timing from
 * `defaults`, but the frame rate of the last. It keeps only the effects that
 * say when a layer shows, without which all poses would lie on each other. */
void liven_draft_add_animation (LivenDraft *draft, const char *name,
                                GHashTable *defaults);
void liven_draft_duplicate_animation (LivenDraft *draft, const char *name);

/* These are for the one that is shown. The only one cannot be removed. */
void liven_draft_rename_animation (LivenDraft *draft, const char *name);
void liven_draft_remove_animation (LivenDraft *draft);
