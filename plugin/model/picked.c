#include "picked.h"

#include "common/values/rgba.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"

guint32
liven_layer_get_origin (const LivenSceneLayer *layer)
{
  guint32 origin = layer->tattoo;

  for (const char *letter = layer->name; *letter; letter++)
    origin = origin * 16777619U + (guchar) *letter;
  return MAX (origin, 1);
}

GParamSpec *
liven_step_find_picture (const LivenStep *step)
{
  return step && step->kind == LIVEN_STEP_OPERATION
             ? liven_find_role (step->name, "picture")
             : NULL;
}

const LivenSceneLayer *
liven_scene_find_picked (const LivenScene *scene, const LivenStep *step)
{
  GParamSpec *property = liven_step_find_picture (step);
  guint32     origin =
      property
              ? liven_rgba_read_head (liven_step_get_text (step, property->name))
                .origin
              : 0;

  for (guint i = 0; origin && i < scene->layers->len; i++)
    if (liven_layer_get_origin (scene->layers->pdata[i]) == origin)
      return scene->layers->pdata[i];
  return NULL;
}

gboolean
liven_scene_is_picked (const LivenScene *scene, const LivenSceneLayer *layer)
{
  for (guint i = 0; i < scene->filters->len; i++)
    {
      const LivenFilter     *filter = scene->filters->pdata[i];
      const LivenSceneLayer *picked =
          liven_scene_find_picked (scene, filter->step);

      if (!filter->removed && picked && picked == layer
          && !liven_scene_layer_is_in (scene, filter->layer, picked->id))
        return TRUE;
    }
  return FALSE;
}
