#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "limit.h"
#include "pixels.h"

gsize
liven_pixels_get_stride (const LivenPixels *pixels)
{
  return (gsize) pixels->box.width
         * babl_format_get_bytes_per_pixel (pixels->format);
}

gsize
liven_pixels_get_size (const LivenPixels *pixels)
{
  return liven_pixels_get_stride (pixels) * pixels->box.height;
}

guint8 *
liven_pixels_at (const LivenPixels *pixels, int x, int y)
{
  return pixels->data + (y - pixels->box.y) * liven_pixels_get_stride (pixels)
         + (gsize) (x - pixels->box.x)
               * babl_format_get_bytes_per_pixel (pixels->format);
}

gboolean
liven_pixels_allocate (LivenPixels *pixels, GError **error)
{
  pixels->data = g_try_malloc0 (liven_pixels_get_size (pixels));
  return pixels->data
         || liven_fail (error,
                        _ ("There is not enough memory for a picture of %dx%d"),
                        pixels->box.width, pixels->box.height);
}

void
liven_pixels_clear (LivenPixels *pixels)
{
  g_clear_pointer (&pixels->data, g_free);
}

gboolean
liven_pixels_reframe (LivenPixels *pixels, GeglRectangle box, GError **error)
{
  LivenPixels   framed = { box, pixels->format };
  GeglRectangle kept;

  if (gegl_rectangle_equal (&box, &pixels->box))
    return TRUE;
  if (!liven_pixels_allocate (&framed, error))
    return FALSE;

  gegl_rectangle_intersect (&kept, &box, &pixels->box);
  for (int y = kept.y; y < kept.y + kept.height; y++)
    memcpy (liven_pixels_at (&framed, kept.x, y),
            liven_pixels_at (pixels, kept.x, y),
            (gsize) kept.width
                * babl_format_get_bytes_per_pixel (pixels->format));
  liven_pixels_clear (pixels);
  *pixels = framed;
  return TRUE;
}

GeglBuffer *
liven_pixels_to_buffer (const LivenPixels *pixels)
{
  GeglBuffer *buffer = gegl_buffer_new (&pixels->box, pixels->format);

  gegl_buffer_set (buffer, &pixels->box, 0, pixels->format, pixels->data,
                   GEGL_AUTO_ROWSTRIDE);
  return buffer;
}

static gboolean
is_opaque (const guint32 *words, gsize count)
{
  guint32 common = G_MAXUINT32;

  for (gsize i = 0; i < count; i++)
    common &= words[i];
  return GUINT32_FROM_LE (common) >> 24 == 255;
}

static void
flatten_bytes (guint8 *pixel, gsize count, const guint8 *background)
{
  if (is_opaque ((gconstpointer) pixel, count))
    return;
  for (; count-- > 0; pixel += 4)
    if (pixel[3] < 255)
      {
        for (int i = 0; i < 3; i++)
          pixel[i] =
              (pixel[i] * pixel[3] + background[i] * (255 - pixel[3]) + 127)
              / 255;
        pixel[3] = 255;
      }
}

static void
flatten_deep (LivenPixels *pixels, const guint8 *background)
{
  const Babl *floats = babl_format_with_space ("R'G'B'A float", pixels->format);
  int         width = pixels->box.width;
  g_autofree float *row = g_new (float, 4 * (gsize) width);
  /* Some of babl's conversions crash on memory that is not aligned. */
  _Alignas (32) float srgb[4] = { background[0] / 255.f, background[1] / 255.f,
                                  background[2] / 255.f, 1 },
                      color[4];

  babl_process (babl_fish ("R'G'B'A float", floats), srgb, color, 1);
  for (int y = 0; y < pixels->box.height; y++)
    {
      guint8 *start =
          liven_pixels_at (pixels, pixels->box.x, pixels->box.y + y);

      babl_process (babl_fish (pixels->format, floats), start, row, width);
      for (float *pixel = row; pixel < row + 4 * (gsize) width; pixel += 4)
        {
          for (int i = 0; i < 3; i++)
            pixel[i] = pixel[i] * pixel[3] + color[i] * (1 - pixel[3]);
          pixel[3] = 1;
        }
      babl_process (babl_fish (floats, pixels->format), row, start, width);
    }
}

void
liven_pixels_flatten (LivenPixels *pixels, const guint8 background[3])
{
  if (pixels->format == babl_format ("R'G'B'A u8"))
    flatten_bytes (pixels->data, liven_pixels_get_size (pixels) / 4,
                   background);
  else
    flatten_deep (pixels, background);
}
