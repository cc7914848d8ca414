#pragma once

#include "depth/field.h"
#include "shading/finish.h"

typedef struct
{
  LivenLayer             layer;
  const LivenDepthField *field; /* NULL for flat art; 1 is at the window */

  LivenVector center, half; /* of the window */
  float       radius;       /* of its corners */
  float       zoom;         /* the share of the art that is seen at once */
  LivenVector shift;        /* to what is seen of the deepest art */
  float       shade, shade_width;
} LivenDeepWindow;

/* Fills the patch's map. */
LIVEN_DECLARE_KERNEL (liven_deep_window_map, const LivenDeepWindow *window,
                      LivenPatch *patch);

/* Puts patch->other, which is the art as it is seen, into the window of
 * patch->rows. */
LIVEN_DECLARE_KERNEL (liven_deep_window_frame, const LivenDeepWindow *window,
                      LivenPatch *patch);
