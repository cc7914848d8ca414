/* How far each cell is from the edge of a shape, to a fraction of a cell. A
 * mask's feather needs only whole cells, but an outline would show their steps.
 */
#pragma once

#include "levels.h"

/* Turns how much of each cell a shape covers into pixels from its edge, which
 * is where the cover is a half. Inside they are negative. With `blocks` they
 * count from the centres of the covered cells instead, and inside are 0. The
 * spare has room for two numbers a cell. */
LIVEN_DECLARE_KERNEL (liven_find_distances, LivenLevels *levels, bool blocks,
                      float *spare);
