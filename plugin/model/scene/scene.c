#include "config.h"

#include "scene.h"
#include "lib/chain/step-values.h"

static void
layer_free (gpointer data)
{
  LivenSceneLayer *layer = data;

  g_free (layer->name);
  g_bytes_unref (layer->likeness);
  g_clear_object (&layer->pixels);
  g_free (layer);
}

static gpointer
layer_copy (gconstpointer layer, gpointer unused)
{
  LivenSceneLayer *copy = g_memdup2 (layer, sizeof *copy);

  copy->name = g_strdup (copy->name);
  if (copy->pixels)
    g_object_ref (copy->pixels);
  if (copy->likeness)
    g_bytes_ref (copy->likeness);
  return copy;
}

/* GIMP's own ids are positive. */
int
liven_new_filter_id (void)
{
  static int last_id;

  return g_atomic_int_add (&last_id, -1) - 1;
}

LivenFilter *
liven_filter_new (int layer, LivenStep *step)
{
  LivenFilter filter = { liven_new_filter_id (), layer, step };

  return g_memdup2 (&filter, sizeof filter);
}

void
liven_filter_free (LivenFilter *filter)
{
  liven_step_free (filter->step);
  g_clear_pointer (&filter->saved, liven_step_free);
  g_free (filter);
}

LivenFilter *
liven_filter_copy (const LivenFilter *filter)
{
  LivenFilter *copy = g_memdup2 (filter, sizeof *copy);

  copy->step = liven_step_copy (copy->step);
  copy->saved = copy->saved ? liven_step_copy (copy->saved) : NULL;
  return copy;
}

GPtrArray *
liven_filters_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) liven_filter_free);
}

GPtrArray *
liven_filters_copy (const GPtrArray *filters)
{
  GPtrArray *copy = liven_filters_new ();

  for (guint i = 0; i < filters->len; i++)
    g_ptr_array_add (copy, liven_filter_copy (filters->pdata[i]));
  return copy;
}

LivenFilter *
liven_filters_find (const GPtrArray *filters, int id)
{
  for (guint i = 0; i < filters->len; i++)
    if (((LivenFilter *) filters->pdata[i])->id == id)
      return filters->pdata[i];
  return NULL;
}

LivenScene *
liven_scene_new (void)
{
  LivenScene *scene = g_new0 (LivenScene, 1);

  scene->layers = g_ptr_array_new_with_free_func (layer_free);
  scene->filters = liven_filters_new ();
  scene->absent = liven_filters_new ();
  scene->lifts = liven_lifts_new (NULL);
  return scene;
}

LivenScene *
liven_scene_copy (const LivenScene *scene)
{
  LivenScene *copy = g_memdup2 (scene, sizeof *copy);

  copy->layers = g_ptr_array_copy (scene->layers, layer_copy, NULL);
  copy->filters = liven_filters_copy (scene->filters);
  copy->absent = liven_filters_copy (scene->absent);
  copy->lifts = liven_lifts_new (scene->lifts);
  if (copy->likeness)
    g_bytes_ref (copy->likeness);
  copy->digest = g_strdup (scene->digest);
  return copy;
}

void
liven_scene_free (LivenScene *scene)
{
  g_ptr_array_unref (scene->layers);
  g_ptr_array_unref (scene->filters);
  g_ptr_array_unref (scene->absent);
  g_ptr_array_unref (scene->lifts);
  g_bytes_unref (scene->likeness);
  g_free (scene->digest);
  g_free (scene);
}

/* Its place in the list, or -1. */
static int
find_layer (const LivenScene *scene, int id)
{
  for (guint i = 0; i < scene->layers->len; i++)
    if (((LivenSceneLayer *) scene->layers->pdata[i])->id == id)
      return i;
  return -1;
}

LivenSceneLayer *
liven_scene_find_layer (const LivenScene *scene, int id)
{
  int place = find_layer (scene, id);

  return place < 0 ? NULL : scene->layers->pdata[place];
}

