#include "tilt.h"

#include "shading/shader.h"

#define RADIANS(degrees) ((degrees) * G_PI / 180)

/* While a card flips, the share of its turn that the foils see, and the share
 * of its tilt by which it nods. */
#define FLIP_SHEEN 0.8
#define FLIP_NOD   0.4

/* The follower sees the tilt as this many level steps in a cycle. */
#define STEPS 192

/* A quick move, eased at both ends, and then a rest. */
static void
flick (double t, double *x, double *y)
{
  static const double poses[][2] = { { -0.8, -0.6 },
                                     { 0.96, -0.28 },
                                     { -0.28, 0.96 } };
  int                 count = G_N_ELEMENTS (poses);
  int    from = MIN ((int) (t * count), count - 1), to = (from + 1) % count;
  double way = fmin ((t * count - from) / 0.85, 1);
  double k = 1 - pow (1 - way, 3) * (1 + 3 * way);

  *x = poses[from][0] + (poses[to][0] - poses[from][0]) * k;
  *y = poses[from][1] + (poses[to][1] - poses[from][1]) * k;
}

/* Half a turn between two moments, which gathers speed and loses it. */
static double
half_turn (double t, double start, double end)
{
  double k = CLAMP ((t - start) / (end - start), 0, 1);

  return k * k * (3 - 2 * k) / 2;
}

double
liven_tilt_flip (LivenMovement movement, double t)
{
  t -= floor (t);
  if (movement.motion != LIVEN_MOTION_FLIP)
    return 0;

  /* It leans back before it turns, and swings a little past. */
  return LIVEN_TAU * (half_turn (t, 0.1, 0.48) + half_turn (t, 0.52, 0.9))
         - 0.6 * RADIANS (movement.tilt) * sin (2 * LIVEN_TAU * t);
}

LivenVector
liven_tilt_sines (LivenMovement movement, double t)
{
  double x = 0, y = 0;

  switch (movement.motion)
    {
    case LIVEN_MOTION_ORBIT:
      x = cos (LIVEN_TAU * t);
      y = sin (LIVEN_TAU * t);
      break;
    case LIVEN_MOTION_ROCK:
      x = sin (LIVEN_TAU * t);
      break;
    case LIVEN_MOTION_FLICK:
      flick (t - floor (t), &x, &y);
      break;
    case LIVEN_MOTION_FLIP:
      return (LivenVector) { FLIP_SHEEN * sin (liven_tilt_flip (movement, t)),
                             sin (FLIP_NOD * RADIANS (movement.tilt)
                                  * sin (LIVEN_TAU * t)) };
    case LIVEN_MOTION_STILL:
      return (LivenVector) { sin (RADIANS (movement.tilt_x)),
                             sin (RADIANS (movement.tilt_y)) };
    }

  return (LivenVector) { sin (RADIANS (movement.tilt) * x),
                         sin (RADIANS (movement.tilt) * y) };
}

LivenVector
liven_tilt_limit (LivenMovement movement)
{
  LivenVector still = liven_tilt_sines (movement, 0);
  float       most = sin (RADIANS (movement.tilt));

  if (movement.motion == LIVEN_MOTION_FLIP)
    return (LivenVector) { FLIP_SHEEN,
                           sin (FLIP_NOD * RADIANS (movement.tilt)) };
  if (movement.motion == LIVEN_MOTION_STILL)
    return (LivenVector) { fabsf (still.x), fabsf (still.y) };
  return (LivenVector) { most,
                         movement.motion == LIVEN_MOTION_ROCK ? 0 : most };
}

/* After a jump the spring's gap is Re e^(-ks), for k = decay - i ring. Summed
 * over all earlier cycles that is Re (e^(-ks) / (1 - e^(-k))), so the steady
 * state needs no history. */
static double
gap_left (double decay, double ring, double s)
{
  double real = 1 - exp (-decay) * cos (ring);
  double imaginary = -exp (-decay) * sin (ring);

  return exp (-decay * s) * (cos (ring * s) * real + sin (ring * s) * imaginary)
         / (real * real + imaginary * imaginary);
}

static LivenVector
follower (LivenMovement movement, double t)
{
  double decay = 1 / movement.lag, ring = 4 * movement.bounce * decay;
  double before = gap_left (decay, ring, 0), x = 0, y = 0;

  for (int step = 0; step < STEPS; step++)
    {
      double      after = gap_left (decay, ring, (step + 1.0) / STEPS);
      LivenVector n = liven_tilt_sines (movement, t - (step + 0.5) / STEPS);

      x += (before - after) * n.x;
      y += (before - after) * n.y;
      before = after;
    }

  return (LivenVector) { x, y };
}

LivenTilt
liven_tilt (LivenMovement movement, double t)
{
  LivenVector n = liven_tilt_sines (movement, t);
  gboolean    trails =
      movement.motion != LIVEN_MOTION_STILL && movement.lag > 1e-4;

  return (LivenTilt) { n, trails ? follower (movement, t) : n };
}
