#include "pixels.h"

#include <limits.h>

#include "shader.h"

/* Brighter than any real picture, and still safe to square. */
#define BRIGHTEST 1e6f

/* A pixel of bytes is moved as one word. */
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define CHANNEL_SHIFT(channel) (24 - 8 * (channel))
#else
#define CHANNEL_SHIFT(channel) (8 * (channel))
#endif

LIVEN_INLINE float
from_byte (uint32_t word, int channel)
{
  return (float) (int) ((word >> CHANNEL_SHIFT (channel)) & 255) * (1.0f / 255);
}

LIVEN_INLINE uint32_t
to_byte (float value, int channel)
{
  return (uint32_t) (int) (saturate (value) * 255 + 0.5f)
         << CHANNEL_SHIFT (channel);
}

LIVEN_INLINE LivenColor
pixel_at (const void *restrict pixels, int index, bool bytes)
{
  if (bytes)
    {
      uint32_t word = ((const uint32_t *) pixels)[index];

      return (LivenColor) { from_byte (word, 0), from_byte (word, 1),
                            from_byte (word, 2), from_byte (word, 3) };
    }

  const float *floats = pixels;

  return (LivenColor) { floats[4 * index], floats[4 * index + 1],
                        floats[4 * index + 2], floats[4 * index + 3] };
}

void
LIVEN_KERNEL (liven_tame) (LivenWindow *window)
{
  static const float low[4] = { -BRIGHTEST, -BRIGHTEST, -BRIGHTEST, 0 };
  static const float high[4] = { BRIGHTEST, BRIGHTEST, BRIGHTEST, 1 };
  float (*pixels)[4] = window->pixels;
  int count = window->rect.width * window->rect.height;

  for (int i = 0; i < count; i++)
    for (int c = 0; c < 4; c++)
      pixels[i][c] =
          isnan (pixels[i][c]) ? 0 : clamp (pixels[i][c], low[c], high[c]);
}

LIVEN_INLINE void
unpack (const void *restrict pixels, LivenRect rect, bool bytes,
        LivenRow *restrict rows)
{
  for (int j = 0; j < rect.height; j++)
    for (int i = 0; i < rect.width; i++)
      liven_row_set (&rows[j], i, pixel_at (pixels, j * rect.width + i, bytes));
}

void
LIVEN_KERNEL (liven_unpack) (const LivenWindow *window, LivenRow *rows)
{
  if (window->bytes)
    unpack (window->pixels, window->rect, true, rows);
  else
    unpack (window->pixels, window->rect, false, rows);
}

static void
pack_bytes (const LivenRow *restrict row, int count, uint32_t *restrict words)
{
  for (int i = 0; i < count; i++)
    words[i] = to_byte (row->r[i], 0) | to_byte (row->g[i], 1)
               | to_byte (row->b[i], 2) | to_byte (row->a[i], 3);
}

static void
pack_floats (const LivenRow *restrict row, int count, float *restrict floats)
{
  for (int i = 0; i < count; i++)
    {
      floats[4 * i] = row->r[i];
      floats[4 * i + 1] = row->g[i];
      floats[4 * i + 2] = row->b[i];
      floats[4 * i + 3] = row->a[i];
    }
}

void
LIVEN_KERNEL (liven_pack) (const LivenRow *rows, LivenWindow *window)
{
  int width = window->rect.width;

  for (int j = 0; j < window->rect.height; j++)
    if (window->bytes)
      pack_bytes (&rows[j], width, (uint32_t *) window->pixels + j * width);
    else
      pack_floats (&rows[j], width, (float *) window->pixels + 4 * j * width);
}

void
LIVEN_KERNEL (liven_map_bounds) (const LivenMapRow *map, LivenRect part,
                                 LivenRect *bounds)
{
  int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;

  for (int j = part.y; j < part.y + part.height; j++)
    for (int i = part.x; i < part.x + part.width; i++)
      {
        int x = floor_int (map[j].x[i] - 0.5f);
        int y = floor_int (map[j].y[i] - 0.5f);

        left = x < left ? x : left;
        right = x > right ? x : right;
        top = y < top ? y : top;
        bottom = y > bottom ? y : bottom;
      }

  *bounds = (LivenRect) { left, top, right - left + 2, bottom - top + 2 };
}

LIVEN_INLINE LivenColor
premultiplied_at (const void *restrict pixels, int index, bool bytes)
{
  LivenColor c = pixel_at (pixels, index, bytes);

  return (LivenColor) { c.r * c.a, c.g * c.a, c.b * c.a, c.a };
}

LIVEN_INLINE LivenColor
between (LivenColor a, LivenColor b, float k)
{
  return (LivenColor) { mix (a.r, b.r, k), mix (a.g, b.g, k), mix (a.b, b.b, k),
                        mix (a.a, b.a, k) };
}

/* Premultiplied, so that colour under transparent pixels counts for nothing. */
LIVEN_INLINE LivenColor
sample_linear (const void *restrict pixels, LivenRect rect, bool bytes, float x,
               float y)
{
  int   left = floor_int (x - 0.5f), top = floor_int (y - 0.5f);
  float across = x - 0.5f - (float) left, down = y - 0.5f - (float) top;
  int   above = (top - rect.y) * rect.width + (left - rect.x);
  int   below = above + rect.width;

  LivenColor c =
      between (between (premultiplied_at (pixels, above, bytes),
                        premultiplied_at (pixels, above + 1, bytes), across),
               between (premultiplied_at (pixels, below, bytes),
                        premultiplied_at (pixels, below + 1, bytes), across),
               down);
  float scale = 1 / greater (c.a, 1e-20f);

  return (LivenColor) { c.r * scale, c.g * scale, c.b * scale, c.a };
}

LIVEN_INLINE LivenColor
sample_nearest (const void *restrict pixels, LivenRect rect, bool bytes,
                float x, float y)
{
  return pixel_at (
      pixels, (floor_int (y) - rect.y) * rect.width + (floor_int (x) - rect.x),
      bytes);
}

LIVEN_INLINE void
sample (const void *restrict pixels, LivenRect rect, bool bytes, bool nearest,
        const LivenMapRow *restrict map, LivenRect part,
        LivenRow *restrict rows)
{
  for (int j = part.y; j < part.y + part.height; j++)
    for (int i = part.x; i < part.x + part.width; i++)
      {
        float x = map[j].x[i], y = map[j].y[i];

        liven_row_set (&rows[j], i,
                       nearest ? sample_nearest (pixels, rect, bytes, x, y)
                               : sample_linear (pixels, rect, bytes, x, y));
      }
}

void
LIVEN_KERNEL (liven_sample) (const LivenWindow *window,
                             const LivenMapRow *restrict map, LivenRect part,
                             bool nearest, LivenRow *restrict rows)
{
  /* Constant arguments give each case a loop of its own. */
  if (window->bytes && nearest)
    sample (window->pixels, window->rect, true, true, map, part, rows);
  else if (window->bytes)
    sample (window->pixels, window->rect, true, false, map, part, rows);
  else if (nearest)
    sample (window->pixels, window->rect, false, true, map, part, rows);
  else
    sample (window->pixels, window->rect, false, false, map, part, rows);
}
