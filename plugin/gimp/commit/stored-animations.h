/* The animations that an image keeps beside the one that is shown, in the keys
 * of its settings. All of these call GIMP. */
#pragma once

#include <libgimp/gimp.h>

#include "plugin/model/animations/set.h"

/* Adds all that is good to the empty `set`, and reports the first fault.
 * `named` is as in liven_settings_read(). */
gboolean liven_read_animations (LivenAnimationSet *set, GKeyFile *keys,
                                GimpProcedureConfig *config, GPtrArray *named,
                                GError **error);
gboolean liven_write_animations (const LivenAnimationSet *set, GKeyFile *keys,
                                 GError **error);

/* As liven_follow_chain() and liven_record_chain(), for all their chains. */
gboolean liven_follow_animations (GimpImage *image, LivenAnimationSet *set);
void liven_record_animations (GimpImage *image, const LivenAnimationSet *set);
