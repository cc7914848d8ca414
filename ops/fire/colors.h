/* Fits a fire's colours to a sprite's palette. */
#pragma once

#include "core/input/swatches.h"
#include "kernel.h"

/* Replaces each by a like one of the swatches, if there are any. */
void liven_fire_borrow_colors (LivenColor    colors[LIVEN_FIRE_COLORS],
                               const GArray *swatches);

/* Repeats some, so that no more than `shades` differ. */
void liven_fire_limit_colors (LivenColor colors[LIVEN_FIRE_COLORS],
                              gint       shades);
