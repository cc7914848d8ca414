/* How a scene with changes follows its image, or goes back to it. */
#include "config.h"

#include "plugin/model/places/follow.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "lifts.h"

static gboolean
layers_are_equal (const LivenSceneLayer *a, const LivenSceneLayer *b)
{
  return a->id == b->id && a->parent == b->parent
         && g_str_equal (a->name, b->name)
         && gegl_rectangle_equal (&a->box, &b->box)
         && (a->visible || a->is_lifted) == (b->visible || b->is_lifted)
         && a->passes_through == b->passes_through && a->opaque == b->opaque;
}

/* Those that the image has. */
static GPtrArray *
list_own_layers (const LivenScene *scene)
{
  GPtrArray *layers = g_ptr_array_new ();

  for (guint i = 0; i < scene->layers->len; i++)
    if (!((LivenSceneLayer *) scene->layers->pdata[i])->is_made)
      g_ptr_array_add (layers, scene->layers->pdata[i]);
  return layers;
}

static LivenFilter *
find_in_image (const LivenScene *scene, int gimp_id)
{
  for (guint i = 0; gimp_id && i < scene->filters->len; i++)
    if (((LivenFilter *) scene->filters->pdata[i])->gimp_id == gimp_id)
      return scene->filters->pdata[i];
  return NULL;
}

static gboolean
has_saved_filters_of (const LivenScene *scene, const LivenScene *other)
{
  for (guint i = 0; i < other->filters->len; i++)
    {
      const LivenFilter *filter = other->filters->pdata[i];
      const LivenFilter *twin = find_in_image (scene, filter->gimp_id);

      if (filter->saved
          && (!twin || twin->place != filter->place
              || twin->stale != filter->stale
              || !liven_steps_are_equal (twin->saved, filter->saved)))
        return FALSE;
    }
  return TRUE;
}

gboolean
liven_scenes_have_same_image (const LivenScene *a, const LivenScene *b)
{
  g_autoptr (GPtrArray) ours = list_own_layers (a);
  g_autoptr (GPtrArray) theirs = list_own_layers (b);

  if (g_strcmp0 (a->digest, b->digest) != 0
      || !gegl_rectangle_equal (&a->canvas, &b->canvas)
      || ours->len != theirs->len)
    return FALSE;

  for (guint i = 0; i < ours->len; i++)
    if (!layers_are_equal (ours->pdata[i], theirs->pdata[i]))
      return FALSE;
  return has_saved_filters_of (a, b) && has_saved_filters_of (b, a);
}

static gboolean
is_up_to_date (const LivenScene *scene, const LivenScene *newer)
{
  if (!liven_scenes_have_same_image (scene, newer)
      || scene->has_selection != newer->has_selection)
    return FALSE;

  for (guint i = 0; i < newer->layers->len; i++)
    {
      const LivenSceneLayer *layer = newer->layers->pdata[i];

      if (layer->selected
          != liven_scene_find_layer (scene, layer->id)->selected)
        return FALSE;
    }
  return TRUE;
}

static void
merge_values (LivenFilter *now, const LivenFilter *edited)
{
  const LivenStep *step = edited->step;

  liven_step_repeat_edits (now->step, edited->saved, step);
  liven_step_repeat_edits (now->step, edited->saved, now->saved);

  /* Strokes cannot be made again as a number can. */
  for (guint i = 0; i < step->settings->len; i++)
    {
      GParamSpec *property =
          ((LivenSetting *) step->settings->pdata[i])->property;

      if (liven_has_any_role (property)
          && !liven_steps_agree_on (step, edited->saved, property))
        liven_step_copy_setting (now->step, step, property);
    }
}

/* What the image has was moved as it was read. This moves the user's edits.
 * A layer that has just been lifted has no likeness, and has not moved. */
