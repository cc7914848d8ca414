/* Test pictures: making them, reading them and comparing them. */

#include "rig.h"

#include <string.h>

#define FORMAT babl_format ("R'G'B'A float")

gdouble
smoothstep (gdouble low, gdouble high, gdouble x)
{
  gdouble k = CLAMP ((x - low) / (high - low), 0, 1);

  return k * k * (3 - 2 * k);
}

Pixel
paint_position (gint x, gint y, gint width, gint height)
{
  return (Pixel) { (x + 0.5f) / width, (y + 0.5f) / height, 0.25f, 1 };
}

Pixel
paint_sprite (gint x, gint y, gint width, gint height)
{
  gdouble u = (x + 0.5) / width, v = (y + 0.5) / height;

  return (Pixel) { 0.5 + 0.45 * sin (23 * u + 3 * v),
                   0.5 + 0.45 * sin (17 * v - 5 * u), u * v,
                   1 - smoothstep (0.4, 0.44, hypot (u - 0.48, v - 0.53)) };
}

Pixel
paint_gray (gint x, gint y, gint width, gint height)
{
  return (Pixel) { 0.4f, 0.4f, 0.4f, 1 };
}

GeglBuffer *
painted_buffer (GeglRectangle rect, const Babl *format, Painter painter)
{
  GeglBuffer *buffer = gegl_buffer_new (&rect, format);
  Pixel      *pixels = g_new (Pixel, (gsize) rect.width * rect.height + 1),
        *next = pixels;

  FOR_EACH_PIXEL (rect, x, y)
    *next++ = painter (x - rect.x, y - rect.y, rect.width, rect.height);
  gegl_buffer_set (buffer, &rect, 0, FORMAT, pixels, GEGL_AUTO_ROWSTRIDE);
  g_free (pixels);
  return buffer;
}

void
fill_rect (GeglBuffer *buffer, GeglRectangle rect, Pixel color)
{
  Pixel *pixels = g_new (Pixel, (gsize) rect.width * rect.height);

  for (gint i = 0; i < rect.width * rect.height; i++)
    pixels[i] = color;
  gegl_buffer_set (buffer, &rect, 0, FORMAT, pixels, GEGL_AUTO_ROWSTRIDE);
  g_free (pixels);
}

Picture *
picture_new (GeglRectangle rect)
{
  Picture *picture = g_new (Picture, 1);

  picture->rect = rect;
  picture->pixels = g_new0 (Pixel, (gsize) rect.width * rect.height + 1);
  return picture;
}

Picture *
picture_of_buffer (GeglBuffer *buffer)
{
  Picture *picture = picture_new (*gegl_buffer_get_extent (buffer));

  gegl_buffer_get (buffer, &picture->rect, 1, FORMAT, picture->pixels,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  return picture;
}

static Pixel *
address (const Picture *picture, gint x, gint y)
{
  return picture->pixels + (gsize) (y - picture->rect.y) * picture->rect.width
         + (x - picture->rect.x);
}

void
picture_blit (Picture *picture, GeglNode *node, GeglRectangle rect)
{
  if (gegl_rectangle_intersect (&rect, &rect, &picture->rect))
    gegl_node_blit (node, 1, &rect, FORMAT, address (picture, rect.x, rect.y),
                    picture->rect.width * sizeof (Pixel), GEGL_BLIT_DEFAULT);
}

void
picture_free (Picture *picture)
{
  g_free (picture->pixels);
  g_free (picture);
}

Pixel
pixel_at (const Picture *picture, gint x, gint y)
{
  const GeglRectangle *rect = &picture->rect;

  if (x < rect->x || y < rect->y || x >= rect->x + rect->width
      || y >= rect->y + rect->height)
    return (Pixel) { 0 };
  return *address (picture, x, y);
}

gboolean
same_pixel (Pixel a, Pixel b)
{
  return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

gboolean
same_pixels (const Picture *a, const Picture *b)
{
  return a->rect.width == b->rect.width && a->rect.height == b->rect.height
         && memcmp (a->pixels, b->pixels,
                    sizeof (Pixel) * a->rect.width * a->rect.height)
                == 0;
}

gdouble
pixel_difference (Pixel a, Pixel b)
{
  return fabsf (a.r * a.a - b.r * b.a) + fabsf (a.g * a.a - b.g * b.a)
         + fabsf (a.b * a.a - b.b * b.a) + fabsf (a.a - b.a);
}

gdouble
mean_difference (const Picture *a, const Picture *b)
{
  gdouble sum = 0;

  FOR_EACH_PIXEL (a->rect, x, y)
    sum += pixel_difference (pixel_at (a, x, y), pixel_at (b, x, y));
  return sum / a->rect.width / a->rect.height;
}
