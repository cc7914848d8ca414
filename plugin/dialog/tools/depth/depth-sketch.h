/* The strokes that give one picture its depth. Each is worked on in its turn
 * while the user goes on, and then becomes one edit. */
#pragma once

#include "lib/picture/depth-strokes.h"
#include "plugin/dialog/tools/bench.h"

typedef struct LivenDepthSketch LivenDepthSketch;

/* For the layer of the bench's effect. */
LivenDepthSketch *liven_depth_sketch_new (LivenBench *bench);

/* The strokes that are still waiting are finished all the same. */
void liven_depth_sketch_unref (LivenDepthSketch *sketch);

/* Keeps a reference to the LivenDepthDabs, which are in the layer's pixels. */
void liven_depth_sketch_add (LivenDepthSketch *sketch, GArray *dabs);

/* The dabs of a stroke that is not yet in the depth, or NULL past the last. */
const GArray *liven_depth_sketch_peek (LivenDepthSketch *sketch, guint index);

/* Waits in a window for every stroke on the bench. FALSE if that is cancelled.
 */
gboolean liven_finish_depth_strokes (LivenBench *bench);
