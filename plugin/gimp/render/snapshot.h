/* A hidden copy of the user's image as it was at one moment. Pixels are read
 * from it as they are needed, while the user goes on painting. */
#pragma once

#include "layer-notes.h"
#include "lib/job/palette.h"

typedef struct
{
  GimpImage       *image;
  LivenScene      *scene; /* with the user's ids */
  GHashTable      *notes; /* LivenLayerNotes, by those ids */
  LivenLayerNotes *plain_notes;
  GHashTable      *pixel_sizes;
  const Babl *format; /* RGBA, with the image's precision and colour space */
  const Babl *floats; /* the same unrounded, and beyond black and white */
  const Babl *gray; /* what a grey image and its groups are held in, or NULL */
  gboolean    is_gimp_3_0;
} LivenSnapshot;

/* Both call GIMP. */
LivenSnapshot *liven_snapshot_new (GimpImage *image, GError **error);
void           liven_snapshot_free (LivenSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenSnapshot, liven_snapshot_free)

/* A layer that is only in the scene is Normal, with no mask and no filters. */
const LivenLayerNotes *liven_snapshot_get_notes (const LivenSnapshot *snapshot,
                                                 const LivenSceneLayer *layer);

/* FALSE if a filter would look wrong on reduced pixels. */
gboolean liven_snapshot_can_reduce (const LivenSnapshot *snapshot);

/* A LivenPixelSizeFunc, whose data is the snapshot. It calls GIMP. */
int liven_snapshot_judge_layer (const LivenSceneLayer *layer,
                                gpointer               snapshot);

/* Calls GIMP. Adds the colour map of an indexed image. */
void liven_snapshot_add_color_map (LivenSnapshot *snapshot,
                                   LivenPalette  *palette);
