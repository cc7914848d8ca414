/* Hidden duplicates of an image, with no undo and nothing selected. All of
 * these call GIMP.
 *
 * When GIMP duplicates a filter that is inside a group, the copy's selection
 * goes on belonging to the original image. GIMP crashes if that image is
 * deleted first. */
#pragma once

#include <libgimp/gimp.h>

/* The original may be closed at any time. Layers that are inside groups may be
 * hidden in the duplicate. */
GimpImage *liven_duplicate_image_to_keep (GimpImage *image, GError **error);

/* Says that nobody else sees the image, which makes it quicker to duplicate. */
void liven_mark_image_as_own (GimpImage *image);

void liven_delete_duplicate (GimpImage *copy);
