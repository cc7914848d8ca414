/* The module that the plug-in's folder carries, since no kind of extension can
 * put one where GEGL looks. */
#pragma once

#include <glib.h>

/* Whether the plug-in's folder has a module that GEGL would use in place of
 * what it has now, once that is in the user's folder. */
gboolean liven_carried_module_would_serve (const char *plug_in_folder);

/* Fails, with the system's reason, if that very module is in the user's folder
 * already and cannot be loaded. */
gboolean liven_check_carried_module_loads (const char *plug_in_folder,
                                           GError    **error);

/* Copies it there with its catalogues. If that fails, the old module stays. */
gboolean liven_install_carried_module (const char *plug_in_folder,
                                       GError    **error);
