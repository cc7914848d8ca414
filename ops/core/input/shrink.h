/* Makes a thumbnail of the input, in memory that does not grow with it. */
#pragma once

#include "fetch.h"
#include "shading/thumbnail.h"

/* The least multiple of `step` that cuts a rectangle into at most so many
 * square cells. */
gint liven_cell_for (GeglRectangle rect, gint step, gint most_cells);

/* Colours are held to the range from 0 to 1. Free it with g_free. */
LivenThumbnail *liven_shrink (const LivenPad *pad, GeglRectangle rect,
                              gint cell, LivenShrink how);
