/* Draws triangles forward, as a map back to the input. Two that share an edge
 * work it out from the same numbers, so no pixel is missed or drawn twice. */

#include "kernel.h"

#include <string.h>

#include "shading/shader.h"

/* The way back, as it changes over a triangle. */
typedef struct
{
  LivenVertex origin;
  float       xx, xy, yx, yy;
} Slopes;

/* The first pixel whose centre is at or past a place, within limits. */
LIVEN_INLINE int
first_pixel (float place, int least, int most)
{
  return -floor_int (0.5f - clamp (place, (float) least, (float) most));
}

LIVEN_INLINE void
draw_span (LivenSheet *restrict sheet, const Slopes *restrict slopes, int row,
           int first, int end)
{
  LivenRect rect = sheet->rect;
  float     y = (float) row + 0.5f, down = y - slopes->origin.y;
  float     back_x = slopes->origin.back_x + slopes->xy * down;
  float     back_y = slopes->origin.back_y + slopes->yy * down;
  float *restrict xs = sheet->x + (row - rect.y) * sheet->stride;
  float *restrict ys = sheet->y + (row - rect.y) * sheet->stride;
  uint8_t *restrict counts = sheet->counts + (row - rect.y) * rect.width;
  int layer = sheet->layer, last = sheet->is_last ? 255 : layer;

  /* Spans are a few pixels long, which is too short for vectors. */
  for (int i = first - rect.x; i < end - rect.x; i++)
    {
      int count = counts[i];

      counts[i] = count + (count < 255);
      if (count < layer || count > last)
        continue;

      float x = (float) (rect.x + i) + 0.5f, across = x - slopes->origin.x;

      xs[i] = x + (back_x + slopes->xx * across);
      ys[i] = y + (back_y + slopes->yx * across);
    }
}

LIVEN_INLINE float
slant (LivenVertex upper, LivenVertex lower)
{
  return (lower.x - upper.x) / greater (lower.y - upper.y, 1e-12f);
}

LIVEN_INLINE void
sort_pair (LivenVertex *upper, LivenVertex *lower)
{
  LivenVertex first = *upper;

  if (first.y > lower->y)
    {
      *upper = *lower;
      *lower = first;
    }
}

/* One that has turned over is the inside of a fold, and does not show. */
static void
draw_triangle (LivenSheet *sheet, LivenVertex a, LivenVertex b, LivenVertex c)
{
  LivenRect rect = sheet->rect;
  int       right = rect.x + rect.width, bottom = rect.y + rect.height;
  float     bx = b.x - a.x, by = b.y - a.y, cx = c.x - a.x, cy = c.y - a.y;
  float     area = bx * cy - by * cx;

  if (area <= 1e-12f)
    return;

  float  per_area = 1 / area;
  float  bu = b.back_x - a.back_x, cu = c.back_x - a.back_x;
  float  bv = b.back_y - a.back_y, cv = c.back_y - a.back_y;
  Slopes slopes = { a, (bu * cy - cu * by) * per_area,
                    (cu * bx - bu * cx) * per_area,
                    (bv * cy - cv * by) * per_area,
                    (cv * bx - bv * cx) * per_area };

  sort_pair (&a, &b);
  sort_pair (&b, &c);
  sort_pair (&a, &b);

  float whole = slant (a, c), upper = slant (a, b), lower = slant (b, c);
  int   end = first_pixel (c.y, rect.y, bottom);

  for (int row = first_pixel (a.y, rect.y, bottom); row < end; row++)
    {
      float y = (float) row + 0.5f;
      float one = a.x + whole * (y - a.y);
      float other = y < b.y ? a.x + upper * (y - a.y) : b.x + lower * (y - b.y);

      draw_span (sheet, &slopes, row,
                 first_pixel (lesser (one, other), rect.x, right),
                 first_pixel (greater (one, other), rect.x, right));
    }
}

LIVEN_INLINE bool
misses (LivenRunBox box, LivenRect rect)
{
  return box.right < (float) rect.x || box.left > (float) (rect.x + rect.width)
         || box.bottom < (float) rect.y
         || box.top > (float) (rect.y + rect.height);
}

static void
draw_cell (const LivenBentMesh *mesh, int cell, LivenSheet *sheet)
{
  const LivenVertex *above = mesh->vertices + cell;
  const LivenVertex *below = above + mesh->columns;
  LivenRunBox        box = {
    lesser (lesser (above[0].x, above[1].x), lesser (below[0].x, below[1].x)),
    lesser (lesser (above[0].y, above[1].y), lesser (below[0].y, below[1].y)),
    greater (greater (above[0].x, above[1].x),
                    greater (below[0].x, below[1].x)),
    greater (greater (above[0].y, above[1].y), greater (below[0].y, below[1].y))
  };

  if (misses (box, sheet->rect))
    return;
  draw_triangle (sheet, above[0], above[1], below[1]);
  draw_triangle (sheet, above[0], below[1], below[0]);
}

/* A stray place would widen the piece of the input that has to be read. */
static void
fill_uncovered (LivenSheet *sheet)
{
  int width = sheet->rect.width, found = 0;

  while (sheet->counts[found] <= sheet->layer)
    found++;
  found = found / width * sheet->stride + found % width;

  float x = sheet->x[found], y = sheet->y[found];
  int   layer = sheet->layer;

  for (int j = 0; j < sheet->rect.height; j++)
    {
      const uint8_t *restrict counts = sheet->counts + j * width;
      float *restrict xs = sheet->x + j * sheet->stride;
      float *restrict ys = sheet->y + j * sheet->stride;

      for (int i = 0; i < width; i++)
        {
          xs[i] = counts[i] > layer ? xs[i] : x;
          ys[i] = counts[i] > layer ? ys[i] : y;
        }
    }
}

void
LIVEN_KERNEL (liven_puppet_draw) (const LivenBentMesh *mesh, LivenSheet *sheet)
{
  int     size = sheet->rect.width * sheet->rect.height;
  uint8_t least = 255, most = 0;

  memset (sheet->counts, 0, size);
  for (int first = 0; first < mesh->cell_count; first += LIVEN_RUN)
    if (!misses (mesh->boxes[first / LIVEN_RUN], sheet->rect))
      for (int i = first; i < first + LIVEN_RUN && i < mesh->cell_count; i++)
        draw_cell (mesh, mesh->cells[i], sheet);

  for (int i = 0; i < size; i++)
    {
      least = sheet->counts[i] < least ? sheet->counts[i] : least;
      most = sheet->counts[i] > most ? sheet->counts[i] : most;
    }
  sheet->most = most;
  if (least <= sheet->layer && most > sheet->layer)
    fill_uncovered (sheet);
}

void
LIVEN_KERNEL (liven_puppet_stack) (const LivenSheet *restrict sheet,
                                   LivenPatch *restrict patch)
{
  int width = patch->width, layer = sheet->layer;

  for (int j = 0; j < patch->height; j++)
    {
      const uint8_t *restrict counts = sheet->counts + j * width;
      LivenRow *row = &patch->rows[j];

      if (layer == 0)
        for (int i = 0; i < width; i++)
          {
            row->r[i] = counts[i] ? row->r[i] : 0;
            row->g[i] = counts[i] ? row->g[i] : 0;
            row->b[i] = counts[i] ? row->b[i] : 0;
            row->a[i] = counts[i] ? row->a[i] : 0;
          }
      else
        for (int i = 0; i < width; i++)
          liven_row_set (row, i,
                         painted (liven_row_get (row, i),
                                  liven_row_get (&patch->other[j], i),
                                  counts[i] > layer));
    }
}
