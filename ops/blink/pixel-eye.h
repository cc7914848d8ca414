/* An eye in pixel art: a few blocks, which close row by row in the face's own
 * colours. */
#pragma once

#include "view.h"

typedef struct _LivenPixelEye LivenPixelEye;

/* Free it with g_free. */
LivenPixelEye *liven_pixel_eye_new (const LivenPad *pad, LivenStroke stroke,
                                    gdouble height, gint block);

/* Over patch->rows. `closure` is from 0 for open to 1 for shut. */
void liven_pixel_eye_draw (const LivenPixelEye *eye, gfloat closure,
                           LivenPatch *patch);

/* Holds all that such an eye reads or draws. */
GeglRectangle liven_pixel_eye_reach (LivenStroke stroke, gint block);
