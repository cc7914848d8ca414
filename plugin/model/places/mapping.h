/* How a layer's picture has moved between two sights of it. */
#pragma once

#include "common/values/lines.h"
#include "plugin/model/scene/scene.h"

/* One sight of a layer, a group or the whole frame. It borrows the likenesses.
 */
typedef struct
{
  int     x, y; /* on the canvas */
  GBytes *picture, *canvas;
} LivenSight;

/* The boxes that values are shares of, in the layer's own pixels. */
typedef struct
{
  GeglRectangle layer, content, scene;
} LivenBoxes;

typedef struct
{
  LivenAffine way; /* from the layer's pixels then to its pixels now */
  LivenBoxes  before, after;
} LivenMapping;

/* Of a layer whose likeness has been read, or for 0 of the whole frame. */
LivenSight liven_scene_get_sight (const LivenScene *scene, int layer);

/* From an earlier sight to the layer as the scene has it. FALSE if the picture
 * cannot be found. A search may take half a second, and is remembered. */
gboolean liven_find_mapping (const LivenSight *before, const LivenScene *scene,
                             int layer, LivenMapping *mapping);

/* The same between two readings of an image. FALSE too if one lacks the layer.
 */
gboolean liven_scenes_find_mapping (const LivenScene *before,
                                    const LivenScene *after, int layer,
                                    LivenMapping *mapping);

/* Whether every value may stay as it is, as it may after scaling. */
gboolean liven_mapping_is_still (const LivenMapping *mapping);
