/* The control for a property that holds a picture: a grey texture, which comes
 * from a file, or one in colour, which may come from a layer too. */
#pragma once

#include <gtk/gtk.h>

#include "plugin/model/draft.h"

gboolean liven_has_picture_chooser (GParamSpec *property);

GtkWidget *liven_picture_chooser_new (LivenDraft *draft, LivenEntry entry,
                                      GParamSpec   *property,
                                      GtkSizeGroup *labels);
