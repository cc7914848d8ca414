/* Rising noise pushes the still fire from side to side, and bites into it:
 *
 *   heat = still (place + slack * sway) - slack * bite * noise
 *
 * A flame is where heat is left. The slack grows with height, so the foot is
 * steady and the tips break off. The heat then chooses a colour. */

#include "kernel.h"

#include "shading/grid.h"

/* The heat at which each colour takes over from the one before. */
static const float steps[LIVEN_FIRE_COLORS] = { 0, 0.15f, 0.38f, 0.66f };

#define NODES_IN_TONGUE 20

static void
find_heat (const LivenFire *restrict fire, LivenGrid grid, int j,
           float *restrict heat)
{
  const LivenHeat *still = &fire->still;
  float            y = liven_grid_y (grid, j), slack[LIVEN_PATCH_WIDTH];
  float            x[LIVEN_PATCH_WIDTH], from[LIVEN_PATCH_WIDTH];
  LivenRisingRow   sway = liven_rising_row (fire->sway, y - still->y);
  LivenRisingRow   curl = liven_rising_row (fire->curl, y - still->y);
  LivenRisingRow   tongues = liven_rising_row (fire->tongues, y - still->y);
  LivenRisingRow   wisps = liven_rising_row (fire->wisps, y - still->y);
  LivenRisingRow   grain = liven_rising_row (fire->grain, y - still->y);
  int              count = liven_grid_padded_columns (grid);

  for (int i = 0; i < count; i++)
    {
      x[i] = liven_grid_x (grid, i);
      slack[i] = liven_levels_at (still->slack, x[i], y);
    }

  for (int i = 0; i < count; i++)
    {
      float at = x[i] - still->x;
      float way = fire->sway_reach * slack[i] * liven_rising_at (sway, at)
                  + fire->curl_reach * liven_rising_at (curl, at);

      from[i] = x[i] + slack[i] * way;
    }

  for (int i = 0; i < count; i++)
    {
      float at = from[i] - still->x;
      /* The crease where the noise changes sign draws a tongue to a point. */
      float gap = fabsf (liven_rising_at (tongues, at));
      float ragged =
          greater (0.45f + liven_rising_at (wisps, at)
                       + fire->grain_share * liven_rising_at (grain, at),
                   0);

      heat[i] = liven_levels_at (still->heat, from[i], y) - fire->chill
                - slack[i] * (fire->bite * gap + fire->fine_bite * ragged);
    }

  /* A flame that sways toward an edge dies before it is cut off. */
  for (int i = 0; i < count; i++)
    heat[i] = lesser (heat[i], (liven_depth_in (still->room, x[i], y)
                                - 1.5f * (float) (grid.smooth ? grid.cell : 1))
                                   * (3 / still->tongue));
  for (int i = 0; fire->layer.masked && i < count; i++)
    heat[i] =
        lesser (heat[i], 3 * liven_levels_at (still->heat, x[i], y) - 0.15f);
}

LIVEN_INLINE LivenColor
toward (LivenColor a, LivenColor b, float k)
{
  return (LivenColor) { a.r * (1 - k) + b.r * k, a.g * (1 - k) + b.g * k,
                        a.b * (1 - k) + b.b * k, a.a * (1 - k) + b.a * k };
}

/* `blur` is the heat over which one colour becomes the next, and `rim`
 * that over which the flame appears. */
LIVEN_INLINE LivenColor
flame_color (const LivenColor *colors, float heat, float blur, float rim)
{
  LivenColor c = colors[0];

#pragma GCC unroll 3
  for (int k = 1; k < LIVEN_FIRE_COLORS; k++)
    c = toward (c, colors[k],
                saturate (0.5f + (heat - steps[k]) * (0.5f / blur)));
  c.a *= ease (saturate ((heat - 0.005f) * (1 / rim)));
  return c;
}

LIVEN_INLINE void
paint_row (const LivenFire *restrict fire, bool behind, float blur,
           const float *restrict heat, int width, LivenRow *restrict row)
{
  float rim = lesser (blur, 0.5f * blur + 1 / fire->still.tongue);

  for (int i = 0; i < width; i++)
    {
      LivenColor art = liven_row_get (row, i);
      LivenColor flame = flame_color (fire->colors, heat[i], blur, rim);

      liven_row_set (
          row, i,
          either (flame.a > 0,
                  behind ? painted (flame, art, 1) : painted (art, flame, 1),
                  art));
    }
}

/* False if no glow reaches the patch. */
static bool
find_glow (const LivenFire *restrict fire, const LivenPatch *restrict patch,
           LivenPlane light)
{
  const LivenLevels *glow = fire->still.glow;

  if (!glow || fire->glow <= 0)
    return false;

  LivenGrid  grid = liven_grid_over (patch, &fire->layer, glow->cell);
  LivenPlane nodes;

  for (int j = 0; j < grid.rows; j++)
    for (int i = 0; i < liven_grid_padded_columns (grid); i++)
      nodes[j][i] = fire->glow
                    * liven_levels_at (glow, liven_grid_x (grid, i),
                                       liven_grid_y (grid, j));
  if (liven_grid_is_blank (grid, nodes))
    return false;

  LIVEN_KERNEL (liven_grid_spread) (grid, patch, nodes, light);
  return true;
}

/* The glow warms the art, and hangs in the air behind it and the flames. */
static void
warm_row (LivenColor color, const float *restrict light, int width,
          LivenRow *restrict row)
{
  for (int i = 0; i < width; i++)
    {
      float k = 0.8f * light[i];

      row->r[i] += k * color.r * greater (1 - row->r[i], 0);
      row->g[i] += k * color.g * greater (1 - row->g[i], 0);
      row->b[i] += k * color.b * greater (1 - row->b[i], 0);
    }
}

static void
halo_row (LivenColor color, const float *restrict light, int width,
          LivenRow *restrict row)
{
  for (int i = 0; i < width; i++)
    {
      LivenColor art = liven_row_get (row, i);

      color.a = light[i];
      liven_row_set (row, i,
                     either (color.a > 0, painted (color, art, 1), art));
    }
}

void
LIVEN_KERNEL (liven_fire) (const LivenFire *restrict fire,
                           LivenPatch *restrict patch)
{
  float     tongue = fire->still.tongue;
  LivenGrid grid =
      liven_grid_over (patch, &fire->layer, (int) (tongue / NODES_IN_TONGUE));
  LivenPlane nodes, heat, light;
  /* At its hardest, an edge is still about a pixel wide. */
  float blur = fire->layer.pixel_art
                   ? 1e-6f
                   : greater (0.2f * fire->softness, lesser (1 / tongue, 0.2f));

  for (int j = 0; j < grid.rows; j++)
    find_heat (fire, grid, j, nodes[j]);

  bool burns = !liven_grid_is_blank (grid, nodes);
  bool glows = find_glow (fire, patch, light);

  if (burns)
    LIVEN_KERNEL (liven_grid_spread) (grid, patch, nodes, heat);
  for (int j = 0; j < patch->height; j++)
    {
      LivenRow *row = &patch->rows[j];

      if (glows)
        warm_row (fire->colors[1], light[j], patch->width, row);
      if (burns && fire->behind)
        paint_row (fire, true, blur, heat[j], patch->width, row);
      else if (burns)
        paint_row (fire, false, blur, heat[j], patch->width, row);
      if (glows && !fire->still.solid)
        halo_row (fire->colors[1], light[j], patch->width, row);
    }
}
