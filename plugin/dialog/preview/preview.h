/* The dialog's preview: the loop playing, and the tools for drawing the
 * selected effect's mask, lines and points on it. It renders on the queue for
 * calls to GIMP, which must be open until the widget has been destroyed.
 *
 * It emits "reported" when liven_preview_get_report() has changed. */
#pragma once

#include <libgimp/gimp.h>
#include <libgimp/gimpui.h>

#include "plugin/gimp/request.h"
#include "plugin/model/draft.h"
#include "report.h"

#define LIVEN_TYPE_PREVIEW (liven_preview_get_type ())
G_DECLARE_FINAL_TYPE (LivenPreview, liven_preview, LIVEN, PREVIEW, GtkBox)

/* It does not call GIMP on this thread, and destroying it never waits. */
GtkWidget *liven_preview_new (GimpImage *image, LivenDraft *draft);

/* Renders the loop again, from the frame on show. It is cheap to call at every
 * step of a slider. NULL stops rendering, as for an export, and what has been
 * rendered plays on. */
void liven_preview_set_request (LivenPreview *preview, LivenRequest *request);

const LivenReport *liven_preview_get_report (LivenPreview *preview);

/* Takes up the brush, with one line that says what to do. */
void liven_preview_start_brush (LivenPreview *preview);

/* Waits until every stroke is in the draft. FALSE if the user will not. */
gboolean liven_preview_finish_strokes (LivenPreview *preview);

/* Escape asks this first. It is TRUE if a stroke or a drag has been dropped. */
gboolean liven_preview_cancel_drag (LivenPreview *preview);

/* For the keys that move the playhead. Returns whether this was one. */
gboolean liven_preview_use_key (LivenPreview      *preview,
                                const GdkEventKey *event);
