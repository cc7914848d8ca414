/* The plain part of reading a scene, which looks at hardly any pixels. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

/* Calls GIMP. The filters have the values that GIMP has, wherever the picture
 * has gone. Fails if the image is closed or has a floating selection. */
LivenScene *liven_scene_read_as_stored (GimpImage *image, GError **error);
