/* Add Effect: a window with suggestions, every look of every effect, and the
 * user's own. */
#pragma once

#include <gtk/gtk.h>
#include <libgimp/gimp.h>

#include "plugin/model/draft.h"

/* Runs until the user has chosen, and returns the steps of that look, or
 * NULL. `layer` gets the layer that it is for, or 0 for the whole frame. */
LivenChain *liven_gallery_run (GtkWindow *parent, GimpImage *image,
                               LivenDraft *draft, int *layer);
