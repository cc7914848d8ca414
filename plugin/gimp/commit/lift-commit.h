/* Makes a scene's lifted layers in the image. Both functions call GIMP. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

/* Works a lift out again if its source has been painted on since. */
gboolean liven_refresh_lifts (LivenScene *scene, GimpImage *image,
                              GError **error);

/* Afterwards they are ordinary layers of the scene, with GIMP's ids. */
gboolean liven_commit_lifts (LivenScene *scene, GimpImage *image,
                             GError **error);
