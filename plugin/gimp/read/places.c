#include "config.h"

#include "places.h"
#include "plugin/gimp/parasites.h"
#include "plugin/model/places/follow.h"
#include "plugin/model/places/place-record.h"
#include "saved-scene.h"
#include "scene-layers.h"
#include "scene-likeness.h"

#define PARASITE "liven-place"

static GPtrArray *
list_steps (const LivenScene *scene, int layer)
{
  g_autoptr (GPtrArray) filters = liven_scene_list_filters (scene, layer);
  GPtrArray            *steps = g_ptr_array_new ();

  for (guint i = 0; i < filters->len; i++)
    if (!((LivenFilter *) filters->pdata[i])->removed)
      g_ptr_array_add (steps, ((LivenFilter *) filters->pdata[i])->step);
  return steps;
}

static gboolean
is_any_placed (const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    if (liven_step_is_placed (steps->pdata[i]))
      return TRUE;
  return FALSE;
}

static char *
make_record (const LivenScene *scene, int layer, const GPtrArray *steps)
{
  LivenSight sight = liven_scene_get_sight (scene, layer);

  return liven_place_record_format (&sight, steps);
}

/* A script leaves no record, nor did release 1.1.0. What the image's file has
 * is taken to be in its place there. */
static char *
make_record_from_file (GimpImage *image, const LivenSceneLayer *layer)
{
  const LivenSavedScene *saved = liven_read_saved_scene (image);
  const GPtrArray       *layers = saved ? saved->scene->layers : NULL;

  for (guint i = 0; layers && i < layers->len; i++)
    {
      const LivenSceneLayer *then = layers->pdata[i];

      if (then->tattoo == layer->tattoo)
        {
          g_autoptr (GPtrArray) steps = list_steps (saved->scene, then->id);

          return make_record (saved->scene, then->id, steps);
        }
    }
  return NULL;
}

static void
follow_filter (GimpImage *image, LivenScene *scene, LivenFilter *filter)
{
  g_autofree char *record =
      liven_read_item_parasite (gimp_item_get_by_id (filter->layer), PARASITE);

  if (!liven_place_record_knows (record, filter->step)
      && liven_step_has_drawing (filter->step))
    {
      g_free (record);
      record = make_record_from_file (
          image, liven_scene_find_layer (scene, filter->layer));
    }
  if (!liven_place_record_knows (record, filter->step))
    return;
  liven_scene_read_likenesses (scene);

  LivenFollowed outcome =
      liven_place_record_follow (record, filter->step, scene, filter->layer);

  filter->lost = (outcome & LIVEN_FOLLOWED_LOST) != 0;
  filter->stale = (outcome & LIVEN_FOLLOWED_MOVED) != 0;
  liven_step_free (filter->saved);
  filter->saved = liven_step_copy (filter->step);
}

void
liven_follow_places (GimpImage *image, LivenScene *scene)
{
  for (guint i = 0; i < scene->filters->len; i++)
    if (liven_step_is_placed (((LivenFilter *) scene->filters->pdata[i])->step))
      follow_filter (image, scene, scene->filters->pdata[i]);
}

void
liven_record_places (LivenScene *scene)
{
  for (guint i = 0; i < scene->layers->len; i++)
    {
      int id = ((LivenSceneLayer *) scene->layers->pdata[i])->id;
      g_autoptr (GPtrArray) steps = list_steps (scene, id);
      g_autofree char      *record = NULL;

      if (is_any_placed (steps))
        {
          liven_scene_read_likenesses (scene);
          record = make_record (scene, id, steps);
        }
      liven_write_item_parasite (gimp_item_get_by_id (id), PARASITE, record);
    }
}

static LivenScene *
read_canvas (GimpImage *image)
{
  LivenScene *scene = liven_scene_read_as_stored (image, NULL);

  if (scene)
    liven_scene_read_likenesses (scene);
  return scene;
}

static char *
make_chain_record_from_file (GimpImage *image, const GPtrArray *steps)
{
  const LivenSavedScene *saved = NULL;

  for (guint i = 0; !saved && i < steps->len; i++)
    if (liven_step_has_drawing (steps->pdata[i]))
      saved = liven_read_saved_scene (image);
  return saved && saved->has_same_settings
             ? make_record (saved->scene, 0, steps)
             : NULL;
}

gboolean
liven_follow_chain (GimpImage *image, const char *procedure, LivenChain *chain)
{
  g_autoptr (GPtrArray)  steps = liven_list_steps_on_canvas (chain);
  g_autofree char       *name = g_strconcat (PARASITE "-", procedure, NULL);
  g_autofree char       *record = liven_read_parasite (image, name);
  g_autoptr (LivenScene) scene = NULL;
  LivenFollowed          outcome = 0;

  if (!record)
    record = make_chain_record_from_file (image, steps);
  if (record && is_any_placed (steps))
    scene = read_canvas (image);
  for (guint i = 0; scene && i < steps->len; i++)
    outcome |= liven_place_record_follow (record, steps->pdata[i], scene, 0);
  return !(outcome & LIVEN_FOLLOWED_LOST);
}

void
liven_record_chain (GimpImage *image, const char *procedure,
                    const LivenChain *chain)
{
  g_autoptr (GPtrArray)  steps = liven_list_steps_on_canvas (chain);
  g_autofree char       *name = g_strconcat (PARASITE "-", procedure, NULL);
  g_autoptr (LivenScene) scene =
      is_any_placed (steps) ? read_canvas (image) : NULL;
  g_autofree char *record = scene ? make_record (scene, 0, steps) : NULL;
  g_autofree char *old = liven_read_parasite (image, name);

  if (record)
    liven_write_parasite (image, name, record, TRUE);
  else if (old)
    gimp_image_detach_parasite (image, name);
}
