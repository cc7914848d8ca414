/* Lets an effect pass over a patch in which it has nothing to draw. That shares
 * the input's tile, and costs next to nothing. */
#pragma once

#include "patches.h"

/* The whole tile that a patch is part of. Judging by this, an effect passes
 * over the same pixels however a request is cut. */
static inline GeglRectangle
liven_patch_get_tile (const LivenInputs *inputs, const LivenPatch *patch)
{
  return (GeglRectangle) {
    patch->x - liven_modulo (patch->x + inputs->input.x, LIVEN_PATCH_WIDTH),
    patch->y - liven_modulo (patch->y + inputs->input.y, LIVEN_PATCH_HEIGHT),
    LIVEN_PATCH_WIDTH, LIVEN_PATCH_HEIGHT
  };
}

static inline gboolean
liven_patch_meets (const LivenInputs *inputs, const LivenPatch *patch,
                   GeglRectangle rect)
{
  GeglRectangle tile = liven_patch_get_tile (inputs, patch);

  return gegl_rectangle_intersect (NULL, &tile, &rect);
}

/* In place of filling patch->rows. */
static inline void
liven_patch_leave_untouched (LivenPatch *patch)
{
  patch->height = 0;
}

/* Puts the input back in the part of the patch that is outside a rectangle. */
void liven_patch_keep_within (const LivenInputs *inputs, LivenPatch *patch,
                              GeglRectangle rect);

static inline gboolean
liven_patch_is_untouched (const LivenPatch *patch)
{
  return patch->height == 0;
}
