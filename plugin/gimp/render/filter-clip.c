/* The filter is tried on an opaque block of the layer's size, as GIMP has it
 * and as it would be without the option. It is clipped if only the second shows
 * anything beyond the block. */
#include "config.h"

#include "filter-clip.h"
#include "filter-part.h"
#include "gimp-filters.h"
#include "lib/job/canvas.h"
#include "plugin/gimp/pixels.h"
#include "stack-part.h"

/* What barely shows here might be rounded away in GIMP. */
#define FAINTER 0.25f

static LivenPart *
new_block (const GeglRectangle *box, const Babl *format)
{
  GeglBuffer *pixels = gegl_buffer_new (box, format);

  gegl_buffer_set_color_from_pixel (pixels, box,
                                    (guint8[]) { 200, 120, 60, 255 },
                                    babl_format ("R'G'B'A u8"));
  return liven_still_part_new (pixels);
}

static LivenPart *
try_in_gimp (const LivenSnapshot *snapshot, const LivenLayerNotes *layer,
             guint place, const GeglRectangle *box)
{
  return liven_gimp_filter_part_new (new_block (box, snapshot->format),
                                     snapshot, layer, place, TRUE);
}

static LivenPart *
try_here (const LivenSnapshot *snapshot, const LivenFilterNotes *filter,
          const GeglRectangle *box)
{
  GArray         *layers = liven_stack_layers_new ();
  LivenStackLayer result = { liven_filter_part_new (
                                 new_block (box, snapshot->format),
                                 filter->step, box),
                             LIVEN_BLEND_NORMAL };

  result.blend.opacity = FAINTER * filter->blend.opacity;
  if (filter->selection)
    result.mask = liven_read_drawable (GIMP_DRAWABLE (filter->selection),
                                       &snapshot->scene->canvas, NULL, NULL);
  g_array_append_val (layers, result);
  return liven_stack_part_new (layers, snapshot->format, NULL);
}

static gboolean
shows_beyond (LivenPart *part, const GeglRectangle *box)
{
  g_autoptr (GeglBuffer) pixels =
      liven_part_render (part, &part->bounds, NULL, NULL);
  GeglRectangle content = pixels ? liven_find_content (pixels) : *box;

  return !gegl_rectangle_is_empty (&content)
         && !gegl_rectangle_contains (box, &content);
}

static gboolean
try_clipping (const LivenSnapshot *snapshot, const LivenLayerNotes *layer,
              guint place)
{
  const LivenFilterNotes *filter =
      &g_array_index (layer->filters, LivenFilterNotes, place);
  GeglRectangle         box = layer->box;
  g_autoptr (LivenPart) as_set =
      try_in_gimp (snapshot, layer, place, &layer->box);
  g_autoptr (LivenPart) unclipped = NULL;

  /* GIMP forgets the option when a layer changes its size. */
  box.width += !filter->step;
  unclipped = filter->step ? try_here (snapshot, filter, &box)
                           : try_in_gimp (snapshot, layer, place, &box);
  unclipped = liven_part_crop (unclipped, &snapshot->scene->canvas);
  liven_part_measure (as_set);
  liven_part_measure (unclipped);
  return !gegl_rectangle_contains (&box, &unclipped->bounds)
         && !shows_beyond (as_set, &layer->box)
         && shows_beyond (unclipped, &box);
}

gboolean
liven_filter_is_clipped (const LivenSnapshot   *snapshot,
                         const LivenLayerNotes *layer, guint place)
{
  LivenFilterNotes *filter =
      &g_array_index (layer->filters, LivenFilterNotes, place);

  if (!filter->was_tried)
    filter->is_clipped = !filter->built_in
                         && liven_blend_keeps_layer (&filter->blend)
                         && try_clipping (snapshot, layer, place);
  filter->was_tried = TRUE;
  return filter->is_clipped;
}
