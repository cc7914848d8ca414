/* The GEGL module that this process has loaded, and where one belongs. */
#pragma once

#include <glib.h>

#if defined G_OS_WIN32
#define LIVEN_MODULE_FILE "liven.dll"
#elif defined __APPLE__
#define LIVEN_MODULE_FILE "liven.dylib"
#else
#define LIVEN_MODULE_FILE "liven.so"
#endif

/* The folder in which GEGL looks for the user's own modules. */
char *liven_get_user_module_folder (void);

/* The file that the effects came from, or NULL if there are none. */
char *liven_get_module_file (void);

/* Whether that module is of a later release than this program. */
gboolean liven_module_is_newer (void);

/* Fails, naming the file, if it is of any other release. */
gboolean liven_check_module_version (GError **error);
