/* Between an image and its scene. All of these call GIMP. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

/* Fails if the image has been closed, has a floating selection or shows
 * nothing. It is cheap enough to repeat every second, and changes nothing. */
LivenScene *liven_scene_read (GimpImage *image, GError **error);

/* The same in two parts, with no digest, which makes GIMP render the canvas. */
LivenScene *liven_scene_read_layers (GimpImage *image, GError **error);
gboolean    liven_scene_check_canvas (const LivenScene *scene, GError **error);

/* Whether a commit would change the image. With no edit it does so where an
 * effect's frame or mask has to catch up with the picture. */
gboolean liven_scene_has_work (const LivenScene *scene, GimpImage *image);

/* Makes the scene's changes in the image as one undo step, and keeps what the
 * user has changed there meanwhile. Afterwards `scene` is what the image has,
 * with no changes left and the same ids, so a copy that was committed can
 * replace its original. */
gboolean liven_scene_commit (LivenScene *scene, GimpImage *image,
                             GError **error);

/* The canvas as it shows, or one layer if `layer` is not 0, reduced to fit a
 * square of `size` pixels. It is never enlarged. */
GeglBuffer *liven_read_thumbnail (GimpImage *image, int layer, int size,
                                  GError **error);
