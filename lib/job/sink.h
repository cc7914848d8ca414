/* A sink takes finished frames: a file of some format, or a new GIMP image. */
#pragma once

#include <gegl.h>
#include <gio/gio.h>

#include "schedule.h"

/* What a sink is about to get. */
typedef struct
{
  const LivenSchedule *schedule; /* only the frames in the range */
  int                  first;    /* the first one's number in the whole loop */
  int                  loops;    /* how often it plays; 0 is for ever */
  int                  width, height;
  int                  pivot_x, pivot_y; /* by which a game places the frames */
  const Babl          *format;           /* of the packed RGBA pixels */
  int                  total;            /* frames in the whole loop */
  gboolean             opaque;  /* the frames were put on a background */
  gboolean             crisp;   /* they are pixel art */
  double               max_fps; /* that the user allows, or 0 */
} LivenAnimation;

/* The finished frames in any order, for a sink that chooses among them. */
typedef struct LivenFrames LivenFrames;

struct LivenFrames
{
  const LivenAnimation *animation;
  GCancellable         *cancellable;

  /* Counts from 0, and returns a reference. */
  GBytes *(*get) (LivenFrames *frames, int frame, GError **error);
};

typedef struct LivenSink LivenSink;

/* Each kind of sink starts with this. The job calls the functions in the order
 * in which they stand here, from one thread, and stops at the first failure. */
struct LivenSink
{
  const Babl *format; /* that it needs; NULL takes the job's */
  gboolean    opaque; /* without a background, frames are put on black */
  gboolean    rough;  /* it does with the size as far as it is known */
  goffset     bytes;  /* in its files, once it has completed them */

  /* Optional. Refuses what it cannot hold, before anything is rendered. The
   * size may still grow, so open() must check it again. */
  gboolean (*check) (LivenSink *sink, const LivenAnimation *animation,
                     GError **error);

  /* Optional. Takes the frames that it wants, as often as it wants, and
   * completes the result. It stands in for all the functions down to close().
   */
  gboolean (*pull) (LivenSink *sink, LivenFrames *frames, GError **error);

  /* `animation` and `cancellable` last until the sink is closed or freed. */
  gboolean (*open) (LivenSink *sink, const LivenAnimation *animation,
                    GCancellable *cancellable, GError **error);

  /* Optional. Is shown every frame before the first is written, as a GIF's
   * palette needs. The job keeps the frames, and does not render them twice. */
  void (*survey) (LivenSink *sink, GBytes *pixels);

  /* Takes the frames in order, from 0. It may keep a reference to `pixels`. */
  gboolean (*write) (LivenSink *sink, int frame, GBytes *pixels,
                     GError **error);

  /* Completes the result. Until this succeeds, nothing is replaced. */
  gboolean (*close) (LivenSink *sink, GError **error);

  /* Frees all of the sink, and discards a result that was not completed. */
  void (*free) (LivenSink *sink);
};

static inline void
liven_sink_free (LivenSink *sink)
{
  sink->free (sink);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenSink, liven_sink_free)

/* Opens a sink that has no pull(), and gives it every frame. It does not close
 * it. */
gboolean liven_sink_feed (LivenSink *sink, LivenFrames *frames, GError **error);
