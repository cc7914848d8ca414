#include "config.h"

#include "layer-frames.h"
#include "lib/chain/step-values.h"
#include "lib/job/limit.h"
#include "open-file.h"
#include "plugin/gimp/commit/source-record.h"
#include "plugin/gimp/queue.h"
#include "plugin/model/scene/frames.h"
#include "renderer.h"
#include "scene-source.h"

/* Beyond this, a quick preview matters more than one that has every pixel. */
#define MOST_PIXEL_ART_PIXELS (2560 * 1440)

struct LivenRenderer
{
  GimpImage  *image;
  gboolean    keeps_pixels;
  GHashTable *opened_files;

  /* Each of these is made from the one before. */
  LivenRequest     *request;
  LivenSnapshot    *snapshot;
  LivenLayerPixels *pixels;
  LivenSource      *source;
  LivenSource      *cut;
  LivenJob         *job;
};

LivenRenderer *
liven_renderer_new_for_export (GimpImage *image)
{
  LivenRenderer *renderer = g_new0 (LivenRenderer, 1);

  renderer->image = image;
  renderer->opened_files = liven_opened_files_new ();
  return renderer;
}

LivenRenderer *
liven_renderer_new (GimpImage *image)
{
  LivenRenderer *renderer = liven_renderer_new_for_export (image);

  renderer->keeps_pixels = TRUE;
  return renderer;
}

static void
drop_job (LivenRenderer *renderer)
{
  g_clear_pointer (&renderer->job, liven_job_free);
  g_clear_pointer (&renderer->cut, liven_source_free);
}

static void
drop_pixels (LivenRenderer *renderer)
{
  g_clear_pointer (&renderer->source, liven_source_free);
  g_clear_pointer (&renderer->pixels, liven_layer_pixels_free);
}

void
liven_renderer_free (LivenRenderer *renderer)
{
  g_assert (liven_queue_has_turn ());
  drop_job (renderer);
  drop_pixels (renderer);
  g_clear_pointer (&renderer->snapshot, liven_snapshot_free);
  g_clear_pointer (&renderer->request, liven_request_unref);
  g_hash_table_unref (renderer->opened_files);
  g_free (renderer);
}

static gboolean
works_in_pixels (LivenSnapshot *snapshot, const LivenStep *step, int layer)
{
  const char *mode = liven_step_get_text (step, "pixel-art");

  return g_str_equal (mode, "on")
         || (g_str_equal (mode, "auto")
             && liven_scene_find_pixel_size (snapshot->scene, layer,
                                             liven_snapshot_judge_layer,
                                             snapshot)
                    > 0);
}

static gboolean
is_pixel_art (LivenSnapshot *snapshot, const LivenRequest *request)
{
  const LivenScene     *scene = request->scene;
  g_autoptr (GPtrArray) steps = liven_chain_list_operations (request->chain);

  for (guint i = 0; i < scene->filters->len; i++)
    {
      const LivenFilter *filter = scene->filters->pdata[i];

      if (liven_scene_filter_shows (scene, filter)
          && works_in_pixels (snapshot, filter->step, filter->layer))
        return TRUE;
    }
  for (guint i = 0; i < steps->len; i++)
    if (works_in_pixels (snapshot, steps->pdata[i], 0))
      return TRUE;
  return request->job.keep_palette || scene->indexed;
}

static double
choose_zoom (LivenSnapshot *snapshot, const LivenRequest *request, double zoom)
{
  const GeglRectangle *canvas = &request->scene->canvas;

  if (zoom >= 1 || request->layers_are_frames
      || !liven_snapshot_can_reduce (snapshot)
      || ((gint64) canvas->width * canvas->height <= MOST_PIXEL_ART_PIXELS
          && is_pixel_art (snapshot, request)))
    return 1;
  return zoom;
}

static gboolean
plays_layers (const LivenRequest *request)
{
  return request->layers_are_frames && !request->cut.cell_width;
}

static void
take_request (LivenRenderer *renderer, LivenRequest *request)
{
  const LivenRequest *last = renderer->request;

  drop_job (renderer);
  if (!last || !liven_scenes_have_same_image (last->scene, request->scene))
    {
      drop_pixels (renderer);
      g_clear_pointer (&renderer->snapshot, liven_snapshot_free);
    }
  else if (last->compose != request->compose
           || plays_layers (last) != plays_layers (request))
    g_clear_pointer (&renderer->source, liven_source_free);

  liven_request_ref (request);
  g_clear_pointer (&renderer->request, liven_request_unref);
  renderer->request = request;
}

static gboolean
update_pixels (LivenRenderer *renderer, double zoom, GError **error)
{
  if (!renderer->snapshot
      && !(renderer->snapshot = liven_snapshot_new (renderer->image, error)))
    return FALSE;

  zoom = choose_zoom (renderer->snapshot, renderer->request, zoom);
  if (renderer->pixels && renderer->pixels->zoom != zoom)
    drop_pixels (renderer);
  if (!renderer->pixels)
    renderer->pixels = liven_layer_pixels_new (renderer->snapshot, zoom,
                                               renderer->keeps_pixels);
  return TRUE;
}

static LivenSource *
open_layers (LivenRenderer *renderer)
{
  g_autoptr (GFile) imported = gimp_image_get_imported_file (renderer->image);
  LivenCompose      compose = renderer->request->compose;
  LivenSource      *source;

  /* Its layers are whole frames, however they have been renamed. */
  if (compose == LIVEN_COMPOSE_AUTO && imported
      && gimp_file_has_extension (imported, ".webp"))
    compose = LIVEN_COMPOSE_REPLACE;

  source = liven_layer_frames_new (renderer->pixels, compose);
  if (source->count > 1)
    source->loops = liven_read_image_loops (renderer->image);
  return source;
}

static gboolean
update_source (LivenRenderer *renderer, GCancellable *cancellable,
               GError **error)
{
  const LivenRequest *request = renderer->request;

  if (!renderer->source)
    renderer->source = plays_layers (request)
                           ? open_layers (renderer)
                           : liven_scene_source_new (renderer->pixels);
  return plays_layers (request)
         || liven_scene_source_show (renderer->source, request->scene,
                                     !request->layers_are_frames
                                         && request->job.growth
                                                != LIVEN_GROW_NEVER,
                                     cancellable, error);
}

LivenJob *
liven_renderer_start (LivenRenderer *renderer, LivenRequest *request,
                      double zoom, GCancellable *cancellable, GError **error)
{
  LivenJobSettings settings = request->job;

  g_assert (liven_queue_has_turn ());
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  take_request (renderer, request);
  if (!update_pixels (renderer, zoom, error)
      || !update_source (renderer, cancellable, error)
      || !(renderer->cut =
               liven_cut_source_new (renderer->source, &request->cut, error)))
    return NULL;

  /* So that the job gives the export's sizes, whatever the zoom. */
  if (renderer->pixels->zoom < 1)
    settings.scale =
        MIN (settings.scale / renderer->pixels->zoom, LIVEN_MAX_SCALE);
  settings.open_file = liven_open_file;
  settings.open_data = renderer->opened_files;
  renderer->job = liven_job_new (renderer->cut, request->chain, &settings,
                                 cancellable, error);
  return renderer->job;
}

double
liven_renderer_get_zoom (LivenRenderer *renderer)
{
  return renderer->pixels ? renderer->pixels->zoom : 1;
}
