#include "swatches.h"

#include "common/values/color.h"
#include "shrink.h"

#define MOST_SAMPLES (256 * 256)

LivenSwatch
liven_swatch_of (LivenColor color)
{
  LivenSwatch swatch = { color };

  liven_color_to_oklab ((gfloat[]) { color.r, color.g, color.b, 1 },
                        swatch.lab);
  return swatch;
}

/* The sort is stable, so equally common colours stay as they were met. */
static gint
compare_counts (gconstpointer a, gconstpointer b)
{
  return (gint) ((const LivenSwatch *) b)->count
         - (gint) ((const LivenSwatch *) a)->count;
}

static void
count_color (GArray *swatches, GHashTable *places, LivenColor c)
{
  guint32 word = to_byte (c.r / c.a, 0) | to_byte (c.g / c.a, 1)
                 | to_byte (c.b / c.a, 2) | to_byte (1, 3);
  guint place =
      GPOINTER_TO_UINT (g_hash_table_lookup (places, GUINT_TO_POINTER (word)));

  if (place == 0)
    {
      LivenSwatch swatch = liven_swatch_of (pixel_at (&word, 0, true));

      place = g_array_append_val (swatches, swatch)->len;
      g_hash_table_insert (places, GUINT_TO_POINTER (word),
                           GUINT_TO_POINTER (place));
    }
  g_array_index (swatches, LivenSwatch, place - 1).count++;
}

GArray *
liven_find_swatches (const LivenStage *stage, const LivenWeights *mask)
{
  const LivenLayer *layer = &stage->layer;
  GArray           *swatches = g_array_new (FALSE, FALSE, sizeof (LivenSwatch));
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  GeglRectangle rect = liven_rect_from (mask ? layer->mask_box : layer->art);
  gint          cell = liven_cell_for (rect, layer->block,
                                       (layer->pixel_art ? 4 : 1) * MOST_SAMPLES);

  g_autofree LivenThumbnail *picture =
      liven_shrink (stage->input, rect, cell, LIVEN_SHRINK_FIRST);

  for (gint j = 0; j < picture->height; j++)
    for (gint i = 0; i < picture->width; i++)
      {
        LivenColor c = liven_thumbnail_at (picture, i, j);

        if (c.a > 0.5f
            && liven_weights_at (mask, rect.x + i * cell + 0.5f,
                                 rect.y + j * cell + 0.5f)
                   > 0.5f)
          count_color (swatches, places, c);
      }

  g_array_sort (swatches, compare_counts);
  return swatches;
}
