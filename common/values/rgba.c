#include "config.h"

#include "rgba.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "common/content-box.h"
#include "packed.h"

#define TAG     "liven-rgba-"
#define VERSION "1:"

#define PACKING_LEVEL 3
#define FARTHEST      (1 << 20)

/* The most samples across one new pixel, when a picture is reduced. */
#define MOST_TAPS 8

static gsize
count_bytes (const LivenRgba *picture)
{
  return (gsize) 4 * picture->width * picture->height;
}

/* It has the wanted size, or its shape if that is too large. */
static LivenRgba *
new_picture (LivenRgbaHead head, int width, int height, double most_pixels)
{
  double     scale = fmin (sqrt (most_pixels / width / height), 1);
  LivenRgba *picture = g_new (LivenRgba, 1);

  *picture = (LivenRgba) { head, (int) fmax (width * scale, 1),
                           (int) fmax (height * scale, 1) };
  picture->pixels = g_malloc0 (count_bytes (picture));
  return picture;
}

void
liven_rgba_free (LivenRgba *picture)
{
  if (picture)
    g_free (picture->pixels);
  g_free (picture);
}

LivenRgba *
liven_rgba_from_buffer (GeglBuffer *buffer, const GeglRectangle *area)
{
  GeglRectangle box = liven_content_measure (buffer, area).box;

  if (gegl_rectangle_is_empty (&box))
    box = (GeglRectangle) { area->x, area->y, 1, 1 };

  LivenRgbaHead head = { 0,
                         area->width,
                         area->height,
                         { box.x - area->x, box.y - area->y, box.width,
                           box.height } };
  LivenRgba    *picture =
      new_picture (head, box.width, box.height, LIVEN_RGBA_MOST_PIXELS);
  double scale = MAX (picture->width, picture->height)
                 / (double) MAX (box.width, box.height);

  gegl_buffer_get (buffer,
                   GEGL_RECTANGLE (lrint (box.x * scale), lrint (box.y * scale),
                                   picture->width, picture->height),
                   scale, babl_format (LIVEN_RGBA_FORMAT), picture->pixels,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_CLAMP);

  /* What was erased is not kept. */
  for (gsize i = 0; i < count_bytes (picture); i += 4)
    if (picture->pixels[i + 3] == 0)
      memset (picture->pixels + i, 0, 3);
  return picture;
}

gboolean
liven_rgba_has_tag (const char *text)
{
  return liven_packed_has_tag (text, TAG);
}

static char *
write_text (const LivenRgba *picture)
{
  const LivenRgbaHead *head = &picture->head;
  gsize                count = count_bytes (picture);
  g_autofree guint8   *steps = g_malloc (count);
  g_autofree char     *start = g_strdup_printf (
      TAG VERSION "%" G_GUINT32_FORMAT ":%d,%d,%d,%d:", head->origin,
      head->box.x, head->box.y, head->box.width, head->box.height);

  for (gsize i = 0; i < count; i++)
    steps[i] = picture->pixels[i] - (i < 4 ? 0 : picture->pixels[i - 4]);
  return liven_packed_write (
      start,
      (LivenPackedSizes) { head->layer_width, head->layer_height,
                           picture->width, picture->height },
      steps, count, PACKING_LEVEL);
}

char *
liven_rgba_encode (const LivenRgba *picture)
{
  g_autofree char *text = write_text (picture);

  if (strlen (text) <= LIVEN_RGBA_LONGEST_TEXT)
    return g_steal_pointer (&text);

  g_autoptr (LivenRgba) smaller =
      liven_rgba_scaled (picture, MAX (picture->width * 3 / 4, 1),
                         MAX (picture->height * 3 / 4, 1), FALSE);

  return liven_rgba_encode (smaller);
}

/* Reads a number and the character that ends it. */
static gboolean
read_number (const char **text, char ending, gint64 least, gint64 most,
             gint64 *number)
{
  char *end;

  if (!g_ascii_isdigit ((*text)[**text == '-']))
    return FALSE;
  *number = g_ascii_strtoll (*text, &end, 10);
  *text = end + 1;
  return *end == ending && *number >= least && *number <= most;
}

/* Leaves `text` at the data. */
static gboolean
read_start (const char **text, LivenRgba *picture)
{
  gint64           origin, x, y, width, height;
  LivenPackedSizes sizes;

  if (!*text || !g_str_has_prefix (*text, TAG VERSION))
    return FALSE;
  *text += strlen (TAG VERSION);
  if (!read_number (text, ':', 0, G_MAXUINT32, &origin)
      || !read_number (text, ',', -FARTHEST, FARTHEST, &x)
      || !read_number (text, ',', -FARTHEST, FARTHEST, &y)
      || !read_number (text, ',', 1, FARTHEST, &width)
      || !read_number (text, ':', 1, FARTHEST, &height)
      || !liven_packed_read_sizes (text, &sizes)
      || (gint64) sizes.width * sizes.height > LIVEN_RGBA_MOST_PIXELS)
    return FALSE;
  *picture = (LivenRgba) {
    { origin, sizes.layer_width, sizes.layer_height, { x, y, width, height } },
    sizes.width,
    sizes.height
  };
  return TRUE;
}

LivenRgbaHead
liven_rgba_read_head (const char *text)
{
  LivenRgba picture;

  return read_start (&text, &picture) ? picture.head : (LivenRgbaHead) { 0 };
}

