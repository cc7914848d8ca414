/* Puts the layers of lifts into a scene. */
#pragma once

#include "scene.h"

/* Replaces the layers that were made with those of `lifts`. One whose source
 * has gone or is hidden waits. It is for the caller to see to the filters of
 * layers that go. */
void liven_scene_set_lifts (LivenScene *scene, const GPtrArray *lifts);

/* Adds a lift that has been worked out, and is in no scene yet. The effects
 * that the source has go on over all its parts. */
void liven_scene_add_lift (LivenScene *scene, LivenLift *lift);

/* Puts it in the place of `old`, with the same layers and their effects. */
void liven_scene_replace_lift (LivenScene *scene, LivenLift *old,
                               LivenLift *lift);

/* The id that a layer of one of these lifts has got in GIMP, or else its own.
 */
int liven_lifts_translate (const GPtrArray *lifts, int layer);

/* Once all that it shows of its lifts is in GIMP, makes those ordinary layers.
 */
void liven_scene_settle_lifts (LivenScene *scene);
