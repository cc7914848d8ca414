#include "config.h"

#include <glib/gi18n.h>

#include "export.h"
#include "layer-sink.h"
#include "lib/job/atlas.h"
#include "lib/job/limit.h"
#include "plugin/gimp/render/renderer.h"

typedef struct
{
  GimpImage     *image;
  LivenRequest  *request;
  LivenRenderer *renderer;
  GCancellable  *cancellable;
  GPtrArray     *inputs; /* no output may land on these */
  GPtrArray     *warnings;
  LivenResult   *result;

  LivenProgressFunc progress;
  gpointer          data;
  guint             jobs, jobs_done;
} Export;

void
liven_result_free (LivenResult *result)
{
  g_strfreev (result->warnings);
  g_strfreev (result->paths);
  g_free (result);
}

char *
liven_result_name_files (const LivenResult *result, GFile *file)
{
  if (!result->paths)
    return g_filename_display_basename (g_file_peek_path (file));

  GString *names = g_string_new (NULL);

  for (char **path = result->paths; *path; path++)
    {
      g_autofree char *name = g_filename_display_basename (*path);

      g_string_append_printf (names, "%s%s", names->len ? ", " : "", name);
    }
  return g_string_free (names, FALSE);
}

static void
add_once (const char *line, gpointer lines)
{
  if (!g_ptr_array_find_with_equal_func (lines, line, g_str_equal, NULL))
    g_ptr_array_add (lines, g_strdup (line));
}

static void
report_progress (double fraction, gpointer data)
{
  const Export *self = data;

  if (self->progress)
    self->progress ((self->jobs_done + fraction) / self->jobs, self->data);
}

static LivenJob *
start (Export *self, LivenRequest *request, GError **error)
{
  LivenJob *job = liven_renderer_start (self->renderer, request, 1,
                                        self->cancellable, error);

  if (!job)
    return NULL;
  for (const char *const *line = liven_job_get_warnings (job); *line; line++)
    add_once (*line, self->warnings);
  for (const char *const *path = liven_job_get_files (job); *path; path++)
    add_once (*path, self->inputs);
  return job;
}

static LivenFileSettings
get_file_settings (const Export *self, const LivenRequest *request)
{
  LivenFileSettings file = request->file;

  file.sources = self->request->file.sources;
  file.inputs = (const char *const *) self->inputs->pdata;
  file.warn = add_once;
  file.warn_data = self->warnings;
  return file;
}

static gboolean
write_job (Export *self, LivenJob *job, const LivenFileSettings *file,
           GError **error)
{
  LivenResult          *result = self->result;
  g_autoptr (LivenSink) sink =
      file->path
          ? liven_file_sink_new (file, error)
          : liven_layer_sink_new (self->image, file, self->request->indexed);

  if (!sink
      || !liven_job_run (job, sink, report_progress, self, self->cancellable,
                         error))
    return FALSE;
  self->jobs_done++;
  result->cell_width = liven_job_get_animation (job)->width;
  result->cell_height = liven_job_get_animation (job)->height;
  if (file->path)
    result->bytes += liven_file_sink_get_size (sink);
  else
    result->image = liven_layer_sink_take_image (sink);
  return TRUE;
}

static gboolean
check_motion (const LivenRequest *request, LivenJob *job, GError **error)
{
  /* Among several animations, one may well be a still. */
  return request->layers_are_frames || request->name || liven_job_moves (job)
         || liven_fail (
             error, _ ("Nothing in this image moves yet. First add an effect "
                       "from Filters > Liven to a visible layer or group, or "
                       "name one in the \"effects\" argument."));
}

static gboolean
export_one (Export *self, LivenRequest *request, GError **error)
{
  LivenJob         *job = start (self, request, error);
  LivenFileSettings file = get_file_settings (self, request);

  return job && check_motion (request, job, error)
         && write_job (self, job, &file, error);
}

/* So that what can be known to fail does so before any file is replaced. */
static gboolean
try_part (Export *self, LivenRequest *part, GError **error)
{
  LivenJob             *job = start (self, part, error);
  LivenFileSettings     file = get_file_settings (self, part);
  g_autoptr (LivenSink) sink = NULL;

  if (!job || !file.path)
    return job != NULL;
  sink = liven_file_sink_new (&file, error);
  return sink && sink->check (sink, liven_job_get_animation (job), error);
}

static gboolean
name_culprit (const LivenRequest *part, GError **error)
{
  g_prefix_error (error, "%s: ", part->name);
  return FALSE;
}

static gboolean
export_each (Export *self, GPtrArray *parts, GError **error)
{
  self->result->paths = g_new0 (char *, parts->len + 1);
  self->jobs = parts->len;
  for (guint i = 0; i < parts->len; i++)
    {
      LivenRequest *part = parts->pdata[i];

      if (!export_one (self, part, error))
        return name_culprit (part, error);
      self->result->paths[i] = g_strdup (part->file.path);
    }
  return TRUE;
}

static gboolean
export_atlas (Export *self, GPtrArray *parts, GError **error)
{
  g_autoptr (LivenAtlas) atlas = liven_atlas_new ();

  self->jobs = parts->len + 1;
  for (; self->jobs_done < parts->len; self->jobs_done++)
    {
      LivenRequest *part = parts->pdata[self->jobs_done];
      LivenJob     *job = start (self, part, error);

      if (!job
          || !liven_atlas_add (atlas, part->name, job, report_progress, self,
                               self->cancellable, error))
        return name_culprit (part, error);
    }

  LivenFileSettings    file = get_file_settings (self, self->request);
  g_autoptr (LivenJob) last = liven_atlas_new_job (atlas, &self->request->job,
                                                   self->cancellable, error);

  file.tags = liven_atlas_get_tags (atlas);
  return last && write_job (self, last, &file, error);
}

static gboolean
export_all (Export *self, GPtrArray *parts, GError **error)
{
  for (guint i = 0; i < parts->len; i++)
    if (!try_part (self, parts->pdata[i], error))
      return name_culprit (parts->pdata[i], error);
  return self->request->file.sheet ? export_atlas (self, parts, error)
                                   : export_each (self, parts, error);
}

LivenResult *
liven_export (GimpImage *image, LivenRequest *request,
              LivenProgressFunc progress, gpointer data,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (LivenRenderer) renderer = liven_renderer_new_for_export (image);
  g_autoptr (GFile)         own = gimp_image_get_xcf_file (image);
  g_autoptr (GPtrArray)     inputs =
      g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) warnings =
      g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (LivenResult) result = g_new0 (LivenResult, 1);
  Export self = { image,    request, renderer, cancellable, inputs,
                  warnings, result,  progress, data,        1 };

  if (own && g_file_peek_path (own))
    add_once (g_file_peek_path (own), inputs);
  if (request->parts ? !export_all (&self, request->parts, error)
                     : !export_one (&self, request, error))
    return NULL;
  result->warnings = g_strdupv ((char **) warnings->pdata);
  return g_steal_pointer (&result);
}
