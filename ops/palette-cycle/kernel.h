#pragma once

#include "shading/kernel.h"

enum
{
  LIVEN_WHEEL_MOST_COLORS = 64
};

/* The colours that take turns, in order. */
typedef struct
{
  int        count;
  LivenColor colors[LIVEN_WHEEL_MOST_COLORS];
} LivenWheel;

typedef struct
{
  LivenLayer layer;
  LivenWheel from;
  LivenColor to[LIVEN_WHEEL_MOST_COLORS]; /* what each is in this frame */
  float      strength;
} LivenPaletteCycle;

LIVEN_DECLARE_KERNEL (liven_palette_cycle, const LivenPaletteCycle *cycle,
                      LivenPatch *patch);