LivenFilter *
liven_scene_find_filter (const LivenScene *scene, int id)
{
  return liven_filters_find (scene->filters, id);
}

GPtrArray *
liven_scene_list_children (const LivenScene *scene, int group)
{
  GPtrArray *children = g_ptr_array_new ();

  for (guint i = scene->layers->len; i-- > 0;)
    if (((LivenSceneLayer *) scene->layers->pdata[i])->parent == group)
      g_ptr_array_add (children, scene->layers->pdata[i]);
  return children;
}

GPtrArray *
liven_scene_list_filters (const LivenScene *scene, int layer)
{
  GPtrArray *filters = g_ptr_array_new ();

  for (guint i = 0; i < scene->filters->len; i++)
    if (((LivenFilter *) scene->filters->pdata[i])->layer == layer)
      g_ptr_array_add (filters, scene->filters->pdata[i]);
  return filters;
}

gboolean
liven_scene_layer_is_in (const LivenScene *scene, int layer, int group)
{
  while (layer && layer != group)
    layer = liven_scene_find_layer (scene, layer)->parent;
  return layer == group;
}

gboolean
liven_scene_filter_shows (const LivenScene *scene, const LivenFilter *filter)
{
  return !filter->removed && !filter->step->bypassed
         && liven_scene_find_layer (scene, filter->layer)->shows;
}

GeglRectangle
liven_scene_get_filter_box (const LivenScene *scene, const LivenFilter *filter)
{
  return liven_scene_find_layer (scene, filter->layer)->box;
}

static int
compare_layers (gconstpointer a, gconstpointer b, gpointer scene)
{
  return find_layer (scene, (*(LivenFilter *const *) a)->layer)
         - find_layer (scene, (*(LivenFilter *const *) b)->layer);
}

void
liven_scene_sort_filters (LivenScene *scene)
{
  g_ptr_array_sort_with_data (scene->filters, compare_layers, scene);
}

LivenFilter *
liven_scene_add_filter (LivenScene *scene, int layer, LivenStep *step)
{
  LivenFilter *filter = liven_filter_new (layer, step);

  g_ptr_array_add (scene->filters, filter);
  liven_scene_sort_filters (scene);
  return filter;
}

gboolean
liven_filter_has_changes (const LivenFilter *filter)
{
  if (!filter->saved)
    return !filter->removed;
  return filter->removed
         || !liven_steps_are_equal (filter->step, filter->saved);
}

guint
liven_find_first_moved (const GPtrArray *filters)
{
  guint first = filters->len;
  int   least = G_MAXINT;

  for (guint i = filters->len; i-- > 0;)
    {
      const LivenFilter *filter = filters->pdata[i];
      int                place = filter->saved ? filter->place : G_MAXINT;

      if (filter->removed)
        continue;
      if (place > least)
        first = i;
      least = MIN (least, place);
    }
  return first;
}

static gboolean
layer_has_changes (const LivenScene *scene, int layer)
{
  g_autoptr (GPtrArray) filters = liven_scene_list_filters (scene, layer);

  for (guint i = 0; i < filters->len; i++)
    if (liven_filter_has_changes (filters->pdata[i]))
      return TRUE;
  return liven_scene_find_layer (scene, layer)->is_made
         || liven_find_first_moved (filters) < filters->len;
}

gboolean
liven_scene_has_changes_within (const LivenScene *scene, int group)
{
  for (guint i = 0; i < scene->layers->len; i++)
    {
      int layer = ((LivenSceneLayer *) scene->layers->pdata[i])->id;

      if (liven_scene_layer_is_in (scene, layer, group)
          && layer_has_changes (scene, layer))
        return TRUE;
    }
  return FALSE;
}

gboolean
liven_scene_has_changes (const LivenScene *scene)
{
  return liven_scene_has_changes_within (scene, 0);
}
