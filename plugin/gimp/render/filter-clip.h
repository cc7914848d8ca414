/* GIMP has no call that tells whether a filter's Clipping is set to Clip. */
#pragma once

#include "snapshot.h"

/* For the filter at that place among the layer's. One that adds nothing beyond
 * its input counts as not clipped. It calls GIMP the first time. */
gboolean liven_filter_is_clipped (const LivenSnapshot   *snapshot,
                                  const LivenLayerNotes *layer, guint place);
