#include "config.h"

#include <libgimp/gimp.h>

#include "lib/picture/likeness.h"
#include "plugin/gimp/filters.h"
#include "scene-likeness.h"

/* GIMP refuses a larger one. */
#define LONGEST_THUMBNAIL 1024

static GBytes *
fetch_own_pixels (gpointer layer, const GeglRectangle *area, int step,
                  int *channels)
{
  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (layer);

  return pixels ? liven_fetch_from_buffer (pixels, area, step, channels) : NULL;
}

/* This is quicker, but GIMP draws the layer's filters into it. */
static GBytes *
fetch_thumbnail (gpointer layer, const GeglRectangle *area, int step,
                 int *channels)
{
  int width = area->width / step, height = area->height / step;

  if (MAX (width, height) > LONGEST_THUMBNAIL)
    return fetch_own_pixels (layer, area, step, channels);
  return gimp_drawable_get_sub_thumbnail_data (
      layer, area->x, area->y, area->width, area->height, width, height, &width,
      &height, channels);
}

static GBytes *
read_plain_layer (const LivenSceneLayer *layer)
{
  GimpLayer            *handle = gimp_layer_get_by_id (layer->id);
  g_autoptr (GPtrArray) filters =
      handle ? liven_list_gimp_filters (handle) : NULL;

  if (!handle)
    return liven_likeness_new_of_parts (layer->box.width, layer->box.height,
                                        NULL, 0);
  return liven_likeness_new (
      layer->box.width, layer->box.height,
      filters->len > 0 ? fetch_own_pixels : fetch_thumbnail, handle);
}

static GBytes *
add_up (const LivenScene *scene, int group, const GeglRectangle *box)
{
  g_autoptr (GArray) parts =
      g_array_new (FALSE, FALSE, sizeof (LivenLikenessPart));
  const LivenSceneLayer *only = NULL;

  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];
      LivenLikenessPart      part = { layer->likeness, layer->box.x - box->x,
                                      layer->box.y - box->y };

      if (layer->is_group || !liven_scene_layer_is_in (scene, layer->id, group))
        continue;
      g_array_append_val (parts, part);
      only = parts->len == 1 ? layer : NULL;
    }
  if (only && gegl_rectangle_equal (&only->box, box))
    return g_bytes_ref (only->likeness);
  return liven_likeness_new_of_parts (
      box->width, box->height, (LivenLikenessPart *) parts->data, parts->len);
}

static void
read_all (LivenScene *scene)
{
  LivenSceneLayer **layers = (LivenSceneLayer **) scene->layers->pdata;

  for (guint i = 0; i < scene->layers->len; i++)
    if (!layers[i]->is_group)
      layers[i]->likeness = read_plain_layer (layers[i]);
  for (guint i = 0; i < scene->layers->len; i++)
    if (layers[i]->is_group)
      layers[i]->likeness = add_up (scene, layers[i]->id, &layers[i]->box);
  scene->likeness = add_up (scene, 0, &scene->canvas);
}

static gboolean
have_same_pixels (const LivenScene *a, const LivenScene *b)
{
  gboolean same = g_str_equal (a->digest, b->digest)
                  && gegl_rectangle_equal (&a->canvas, &b->canvas)
                  && a->layers->len == b->layers->len;

  for (guint i = 0; same && i < a->layers->len; i++)
    {
      const LivenSceneLayer *one = a->layers->pdata[i],
                            *other = b->layers->pdata[i];

      same = one->id == other->id && one->parent == other->parent
             && gegl_rectangle_equal (&one->box, &other->box);
    }
  return same;
}

/* A layer that was lifted after they were read has none yet. */
static gboolean
has_all (const LivenScene *scene)
{
  for (guint i = 0; i < scene->layers->len; i++)
    if (!((LivenSceneLayer *) scene->layers->pdata[i])->likeness)
      return FALSE;
  return scene->likeness != NULL;
}

static void
forget_all (LivenScene *scene)
{
  for (guint i = 0; i < scene->layers->len; i++)
    g_clear_pointer (&((LivenSceneLayer *) scene->layers->pdata[i])->likeness,
                     g_bytes_unref);
  g_clear_pointer (&scene->likeness, g_bytes_unref);
}

void
liven_scene_read_likenesses (LivenScene *scene)
{
  /* The dialog reads the image every second, and mostly finds it the same. */
  static LivenScene *last;

  if (has_all (scene))
    return;
  forget_all (scene);
  if (scene->digest && last && have_same_pixels (last, scene))
    {
      for (guint i = 0; i < scene->layers->len; i++)
        ((LivenSceneLayer *) scene->layers->pdata[i])->likeness = g_bytes_ref (
            ((LivenSceneLayer *) last->layers->pdata[i])->likeness);
      scene->likeness = g_bytes_ref (last->likeness);
      return;
    }

  read_all (scene);
  if (scene->digest)
    {
      g_clear_pointer (&last, liven_scene_free);
      last = liven_scene_copy (scene);
    }
}
