/* A whole trial costs as much as the export itself. So samples of a few frames
 * say where on the ladder to try, and each trial corrects them. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "ladder.h"
#include "lib/job/limit.h"
#include "limited-sink.h"
#include "plain-sink.h"

#define MOST_SAMPLES 3

/* Trials aim a little under the limit, and a file this near it is good. */
#define AIM         0.96
#define NEAR_ENOUGH 0.8

typedef struct
{
  LivenSink         sink;
  LivenFileSettings settings;
  LivenFormat       format;
  LivenSink        *checker; /* it only says what the format cannot hold */
} LimitedSink;

typedef struct
{
  LimitedSink *sink;
  LivenFrames *frames;
  GArray      *rungs;
  double      *errors; /* of each rung's guess where it is measured, or NAN */
} Search;

static const LivenRung *
get_rung (const Search *self, int rung)
{
  return &g_array_index (self->rungs, LivenRung, rung);
}

/* Between two rungs that are measured, the guess's error runs from one to the
 * other. */
static double
predict (const Search *self, int rung)
{
  int above = rung, below = rung, count = self->rungs->len;

  while (above >= 0 && isnan (self->errors[above]))
    above--;
  while (below < count && isnan (self->errors[below]))
    below++;
  g_assert (above >= 0 || below < count);
  if (above < 0)
    above = below;
  if (below == count)
    below = above;

  double along = below > above ? (rung - above) / (double) (below - above) : 0;

  return exp (get_rung (self, rung)->guess + (1 - along) * self->errors[above]
              + along * self->errors[below]);
}

static void
note_bytes (Search *self, int rung, goffset bytes)
{
  self->errors[rung] = log (MAX (bytes, 1)) - get_rung (self, rung)->guess;
}

/* What a whole trial shows about the samples' error holds for all of them. */
static void
note_trial (Search *self, int rung, goffset bytes, gboolean is_first)
{
  double shift = log (MAX (bytes, 1) / predict (self, rung));

  for (guint i = 0; is_first && i < self->rungs->len; i++)
    self->errors[i] += shift;
  note_bytes (self, rung, bytes);
}

/* The best rung from `first` on that should fit, or else `last`. */
static int
choose_rung (const Search *self, int first, int last, double aim)
{
  while (first < last
         && predict (self, first) > aim * self->sink->settings.max_bytes)
    first++;
  return first;
}

/* Returns the rung to try first, or -1. */
static int
take_samples (Search *self, GError **error)
{
  int rung = 0;

  for (int i = 0; i < MOST_SAMPLES && isnan (self->errors[rung]); i++)
    {
      goffset bytes =
          liven_trial_estimate (&self->sink->settings, self->frames,
                                &get_rung (self, rung)->economy, error);

      if (bytes < 0)
        return -1;
      note_bytes (self, rung, bytes);
      rung = choose_rung (self, 0, self->rungs->len - 1, AIM);
    }
  return rung;
}

static void
tell_choice (const Search *self, const LivenTrial *trial, int rung)
{
  const LivenFileSettings *settings = &self->sink->settings;
  const LivenAnimation    *made = liven_trial_get_animation (trial);
  g_autofree char         *limit = g_format_size (settings->max_bytes);
  g_autofree char         *line = g_strdup_printf (
      _ ("To fit into %s, '%s' has quality %d, %d of %d frames and %dx%d "
                         "pixels"),
      limit, settings->path, get_rung (self, rung)->economy.quality,
      made->schedule->count, self->frames->animation->schedule->count,
      made->width, made->height);

  if (rung > 0 && settings->warn)
    settings->warn (line, settings->warn_data);
}

static gboolean
fail_to_fit (const LivenFileSettings *settings, goffset least, GError **error)
{
  g_autofree char *limit = g_format_size (settings->max_bytes);
  g_autofree char *size = g_format_size (least);

  return liven_fail (error,
                     _ ("Cannot write '%s' within %s: the smallest that it "
                        "can be is %s"),
                     settings->path, limit, size);
}

static gboolean
climb (Search *self, int rung, GError **error)
{
  const LivenFileSettings *settings = &self->sink->settings;
  g_autoptr (LivenTrial)   best = NULL;
  int                      first = 0, fitting = self->rungs->len;

  for (int trials = 1; rung < fitting; trials++)
    {
      g_autoptr (LivenTrial) trial = liven_trial_new (
          settings, self->frames, &get_rung (self, rung)->economy, error);

      if (!trial)
        return FALSE;

      goffset bytes = liven_trial_get_bytes (trial);

      note_trial (self, rung, bytes, trials == 1);
      if (bytes <= settings->max_bytes)
        {
          g_clear_pointer (&best, liven_trial_free);
          best = g_steal_pointer (&trial);
          fitting = rung;
        }
      else if ((first = rung + 1) == (int) self->rungs->len)
        return fail_to_fit (settings, bytes, error);

      if (best && (trials > 1 || bytes >= NEAR_ENOUGH * settings->max_bytes))
        break;
      /* Each miss aims lower, so that the search soon ends. */
      rung =
          choose_rung (self, first, MIN (fitting, (int) self->rungs->len - 1),
                       pow (AIM, trials));
    }

  if (!liven_trial_keep (best, error))
    return FALSE;
  self->sink->sink.bytes = liven_trial_get_bytes (best);
  tell_choice (self, best, fitting);
  return TRUE;
}

static gboolean
pull (LivenSink *sink, LivenFrames *frames, GError **error)
{
  LimitedSink       *self = (LimitedSink *) sink;
  g_autoptr (GArray) rungs =
      liven_make_ladder (&self->settings, self->format, frames->animation);
  g_autofree double *errors = g_new (double, rungs->len);
  Search             search = { self, frames, rungs, errors };

  for (guint i = 0; i < rungs->len; i++)
    errors[i] = NAN;

  int rung = take_samples (&search, error);
  return rung >= 0 && climb (&search, rung, error);
}

static gboolean
check (LivenSink *sink, const LivenAnimation *animation, GError **error)
{
  LivenSink *checker = ((LimitedSink *) sink)->checker;

  return checker->check (checker, animation, error);
}

static void
free_sink (LivenSink *sink)
{
  liven_sink_free (((LimitedSink *) sink)->checker);
  g_free (sink);
}

LivenSink *
liven_limited_sink_new (const LivenFileSettings *settings, GError **error)
{
  LivenSink  *checker = liven_plain_sink_new (settings, error);
  LivenFormat format;

  if (!checker || !liven_file_settings_find_format (settings, &format, NULL)
      || !(liven_format_get_uses (format, settings->sheet)
           & LIVEN_USES_MAX_SIZE))
    return checker;

  LimitedSink *self = g_new (LimitedSink, 1);

  *self = (LimitedSink) { { .format = checker->format,
                            .opaque = checker->opaque,
                            .check = check,
                            .pull = pull,
                            .free = free_sink },
                          *settings,
                          format,
                          checker };
  return &self->sink;
}
