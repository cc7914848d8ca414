#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "job-private.h"
#include "lib/chain/effect-settings.h"
#include "lib/chain/loaded-files.h"
#include "lib/chain/condition.h"
#include "lib/chain/registry.h"
#include "lib/chain/text/values.h"
#include "limit.h"
#include "pixel-art.h"

static gboolean
check_settings (const LivenJobSettings *settings, GError **error)
{
  return liven_check_range ("scale", settings->scale, LIVEN_MIN_SCALE,
                            LIVEN_MAX_SCALE, error)
         && liven_check_range ("loops", settings->loops, -1, LIVEN_MAX_LOOPS,
                               error)
         && liven_check_range ("length", settings->length, 0, LIVEN_MAX_LENGTH,
                               error)
         && (settings->speed == 0
             || liven_check_range ("speed", settings->speed, LIVEN_MIN_SPEED,
                                   LIVEN_MAX_SPEED, error))
         && liven_check_range ("max-fps", settings->max_fps, 0, LIVEN_MAX_FPS,
                               error)
         && liven_check_range ("crop", settings->crop_x, 0, 1, error)
         && liven_check_range ("crop", settings->crop_y, 0, 1, error)
         && (!settings->fit
             || liven_check_size (settings->box_width, settings->box_height,
                                  error))
         && (!(settings->frame_width || settings->frame_height)
             || liven_check_size (settings->frame_width, settings->frame_height,
                                  error));
}

static gboolean
is_one_way (LivenJob *job)
{
  for (guint i = 0; i < job->graph->nodes->len; i++)
    {
      const LivenGraphNode *node = job->graph->nodes->pdata[i];

      if (node->step && liven_step_is_one_way (node->step))
        return TRUE;
    }
  return job->source->one_way;
}

/* Gives each loaded animation a whole number of plays in the loop. */
static void
pace_loaded_files (LivenJob *job, const LivenPace *pace)
{
  const LivenSchedule *schedule = job->schedule;
  double loop = schedule->frames[schedule->count - 1].end - pace->hold;

  for (guint i = 0; i < job->graph->files->len; i++)
    {
      LivenLoadedFile *file = job->graph->files->pdata[i];
      double           length = liven_loaded_file_get_length (file);

      if (length == 0 || schedule->count == 1 || liven_pace_is_once (pace))
        continue;

      double speed = MAX (round (loop / length), 1) * length / loop;

      if (fabs (speed - 1) <= LIVEN_MOST_STRETCH)
        file->speed = speed;
      else
        g_ptr_array_add (
            job->warnings,
            g_strdup_printf (
                _ ("'%s' lasts %.0f ms and the loop %.0f ms, so it jumps where "
                   "the loop starts again; a loop of %d frames would fit"),
                file->path, length, loop,
                MAX ((int) lround (schedule->count * speed), 1)));
    }
}

static LivenPace
choose_pace (LivenJob *job)
{
  const LivenJobSettings *settings = &job->settings;
  LivenPace               pace = {
                  .timing = settings->timing,
                  .one_way = is_one_way (job),
                  .repeat = settings->plays,
                  .hold = settings->hold,
                  .fps = settings->fps,
                  .exact_durations = job->source->exact_durations,
                  .direction = settings->direction,
                  .length = settings->length * 1000,
                  .speed = settings->speed,
                  .max_fps = settings->max_fps,
                  .shortest = settings->shortest_frame,
                  .max_frames = settings->max_frames,
  };

  if (job->source->count == 1 && settings->still_fps > 0 && pace.fps > 0)
    {
      pace.fps = settings->max_fps > 0
                     ? MIN (settings->still_fps, settings->max_fps)
                     : settings->still_fps;
      pace.repeat = MAX (lround (pace.repeat * pace.fps / settings->fps), 1);
    }
  return pace;
}

static gboolean
check_length (LivenJob *job, const LivenPace *pace, GError **error)
{
  double length = liven_schedule_get_length (job->range) / 1000;
  double most = job->settings.max_length;

  if (job->schedule->cuts_source && !liven_pace_is_once (pace))
    g_ptr_array_add (
        job->warnings,
        g_strdup_printf (_ ("The animation does not fit into %g s a whole "
                            "number of times, so it jumps where the loop "
                            "starts again; change the length or the speed"),
                         job->settings.length));
  return most == 0 || length < most + 0.0005
         || liven_fail (error,
                        _ ("The loop lasts %.4g s, and may last %g s at most "
                           "there. Give it a shorter length or more speed"),
                        length, most);
}

