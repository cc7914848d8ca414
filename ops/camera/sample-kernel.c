/* Reads a picture of floats. */

#include "kernel.h"

#include <string.h>

typedef float   Floats __attribute__ ((vector_size (32)));
typedef float   Color __attribute__ ((vector_size (16)));
typedef int32_t Ints __attribute__ ((vector_size (16)));
typedef int16_t Shorts __attribute__ ((vector_size (8)));

typedef struct
{
  int   index[LIVEN_PATCH_WIDTH];
  float across[4][LIVEN_PATCH_WIDTH], down[4][LIVEN_PATCH_WIDTH];
} Taps;

LIVEN_INLINE void
find_taps (const LivenMapRow *restrict map, int count, LivenRect window,
           bool halves, Taps *restrict taps)
{
  for (int i = 0; i < count; i++)
    {
      float x = map->x[i] - 0.5f, y = map->y[i] - 0.5f;

      taps->index[i] = 4
                       * ((floor_int (y) - 1 - window.y) * window.width
                          + floor_int (x) - 1 - window.x);
#pragma GCC unroll 4
      for (int k = 0; k < 4; k++)
        {
          taps->across[k][i] = liven_weigh (halves, fraction (x), k);
          taps->down[k][i] = liven_weigh (halves, fraction (y), k);
        }
    }
}

/* A cubic overshoots. That must not pass black or white, unless the picture
 * does so there itself. */
LIVEN_INLINE void
keep_in_range (float *restrict color, const float *restrict one,
               const float *restrict other)
{
#pragma GCC unroll 1
  for (int c = 0; c < 4; c++)
    color[c] = clamp (color[c], lesser (lesser (one[c], other[c]), 0),
                      greater (greater (one[c], other[c]), 1));
}

LIVEN_INLINE void
sample_row (const float *restrict pixels, long stride,
            const Taps *restrict taps, int     count, Color *restrict colors)
{
  for (int i = 0; i < count; i++)
    {
      const float *corner = pixels + taps->index[i];
      Floats       left, right, two;

      memcpy (&left, corner, sizeof left);
      memcpy (&right, corner + 8, sizeof right);
      left *= taps->down[0][i];
      right *= taps->down[0][i];
      for (int row = 1; row < 4; row++)
        {
          memcpy (&two, corner + row * stride, sizeof two);
          left += two * taps->down[row][i];
          memcpy (&two, corner + row * stride + 8, sizeof two);
          right += two * taps->down[row][i];
        }
      colors[i] =
          ((Color) { left[0], left[1], left[2], left[3] } * taps->across[0][i]
           + (Color) { left[4], left[5], left[6], left[7] }
                 * taps->across[1][i])
          + ((Color) { right[0], right[1], right[2], right[3] }
                 * taps->across[2][i]
             + (Color) { right[4], right[5], right[6], right[7] }
                   * taps->across[3][i]);
      keep_in_range ((float *) &colors[i], corner + stride + 4,
                     corner + 2 * stride + 8);
    }
}

static void
split_row (const float *restrict colors, int count, LivenRow *restrict row)
{
  for (int i = 0; i < count; i++)
    liven_row_set (row, i, pixel_at (colors, i, false));
}

LIVEN_INLINE Color
color_at (const LivenWindow *window, int x, int y)
{
  long index =
      4
      * ((long) (y - window->rect.y) * window->rect.width + x - window->rect.x);
  Color color;

  if (window->bytes)
    {
      Shorts shorts;

      memcpy (&shorts, (const int16_t *) window->pixels + index, sizeof shorts);
      return __builtin_convertvector (__builtin_convertvector (shorts, Ints),
                                      Color)
             * (1.0f / LIVEN_WIDE_WHITE);
    }
  memcpy (&color, (const float *) window->pixels + index, sizeof color);
  return color;
}

LIVEN_INLINE void
add_second (const LivenWindow *window, const LivenSecond *second, int n,
            LivenPatch *patch)
{
  LivenRow  *row = &patch->rows[second->top + n / LIVEN_BUNDLE_SIDE];
  int        i = second->left + n % LIVEN_BUNDLE_SIDE;
  LivenColor own = liven_row_get (row, i);
  Color      four[4];

  for (int k = 0; k < 4; k++)
    four[k] = color_at (window, second->x[k][n], second->y[k][n]);

  Color above = four[0] + (four[1] - four[0]) * second->across[n];
  Color below = four[2] + (four[3] - four[2]) * second->across[n];
  Color sum = (Color) { own.r, own.g, own.b, own.a } * (1 - second->share[n])
              + (above + (below - above) * second->down[n]) * second->share[n];

  liven_row_set (row, i, (LivenColor) { sum[0], sum[1], sum[2], sum[3] });
}

void
LIVEN_KERNEL (liven_camera_add_seconds) (const LivenWindow *restrict window,
                                         const LivenSeen *restrict seen,
                                         LivenPatch *restrict patch)
{
  for (int s = 0; s < seen->count; s++)
    for (int n = 0; n < LIVEN_RAYS; n++)
      if (seen->seconds[s].share[n] > 0)
        add_second (window, &seen->seconds[s], n, patch);
}

void
LIVEN_KERNEL (liven_camera_sample) (const LivenWindow *window,
                                    const LivenFilter *filter,
                                    LivenPatch        *patch)
{
  for (int j = 0; j < patch->height; j++)
    {
      Taps  taps;
      Color colors[LIVEN_PATCH_WIDTH];

      if (filter->halves)
        find_taps (&patch->map[j], patch->width, window->rect, true, &taps);
      else
        find_taps (&patch->map[j], patch->width, window->rect, false, &taps);
      sample_row (window->pixels, 4L * window->rect.width, &taps, patch->width,
                  colors);
      split_row ((const float *) colors, patch->width, &patch->rows[j]);
    }
}

/* A cubic's weights add up to 1 only nearly. */
void
LIVEN_KERNEL (liven_camera_finish) (LivenPatch *patch)
{
  for (int j = 0; j < patch->height; j++)
    for (int i = 0; i < patch->width; i++)
      {
        LivenColor c = liven_row_get (&patch->rows[j], i);
        float      scale = c.a > 1e-4f ? 1 / greater (c.a, 1e-4f) : 0;

        liven_row_set (&patch->rows[j], i,
                       (LivenColor) { c.r * scale, c.g * scale, c.b * scale,
                                      c.a > 0.9999f ? 1
                                      : c.a > 1e-4f ? c.a
                                                    : 0 });
      }
}
