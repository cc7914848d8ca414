#include "config.h"

#include <signal.h>

#include "call.h"
#include "plugin/setup/setup.h"

gboolean
liven_start_call (GimpRunMode mode, GError **error)
{
#ifdef SIGXFSZ
  /* So that a file past the size limit is reported. libgimp ignores SIGPIPE. */
  signal (SIGXFSZ, SIG_IGN);
#endif
  gimp_plug_in_set_pdb_error_handler (gimp_get_plug_in (),
                                      GIMP_PDB_ERROR_HANDLER_PLUGIN);
  return liven_start_gegl (mode, error);
}
