/* What a depth lies on: the selected effect's layer with nothing moving, or
 * all that shows if the effect is on a group or on the whole frame. */
#pragma once

#include "plugin/dialog/tools/bench.h"
#include "plugin/gimp/render/layer-picture.h"

typedef struct
{
  GimpImage        *image;
  LivenScene       *scene;
  int               layer;
  GeglRectangle     box;
  LivenLayerPicture picture; /* empty until it is read */
} LivenRestingPicture;

LivenRestingPicture *liven_resting_picture_new (const LivenBench *bench);
void                 liven_resting_picture_free (LivenRestingPicture *resting);

/* Calls GIMP. */
gboolean liven_resting_picture_read (LivenRestingPicture *resting,
                                     GError             **error);
