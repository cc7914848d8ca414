/* Layers' modes, masks and filters count. Only the last frame is kept. */
#include "config.h"

#include "layer-frames.h"
#include "plugin/gimp/queue.h"
#include "plugin/model/scene/frames.h"
#include "scene-parts.h"

typedef struct
{
  LivenSource       source;
  LivenLayerPixels *pixels;
  LivenScene       *scene;
  GPtrArray        *layers; /* LivenSceneLayers, bottom one first */
  LivenClearing    *clearings;

  int         composed; /* how many frames have been */
  GeglBuffer *frame;    /* the last of them */
  GeglBuffer *backdrop; /* what that was drawn over; NULL for nothing */
} LayerFrames;

static void
prepare_backdrop (LayerFrames *self)
{
  LivenClearing clearing = self->clearings[self->composed];

  if (clearing == LIVEN_CLEAR_LAST_LAYER)
    return;

  g_clear_object (&self->backdrop);
  if (clearing != LIVEN_CLEAR_ALL)
    self->backdrop = gegl_buffer_dup (self->frame);
  if (clearing == LIVEN_CLEAR_LAST_BOX)
    {
      const LivenSceneLayer *last = self->layers->pdata[self->composed - 1];

      gegl_buffer_clear (self->backdrop, &last->box);
    }
}

static gboolean
compose_next_frame (LayerFrames *self, GCancellable *cancellable,
                    GError **error)
{
  LivenBuild         build = { self->pixels, self->scene, NULL, cancellable };
  g_auto (LivenPile) pile = liven_pile_new (self->pixels->snapshot);
  g_autoptr (LivenPart) whole = NULL;
  GeglBuffer           *frame = NULL;

  prepare_backdrop (self);
  if (self->backdrop)
    liven_pile_start (&pile,
                      liven_still_part_new (g_object_ref (self->backdrop)));
  if (liven_build_layer (&build, self->layers->pdata[self->composed], &pile,
                         error)
      && (whole = liven_pile_finish (&pile, NULL, error)))
    frame = liven_part_render (whole, &self->source.canvas, NULL, error);

  g_clear_object (&self->frame);
  self->frame = frame;
  self->composed = frame ? self->composed + 1 : 0;
  return frame != NULL;
}

static GeglBuffer *
read_frame (LivenSource *source, const LivenMoment *moment,
            GCancellable *cancellable, GError **error)
{
  LayerFrames *self = (LayerFrames *) source;
  int          wanted = moment->source, start = wanted;

  g_assert (liven_queue_has_turn ());
  while (self->clearings[start] != LIVEN_CLEAR_ALL)
    start--;
  if (self->composed > wanted + 1 || self->composed < start)
    self->composed = start;

  while (self->composed <= wanted)
    if (!compose_next_frame (self, cancellable, error))
      return NULL;
  return g_object_ref (self->frame);
}

static gboolean
add_color_map (LivenSource *source, LivenPalette *palette, GError **error)
{
  liven_snapshot_add_color_map (((LayerFrames *) source)->pixels->snapshot,
                                palette);
  return TRUE;
}

static void
free_source (LivenSource *source)
{
  LayerFrames *self = (LayerFrames *) source;

  g_clear_object (&self->frame);
  g_ptr_array_unref (self->layers);
  g_clear_object (&self->backdrop);
  liven_scene_free (self->scene);
  g_free (self->clearings);
  g_free (source->durations);
  g_free (self);
}

LivenSource *
liven_layer_frames_new (LivenLayerPixels *pixels, LivenCompose compose)
{
  LayerFrames   *self = g_new0 (LayerFrames, 1);
  LivenSnapshot *snapshot = pixels->snapshot;
  LivenScene    *scene = liven_scene_copy (snapshot->scene);

  liven_scene_set_frames (scene, liven_snapshot_judge_layer, snapshot);
  self->pixels = pixels;
  self->scene = scene;
  self->layers = liven_scene_list_children (scene, 0);
  if (compose == LIVEN_COMPOSE_AUTO)
    compose = !scene->indexed && liven_layers_look_like_webp (self->layers)
                  ? LIVEN_COMPOSE_REPLACE
                  : LIVEN_COMPOSE_COMBINE;
  self->clearings = liven_layers_get_clearings (self->layers, compose);

  self->source =
      (LivenSource) { .canvas = scene->canvas,
                      .count = self->layers->len,
                      .durations = liven_layers_get_durations (self->layers),
                      .indexed = scene->indexed,
                      .format = snapshot->format,
                      .read = read_frame,
                      .add_colors = scene->indexed ? add_color_map : NULL,
                      .free = free_source };
  return &self->source;
}
