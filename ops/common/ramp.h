/* Colour ramps for the card finishes. */
#pragma once

#include <babl/babl.h>
#include <glib.h>

#include "kernels/finish.h"

#define LIVEN_RAINBOW_STOPS                                                    \
  "#ff5c8a, #ffa24d, #f5ee62, #5cf0a0, #3fd4ff, #6c7bff, #d561ff, #ff5c8a"
#define LIVEN_GOLD_STOPS                                                       \
  "#7a4a0c, #d99a22 22%, #ffe27a 42%, #fff6c8 50%, #f2c044 62%, "              \
  "#b0720f 82%, #7a4a0c"

/* Fills the ramp, in the format's space. Bad stops give the rainbow. */
void liven_ramp_init (LivenRamp *ramp, const gchar *stops, const Babl *format);
