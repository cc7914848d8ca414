/* Finds what each pixel shows. Rays are cast at the nodes of a coarse grid, and
 * for each pixel only where a rim crosses a square of it. */

#include "kernel.h"

#include <string.h>

#include "rays-kernel.h"

/* A square between four nodes is a bundle of pixels, and a tile is a bundle of
 * nodes. Both lie on the layer, so that no cut changes them. */
#define SQUARE LIVEN_BUNDLE_SIDE
#define TILE   (SQUARE * LIVEN_BUNDLE_SIDE)

#define TILES_ACROSS (LIVEN_PATCH_WIDTH / TILE + 2)
#define TILES_DOWN   (LIVEN_PATCH_HEIGHT / TILE + 2)
#define MOST_COLUMNS (TILES_ACROSS * LIVEN_BUNDLE_SIDE)
#define MOST_ROWS    (TILES_DOWN * LIVEN_BUNDLE_SIDE)

typedef struct
{
  int         left, top;     /* of the first node, in the patch */
  int         columns, rows; /* of squares */
  float       depth[MOST_ROWS][MOST_COLUMNS];
  float       highest[MOST_ROWS][MOST_COLUMNS]; /* 1 more on a rim */
  int         is_back[MOST_ROWS][MOST_COLUMNS];
  LivenSlices slices[TILES_DOWN][TILES_ACROSS];
} Nodes;

LIVEN_INLINE bool
has_others (const LivenRelief *relief, const int *cells)
{
  uint32_t any = 0, word;

  for (int n = 0; n < LIVEN_RAYS; n++)
    {
      memcpy (&word, &relief->others[cells[n]], sizeof word);
      any |= word;
    }
  return any;
}

/* Takes the source on the side from which the rays have come. */
static void
choose_sides (const LivenView *view, int left, int top, const int *cells,
              LivenOffset *ways)
{
  float x = view->x.lean + view->x.spread * (float) left;
  float y = view->y.lean + view->y.spread * (float) top;

  for (int n = 0; n < LIVEN_RAYS; n++)
    {
      LivenOffset other = view->relief->others[cells[n]];

      if ((float) other.x * x + (float) other.y * y > 0
          && (float) ways[n].x * x + (float) ways[n].y * y < 0)
        ways[n] = other;
    }
}

/* What is not hidden is the picture's own, at that place. */
static void
find_ends (const LivenView *restrict view, int left, int top,
           const LivenHits *restrict hits, LivenSecond *restrict ends,
           int *restrict is_hidden)
{
  LivenCells cells = view->relief->cells;
  float      cell_width = 1 / cells.scale_x, cell_height = 1 / cells.scale_y;
  int        columns[LIVEN_RAYS], rows[LIVEN_RAYS];
  bool       is_thin = false;

#pragma GCC unroll 1
  for (int n = 0; n < LIVEN_RAYS; n++)
    {
      int   i = left + n % SQUARE, j = top + n / SQUARE;
      float x =
          liven_sight_at (view->x, (float) i + 0.5f, hits->depth[n]) - 0.5f;
      float y =
          liven_sight_at (view->y, (float) j + 0.5f, hits->depth[n]) - 0.5f;

      columns[n] = floor_int (x);
      rows[n] = floor_int (y);
      ends->across[n] = fraction (x);
      ends->down[n] = fraction (y);
      is_hidden[n] = 0;
    }
  for (int k = 0; k < 4; k++)
    {
      int         indices[LIVEN_RAYS];
      LivenOffset ways[LIVEN_RAYS];

#pragma GCC unroll 1
      for (int n = 0; n < LIVEN_RAYS; n++)
        {
          float x = (float) (columns[n] + (k & 1) - view->art.x) + 0.5f;
          float y = (float) (rows[n] + (k >> 1) - view->art.y) + 0.5f;

          indices[n] =
              liven_whole_cell (y * cells.scale_y, cells.height) * cells.width
              + liven_whole_cell (x * cells.scale_x, cells.width);
        }
      for (int n = 0; n < LIVEN_RAYS; n++)
        ways[n] = view->relief->sources[indices[n]];
      if (k == 0)
        is_thin = has_others (view->relief, indices);
      if (is_thin)
        choose_sides (view, left, top, indices, ways);
#pragma GCC unroll 1
      for (int n = 0; n < LIVEN_RAYS; n++)
        {
          int x = ways[n].x * hits->is_back[n],
              y = ways[n].y * hits->is_back[n];

          ends->x[k][n] =
              columns[n] + (k & 1) + floor_int ((float) x * cell_width + 0.5f);
          ends->y[k][n] =
              rows[n] + (k >> 1) + floor_int ((float) y * cell_height + 0.5f);
          is_hidden[n] |= x | y;
        }
    }
}

