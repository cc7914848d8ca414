#include "config.h"

#include <glib/gi18n.h>

#include "layer-frames.h"
#include "lib/job/cut.h"
#include "lib/job/limit.h"
#include "open-file.h"
#include "plugin/gimp/duplicate.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/read/file-facts.h"
#include "scene-source.h"

typedef struct
{
  LivenSnapshot    *snapshot;
  LivenLayerPixels *pixels;
  LivenSource      *source;
} Opened;

static void
opened_free (Opened *opened)
{
  g_clear_pointer (&opened->source, liven_source_free);
  g_clear_pointer (&opened->pixels, liven_layer_pixels_free);
  g_clear_pointer (&opened->snapshot, liven_snapshot_free);
  g_free (opened);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opened, opened_free)

GHashTable *
liven_opened_files_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) opened_free);
}

static Opened *
load (GFile *file, GError **error)
{
  g_autoptr (Opened)    opened = g_new0 (Opened, 1);
  g_autoptr (GPtrArray) layers = NULL;
  GimpImage            *image;

  if (!liven_check_file_is_whole (file, error))
    return NULL;
  image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);
  if (!liven_check_call (image != NULL, error))
    return NULL;
  liven_mark_image_as_own (image);
  opened->snapshot = liven_snapshot_new (image, error);
  gimp_image_delete (image);
  if (!opened->snapshot)
    return NULL;

  opened->pixels = liven_layer_pixels_new (opened->snapshot, 1, FALSE);
  layers = liven_scene_list_children (opened->snapshot->scene, 0);
  if (liven_layers_look_like_gif (layers)
      || liven_layers_look_like_webp (layers))
    opened->source =
        liven_layer_frames_new (opened->pixels, LIVEN_COMPOSE_AUTO);
  else
    {
      opened->source = liven_scene_source_new (opened->pixels);
      if (!liven_scene_source_show (opened->source, opened->snapshot->scene,
                                    FALSE, NULL, error))
        return NULL;
    }
  return g_steal_pointer (&opened);
}

LivenSource *
liven_open_file (const char *path, gpointer table, GError **error)
{
  g_autoptr (GFile)     file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autofree char *key = NULL;
  Opened          *opened;

  if (!info)
    return NULL;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    {
      (void) liven_fail (error, _ ("'%s' is not a file on this computer"),
                         gimp_file_get_utf8_name (file));
      return NULL;
    }

  key = g_strconcat (path, "\n", g_file_info_get_etag (info), NULL);
  opened = g_hash_table_lookup (table, key);
  if (!opened && (opened = load (file, error)))
    g_hash_table_insert (table, g_steal_pointer (&key), opened);

  /* The job frees what it gets, so it gets a cut of all the frames. */
  return opened ? liven_cut_source_new (opened->source,
                                        &(LivenCut) { .last = -1 }, error)
                : NULL;
}
