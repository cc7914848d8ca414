/* What the smart brush and a lift work on. Both functions call GIMP. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

/* One plain layer of the scene, with its mask and GIMP's own filters. */
gboolean liven_read_layer_picture (GimpImage *image, const LivenScene *scene,
                                   int layer, LivenLayerPicture *picture,
                                   GError **error);

/* All that shows in `box`, without Liven's filters. */
gboolean liven_read_scene_picture (GimpImage *image, const LivenScene *scene,
                                   const GeglRectangle *box,
                                   LivenLayerPicture *picture, GError **error);
