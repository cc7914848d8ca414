#include "config.h"

#include "smart-mask.h"
#include "stroker.h"

typedef struct
{
  LivenEntry   entry;
  LivenRaster *base; /* the mask before the strokes, less what they took away */
  LivenRaster *before;  /* the same, whole; NULL if there was no mask */
  guint        version; /* of the mask, as they have left it */
  guint        edits;   /* in the history by then */
} Masking;

static void
masking_free (gpointer data)
{
  Masking *masking = data;

  g_clear_pointer (&masking->base, liven_raster_free);
  g_clear_pointer (&masking->before, liven_raster_free);
  g_free (masking);
}

static Masking *
get_masking (LivenBench *bench)
{
  return g_object_get_data (G_OBJECT (bench), "liven-masking");
}

static gboolean
is_as_left (LivenBench *bench)
{
  return bench->mask && get_masking (bench)
         && get_masking (bench)->version
                == liven_mask_editor_get_version (bench->mask);
}

/* Rain on a clear layer is masked by what lies beneath. */
void
liven_prepare_to_mask (LivenBench *bench)
{
  const LivenSceneLayer *layer =
      liven_scene_find_layer (bench->draft->scene, bench->entry.layer);

  liven_stroker_prepare (
      liven_stroker_get (bench),
      layer && !layer->is_group && layer->content.width > 0 ? layer->id : 0,
      bench->layer);
}

static void
start_from (Masking *masking, const LivenMaskEditor *editor)
{
  const LivenMask *mask = liven_mask_editor_get_mask (editor);

  masking->version = liven_mask_editor_get_version (editor);
  g_clear_pointer (&masking->before, liven_raster_free);
  if (liven_mask_editor_has_mask (editor))
    masking->before = liven_raster_copy (
        &(LivenRaster) { mask->width, mask->height, 1, mask->pixels });
}

gboolean
liven_resume_masking (LivenBench *bench)
{
  GArray  *dabs = liven_stroker_get (bench)->dabs;
  Masking *masking;

  if (is_as_left (bench) && dabs->len > 0)
    return TRUE;
  masking = g_new0 (Masking, 1);
  masking->entry = bench->entry;
  start_from (masking, bench->mask);
  g_object_set_data_full (G_OBJECT (bench), "liven-masking", masking,
                          masking_free);
  g_array_set_size (dabs, 0);
  return FALSE;
}

/* With no mask an effect acts everywhere, so a first stroke that takes away
 * takes from that. */
static LivenRaster *
find_base (LivenStroker *stroker, const LivenRaster *before,
           const LivenMask *mask)
{
  LivenStrokes       strokes = liven_stroker_get_strokes (stroker);
  g_autoptr (GArray) opposite = g_array_copy (stroker->dabs);
  gboolean           removes = FALSE;
  LivenRaster       *base = before ? liven_raster_copy (before)
                                   : liven_raster_new (mask->width, mask->height, 1);

  if (!before && !strokes.dabs[0].removes)
    return base;
  if (!before)
    memset (base->pixels, 255, liven_raster_count (base));
  for (guint i = 0; i < opposite->len; i++)
    {
      removes |= strokes.dabs[i].removes;
      g_array_index (opposite, LivenDab, i).removes = !strokes.dabs[i].removes;
    }
  if (!removes)
    return base;

  strokes.dabs = (LivenDab *) opposite->data;

  g_autoptr (LivenRaster) found = liven_select (stroker->selector, &strokes);
  g_autoptr (LivenRaster) away =
      liven_raster_scale (found, base->width, base->height);

  for (gsize i = 0; i < liven_raster_count (base); i++)
    base->pixels[i] = MIN (base->pixels[i], 255 - away->pixels[i]);
  return base;
}

static void
write_region (Masking *masking, LivenMaskEditor *editor,
              const LivenRaster *region)
{
  const LivenRaster      *base = masking->base;
  g_autoptr (LivenRaster) mask =
      liven_raster_scale (region, base->width, base->height);

  for (gsize i = 0; i < liven_raster_count (mask); i++)
    mask->pixels[i] = MAX (mask->pixels[i], base->pixels[i]);
  liven_mask_editor_replace (editor, mask->pixels);
  masking->version = liven_mask_editor_get_version (editor);
}

static void
write_refined (LivenBench *bench, const LivenRaster *region)
{
  if (!is_as_left (bench))
    return;
  if (get_masking (bench)->edits != bench->draft->history.done)
    {
      write_region (get_masking (bench), bench->mask, region);
      return;
    }
  liven_draft_begin_edit (bench->draft);
  write_region (get_masking (bench), bench->mask, region);
  liven_draft_end_amendment (bench->draft);
}

/* The user may have gone on to another effect while the picture was read. */
static void
mask_when_read (LivenBench *bench)
{
  LivenStroker *stroker = liven_stroker_get (bench);
  Masking      *masking = get_masking (bench);

  if (!masking || stroker->dabs->len == 0
      || liven_draft_find_entry (bench->draft, masking->entry) < 0)
    return;
  if (is_as_left (bench))
    {
      liven_mask_strokes (bench);
      return;
    }

  g_autoptr (LivenMaskEditor) editor = liven_mask_editor_new (
      bench->draft, masking->entry, stroker->box.width, stroker->box.height);
  LivenStrokes            strokes = liven_stroker_get_strokes (stroker);
  g_autoptr (LivenRaster) region = liven_select (stroker->selector, &strokes);

  start_from (masking, editor);
  g_clear_pointer (&masking->base, liven_raster_free);
  masking->base =
      find_base (stroker, masking->before, liven_mask_editor_get_mask (editor));
  if (strokes.dabs[0].removes || liven_raster_find_box (region).width > 0)
    write_region (masking, editor, region);
}

gboolean
liven_finish_masking (LivenBench *bench)
{
  LivenStroker *stroker = liven_stroker_get (bench);

  if (stroker->when_read && !liven_stroker_wait (stroker) && stroker->reading)
    return FALSE;
  liven_stroker_finish_refining (stroker);
  return TRUE;
}

void
liven_mask_strokes (LivenBench *bench)
{
  LivenStroker *stroker = liven_stroker_get (bench);
  Masking      *masking = get_masking (bench);

  /* More strokes may follow meanwhile. */
  stroker->when_read = stroker->reading ? mask_when_read : NULL;
  if (!stroker->selector || stroker->dabs->len == 0 || !is_as_left (bench))
    return;

  LivenStrokes            strokes = liven_stroker_get_strokes (stroker);
  g_autoptr (LivenRaster) region =
      liven_select_roughly (stroker->selector, &strokes);

  /* A click beside the layer must not turn "everywhere" into "nowhere". */
  if (!strokes.dabs[0].removes && !masking->base
      && liven_raster_find_box (region).width == 0)
    {
      g_array_set_size (stroker->dabs, 0);
      return;
    }
  g_clear_pointer (&masking->base, liven_raster_free);
  masking->base = find_base (stroker, masking->before,
                             liven_mask_editor_get_mask (bench->mask));
  write_region (get_masking (bench), bench->mask, region);
  masking->edits = bench->draft->history.done;
  liven_stroker_refine (stroker, write_refined);
}
