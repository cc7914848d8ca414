/* Keeps masks, lines and points on the picture, with the records that an image
 * has of where they belong. All of these call GIMP. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

/* Moves the values of a scene that has just been read, and marks its filters
 * as stale or lost. */
void liven_follow_places (GimpImage *image, LivenScene *scene);

/* Records that the scene's values belong on the picture as it is now. It is a
 * step for Undo, so call it within a group. */
void liven_record_places (LivenScene *scene);

/* The same two for a procedure's chain over the whole frame. The first is FALSE
 * if the place is lost. */
gboolean liven_follow_chain (GimpImage *image, const char *procedure,
                             LivenChain *chain);
void     liven_record_chain (GimpImage *image, const char *procedure,
                             const LivenChain *chain);
