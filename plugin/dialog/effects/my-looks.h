/* The looks that the user has saved: a file for each, in GIMP's folder. All of
 * these ask before they replace a file, and show their own errors. */
#pragma once

#include <gtk/gtk.h>

#include "lib/chain/looks/saved-look.h"

/* Their paths, sorted. */
GStrv liven_list_my_looks (void);

/* Asks for a name, and saves the LivenSteps. */
void liven_save_my_look (GtkWindow *parent, const GPtrArray *steps,
                         const char *proposal);

/* These ask for a file elsewhere. */
void liven_import_look (GtkWindow *parent);
void liven_share_my_look (GtkWindow *parent, const char *path);

void liven_delete_my_look (GtkWindow *parent, const char *path);
