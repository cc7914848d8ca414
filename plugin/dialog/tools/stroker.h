/* What the smart brush and the lift tool share: the picture that they work on,
 * the strokes so far, and the region that those mean. */
#pragma once

#include "bench.h"
#include "lib/picture/select.h"

typedef struct LivenStroker LivenStroker;

/* Gets the refined region, which it does not keep. */
typedef void (*LivenRefinedFunc) (LivenBench *bench, const LivenRaster *region);

struct LivenStroker
{
  LivenBench *bench;
  GArray     *dabs;
  gboolean    everywhere;

  /* These are NULL or empty until the picture has been read. */
  LivenLayerPicture picture;
  LivenSelector    *selector;
  cairo_surface_t  *still;

  LivenRaster     *region; /* of any size; NULL before the first answer */
  cairo_surface_t *tint;

  GeglRectangle    box; /* of the picture, on the canvas */
  char            *key; /* says which picture it is */
  guint            stroke_start;
  guint            answer_timer, rest_timer;
  GCancellable    *reading, *refining;
  LivenRefinedFunc refined;

  /* Optional: it is called once, when the picture has been read. */
  void (*when_read) (LivenBench *bench);
};

/* The bench owns it. */
LivenStroker *liven_stroker_get (LivenBench *bench);

/* Starts to read a plain layer, or for 0 all that shows in the box, unless it
 * has that already. Another picture has no strokes. */
void liven_stroker_prepare (LivenStroker *stroker, int layer,
                            GeglRectangle box);

/* Waits in a window for all that is on the queue. FALSE if that is cancelled.
 */
gboolean liven_wait_for_queue (LivenBench *bench, const char *title);

/* Waits for the picture. FALSE if it could not be read. */
gboolean liven_stroker_wait (LivenStroker *stroker);

LivenStrokes liven_stroker_get_strokes (const LivenStroker *stroker);

/* A stroke follows the bench's pointer, and its region shows as it goes. */
void liven_stroker_begin (LivenStroker *stroker, const LivenPlaces *places,
                          gboolean removes);
void liven_stroker_move (LivenBench *bench, const LivenPlaces *places);
void liven_stroker_end (LivenStroker *stroker);
void liven_stroker_cancel (LivenBench *bench);

/* Works on another thread. A new stroke or picture calls it off. */
void liven_stroker_refine (LivenStroker *stroker, LivenRefinedFunc refined);

/* Has the result of that now, if it is still to come. */
void liven_stroker_finish_refining (LivenStroker *stroker);

/* The picture at rest, and the stroke that is being made with its region. */
void liven_stroker_draw_picture (LivenStroker      *stroker,
                                 const LivenPlaces *places, cairo_t *cr);
void liven_stroker_draw (LivenStroker *stroker, const LivenPlaces *places,
                         cairo_t *cr);

/* For the tools' tables. */
const char *liven_stroker_get_cursor (LivenBench        *bench,
                                      const LivenPlaces *places);
gboolean    liven_stroker_use_key (LivenBench *bench, guint key);
