#include "spring.h"

#include "vector.h"

double
liven_spring_get_frequency (double looseness)
{
  return 2.4 / MAX (looseness, 1e-3);
}

/* Straight pieces cut a curve's corners, and along a chain that adds up. */
static void
offset_chords (LivenPoint track[LIVEN_INSTANTS])
{
  LivenPoint before = track[0], bend = { 0 };

  for (int i = 1; i < LIVEN_INSTANTS; i++)
    {
      if (i + 1 < LIVEN_INSTANTS)
        bend = minus (minus (track[i + 1], track[i]), minus (track[i], before));
      before = track[i];
      track[i] = minus (track[i], times (bend, 1.0 / 12));
    }
}

/* From one instant to the next the drive goes straight, and for that there is a
 * closed form: the spring trails by a fixed way, and rings about that place. */
void
liven_spring_follow (double looseness, LivenPoint track[LIVEN_INSTANTS])
{
  double     rate = 2 * G_PI * liven_spring_get_frequency (looseness);
  double     decay = LIVEN_SPRING_DAMPING * rate;
  double     ring = sqrt (rate * rate - decay * decay);
  double     fade = exp (-decay * LIVEN_INSTANT);
  double     c = fade * cos (ring * LIVEN_INSTANT);
  double     s = fade * sin (ring * LIVEN_INSTANT) / ring;
  LivenPoint drive = track[0], velocity = { 0 };

  offset_chords (track);
  for (int i = 1; i < LIVEN_INSTANTS; i++)
    {
      LivenPoint slope = times (minus (track[i], drive), 1 / LIVEN_INSTANT);
      LivenPoint trail = times (slope, 2 * decay / (rate * rate));
      LivenPoint off = minus (track[i - 1], minus (drive, trail));
      LivenPoint haste = minus (velocity, slope);

      drive = track[i];
      track[i] = plus (minus (drive, trail),
                       plus (times (off, c + decay * s), times (haste, s)));
      velocity = plus (slope, minus (times (haste, c - decay * s),
                                     times (off, rate * rate * s)));
    }
}
