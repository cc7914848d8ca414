/* A group whose layers play as frames. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "animations/members.h"
#include "frame-layers.h"
#include "lib/chain/registry.h"
#include "lib/job/limit.h"
#include "lib/job/schedule.h"
#include "lib/chain/step-values.h"

#define MOST_FITTING_FRAMES 1000

/* In frames. It allows for bounds that XCF has kept as floats. */
#define NEAR_ENOUGH 0.002

static gboolean
shows_span (const char *operation)
{
  return gegl_operation_get_key (operation, "liven:shows-span") != NULL;
}

/* The effect that shows a layer for a part of the loop, interned. */
static const char *
find_span_effect (GError **error)
{
  g_auto (GStrv) effects = liven_list_effects ();

  for (char **effect = effects; *effect; effect++)
    if (shows_span (*effect))
      return g_intern_string (*effect);
  if (liven_check_module (error))
    (void) liven_fail (error,
                       _ ("Liven's effects are older than its plug-in."));
  return NULL;
}

static LivenFilter *
find_show (const LivenScene *scene, const LivenSceneLayer *layer)
{
  g_autoptr (GPtrArray) filters = liven_scene_list_filters (scene, layer->id);

  for (guint i = 0; i < filters->len; i++)
    {
      LivenFilter *filter = filters->pdata[i];

      if (!filter->removed && shows_span (filter->step->name)
          && !liven_step_is_parked (filter->step))
        return filter;
    }
  return NULL;
}

GPtrArray *
liven_scene_list_poses (const LivenScene *scene, int group)
{
  g_autoptr (GPtrArray) poses = liven_scene_list_children (scene, group);

  for (guint i = 0; i < poses->len; i++)
    if (!(poses->pdata[i] = find_show (scene, poses->pdata[i])))
      return NULL;
  return group && poses->len > 1 ? g_steal_pointer (&poses) : NULL;
}

static gboolean
poses_fit (GPtrArray *poses, int frames)
{
  for (guint i = 0; i < poses->len; i++)
    {
      const LivenStep *step = ((LivenFilter *) poses->pdata[i])->step;
      double           cycles = liven_step_get_number (step, "cycles");
      double           play = cycles > 0 ? frames / cycles : 0;
      double start = play * liven_step_get_number (step, "phase-start");

      if (fabs (play - round (play)) > NEAR_ENOUGH
          || fabs (start - round (start)) > NEAR_ENOUGH)
        return FALSE;
    }
  return TRUE;
}

int
liven_poses_fit_frames (GPtrArray *poses, int frames)
{
  if (poses_fit (poses, frames))
    return frames;

  for (int away = 1; away < MAX (frames, MOST_FITTING_FRAMES); away++)
    {
      if (frames + away <= MOST_FITTING_FRAMES
          && poses_fit (poses, frames + away))
        return frames + away;
      if (frames - away > 0 && poses_fit (poses, frames - away))
        return frames - away;
    }
  return 0;
}

/* The first later pose before which this one is taken away, or their count. */
static guint
find_end (GPtrArray *layers, const LivenClearing *clearings, guint index)
{
  const LivenSceneLayer *layer = layers->pdata[index];
  guint                  end = index + 1;

  for (; end < layers->len; end++)
    if (clearings[end] == LIVEN_CLEAR_ALL
        || (clearings[end] == LIVEN_CLEAR_LAST_LAYER && end == index + 1)
        || (clearings[end] == LIVEN_CLEAR_LAST_BOX
            && gegl_rectangle_contains (
                &((LivenSceneLayer *) layers->pdata[end - 1])->box,
                &layer->box)))
      break;
  return end;
}

/* A new pose keeps in step with those that are there. */
static void
copy_clock (LivenStep *step, const LivenStep *model)
{
  liven_step_set_number (step, "cycles",
                         liven_step_get_number (model, "cycles"));
  liven_step_set_number (step, "phase-offset",
                         liven_step_get_number (model, "phase-offset"));
  liven_step_set_number (step, "phase", liven_step_get_number (model, "phase"));
}

gboolean
liven_scene_set_poses (LivenScene *scene, int group, GError **error)
{
  g_autoptr (GPtrArray)     layers = liven_scene_list_children (scene, group);
  g_autofree LivenClearing *clearings = NULL;
  g_autofree int           *durations = NULL;
  g_autofree LivenSchedule *schedule = NULL;
  LivenPace                 pace = { LIVEN_TIMING_LOOP, .repeat = 1 };
  const LivenFilter        *model = NULL;
  const char               *show;

  if (layers->len < 2)
    return liven_fail (
        error, _ ("The group needs at least two layers to play as frames."));

  durations = liven_layers_get_durations (layers);
  schedule = liven_schedule_new (&pace, layers->len, durations, error);
  if (!schedule || !(show = find_span_effect (error)))
    return FALSE;

  /* Poses that were drawn by hand are each whole. */
  clearings = liven_layers_get_clearings (
      layers, liven_layers_look_like_gif (layers) ? LIVEN_COMPOSE_COMBINE
                                                  : LIVEN_COMPOSE_REPLACE);
  for (guint i = 0; !model && i < layers->len; i++)
    model = find_show (scene, layers->pdata[i]);

  for (guint i = 0; i < layers->len; i++)
    {
      const LivenSceneLayer *layer = layers->pdata[i];
      LivenFilter           *filter = find_show (scene, layer);
      guint                  end = find_end (layers, clearings, i);

      if (!filter)
        filter =
            liven_scene_add_filter (scene, layer->id, liven_step_new (show));
      if (model)
        copy_clock (filter->step, model->step);
      filter->step->bypassed = FALSE;
      liven_step_set_number (filter->step, "phase-start",
                             (float) schedule->frames[i].phase);
      liven_step_set_number (
          filter->step, "phase-end",
          end < layers->len ? (float) schedule->frames[end].phase : 1);
    }
  return TRUE;
}
