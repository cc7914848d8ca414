/* A picture in colour, and the text that holds it in a property. See
 * docs/formats.md. */
#pragma once

#include <gegl.h>

#define LIVEN_RGBA_MOST_PIXELS (2048 * 2048)

/* XCF holds a string of at most 16 MiB, which may be a chain of several. */
#define LIVEN_RGBA_LONGEST_TEXT (6 << 20)

#define LIVEN_RGBA_FORMAT "R'G'B'A u8"

/* All but the pixels. */
typedef struct
{
  guint32       origin; /* the layer that it was read from, or 0 */
  int           layer_width, layer_height; /* of the layer that it lies on */
  GeglRectangle box; /* the part of that which it is stretched over */
} LivenRgbaHead;

typedef struct
{
  LivenRgbaHead head;
  int           width, height;
  guint8       *pixels; /* in sRGB, from the top; clear ones are all 0 */
} LivenRgba;

void liven_rgba_free (LivenRgba *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenRgba, liven_rgba_free)

/* The visible pixels in an area of the buffer, which stands for the layer. */
LivenRgba *liven_rgba_from_buffer (GeglBuffer          *buffer,
                                   const GeglRectangle *area);

/* Whether the text begins with such a picture's tag, of any version. */
gboolean liven_rgba_has_tag (const char *text);

/* A picture so noisy that its text would be too long is stored smaller. */
char *liven_rgba_encode (const LivenRgba *picture);

/* NULL, and a message for the user, if the text is not a whole picture. */
LivenRgba *liven_rgba_decode (const char *text, GError **error);

/* Quick, for it does not look at the pixels. All 0 if it cannot be read. */
LivenRgbaHead liven_rgba_read_head (const char *text);

/* The same picture in another number of pixels. With `nearest` it gains no
 * colour. */
LivenRgba *liven_rgba_scaled (const LivenRgba *picture, int width, int height,
                              gboolean nearest);

/* A picture for a layer of this size. `back` takes a place on that layer to the
 * place on the picture's own layer that it came from. */
LivenRgba *liven_rgba_transformed (const LivenRgba   *picture,
                                   const GeglMatrix3 *back, int layer_width,
                                   int layer_height);