static void
note_square (const LivenView *restrict view, const LivenPatch *restrict patch,
             int left, int top, const LivenHits *restrict hits,
             LivenSeen *restrict seen)
{
  LivenSecond *second = &seen->seconds[seen->count];
  int          is_hidden[LIVEN_RAYS], any = 0;
  float        depths[LIVEN_RAYS];
  int          width = patch->width, height = patch->height;

  find_ends (view, patch->x + left, patch->y + top, hits, second, is_hidden);
#pragma GCC unroll 1
  for (int n = 0; n < LIVEN_RAYS; n++)
    {
      int   i = left + n % SQUARE, j = top + n / SQUARE;
      float cover = hits->cover[n], rim = hits->rim[n], depth = hits->depth[n];
      int   shows = (i >= 0) & (j >= 0) & (i < width) & (j < height)
                  & ((cover > 0) | (is_hidden[n] != 0));
      /* Until a rim has left its place, it has its own background in it. */
      float share =
          cover > 0 ? (1 - cover) * saturate (hits->way * (rim - depth)) : 1;

      depths[n] = cover > 0 ? rim : depth;
      second->share[n] = shows ? share : 0;
      second->clear[n] = (shows & (cover > 0)) ? 1 - cover : 0;
      second->behind[n] = depth;
      any |= shows;
    }
  second->left = left;
  second->top = top;
  seen->count += any;
  for (int j = top > 0 ? top : 0; j < top + SQUARE && j < height; j++)
    if (left >= 0 && left + SQUARE <= width)
      memcpy (&seen->depth[j][left], &depths[(j - top) * SQUARE],
              SQUARE * sizeof *depths);
    else
      for (int i = left > 0 ? left : 0; i < left + SQUARE && i < width; i++)
        seen->depth[j][i] = depths[(j - top) * SQUARE + i - left];
}

LIVEN_INLINE float
between_nodes (const Nodes *nodes, int column, int row, int i, int j)
{
  const float *above = &nodes->depth[row][column];
  const float *below = &nodes->depth[row + 1][column];
  float        across = ((float) i + 0.5f) / SQUARE;

  return mix (mix (above[0], above[1], across),
              mix (below[0], below[1], across), ((float) j + 0.5f) / SQUARE);
}

/* An even square lies in a gap. Any other has a rim in it, or near it. */
static void
refine_square (const LivenView *view, const LivenPatch *patch,
               const Nodes *nodes, int column, int row, bool is_even,
               float highest, LivenSeen *seen)
{
  int left = nodes->left + column * SQUARE, top = nodes->top + row * SQUARE;
  LivenHits hits;

  if (left <= -SQUARE || top <= -SQUARE)
    return;
  hits.way = 0;
  if (is_even)
#pragma GCC unroll 1
    for (int n = 0; n < LIVEN_RAYS; n++)
      {
        hits.depth[n] =
            between_nodes (nodes, column, row, n % SQUARE, n / SQUARE);
        hits.rim[n] = -1;
        hits.cover[n] = 0;
        hits.is_back[n] = 1;
      }
  else
    LIVEN_KERNEL (liven_follow_rays) (
        view, (float) (patch->x + left) + 0.5f, (float) (patch->y + top) + 0.5f,
        1,
        liven_slices_below (
            nodes->slices[row / LIVEN_BUNDLE_SIDE][column / LIVEN_BUNDLE_SIDE],
            highest + 2 * LIVEN_CLIFF),
        &hits);
  note_square (view, patch, left, top, &hits, seen);
}

static void
refine_row (const LivenView *view, const LivenPatch *patch, const Nodes *nodes,
            int row, LivenSeen *seen)
{
  const float *high = nodes->highest[row],
              *high_below = nodes->highest[row + 1];
  const float *low = nodes->depth[row], *low_below = nodes->depth[row + 1];
  const int *back = nodes->is_back[row], *back_below = nodes->is_back[row + 1];
  float      highest[MOST_COLUMNS];
  int        is_even[MOST_COLUMNS], is_plain[MOST_COLUMNS];
  int        columns = nodes->columns;

  for (int i = 0; i < columns; i++)
    {
      highest[i] = greater (greater (high[i], high[i + 1]),
                            greater (high_below[i], high_below[i + 1]));
      is_even[i] = highest[i]
                       - lesser (lesser (low[i], low[i + 1]),
                                 lesser (low_below[i], low_below[i + 1]))
                   < LIVEN_CLIFF;
      is_plain[i] =
          is_even[i]
          & !(back[i] | back[i + 1] | back_below[i] | back_below[i + 1]);
    }
  for (int i = 0; i < columns; i++)
    if (!is_plain[i])
      refine_square (view, patch, nodes, i, row, is_even[i], highest[i], seen);
}

