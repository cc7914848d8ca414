/* A procedure's settings as a group of a key file, which is how an image and
 * the user's saved settings hold them. See docs/formats.md. The names of files
 * are left to stored-names.h. */
#pragma once

#include <libgimp/gimp.h>

const char *liven_settings_get_group (GimpProcedureConfig *config);

/* The GParamSpecs of the arguments that are settings, files included. */
GPtrArray *liven_settings_list (GimpProcedureConfig *config);

/* The settings of an image that has none yet. */
void liven_settings_reset (GimpProcedureConfig *config, gboolean indexed);

/* Sets the plain values from a table of their texts. It takes all that are
 * good, and reports the first that is not. */
gboolean liven_settings_parse (GimpProcedureConfig *config, GHashTable *texts,
                               GError **error);

/* Reads a group of any released version, and may change `keys`. It takes all
 * the values that are good, and reports the first that is not.
 *
 * If `named` is not NULL, effects that name a file are left out, and the paths
 * are added to it. */
gboolean liven_settings_read (GimpProcedureConfig *config, GKeyFile *keys,
                              gboolean indexed, GPtrArray *named,
                              GError **error);

/* Calls GIMP. Keys that it does not know stay as they are. */
gboolean liven_settings_write (GimpProcedureConfig *config, GKeyFile *keys,
                               GError **error);
