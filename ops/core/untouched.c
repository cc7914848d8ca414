#include "untouched.h"

void
liven_patch_keep_within (const LivenInputs *inputs, LivenPatch *patch,
                         GeglRectangle rect)
{
  GeglRectangle all = { patch->x, patch->y, patch->width, patch->height };

  if (gegl_rectangle_contains (&rect, &all))
    return;

  rect = liven_rect_moved (rect, -all.x, -all.y);
  liven_read (&inputs->input, patch, patch->other);
  for (gint j = 0; j < all.height; j++)
    for (gint i = 0; i < all.width; i++)
      if (i < rect.x || i >= rect.x + rect.width || j < rect.y
          || j >= rect.y + rect.height)
        liven_row_set (&patch->rows[j], i, liven_row_get (&patch->other[j], i));
}
