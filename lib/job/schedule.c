#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "limit.h"
#include "schedule.h"
#include "lib/chain/text/values.h"

#define EPSILON       1e-6
#define LONGEST_FLASH 50 /* ms */

/* As browsers play it, unless it is not for a browser. */
static int
played_duration (const LivenPace *pace, int duration)
{
  return duration <= (pace->exact_durations ? 0 : 10) ? 100 : duration;
}

gboolean
liven_pace_is_once (const LivenPace *pace)
{
  return pace->timing == LIVEN_TIMING_ONCE
         || (pace->timing == LIVEN_TIMING_AUTO && pace->one_way);
}

static LivenSchedule *
allocate (int count)
{
  LivenSchedule *schedule =
      g_malloc0 (sizeof *schedule + count * sizeof (LivenMoment));

  schedule->count = count;
  return schedule;
}

static double
get_speed (const LivenPace *pace)
{
  return pace->speed > 0 ? pace->speed : 1;
}

/* How many even frames the pace allows in a time. */
static double
count_allowed (const LivenPace *pace, double length)
{
  double most = pace->max_frames ? pace->max_frames : INFINITY;

  if (pace->max_fps > 0)
    most = MIN (most, length * pace->max_fps / 1000);
  if (pace->shortest > 0)
    most = MIN (most, length / pace->shortest);
  return MAX (floor (most + EPSILON), 1);
}

static double
find_still_phase (const LivenPace *pace, int frame, int count)
{
  int steps = count - 1;

  if (pace->direction == LIVEN_DIRECTION_REVERSE)
    frame = steps - frame;
  else if (pace->direction == LIVEN_DIRECTION_BOUNCE)
    {
      frame = MIN (frame, count - frame);
      steps = count / 2;
    }
  return frame / (double) MAX (steps + !liven_pace_is_once (pace), 1);
}

/* A still can be shown at any moment, so its frames are always even. */
static LivenSchedule *
plan_still (const LivenPace *pace, double tick, GError **error)
{
  double count = MAX (round (pace->repeat / get_speed (pace)), 1);

  if (pace->length > 0)
    count = MAX (round (pace->length / tick), 1);
  else if (pace->direction == LIVEN_DIRECTION_BOUNCE)
    count = MAX (2 * count - 2, 1);

  double length = pace->length > 0 ? pace->length : count * tick;

  if (pace->length > 0 || count > count_allowed (pace, length))
    {
      count = MIN (count, count_allowed (pace, length));
      tick = length / count;
    }
  if (!liven_check_frame_count (count, error))
    return NULL;

  LivenSchedule *schedule = allocate (count);

  for (int i = 0; i < schedule->count; i++)
    schedule->frames[i] = (LivenMoment) { 0, find_still_phase (pace, i, count),
                                          i * tick, (i + 1) * tick };
  return schedule;
}

/* One play of an animation. Without durations, its times count frames. */
static LivenSchedule *
plan_play (const LivenPace *pace, int n_sources, const int *durations)
{
  gboolean       bounces = pace->direction == LIVEN_DIRECTION_BOUNCE;
  LivenSchedule *play = allocate (bounces ? 2 * n_sources - 2 : n_sources);
  double         time = 0;

  for (int i = 0; i < play->count; i++)
    {
      LivenMoment *frame = &play->frames[i];

      frame->source = pace->direction == LIVEN_DIRECTION_REVERSE
                          ? n_sources - 1 - i
                          : MIN (i, 2 * n_sources - 2 - i);
      frame->start = time;
      time += durations ? played_duration (pace, durations[frame->source]) : 1;
      frame->end = time;
    }
  return play;
}

/* Plays it until `end`. A last frame that would only flash is left out. */
static LivenSchedule *
repeat_play (const LivenSchedule *play, double end, double flash,
             GError **error)
{
  double length = liven_schedule_get_length (play);
  double whole = floor (end / length), count = whole * play->count;

  for (const LivenMoment *frame = play->frames;
       frame < play->frames + play->count; frame++)
    count += frame->start + MIN ((frame->end - frame->start) / 2, flash)
             < end - whole * length;
  if (!liven_check_frame_count (count = MAX (count, 1), error))
    return NULL;

  LivenSchedule *schedule = allocate (count);

  for (int i = 0; i < schedule->count; i++)
    {
      int plays = i / play->count;

      schedule->frames[i] = play->frames[i % play->count];
      schedule->frames[i].start += plays * length;
      schedule->frames[i].end += plays * length;
    }
  schedule->frames[schedule->count - 1].end = end;
  return schedule;
}

/* Whole milliseconds make a rate's frames differ by one. */
static gboolean
is_too_fast (const LivenPace *pace, const LivenSchedule *schedule, double tick)
{
  double length = liven_schedule_get_length (schedule) * tick;
  double shortest =
      MAX (pace->max_fps > 0 ? 1000 / pace->max_fps - 1 : 0, pace->shortest);

  for (int i = 0; i < schedule->count; i++)
    if ((schedule->frames[i].end - schedule->frames[i].start) * tick
        < shortest - EPSILON)
      return TRUE;
  return schedule->count > count_allowed (pace, length + 1);
}

