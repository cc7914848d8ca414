/* Reads a picture of bytes in 16-bit numbers, of which a vector holds a whole
 * line of the cubic. */

#include "kernel.h"

#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

/* Each of the two passes halves the numbers. */
#define MIXED_WHITE (LIVEN_WIDE_WHITE / 4.0f)

typedef int16_t Four __attribute__ ((vector_size (32)));
typedef int16_t Two __attribute__ ((vector_size (16)));
typedef int32_t Pairs __attribute__ ((vector_size (32)));

typedef struct
{
  int index[LIVEN_PATCH_WIDTH], across[LIVEN_PATCH_WIDTH],
      down[LIVEN_PATCH_WIDTH];
} Taps;

void
LIVEN_KERNEL (liven_camera_widen) (const LivenWindow *window,
                                   int16_t *restrict shorts)
{
  const uint32_t *restrict words = window->pixels;
  const uint8_t *restrict bytes = window->pixels;
  long     count = (long) window->rect.width * window->rect.height;
  uint32_t common = UINT32_MAX;

  for (long i = 0; i < count; i++)
    common &= words[i];
  if (byte_of (common, 3) == 255)
    for (long i = 0; i < 4 * count; i++)
      shorts[i] = (int16_t) (bytes[i] * (LIVEN_WIDE_WHITE / 255));
  else
    for (long i = 0; i < count; i++)
      {
        float scale = from_byte (words[i], 3) * LIVEN_WIDE_WHITE;

        for (int c = 0; c < 3; c++)
          shorts[4 * i + c] =
              (int16_t) (int) (from_byte (words[i], c) * scale + 0.5f);
        shorts[4 * i + 3] = (int16_t) (int) (scale + 0.5f);
      }
}

static void
find_taps (const LivenMapRow *restrict map, int count, LivenRect window,
           Taps *restrict taps)
{
  for (int i = 0; i < count; i++)
    {
      float x = map->x[i] - 0.5f, y = map->y[i] - 0.5f;

      taps->index[i] = 4
                       * ((floor_int (y) - 1 - window.y) * window.width
                          + floor_int (x) - 1 - window.x);
      taps->across[i] = (int) (fraction (x) * LIVEN_PHASES + 0.5f);
      taps->down[i] = (int) (fraction (y) * LIVEN_PHASES + 0.5f);
    }
}

/* One instruction. The vectors go by address, since passing one by value
 * depends on the instruction set. */
LIVEN_INLINE void
scale_by (Four *values, const Four *weights)
{
#ifdef __AVX2__
  *values = (Four) _mm256_mulhi_epi16 ((__m256i) *values, (__m256i) *weights);
#else
  int16_t a[16], b[16];

  memcpy (a, values, sizeof a);
  memcpy (b, weights, sizeof b);
#pragma GCC unroll 1
  for (int i = 0; i < 16; i++)
    a[i] = (int16_t) (a[i] * b[i] >> 16);
  memcpy (values, a, sizeof a);
#endif
}

static void
sample_row (const int16_t *restrict pixels, long stride,
            const LivenFilter *restrict filter, const Taps *restrict taps,
            int count, int32_t *restrict words)
{
  for (long i = 0; i < count; i++)
    {
      const int16_t *corner = pixels + taps->index[i];
      Four           sum = { 0 }, line, weights;

#pragma GCC unroll 4
      for (int row = 0; row < 4; row++)
        {
          int32_t pair;

          memcpy (&pair, filter->down[taps->down[i]][row], sizeof pair);
          memcpy (&line, corner + row * stride, sizeof line);
          weights = (Four) ((Pairs) { 0 } + pair);
          scale_by (&line, &weights);
          sum += line;
        }
      memcpy (&weights, filter->across[taps->across[i]], sizeof weights);
      scale_by (&sum, &weights);

      Two two =
          __builtin_shufflevector (sum, sum, 0, 1, 2, 3, 4, 5, 6, 7)
          + __builtin_shufflevector (sum, sum, 8, 9, 10, 11, 12, 13, 14, 15);

      two += __builtin_shufflevector (two, two, 4, 5, 6, 7, 4, 5, 6, 7);
      memcpy (words + 2 * i, &two, 2 * sizeof *words);
    }
}

LIVEN_INLINE float
from_half (int32_t word, bool is_second)
{
  bool is_high = is_second == (CHANNEL_SHIFT (0) == 0);
  int  value = (is_high ? word : (int32_t) ((uint32_t) word << 16)) >> 16;

  return saturate ((float) value * (1.0f / MIXED_WHITE));
}

static void
split_row (const int32_t *restrict words, int count, LivenRow *restrict row)
{
  for (int i = 0; i < count; i++)
    liven_row_set (row, i,
                   (LivenColor) { from_half (words[2 * i], false),
                                  from_half (words[2 * i], true),
                                  from_half (words[2 * i + 1], false),
                                  from_half (words[2 * i + 1], true) });
}

void
LIVEN_KERNEL (liven_camera_sample_bytes) (const LivenWindow *window,
                                          const LivenFilter *filter,
                                          LivenPatch        *patch)
{
  for (int j = 0; j < patch->height; j++)
    {
      Taps    taps;
      int32_t words[2 * LIVEN_PATCH_WIDTH];

      find_taps (&patch->map[j], patch->width, window->rect, &taps);
      sample_row (window->pixels, 4L * window->rect.width, filter, &taps,
                  patch->width, words);
      split_row (words, patch->width, &patch->rows[j]);
    }
}
