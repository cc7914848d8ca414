/* The loop is cut into equal turns, and each has one blink, or a pair, at a
 * random moment. None crosses the end of its turn, so the loop begins open. */

#include "rhythm.h"

#include "shading/noise.h"

/* Shares of a blink's duration: lids fall fast, rest, and rise slowly. */
#define CLOSING 0.3
#define RESTING 0.13
#define OPENING 0.57

/* From the first blink of a pair to the second, in durations. */
#define PAIR_GAP 1.2

/* `since` counts in durations from the moment when the lids meet. */
static gdouble
closure_of_blink (gdouble since)
{
  return since < 0 ? ease (saturate (1 + since / CLOSING))
                   : ease (square (1 - saturate ((since - RESTING) / OPENING)));
}

/* A blink is hardly longer than a frame, so one frame is made to catch it. */
static gdouble
on_a_frame (const LivenRhythm *rhythm, gdouble moment, gdouble first,
            gdouble last)
{
  gdouble frame = rhythm->seconds / MAX (rhythm->frames, 1);
  gdouble earliest = ceil (first / frame), latest = floor (last / frame);

  return rhythm->frames > 0 && earliest <= latest
             ? frame * CLAMP (round (moment / frame), earliest, latest)
             : moment;
}

gdouble
liven_rhythm_closure (const LivenRhythm *rhythm, gdouble t)
{
  gdouble  turns = MAX (round (rhythm->seconds / rhythm->interval), 1);
  gdouble  turn = MIN (floor (t * turns), turns - 1);
  gdouble  room = rhythm->seconds / turns, now = t * rhythm->seconds;
  gdouble  duration = MIN (rhythm->duration, 0.8 * room);
  gdouble  gap = PAIR_GAP * duration;
  gboolean is_pair = unit (hash (turn, 1, rhythm->seed)) < rhythm->doubles
                     && gap + duration < 0.8 * room;
  gdouble first = turn * room + CLOSING * duration;
  gdouble last = (turn + 1) * room - (RESTING + OPENING) * duration;
  gdouble latest = last - is_pair * gap;
  gdouble share = 0.15 + 0.7 * unit (hash (turn, 0, rhythm->seed));
  gdouble shut =
      on_a_frame (rhythm, first + share * (latest - first), first, latest);
  gdouble again = is_pair ? on_a_frame (rhythm, shut + gap, shut, last) : shut;

  return MAX (closure_of_blink ((now - shut) / duration),
              closure_of_blink ((now - again) / duration));
}
