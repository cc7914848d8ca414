#include "packed.h"

#include <gio/gio.h>
#include <string.h>

#define LONGEST_LAYER (1 << 20)

/* No data inflates to more than this many times its size. */
#define MOST_INFLATION 1032

gboolean
liven_packed_has_tag (const char *text, const char *tag)
{
  if (!text || !g_str_has_prefix (text, tag))
    return FALSE;
  text += strlen (tag);
  return g_ascii_isdigit (*text) && text[strspn (text, "0123456789")] == ':';
}

char *
liven_packed_write (const char *tag_and_version, LivenPackedSizes sizes,
                    const guint8 *bytes, gsize count, int level)
{
  g_autoptr (GZlibCompressor) zlib =
      g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, level);
  gsize              room = count + count / 8 + 64, read, written;
  g_autofree guchar *deflated = g_malloc (room);

  g_converter_convert (G_CONVERTER (zlib), bytes, count, deflated, room,
                       G_CONVERTER_INPUT_AT_END, &read, &written, NULL);

  g_autofree char *data = g_base64_encode (deflated, written);

  /* GEGL's chains split a word at every '=', so the padding is left out. */
  data[strcspn (data, "=")] = '\0';
  return g_strdup_printf ("%s%dx%d:%dx%d:%s", tag_and_version,
                          sizes.layer_width, sizes.layer_height, sizes.width,
                          sizes.height, data);
}

/* Reads a positive number and the character that ends it. */
static gboolean
read_side (const char **text, char ending, int *side)
{
  char *end;

  if (!g_ascii_isdigit (**text))
    return FALSE;

  guint64 number = g_ascii_strtoull (*text, &end, 10);

  if (*end != ending || number < 1 || number > LONGEST_LAYER)
    return FALSE;
  *side = number;
  *text = end + 1;
  return TRUE;
}

gboolean
liven_packed_read_sizes (const char **text, LivenPackedSizes *sizes)
{
  return read_side (text, 'x', &sizes->layer_width)
         && read_side (text, ':', &sizes->layer_height)
         && read_side (text, 'x', &sizes->width)
         && read_side (text, ':', &sizes->height);
}

guint8 *
liven_packed_read_bytes (const char *data, gsize count)
{
  gsize length = strlen (data), read, written;

  if (count / MOST_INFLATION > length)
    return NULL;

  g_autoptr (GZlibDecompressor) zlib =
      g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autofree char   *padded = g_strconcat (data, "==", NULL);
  g_autofree guchar *deflated = g_base64_decode (padded, &length);
  /* The spare byte shows up data that is too long. */
  g_autofree guint8 *bytes = g_malloc (count + 1);

  if (length == 0
      || g_converter_convert (G_CONVERTER (zlib), deflated, length, bytes,
                              count + 1, G_CONVERTER_INPUT_AT_END, &read,
                              &written, NULL)
             != G_CONVERTER_FINISHED
      || written != count)
    return NULL;
  return g_steal_pointer (&bytes);
}

gpointer
liven_packed_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
  return NULL;
}