static gboolean
plan_frames (LivenJob *job, GError **error)
{
  const LivenJobSettings *settings = &job->settings;
  LivenPace               pace = choose_pace (job);

  job->schedule = liven_schedule_new (
      &pace, job->source->count,
      settings->keep_timing ? job->source->durations : NULL, error);
  if (!job->schedule)
    return FALSE;

  int count = job->schedule->count;
  int first = settings->last < 0 ? 0 : settings->first;
  int last = settings->last < 0 ? count - 1 : settings->last;

  if (first < 0 || first > last || last >= count)
    return liven_fail (
        error, _ ("The range is outside the loop: the frames run from 0 to %d"),
        count - 1);

  job->range = liven_schedule_cut (job->schedule, first, last);
  job->animation = (LivenAnimation) { job->range,
                                      first,
                                      settings->loops < 0 ? job->source->loops
                                                          : settings->loops,
                                      .format = job->source->format,
                                      .total = count,
                                      .opaque = settings->background[3] > 0 };
  job->animation.max_fps = settings->max_fps;
  pace_loaded_files (job, &pace);
  return check_length (job, &pace, error);
}

static gboolean
has_animated_input (LivenJob *job)
{
  for (guint i = 0; i < job->graph->files->len; i++)
    if (liven_loaded_file_get_length (job->graph->files->pdata[i]) > 0)
      return TRUE;
  return job->source->count > 1 || job->source->follows_phase;
}

static void
plan_input (LivenJob *job)
{
  const LivenSource *source = job->source;
  GeglRectangle      canvas = source->canvas, picture;

  gegl_rectangle_bounding_box (&picture, &canvas, &source->picture);
  job->input = (LivenPlacement) { picture, picture, canvas, canvas.width / 2.0,
                                  canvas.height };
  job->input.pivot_x = source->has_pivot ? source->pivot_x : job->input.foot_x;
  job->input.pivot_y = source->has_pivot ? source->pivot_y : job->input.foot_y;
  job->input.pixel_size = liven_source_find_pixel_size (job->source);
  job->needs_room = job->settings.growth != LIVEN_GROW_NEVER
                    && !gegl_rectangle_is_empty (&source->reach)
                    && !gegl_rectangle_contains (&picture, &source->reach);
  job->needs_palette = job->settings.keep_palette;
  if (has_animated_input (job))
    job->content_fit = liven_content_fit_new (job->graph);
}

LivenJob *
liven_job_new (LivenSource *source, const LivenChain *chain,
               const LivenJobSettings *settings, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (LivenJob) job = g_new0 (LivenJob, 1);

  job->source = source;
  job->settings = *settings;
  job->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  if (source->warning)
    g_ptr_array_add (job->warnings, g_strdup (source->warning));
  if (!check_settings (settings, error))
    return NULL;

  job->graph =
      liven_graph_new (chain, source->zoom > 0 ? source->zoom : 1,
                       settings->open_file, settings->open_data, error);
  if (!job->graph || !plan_frames (job, error))
    return NULL;

  plan_input (job);
  if (!liven_job_find_depths (job, cancellable, error)
      || !liven_job_place (job, cancellable, error))
    return NULL;
  liven_graph_list_ignored (job->graph, job->warnings);
  return g_steal_pointer (&job);
}

void
liven_job_free (LivenJob *job)
{
  g_clear_pointer (&job->graph, liven_graph_free);
  g_clear_pointer (&job->source_frames, liven_frame_store_free);
  g_clear_pointer (&job->turned_frames, liven_frame_store_free);
  g_clear_pointer (&job->palette, liven_palette_free);
  g_clear_object (&job->input_frame);
  g_ptr_array_unref (job->warnings);
  g_free (job->content_fit);
  g_free (job->schedule);
  g_free (job->range);
  g_free (job);
}

gboolean
liven_job_moves (LivenJob *job)
{
  return has_animated_input (job) || liven_chain_moves (job->graph->chain);
}

int
liven_job_get_pixel_size (LivenJob *job)
{
  return job->input.pixel_size;
}

const char *const *
liven_job_get_warnings (LivenJob *job)
{
  return (const char *const *) job->warnings->pdata;
}

const char *const *
liven_job_get_files (LivenJob *job)
{
  return (const char *const *) job->graph->paths->pdata;
}
