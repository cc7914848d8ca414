#include "config.h"

#include "picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "packed.h"

#define TAG     "liven-mask-"
#define VERSION "1:"

/* A mask is written after every stroke, so a large one is packed in haste. */
#define QUICKLY_PACKED (2048 * 2048)

static LivenMask *
new_mask (int layer_width, int layer_height, int width, int height)
{
  LivenMask *mask = g_new (LivenMask, 1);

  *mask = (LivenMask) { layer_width, layer_height, width, height,
                        g_malloc0_n (width, height) };
  return mask;
}

LivenMask *
liven_mask_new (int layer_width, int layer_height)
{
  double scale = MIN (
      sqrt (LIVEN_MASK_MOST_PIXELS / ((double) layer_width * layer_height)), 1);

  return new_mask (layer_width, layer_height,
                   MAX ((int) (layer_width * scale), 1),
                   MAX ((int) (layer_height * scale), 1));
}

LivenMask *
liven_mask_copy (const LivenMask *mask)
{
  LivenMask *copy = g_memdup2 (mask, sizeof *mask);

  copy->pixels = g_memdup2 (mask->pixels, (gsize) mask->width * mask->height);
  return copy;
}

void
liven_mask_free (LivenMask *mask)
{
  if (mask)
    g_free (mask->pixels);
  g_free (mask);
}

gboolean
liven_mask_has_tag (const char *text)
{
  return liven_packed_has_tag (text, TAG);
}

static char *
write_text (const LivenMask *mask)
{
  gsize size = (gsize) mask->width * mask->height;

  return liven_packed_write (
      TAG VERSION,
      (LivenPackedSizes) { mask->layer_width, mask->layer_height, mask->width,
                           mask->height },
      mask->pixels, size, size > QUICKLY_PACKED ? 1 : -1);
}

char *
liven_mask_encode (const LivenMask *mask)
{
  g_autofree char *text = write_text (mask);

  if (strlen (text) <= LIVEN_MASK_LONGEST_TEXT)
    return g_steal_pointer (&text);

  g_autoptr (LivenMask) half =
      liven_mask_scaled (mask, (mask->width + 1) / 2, (mask->height + 1) / 2);

  return liven_mask_encode (half);
}

LivenMask *
liven_mask_decode (const char *text, GError **error)
{
  LivenPackedSizes sizes;
  guint8          *pixels = NULL;

  if (!liven_mask_has_tag (text))
    return liven_packed_refuse (
        error, _ ("The mask is not text from “liven --encode-mask”."));
  if (!g_str_has_prefix (text, TAG VERSION))
    return liven_packed_refuse (error,
                                _ ("The mask needs a newer version of Liven."));

  text += strlen (TAG VERSION);
  if (!liven_packed_read_sizes (&text, &sizes))
    return liven_packed_refuse (error, _ ("The mask is damaged."));
  if ((gint64) sizes.width * sizes.height > LIVEN_MASK_MOST_PIXELS)
    return liven_packed_refuse (
        error, _ ("The mask is larger than 8192×8192 pixels."));
  if (strlen (text) <= LIVEN_MASK_LONGEST_TEXT)
    pixels = liven_packed_read_bytes (text, (gsize) sizes.width * sizes.height);
  if (!pixels)
    return liven_packed_refuse (error, _ ("The mask is damaged."));
  return g_memdup2 (&(LivenMask) { sizes.layer_width, sizes.layer_height,
                                   sizes.width, sizes.height, pixels },
                    sizeof (LivenMask));
}

gboolean
liven_masks_are_equal (const LivenMask *a, const LivenMask *b)
{
  return a->layer_width == b->layer_width && a->layer_height == b->layer_height
         && a->width == b->width && a->height == b->height
         && memcmp (a->pixels, b->pixels, (gsize) a->width * a->height) == 0;
}

GeglRectangle
liven_mask_find_painted (const LivenMask *mask)
{
  GeglRectangle painted = { 0 };

  for (int y = 0; y < mask->height; y++)
    {
      const guint8 *row = mask->pixels + (gsize) y * mask->width;
      int           first = 0, last = mask->width - 1;

      /* A row of zeros is the same as itself moved along by one. */
      if (!row[0] && memcmp (row, row + 1, last) == 0)
        continue;
      while (!row[first])
        first++;
      while (!row[last])
        last--;
      gegl_rectangle_bounding_box (
          &painted, &painted, GEGL_RECTANGLE (first, y, last - first + 1, 1));
    }
  return painted;
}

/* The first of `from` pixels whose middle is in this one of `to`. */
static int
first_under (int index, int from, int to)
{
  return (int) ((2 * (gint64) index * from + to - 1) / (2 * (gint64) to));
}

LivenMask *
liven_mask_scaled (const LivenMask *mask, int width, int height)
{
  LivenMask *scaled =
      new_mask (mask->layer_width, mask->layer_height, width, height);
  g_autofree guint32 *sums = g_new (guint32, mask->width);

  for (int y = 0; y < height; y++)
    {
      int top = MIN (first_under (y, mask->height, height), mask->height - 1);
      int rows = MAX (first_under (y + 1, mask->height, height) - top, 1);

      memset (sums, 0, mask->width * sizeof *sums);
      for (int j = top; j < top + rows; j++)
        for (int i = 0; i < mask->width; i++)
          sums[i] += mask->pixels[(gsize) j * mask->width + i];

      for (int x = 0; x < width; x++)
        {
          int left = MIN (first_under (x, mask->width, width), mask->width - 1);
          int columns = MAX (first_under (x + 1, mask->width, width) - left, 1);
          guint64 sum = 0, count = (guint64) rows * columns;

          for (int i = left; i < left + columns; i++)
            sum += sums[i];
          scaled->pixels[(gsize) y * width + x] = (sum + count / 2) / count;
        }
    }
  return scaled;
}

/* Between the four pixels round a place, which is in the mask's own pixels. */
static guint8
sample (const LivenMask *mask, double x, double y)
{
  if (!(x >= 0 && y >= 0 && x < mask->width && y < mask->height))
    return 0;
  x = CLAMP (x - 0.5, 0, mask->width - 1);
  y = CLAMP (y - 0.5, 0, mask->height - 1);

  int           left = (int) x, top = (int) y, right = x > left;
  const guint8 *above = mask->pixels + (gsize) top * mask->width + left;
  const guint8 *below = above + (y > top ? mask->width : 0);
  double        upper = above[0] + (above[right] - above[0]) * (x - left);
  double        lower = below[0] + (below[right] - below[0]) * (x - left);

  return (guint8) (upper + (lower - upper) * (y - top) + 0.5);
}

LivenMask *
liven_mask_transformed (const LivenMask *mask, const GeglMatrix3 *back,
                        int layer_width, int layer_height)
{
  LivenMask *moved = liven_mask_new (layer_width, layer_height);

  for (int j = 0; j < moved->height; j++)
    for (int i = 0; i < moved->width; i++)
      {
        double x = (i + 0.5) * layer_width / moved->width;
        double y = (j + 0.5) * layer_height / moved->height;

        gegl_matrix3_transform_point (back, &x, &y);
        moved->pixels[(gsize) j * moved->width + i] =
            sample (mask, x * mask->width / mask->layer_width,
                    y * mask->height / mask->layer_height);
      }
  return moved;
}
