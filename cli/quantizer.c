#include <stdlib.h>

#include "quantizer.h"
#include "source.h"

#define MEMO_BITS  18
#define KNOWN      (1u << 24)
#define THRESHOLDS 64

/* Colours further apart than this would show as specks. */
#define WIDEST_SPAN (9 * 56 * 56)

typedef struct
{
  int    color[3];
  guint8 index;
} Entry;

/* A colour is shown as `near`, with `share` in THRESHOLDS pixels `far`. */
typedef struct
{
  guint32 key;
  guint8  near, far, share;
} Mixture;

struct Quantizer
{
  gboolean dither;
  int      count;
  Entry    entries[MAX_COLORS]; /* by green */
  int      first_with_green[256];
  guint8   thresholds[8][8];
  Mixture  memo[1 << MEMO_BITS];
};

static int
by_green (const void *a, const void *b)
{
  const Entry *left = a, *right = b;

  return (left->color[1] - right->color[1]) * MAX_COLORS + left->index
         - right->index;
}

static int
bayer (int x, int y)
{
  int threshold = 0;

  for (int bit = 0; bit < 3; bit++)
    threshold = threshold << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
  return threshold;
}

Quantizer *
quantizer_new (const ColorTable *table, gboolean dither)
{
  Quantizer *self = g_new0 (Quantizer, 1);

  self->dither = dither;
  for (int i = table->transparent; i < table->count; i++)
    self->entries[self->count++] = (Entry) {
      { table->colors[i][0], table->colors[i][1], table->colors[i][2] }, i
    };
  qsort (self->entries, self->count, sizeof (Entry), by_green);

  for (int green = 0, i = 0; green < 256; green++)
    {
      while (i < self->count && self->entries[i].color[1] < green)
        i++;
      self->first_with_green[green] = i;
    }
  for (int i = 0; i < THRESHOLDS; i++)
    self->thresholds[i / 8][i % 8] = bayer (i % 8, i / 8);
  return self;
}

/* (a - origin) · (b - origin), weighted as the eye weighs the channels. */
static int
dot (const int *origin, const int *a, const int *b)
{
  return 3 * (a[0] - origin[0]) * (b[0] - origin[0])
         + 4 * (a[1] - origin[1]) * (b[1] - origin[1])
         + 2 * (a[2] - origin[2]) * (b[2] - origin[2]);
}

/* Walks away from the colour's green both ways, until green alone is too far.
 */
static const Entry *
find_nearest (const Quantizer *self, const int *color)
{
  const Entry *nearest = self->entries;
  int          start = self->first_with_green[CLAMP (color[1], 0, 255)];
  int          best = G_MAXINT;

  for (int step = -1; step <= 1; step += 2)
    for (int i = start - (step < 0); i >= 0 && i < self->count; i += step)
      {
        const Entry *entry = &self->entries[i];
        int          green = entry->color[1] - color[1];
        int          distance = dot (color, entry->color, entry->color);

        if (4 * green * green >= best)
          break;
        if (distance < best)
          {
            best = distance;
            nearest = entry;
          }
      }
  return nearest;
}

/* The second colour is the next one beyond, as seen from the nearest. A colour
 * that is in the table has none, so flat areas stay flat. */
static Mixture
find_mixture (const Quantizer *self, const guint8 *pixel)
{
  const int    color[3] = { pixel[0], pixel[1], pixel[2] };
  const Entry *near = find_nearest (self, color);
  const Entry *far = near;
  int          share = 0;

  for (int reach = 2; self->dither && far == near && reach <= 16; reach *= 2)
    {
      int beyond[3];

      for (int i = 0; i < 3; i++)
        beyond[i] = near->color[i] + reach * (color[i] - near->color[i]);
      far = find_nearest (self, beyond);
    }

  int span = dot (near->color, far->color, far->color);
  if (span > 0 && span <= WIDEST_SPAN)
    share =
        (THRESHOLDS * dot (near->color, far->color, color) + span / 2) / span;
  return (Mixture) { pack_color (pixel) | KNOWN, near->index, far->index,
                     MAX (share, 0) };
}

static guint8
choose_index (Quantizer *self, const guint8 *pixel, int threshold)
{
  guint32  color = pack_color (pixel);
  Mixture *mixture = &self->memo[hash_color (color, MEMO_BITS)];

  if (mixture->key != (color | KNOWN))
    *mixture = find_mixture (self, pixel);

  /* One pattern for a pair, whichever is nearer, or it would flip half-way. */
  if (mixture->far < mixture->near)
    threshold = THRESHOLDS - 1 - threshold;
  return threshold < mixture->share ? mixture->far : mixture->near;
}

void
quantizer_map (Quantizer *self, const guint8 *pixels, int width, int height,
               guint8 *indices)
{
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixels += PIXEL_SIZE)
      *indices++ =
          is_visible (pixels)
              ? choose_index (self, pixels, self->thresholds[y % 8][x % 8])
              : 0;
}
