/* GIMP's own layers and filters, read into steps and set from them. All of
 * these call GIMP. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/scene/scene.h"

/* Every GimpLayer, as the Layers dialog lists them. */
GPtrArray *liven_list_layers (GimpImage *image);

/* A layer's GimpDrawableFilters, in the order in which they run: all of them,
 * or only Liven's. */
GPtrArray *liven_list_gimp_filters (GimpLayer *layer);
GPtrArray *liven_list_gimp_effects (GimpLayer *layer);

/* The values that the filter has now. */
LivenStep *liven_read_gimp_filter (GimpDrawableFilter *filter);

LivenBlending liven_read_blending (GimpDrawableFilter *filter);

/* Gives the filter the step's values and visibility. This is no undo step, and
 * does not mark the image as changed. */
gboolean liven_write_gimp_filter (GimpDrawableFilter *filter,
                                  const LivenStep *step, GError **error);

/* Sends the filter's config to GIMP, and keeps its opacity and mode. */
gboolean liven_update_gimp_filter (GimpDrawableFilter *filter, GError **error);

/* Adds a filter after the layer's others, limited to the image's selection. An
 * empty name is the effect's own, and `blending` may be NULL. */
GimpDrawableFilter *liven_add_gimp_filter (GimpLayer           *layer,
                                           const LivenStep     *step,
                                           const char          *name,
                                           const LivenBlending *blending,
                                           GError             **error);
