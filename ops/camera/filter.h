/* The weights with which four pixels in a line are mixed. */
#pragma once

#include "shading/shader.h"

/* Bytes are read at so many places between two pixels. */
#define LIVEN_PHASES 256

typedef struct
{
  /* In 32768ths, and repeated as often as the kernel takes them at once. */
  int16_t across[LIVEN_PHASES + 1][4 * 4], down[LIVEN_PHASES + 1][4][2];
  /* The screen has half the size, so what is too fine for that is left out. */
  bool halves;
} LivenFilter;

/* Catmull and Rom's cubic, at a share of the way from the second pixel to the
 * third. Between straight lines, detail would dim and brighten as a slow
 * movement crosses each pixel. */
LIVEN_INLINE float
liven_weigh (bool halves, float k, int pixel)
{
  switch (pixel)
    {
    case 0:
      return halves ? 0.25f * (1 - k) : -0.5f * k * square (1 - k);
    case 1:
      return halves ? 0.25f * (2 - k) : 1 + k * k * (1.5f * k - 2.5f);
    case 2:
      return halves ? 0.25f * (1 + k) : k * (0.5f + k * (2 - 1.5f * k));
    default:
      return halves ? 0.25f * k : -0.5f * k * k * (1 - k);
    }
}

static inline void
liven_filter_init (LivenFilter *filter, bool halves)
{
  filter->halves = halves;
  for (int phase = 0; phase <= LIVEN_PHASES; phase++)
    for (int i = 0; i < 4 * 4; i++)
      {
        float weight =
            liven_weigh (halves, (float) phase / LIVEN_PHASES, i / 4);

        filter->across[phase][i] = filter->down[phase][i / 4][i % 2] =
            (int16_t) lesser (nearest_whole (32768 * weight), INT16_MAX);
      }
}
