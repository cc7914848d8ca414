/* The buttons at the foot of the dialog, and the line about the last export. */
#pragma once

#include <gtk/gtk.h>

#include "document.h"
#include "plugin/gimp/export.h"

typedef enum
{
  LIVEN_ACTION_NONE,
  LIVEN_ACTION_ASK,     /* close, but ask first if that would lose work */
  LIVEN_ACTION_DISCARD, /* close, and drop what has not been kept */
  LIVEN_ACTION_KEEP,    /* keep the draft in the image, and close */
  LIVEN_ACTION_OPEN,    /* open the frames as a new image */
  LIVEN_ACTION_EXPORT,
  LIVEN_ACTION_EXPORT_ALL /* of the named animations */
} LivenAction;

typedef void (*LivenActionFunc) (LivenAction action, gpointer data);

/* Reset works on the draft by itself, and the other buttons call `act`. */
GtkWidget *liven_action_row_new (LivenDocument *document, LivenActionFunc act,
                                 gpointer data);

/* Says how large the draft's file has come out. NULL clears the line. */
void liven_action_row_show_result (GtkWidget *row, const LivenResult *result);

/* Returns LIVEN_ACTION_KEEP, LIVEN_ACTION_DISCARD or LIVEN_ACTION_NONE. */
LivenAction liven_ask_before_closing (GtkWindow *parent);

/* Whether to take up the changes that an earlier dialog has left. */
gboolean liven_ask_to_restore (GtkWindow *parent);
