/* All that the user can edit, as it was at one moment. Its steps share their
 * masks with those that they were copied from, so a state is small. */
#pragma once

#include "animations/set.h"
#include "settings.h"

typedef struct
{
  /* LivenFilters, as they run on each layer. Those on layer 0 are the steps of
   * the chain. */
  GPtrArray  *effects;
  GHashTable *settings;
  GPtrArray  *lifts; /* as in a scene */

  LivenAnimationSet *animations;
} LivenState;

/* It has no effects, lifts or animations, and a copy of the settings. */
LivenState *liven_state_new (GHashTable *settings);
void        liven_state_free (LivenState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenState, liven_state_free)

/* It gets a copy. */
void liven_state_set_animations (LivenState              *state,
                                 const LivenAnimationSet *set);

gboolean liven_states_are_equal (const LivenState *a, const LivenState *b);

/* Makes in `state` each change from `before` to `after`, and no other. So what
 * was done in GIMP meanwhile stays. */
void liven_state_repeat_edits (LivenState *state, const LivenState *before,
                               const LivenState *after);

/* Moves what is placed on a layer, or for 0 on the whole frame. */
void liven_state_follow (LivenState *state, int layer,
                         const LivenMapping *mapping);

/* Takes up that these lifts have become layers of the image. */
void liven_state_settle_lifts (LivenState *state, const GPtrArray *lifts);
