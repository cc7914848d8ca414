#include "config.h"

#include <glib/gi18n.h>

#include "lib/chain/text/chain-text.h"
#include "lib/job/limit.h"
#include "lib/job/notation.h"
#include "lib/write/target.h"
#include "plugin/gimp/commit/stored.h"
#include "plugin/model/distances.h"
#include "plugin/model/places/follow.h"
#include "request.h"

/* NULL where it is empty. */
static char *
get_text (GimpProcedureConfig *config, const char *name)
{
  g_autofree char *text = NULL;

  g_object_get (config, name, &text, NULL);
  return text && *g_strstrip (text) ? g_steal_pointer (&text) : NULL;
}

static gboolean
get_pair (GimpProcedureConfig *config, const char *name,
          gboolean (*parse) (const char *, const char *, int *, int *,
                             GError **),
          int *first, int *second, GError **error)
{
  g_autofree char *text = get_text (config, name);

  return !text || parse (name, text, first, second, error);
}

static gboolean
get_path (GimpProcedureConfig *config, const char *name, const char **path,
          GError **error)
{
  g_autoptr (GFile) file = NULL;

  g_object_get (config, name, &file, NULL);

  /* Script-Fu cannot pass "no file", only an empty name. */
  if (!file || g_strcmp0 (g_file_peek_path (file), "") == 0)
    return TRUE;
  *path = g_file_get_path (file);
  return *path
         || liven_fail (error, _ ("'%s' is not a file on this computer"),
                        gimp_file_get_utf8_name (file));
}

static gboolean
read_frames_arguments (LivenRequest *request, GimpProcedureConfig *config,
                       GError **error)
{
  LivenCut *cut = &request->cut;

  g_object_get (config, "repeat", &request->job.plays, "keep-timing",
                &request->job.keep_timing, "margin", &cut->margin, "spacing",
                &cut->spacing, NULL);
  request->compose = gimp_procedure_config_get_choice_id (config, "compose");
  return get_pair (config, "clip", liven_parse_range, &cut->first, &cut->last,
                   error)
         && get_pair (config, "cell", liven_parse_size, &cut->cell_width,
                      &cut->cell_height, error);
}

static gboolean
read_fit (LivenJobSettings *job, GimpProcedureConfig *config, GError **error)
{
  g_autofree char *fit = get_text (config, "fit");
  g_autofree char *fill = get_text (config, "fill");
  g_autofree char *crop = get_text (config, "crop");

  if (fit && fill)
    return liven_fail (error, _ ("Give either %s or %s"), "fit", "fill");
  if (fit || fill)
    job->fit = fit ? LIVEN_FIT_WITHIN : LIVEN_FIT_FILL;
  return get_pair (config, fit ? "fit" : "fill", liven_parse_size,
                   &job->box_width, &job->box_height, error)
         && (!crop
             || liven_parse_point ("crop", crop, &job->crop_x, &job->crop_y,
                                   error));
}

static gboolean
read_job_arguments (LivenRequest *request, GimpProcedureConfig *config,
                    GError **error)
{
  LivenJobSettings   *job = &request->job;
  g_autoptr (GObject) background = NULL;
  gboolean            grow;

  g_object_get (config, "fps", &job->fps, "hold", &job->hold, "loops",
                &job->loops, "scale", &job->scale, "keep-palette",
                &job->keep_palette, "grow-canvas", &grow, "background",
                &background, "length", &job->length, "speed", &job->speed,
                "max-fps", &job->max_fps, NULL);
  job->direction = gimp_procedure_config_get_choice_id (config, "direction");
  job->timing = gimp_procedure_config_get_choice_id (config, "timing");
  job->growth = grow ? LIVEN_GROW_TO_VISIBLE : LIVEN_GROW_NEVER;

  if (background)
    gegl_color_get_pixel (GEGL_COLOR (background), babl_format ("R'G'B'A u8"),
                          job->background);
  if (job->background[3] > 0)
    job->background[3] = 255;

  /* The background need not be in the palette. */
  request->indexed =
      request->scene->indexed && job->keep_palette && !job->background[3];

  return read_fit (job, config, error)
         && get_pair (config, "range", liven_parse_range, &job->first,
                      &job->last, error)
         && get_pair (config, "frame-size", liven_parse_size, &job->frame_width,
                      &job->frame_height, error);
}

