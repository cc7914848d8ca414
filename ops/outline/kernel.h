#pragma once

#include "shading/levels.h"
#include "shading/rising.h"

typedef enum
{
  LIVEN_STIR_PULSE,
  LIVEN_STIR_AURA,
  LIVEN_STIR_CRAWL,
  LIVEN_STIR_MARCH,
  LIVEN_STIR_STILL
} LivenStir;

/* What is outlined. Lengths are in pixels. */
typedef struct
{
  LivenLevels *distance; /* from its edge; NULL if nothing is there */
  LivenLevels *nearness; /* 1 where the glow is brightest, and 0 past it */
  LivenRect    box;
  float        size;    /* the side of a square as large as the box */
  float        reach;   /* of the glow */
  float        opacity; /* of the art where it is most opaque */
  bool         inward;  /* all is drawn inside the edge, and over the art */
} LivenOutlined;

typedef struct
{
  LivenLayer    layer;
  LivenOutlined shape;
  LivenStir     stir;
  float         t;
  LivenRising   wisps, curls;
  float         width, dash; /* in pixels */
  float         spill;       /* how far the glow can show, for its reach */
  float         glow, strength;
  LivenColor    color, glow_color;
} LivenOutline;

LIVEN_DECLARE_KERNEL (liven_outline_glow, const LivenOutline *outline,
                      LivenPatch *patch);
LIVEN_DECLARE_KERNEL (liven_outline_line, const LivenOutline *outline,
                      LivenPatch *patch);
