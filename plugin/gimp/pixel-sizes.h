/* Which of an image's layers are pixel art. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/frames.h"

/* Remembers the verdicts, so it holds only until the image is painted on. */
GHashTable *liven_pixel_sizes_new (void);

/* Calls GIMP, unless the table has the layer already. */
int liven_read_pixel_size (GimpDrawable *layer, GHashTable *sizes);

/* The same as a LivenPixelSizeFunc, for a scene of the user's own image. */
int liven_judge_layer (const LivenSceneLayer *layer, gpointer sizes);