LivenRgba *
liven_rgba_decode (const char *text, GError **error)
{
  LivenRgba picture = { 0 };

  if (!liven_rgba_has_tag (text))
    return liven_packed_refuse (
        error, _ ("The picture is not text that Liven wrote."));
  if (!g_str_has_prefix (text, TAG VERSION))
    return liven_packed_refuse (
        error, _ ("The picture needs a newer version of Liven."));
  if (strlen (text) <= LIVEN_RGBA_LONGEST_TEXT && read_start (&text, &picture))
    picture.pixels = liven_packed_read_bytes (text, count_bytes (&picture));
  if (!picture.pixels)
    return liven_packed_refuse (error, _ ("The picture is damaged."));

  for (gsize i = 4; i < count_bytes (&picture); i++)
    picture.pixels[i] += picture.pixels[i - 4];
  return g_memdup2 (&picture, sizeof picture);
}

/* Adds the premultiplied color at a place. Past an edge, the edge goes on. */
static void
add_sample (const LivenRgba *picture, double x, double y, gboolean nearest,
            float *sum)
{
  x = CLAMP (nearest ? floor (x) : x - 0.5, 0, picture->width - 1);
  y = CLAMP (nearest ? floor (y) : y - 0.5, 0, picture->height - 1);

  int   column = (int) x, row = (int) y;
  float across = x - column, down = y - row;

  for (int j = 0; j <= (down > 0); j++)
    for (int i = 0; i <= (across > 0); i++)
      {
        const guint8 *pixel =
            picture->pixels
            + 4 * ((gsize) (row + j) * picture->width + column + i);
        float weight =
            (i ? across : 1 - across) * (j ? down : 1 - down) * pixel[3];

        for (int c = 0; c < 3; c++)
          sum[c] += weight * pixel[c];
        sum[3] += weight;
      }
}

/* `back` is from the new picture's pixels to the old one's. */
static LivenRgba *
resample (LivenRgba *made, const LivenRgba *picture, const GeglMatrix3 *back,
          gboolean nearest)
{
  const double *across = back->coeff[0], *down = back->coeff[1];
  double        reduction =
      fmax (hypot (across[0], down[0]), hypot (across[1], down[1]));
  int taps = nearest ? 1 : (int) CLAMP (ceil (reduction - 0.2), 1, MOST_TAPS);
  guint8 *pixel = made->pixels;

  for (int j = 0; j < made->height; j++)
    for (int i = 0; i < made->width; i++, pixel += 4)
      {
        float sum[4] = { 0 };

        for (int row = 0; row < taps; row++)
          for (int column = 0; column < taps; column++)
            {
              double x = i + (column + 0.5) / taps, y = j + (row + 0.5) / taps;

              add_sample (picture, across[0] * x + across[1] * y + across[2],
                          down[0] * x + down[1] * y + down[2], nearest, sum);
            }
        pixel[3] = (guint8) (sum[3] / (taps * taps) + 0.5f);
        for (int c = 0; c < 3 && pixel[3]; c++)
          pixel[c] = (guint8) (sum[c] / sum[3] + 0.5f);
      }
  return made;
}

static GeglMatrix3
stretching (GeglRectangle from, GeglRectangle to)
{
  double x = (double) to.width / from.width,
         y = (double) to.height / from.height;

  return (GeglMatrix3) {
    { { x, 0, to.x - x * from.x }, { 0, y, to.y - y * from.y }, { 0, 0, 1 } }
  };
}

static GeglRectangle
own_rect (const LivenRgba *picture)
{
  return (GeglRectangle) { 0, 0, picture->width, picture->height };
}

LivenRgba *
liven_rgba_scaled (const LivenRgba *picture, int width, int height,
                   gboolean nearest)
{
  LivenRgba  *made = new_picture (picture->head, width, height, INFINITY);
  GeglMatrix3 back = stretching (own_rect (made), own_rect (picture));

  return resample (made, picture, &back, nearest);
}

static GeglRectangle
transform_box (GeglRectangle box, GeglMatrix3 *way)
{
  double left = FARTHEST, top = FARTHEST, right = -FARTHEST, bottom = -FARTHEST;

  for (int corner = 0; corner < 4; corner++)
    {
      double x = box.x + corner % 2 * box.width;
      double y = box.y + (corner > 1) * box.height;

      gegl_matrix3_transform_point (way, &x, &y);
      left = fmax (fmin (left, round (x)), -FARTHEST);
      top = fmax (fmin (top, round (y)), -FARTHEST);
      right = fmax (right, round (x));
      bottom = fmax (bottom, round (y));
    }
  return (GeglRectangle) { left, top, CLAMP (right - left, 1, FARTHEST),
                           CLAMP (bottom - top, 1, FARTHEST) };
}

LivenRgba *
liven_rgba_transformed (const LivenRgba *picture, const GeglMatrix3 *back,
                        int layer_width, int layer_height)
{
  GeglMatrix3 way = *back, whole;

  gegl_matrix3_invert (&way);

  LivenRgbaHead head = { picture->head.origin, layer_width, layer_height,
                         transform_box (picture->head.box, &way) };
  /* It keeps its own pixels, which a quarter turn only puts in a new order. */
  gboolean   turns = fabs (way.coeff[0][1]) > fabs (way.coeff[0][0]);
  LivenRgba *made =
      new_picture (head, turns ? picture->height : picture->width,
                   turns ? picture->width : picture->height, INFINITY);
  GeglMatrix3 to_layer = stretching (own_rect (made), head.box);
  GeglMatrix3 to_pixels = stretching (picture->head.box, own_rect (picture));

  gegl_matrix3_multiply (back, &to_layer, &way);
  gegl_matrix3_multiply (&to_pixels, &way, &whole);
  return resample (made, picture, &whole, TRUE);
}
