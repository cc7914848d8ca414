#include "rays-kernel.h"

/* In cells. It is less than the clear part of a rim is wide. */
#define STRIDE 1.5f

/* The way of a bundle through the blocks is looked up in so many parts. */
#define PARTS 8

/* Unrolled, such a loop would not vectorise. */
#define EACH_RAY _Pragma ("GCC unroll 1") for (int i = 0; i < LIVEN_RAYS; i++)

typedef struct
{
  float x, y, way_x, way_y; /* in cells, at depth 0 and for each 1 of depth */
} Ray;

typedef struct
{
  const LivenSpot *spots;
  int              width, height;
  float     x[LIVEN_RAYS], y[LIVEN_RAYS], way_x[LIVEN_RAYS], way_y[LIVEN_RAYS];
  LivenSpot before[LIVEN_RAYS], here[LIVEN_RAYS];
  int       goes_on[LIVEN_RAYS];
} Bundle;

LIVEN_INLINE Ray
cast (const LivenView *view, float x, float y)
{
  LivenCells cells = view->relief->cells;

  return (Ray) {
    (liven_sight_at (view->x, x, 0) - (float) view->art.x) * cells.scale_x,
    (liven_sight_at (view->y, y, 0) - (float) view->art.y) * cells.scale_y,
    (view->x.lean + view->x.spread * x) * cells.scale_x,
    (view->y.lean + view->y.spread * y) * cells.scale_y
  };
}

LIVEN_INLINE int
block_at (float place, int cells)
{
  return liven_whole_cell (place, cells) / LIVEN_BLOCK_SIDE;
}

void
LIVEN_KERNEL (liven_find_slices) (const LivenView *view, float x, float y,
                                  float side, LivenSlices *slices)
{
  const LivenRelief *relief = view->relief;
  int                width = relief->cells.width, height = relief->cells.height;
  Ray                a = cast (view, x, y), b = cast (view, x + side, y + side);
  int                left[PARTS], right[PARTS], top[PARTS], bottom[PARTS];
  LivenSlices        met = 0, part = (1U << LIVEN_SLICES / PARTS) - 1;

#pragma GCC unroll 1
  for (int k = 0; k < PARTS; k++)
    {
      float low = (float) k / PARTS, high = (float) (k + 1) / PARTS;

      left[k] =
          block_at (a.x - 1 + lesser (low * a.way_x, high * a.way_x), width);
      top[k] =
          block_at (a.y - 1 + lesser (low * a.way_y, high * a.way_y), height);
      right[k] =
          block_at (b.x + 1 + greater (low * b.way_x, high * b.way_x), width);
      bottom[k] =
          block_at (b.y + 1 + greater (low * b.way_y, high * b.way_y), height);
    }
  for (int k = 0; k < PARTS; k++, part <<= LIVEN_SLICES / PARTS)
    for (int j = top[k]; j <= bottom[k]; j++)
      for (int i = left[k]; i <= right[k]; i++)
        met |= part & relief->blocks[j * relief->block_columns + i];
  *slices = met;
}

/* Just above the highest slice that begins below a depth, or less than 0. */
LIVEN_INLINE float
next_slice (LivenSlices slices, float depth)
{
  LivenSlices below = liven_slices_below (slices, depth);

  return below ? (float) (LIVEN_SLICES - __builtin_clzll (below)) / LIVEN_SLICES
                     + 1e-4f
               : -1;
}

LIVEN_INLINE int
cell_on (const Bundle *rays, int i, float depth)
{
  return liven_whole_cell (rays->y[i] + depth * rays->way_y[i], rays->height)
             * rays->width
         + liven_whole_cell (rays->x[i] + depth * rays->way_x[i], rays->width);
}

LIVEN_INLINE void
gather (const LivenSpot *restrict spots, const int *restrict cells,
        LivenSpot *restrict found)
{
  for (int i = 0; i < LIVEN_RAYS; i++)
    found[i] = spots[cells[i]];
}

LIVEN_INLINE void
go_to (Bundle *rays, float depth)
{
  int cells[LIVEN_RAYS];

  EACH_RAY
  {
    rays->before[i] = rays->here[i];
    cells[i] = cell_on (rays, i, depth);
  }
  gather (rays->spots, cells, rays->here);
}

/* Cells of another surface are left out. */
static float
soft_opacity (const LivenRelief *relief, float x, float y, int own)
{
  int   width = relief->cells.width, height = relief->cells.height;
  int   columns[] = { liven_whole_cell (x, width),
                      liven_whole_cell (x + 1, width) };
  int   rows[] = { liven_whole_cell (y, height),
                   liven_whole_cell (y + 1, height) };
  float front = liven_spot_front (relief->spots[own]), corners[4];

  for (int k = 0; k < 4; k++)
    {
      int cell = rows[k >> 1] * width + columns[k & 1];

      corners[k] =
          relief->matte[fabsf (liven_spot_front (relief->spots[cell]) - front)
                                > 2 * LIVEN_CLIFF
                            ? own
                            : cell];
    }
  return mix (mix (corners[0], corners[1], fraction (x)),
              mix (corners[2], corners[3], fraction (x)), fraction (y))
         * (1.0f / 255);
}

/* The depth at which a ray crosses a surface, in a stride that ends below it.
 */
LIVEN_INLINE float
crossing (float depth, float stride, float before, float height)
{
  float above = depth + stride - before, below = height - depth;

  return depth + stride * below / greater (above + below, 1e-9f);
}

