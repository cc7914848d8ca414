/* The parts of a scene that depend on the image's pixels. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

/* Calls GIMP. Fills in the digest, and each layer's content. */
void liven_scene_look_at_pixels (LivenScene *scene, GimpImage *image);
