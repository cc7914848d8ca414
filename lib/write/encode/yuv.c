#include "yuv.h"

/* Every processor multiplies 16-bit numbers many at a time, and keeps the upper
 * half. The factors are in 65536ths. */
static inline guint16
scaled (guint16 value, guint16 factor)
{
  return (guint32) value * factor >> 16;
}

static inline guint8
to_luma (guint32 pixel)
{
  guint16 red_green = pixel, blue_alpha = pixel >> 16;

  return (guint16) (scaled (red_green << 8, 11966)
                    + scaled (red_green & 0xff00, 40254)
                    + scaled (blue_alpha << 8, 4064) + (16 << 8) + 129)
         >> 8;
}

static void
convert_luma (const guint32 *restrict row, int count, guint8 *restrict luma)
{
  for (int x = 0; x < count; x++)
    luma[x] = to_luma (GUINT32_FROM_LE (row[x]));
}

static void
copy_alpha (const guint32 *restrict row, int count, guint8 *restrict alpha)
{
  for (int x = 0; x < count; x++)
    alpha[x] = liven_get_alpha (row[x]);
}

/* From the mean of four pixels. Red and blue are summed in one word. */
static inline void
to_chroma (const guint32 four[4], guint8 *u, guint8 *v)
{
  guint32 outer = 0, green = 0;

  for (int i = 0; i < 4; i++)
    {
      outer += GUINT32_FROM_LE (four[i]) & 0xff00ff;
      green += GUINT32_FROM_LE (four[i]) >> 8 & 255;
    }

  guint16 r = outer << 6, g = green << 6, b = (outer >> 16) << 6;
  guint16 middle = (257 << 7);

  *u = (guint16) (scaled (b, 28784) - scaled (r, 6596) - scaled (g, 22188)
                  + middle)
       >> 8;
  *v = (guint16) (scaled (r, 28784) - scaled (g, 26145) - scaled (b, 2639)
                  + middle)
       >> 8;
}

static void
convert_chroma (const guint32 *restrict upper, const guint32 *restrict lower,
                gsize count, guint8 *restrict u, guint8 *restrict v)
{
  gsize last = count - 1;

  for (gsize x = 0; x < count / 2; x++)
    to_chroma ((guint32[]) { upper[2 * x], upper[2 * x + 1], lower[2 * x],
                             lower[2 * x + 1] },
               u + x, v + x);
  if (count % 2)
    to_chroma (
        (guint32[]) { upper[last], upper[last], lower[last], lower[last] },
        u + last / 2, v + last / 2);
}

void
liven_convert_to_yuv (const LivenPatch *picture, int width, int height,
                      gboolean alpha, GByteArray *planes)
{
  gsize full = (gsize) width * height, half_width = (width + 1) / 2;
  gsize half = half_width * ((height + 1) / 2);
  int   bottom = picture->height - 1, right = picture->width - 1;

  g_byte_array_set_size (planes, full + 2 * half + (alpha ? full : 0));
  for (int y = 0; y < height; y++)
    {
      const guint32 *row = liven_patch_get_row (picture, MIN (y, bottom));
      guint8        *luma = planes->data + (gsize) y * width;
      guint8        *u = planes->data + full + y / 2 * half_width;

      convert_luma (row, picture->width, luma);
      luma[width - 1] = luma[right];
      if (y % 2 == 0)
        convert_chroma (row, liven_patch_get_row (picture, MIN (y + 1, bottom)),
                        picture->width, u, u + half);
      if (alpha)
        {
          guint8 *opacity = luma + full + 2 * half;

          copy_alpha (row, picture->width, opacity);
          opacity[width - 1] = opacity[right];
        }
    }
}
