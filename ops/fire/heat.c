#include "heat.h"

#include "common/content-box.h"
#include "core/input/cover.h"
#include "core/input/edges.h"

#define MOST_CELLS      (512 * 512)
#define CELLS_IN_TONGUE 14

/* In heights of a flame: how far the heat goes up before the noise bites into
 * it, how far a full wind carries it, and how far the glow and the sway go. */
#define TALLEST 1.35
#define BLOWN   0.8
#define GLOW    0.32

/* A fire in a whole scene is this much of what it would be on a prop. */
#define IN_SCENE 0.3

/* One fire suits the whole subject, and the flames on a title suit its letters.
 */
static gdouble
flame_height (LivenHearth hearth, GeglRectangle box)
{
  gdouble longer = MAX (box.width, box.height);
  gdouble shorter = MAX (MIN (box.width, box.height), longer / 8);

  return MAX (hearth.height
                  * (hearth.fuel == LIVEN_FUEL_POINT
                         ? longer
                         : MIN (0.85 * shorter, 0.55 * longer)),
              2);
}

static gdouble
half_width (LivenHearth hearth, gdouble height)
{
  return 0.44 * hearth.width * height;
}

/* Round a fire whose foot lies in a rectangle. */
static GeglRectangle
room_round (LivenHearth hearth, GeglRectangle foot, gdouble height)
{
  gdouble glow = hearth.glows ? GLOW : 0.1, side = (glow + 0.1) * height + 2;
  gdouble top = TALLEST + (hearth.fuel == LIVEN_FUEL_POINT ? 0 : 0.25);

  if (hearth.fuel == LIVEN_FUEL_POINT)
    side += half_width (hearth, height);
  return liven_rect_covering (
      foot.x - side + MIN (hearth.wind, 0) * BLOWN * height,
      foot.y - top * height - 2,
      foot.x + foot.width + side + MAX (hearth.wind, 0) * BLOWN * height,
      foot.y + foot.height + (glow + 0.05) * height + 2);
}

GeglRectangle
liven_hearth_get_reach (LivenHearth hearth, GeglRectangle box)
{
  if (hearth.fuel != LIVEN_FUEL_POINT)
    return room_round (hearth, box, flame_height (hearth, box));

  /* A tall subject may stand at either side, but one that is wide enough for a
   * larger fire has its point farther in. */
  GeglRectangle tall = { 0, 0, box.height, box.height };
  GeglRectangle line = { box.x + hearth.x * box.width - 1, box.y, 2,
                         box.height };

  return liven_rect_around (
      room_round (hearth, box, flame_height (hearth, tall)),
      room_round (hearth, line, flame_height (hearth, box)));
}

static void
lay_grid (LivenHeat *still, const LivenLayer *layer, GeglRectangle rect)
{
  /* A tongue of pixel art needs a few pixels to have a shape. */
  still->tongue = MAX (still->tongue, 4.5f * layer->block);
  still->room = liven_rect_to (rect);
  still->heat = liven_levels_new (
      layer, rect, MIN (still->tongue, still->height) / CELLS_IN_TONGUE,
      MOST_CELLS);
  still->slack = liven_levels_new_like (still->heat);
}

/* Nested drops, each hotter than the one round it. */
static void
heat_from_point (LivenHeat *still, LivenHearth hearth, const LivenLayer *layer)
{
  gfloat height = still->height, half = half_width (hearth, height);

  still->tongue = lesser (0.6f * half + 0.06f * height, 0.3f * height);
  lay_grid (
      still, layer,
      room_round (hearth,
                  liven_rect_covering (still->x, still->y, still->x, still->y),
                  height));

  LivenLevels *heat = still->heat;

  for (gint j = 0, at = 0; j < heat->rows; j++)
    {
      gfloat up = (still->y - liven_levels_y (heat, j)) / height;
      gfloat risen = saturate (up / TALLEST);
      gfloat along = (up - 0.14f) / (up > 0.14f ? TALLEST - 0.14f : 0.24f);
      gfloat middle = still->x + hearth.wind * BLOWN * height * square (risen);
      gfloat wide = greater (half * (1 - 0.42f * risen), layer->block);

      for (gint i = 0; i < heat->columns; i++, at++)
        {
          gfloat way =
              length ((liven_levels_x (heat, i) - middle) / wide, along);

          heat->values[at] = saturate (1 - way * mix (1, way, 0.45f));
          still->slack->values[at] = saturate (0.25f + 1.1f * up);
        }
    }
}

static void
heat_from_bottom (LivenHeat *still, const LivenLayer *layer, GeglRectangle rect)
{
  gfloat height = still->height;

  gint spare = ceil (MAX (GLOW * height, still->tongue)) + 5 * layer->block;

  /* The fire goes on past the sides and below, where it is not drawn. */
  rect.y = floor (still->y - (TALLEST + 0.25) * height);
  rect.height = ceil (still->y + spare) - rect.y;
  lay_grid (still, layer, liven_rect_grown (rect, spare, 0));

  for (gint j = 0, at = 0; j < still->heat->rows; j++)
    {
      gfloat up = (still->y - liven_levels_y (still->heat, j)) / height;

      for (gint i = 0; i < still->heat->columns; i++, at++)
        {
          still->heat->values[at] = 0.95f * saturate (1 - up / TALLEST);
          still->slack->values[at] = saturate (0.55f + up);
        }
    }
}