static void
follow_edits (LivenFilter *now, const LivenFilter *edited,
              const LivenScene *scene, const LivenScene *merged)
{
  LivenMapping mapping;

  if (!scene->likeness || !merged->likeness
      || !liven_filter_has_changes (edited)
      || !liven_scene_find_layer (scene, edited->layer)
      || !liven_scene_find_layer (scene, edited->layer)->likeness
      || !liven_step_is_placed (edited->step))
    return;
  if (!liven_scenes_find_mapping (scene, merged, edited->layer, &mapping))
    now->lost = TRUE;
  else if (!liven_mapping_is_still (&mapping))
    {
      g_autoptr (LivenStep) moved = liven_step_copy (edited->step);
      g_autoptr (GPtrArray) placed = liven_step_list_placed (moved);

      now->lost |= !liven_step_follow (moved, &mapping);
      for (guint i = 0; i < placed->len; i++)
        liven_step_copy_setting (now->step, moved, placed->pdata[i]);
    }
}

static void
carry_over (const LivenFilter *filter, const LivenScene *scene,
            LivenScene *merged)
{
  LivenFilter *now = find_in_image (merged, filter->gimp_id);

  if (now)
    {
      now->id = filter->id;
      now->removed = filter->removed;
      merge_values (now, filter);
      follow_edits (now, filter, scene, merged);
    }
  else if (!filter->saved && liven_scene_find_layer (merged, filter->layer))
    {
      now = liven_filter_copy (filter);
      g_ptr_array_add (merged->filters, now);
      follow_edits (now, filter, scene, merged);
    }
  else if (liven_filter_has_changes (filter))
    {
      const LivenSceneLayer *layer =
          liven_scene_find_layer (scene, filter->layer);
      LivenFilter *absent = liven_filter_copy (filter);

      if (layer)
        absent->tattoo = layer->tattoo;
      g_ptr_array_add (merged->absent, absent);
    }
}

/* The order that the user has given a layer's filters wins over the image's. */
static void
keep_order (const LivenScene *scene, int layer, LivenScene *merged)
{
  g_autoptr (GPtrArray) filters = liven_scene_list_filters (scene, layer);

  for (guint i = liven_find_first_moved (filters); i < filters->len; i++)
    {
      LivenFilter *now = liven_scene_find_filter (
          merged, ((LivenFilter *) filters->pdata[i])->id);
      guint index;

      if (now && !now->covered
          && g_ptr_array_find (merged->filters, now, &index))
        g_ptr_array_add (merged->filters,
                         g_ptr_array_steal_index (merged->filters, index));
    }
}

gboolean
liven_scene_merge (LivenScene *scene, const LivenScene *newer)
{
  g_autoptr (LivenScene) merged = NULL;
  LivenScene             older = *scene;

  if (is_up_to_date (scene, newer))
    return FALSE;

  merged = liven_scene_copy (newer);
  liven_scene_set_lifts (merged, scene->lifts);

  /* Undo can bring back a filter whose id its replacement has inherited. */
  for (guint i = 0; i < merged->filters->len; i++)
    {
      LivenFilter *now = merged->filters->pdata[i];

      if (liven_scene_find_filter (scene, now->id)
          || liven_filters_find (scene->absent, now->id))
        now->id = liven_new_filter_id ();
    }

  for (guint i = 0; i < scene->absent->len; i++)
    carry_over (scene->absent->pdata[i], scene, merged);
  for (guint i = 0; i < scene->filters->len; i++)
    carry_over (scene->filters->pdata[i], scene, merged);
  for (guint i = 0; i < scene->layers->len; i++)
    keep_order (scene, ((LivenSceneLayer *) scene->layers->pdata[i])->id,
                merged);
  liven_scene_sort_filters (merged);
  *scene = *merged;
  *merged = older;
  return TRUE;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (*(LivenFilter *const *) a)->place
         - (*(LivenFilter *const *) b)->place;
}

void
liven_scene_revert (LivenScene *scene)
{
  for (guint i = scene->filters->len; i-- > 0;)
    {
      LivenFilter *filter = scene->filters->pdata[i];

      if (!filter->saved)
        {
          g_ptr_array_remove_index (scene->filters, i);
          continue;
        }
      liven_step_free (filter->step);
      filter->step = liven_step_copy (filter->saved);
      filter->removed = FALSE;
    }
  liven_scene_set_lifts (scene, NULL);
  g_ptr_array_sort (scene->filters, compare_places);
  liven_scene_sort_filters (scene);
}
