#include "shape.h"

#include "common/content-box.h"
#include "core/input/cover.h"
#include "shading/distance.h"

#define MOST_CELLS      (1200 * 1000)
#define MOST_GLOW_CELLS (512 * 512)
#define CELLS_IN_REACH  14

/* An aura rises above the glow, and the blur spreads both. */
gdouble
liven_pen_get_spill (LivenPen pen)
{
  return pen.rises ? 1.8 : 1.25;
}

static gdouble
size_of (GeglRectangle box)
{
  return sqrt ((gdouble) box.width * box.height);
}

gdouble
liven_pen_get_width (LivenPen pen, const LivenLayer *layer, GeglRectangle box)
{
  if (!layer->pixel_art)
    return pen.width * MAX (0.014 * size_of (box), 1);
  if (pen.width <= 0)
    return 0;

  /* A corner is the root of 2 away. */
  return (MAX (round (pen.width), 1) + (pen.corners ? 0.45 : 0.05))
         * layer->block;
}

static gdouble
glow_reach (LivenPen pen, const LivenLayer *layer, GeglRectangle box)
{
  return MAX (pen.glow_size * MAX (0.16 * size_of (box), 5 * layer->block), 1);
}

gint
liven_pen_get_margin (LivenPen pen, const LivenLayer *layer, GeglRectangle box)
{
  gdouble glow = pen.glow_size > 0 ? glow_reach (pen, layer, box) : 0;

  return liven_whole_blocks (layer, liven_pen_get_width (pen, layer, box)
                                        + liven_pen_get_spill (pen) * glow + 2);
}

/* Gives the most that a cell is covered, and scales the cover to that. Going
 * inward, the shape is all that is not covered. */
static gfloat
read_cover (LivenLevels *cover, const LivenStage *stage, gboolean inward)
{
  if (stage->mask)
    liven_levels_read_mask (cover, stage->mask);
  else
    liven_levels_read_alpha (cover, stage->input);

  gfloat most = greater (liven_levels_find_most (cover), 1e-3f);

  for (gsize i = 0; i < liven_levels_count (cover); i++)
    cover->values[i] =
        inward ? 1 - cover->values[i] / most : cover->values[i] / most;
  return most;
}

static LivenLevels *
sample_coarsely (const LivenLevels *fine, const LivenLayer *layer, gdouble cell)
{
  LivenLevels *coarse = liven_levels_new (
      layer, liven_rect_from (liven_levels_rect (fine)), cell, MOST_GLOW_CELLS);

  for (gint j = 0, at = 0; j < coarse->rows; j++)
    for (gint i = 0; i < coarse->columns; i++, at++)
      coarse->values[at] = liven_levels_at (fine, liven_levels_x (coarse, i),
                                            liven_levels_y (coarse, j));
  return coarse;
}

/* The blur hides the creases where two parts of the edge are equally near. */
static LivenLevels *
glow_from_edge (const LivenOutlined *shape, const LivenLayer *layer,
                gfloat width)
{
  LivenLevels *near =
      sample_coarsely (shape->distance, layer, shape->reach / CELLS_IN_REACH);

  for (gsize i = 0; i < liven_levels_count (near); i++)
    near->values[i] = saturate (1 - (near->values[i] - width) / shape->reach);
  if (!shape->inward)
    liven_levels_blur (near, 0.25f * shape->reach);
  return near;
}

/* Moves the patch that holds the first cell from `depth` to `share`, divided by
 * its greatest depth. */
static void
move_patch (LivenLevels *depth, gint first, gint *members, LivenLevels *share)
{
  gint   columns = depth->columns, all = liven_levels_count (depth), count = 0;
  gfloat deepest = share->values[first] = depth->values[first];

  depth->values[first] = 0;
  members[count++] = first;
  for (gint done = 0; done < count; done++)
    {
      gint at = members[done], column = at % columns;
      gint beside[] = { column > 0 ? at - 1 : -1,
                        column < columns - 1 ? at + 1 : -1, at - columns,
                        at + columns };

      for (gsize k = 0; k < G_N_ELEMENTS (beside); k++)
        if (beside[k] >= 0 && beside[k] < all && depth->values[beside[k]] > 0)
          {
            share->values[beside[k]] = depth->values[beside[k]];
            deepest = greater (deepest, depth->values[beside[k]]);
            depth->values[beside[k]] = 0;
            members[count++] = beside[k];
          }
    }
  for (gint i = 0; i < count; i++)
    share->values[members[i]] /= deepest;
}

/* Each painted patch, large or small, is brightest in its middle and fades to
 * nothing at its edge. A larger glow comes nearer to that edge. */
static LivenLevels *
glow_in_patches (const LivenOutlined *shape, const LivenLayer *layer,
                 gfloat size)
{
  g_autofree LivenLevels *depth = sample_coarsely (
      shape->distance, layer, shape->reach / (3 * CELLS_IN_REACH));
  gint             count = liven_levels_count (depth);
  g_autofree gint *members = g_new (gint, count);
  LivenLevels     *near = liven_levels_new_like (depth);

  for (gint i = 0; i < count; i++)
    if (depth->values[i] > 0)
      move_patch (depth, i, members, near);
  for (gint i = 0; i < count; i++)
    depth->values[i] = near->values[i] =
        powf (sine (0.25f * saturate (1.1f * near->values[i])), 0.8f / size);

  liven_levels_blur (near, 0.2f * shape->reach);
  for (gint i = 0; i < count; i++)
    near->values[i] *= ease (saturate (2.5f * depth->values[i]));
  return near;
}

static GeglRectangle
find_box (const LivenStage *stage)
{
  const LivenPad *input = stage->input;
  GeglRectangle   area = liven_rect_moved (input->extent, input->x, input->y);

  if (stage->mask)
    return liven_rect_from (stage->layer.mask_box);
  return liven_rect_moved (liven_content_measure (input->buffer, &area).box,
                           -input->x, -input->y);
}

LivenOutlined
liven_outlined_find (LivenPen pen, const LivenStage *stage)
{
  const LivenLayer *layer = &stage->layer;
  GeglRectangle     box = find_box (stage);
  LivenOutlined     shape = { .box = liven_rect_to (box),
                              .size = size_of (box),
                              .reach = glow_reach (pen, layer, box),
                              .inward =
                                  layer->masked || liven_art_is_solid (stage) };

  if (gegl_rectangle_is_empty (&box))
    return shape;

  gint margin =
      shape.inward ? layer->block : liven_pen_get_margin (pen, layer, box);

  shape.distance = liven_levels_new (
      layer, liven_rect_grown (box, margin, margin), 0, MOST_CELLS);
  shape.opacity = read_cover (shape.distance, stage, shape.inward);

  g_autofree gfloat *spare =
      g_new (gfloat, 2 * liven_levels_count (shape.distance));

  LIVEN_KERNEL (liven_find_distances) (shape.distance, layer->pixel_art, spare);

  if (layer->masked)
    shape.reach =
        clamp (liven_levels_find_most (shape.distance), 1, shape.size);
  shape.nearness = layer->masked
                       ? glow_in_patches (&shape, layer, pen.glow_size)
                       : glow_from_edge (&shape, layer,
                                         liven_pen_get_width (pen, layer, box));
  return shape;
}

void
liven_outlined_clear (LivenOutlined *shape)
{
  g_free (shape->distance);
  g_free (shape->nearness);
}
