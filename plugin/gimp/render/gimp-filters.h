/* Has GIMP run a layer's filters that are not Liven's. All of these call GIMP,
 * and so does the part. */
#pragma once

#include "part.h"
#include "snapshot.h"

/* A plain layer's pixels after its leading filters, with all that they add. */
GeglBuffer *liven_read_filtered_layer (const LivenSnapshot   *snapshot,
                                       const LivenLayerNotes *layer,
                                       GError               **error);

/* The filter at that place among the layer's, on other pixels. GIMP sees to its
 * mode, opacity and selection. The part borrows the snapshot. A trial is
 * rounded, and shows only the canvas, since GIMP 3.2 forgets Clipping when that
 * is resized. */
LivenPart *liven_gimp_filter_part_new (LivenPart             *input,
                                       const LivenSnapshot   *snapshot,
                                       const LivenLayerNotes *layer,
                                       guint place, gboolean is_trial);