static void
cast_tile (const LivenView *view, const LivenPatch *patch, int column, int row,
           Nodes *nodes)
{
  float        x = (float) (patch->x + nodes->left + column * TILE);
  float        y = (float) (patch->y + nodes->top + row * TILE);
  LivenSlices *slices = &nodes->slices[row][column];
  LivenHits    hits;

  LIVEN_KERNEL (liven_find_slices) (view, x, y, TILE, slices);
  LIVEN_KERNEL (liven_follow_rays) (view, x, y, SQUARE, *slices, &hits);
#pragma GCC unroll 1
  for (int n = 0; n < LIVEN_RAYS; n++)
    hits.highest[n] += hits.cover[n] > 0 ? 1 : 0;
  for (int n = 0; n < LIVEN_RAYS; n += LIVEN_BUNDLE_SIDE)
    {
      int i = column * LIVEN_BUNDLE_SIDE;
      int j = row * LIVEN_BUNDLE_SIDE + n / LIVEN_BUNDLE_SIDE;

      memcpy (&nodes->depth[j][i], &hits.depth[n],
              LIVEN_BUNDLE_SIDE * sizeof (float));
      memcpy (&nodes->highest[j][i], &hits.highest[n],
              LIVEN_BUNDLE_SIDE * sizeof (float));
      memcpy (&nodes->is_back[j][i], &hits.is_back[n],
              LIVEN_BUNDLE_SIDE * sizeof (int));
    }
}

static void
spread_nodes (const Nodes *restrict nodes, const LivenPatch *restrict patch,
              LivenSeen *restrict seen)
{
  float rows[MOST_ROWS][MOST_COLUMNS * SQUARE] = { { 0 } };

  for (int j = 0; j <= nodes->rows; j++)
    for (int i = 0; i < nodes->columns; i++)
#pragma GCC unroll 1
      for (int k = 0; k < SQUARE; k++)
        rows[j][i * SQUARE + k] =
            mix (nodes->depth[j][i], nodes->depth[j][i + 1],
                 ((float) k + 0.5f) / SQUARE);
  for (int j = 0; j < patch->height; j++)
    {
      int   row = (j - nodes->top) / SQUARE;
      float down = ((float) ((j - nodes->top) % SQUARE) + 0.5f) / SQUARE;

      for (int i = 0; i < patch->width; i++)
        seen->depth[j][i] = mix (rows[row][i - nodes->left],
                                 rows[row + 1][i - nodes->left], down);
    }
}

static void
trace_relief (const LivenView *view, const LivenPatch *patch, LivenSeen *seen)
{
  Nodes nodes = { 0 };

  nodes.left = -liven_modulo (patch->x, TILE);
  nodes.top = -liven_modulo (patch->y, TILE);
  nodes.columns = (patch->width - nodes.left + SQUARE - 1) / SQUARE;
  nodes.rows = (patch->height - nodes.top + SQUARE - 1) / SQUARE;
  for (int j = 0; j <= nodes.rows / LIVEN_BUNDLE_SIDE; j++)
    for (int i = 0; i <= nodes.columns / LIVEN_BUNDLE_SIDE; i++)
      cast_tile (view, patch, i, j, &nodes);
  spread_nodes (&nodes, patch, seen);
  for (int j = 0; j < nodes.rows; j++)
    refine_row (view, patch, &nodes, j, seen);
}

/* Gives the pixels that a cubic reads there. */
static LivenRect
fill_map (const LivenView *restrict view, const LivenSeen *restrict seen,
          LivenPatch *restrict patch)
{
  int left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;

  for (int j = 0; j < patch->height; j++)
    for (int i = 0; i < patch->width; i++)
      {
        float x = liven_sight_at (view->x, patch->at_x[i], seen->depth[j][i]);
        float y = liven_sight_at (view->y, patch->at_y[j], seen->depth[j][i]);
        int   column = floor_int (x - 0.5f), row = floor_int (y - 0.5f);

        patch->map[j].x[i] = x;
        patch->map[j].y[i] = y;
        left = column < left ? column : left;
        right = column > right ? column : right;
        top = row < top ? row : top;
        bottom = row > bottom ? row : bottom;
      }
  return (LivenRect) { left - 1, top - 1, right - left + 4, bottom - top + 4 };
}

static LivenRect
with_seconds (LivenRect rect, const LivenSeen *seen)
{
  int left = rect.x, right = rect.x + rect.width - 1;
  int top = rect.y, bottom = rect.y + rect.height - 1;

  for (int s = 0; s < seen->count; s++)
    for (int k = 0; k < 4; k++)
#pragma GCC unroll 1
      for (int n = 0; n < LIVEN_RAYS; n++)
        {
          const LivenSecond *second = &seen->seconds[s];
          int                shows = second->share[n] > 0;
          int                x = rect.x + (-shows & (second->x[k][n] - rect.x));
          int                y = rect.y + (-shows & (second->y[k][n] - rect.y));

          left = x < left ? x : left;
          right = x > right ? x : right;
          top = y < top ? y : top;
          bottom = y > bottom ? y : bottom;
        }
  return (LivenRect) { left, top, right - left + 1, bottom - top + 1 };
}

void
LIVEN_KERNEL (liven_camera_trace) (const LivenView *restrict view,
                                   LivenPatch *restrict patch,
                                   LivenSeen *restrict seen)
{
  seen->count = 0;
  if (view->relief)
    trace_relief (view, patch, seen);
  else
    for (int j = 0; j < patch->height; j++)
      for (int i = 0; i < patch->width; i++)
        seen->depth[j][i] = view->depth;
  seen->needed = with_seconds (fill_map (view, seen, patch), seen);
}
