/* What the tools work on: the draft's selected effect, where it lies on the
 * screen, and where the pointer is. It knows no tool.
 *
 * Its signals:
 *   "changed"  Anything that the toolbar shows may have changed.
 *   "reveal"   A property, which it passes, should be shown by its tool.
 */
#pragma once

#include "handles.h"
#include "line-editor.h"
#include "mask-editor.h"
#include "pins/pin-editor.h"
#include "plugin/dialog/preview/screen.h"
#include "plugin/gimp/request.h"

#define LIVEN_TYPE_BENCH (liven_bench_get_type ())
G_DECLARE_FINAL_TYPE (LivenBench, liven_bench, LIVEN, BENCH, GObject)

struct _LivenBench
{
  GObject parent_instance;

  GimpImage   *image;
  LivenDraft  *draft;
  LivenScreen *screen;

  LivenEntry       entry; /* its id is 0 if there is nothing to draw on */
  LivenMaskEditor *mask;  /* these three may each be NULL */
  LivenLineEditor *lines;
  LivenPinEditor  *pins;
  GCancellable    *cancellable; /* of calls to GIMP about this effect */

  gboolean      has_cells;             /* the source is a sheet */
  GeglRectangle canvas;                /* a frame of the source */
  GeglRectangle layer, scene, content; /* as in LivenPlaces, on the canvas */

  gboolean has_lost_places; /* any effect has, on a layer or the whole frame */

  gboolean shows_marks; /* the tint, lines and handles */
  char    *message;     /* is shown in place of the tool's hint, or NULL */

  LivenPoint pointer;
  gboolean   pointer_is_over;
  gboolean   shift_is_down;
  gboolean   is_dragging;
};

/* g_object_run_dispose() lets go of the draft and the screen. */
LivenBench *liven_bench_new (GimpImage *image, LivenDraft *draft,
                             LivenScreen *screen);

/* The request tells how large a frame of the source is. */
void liven_bench_set_request (LivenBench *bench, const LivenRequest *request);

/* NULL if there is nothing to draw on. */
const LivenStep *liven_bench_get_step (LivenBench *bench);

/* FALSE while there is no picture. */
gboolean liven_bench_get_places (LivenBench *bench, LivenPlaces *places);

/* Whether the effect, as it is set now, follows arrows or a path. */
gboolean liven_bench_has_lines (LivenBench *bench);

/* Shows the mask, after something other than the brush has changed it. */
void liven_bench_reveal_mask (LivenBench *bench);

/* It stays until the next change. NULL brings the hint back. */
void liven_bench_show_message (LivenBench *bench, const char *message);