LIVEN_INLINE void
find_opacities (const LivenRelief *relief, const Bundle *restrict rays,
                const int *restrict meets, const float *restrict depths,
                float *restrict opacities)
{
  int       cells[LIVEN_RAYS];
  LivenSpot spots[LIVEN_RAYS];
  unsigned  soft = 0;

  EACH_RAY { cells[i] = cell_on (rays, i, depths[i]); }
  gather (rays->spots, cells, spots);
  EACH_RAY
  {
    static const unsigned bits[LIVEN_RAYS] = { 1,    2,    4,     8,
                                               16,   32,   64,    128,
                                               256,  512,  1024,  2048,
                                               4096, 8192, 16384, 32768 };

    opacities[i] = spots[i] & LIVEN_SPOT_SHOWS ? 1 : 0;
    soft |= (meets[i] & ((spots[i] & LIVEN_SPOT_FADES) != 0)) ? bits[i] : 0;
  }
  for (; soft; soft &= soft - 1)
    {
      int i = __builtin_ctz (soft);

      opacities[i] = soft_opacity (
          relief, rays->x[i] + depths[i] * rays->way_x[i] - 0.5f,
          rays->y[i] + depths[i] * rays->way_y[i] - 0.5f, cells[i]);
    }
}

/* `top` is where the stride began. */
LIVEN_INLINE void
meet_front (const LivenRelief *relief, Bundle *restrict rays, float top,
            float stride, LivenHits *restrict hits)
{
  float depth = top - stride, depths[LIVEN_RAYS], opacities[LIVEN_RAYS];
  int   meets[LIVEN_RAYS], any = 0;

  EACH_RAY
  {
    float before = liven_spot_front (rays->before[i]);
    float here = liven_spot_front (rays->here[i]);

    meets[i] = rays->goes_on[i] & (top > before) & (depth <= here)
               & (((rays->here[i] & LIVEN_SPOT_SHOWS) != 0)
                  | (here - before <= LIVEN_CLIFF));
    depths[i] = saturate (crossing (depth, stride, before, here));
    any |= meets[i];
  }
  if (!any)
    return;
  find_opacities (relief, rays, meets, depths, opacities);
  EACH_RAY
  {
    float cover = hits->cover[i], rim = hits->rim[i];
    int   stops = meets[i] & (opacities[i] > (cover > 0 ? 0.5f : 0.998f));
    int   is_rim = meets[i] & !stops & (cover <= 0);

    hits->highest[i] = greater (hits->highest[i], meets[i] ? depths[i] : 0);
    hits->depth[i] = greater (hits->depth[i], stops ? depths[i] : 0);
    hits->rim[i] = is_rim ? depths[i] : rim;
    hits->cover[i] = cover + (is_rim ? opacities[i] : 0);
    rays->goes_on[i] &= !stops;
  }
}

/* The back is not stretched over its own walls, but goes on. Only through a
 * wall can a leap, which has no stride, end under it. TRUE if a ray is left. */
LIVEN_INLINE bool
meet_back (Bundle *restrict rays, float depth, float stride,
           LivenHits *restrict hits)
{
  float wall = stride > 0 ? 2 * LIVEN_CLIFF : -1;
  int   any = 0;

  EACH_RAY
  {
    float before = liven_spot_back (rays->before[i]);
    float here = liven_spot_back (rays->here[i]);
    float crossed = saturate (crossing (depth, stride, before, here));
    float met = here - before > wall ? before : crossed;
    int   stops = rays->goes_on[i] & (depth <= here);

    hits->depth[i] = greater (hits->depth[i], stops ? met : 0);
    hits->highest[i] = greater (hits->highest[i], hits->depth[i]);
    hits->is_back[i] |= stops;
    rays->goes_on[i] &= !stops;
    any |= rays->goes_on[i];
  }
  return any;
}

void
LIVEN_KERNEL (liven_follow_rays) (const LivenView *restrict view, float x,
                                  float y, float spacing, LivenSlices slices,
                                  LivenHits *restrict hits)
{
  const LivenRelief *relief = view->relief;
  Bundle             rays;

  rays.spots = relief->spots;
  rays.width = relief->cells.width;
  rays.height = relief->cells.height;
  EACH_RAY
  {
    int column = i % LIVEN_BUNDLE_SIDE, row = i / LIVEN_BUNDLE_SIDE;
    Ray ray =
        cast (view, x + spacing * (float) column, y + spacing * (float) row);

    rays.x[i] = ray.x;
    rays.y[i] = ray.y;
    rays.way_x[i] = ray.way_x;
    rays.way_y[i] = ray.way_y;
    rays.here[i] = 0;
    rays.goes_on[i] = 1;
    hits->rim[i] = hits->depth[i] = hits->highest[i] = -1;
    hits->cover[i] = 0;
    hits->is_back[i] = 0;
  }
  hits->way = length (rays.way_x[0], rays.way_y[0]);

  float stride = STRIDE / greater (hits->way, STRIDE), taken = 0;
  float depth = greater (next_slice (slices, 1), 1e-4f);

  go_to (&rays, depth);
  while (meet_back (&rays, depth, taken, hits))
    {
      float top = depth, next = next_slice (slices, depth);

      taken = next >= 0 && next < top - stride ? 0 : stride;
      depth = taken > 0 ? top - stride : next;
      go_to (&rays, depth);
      if (taken > 0)
        meet_front (relief, &rays, top, stride, hits);
    }
}
