#include "config.h"

#include "depth.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "packed.h"

#define TAG     "liven-depth-"
#define VERSION "1:"

/* zlib's higher levels take several times as long, and gain a twentieth. */
#define PACKING_LEVEL 2

static gsize
count_pixels (const LivenDepth *depth)
{
  return (gsize) depth->width * depth->height;
}

static LivenDepth *
new_depth (LivenPackedSizes sizes)
{
  LivenDepth *depth = g_new (LivenDepth, 1);

  *depth = (LivenDepth) { sizes.layer_width, sizes.layer_height, sizes.width,
                          sizes.height };
  depth->pixels = g_new0 (guint16, count_pixels (depth));
  return depth;
}

LivenDepth *
liven_depth_new (int layer_width, int layer_height)
{
  double area = (double) layer_width * layer_height;
  double scale = fmin (sqrt (LIVEN_DEPTH_MOST_PIXELS / area), 1);

  return new_depth ((LivenPackedSizes) {
      layer_width, layer_height, (int) fmax (layer_width * scale, 1),
      (int) fmax (layer_height * scale, 1) });
}

LivenDepth *
liven_depth_copy (const LivenDepth *depth)
{
  LivenDepth *copy = g_memdup2 (depth, sizeof *depth);

  copy->pixels = g_memdup2 (depth->pixels, 2 * count_pixels (depth));
  return copy;
}

void
liven_depth_free (LivenDepth *depth)
{
  if (depth)
    g_free (depth->pixels);
  g_free (depth);
}

