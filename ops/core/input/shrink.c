#include "shrink.h"

static gint
cells_in (gint length, gint cell)
{
  return (length + cell - 1) / cell;
}

gint
liven_cell_for (GeglRectangle rect, gint step, gint most_cells)
{
  gint cell = step;

  while ((gint64) cells_in (rect.width, cell) * cells_in (rect.height, cell)
         > most_cells)
    cell += step;
  return cell;
}

LivenThumbnail *
liven_shrink (const LivenPad *pad, GeglRectangle rect, gint cell,
              LivenShrink how)
{
  gint width = cells_in (rect.width, cell);
  gint height = cells_in (rect.height, cell);

  LivenThumbnail *thumbnail =
      g_malloc0 (sizeof *thumbnail + sizeof (LivenColor) * width * height);

  thumbnail->rect = (LivenRect) { rect.x, rect.y, rect.width, rect.height };
  thumbnail->cell = cell;
  thumbnail->width = width;
  thumbnail->height = height;

  GeglRectangle seen = liven_rect_overlap (rect, pad->extent);

  for (gint y = 0; y < seen.height; y += LIVEN_PATCH_HEIGHT)
    for (gint x = 0; x < seen.width; x += LIVEN_PATCH_WIDTH)
      {
        LivenRect   part = { seen.x + x, seen.y + y,
                             MIN (LIVEN_PATCH_WIDTH, seen.width - x),
                             MIN (LIVEN_PATCH_HEIGHT, seen.height - y) };
        LivenWindow window = liven_fetch (pad, part, 0);

        LIVEN_KERNEL (liven_thumbnail_include) (thumbnail, &window, how);
        gegl_scratch_free (window.pixels);
      }

  return thumbnail;
}
