#pragma once

#include "shading/kernel.h"

typedef struct
{
  LivenColor color;
  float      amount, detail;
} LivenFlash;

LIVEN_DECLARE_KERNEL (liven_flash, const LivenFlash *flash, LivenPatch *patch);
