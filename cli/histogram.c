#include "config.h"

#include <glib/gi18n.h>
#include <libimagequant.h>
#include <string.h>

#include "histogram.h"
#include "source.h"

#define SLOT_BITS 17
#define SLOTS     (1 << SLOT_BITS)

typedef struct
{
  guint32 key;
  guint64 count;
  guint64 sums[3];
} Bin;

/* Colours are exact until the table is half full. Then the lowest bit of each
 * channel is ignored, and so on; a bin still knows its mean. */
struct Histogram
{
  guint32  mask;
  int      used;
  guint64  total;
  gboolean transparent;
  Bin      bins[SLOTS];
};

Histogram *
histogram_new (void)
{
  Histogram *histogram = g_new0 (Histogram, 1);

  histogram->mask = 0xffffff;
  return histogram;
}

static void
merge (Histogram *histogram, const Bin *more)
{
  guint32 key = more->key & histogram->mask;
  guint32 slot = hash_color (key, SLOT_BITS);

  while (histogram->bins[slot].count && histogram->bins[slot].key != key)
    slot = (slot + 1) % SLOTS;

  Bin *bin = &histogram->bins[slot];
  histogram->used += !bin->count;
  bin->key = key;
  bin->count += more->count;
  for (int i = 0; i < 3; i++)
    bin->sums[i] += more->sums[i];
}

static void
coarsen (Histogram *histogram)
{
  g_autoptr (GArray) old =
      g_array_sized_new (FALSE, FALSE, sizeof (Bin), histogram->used);

  for (int i = 0; i < SLOTS; i++)
    if (histogram->bins[i].count)
      g_array_append_val (old, histogram->bins[i]);

  memset (histogram->bins, 0, sizeof histogram->bins);
  histogram->used = 0;
  histogram->mask = histogram->mask << 1 & 0xfefefe;
  for (guint i = 0; i < old->len; i++)
    merge (histogram, &g_array_index (old, Bin, i));
}

void
histogram_add (Histogram *histogram, const guint8 *pixels, gsize count)
{
  const guint8 *end = pixels + count * PIXEL_SIZE;

  while (pixels < end)
    {
      const guint8 *pixel = pixels;
      guint64       run = 0;

      for (; pixels < end && !memcmp (pixels, pixel, PIXEL_SIZE);
           pixels += PIXEL_SIZE)
        run++;
      if (!is_visible (pixel))
        {
          histogram->transparent = TRUE;
          continue;
        }

      merge (histogram,
             &(Bin) { pack_color (pixel),
                      run,
                      { run * pixel[0], run * pixel[1], run * pixel[2] } });
      histogram->total += run;
      while (histogram->used > SLOTS / 2)
        coarsen (histogram);
    }
}

static GArray *
list_entries (const Histogram *histogram)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (liq_histogram_entry));
  /* libimagequant adds the counts up in 32 bits. */
  guint64 scale = histogram->total / (1 << 30) + 1;

  for (const Bin *bin = histogram->bins; bin < histogram->bins + SLOTS; bin++)
    if (bin->count)
      {
        guint64             half = bin->count / 2;
        liq_histogram_entry entry = { { (bin->sums[0] + half) / bin->count,
                                        (bin->sums[1] + half) / bin->count,
                                        (bin->sums[2] + half) / bin->count,
                                        255 },
                                      MAX (bin->count / scale, 1) };

        g_array_append_val (entries, entry);
      }
  return entries;
}

static void
add_color (ColorTable *table, liq_color color)
{
  guint8 *entry = table->colors[table->count++];

  entry[0] = color.r;
  entry[1] = color.g;
  entry[2] = color.b;
}

static gboolean
quantize (GArray *entries, ColorTable *table, GError **error)
{
  liq_attr      *settings = liq_attr_create ();
  liq_histogram *colors = liq_histogram_create (settings);
  liq_result    *result = NULL;
  gboolean       done =
      liq_set_max_colors (settings, MAX_COLORS - table->count) == LIQ_OK
      && liq_histogram_add_colors (colors, settings,
                                   (liq_histogram_entry *) entries->data,
                                   entries->len, 0)
             == LIQ_OK
      && liq_histogram_quantize (colors, settings, &result) == LIQ_OK;

  if (done)
    {
      const liq_palette *palette = liq_get_palette (result);

      for (guint i = 0; i < palette->count; i++)
        add_color (table, palette->entries[i]);
      liq_result_destroy (result);
    }
  liq_histogram_destroy (colors);
  liq_attr_destroy (settings);
  return done || liven_fail (error, _("No palette could be made for the GIF"));
}

gboolean
histogram_choose (const Histogram *histogram, ColorTable *table, GError **error)
{
  g_autoptr (GArray) entries = list_entries (histogram);

  *table = (ColorTable) { .count = histogram->transparent,
                          .transparent = histogram->transparent };
  if (table->count + entries->len > MAX_COLORS)
    return quantize (entries, table, error);

  for (guint i = 0; i < entries->len; i++)
    add_color (table, g_array_index (entries, liq_histogram_entry, i).color);
  return TRUE;
}
