#include "clock.h"

#include <math.h>

/* A loop of a frame or two would otherwise need endless copies of a motion. */
#define SLOWEST_PACE 0.1

double
liven_time (double phase, int cycles, double offset)
{
  /* Whole turns go first, so that phases 0 and 1 round alike. */
  double t = fmod (cycles * phase, 1) + offset;

  return t - floor (t);
}

LivenClock
liven_clock (double phase, int cycles, double offset, double loop_length)
{
  if (loop_length <= 0 || cycles == 0)
    return (LivenClock) { liven_time (phase, cycles, offset), 0, 1, 1 };

  double wanted = cycles * loop_length / LIVEN_NATURAL_CYCLE;
  /* The nearer of two whole numbers is the one that changes the pace less. */
  int fewer = (int) wanted;
  int span = wanted * wanted > fewer * (fewer + 1.0) ? fewer + 1 : fewer;

  span = span > 1 ? span : 1;

  double time = fmod (span * phase, span) + offset;

  return (LivenClock) { time - floor (time),
                        liven_modulo ((int) floor (time), span), span,
                        fmax (wanted / span, SLOWEST_PACE) };
}

double
liven_time_within (double t, double start, double end)
{
  double first = fmin (start, end), last = fmax (start, end);

  if (t >= 1 || t > last)
    return 1;
  return t <= first ? 0 : (t - first) / (last - first);
}

/* Rounding can leave a frame's time just short of a cut. This is more than a
 * float's error after the most cycles, and far less than a frame. */
double
liven_time_at_cut (double t)
{
  return fmod (t + 1e-5, 1);
}
