#include "config.h"

#include "flash-guard.h"

/* WCAG exempts less than a quarter of 341×256 pixels, so a sprite may blink. */
#define HARMLESS_AREA (341 * 256 / 4.0)

int
liven_count_safe_flashes (double play_length)
{
  return play_length > 0 ? (int) (LIVEN_MOST_FLASHES * play_length) : G_MAXINT;
}

int
liven_flash_limit (const LivenLayer *layer, double play_length)
{
  double area = (double) layer->canvas.width * layer->canvas.height;

  return area < HARMLESS_AREA ? G_MAXINT
                              : liven_count_safe_flashes (play_length);
}

LivenClock
liven_limited_clock (double phase, int cycles, double offset,
                     double loop_length, int most_cycles)
{
  LivenClock clock = liven_clock (phase, cycles, offset, loop_length);
  int        repeats = loop_length > 0 && cycles > 0 ? clock.span : cycles;

  return repeats > most_cycles ? liven_clock (phase, most_cycles, offset, 0)
                               : clock;
}
