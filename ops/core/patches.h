/* Cuts a request into patches, shares them among GEGL's threads, and applies
 * the mask to each. */
#pragma once

#include "core/input/fetch.h"
#include "weights.h"

/* What a patch is made from. */
typedef struct
{
  LivenLayer layer;
  LivenPad   input;
  LivenPad   aux; /* its buffer is NULL unless that pad has a picture */

  gconstpointer       plan, setup;
  const LivenWeights *mask; /* NULL if there is none */
} LivenInputs;

/* Leaves the result in patch->rows. Runs on several threads at once. */
typedef void (*LivenPatchFunc) (gconstpointer plan, const LivenInputs *inputs,
                                LivenPatch *patch);

/* Lays a patch over a rectangle of the layer. */
void liven_patch_place (LivenPatch *patch, GeglRectangle rect, gint block);

/* The area is in the output buffer's coordinates. With `mixes`, a mask mixes
 * each patch with the input. */
void liven_render_patches (LivenPatchFunc render, gboolean mixes,
                           const LivenInputs *inputs, GeglBuffer *output,
                           GeglRectangle area);

/* For an effect that moves pixels: reads the input at patch->map, by whole
 * pixels in pixel art. With a mask, it first scales each displacement by the
 * mask and stops it at the art's edge. */
void liven_read_displaced (const LivenInputs *inputs, LivenPatch *patch,
                           LivenRow *rows);
