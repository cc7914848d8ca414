/* A picture in colour that a property holds, as a second input. */
#pragma once

#include "layer.h"

/* Where it lies on the layer, in whole blocks. Empty if there is none. */
GeglRectangle liven_stored_picture_place (const gchar      *text,
                                          const LivenLayer *layer);

/* In the input's format. Its buffer is the caller's, and is NULL if there is no
 * picture. */
LivenPad liven_stored_picture_load (const gchar *text, const LivenLayer *layer,
                                    const LivenPad *input);

/* For an effect's `check`. */
gboolean liven_stored_picture_check (GeglOperation *operation,
                                     const gchar *text, GError **error);
