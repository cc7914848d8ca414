#include "config.h"

#include "common/values/frame.h"
#include "lib/picture/match.h"
#include "mapping.h"

#define MOST_REMEMBERED 256

typedef struct
{
  gboolean    found;
  LivenAffine way;
} Match;

LivenSight
liven_scene_get_sight (const LivenScene *scene, int layer)
{
  const LivenSceneLayer *own = liven_scene_find_layer (scene, layer);

  return own ? (LivenSight) { own->box.x, own->box.y, own->likeness,
                              scene->likeness }
             : (LivenSight) { 0, 0, scene->likeness, scene->likeness };
}

static char *
name_match (GBytes *before, GBytes *after, const LivenAffine *hint)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  g_checksum_update (sum, g_bytes_get_data (before, NULL),
                     g_bytes_get_size (before));
  g_checksum_update (sum, g_bytes_get_data (after, NULL),
                     g_bytes_get_size (after));
  if (hint)
    g_checksum_update (sum, (const guchar *) hint, sizeof *hint);
  return g_strdup (g_checksum_get_string (sum));
}

/* The dialog reads the image every second, and asks the same each time. */
static Match
match (GBytes *before, GBytes *after, const LivenAffine *hint)
{
  static GMutex            lock;
  static GHashTable       *known;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  g_autofree char         *name = name_match (before, after, hint);
  Match                   *result;

  if (!known)
    known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (g_hash_table_size (known) > MOST_REMEMBERED)
    g_hash_table_remove_all (known);

  result = g_hash_table_lookup (known, name);
  if (!result)
    {
      result = g_new0 (Match, 1);
      result->found = liven_likeness_match (before, after, hint, &result->way);
      g_hash_table_insert (known, g_steal_pointer (&name), result);
    }
  return *result;
}

/* Where the layer's pixels are if they went along with the canvas. A layer that
 * has only been moved takes its picture along, so that says nothing. */
static gboolean
find_hint (const LivenSight *before, const LivenSight *after, LivenAffine *hint)
{
  Match                canvas = match (before->canvas, after->canvas, NULL);
  const GeglRectangle *box = &liven_likeness_peek (before->picture)->box;
  LivenAffine shift = liven_affine_shift (canvas.way.x0, canvas.way.y0);

  *hint = liven_affine_then (
      liven_affine_then (liven_affine_shift (before->x, before->y), canvas.way),
      liven_affine_shift (-after->x, -after->y));
  return canvas.found
         && (!gegl_rectangle_equal (box,
                                    &liven_likeness_peek (after->picture)->box)
             || liven_affine_get_distance (canvas.way, shift, box) > 2);
}

static LivenBoxes
get_boxes (const LivenSight *sight, const LivenSceneLayer *layer)
{
  const LivenLikeness *picture = liven_likeness_peek (sight->picture);
  LivenFrame           frame = { LIVEN_FRAME_WHOLE, picture->box,
                                 liven_likeness_peek (sight->canvas)->box };

  if (layer && !layer->passes_through)
    frame.kind = layer->is_group ? LIVEN_FRAME_GROUP : LIVEN_FRAME_LAYER;
  frame.canvas.x = -sight->x;
  frame.canvas.y = -sight->y;
  return (LivenBoxes) { picture->box,
                        gegl_rectangle_is_empty (&picture->content)
                            ? picture->box
                            : picture->content,
                        liven_frame_get_scene (&frame) };
}

gboolean
liven_find_mapping (const LivenSight *before, const LivenScene *scene,
                    int layer, LivenMapping *mapping)
{
  const LivenSceneLayer *own = liven_scene_find_layer (scene, layer);
  LivenSight             after = liven_scene_get_sight (scene, layer);
  LivenAffine            hint;
  Match                  found = { TRUE, liven_affine_shift (0, 0) };

  if (!before->picture || !before->canvas || !after.picture || !after.canvas)
    return FALSE;
  if (!g_bytes_equal (before->picture, after.picture)
      || !g_bytes_equal (before->canvas, after.canvas))
    found = match (before->picture, after.picture,
                   own && find_hint (before, &after, &hint) ? &hint : NULL);
  *mapping = (LivenMapping) { found.way, get_boxes (before, own),
                              get_boxes (&after, own) };
  return found.found;
}

gboolean
liven_scenes_find_mapping (const LivenScene *before, const LivenScene *after,
                           int layer, LivenMapping *mapping)
{
  LivenSight sight = liven_scene_get_sight (before, layer);

  return (!layer
          || (liven_scene_find_layer (before, layer)
              && liven_scene_find_layer (after, layer)))
         && liven_find_mapping (&sight, after, layer, mapping);
}

static gboolean
lays_box (LivenAffine way, const GeglRectangle *from, const GeglRectangle *to)
{
  return liven_affine_get_distance (way, liven_affine_between (from, to, 0),
                                    from)
         < 0.9;
}

gboolean
liven_mapping_is_still (const LivenMapping *mapping)
{
  return lays_box (mapping->way, &mapping->before.layer, &mapping->after.layer)
         && lays_box (mapping->way, &mapping->before.scene,
                      &mapping->after.scene);
}