LivenDepth *
liven_depth_from_buffer (GeglBuffer *buffer, const GeglRectangle *box)
{
  const Babl *own = gegl_buffer_get_format (buffer);
  gboolean    is_linear = babl_get_model_flags (own) & BABL_MODEL_FLAG_LINEAR;
  const Babl *format =
      babl_format_with_space (is_linear ? "RGBA float" : "R'G'B'A float", own);
  LivenDepth       *depth = liven_depth_new (box->width, box->height);
  g_autofree float *row = g_new (float, 4 * (gsize) box->width);

  /* Pixels are picked, not mixed, so that a step stays a step. */
  for (int y = 0; y < depth->height; y++)
    {
      int from = (int) ((y + 0.5) * box->height / depth->height);

      gegl_buffer_get (buffer,
                       GEGL_RECTANGLE (box->x, box->y + from, box->width, 1), 1,
                       format, row, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
      for (int x = 0; x < depth->width; x++)
        {
          const float *c =
              row + 4 * (gsize) ((x + 0.5) * box->width / depth->width);
          double level = ((double) c[0] + c[1] + c[2]) / 3 * c[3];

          depth->pixels[(gsize) y * depth->width + x] =
              lrint (fmin (fmax (level, 0), 1) * LIVEN_DEPTH_NEAREST);
        }
    }
  return depth;
}

gboolean
liven_depth_has_tag (const char *text)
{
  return liven_packed_has_tag (text, TAG);
}

/* What a pixel would be if the slope above it and to its left went on. */
static guint16
predict (const guint16 *pixel, int x, int y, int width)
{
  return (x ? pixel[-1] : 0) + (y ? pixel[-width] : 0)
         - (x && y ? pixel[-width - 1] : 0);
}

/* With this added, the high byte of a small miss is 0 whatever its sign. */
#define BIAS 128

static char *
write_text (const LivenDepth *depth)
{
  gsize              count = count_pixels (depth), i = 0;
  g_autofree guint8 *bytes = g_malloc (2 * count);

  for (int y = 0; y < depth->height; y++)
    for (int x = 0; x < depth->width; x++, i++)
      {
        guint16 miss = depth->pixels[i] + BIAS
                       - predict (depth->pixels + i, x, y, depth->width);

        bytes[i] = miss >> 8;
        bytes[count + i] = miss & 255;
      }
  return liven_packed_write (TAG VERSION,
                             (LivenPackedSizes) { depth->layer_width,
                                                  depth->layer_height,
                                                  depth->width, depth->height },
                             bytes, 2 * count, PACKING_LEVEL);
}

char *
liven_depth_encode (const LivenDepth *depth)
{
  g_autofree char *text = count_pixels (depth) <= LIVEN_DEPTH_MOST_PIXELS
                              ? write_text (depth)
                              : NULL;

  if (text && strlen (text) <= LIVEN_DEPTH_LONGEST_TEXT)
    return g_steal_pointer (&text);

  g_autoptr (LivenDepth) smaller = liven_depth_scaled (
      depth, MAX (depth->width * 2 / 3, 1), MAX (depth->height * 2 / 3, 1));

  return liven_depth_encode (smaller);
}

LivenDepth *
liven_depth_decode (const char *text, GError **error)
{
  g_autofree guint8 *bytes = NULL;
  LivenPackedSizes   sizes;

  if (!liven_depth_has_tag (text))
    return liven_packed_refuse (
        error, _ ("The depth map is not text that Liven wrote."));
  if (!g_str_has_prefix (text, TAG VERSION))
    return liven_packed_refuse (
        error, _ ("The depth map needs a newer version of Liven."));

  text += strlen (TAG VERSION);
  if (liven_packed_read_sizes (&text, &sizes)
      && (gint64) sizes.width * sizes.height <= LIVEN_DEPTH_MOST_PIXELS
      && strlen (text) <= LIVEN_DEPTH_LONGEST_TEXT)
    bytes =
        liven_packed_read_bytes (text, 2 * (gsize) sizes.width * sizes.height);
  if (!bytes)
    return liven_packed_refuse (error, _ ("The depth map is damaged."));

  LivenDepth *depth = new_depth (sizes);
  gsize       count = count_pixels (depth), i = 0;

  for (int y = 0; y < depth->height; y++)
    for (int x = 0; x < depth->width; x++, i++)
      depth->pixels[i] = (bytes[i] << 8 | bytes[count + i]) - BIAS
                         + predict (depth->pixels + i, x, y, depth->width);
  return depth;
}

gboolean
liven_depths_are_equal (const LivenDepth *a, const LivenDepth *b)
{
  return a->layer_width == b->layer_width && a->layer_height == b->layer_height
         && a->width == b->width && a->height == b->height
         && memcmp (a->pixels, b->pixels, 2 * count_pixels (a)) == 0;
}

static double
sample (const LivenDepth *depth, double x, double y)
{
  x = x * depth->width - 0.5;
  y = y * depth->height - 0.5;
  x = x > 0 ? MIN (x, depth->width - 1) : 0;
  y = y > 0 ? MIN (y, depth->height - 1) : 0;

  int            column = (int) x, row = (int) y;
  int            across = x > column, down = y > row ? depth->width : 0;
  const guint16 *p = depth->pixels + (gsize) row * depth->width + column;

  x -= column;
  y -= row;
  return (p[0] * (1 - x) + p[across] * x) * (1 - y)
         + (p[down] * (1 - x) + p[down + across] * x) * y;
}

float
liven_depth_at (const LivenDepth *depth, double x, double y)
{
  return sample (depth, x, y) / LIVEN_DEPTH_NEAREST;
}

/* `back` is in shares of the two layers. */
static LivenDepth *
resample (LivenDepth *made, const LivenDepth *depth, const GeglMatrix3 *back)
{
  const double *across = back->coeff[0], *down = back->coeff[1];
  guint16      *pixel = made->pixels;

  for (int j = 0; j < made->height; j++)
    for (int i = 0; i < made->width; i++)
      {
        double x = (i + 0.5) / made->width, y = (j + 0.5) / made->height;

        *pixel++ =
            (guint16) (sample (depth, across[0] * x + across[1] * y + across[2],
                               down[0] * x + down[1] * y + down[2])
                       + 0.5);
      }
  return made;
}

LivenDepth *
liven_depth_scaled (const LivenDepth *depth, int width, int height)
{
  GeglMatrix3 same;

  gegl_matrix3_identity (&same);
  return resample (
      new_depth ((LivenPackedSizes) { depth->layer_width, depth->layer_height,
                                      width, height }),
      depth, &same);
}

LivenDepth *
liven_depth_transformed (const LivenDepth *depth, const GeglMatrix3 *back,
                         int layer_width, int layer_height)
{
  GeglMatrix3 shares = *back;

  for (int row = 0; row < 2; row++)
    {
      double side = row ? depth->layer_height : depth->layer_width;

      shares.coeff[row][0] *= layer_width / side;
      shares.coeff[row][1] *= layer_height / side;
      shares.coeff[row][2] /= side;
    }
  return resample (liven_depth_new (layer_width, layer_height), depth, &shares);
}
