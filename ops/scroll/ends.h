/* What the ends of the art are like, which decides how it comes round. */
#pragma once

#include "core/input/fetch.h"
#include "kernel.h"

/* Whether the art runs from one end of its box to the other, as a belt or a
 * tile does. A cloud only touches its ends. */
gboolean liven_art_fills_box (const LivenPad *input, const LivenLayer *layer,
                              gboolean downward);

/* Finds the things in a tile that its ends do not cut, on the sides that are
 * blended. NULL if the ends cut nothing at all. Free it with g_free. */
LivenWholeThings *liven_find_whole_things (const LivenPad *input,
                                           GeglRectangle tile, gint block,
                                           gboolean across, gboolean down);
