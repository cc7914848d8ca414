/* A snapshot's pixels in this process, whole or reduced, each where it lies on
 * the canvas. The functions that give a new reference to a buffer call GIMP. */
#pragma once

#include "snapshot.h"

typedef struct
{
  LivenSnapshot *snapshot;
  double         zoom;
  GHashTable    *kept; /* NULL if GIMP is asked each time */
} LivenLayerPixels;

/* It borrows the snapshot. One that `keeps` asks GIMP once for each. */
LivenLayerPixels *liven_layer_pixels_new (LivenSnapshot *snapshot, double zoom,
                                          gboolean keeps);
void              liven_layer_pixels_free (LivenLayerPixels *pixels);

/* Where a box of the image lies once it is reduced. */
GeglRectangle liven_layer_pixels_place (const LivenLayerPixels *pixels,
                                        const GeglRectangle    *box);

/* A plain layer's, after its leading filters, in one of the snapshot's RGBA
 * formats. */
GeglBuffer *liven_layer_pixels_get (LivenLayerPixels      *pixels,
                                    const LivenLayerNotes *layer,
                                    GError               **error);

/* The same for any plain layer of a scene, even one that has been lifted. */
GeglBuffer *liven_layer_pixels_get_own (LivenLayerPixels      *pixels,
                                        const LivenSceneLayer *layer,
                                        GError               **error);

/* A layer mask or a selection, which lies on that box of the image. */
GeglBuffer *liven_layer_pixels_get_mask (LivenLayerPixels    *pixels,
                                         GimpDrawable        *mask,
                                         const GeglRectangle *box,
                                         GError             **error);
