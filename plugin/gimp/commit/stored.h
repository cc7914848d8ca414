/* The settings that an image keeps for each procedure, as docs/formats.md
 * describes them. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/animations/set.h"

/* Calls GIMP. Gives `config` the image's own settings, or the defaults if it
 * has none. If they are damaged, or their chain could do harm, it fails and
 * leaves the rest of them set. An effect that names a file on this computer is
 * left out, with G_IO_ERROR_PERMISSION_DENIED. */
gboolean liven_stored_load (GimpImage *image, GimpProcedureConfig *config,
                            GError **error);

/* Calls GIMP. The same for a user who has agreed to such files, and their paths
 * to ask about. */
gboolean liven_stored_load_trusting (GimpImage           *image,
                                     GimpProcedureConfig *config,
                                     GError             **error);
GStrv    liven_stored_list_named_files (GimpImage           *image,
                                        GimpProcedureConfig *config);

/* Calls GIMP. Loads nothing but the names of the image's animations, each of
 * which gets the settings that `config` has. */
void liven_stored_load_names (GimpImage *image, GimpProcedureConfig *config);

/* The named animations that were loaded with the config, which keeps them. */
LivenAnimationSet *liven_stored_get_animations (GimpProcedureConfig *config);

/* A copy that is as lost as the config is. It has no animations. */
GimpProcedureConfig *liven_stored_copy (GimpProcedureConfig *config);

/* Loading moves the chain's masks, lines and points to where the picture is
 * now. This says whether it could not, until the config is committed. */
gboolean liven_stored_chain_is_lost (GimpProcedureConfig *config);

/* Makes those the animations that the config is committed with. */
void liven_stored_set_animations (GimpProcedureConfig     *config,
                                  const LivenAnimationSet *set);

/* Calls GIMP. Commits the scene, unless it is NULL, and saves the settings, as
 * one undo step. The image is marked as changed only if either has changed. */
gboolean liven_stored_commit (GimpImage *image, GimpProcedureConfig *config,
                              LivenScene *scene, GError **error);

/* Calls GIMP. The procedure whose file was stored last, or NULL. */
char *liven_stored_get_exporter (GimpImage *image);

/* After a dialog libgimp copies the config into the image, paths and all, and
 * to where the next image would inherit it. This leaves nothing to copy. */
void liven_stored_hide_from_gimp (GimpProcedureConfig *config);
