/* Where a stroked thing is joined to what lies round it. A step in depth tears
 * the picture there, which is right only at an outline. */
#pragma once

#include "common/values/depth.h"
#include "raster.h"

/* Lets the ground swell up to the foot of each thing in the region, which has
 * the depth's size. Levels are from 0 to 1. What ends above `highest`, a share
 * of the height, hangs or flies. */
void liven_join_feet (LivenDepth *ground, const LivenRaster *region,
                      double level, double highest);

/* Leads the depth gently to the region's level wherever the picture shows no
 * edge at its border. All three have one size. */
void liven_join_vague_borders (LivenDepth *depth, const LivenRaster *picture,
                               const LivenRaster *region, double level,
                               gboolean is_nearer);
