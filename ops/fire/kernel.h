#pragma once

#include "shading/levels.h"
#include "shading/rising.h"

enum
{
  LIVEN_FIRE_COLORS = 4
};

/* The fire as it would stand in still air. */
typedef struct
{
  LivenLevels *heat;  /* 1 in its heart, and 0 where no flame can come */
  LivenLevels *slack; /* how freely it moves: little at its foot */
  LivenLevels *glow;  /* the light that it casts; NULL in pixel art */
  float        height, tongue; /* a flame's height and width, in pixels */
  float        x, y;           /* where the noise is counted from */
  LivenRect    room;     /* the flames and the glow die out before its sides */
  LivenRect    bounds;   /* nothing is drawn outside this */
  bool         solid;    /* the art has no clear pixel */
  bool         in_front; /* flames behind the art would not be seen */
} LivenHeat;

typedef struct
{
  LivenLayer  layer;
  LivenHeat   still;
  LivenRising sway, curl, tongues, wisps, grain;

  float sway_reach, curl_reach; /* in pixels */
  float bite, fine_bite;        /* the heat that the noise takes away */
  float grain_share;
  float chill; /* what all of it loses as it dies down */
  float softness, glow;
  bool  behind;

  LivenColor colors[LIVEN_FIRE_COLORS]; /* from the rim to the heart */
} LivenFire;

/* How far a place is inside a rectangle. */
LIVEN_INLINE float
liven_depth_in (LivenRect rect, float x, float y)
{
  return lesser (
      lesser (x - (float) rect.x, (float) (rect.x + rect.width) - x),
      lesser (y - (float) rect.y, (float) (rect.y + rect.height) - y));
}

LIVEN_DECLARE_KERNEL (liven_fire, const LivenFire *fire, LivenPatch *patch);
