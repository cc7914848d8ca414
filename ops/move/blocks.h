/* Maps turned pixel art, for Move and Transform. */
#pragma once

#include "core/input/fetch.h"
#include "move/kernel.h"

/* Fills patch->map. Where the art is turned far enough to break its lines, each
 * block is chosen from the colours round it, which needs the input. */
void liven_move_choose_blocks (const LivenMove *move, const LivenPad *input,
                               LivenPatch *patch);
