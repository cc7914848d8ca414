/* Lifting a part of a picture for an effect to move. */
#pragma once

#include "draft.h"

/* Whether the layer, or for 0 any that shows, is opaque all over the canvas. */
gboolean liven_scene_is_flat (const LivenScene *scene, int layer);

/* Whether the effect can be given a lifted part to move, and of what kind. */
gboolean liven_step_can_lift (const LivenStep *step, LivenLiftKind *kind);

/* Whether the effect is new, and its look would move all of a flat picture. */
gboolean liven_draft_needs_lift (const LivenDraft *draft, LivenEntry entry);

/* The lift whose moving part the effect is on, while it is only tried. */
LivenLift *liven_draft_find_lift (const LivenDraft *draft, LivenEntry entry);

/* The layer from which a part would be lifted for the effect, or NULL. For the
 * whole frame it is the flat picture that shows, if there is nothing over it.
 */
const LivenSceneLayer *liven_draft_find_lift_source (const LivenDraft *draft,
                                                     LivenEntry        entry);

/* One step of the history. The lift has been worked out. It takes the place of
 * the effect's own lift, or else the effect moves to it and loses its mask. */
void liven_draft_lift (LivenDraft *draft, LivenEntry entry, LivenLift *lift);
