/* Draws the lids of an eye. */
#pragma once

#include "core/patches.h"
#include "eye.h"

/* Over patch->rows. `closure` is from 0 for open to 1 for shut. */
void liven_draw_lids (const LivenEye *eye, gfloat closure, const LivenPad *pad,
                      LivenPatch *patch);
