/* Where each of a scene's effects is. */
#pragma once

#include "scene.h"

/* What liven_find_pixel_size() says of a plain layer's own pixels, without its
 * filters. It may be asked about a layer many times. */
typedef int (*LivenPixelSizeFunc) (const LivenSceneLayer *layer, gpointer data);

/* The verdict on a layer, on a group, or for 0 on the whole image. */
int liven_scene_find_pixel_size (const LivenScene *scene, int layer,
                                 LivenPixelSizeFunc judge, gpointer data);

/* Sets the frame in the step of each filter that has not been removed. Returns
 * the canvas with all that the filters add on purpose, such as water below. */
GeglRectangle liven_scene_set_frames (LivenScene        *scene,
                                      LivenPixelSizeFunc judge, gpointer data);
