/* The button beside the pages' tabs, whose menu switches between an image's
 * named animations, and adds, renames and removes them. */
#pragma once

#include <gtk/gtk.h>

#include "document.h"

GtkWidget *liven_animation_menu_new (LivenDocument *document);
