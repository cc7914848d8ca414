/* What follows the tag in a picture's text: its sizes, and its bytes, deflated
 * and in Base64. */
#pragma once

#include <glib.h>

typedef struct
{
  int layer_width, layer_height, width, height;
} LivenPackedSizes;

/* Whether the text begins with this tag, a version and a colon. */
gboolean liven_packed_has_tag (const char *text, const char *tag);

/* The level is zlib's. */
char *liven_packed_write (const char *tag_and_version, LivenPackedSizes sizes,
                          const guint8 *bytes, gsize count, int level);

/* Reads the sizes, and leaves `text` at the data. */
gboolean liven_packed_read_sizes (const char **text, LivenPackedSizes *sizes);

/* NULL unless the data gives exactly so many bytes, and matches its checksum.
 */
guint8 *liven_packed_read_bytes (const char *data, gsize count);

/* Says why a text cannot be read, and gives NULL. */
gpointer liven_packed_refuse (GError **error, const char *message);
