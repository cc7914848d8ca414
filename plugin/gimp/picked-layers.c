#include "config.h"

#include <glib/gi18n.h>

#include "common/content-box.h"
#include "common/values/rgba.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "lib/job/limit.h"
#include "picked-layers.h"
#include "pixels.h"
#include "plugin/model/picked.h"
#include "render/open-file.h"

/* A dab of paint on a large layer still changes a pixel at this size. */
#define GLANCE 1024

#define MOST_REMEMBERED 16

static GeglRectangle
get_box (const LivenScene *scene, int layer)
{
  return layer ? liven_scene_find_layer (scene, layer)->box : scene->canvas;
}

static GeglBuffer *
read_pixels (const LivenSceneLayer *layer, GError **error)
{
  if (!layer->is_made && gimp_item_id_is_layer (layer->id))
    return liven_read_drawable (gimp_drawable_get_by_id (layer->id),
                                &layer->box, NULL, error);
  (void) liven_fail (error, _ ("The image has just changed. Try again."));
  return NULL;
}

/* A group's pixels would include what its layers' effects make of them. */
static GeglRectangle
measure_content (const LivenScene *scene, int layer)
{
  GeglRectangle all = { 0 };

  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *part = scene->layers->pdata[i];
      gboolean               counts =
          part->id == layer
          || (part->shows && !liven_scene_is_picked (scene, part)
              && (!layer || liven_scene_layer_is_in (scene, part->id, layer)));
      g_autoptr (GeglBuffer) pixels = counts && !part->is_group && !part->opaque
                                          ? read_pixels (part, NULL)
                                          : NULL;
      GeglRectangle          box =
          pixels ? liven_content_measure (pixels, &part->box).box : part->box;

      if (counts && !part->is_group)
        gegl_rectangle_bounding_box (&all, &all, &box);
    }
  return all;
}

static gboolean
covers_content (GParamSpec *property)
{
  return liven_has_meta (property, "liven:covers", "content");
}

/* In the layer's own pixels. */
static GeglRectangle
find_content (const LivenScene *scene, int layer)
{
  GeglRectangle box = get_box (scene, layer);
  GeglRectangle content = measure_content (scene, layer);

  if (!gegl_rectangle_intersect (&content, &content, &box))
    content = box;
  return (GeglRectangle) { content.x - box.x, content.y - box.y, content.width,
                           content.height };
}

/* With no box in the head, the picture stays where it is in the area. */
static char *
encode (GeglBuffer *pixels, GeglRectangle area, LivenRgbaHead head)
{
  g_autoptr (LivenRgba) picture = liven_rgba_from_buffer (pixels, &area);

  if (gegl_rectangle_is_empty (&head.box))
    picture->head.origin = head.origin;
  else
    picture->head = head;
  return liven_rgba_encode (picture);
}

static LivenRgbaHead
make_head (const LivenScene *scene, int layer, GParamSpec *property,
           guint32 origin)
{
  GeglRectangle box = get_box (scene, layer);

  return (LivenRgbaHead) { origin, box.width, box.height,
                           covers_content (property)
                               ? find_content (scene, layer)
                               : (GeglRectangle) { 0 } };
}

static char *
read_layer (const LivenSceneLayer *picked, GeglRectangle box,
            LivenRgbaHead head, GError **error)
{
  g_autoptr (GeglBuffer) pixels = read_pixels (picked, error);

  return pixels
             ? encode (pixels,
                       gegl_rectangle_is_empty (&head.box) ? box : picked->box,
                       head)
             : NULL;
}

char *
liven_read_picked_layer (const LivenScene *scene, int layer,
                         GParamSpec *property, const LivenSceneLayer *picked,
                         GError **error)
{
  g_autoptr (LivenScene) without = liven_scene_copy (scene);

  /* It may lie in the very group that it is the back of. */
  for (guint i = 0; i < without->layers->len; i++)
    {
      LivenSceneLayer *each = without->layers->pdata[i];

      each->shows &= !liven_scene_layer_is_in (without, each->id, picked->id);
    }
  return read_layer (
      picked, get_box (scene, layer),
      make_head (without, layer, property, liven_layer_get_origin (picked)),
      error);
}

