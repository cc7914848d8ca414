/* A GEGL operation on another part, which runs in this process. */
#pragma once

#include "lib/chain/chain.h"
#include "part.h"

/* One of Liven's. Bytes stay bytes, and all else becomes floats. It follows the
 * moment if it `moves`. */
LivenPart *liven_effect_part_new (LivenPart *input, const LivenStep *step,
                                  gboolean moves);

/* Any other, whose result is not rounded. It sees the corner of the `layer` at
 * 0, 0. */
LivenPart *liven_filter_part_new (LivenPart *input, const LivenStep *step,
                                  const GeglRectangle *layer);

/* Gives it other values for the same operation. What the operation has worked
 * out is kept, as far as they allow. Measure again afterwards. */
void liven_filter_part_set_step (LivenPart *part, const LivenStep *step);

/* Rounds a step's numbers as XCF does, so that a scene gives the same frames
 * before it is saved and after. */
void liven_step_round_as_saved (LivenStep *step);
