#include "config.h"

#include <math.h>

#include "region/cell-choice.h"
#include "region/matte.h"
#include "region/outline.h"
#include "region/select-pixels.h"
#include "select.h"

#define WORKING_PIXELS 600000.0

struct LivenSelector
{
  LivenRaster *picture;
  LivenCells  *cells; /* NULL for pixel art */
  float        zoom;
};

LivenSelector *
liven_selector_new (LivenRaster *picture, gboolean is_pixel_art)
{
  LivenSelector *selector = g_atomic_rc_box_new0 (LivenSelector);
  double zoom = sqrt (WORKING_PIXELS / (double) liven_raster_count (picture));

  /* A small picture is enlarged, so that its things are several cells wide. */
  zoom = zoom < 1 ? zoom : CLAMP (floor (zoom / 1.5), 1, 4);
  *selector = (LivenSelector) { picture, NULL, zoom };
  if (!is_pixel_art)
    {
      g_autoptr (LivenRaster) working =
          liven_raster_scale (picture, MAX (lround (picture->width * zoom), 1),
                              MAX (lround (picture->height * zoom), 1));

      selector->cells = liven_cells_new (working);
    }
  return selector;
}

LivenSelector *
liven_selector_ref (LivenSelector *selector)
{
  return g_atomic_rc_box_acquire (selector);
}

static void
clear_selector (gpointer data)
{
  LivenSelector *selector = data;

  liven_raster_free (selector->picture);
  g_clear_pointer (&selector->cells, liven_cells_free);
}

void
liven_selector_unref (LivenSelector *selector)
{
  g_atomic_rc_box_release_full (selector, clear_selector);
}

const LivenRaster *
liven_selector_get_photo (const LivenSelector *selector)
{
  return selector->cells ? selector->picture : NULL;
}

static LivenRaster *
find_region (const LivenSelector *selector, const LivenStrokes *strokes,
             gboolean refines)
{
  const LivenCells       *cells = selector->cells;
  g_autoptr (LivenRaster) seeds =
      liven_draw_seeds (strokes, selector->zoom, cells->width, cells->height);
  g_autofree guint8 *sides =
      liven_choose_cells (cells, seeds, strokes->everywhere);
  LivenRaster *region = liven_raster_new (cells->width, cells->height, 1);

  for (gsize i = 0; i < liven_raster_count (region); i++)
    region->pixels[i] = sides[cells->cell_of[i]];
  if (refines)
    liven_refine_outline (region, cells, sides, seeds, strokes->everywhere);
  return region;
}

LivenRaster *
liven_select_roughly (const LivenSelector *selector,
                      const LivenStrokes  *strokes)
{
  return selector->cells ? find_region (selector, strokes, FALSE)
                         : liven_select_pixels (selector->picture, strokes);
}

LivenRaster *
liven_select (const LivenSelector *selector, const LivenStrokes *strokes)
{
  const LivenRaster *picture = selector->picture;

  if (!selector->cells)
    return liven_select_pixels (picture, strokes);

  g_autoptr (LivenRaster) working = find_region (selector, strokes, TRUE);
  g_autoptr (LivenRaster) region =
      liven_raster_scale (working, picture->width, picture->height);

  for (gsize i = 0; i < liven_raster_count (region); i++)
    region->pixels[i] = region->pixels[i] > 127 ? 255 : 0;
  return liven_matte_new (picture, region,
                          1 + (int) ceilf (0.8f / selector->zoom));
}
