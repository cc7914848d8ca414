#include "config.h"

#include "layer-picture.h"
#include "plugin/gimp/pixels.h"
#include "plugin/model/scene/frames.h"
#include "scene-parts.h"

static void
apply_mask (GeglBuffer *pixels, GeglBuffer *mask)
{
  GeglBufferIterator *each = gegl_buffer_iterator_new (
      pixels, NULL, 0,
      babl_format_with_space ("R'G'B'A float", gegl_buffer_get_format (pixels)),
      GEGL_ACCESS_READWRITE, GEGL_ABYSS_NONE, 2);

  gegl_buffer_iterator_add (each, mask, gegl_buffer_get_extent (pixels), 0,
                            babl_format ("Y float"), GEGL_ACCESS_READ,
                            GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (each))
    for (int i = 0; i < each->length; i++)
      ((float *) each->items[0].data)[4 * i + 3] *=
          ((float *) each->items[1].data)[i];
}

static gboolean
has_filter_on_effect (const LivenLayerNotes *notes)
{
  for (guint i = notes->leading; i < notes->filters->len; i++)
    if (g_array_index (notes->filters, LivenFilterNotes, i).visible
        && !g_array_index (notes->filters, LivenFilterNotes, i).gimp_id)
      return TRUE;
  return FALSE;
}

static gboolean
read_layer (LivenLayerPixels *pixels, const LivenSceneLayer *layer,
            LivenLayerPicture *picture, GError **error)
{
  const LivenLayerNotes *notes =
      liven_snapshot_get_notes (pixels->snapshot, layer);
  g_autoptr (GeglBuffer) own =
      liven_layer_pixels_get_own (pixels, layer, error);
  g_autoptr (GeglBuffer) mask = NULL;

  if (!own
      || (notes->mask
          && !(mask = liven_layer_pixels_get_mask (pixels, notes->mask,
                                                   &notes->box, error))))
    return FALSE;
  picture->pixels = gegl_buffer_new (&layer->box, pixels->snapshot->format);
  gegl_buffer_copy (own, &layer->box, GEGL_ABYSS_NONE, picture->pixels,
                    &layer->box);
  if (mask)
    apply_mask (picture->pixels, mask);
  picture->blends =
      notes->blend.opacity < 1 || !liven_blend_is_over (&notes->blend);
  picture->is_covered = has_filter_on_effect (notes);
  return TRUE;
}

static gboolean
read_all (LivenLayerPixels *pixels, const LivenScene *scene,
          const GeglRectangle *box, LivenLayerPicture *picture, GError **error)
{
  g_autoptr (LivenPart) all =
      liven_build_scene (&(LivenBuild) { pixels, scene }, error);

  return all && (picture->pixels = liven_part_render (all, box, NULL, error));
}

static gboolean
read_picture (GimpImage *image, const LivenScene *scene, int id,
              const GeglRectangle *box, LivenLayerPicture *picture,
              GError **error)
{
  g_autoptr (LivenSnapshot) snapshot = liven_snapshot_new (image, error);
  g_autoptr (LivenScene)    bare = liven_scene_copy (scene);
  const LivenSceneLayer    *layer;
  LivenLayerPixels         *pixels;
  gboolean                  success;

  if (!snapshot)
    return FALSE;
  liven_scene_merge (bare, snapshot->scene);
  g_ptr_array_set_size (bare->filters, 0);
  layer = liven_scene_find_layer (bare, id);
  if (!liven_check_unchanged (!id || layer, error))
    return FALSE;

  pixels = liven_layer_pixels_new (snapshot, 1, FALSE);
  success = layer ? read_layer (pixels, layer, picture, error)
                  : read_all (pixels, bare, box, picture, error);
  liven_layer_pixels_free (pixels);
  picture->pixel_size = liven_scene_find_pixel_size (
      bare, id, liven_snapshot_judge_layer, snapshot);
  return success;
}

gboolean
liven_read_layer_picture (GimpImage *image, const LivenScene *scene, int layer,
                          LivenLayerPicture *picture, GError **error)
{
  return read_picture (image, scene, layer, NULL, picture, error);
}

gboolean
liven_read_scene_picture (GimpImage *image, const LivenScene *scene,
                          const GeglRectangle *box, LivenLayerPicture *picture,
                          GError **error)
{
  return read_picture (image, scene, 0, box, picture, error);
}
