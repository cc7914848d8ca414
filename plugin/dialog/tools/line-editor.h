/* Draws, moves and deletes the arrows or the path of an effect in the draft.
 * Each finished change is one step of its history. It knows
 * no widget: `box` is where the layer is on the screen, and points are on the
 * screen too. */
#pragma once

#include "plugin/dialog/preview/viewport.h"
#include "plugin/model/draft.h"

typedef struct
{
  LivenDraft *draft;
  LivenEntry  entry;
  GParamSpec *property;
  gboolean    is_path; /* there is only one, which a new one replaces */
  gboolean    is_eyes; /* only their ends count, and they have no direction */
  char       *text;    /* the step's, when it was last read or written */
  GPtrArray  *lines;
  int         selected; /* a line, or -1 */

  gboolean   is_dragging;
  gboolean   is_drawing; /* the selected line, with all the pointer's points */
  int        held_point; /* of the selected line, or -1 for the whole of it */
  LivenPoint last_pointer; /* in shares */
} LivenLineEditor;

/* NULL if the effect has neither arrows nor a path. */
LivenLineEditor *liven_line_editor_new (LivenDraft *draft, LivenEntry entry);
void             liven_line_editor_free (LivenLineEditor *editor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenLineEditor, liven_line_editor_free)

/* Follows the draft, which must still have the effect. */
void liven_line_editor_sync (LivenLineEditor *editor);

/* Whether the path goes on from its last point to its first. */
gboolean liven_line_editor_is_closed (const LivenLineEditor *editor);

/* A new line, as it is drawn on the screen. */
GArray *liven_line_editor_get_curve (const LivenLineEditor *editor, int line,
                                     const cairo_rectangle_t *box);

/* The line under a point, or -1. */
int liven_line_editor_find (const LivenLineEditor   *editor,
                            const cairo_rectangle_t *box, LivenPoint point);

/* Selects the line under the point and takes hold of it, if there is one. */
gboolean liven_line_editor_grab (LivenLineEditor         *editor,
                                 const cairo_rectangle_t *box,
                                 LivenPoint               point);
void     liven_line_editor_begin_line (LivenLineEditor         *editor,
                                       const cairo_rectangle_t *box,
                                       LivenPoint               point);

/* These go on from either of the two above. */
void liven_line_editor_drag_to (LivenLineEditor         *editor,
                                const cairo_rectangle_t *box, LivenPoint point);
void liven_line_editor_end_drag (LivenLineEditor         *editor,
                                 const cairo_rectangle_t *box);
void liven_line_editor_cancel_drag (LivenLineEditor *editor);

void liven_line_editor_delete (LivenLineEditor *editor, int line);
