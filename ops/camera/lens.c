#include "lens.h"

#include <string.h>

/* The longer side has at most so many cells, so that the widest blur keeps
 * within the margin. */
#define MOST_CELLS 560

typedef struct
{
  LivenLens       *lens;
  const LivenView *view;
  const LivenPad  *input;
} Work;

static void
reduce_strips (gint thread, gint threads, gpointer data)
{
  const Work   *work = data;
  LivenRect     cells = work->lens->cells;
  gint          cell = work->lens->cell / 2;
  GeglRectangle all = { cells.x * cell, cells.y * cell, cells.width * cell,
                        cells.height * cell };
  LivenPatch   *patch = gegl_scratch_new (LivenPatch, 1);
  LivenSeen    *seen = gegl_scratch_new (LivenSeen, 1);

  for (gint y = thread * LIVEN_PATCH_HEIGHT; y < all.height;
       y += threads * LIVEN_PATCH_HEIGHT)
    for (gint x = 0; x < all.width; x += LIVEN_PATCH_WIDTH)
      {
        GeglRectangle rect = { all.x + x, all.y + y, LIVEN_PATCH_WIDTH,
                               LIVEN_PATCH_HEIGHT };

        liven_patch_place (patch, liven_rect_overlap (rect, all), 1);
        liven_shoot (work->view, work->input, patch, seen);
        LIVEN_KERNEL (liven_lens_reduce) (work->lens, patch, seen);
      }
  gegl_scratch_free (seen);
  gegl_scratch_free (patch);
}

static void
blur_rows (gint thread, gint threads, gpointer data)
{
  const LivenLens *lens = data;
  LivenRect        cells = lens->cells;

  for (gint y = thread; y < cells.height; y += threads)
    for (gint x = 0; x < cells.width; x += LIVEN_PATCH_WIDTH)
      LIVEN_KERNEL (liven_lens_blur) (
          lens, liven_lens_index (lens, cells.x + x, cells.y + y),
          MIN (cells.width - x, LIVEN_PATCH_WIDTH));
}

static void
fill_margin (const LivenLens *lens, float *plane)
{
  gsize stride = lens->stride,
        last = LIVEN_LENS_MARGIN + lens->cells.height - 1;

  for (gsize y = LIVEN_LENS_MARGIN; y <= last; y++)
    for (gsize i = 0; i < LIVEN_LENS_MARGIN; i++)
      {
        float *row = plane + y * stride;

        row[i] = row[LIVEN_LENS_MARGIN];
        row[stride - 1 - i] = row[stride - 1 - LIVEN_LENS_MARGIN];
      }
  for (gsize i = 0; i < LIVEN_LENS_MARGIN; i++)
    {
      memcpy (plane + i * stride, plane + LIVEN_LENS_MARGIN * stride,
              stride * sizeof *plane);
      memcpy (plane + (last + 1 + i) * stride, plane + last * stride,
              stride * sizeof *plane);
    }
}

static LivenSight
halved (LivenSight sight)
{
  return (LivenSight) { sight.start, 2 * sight.scale, sight.lean,
                        2 * sight.spread };
}

LivenLens *
liven_lens_new (const LivenView *view, const LivenPad *input, float focus,
                float radius, int longer_side)
{
  LivenLens *lens = g_new (LivenLens, 1);
  LivenRect  scene = view->scene;
  gint       cell = 2;

  while (longer_side > MOST_CELLS * cell && cell < LIVEN_PATCH_HEIGHT)
    cell *= 2;

  LivenRect cells = { liven_floor_divide (scene.x, cell),
                      liven_floor_divide (scene.y, cell) };

  cells.width =
      liven_floor_divide (scene.x + scene.width - 1, cell) - cells.x + 1;
  cells.height =
      liven_floor_divide (scene.y + scene.height - 1, cell) - cells.y + 1;
  *lens = (LivenLens) { focus, radius, cell, cells,
                        cells.width + 2 * LIVEN_LENS_MARGIN };

  gsize count = (gsize) lens->stride * (cells.height + 2 * LIVEN_LENS_MARGIN);

  for (gint plane = 0; plane < LIVEN_LENS_PLANES; plane++)
    {
      lens->sharp[plane] = g_new (float, count);
      lens->soft[plane] = g_new (float, count);
    }

  LivenView half = *view;

  half.x = halved (view->x);
  half.y = halved (view->y);
  liven_filter_init (&half.filter, true);
  gegl_parallel_distribute (-1, reduce_strips, &(Work) { lens, &half, input });
  for (gint plane = 0; plane < LIVEN_LENS_PLANES; plane++)
    fill_margin (lens, lens->sharp[plane]);
  gegl_parallel_distribute (-1, blur_rows, lens);
  for (gint plane = 0; plane < LIVEN_LENS_PLANES; plane++)
    fill_margin (lens, lens->soft[plane]);
  return lens;
}

void
liven_lens_free (LivenLens *lens)
{
  for (gint plane = 0; plane < LIVEN_LENS_PLANES; plane++)
    {
      g_free (lens->sharp[plane]);
      g_free (lens->soft[plane]);
    }
  g_free (lens);
}