/* Times are in whole ticks until the end, so that even phases are exactly
 * i / N. */
static LivenSchedule *
plan_animation (const LivenPace *pace, int n_sources, const int *durations,
                GError **error)
{
  g_autofree LivenSchedule *play = plan_play (pace, n_sources, durations);
  double   tick = (durations ? 1 : 1000 / pace->fps) / get_speed (pace);
  double   once = liven_schedule_get_length (play);
  double   plays = pace->length > 0 ? pace->length / tick / once : pace->repeat;
  double   whole = MAX (round (plays), 1);
  gboolean closes = fabs (whole / plays - 1) <= LIVEN_MOST_STRETCH;

  if (closes)
    {
      tick *= plays / whole;
      plays = whole;
    }

  LivenSchedule *schedule =
      repeat_play (play, plays * once, LONGEST_FLASH / tick, error);

  if (schedule && is_too_fast (pace, schedule, tick))
    {
      g_autofree LivenSchedule *all = schedule;

      schedule = liven_schedule_thin (
          all, MIN (count_allowed (pace, plays * once * tick), G_MAXINT));
    }
  if (!schedule)
    return NULL;

  LivenMoment *last = &schedule->frames[schedule->count - 1];
  double       span = liven_pace_is_once (pace) ? last->start : last->end;

  for (LivenMoment *frame = schedule->frames; frame <= last; frame++)
    {
      frame->phase = span > 0 ? frame->start / span : 0;
      frame->start *= tick;
      frame->end *= tick;
    }
  schedule->cuts_source = !closes;
  return schedule;
}

LivenSchedule *
liven_schedule_new (const LivenPace *pace, int n_sources, const int *durations,
                    GError **error)
{
  if (!liven_check_frame_count ((gint64) n_sources * MAX (pace->repeat, 0),
                                error)
      || !liven_check_range ("hold", pace->hold, 0, LIVEN_MAX_HOLD, error)
      || (!durations
          && !liven_check_range ("fps", pace->fps, LIVEN_MIN_FPS, LIVEN_MAX_FPS,
                                 error)))
    return NULL;

  LivenSchedule *schedule =
      n_sources > 1 ? plan_animation (pace, n_sources, durations, error)
                    : plan_still (pace,
                                  durations ? played_duration (pace, *durations)
                                            : 1000 / pace->fps,
                                  error);
  int ways =
      n_sources == 1 && pace->direction == LIVEN_DIRECTION_BOUNCE ? 2 : 1;

  if (!schedule)
    return NULL;
  for (int i = 0; i < schedule->count; i++)
    {
      LivenMoment *frame = &schedule->frames[i];

      frame->loop_length = pace->length / 1000 * get_speed (pace) / ways;
      frame->loop_seconds = liven_schedule_get_length (schedule) / 1000 / ways;
      frame->loop_frames = MAX (schedule->count / ways, 1);
    }
  schedule->frames[schedule->count - 1].end += pace->hold;
  return schedule;
}

LivenSchedule *
liven_schedule_thin (const LivenSchedule *schedule, int ticks)
{
  LivenSchedule *thin = allocate (MIN (ticks, schedule->count));
  double         start = schedule->frames[0].start;
  double         tick = liven_schedule_get_length (schedule) / ticks;

  thin->count = 0;
  for (int i = 0, step = 0; i < schedule->count; i++)
    {
      /* A frame shows at the steps before its end. Half a frame is allowed for,
       * so that one whose end was rounded up is not shown late. */
      double late = MIN (
          tick / 4, (schedule->frames[i].end - schedule->frames[i].start) / 2);
      int next =
          MIN (ceil ((schedule->frames[i].end - start - late) / tick), ticks);

      if (next <= step && i > 0)
        continue;
      thin->frames[thin->count] = schedule->frames[i];
      thin->frames[thin->count].start = start + step * tick;
      step = MAX (next, 1);
      thin->frames[thin->count++].end = start + step * tick;
    }
  return thin;
}

double
liven_schedule_get_length (const LivenSchedule *schedule)
{
  return schedule->frames[schedule->count - 1].end - schedule->frames[0].start;
}

LivenSchedule *
liven_schedule_cut (const LivenSchedule *schedule, int first, int last)
{
  LivenSchedule *part = allocate (last - first + 1);

  memcpy (part->frames, &schedule->frames[first],
          part->count * sizeof (LivenMoment));
  return part;
}

int
liven_schedule_get_delay (const LivenSchedule *schedule, int frame, int unit)
{
  const LivenMoment *moment = &schedule->frames[frame];

  return (round (moment->end / unit) - round (moment->start / unit)) * unit;
}

int
liven_schedule_find_frame (const LivenSchedule *schedule, double time)
{
  int last = schedule->count - 1;
  int frame = 0;

  time = fmod (time, schedule->frames[last].end);
  while (frame < last && schedule->frames[frame].end <= time)
    frame++;
  return frame;
}
