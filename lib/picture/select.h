/* The smart brush: from rough strokes to the region that they mean. */
#pragma once

#include "seeds.h"

/* What has been worked out about a picture. Nothing changes it, so any thread
 * may use it. */
typedef struct LivenSelector LivenSelector;

/* Takes the picture. This is the slow part, so do it before the first stroke.
 */
LivenSelector *liven_selector_new (LivenRaster *picture, gboolean is_pixel_art);
LivenSelector *liven_selector_ref (LivenSelector *selector);
void           liven_selector_unref (LivenSelector *selector);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenSelector, liven_selector_unref)

/* NULL for pixel art, whose colours say exactly where things end. */
const LivenRaster *liven_selector_get_photo (const LivenSelector *selector);

/* The region in a few milliseconds, for while the pointer moves: one channel of
 * 0 or 255, reduced to under a megapixel. */
LivenRaster *liven_select_roughly (const LivenSelector *selector,
                                   const LivenStrokes  *strokes);

/* The region at the picture's size, with soft edges unless it is pixel art. */
LivenRaster *liven_select (const LivenSelector *selector,
                           const LivenStrokes  *strokes);
