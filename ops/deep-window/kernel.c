/* A place p of the window shows the art at q = c + zoom (p - c) + shift (1 -
 * h), where h is the height of the art at q. The heights are smooth, so
 * repeating that formula finds q. */

#include "kernel.h"

#define STEPS 4
#define CELL  3

/* Even the nearest art lies a little behind the window. */
#define HIGHEST 0.85f

LIVEN_INLINE float
height_at (const LivenDeepWindow *window, float x, float y)
{
  LivenCells   cells = window->field->cells;
  const float *levels = window->field->levels;
  float        u = (x - (float) window->layer.art.x) * cells.scale_x - 0.5f;
  float        v = (y - (float) window->layer.art.y) * cells.scale_y - 0.5f;

  return mix (mix (levels[liven_cell_index (cells, u, v)],
                   levels[liven_cell_index (cells, u + 1, v)], fraction (u)),
              mix (levels[liven_cell_index (cells, u, v + 1)],
                   levels[liven_cell_index (cells, u + 1, v + 1)],
                   fraction (u)),
              fraction (v));
}

LIVEN_INLINE LivenVector
seen_at (const LivenDeepWindow *window, float x, float y, float height)
{
  float sunk = 1 - HIGHEST * height;

  return (
      LivenVector) { window->center.x + window->zoom * (x - window->center.x)
                         + sunk * window->shift.x,
                     window->center.y + window->zoom * (y - window->center.y)
                         + sunk * window->shift.y };
}

static void
find_heights (const LivenDeepWindow *restrict window,
              const LivenPatch *restrict patch, LivenPlane heights)
{
  LivenGrid  grid = liven_grid_over (patch, &window->layer, CELL);
  LivenPlane nodes;

  for (int j = 0; j < grid.rows; j++)
    {
      for (int i = 0; i < grid.columns; i++)
        nodes[j][i] = 0.5f;

      /* Short steps settle where full ones would swing about a steep edge. */
      for (int step = 0; step < STEPS; step++)
        for (int i = 0; i < grid.columns; i++)
          {
            LivenVector at = seen_at (window, liven_grid_x (grid, i),
                                      liven_grid_y (grid, j), nodes[j][i]);

            nodes[j][i] = mix (nodes[j][i], height_at (window, at.x, at.y),
                               step == 0 ? 0.8f : 0.55f);
          }
    }
  LIVEN_KERNEL (liven_grid_spread) (grid, patch, nodes, heights);
}

void
LIVEN_KERNEL (liven_deep_window_map) (const LivenDeepWindow *restrict window,
                                      LivenPatch *restrict patch)
{
  LivenPlane heights = { { 0 } };
  float      block = window->layer.block;
  float      x = greater (window->half.x - block / 2, 0);
  float      y = greater (window->half.y - block / 2, 0);

  if (window->field)
    find_heights (window, patch, heights);
  for (int j = 0; j < patch->height; j++)
    {
      LivenMapRow *map = &patch->map[j];

      for (int i = 0; i < patch->width; i++)
        {
          LivenVector at =
              seen_at (window, patch->at_x[i], patch->at_y[j], heights[j][i]);

          map->x[i] = clamp (at.x, window->center.x - x, window->center.x + x);
          map->y[i] = clamp (at.y, window->center.y - y, window->center.y + y);
        }
      for (int i = 0; window->layer.pixel_art && i < patch->width; i++)
        {
          map->x[i] = same_place_in_block (patch->x + i, patch->at_x[i],
                                           map->x[i], block);
          map->y[i] = same_place_in_block (patch->y + j, patch->at_y[j],
                                           map->y[i], block);
        }
    }
}

/* In pixels, and negative outside. */
LIVEN_INLINE float
way_in (const LivenDeepWindow *window, float x, float y)
{
  x = fabsf (x - window->center.x) - window->half.x + window->radius;
  y = fabsf (y - window->center.y) - window->half.y + window->radius;
  return window->radius - length (greater (x, 0), greater (y, 0))
         - lesser (greater (x, y), 0);
}

void
LIVEN_KERNEL (liven_deep_window_frame) (const LivenDeepWindow *restrict window,
                                        LivenPatch *restrict patch)
{
  float sharpness = window->layer.pixel_art ? 1e6f : 1;
  float wide = window->shade_width;

  /* The frame's shadow lies on the deep art, and light comes from above. */
  LivenVector slide = { 0.7f * window->shift.x,
                        0.7f * window->shift.y - 0.3f * wide };

  for (int j = 0; j < patch->height; j++)
    for (int i = 0; i < patch->width; i++)
      {
        float      x = patch->at_x[i], y = patch->at_y[j];
        LivenColor frame = liven_row_get (&patch->rows[j], i);
        LivenColor art = liven_row_get (&patch->other[j], i);
        float      lit =
            smoothstep (-wide, wide, way_in (window, x + slide.x, y + slide.y));
        float light = 1 - window->shade * (1 - lit);
        float inside = saturate (sharpness * way_in (window, x, y) + 0.5f);

        art =
            (LivenColor) { art.r * light, art.g * light, art.b * light, art.a };

        /* The card keeps its shape. */
        LivenColor both = painted (
            (LivenColor) { frame.r, frame.g, frame.b, 1 }, art, inside);

        both.a = frame.a;
        liven_row_set (&patch->rows[j], i, both);
      }
}
