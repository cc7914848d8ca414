/* No procedure runs until GIMP and the plug-in both have this release's
 * effects. */
#pragma once

#include <libgimp/gimp.h>

/* Unless a script calls, it offers to install the module that the plug-in
 * carries. It is then FALSE with no error, whatever the user chooses. */
gboolean liven_start_gegl (GimpRunMode mode, GError **error);
