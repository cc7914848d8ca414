/* --list and --describe. The shell completion reads what these print. */
#pragma once

#include <glib.h>

gboolean list_effects (GError **error);
gboolean describe_operation (const char *name, GError **error);
