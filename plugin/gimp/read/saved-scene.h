/* An image as its XCF file has it, from before its unsaved changes. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

typedef struct
{
  LivenScene *scene; /* with its likenesses */
  gboolean    has_same_settings;
} LivenSavedScene;

/* Calls GIMP. NULL if the image has no file, or no changes. The file is read
 * once in a run of the plug-in, and then answers for hidden copies too. */
const LivenSavedScene *liven_read_saved_scene (GimpImage *image);
