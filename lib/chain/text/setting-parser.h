/* Reads what stands after "property=" in a chain into a step. */
#pragma once

#include "lib/chain/chain.h"

/* `text` is a value, a share of the frame's height such as "0.5rel", or whole
 * keyframes such as "{ 0=1 1=0 }". `name` may also be "look", "name" or
 * "passthrough". */
gboolean liven_step_parse_setting (LivenStep *step, const char *name,
                                   const char *text, GError **error);
