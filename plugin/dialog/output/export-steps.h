/* What Export and Open as Image do: ask for names, ask before replacing,
 * render, and keep the draft in the image. */
#pragma once

#include <gtk/gtk.h>

#include "plugin/dialog/document.h"
#include "plugin/gimp/export.h"

/* Both are NULL if the user cancels or has been shown an error. Neither the
 * image nor any file has then changed, but for those of the animations that
 * were done before a failure. `all` is for all the named animations. */
LivenResult *liven_export_to_file (GtkWindow *parent, LivenDocument *document,
                                   gboolean all);
LivenResult *liven_export_to_image (GtkWindow *parent, LivenDocument *document);
