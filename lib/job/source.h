/* A source gives the picture at a moment: a still, an animation, a sheet,
 * GIMP's canvas or GIMP's layers. It belongs to one thread at a time. */
#pragma once

#include <gegl.h>
#include <gio/gio.h>

#include "palette.h"
#include "schedule.h"

typedef struct LivenSource LivenSource;

/* Each kind of source starts with this, and leaves zero what does not apply. */
struct LivenSource
{
  GeglRectangle canvas;    /* its corner is at 0, 0 */
  int           count;     /* its own frames; a still or a scene has 1 */
  int          *durations; /* in ms, 0 where unstated; NULL if it has none */
  gboolean      exact_durations; /* no browser lengthens its short ones */
  int           loops;           /* how often it plays; 0 is for ever */
  gboolean      indexed;
  const Babl   *format; /* RGBA, with the frames' precision and colour space */
  const char *warning;  /* a line for the user about how it was read, or NULL */

  /* A sheet may say by which point a game places it. */
  gboolean has_pivot;
  double   pivot_x, pivot_y;

  /* These are for a scene, whose own filters move it. */
  gboolean follows_phase;
  int pixel_size; /* at this zoom, as in common/pixel-art.h; if unknown, the
                     first frame is judged */
  gboolean      one_way;
  GeglRectangle picture; /* the canvas and what is added on purpose, as water
                            below it is; empty if nothing is */
  GeglRectangle reach;   /* all that a frame may cover; empty if the canvas */
  double        zoom;    /* for a preview: the canvas over the real one */

  /* Returns a reference to the frame `moment->source` at `moment->phase`, which
   * nobody writes to. It is in the canvas's coordinates, and lies within the
   * reach. Frames are asked for in any order, but mostly in their own. */
  GeglBuffer *(*read) (LivenSource *source, const LivenMoment *moment,
                       GCancellable *cancellable, GError **error);

  /* Adds the colours that keep-palette allows. Without this function they are
   * those of all the frames. */
  gboolean (*add_colors) (LivenSource *source, LivenPalette *palette,
                          GError **error);

  /* Optional. The first frame with its numbers as they are stored, where read()
   * converts them: a depth is not a colour. */
  GeglBuffer *(*read_numbers) (LivenSource *source, GError **error);

  /* Frees all of the source. */
  void (*free) (LivenSource *source);
};

static inline void
liven_source_free (LivenSource *source)
{
  source->free (source);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenSource, liven_source_free)

/* Opens a file that a chain names, as the front end opens any picture. */
typedef LivenSource *(*LivenOpenFunc) (const char *path, gpointer data,
                                       GError **error);
