/* What the gallery knows of the picture that an effect is to go on. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

typedef struct
{
  GeglBuffer *thumbnail; /* of the visible pixels, with its corner at 0, 0 */
  double      zoom;      /* the thumbnail's size over the picture's */
  gboolean    crisp;     /* the thumbnail has one pixel for each of the art's */
  int         pixel_size; /* 0 unless the picture plainly is pixel art */
  gboolean    is_flat; /* it has nothing to see through, and fills the canvas */
  const char *kind;    /* "sprite", "cut-out" or "scene" */
} LivenSample;

/* Reads a layer, or the canvas if `layer` is 0, on the queue. The thumbnail is
 * made for a place of about `size` pixels a side. */
void liven_sample_read_async (GimpImage *image, const LivenScene *scene,
                              int layer, int size, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);

LivenSample *liven_sample_read_finish (GAsyncResult *result, GError **error);

LivenSample *liven_sample_ref (LivenSample *sample);
void         liven_sample_unref (LivenSample *sample);
