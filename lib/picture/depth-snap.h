/* A model sees a small picture, so its edges are ramps that pass near the
 * picture's own. */
#pragma once

#include "common/values/depth.h"
#include "raster.h"

/* Makes each ramp a step where the colour changes. The picture has the depth's
 * size, and a ramp reaches about `reach` pixels to each side. */
void liven_snap_depth (LivenDepth *depth, const LivenRaster *picture,
                       int reach);