char *
liven_read_picked_file (const LivenScene *scene, int layer,
                        GParamSpec *property, const char *path, GError **error)
{
  g_autoptr (GHashTable)  opened = liven_opened_files_new ();
  g_autoptr (LivenSource) source = liven_open_file (path, opened, error);
  g_autoptr (GeglBuffer)  pixels =
      source ? source->read (source, &(LivenMoment) { 0 }, NULL, error) : NULL;

  return pixels ? encode (pixels, source->canvas,
                          make_head (scene, layer, property, 0))
                : NULL;
}

/* All that a refreshed picture depends on. */
static char *
describe_reading (const LivenSceneLayer *picked, GeglRectangle box,
                  LivenRgbaHead head)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  int                   width, height, size;
  g_autoptr (GBytes)    glance = gimp_drawable_get_thumbnail_data (
      gimp_drawable_get_by_id (picked->id), MIN (picked->box.width, GLANCE),
      MIN (picked->box.height, GLANCE), &width, &height, &size);

  if (glance)
    g_checksum_update (sum, g_bytes_get_data (glance, NULL),
                       g_bytes_get_size (glance));
  g_checksum_update (sum, (const guchar *) &picked->box, sizeof box);
  g_checksum_update (sum, (const guchar *) &box, sizeof box);
  g_checksum_update (sum, (const guchar *) &head, sizeof head);
  return g_strdup (g_checksum_get_string (sum));
}

gboolean
liven_refresh_picked (const LivenScene *scene, int layer, LivenStep *step)
{
  /* A scene is read every second, and packing a picture takes a while. */
  static GHashTable     *texts;
  const LivenSceneLayer *picked = liven_scene_find_picked (scene, step);

  if (!picked || !gimp_item_id_is_layer (picked->id)
      || liven_scene_layer_is_in (scene, layer, picked->id))
    return FALSE;
  if (!texts)
    texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  GParamSpec      *property = liven_step_find_picture (step);
  const char      *old = liven_step_get_text (step, property->name);
  LivenRgbaHead    head = liven_rgba_read_head (old);
  GeglRectangle    box = get_box (scene, layer);
  g_autofree char *key = NULL;
  char            *text;

  if (!covers_content (property))
    head = (LivenRgbaHead) { head.origin };
  key = describe_reading (picked, box, head);
  text = g_hash_table_lookup (texts, key);
  if (!text && (text = read_layer (picked, box, head, NULL)))
    {
      if (g_hash_table_size (texts) >= MOST_REMEMBERED)
        g_hash_table_remove_all (texts);
      g_hash_table_insert (texts, g_steal_pointer (&key), text);
    }
  if (!text || g_str_equal (text, old))
    return FALSE;
  liven_step_set_text (step, property->name, text);
  return TRUE;
}

void
liven_scene_refresh_picked (LivenScene *scene)
{
  for (guint i = 0; i < scene->filters->len; i++)
    {
      LivenFilter *filter = scene->filters->pdata[i];

      if (!liven_refresh_picked (scene, filter->layer, filter->step))
        continue;
      liven_step_copy_setting (filter->saved, filter->step,
                               liven_step_find_picture (filter->step));
      filter->stale = TRUE;
    }
}

void
liven_hide_picked_layers (const LivenScene *scene)
{
  for (guint i = 0; i < scene->filters->len; i++)
    {
      const LivenFilter     *filter = scene->filters->pdata[i];
      const LivenSceneLayer *picked =
          liven_scene_find_picked (scene, filter->step);

      if (picked && picked->visible && liven_scene_is_picked (scene, picked)
          && picked != liven_scene_find_picked (scene, filter->saved)
          && !gimp_item_get_lock_visibility (gimp_item_get_by_id (picked->id)))
        gimp_item_set_visible (gimp_item_get_by_id (picked->id), FALSE);
    }
}
