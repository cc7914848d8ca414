#include "config.h"

#include "common/values/frame.h"
#include "filter-clip.h"
#include "gimp-filters.h"
#include "layer-pixels.h"
#include "lib/job/scale.h"
#include "plugin/gimp/pixels.h"

/* Averaging all the pixels of a photograph takes a second. A few will do. */
#define SAMPLES_ACROSS 2

LivenLayerPixels *
liven_layer_pixels_new (LivenSnapshot *snapshot, double zoom, gboolean keeps)
{
  LivenLayerPixels *pixels = g_new (LivenLayerPixels, 1);

  *pixels = (LivenLayerPixels) {
    snapshot, zoom,
    keeps ? g_hash_table_new_full (NULL, NULL, NULL, g_object_unref) : NULL
  };
  return pixels;
}

void
liven_layer_pixels_free (LivenLayerPixels *pixels)
{
  g_clear_pointer (&pixels->kept, g_hash_table_unref);
  g_free (pixels);
}

/* Just as the frames of the effects on it are. */
GeglRectangle
liven_layer_pixels_place (const LivenLayerPixels *pixels,
                          const GeglRectangle    *box)
{
  return liven_frame_scaled (&(LivenFrame) { .art = *box }, pixels->zoom).art;
}

static GeglBuffer *
reduce (GeglBuffer *whole, const GeglRectangle *box, GError **error)
{
  g_auto (LivenPixels) pixels = { *gegl_buffer_get_extent (whole),
                                  gegl_buffer_get_format (whole) };

  if (!liven_pixels_allocate (&pixels, error))
    return NULL;
  gegl_buffer_get (whole, &pixels.box, 1, pixels.format, pixels.data,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  if (box->width * SAMPLES_ACROSS < 0.75 * pixels.box.width
      && !liven_pixels_scale (&pixels, box->width * SAMPLES_ACROSS,
                              box->height * SAMPLES_ACROSS, TRUE, error))
    return NULL;
  if (!liven_pixels_scale (&pixels, box->width, box->height, FALSE, error))
    return NULL;
  pixels.box = *box;
  return liven_pixels_to_buffer (&pixels);
}

static GeglBuffer *
recall (LivenLayerPixels *pixels, gpointer drawable)
{
  GeglBuffer *kept =
      pixels->kept ? g_hash_table_lookup (pixels->kept, drawable) : NULL;

  return kept ? g_object_ref (kept) : NULL;
}

/* Takes what has just been read, which may be NULL. */
static GeglBuffer *
receive (LivenLayerPixels *pixels, gpointer drawable, GeglBuffer *read,
         GError **error)
{
  if (read && pixels->zoom < 1)
    {
      g_autoptr (GeglBuffer) whole = read;
      GeglRectangle          box =
          liven_layer_pixels_place (pixels, gegl_buffer_get_extent (whole));

      read = reduce (whole, &box, error);
    }
  if (read && pixels->kept)
    g_hash_table_insert (pixels->kept, drawable, g_object_ref (read));
  return read;
}

static gboolean
has_leading_filter (const LivenLayerNotes *layer)
{
  for (guint i = 0; i < layer->leading; i++)
    if (g_array_index (layer->filters, LivenFilterNotes, i).visible)
      return TRUE;
  return FALSE;
}

/* GIMP 3.2 forgets Clipping while it gives the filters room. */
static GeglBuffer *
read_filtered (const LivenSnapshot *snapshot, const LivenLayerNotes *layer,
               GError **error)
{
  g_autoptr (GeglBuffer) all =
      liven_read_filtered_layer (snapshot, layer, error);

  if (!all || gegl_rectangle_equal (gegl_buffer_get_extent (all), &layer->box))
    return g_steal_pointer (&all);
  for (guint i = layer->leading; i-- > 0;)
    {
      const LivenFilterNotes *filter =
          &g_array_index (layer->filters, LivenFilterNotes, i);

      if (filter->visible && !filter->built_in)
        return liven_filter_is_clipped (snapshot, layer, i)
                   ? gegl_buffer_create_sub_buffer (all, &layer->box)
                   : g_steal_pointer (&all);
    }
  return g_steal_pointer (&all);
}

GeglBuffer *
liven_layer_pixels_get (LivenLayerPixels *pixels, const LivenLayerNotes *layer,
                        GError **error)
{
  const LivenSnapshot *snapshot = pixels->snapshot;
  GeglBuffer          *buffer = recall (pixels, layer->handle);

  if (buffer)
    return buffer;
  buffer = has_leading_filter (layer)
               ? read_filtered (snapshot, layer, error)
               : liven_read_drawable (GIMP_DRAWABLE (layer->handle),
                                      &layer->box, snapshot->format, error);
  return receive (pixels, layer->handle, buffer, error);
}

GeglBuffer *
liven_layer_pixels_get_own (LivenLayerPixels      *pixels,
                            const LivenSceneLayer *layer, GError **error)
{
  if (!layer->is_made)
    return liven_layer_pixels_get (
        pixels, liven_snapshot_get_notes (pixels->snapshot, layer), error);

  g_autoptr (GeglBuffer) placed =
      gegl_buffer_new (&layer->box, pixels->snapshot->format);
  GeglRectangle box = liven_layer_pixels_place (pixels, &layer->box);

  gegl_buffer_copy (layer->pixels, NULL, GEGL_ABYSS_NONE, placed, &layer->box);
  return pixels->zoom < 1 ? reduce (placed, &box, error)
                          : g_steal_pointer (&placed);
}

GeglBuffer *
liven_layer_pixels_get_mask (LivenLayerPixels *pixels, GimpDrawable *mask,
                             const GeglRectangle *box, GError **error)
{
  GeglBuffer *buffer = recall (pixels, mask);

  return buffer ? buffer
                : receive (pixels, mask,
                           liven_read_drawable (mask, box, NULL, error), error);
}