static gboolean
read_file_arguments (LivenRequest *request, GimpProcedureConfig *config,
                     GError **error)
{
  LivenFileSettings *file = &request->file;
  g_autofree char   *target = get_text (config, "for");
  g_autofree char   *max_size = get_text (config, "max-size");

  file->target = liven_find_target (target);
  g_object_get (config, "columns", &file->columns, "padding", &file->padding,
                "quality", &file->quality, "dither", &file->dither, NULL);
  file->sheet = gimp_procedure_config_get_choice_id (config, "output");
  file->tag = get_text (config, "tag");
  file->loops_given = request->job.loops >= 0;
  return (!max_size
          || liven_parse_bytes ("max-size", max_size, &file->max_bytes, error))
         && get_path (config, "file", &file->path, error)
         && (!file->sheet
             || get_path (config, "json-file", &file->json, error));
}

/* A script cannot leave an argument out, so a default counts as not chosen. */
static gboolean
has_own_rate (const LivenRequest *request)
{
  return request->job.fps != LIVEN_DEFAULT_FPS
         || (!request->layers_are_frames
             && request->job.plays != LIVEN_DEFAULT_FRAMES);
}

LivenRequest *
liven_request_new (GimpProcedureConfig *config, const LivenScene *scene,
                   const LivenChain *chain, GError **error)
{
  g_autoptr (LivenRequest) request = g_atomic_rc_box_new0 (LivenRequest);
  g_autofree char *effects = chain ? NULL : get_text (config, "effects");

  request->scene = liven_scene_copy (scene);
  request->job = (LivenJobSettings) LIVEN_JOB_SETTINGS_INIT;
  request->warning =
      liven_describe_lost (scene, liven_stored_chain_is_lost (config));
  request->cut.last = -1;
  request->layers_are_frames =
      !g_object_class_find_property (G_OBJECT_GET_CLASS (config), "frames");
  if (!request->layers_are_frames)
    g_object_get (config, "frames", &request->job.plays, NULL);

  request->chain = chain ? liven_chain_copy (chain)
                         : liven_chain_parse (effects ? effects : "", error);
  if (!request->chain
      || (request->layers_are_frames
          && !read_frames_arguments (request, config, error))
      || !read_job_arguments (request, config, error)
      || !read_file_arguments (request, config, error)
      || !liven_prepare_export (&request->job, &request->file,
                                has_own_rate (request), error))
    return NULL;
  if (!request->layers_are_frames)
    liven_spread_cameras (request->scene, request->chain);
  return g_steal_pointer (&request);
}

static GStrv
list_own_files (const LivenRequest *request)
{
  const LivenJobSettings *job = &request->job;
  LivenFileSettings       file = request->file;
  gboolean is_counted = !request->layers_are_frames && job->length == 0
                        && job->speed == 1
                        && job->direction != LIVEN_DIRECTION_BOUNCE;
  int end = is_counted ? job->plays : LIVEN_MAX_FRAMES;

  if (!file.path)
    return g_strdupv (
        (char *[]) { file.json && g_file_test (file.json, G_FILE_TEST_EXISTS)
                         ? (char *) file.json
                         : NULL,
                     NULL });
  if (job->last >= 0)
    end = MIN (end, job->last + 1);
  return liven_list_replaced_files (&file, job->first,
                                    MAX (end - job->first, 1));
}

GStrv
liven_request_list_replaced_files (const LivenRequest *request)
{
  if (!liven_request_has_file_for_each (request))
    return list_own_files (request);

  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  for (guint i = 0; i < request->parts->len; i++)
    {
      g_auto (GStrv) paths = list_own_files (request->parts->pdata[i]);

      g_strv_builder_addv (all, (const char **) paths);
    }
  return g_strv_builder_end (all);
}

LivenRequest *
liven_request_ref (LivenRequest *request)
{
  return g_atomic_rc_box_acquire (request);
}

static void
clear_request (gpointer data)
{
  LivenRequest *request = data;

  liven_scene_free (request->scene);
  g_clear_pointer (&request->chain, liven_chain_free);
  g_clear_pointer (&request->parts, g_ptr_array_unref);
  g_free (request->name);
  g_free (request->warning);
  g_free ((char *) request->file.path);
  g_free ((char *) request->file.json);
  g_free ((char *) request->file.tag);
}

void
liven_request_unref (LivenRequest *request)
{
  g_atomic_rc_box_release_full (request, clear_request);
}
