/* Follows a long, thin thing, such as a trunk, past the ends of a stroke. A cut
 * would stop there, since the shortest border is the one across it. */
#pragma once

#include "lib/picture/seeds.h"

/* Strokes, as LivenDabs, that carry on from those that add. They stop short of
 * any that takes away. */
GArray *liven_follow_ribbons (const LivenRaster  *picture,
                              const LivenStrokes *strokes);
