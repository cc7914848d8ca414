/* The likenesses of a scene's layers and canvas, without any filter. */
#pragma once

#include "plugin/model/scene/scene.h"

/* Calls GIMP. Fills them all in, unless the scene has them already. */
void liven_scene_read_likenesses (LivenScene *scene);