/* Each row is the one below it, cooler, a little blurred, and blown aside. */
static void
smear_upward (LivenLevels *heat, gfloat height, gfloat wind)
{
  gint   columns = heat->columns;
  gfloat rows = height / heat->cell;
  gfloat spread = lesser (0.002f * rows, 0.15f);
  gfloat drift = wind * BLOWN / TALLEST;

  /* A drift between two cells blurs by itself. */
  spread = greater (spread - 0.5f * fabsf (drift) * (1 - fabsf (drift)), 0);

  gfloat from_left = spread + greater (drift, 0);
  gfloat from_right = spread + greater (-drift, 0);

  for (gint j = heat->rows - 2; j >= 0; j--)
    {
      gfloat       *row = heat->values + (gsize) j * columns;
      const gfloat *below = row + columns;

      for (gint i = 1; i < columns - 1; i++)
        row[i] = greater (row[i], from_left * below[i - 1]
                                      + from_right * below[i + 1]
                                      + (1 - from_left - from_right) * below[i]
                                      - 1 / (TALLEST * rows));
    }
}

/* Only what is in the subject's box burns. */
static void
read_fuel (LivenLevels *fuel, const LivenStage *stage)
{
  LivenRect box = liven_rect_to (stage->box);

  liven_levels_read_alpha (fuel, stage->input);
  for (gint j = 0, at = 0; j < fuel->rows; j++)
    for (gint i = 0; i < fuel->columns; i++, at++)
      if (liven_depth_in (box, liven_levels_x (fuel, i),
                          liven_levels_y (fuel, j))
          < -0.5f * fuel->cell)
        fuel->values[at] = 0;
}

static void
heat_from_art (LivenHeat *still, LivenHearth hearth, const LivenStage *stage)
{
  gfloat height = still->height;

  lay_grid (still, &stage->layer, room_round (hearth, stage->box, height));

  LivenLevels *heat = still->heat;
  gint         count = liven_levels_count (heat);
  gint         lift = (gint) (0.09f * height / heat->cell) * heat->columns;

  read_fuel (heat, stage);
  liven_levels_blur (heat, MAX (0.24 * height, 2.2 * stage->layer.block));

  /* The blurred fuel is lifted, and cut at the foot, so that no flame drips. */
  for (gint at = 0; at < count - lift; at++)
    heat->values[at] =
        lesser (1.5f * heat->values[at + lift], 0.95f)
        * smoothstep (0, 0.15f * height,
                      still->y - liven_levels_y (heat, at / heat->columns));
  smear_upward (heat, height, hearth.wind);

  for (gint at = 0; at < count; at++)
    still->slack->values[at] = 1.1f - 0.45f * heat->values[at];
}

/* Calls for each unbroken run of painted cells along a line of the grid. */
typedef void (*RunFunc) (LivenHeat *still, gint first, gint step, gint count);

static void
for_each_run (LivenHeat *still, const LivenLevels *paint, gboolean across,
              RunFunc func)
{
  gint step = across ? 1 : paint->columns;
  gint lines = across ? paint->rows : paint->columns;
  gint cells = across ? paint->columns : paint->rows;

  for (gint line = 0; line < lines; line++)
    for (gint i = 0, run = 0; i <= cells; i++)
      {
        gint at = line * (across ? paint->columns : 1) + i * step;

        if (i < cells && paint->values[at] > 0.1f)
          run++;
        else if (run > 0)
          {
            func (still, at - run * step, step, run);
            run = 0;
          }
      }
}

static void
cool_with_height (LivenHeat *still, gint first, gint step, gint count)
{
  for (gint k = 0; k < count; k++)
    {
      gfloat up = 1 - (k + 0.5f) / count;

      still->heat->values[first + k * step] =
          lesser (1.15f - 1.1f * up, 0.2f + 8 * up);
      still->slack->values[first + k * step] = 0.4f + 0.45f * up;
    }
  still->height = greater (still->height, 0.85f * count * still->heat->cell);
}

static void
cool_at_ends (LivenHeat *still, gint first, gint step, gint count)
{
  gfloat rim = lesser (0.5f * count, 0.4f * still->height / still->heat->cell);

  for (gint k = 0; k < count; k++)
    still->heat->values[first + k * step] *=
        1 - square (1 - saturate ((MIN (k, count - 1 - k) + 0.5f) / rim));
  still->tongue = greater (still->tongue, 0.36f * count * still->heat->cell);
}

