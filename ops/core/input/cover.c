#include "cover.h"

#include <string.h>

#include "common/content-box.h"
#include "shading/blur.h"
#include "shrink.h"

gboolean
liven_art_is_solid (const LivenStage *stage)
{
  const LivenPad *input = stage->input;
  GeglRectangle   art =
      liven_rect_overlap (liven_rect_from (stage->layer.art), input->extent);
  GeglRectangle canvas = liven_rect_from (stage->layer.canvas);
  GeglRectangle area = liven_rect_moved (art, input->x, input->y);

  return !gegl_rectangle_is_empty (&art)
         && gegl_rectangle_contains (&art, &canvas)
         && !liven_content_has_gaps (input->buffer, &area);
}

LivenLevels *
liven_levels_new_like (const LivenLevels *other)
{
  LivenLevels *levels =
      g_malloc0 (sizeof *levels + liven_levels_count (other) * sizeof (gfloat));

  *levels = *other;
  return levels;
}

LivenLevels *
liven_levels_new (const LivenLayer *layer, GeglRectangle rect,
                  gdouble wanted_cell, gint most_cells)
{
  gint block = layer->block;
  gint cell = MAX (liven_cell_for (rect, block, most_cells),
                   (gint) (wanted_cell / block) * block);
  gint left = liven_floor_divide (rect.x, cell) - 1;
  gint top = liven_floor_divide (rect.y, cell) - 1;
  gint right = liven_floor_divide (rect.x + rect.width - 1, cell) + 2;
  gint bottom = liven_floor_divide (rect.y + rect.height - 1, cell) + 2;

  return liven_levels_new_like (&(LivenLevels) { left * cell, top * cell, cell,
                                                 right - left, bottom - top });
}

void
liven_levels_read_alpha (LivenLevels *levels, const LivenPad *input)
{
  g_autofree LivenThumbnail *picture =
      liven_shrink (input, liven_rect_from (liven_levels_rect (levels)),
                    levels->cell, LIVEN_SHRINK_MEAN);

  for (gsize i = 0; i < liven_levels_count (levels); i++)
    levels->values[i] = picture->pixels[i].a;
}

void
liven_levels_read_mask (LivenLevels *levels, const LivenWeights *mask)
{
  for (gint j = 0; j < levels->rows; j++)
    for (gint i = 0; i < levels->columns; i++)
      levels->values[j * levels->columns + i] = liven_weights_at (
          mask, liven_levels_x (levels, i), liven_levels_y (levels, j));
}

gfloat
liven_levels_find_most (const LivenLevels *levels)
{
  gfloat most = 0;

  for (gsize i = 0; i < liven_levels_count (levels); i++)
    most = greater (most, levels->values[i]);
  return most;
}

void
liven_levels_blur (LivenLevels *levels, gdouble radius)
{
  gfloat cells = radius / levels->cell;

  if (cells <= 1)
    return;

  g_autofree gfloat *spare = g_new0 (gfloat, liven_levels_count (levels));

  LIVEN_KERNEL (liven_add_blurred) (levels->values, levels->columns,
                                    levels->rows, cells, true, 1, spare);
  memset (levels->values, 0, liven_levels_count (levels) * sizeof (gfloat));
  LIVEN_KERNEL (liven_add_blurred) (spare, levels->columns, levels->rows, cells,
                                    false, 1, levels->values);
}

GeglRectangle
liven_rect_in_blocks (const LivenLayer *layer, GeglRectangle rect)
{
  return liven_rect_covering (-liven_whole_blocks (layer, -rect.x),
                              -liven_whole_blocks (layer, -rect.y),
                              liven_whole_blocks (layer, rect.x + rect.width),
                              liven_whole_blocks (layer, rect.y + rect.height));
}
