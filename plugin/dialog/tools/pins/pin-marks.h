/* Draws an effect's pins over the picture. */
#pragma once

#include "plugin/dialog/tools/bench.h"

void liven_draw_pins (LivenBench *bench, const LivenPlaces *places,
                      cairo_t *cr);
