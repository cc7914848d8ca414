/* A damped spring, x'' = w² (drive − x) − 2 ζ w x', with time in cycles.
 *
 * It forgets: where it is now depends only on the last few cycles of its drive.
 * Each frame works that out afresh, so the answer to a drive that loops is a
 * loop too, and costs the same however long the loop is. */
#pragma once

#include "common/values/lines.h"

#define LIVEN_SPRING_DAMPING 0.45

/* The instants that a spring remembers, and the cycles from each to the next.
 */
#define LIVEN_INSTANTS 97
#define LIVEN_INSTANT  (1.0 / 32)

/* In turns for each cycle, for a looseness from 0 to 1. */
double liven_spring_get_frequency (double looseness);

/* Replaces the drive at each instant, the oldest first, with the spring's end.
 */
void liven_spring_follow (double looseness, LivenPoint track[LIVEN_INSTANTS]);
