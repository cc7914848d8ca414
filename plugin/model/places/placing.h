/* Moves what the user has placed on a picture: masks, depths and lines. */
#pragma once

#include "common/values/lines.h"
#include "plugin/model/scene/scene.h"

/* `move` takes a point from shares of the old layer to shares of the new one,
 * which has the given size. */
void liven_step_place (LivenStep *step, const LivenAffine *move, int width,
                       int height);

/* For an effect that goes to another layer, where 0 is the whole frame. What
 * was placed stays on the same part of the canvas. */
void liven_step_change_layer (LivenStep *step, const LivenScene *scene,
                              int from, int to);
