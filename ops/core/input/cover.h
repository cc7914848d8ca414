/* Measures where the art or the mask is, for an effect that draws round it. */
#pragma once

#include "core/hooks.h"
#include "shading/levels.h"

/* Whether the art fills the canvas and has no clear pixel, so that nothing
 * could be seen behind it or round it. Needs the whole input. */
gboolean liven_art_is_solid (const LivenStage *stage);

/* Zeros over a rectangle, and a cell more on each side. The cells are whole
 * blocks, as near to the wanted size as their greatest number allows. Free any
 * levels with g_free. */
LivenLevels *liven_levels_new (const LivenLayer *layer, GeglRectangle rect,
                               gdouble wanted_cell, gint most_cells);

/* Zeros on the same grid. */
LivenLevels *liven_levels_new_like (const LivenLevels *other);

void liven_levels_read_alpha (LivenLevels *levels, const LivenPad *input);
void liven_levels_read_mask (LivenLevels *levels, const LivenWeights *mask);

gfloat liven_levels_find_most (const LivenLevels *levels);

/* The radius is in pixels. */
void liven_levels_blur (LivenLevels *levels, gdouble radius);

/* The whole blocks that cover a rectangle. */
GeglRectangle liven_rect_in_blocks (const LivenLayer *layer,
                                    GeglRectangle     rect);
