#include "content-box.h"

#define TILE 128

enum
{
  LEFT,
  TOP,
  RIGHT,
  BOTTOM
};

static void
include_pixel (LivenContent *content, gint x, gint y)
{
  GeglRectangle  pixel = { x, y, 1, 1 };
  GeglRectangle *sides = content->witnesses;
  gboolean       first = sides[LEFT].width == 0;

  if (first || x < sides[LEFT].x)
    sides[LEFT] = pixel;
  if (first || y < sides[TOP].y)
    sides[TOP] = pixel;
  if (first || x > sides[RIGHT].x)
    sides[RIGHT] = pixel;
  if (first || y > sides[BOTTOM].y)
    sides[BOTTOM] = pixel;
}

static inline gboolean
is_visible (gconstpointer pixels, gint index, gboolean bytes)
{
  return bytes ? ((const guchar *) pixels)[4 * index + 3] > 0
               : ((const gfloat *) pixels)[4 * index + 3] > 0;
}

static void
include_tile (LivenContent *content, const LivenSource *source, gint x, gint y,
              gpointer pixels)
{
  GeglRectangle tile = liven_rect_overlap (
      (GeglRectangle) { x, y, TILE, TILE },
      (GeglRectangle) { 0, 0, source->extent.width, source->extent.height });

  if (gegl_rectangle_contains (&content->box, &tile))
    return;

  gboolean      bytes = babl_format_get_bytes_per_pixel (source->format) == 4;
  GeglRectangle rect =
      liven_rect_moved (tile, source->extent.x, source->extent.y);

  /* Only alpha matters, so floats are read in whichever form is nearest. */
  gboolean linear =
      babl_get_model_flags (gegl_buffer_get_format (source->buffer))
      & BABL_MODEL_FLAG_LINEAR;

  gegl_buffer_get (source->buffer, &rect, 1,
                   linear && !bytes
                       ? babl_format_with_space ("RGBA float", source->format)
                       : source->format,
                   pixels, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);

  for (gint j = 0; j < tile.height; j++)
    {
      gint first = 0, last = tile.width - 1;

      while (first <= last
             && !is_visible (pixels, j * tile.width + first, bytes))
        first++;
      if (first > last)
        continue;
      while (!is_visible (pixels, j * tile.width + last, bytes))
        last--;

      include_pixel (content, x + first, y + j);
      include_pixel (content, x + last, y + j);
    }

  for (gint side = LEFT; side <= BOTTOM; side++)
    content->box = liven_rect_around (content->box, content->witnesses[side]);
}

LivenContent
liven_content_measure (const LivenSource *source)
{
  LivenContent content = { 0 };
  gfloat      *pixels = gegl_scratch_new (gfloat, 4 * TILE * TILE);
  gint         width = source->extent.width, height = source->extent.height;

  /* The far corner first: with the near one, it settles an opaque layer. */
  include_tile (&content, source, (width - 1) / TILE * TILE,
                (height - 1) / TILE * TILE, pixels);
  for (gint y = 0; y < height; y += TILE)
    for (gint x = 0; x < width; x += TILE)
      include_tile (&content, source, x, y, pixels);

  gegl_scratch_free (pixels);
  return content;
}

gboolean
liven_content_survives (const LivenContent *content, GeglRectangle changed)
{
  for (gint side = LEFT; side <= BOTTOM; side++)
    if (gegl_rectangle_intersect (NULL, &content->witnesses[side], &changed))
      return FALSE;

  return gegl_rectangle_contains (&content->box, &changed);
}
