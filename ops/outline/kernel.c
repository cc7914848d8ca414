/* The line is all that is within its width of the edge, and the glow falls off
 * with the distance. A motion dims the glow, and passes its colour along the
 * line. Pixel art takes the glow in steps. */

#include "kernel.h"

#include "shading/grid.h"

/* 1 at the head of a light that runs clockwise, and less along its tail. There
 * are two, on opposite sides. */
LIVEN_INLINE float
comet (LivenRect box, float t, float x, float y)
{
  float turns = angle_of ((x - (float) box.x) / (float) box.width - 0.5f,
                          (y - (float) box.y) / (float) box.height - 0.5f);
  float ahead = fraction (2 * (turns - t));

  return square (ahead) * ease (saturate (8 * (1 - ahead))) * 1.3f;
}

LIVEN_INLINE bool
has_any (const float *row, int width)
{
  int any = 0;

  for (int i = 0; i < width; i++)
    any |= row[i] > 0;
  return any;
}

/* A grey mask gives less of everything. */
LIVEN_INLINE float
mask_level (const LivenOutline *outline)
{
  return outline->layer.masked ? outline->shape.opacity : 1;
}

/* The aura is the glow, lifted a little and torn by rising noise. */
static void
tear_row (const LivenOutline *restrict outline, LivenGrid grid, float y,
          float *restrict near)
{
  const LivenOutlined *shape = &outline->shape;
  LivenRisingRow       wisps = liven_rising_row (outline->wisps, y);
  LivenRisingRow       curls = liven_rising_row (outline->curls, y);
  float                lift = shape->inward ? 0 : 0.5f * shape->reach;

  for (int i = 0; i < liven_grid_padded_columns (grid); i++)
    {
      float x = liven_grid_x (grid, i);
      float lifted = greater (
          near[i], 0.8f * liven_levels_at (shape->nearness, x, y + lift));
      float gap = fabsf (liven_rising_at (
          wisps, x + 0.22f * shape->reach * liven_rising_at (curls, x)));

      near[i] = saturate (1.05f * lifted
                          - gap * (0.9f - 0.55f * near[i])
                                * (shape->inward ? 0.6f : 1));
    }
}

static void
find_light (const LivenOutline *restrict outline, LivenGrid grid, int j,
            float *restrict light)
{
  float y = liven_grid_y (grid, j), t = outline->t;
  int   count = liven_grid_padded_columns (grid);
  float low = outline->stir == LIVEN_STIR_PULSE ? 0.5f - 0.5f * cosine (t) : 0;
  float gain = 1.25f * outline->glow * outline->strength * mask_level (outline)
               * (1 - 0.45f * low);

  for (int i = 0; i < count; i++)
    light[i] =
        liven_levels_at (outline->shape.nearness, liven_grid_x (grid, i), y);
  if (outline->stir == LIVEN_STIR_AURA)
    tear_row (outline, grid, y, light);
  /* A sprite's aura is only a few pixels deep, and must be bold to be seen. */
  if (outline->stir == LIVEN_STIR_AURA && outline->layer.pixel_art)
    gain *= 2.6f;

  for (int i = 0; i < count; i++)
    light[i] = gain * square (light[i]) * mix (1, light[i], 0.3f + 0.7f * low);
  for (int i = 0; outline->stir == LIVEN_STIR_CRAWL && i < count; i++)
    light[i] *=
        0.15f + comet (outline->shape.box, t, liven_grid_x (grid, i), y);
}

/* The art may be fading as a whole, and what lies behind it then fades too,
 * without showing through. */
LIVEN_INLINE LivenColor
behind (LivenColor art, LivenColor paint, float opacity)
{
  LivenColor both = painted (
      paint, (LivenColor) { art.r, art.g, art.b, saturate (art.a / opacity) },
      1);

  both.a = greater (both.a * opacity, art.a);
  return either (paint.a > 0, both, art);
}

/* The light brings out what it falls on, and hangs in the air before it. That
 * would not show on what is already pale, so there it dyes a little. */
LIVEN_INLINE LivenColor
bathed (LivenColor art, LivenColor color, float light)
{
  LivenColor c =
      tinted (art, color, 0.45f * light * square (saturate (luma (art))));
  LivenColor air =
      tinted (color, (LivenColor) { 1, 1, 1, 1 }, 0.3f * square (light));
  float gain = 1.6f * light;

  c.r += gain * color.r * saturate (c.r) * saturate (1 - c.r);
  c.g += gain * color.g * saturate (c.g) * saturate (1 - c.g);
  c.b += gain * color.b * saturate (c.b) * saturate (1 - c.b);
  light *= mix (0.9f, 0.3f + 0.35f * light, art.a);
  return lit (c, light * air.r, light * air.g, light * air.b);
}

