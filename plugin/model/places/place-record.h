/* What an image keeps so that placed values can follow its picture: a sight of
 * the picture, and a digest of each value that belongs on it. A value that has
 * been set since is meant for the picture as it is now. See docs/formats.md. */
#pragma once

#include "mapping.h"

/* NULL if none of the LivenSteps is placed. */
char *liven_place_record_format (const LivenSight *sight,
                                 const GPtrArray  *steps);

typedef enum
{
  LIVEN_FOLLOWED_MOVED = 1 << 0,
  LIVEN_FOLLOWED_LOST = 1 << 1
} LivenFollowed;

/* Whether any of the step's values is in the record, which may be NULL. */
gboolean liven_place_record_knows (const char *record, const LivenStep *step);

/* Moves the step's recorded values to where the scene's layer, or for 0 its
 * canvas, has the picture now. */
LivenFollowed liven_place_record_follow (const char *record, LivenStep *step,
                                         const LivenScene *scene, int layer);
