/* A picture in colour is refused with a message, or is whole: it can be placed,
 * and survives being written. */

#include "common/values/rgba.h"
#include "fuzz.h"

#include <string.h>

static void
assert_survives (const LivenRgba *picture)
{
  g_autofree char      *text = liven_rgba_encode (picture);
  g_autoptr (LivenRgba) twin = liven_rgba_decode (text, NULL);

  g_assert_cmpmem (&picture->head, sizeof picture->head, &twin->head,
                   sizeof twin->head);
  g_assert_cmpmem (picture->pixels, 4 * picture->width * picture->height,
                   twin->pixels, 4 * twin->width * twin->height);
}

static void
check (const char *text)
{
  g_autoptr (GError)    error = NULL;
  g_autoptr (LivenRgba) picture = liven_rgba_decode (text, &error);
  GeglMatrix3 back = { { { 0, 0.3, 5 }, { -0.3, 0, 2 }, { 0, 0, 1 } } };

  g_assert_true (!picture != !error);
  if (!picture)
    return;

  g_autoptr (LivenRgba) small = liven_rgba_scaled (picture, 3, 2, FALSE);
  g_autoptr (LivenRgba) turned = liven_rgba_transformed (picture, &back, 9, 7);

  assert_survives (picture);
  assert_survives (small);
  assert_survives (turned);
}

/* Chance would never find a checksum, so the text also serves as pixels, and
 * as the numbers before them. */
static void
fuzz (const char *text)
{
  int                length = strlen (text), width = length / 4 + 1;
  g_autofree guint8 *pixels = g_malloc0 (4 * width);
  LivenRgba picture = { { 7, 4, 4, { -1, 0, 2, 3 } }, width, 1, pixels };

  memcpy (pixels, text, length + 1);
  assert_survives (&picture);

  g_autofree char *whole = liven_rgba_encode (&picture);
  g_autofree char *headed = g_strdup_printf ("liven-rgba-1:%s:%dx1%s", text,
                                             width, strrchr (whole, ':'));

  check (text);
  check (headed);
  whole[g_str_hash (text) % strlen (whole)] = text[length / 2];
  check (whole);
}
