/* Blurs a plane of numbers. The cost grows with the radius, so a wide blur is
 * made on a coarse grid. */
#pragma once

#include "kernel.h"

/* Adds the source, blurred along one axis, to the target. Past its sides the
 * source is 0. */
LIVEN_DECLARE_KERNEL (liven_add_blurred, const float *source, int width,
                      int height, float radius, bool across, float gain,
                      float *target);
