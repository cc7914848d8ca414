#include "config.h"

#include "lib/job/canvas.h"
#include "lib/job/limit.h"
#include "plugin/gimp/duplicate.h"
#include "plugin/gimp/filter-selections.h"
#include "plugin/gimp/filters.h"
#include "plugin/gimp/pixel-sizes.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/scene-sync.h"
#include "snapshot.h"

#define MOST_TRIES 3

static gboolean
copy_image (LivenSnapshot *snapshot, GimpImage *image, GError **error)
{
  const LivenScene      *scene = snapshot->scene;
  g_autoptr (GHashTable) selections = NULL;
  g_autoptr (GPtrArray)  copies = NULL;

  snapshot->image = liven_duplicate_image_to_keep (image, error);
  if (!snapshot->image)
    return FALSE;

  copies = liven_list_layers (snapshot->image);
  if (!liven_check_unchanged (copies->len == scene->layers->len, error)
      || !(selections = liven_find_filter_selections (snapshot->image, error)))
    return FALSE;

  for (guint i = 0; i < copies->len; i++)
    {
      int id = ((LivenSceneLayer *) scene->layers->pdata[i])->id;

      g_hash_table_insert (
          snapshot->notes, GINT_TO_POINTER (id),
          liven_layer_notes_read (copies->pdata[i], scene, id, selections));
    }
  return TRUE;
}

static const Babl *
read_layer_format (GimpImage *image, GimpImageType type)
{
  GimpLayer *sample =
      gimp_layer_new (image, NULL, 1, 1, type, 100, GIMP_LAYER_MODE_NORMAL);
  const Babl *format;

  if (!sample)
    return NULL;
  format = gimp_drawable_get_format (GIMP_DRAWABLE (sample));
  gimp_item_delete (GIMP_ITEM (sample));
  return format;
}

static gboolean
read_formats (LivenSnapshot *snapshot, GError **error)
{
  GimpImage  *rgb = liven_new_image_like (snapshot->image, GIMP_RGB, 1, 1);
  const Babl *format = read_layer_format (rgb, GIMP_RGBA_IMAGE);
  gboolean    success = liven_check_call (format != NULL, error);

  gimp_image_delete (rgb);
  if (!success)
    return FALSE;
  snapshot->format = liven_get_rgba_format (format);
  snapshot->floats = babl_format_with_space ("RGBA float", snapshot->format);
  if (gimp_image_get_base_type (snapshot->image) == GIMP_GRAY)
    snapshot->gray = read_layer_format (snapshot->image, GIMP_GRAYA_IMAGE);
  return TRUE;
}

static LivenSnapshot *
take_snapshot (GimpImage *image, GError **error)
{
  g_autoptr (LivenSnapshot) snapshot = g_new0 (LivenSnapshot, 1);
  g_autofree char          *version = gimp_version ();

  snapshot->is_gimp_3_0 = g_str_has_prefix (version, "3.0.");
  snapshot->notes = g_hash_table_new_full (
      NULL, NULL, NULL, (GDestroyNotify) liven_layer_notes_free);
  snapshot->plain_notes = g_new0 (LivenLayerNotes, 1);
  snapshot->plain_notes->blend = liven_blend_resolve (LIVEN_BLEND_NORMAL);
  snapshot->plain_notes->filters =
      g_array_new (FALSE, FALSE, sizeof (LivenFilterNotes));
  snapshot->pixel_sizes = liven_pixel_sizes_new ();
  snapshot->scene = liven_scene_read_layers (image, error);
  if (!snapshot->scene || !liven_scene_check_canvas (snapshot->scene, error)
      || !copy_image (snapshot, image, error)
      || !read_formats (snapshot, error))
    return NULL;
  return g_steal_pointer (&snapshot);
}

/* The user may add or remove a layer between the reading and the copying. */
LivenSnapshot *
liven_snapshot_new (GimpImage *image, GError **error)
{
  for (int tries = 1;; tries++)
    {
      g_autoptr (GError) failure = NULL;
      LivenSnapshot     *snapshot = take_snapshot (image, &failure);

      if (snapshot)
        return snapshot;
      if (tries == MOST_TRIES
          || !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_BUSY))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

void
liven_snapshot_free (LivenSnapshot *snapshot)
{
  g_clear_pointer (&snapshot->image, liven_delete_duplicate);
  g_clear_pointer (&snapshot->scene, liven_scene_free);
  g_hash_table_unref (snapshot->notes);
  liven_layer_notes_free (snapshot->plain_notes);
  g_hash_table_unref (snapshot->pixel_sizes);
  g_free (snapshot);
}

const LivenLayerNotes *
liven_snapshot_get_notes (const LivenSnapshot   *snapshot,
                          const LivenSceneLayer *layer)
{
  return layer->is_made ? snapshot->plain_notes
                        : g_hash_table_lookup (snapshot->notes,
                                               GINT_TO_POINTER (layer->id));
}

/* A filter that only GIMP can run keeps its lengths and its selection. */
gboolean
liven_snapshot_can_reduce (const LivenSnapshot *snapshot)
{
  GHashTableIter   all;
  LivenLayerNotes *notes;

  g_hash_table_iter_init (&all, snapshot->notes);
  while (g_hash_table_iter_next (&all, NULL, (gpointer *) &notes))
    for (guint i = notes->leading; i < notes->filters->len; i++)
      {
        const LivenFilterNotes *filter =
            &g_array_index (notes->filters, LivenFilterNotes, i);

        if (filter->visible && !filter->step
            && (filter->selection || !filter->built_in))
          return FALSE;
      }
  return TRUE;
}

int
liven_snapshot_judge_layer (const LivenSceneLayer *layer, gpointer data)
{
  LivenSnapshot *snapshot = data;

  if (layer->is_made)
    return layer->pixel_size;
  return liven_read_pixel_size (
      GIMP_DRAWABLE (liven_snapshot_get_notes (snapshot, layer)->handle),
      snapshot->pixel_sizes);
}

void
liven_snapshot_add_color_map (LivenSnapshot *snapshot, LivenPalette *palette)
{
  const Babl *rgb = babl_format_with_space ("R'G'B' u8", snapshot->format);
  int         count = 0;
  g_autofree guint8 *colors = gimp_palette_get_colormap (
      gimp_image_get_palette (snapshot->image), rgb, &count, NULL);

  liven_palette_add_pixels (palette, rgb, colors, count);
}
