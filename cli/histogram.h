/* The colours of a whole animation, counted in fixed memory. */
#pragma once

#include <glib.h>

#define MAX_COLORS 256

typedef struct
{
  int      count;
  guint8   colors[MAX_COLORS][3];
  gboolean transparent; /* whether the first entry stands for transparency */
} ColorTable;

/* A GIF's pixel is either there or not. */
static inline gboolean
is_visible (const guint8 *pixel)
{
  return pixel[3] >= 128;
}

static inline guint32
pack_color (const guint8 *pixel)
{
  return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

/* A well-spread number of `bits` bits. */
static inline guint32
hash_color (guint32 color, int bits)
{
  return color * 0x9e3779b1u >> (32 - bits);
}

typedef struct Histogram Histogram;

/* Free with g_free(). */
Histogram *histogram_new (void);
void histogram_add (Histogram *histogram, const guint8 *pixels, gsize count);

/* The very colours if they fit, and otherwise libimagequant's choice. */
gboolean histogram_choose (const Histogram *histogram, ColorTable *table,
                           GError **error);
