/* Layers that an effect has taken a picture from, such as a card's back. */
#pragma once

#include "plugin/model/scene/scene.h"

/* What such a picture remembers of its layer. The name is part of it, so that a
 * picture that comes from another image finds no layer here by chance. */
guint32 liven_layer_get_origin (const LivenSceneLayer *layer);

/* The property in which the step can hold a picture, or NULL. */
GParamSpec *liven_step_find_picture (const LivenStep *step);

/* NULL if the step's picture is from none of the scene's layers. */
const LivenSceneLayer *liven_scene_find_picked (const LivenScene *scene,
                                                const LivenStep  *step);

/* Such a layer does not show by itself. */
gboolean liven_scene_is_picked (const LivenScene      *scene,
                                const LivenSceneLayer *layer);
