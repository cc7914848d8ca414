/* A procedure's arguments as the texts of a draft's settings. */
#pragma once

#include <libgimp/gimp.h>

/* A new table of all the settings, of which the chain is none. */
GHashTable *liven_config_get_settings (GimpProcedureConfig *config);

/* Whether its procedure has named animations, as only Animate Scene does. */
gboolean liven_has_animations (GimpProcedureConfig *config);

/* Sets those that differ. */
void liven_config_set_settings (GimpProcedureConfig *config,
                                GHashTable          *settings);
