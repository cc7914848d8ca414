/* Keeps what flashes to the three times a second of WCAG 2.3.1. */
#pragma once

#include "clock.h"
#include "layer.h"

#define LIVEN_MOST_FLASHES 3

/* The most flashes in the loop, for an effect with the flash-guard property. */
#define LIVEN_FLASH_LIMIT(o, layer)                                            \
  liven_flash_limit (layer, (o)->flash_guard ? (o)->play_length : 0)

/* The clock of an effect that flashes so many times in each cycle. `length` is
 * the loop's, or 0 for an effect that does not keep its pace. */
#define LIVEN_GUARDED_CLOCK(o, layer, flashes, length)                         \
  liven_limited_clock ((o)->phase, (o)->cycles, (o)->phase_offset, length,     \
                       LIVEN_FLASH_LIMIT (o, layer) / (flashes))

/* In a loop of that length, which is 0 if it is not known. The limit is the
 * same, but spares a small picture. */
int liven_count_safe_flashes (double play_length);
int liven_flash_limit (const LivenLayer *layer, double play_length);

LivenClock liven_limited_clock (double phase, int cycles, double offset,
                                double loop_length, int most_cycles);
