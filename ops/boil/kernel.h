#pragma once

#include "shading/kernel.h"

/* Lengths are in pixels. */
typedef struct
{
  LivenLayer layer;
  float      reach, size;
  uint32_t   seed; /* of the drawing that is shown */
} LivenBoil;

LIVEN_DECLARE_KERNEL (liven_boil_map, const LivenBoil *boil, LivenPatch *patch);