/* Each painted patch is a fire of its own, which stands on the patch's foot. */
static void
heat_from_mask (LivenHeat *still, const LivenStage *stage)
{
  GeglRectangle box = liven_rect_from (stage->layer.mask_box);

  still->height = still->tongue = 0;
  still->x = box.x;
  still->y = box.y + box.height;
  still->room = liven_rect_to (liven_rect_grown (box, box.width, box.height));
  still->heat = liven_levels_new (
      &stage->layer, box, MIN (box.width, box.height) / 96.0, MOST_CELLS);
  still->slack = liven_levels_new_like (still->heat);

  g_autofree LivenLevels *paint = liven_levels_new_like (still->heat);

  liven_levels_read_mask (paint, stage->mask);
  for_each_run (still, paint, FALSE, cool_with_height);
  for_each_run (still, paint, TRUE, cool_at_ends);

  still->height = MAX (still->height, 2);
  still->tongue = MAX (MIN (still->tongue, 0.3f * still->height),
                       4.5f * stage->layer.block);
  liven_levels_blur (still->heat,
                     MIN (0.3 * still->tongue, 16.0 * paint->cell));
  liven_levels_blur (still->slack,
                     MIN (0.3 * still->tongue, 16.0 * paint->cell));
}

static LivenLevels *
find_glow (const LivenHeat *still, const LivenLayer *layer)
{
  const LivenLevels *heat = still->heat;
  gdouble            radius = GLOW * still->height;
  LivenLevels       *glow =
      liven_levels_new (layer, liven_rect_from (liven_levels_rect (heat)),
                        radius / 10, MOST_CELLS);

  for (gint j = 0, at = 0; j < glow->rows; j++)
    for (gint i = 0; i < glow->columns; i++, at++)
      glow->values[at] =
          smoothstep (0.2f, 0.7f,
                      liven_levels_at (heat, liven_levels_x (glow, i),
                                       liven_levels_y (glow, j)));
  if (layer->masked)
    radius = MIN (radius, still->tongue);
  liven_levels_blur (glow, radius);

  for (gint j = 0, at = 0; j < glow->rows; j++)
    for (gint i = 0; i < glow->columns; i++, at++)
      glow->values[at] *=
          smoothstep (2.0f * glow->cell, 2.0f * glow->cell + 0.4f * radius,
                      liven_depth_in (still->room, liven_levels_x (glow, i),
                                      liven_levels_y (glow, j)));
  return glow;
}

static gboolean
is_blank (const LivenStage *stage)
{
  const LivenPad *input = stage->input;
  GeglRectangle   area = liven_rect_moved (input->extent, input->x, input->y);

  return liven_content_measure (input->buffer, &area).box.width == 0;
}

LivenHeat
liven_heat_find (LivenHearth hearth, const LivenStage *stage)
{
  const LivenLayer *layer = &stage->layer;
  GeglRectangle     box = stage->box;
  gboolean          solid = liven_art_is_solid (stage);
  gboolean          fills = solid || liven_find_cut_edges (stage).top;
  gboolean          in_scene = fills || is_blank (stage);
  gdouble           block = layer->block;

  /* A whole picture has no outline that could burn. */
  if (in_scene && hearth.fuel == LIVEN_FUEL_ART)
    hearth.fuel = LIVEN_FUEL_BOTTOM;
  if (hearth.fuel == LIVEN_FUEL_BOTTOM)
    box = liven_rect_from (layer->overhangs ? layer->canvas : layer->art);

  LivenHeat still = { .height = flame_height (hearth, box),
                      .x = box.x,
                      .y = box.y + box.height,
                      .solid = solid,
                      .in_front = fills || layer->masked };

  if (hearth.fuel == LIVEN_FUEL_BOTTOM)
    still.height = MAX (0.38 * hearth.height * box.height, 2);
  else if (in_scene)
    still.height = MAX (IN_SCENE * still.height, 2);
  still.tongue = 0.36 * hearth.width * still.height;

  if (layer->masked)
    heat_from_mask (&still, stage);
  else if (hearth.fuel == LIVEN_FUEL_POINT)
    {
      gdouble down = hearth.y * box.height;

      /* In a whole picture it would otherwise be cut off by the top. */
      if (fills)
        down = MAX (down, MIN (TALLEST * still.height, box.height));

      /* A small flame is even only if it stands on the grid. */
      still.x = box.x + round (2 * hearth.x * box.width / block) * block / 2;
      still.y = box.y + round (down / block) * block;
      heat_from_point (&still, hearth, layer);
    }
  else if (hearth.fuel == LIVEN_FUEL_BOTTOM)
    heat_from_bottom (&still, layer, box);
  else
    heat_from_art (&still, hearth, stage);

  GeglRectangle bounds = liven_rect_from (still.room);

  if (hearth.fuel == LIVEN_FUEL_BOTTOM && !layer->masked)
    bounds = liven_rect_overlap (bounds, box);
  still.bounds = liven_rect_to (liven_rect_in_blocks (layer, bounds));
  if (hearth.glows)
    still.glow = find_glow (&still, layer);
  return still;
}

void
liven_heat_clear (LivenHeat *heat)
{
  g_free (heat->heat);
  g_free (heat->slack);
  g_free (heat->glow);
}
