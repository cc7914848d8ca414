/* The procedures' arguments, and a copy of them that a thread can keep. */
#pragma once

#include <libgimp/gimp.h>

#include "frames/frames.h"

#define LIVEN_ANIMATE_SCENE   "liven-animate-scene"
#define LIVEN_APPLY_TO_FRAMES "liven-apply-to-frames"

typedef struct
{
  LivenPace pace; /* a scene is one frame, repeated */
  gboolean  keep_timing;
  gchar    *effects;
  GArray   *edits; /* LivenEdits to the user's filters, or NULL */
  gboolean  grow_canvas;
  gboolean  keep_palette;
  gboolean  stay_indexed;
  gboolean  sheet;
  gint      columns;
  gint      padding;
  GFile    *json_file;
} LivenOptions;

void liven_options_add_arguments (GimpProcedure *procedure, gboolean is_scene);

LivenOptions *liven_options_new (GimpProcedureConfig *config, GArray *edits);
void          liven_options_free (LivenOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenOptions, liven_options_free)
