/* The filter is tried on an opaque block, both here and in GIMP. It is clipped
 * if only here does anything show beyond the block. */
#include "config.h"

#include "filter-clip.h"
#include "filter-part.h"
#include "gimp-filters.h"
#include "lib/job/canvas.h"
#include "plugin/gimp/pixels.h"
#include "stack-part.h"

#define BLOCK_SIDE 32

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

/* `otherwise` is the answer if it cannot be rendered. */
static gboolean
shows_beyond (LivenPart *part, const GeglRectangle *box, gboolean otherwise)
{
  g_autoptr (GeglBuffer) pixels =
      liven_part_render (part, &part->bounds, NULL, NULL);
  GeglRectangle content;

  if (!pixels)
    return otherwise;
  content = liven_find_content (pixels);
  return !gegl_rectangle_is_empty (&content)
         && !gegl_rectangle_contains (box, &content);
}

static LivenPart *
try_here (const LivenSnapshot *snapshot, const LivenFilterNotes *filter,
          LivenPart *block)
{
  GArray         *layers = liven_stack_layers_new ();
  LivenStackLayer result = { liven_filter_part_new (block, filter->step,
                                                    &block->bounds, FALSE),
                             LIVEN_BLEND_NORMAL };

  result.blend.opacity = FAINTER * filter->blend.opacity;
  if (filter->selection)
    result.mask = liven_read_drawable (GIMP_DRAWABLE (filter->selection),
                                       &snapshot->scene->canvas, NULL, NULL);
  g_array_append_val (layers, result);
  return liven_stack_part_new (layers, snapshot->format, NULL);
}

gboolean
liven_filter_is_clipped (const LivenSnapshot   *snapshot,
                         const LivenLayerNotes *layer, guint place)
{
  const LivenFilterNotes *filter =
      &g_array_index (layer->filters, LivenFilterNotes, place);

  /* A selection would miss a small block. */
  GeglRectangle         box = filter->selection
                                  ? layer->box
                                  : (GeglRectangle) { layer->box.x, layer->box.y,
                                                      BLOCK_SIDE, BLOCK_SIDE };
  g_autoptr (LivenPart) block = new_block (&box, snapshot->format);
  g_autoptr (LivenPart) here =
      try_here (snapshot, filter, liven_part_ref (block));
  g_autoptr (LivenPart) in_gimp = NULL;

  liven_part_measure (here);
  if (!liven_blend_keeps_layer (&filter->blend)
      || gegl_rectangle_contains (&box, &here->bounds)
      || !shows_beyond (here, &box, FALSE))
    return FALSE;

  in_gimp = liven_gimp_filter_part_new (liven_part_ref (block), snapshot, layer,
                                        place, snapshot->format);
  liven_part_measure (in_gimp);
  in_gimp->bounds = here->bounds;
  return !shows_beyond (in_gimp, &box, TRUE);
}
