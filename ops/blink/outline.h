/* Finds a painted eye's edge, from a stroke that joins its corners. */
#pragma once

#include "view.h"

enum
{
  LIVEN_HALF_OUTLINE = 33,
  LIVEN_OUTLINE_POINTS = 2 * LIVEN_HALF_OUTLINE
};

/* The upper half from left to right, and then the lower. The lashes are inside
 * it. */
typedef struct
{
  LivenPoint points[LIVEN_OUTLINE_POINTS];
  LivenColor skin;
} LivenOutline;

/* With a height above 0, as a share of the stroke, the picture only refines a
 * lens of that height. */
LivenOutline liven_find_outline (const LivenView *view, gdouble height);
