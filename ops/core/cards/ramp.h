/* Colour ramps for the card finishes. */
#pragma once

#include <babl/babl.h>
#include <glib.h>

#include "shading/finish.h"

#define LIVEN_RAINBOW_STOPS                                                    \
  "#ff62b0, #ff8f78 10%, #ffe98a 21%, #6dffc0 34%, #3fe0ff 48%, "              \
  "#5a8cff 66%, #b567ff 84%, #ff62b0"
#define LIVEN_GOLD_STOPS                                                       \
  "#9a6414, #e0a428 22%, #ffe27a 42%, #fff6c8 50%, #f2c044 62%, "              \
  "#c4861a 82%, #9a6414"

/* A ramp in the format's space. Bad stops give the rainbow. */
LivenRamp *liven_ramp_new (const gchar *stops, const Babl *format);
