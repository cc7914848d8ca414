#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>

#include "common/values/depth.h"
#include "common/values/picture.h"
#include "common/values/rgba.h"
#include "lib/job/limit.h"
#include "loaded-files.h"
#include "registry.h"

static gboolean
is_picture_loader (const LivenStep *step)
{
  static const char *const loaders[] = { "gegl:load",      "gegl:layer",
                                         "gegl:png-load",  "gegl:jpg-load",
                                         "gegl:gif-load",  "gegl:tiff-load",
                                         "gegl:webp-load", NULL };

  return g_strv_contains (loaders, step->name);
}

/* With one of these, the user asks for what only GEGL's loader can give. */
gboolean
liven_step_loads_picture (const LivenStep *step)
{
  return is_picture_loader (step) && !liven_step_find (step, "frame")
         && !liven_step_find (step, "directory");
}

/* NULL unless the step gives the property some text. */
static const char *
get_text (const LivenStep *step, const char *name)
{
  const LivenSetting *setting = liven_step_find (step, name);
  const char *text = setting ? g_value_get_string (&setting->value) : NULL;

  return text && *text ? text : NULL;
}

gboolean
liven_step_get_loaded_path (const LivenStep *step, char **path, GError **error)
{
  *path = NULL;
  if (g_str_equal (step->name, "gegl:layer"))
    {
      *path = g_strdup (get_text (step, "src"));
      return TRUE;
    }
  if (!g_str_has_suffix (step->name, "load")
      || !gegl_operation_find_property (step->name, "path"))
    return TRUE;

  const char *name = get_text (step, "path"), *uri = get_text (step, "uri");

  if (is_picture_loader (step))
    *path = uri ? g_filename_from_uri (uri, NULL, NULL) : g_strdup (name);
  return name || uri
         || liven_fail (error, _ ("%s needs a file: give it path=FILE"),
                        step->name);
}

gboolean
liven_setting_names_file (const LivenStep *step, const LivenSetting *setting)
{
  const char *text = G_VALUE_HOLDS_STRING (&setting->value)
                         ? g_value_get_string (&setting->value)
                         : NULL;

  if (!text || !*text)
    return FALSE;
  if (liven_has_role (step->name, setting->property, "mask")
      || liven_has_role (step->name, setting->property, "texture"))
    return !liven_mask_has_tag (text);
  if (liven_has_role (step->name, setting->property, "picture"))
    return !liven_rgba_has_tag (text);
  if (liven_has_role (step->name, setting->property, "depth"))
    return !liven_depth_has_tag (text) && !g_str_equal (text, "auto");
  return GEGL_IS_PARAM_SPEC_FILE_PATH (setting->property);
}

LivenLoadedFile *
liven_loaded_file_new (const char *path, LivenSource *source, GeglNode *graph,
                       GError **error)
{
  LivenLoadedFile *file = g_new (LivenLoadedFile, 1);
  LivenPace pace = { LIVEN_TIMING_LOOP, .repeat = 1, .fps = LIVEN_DEFAULT_FPS,
                     .exact_durations = source->exact_durations };

  *file = (LivenLoadedFile) {
    g_strdup (path), source, .showing = -1, .speed = 1,
    .node = gegl_node_new_child (graph, "operation", "gegl:buffer-source", NULL)
  };
  if (source->count > 1)
    file->schedule =
        liven_schedule_new (&pace, source->count, source->durations, error);
  if ((source->count > 1 && !file->schedule)
      || !liven_loaded_file_seek (file, 0, NULL, error))
    g_clear_pointer (&file, liven_loaded_file_free);
  return file;
}

void
liven_loaded_file_free (LivenLoadedFile *file)
{
  liven_source_free (file->source);
  g_free (file->schedule);
  g_free (file->path);
  g_free (file);
}

double
liven_loaded_file_get_length (const LivenLoadedFile *file)
{
  return file->schedule ? file->schedule->frames[file->schedule->count - 1].end
                        : 0;
}

gboolean
liven_loaded_file_seek (LivenLoadedFile *file, double time,
                        GCancellable *cancellable, GError **error)
{
  /* Delays are rounded to milliseconds, so a frame may be due that much later
   * than it was meant to be. */
  LivenMoment moment = { file->schedule
                             ? liven_schedule_find_frame (
                                   file->schedule, time * file->speed + 0.9)
                             : 0 };

  if (moment.source == file->showing)
    return TRUE;

  g_autoptr (GeglBuffer) frame =
      file->source->read (file->source, &moment, cancellable, error);

  if (!frame)
    return FALSE;
  gegl_node_set (file->node, "buffer", frame, NULL);
  file->showing = moment.source;
  return TRUE;
}