void
LIVEN_KERNEL (liven_outline_glow) (const LivenOutline *restrict outline,
                                   LivenPatch *restrict patch)
{
  const LivenLayer *layer = &outline->layer;
  LivenColor        color = outline->glow_color;
  LivenGrid         grid =
      liven_grid_over (patch, layer,
                       outline->shape.nearness->cell
                           / (outline->stir == LIVEN_STIR_AURA ? 2 : 1));
  LivenPlane nodes, light;
  float      opacity = outline->shape.opacity;
  /* The line's two colours are among the shades. */
  int steps = layer->shades - (outline->width > 0 ? 2 : 0);

  for (int j = 0; j < grid.rows; j++)
    find_light (outline, grid, j, nodes[j]);
  if (layer->pixel_art)
    LIVEN_KERNEL (liven_grid_posterize) (grid, steps > 0 ? steps : 0, nodes);
  if (liven_grid_is_blank (grid, nodes))
    return;
  LIVEN_KERNEL (liven_grid_spread) (grid, patch, nodes, light);

  for (int j = 0, width = patch->width; j < patch->height; j++)
    {
      LivenRow *row = &patch->rows[j];

      if (!has_any (light[j], width))
        continue;
      for (int i = 0; outline->shape.inward && i < width; i++)
        liven_row_set (row, i,
                       bathed (liven_row_get (row, i), color,
                               color.a * saturate (light[j][i])));
      for (int i = 0; !outline->shape.inward && i < width; i++)
        {
          float      level = saturate (light[j][i]);
          LivenColor paint = tinted (color, (LivenColor) { 1, 1, 1, 1 },
                                     0.45f * square (square (level)));

          paint.a *= level;
          liven_row_set (row, i,
                         behind (liven_row_get (row, i), paint, opacity));
        }
    }
}

/* How far the line has taken the glow's colour. */
static void
find_dye (const LivenOutline *restrict outline,
          const LivenPatch *restrict patch, int j, float *restrict dye)
{
  float t = outline->t, y = patch->at_y[j], dash = outline->dash;
  bool  crisp = outline->layer.pixel_art;
  int   width = patch->width;
  float even = outline->stir == LIVEN_STIR_PULSE
                   ? 0.5f - 0.5f * cosine (t)
                   : outline->stir == LIVEN_STIR_AURA;

  for (int i = 0; i < width; i++)
    dye[i] = crisp ? posterize (even, 3) : even;

  for (int i = 0; outline->stir == LIVEN_STIR_CRAWL && i < width; i++)
    {
      float k = 1 - saturate (comet (outline->shape.box, t, patch->at_x[i], y));

      dye[i] = crisp ? k > 0.6f : k;
    }

  /* Slanting stripes cut the line into dashes, as round a selection. */
  for (int i = 0; outline->stir == LIVEN_STIR_MARCH && i < width; i++)
    {
      float place = (patch->at_x[i] + y) / (2 * dash) - 3 * t + 0.06f;
      float past = (wrapped_distance (place) - 0.25f) * 2 * dash;

      dye[i] = crisp ? past > 0 : saturate (0.5f + 0.7f * past);
    }
}

void
LIVEN_KERNEL (liven_outline_line) (const LivenOutline *restrict outline,
                                   LivenPatch *restrict patch)
{
  const LivenOutlined *shape = &outline->shape;
  LivenColor           first = outline->color, second = outline->glow_color;
  float                sharpness = outline->layer.pixel_art ? 1e6f : 1;
  float                strength =
      outline->strength * mask_level (outline) * lesser (outline->width, 1);
  float cover[LIVEN_PATCH_WIDTH], dye[LIVEN_PATCH_WIDTH];
  float opacity = shape->opacity;

  /* A pale line would vanish in a glow of its own colour. */
  if (outline->stir != LIVEN_STIR_MARCH && outline->glow > 0)
    second = tinted (second, first, 0.35f);

  for (int j = 0, width = patch->width; j < patch->height; j++)
    {
      LivenRow *row = &patch->rows[j];
      float     y = patch->at_y[j];

      for (int i = 0; i < width; i++)
        cover[i] = strength
                   * saturate (0.5f
                               + sharpness
                                     * (outline->width
                                        - liven_levels_at (shape->distance,
                                                           patch->at_x[i], y)));
      if (!has_any (cover, width))
        continue;
      find_dye (outline, patch, j, dye);

      for (int i = 0; i < width; i++)
        {
          LivenColor paint = tinted (first, second, dye[i]);

          paint.a = cover[i] * mix (first.a, second.a, dye[i]);
          liven_row_set (&patch->other[j], i, paint);
        }

      for (int i = 0; shape->inward && i < width; i++)
        liven_row_set (row, i,
                       painted_where_any (liven_row_get (row, i),
                                          liven_row_get (&patch->other[j], i),
                                          1));
      for (int i = 0; !shape->inward && i < width; i++)
        liven_row_set (row, i,
                       behind (liven_row_get (row, i),
                               liven_row_get (&patch->other[j], i), opacity));
    }
}
