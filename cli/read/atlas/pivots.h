/* The point by which a game places a sheet's frames. */
#pragma once

#include "frames.h"

/* Gives `source` the pivot that the JSON names, if it names one, and moves the
 * Frames so that they share it. `first` is the sheet's frame that plays first.
 */
void take_pivot (const char *path, const Cells *cells, GPtrArray *played,
                 int first, LivenSource *source);
