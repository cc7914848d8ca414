/* A filter that was made with a selection keeps it for good, and GIMP has no
 * call that tells of it. */
#pragma once

#include <libgimp/gimp.h>

/* Calls GIMP. `copy` must be fresh from liven_duplicate_image_to_keep(). Maps
 * each of its GimpDrawableFilters that has a selection to a new channel that
 * holds it. */
GHashTable *liven_find_filter_selections (GimpImage *copy, GError **error);
