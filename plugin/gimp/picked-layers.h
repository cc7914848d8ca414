/* Reads the layers that effects take pictures from. All of these call GIMP. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

/* The text for a picture property of an effect on `layer`, which is 0 for the
 * whole frame. */
char *liven_read_picked_layer (const LivenScene *scene, int layer,
                               GParamSpec            *property,
                               const LivenSceneLayer *picked, GError **error);
char *liven_read_picked_file (const LivenScene *scene, int layer,
                              GParamSpec *property, const char *path,
                              GError **error);

/* Gives the step's picture what has been painted on its layer since. Returns
 * whether that changed it. */
gboolean liven_refresh_picked (const LivenScene *scene, int layer,
                               LivenStep *step);

/* The same for the filters of a scene that has just been read. */
void liven_scene_refresh_picked (LivenScene *scene);

/* For a commit: closes the eyes of the layers that its changes have picked. */
void liven_hide_picked_layers (const LivenScene *scene);
