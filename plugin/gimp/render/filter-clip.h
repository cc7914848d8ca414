/* GIMP has no call that tells whether a filter's Clipping is set to Clip. */
#pragma once

#include "snapshot.h"

/* Calls GIMP. It is for the filter at that place among the layer's, which has a
 * step. One that adds nothing beyond its input counts as not clipped. */
gboolean liven_filter_is_clipped (const LivenSnapshot   *snapshot,
                                  const LivenLayerNotes *layer, guint place);
