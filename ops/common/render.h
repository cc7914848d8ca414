/* Cuts a request into patches, shares them among GEGL's threads, and fills a
 * patch with the pixels that an effect asks for. */
#pragma once

#include "layer.h"

typedef struct
{
  LivenLayer  layer;
  LivenSource input;
  LivenSource aux; /* its buffer is NULL unless that pad has a picture */
} LivenInputs;

typedef enum
{
  LIVEN_SAMPLE_NEAREST = 1 << 0,
  LIVEN_SAMPLE_WRAP_X = 1 << 1
} LivenSampleFlags;

/* Leaves the result in patch->rows. Runs on several threads at once. */
typedef void (*LivenRenderFunc) (gconstpointer plan, const LivenInputs *inputs,
                                 LivenPatch *patch);

/* The area is in the output buffer's coordinates. */
void liven_render (LivenRenderFunc render, gconstpointer plan,
                   const LivenInputs *inputs, GeglBuffer *output,
                   GeglRectangle area);

/* Reads the source under the patch. Outside its extent it is transparent. */
void liven_read (const LivenSource *source, const LivenPatch *patch,
                 LivenRow *rows);

/* Reads the source at the positions in patch->map. */
void liven_read_mapped (const LivenSource *source, const LivenPatch *patch,
                        LivenSampleFlags flags, LivenRow *rows);

/* Pixel art is never blurred. */
static inline LivenSampleFlags
liven_sampling_for (const LivenLayer *layer)
{
  return layer->pixel_art ? LIVEN_SAMPLE_NEAREST : 0;
}
