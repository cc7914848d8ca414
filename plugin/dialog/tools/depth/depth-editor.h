/* The selected effect's layer as the depth tools see it: its picture at rest,
 * its depth, and the strokes that made that. There is one for a bench. */
#pragma once

#include "depth-sketch.h"

typedef struct
{
  LivenBench *bench;

  /* These are NULL until they are loaded. */
  GeglBuffer       *picture;
  cairo_surface_t  *surface;
  LivenDepthSketch *sketch; /* from the first stroke on */
  gboolean          is_pixel_art;
  char         *loaded; /* says which layer they are of, and in what state */
  GCancellable *reading;

  char            *text; /* of the depth, as it was last seen */
  LivenDepth      *depth;
  cairo_surface_t *tint;
} LivenDepthEditor;

/* It has followed the draft. */
LivenDepthEditor *liven_depth_editor_get (LivenBench *bench);

GtkWindow *liven_depth_editor_get_window (const LivenDepthEditor *editor);

/* Reads the picture unless it has it, and says why it cannot. Like any work in
 * a window, it runs the main loop. */
gboolean liven_depth_editor_load (LivenDepthEditor *editor);
void     liven_depth_editor_load_soon (LivenDepthEditor *editor);

/* Covers the preview with the picture at rest, which is loaded if need be. */
void liven_depth_editor_draw_picture (LivenDepthEditor  *editor,
                                      const LivenPlaces *places, cairo_t *cr);
void liven_depth_editor_draw_tint (LivenDepthEditor  *editor,
                                   const LivenPlaces *places, cairo_t *cr);

/* What is drawn belongs to the picture at rest, so that is shown under the
 * pointer if a camera is moving the selected effect's layer. */
void liven_draw_without_camera (LivenBench *bench, const LivenPlaces *places,
                                cairo_t *cr);

/* As liven_depth_sketch_add(). */
void liven_depth_editor_add_stroke (LivenDepthEditor *editor, GArray *dabs);

/* Makes the effect's mask all that lies between two depths. */
void liven_depth_editor_mask_range (LivenDepthEditor *editor, double farthest,
                                    double nearest);
