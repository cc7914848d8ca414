/* From `phase` to the time that an effect works with. */
#pragma once

#include "shading/clock.h"

/* The seconds that every effect's cycle is tuned for: 24 frames at 12.5. */
#define LIVEN_NATURAL_CYCLE 1.92
#define LIVEN_USUAL_FRAMES  24

/* t, from 0 up to 1, for an effect that happens `cycles` times in the loop. */
#define LIVEN_TIME(o) liven_time ((o)->phase, (o)->cycles, (o)->phase_offset)

/* The time of an effect that keeps its pace, however long the loop is. */
#define LIVEN_CLOCK(o)                                                         \
  liven_clock ((o)->phase, (o)->cycles, (o)->phase_offset, (o)->loop_length)

double liven_time (double phase, int cycles, double offset);

LivenClock liven_clock (double phase, int cycles, double offset,
                        double loop_length);

/* How far t is through the part of the loop from start to end: 0 up to start,
 * and 1 from end on. */
double liven_time_within (double t, double start, double end);

/* t for an effect with cuts, so that a frame which falls on a cut shows what
 * starts there. */
double liven_time_at_cut (double t);
