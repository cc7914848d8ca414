/* When the lids fall. */
#pragma once

#include <glib.h>

typedef struct
{
  gdouble seconds; /* of the loop */
  gint    frames;  /* in the loop, or 0 */
  gdouble interval, duration;
  gdouble doubles; /* the chance that a second blink follows at once */
  guint32 seed;
} LivenRhythm;

/* From 0 for open to 1 for shut, at a share of the loop. */
gdouble liven_rhythm_closure (const LivenRhythm *rhythm, gdouble t);
