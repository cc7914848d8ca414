/* How a particle of each style looks at an age. */
#pragma once

#include "flight.h"
#include "shading/noise.h"

/* Lengths are in pixels, and times in cycles. */
typedef struct
{
  int      number;   /* of its path */
  uint32_t id;       /* a hash of that */
  float    start;    /* the age of the youngest on its path at t = 0 */
  float    nearness; /* 1 / z, where the middle distance is 1 */
  float    depth;    /* as the picture's */
  float    radius;
  float    x, y;
  float    speed_x, speed_y;
  float    age, life;
  float    turn;     /* how far it has swung and tumbled, in turns */
  float    presence; /* from 0 to 1, as it comes and goes */
} LivenParticle;

/* What a particle draws by lot. */
typedef enum
{
  LIVEN_LOT_X,
  LIVEN_LOT_Y,
  LIVEN_LOT_START,
  LIVEN_LOT_SIZE,
  LIVEN_LOT_SPEED,
  LIVEN_LOT_DRIFT,
  LIVEN_LOT_LIFE,
  LIVEN_LOT_RATE,
  LIVEN_LOT_SWING,
  LIVEN_LOT_SECOND_SWING,
  LIVEN_LOT_ANGLE,
  LIVEN_LOT_SPIN,
  LIVEN_LOT_TONE
} LivenLot;

/* From 0 up to 1. */
static inline float
liven_lot (const LivenParticle *particle, LivenLot which)
{
  return unit (hash (which, 0, particle->id));
}

static inline float
liven_lot_between (const LivenParticle *particle, LivenLot which, float low,
                   float high)
{
  return mix (low, high, liven_lot (particle, which));
}

/* Fits it to the pixels, and leaves it out unless it touches what is shown. */
void liven_add_sprite (LivenParticles *particles, LivenSprite sprite,
                       LivenRect shown);

void liven_add_particle (LivenParticles *particles, const LivenFlight *flight,
                         const LivenParticle *particle);

/* The ring where a drop has landed. Progress runs from 0 to 1. */
void liven_add_splash (LivenParticles *particles, const LivenParticle *drop,
                       float progress);
