/* Each row slides sideways by whole pixels, with its red and blue to either
 * side:
 *
 *   shift = slices (row, moment) + tape (row, moment)
 *   color = (red (x - shift + split), green (x - shift), blue (x - shift -
 * split))
 *
 * Snow then brightens it, and the scan lines darken it.
 */

#include "kernel.h"

#include "shading/noise.h"

/* The tape's tracking band, as a share of the height. */
#define BAND 0.05f

/* From -1 to 1 in the slices that move, and 0 elsewhere. Thin slices lie
 * within thick ones, and the borders fall anew at each moment. */
static float
slice_at (const LivenGlitch *glitch, float down)
{
  static const float counts[] = { 4, 9, 29 }, reaches[] = { 0.5f, 1, 0.7f };
  /* Slices of a pixel or two would only fray a sprite. */
  float most = (float) glitch->box.height / (float) (4 * glitch->layer.block);
  float way = 0;

  for (int k = 0; k < 3; k++)
    {
      float    count = lesser (counts[k], most);
      float    offset = unit (hash (k, -1, glitch->seed));
      uint32_t bits =
          hash (k + 1, floor_int (down * count + offset), glitch->seed);

      if (unit_byte (bits, 0) < glitch->slice_share * (k < 2 ? 1 : 0.5f))
        way = reaches[k] * (2 * unit_byte (bits, 1) - 1);
    }
  return way;
}

static LivenGlitchRow
describe_row (const LivenGlitch *glitch, int y)
{
  float block = (float) glitch->layer.block;
  int   line = liven_floor_divide (y, glitch->layer.block);
  float down = (((float) line + 0.5f) * block - (float) glitch->box.y)
               / (float) glitch->box.height;
  float slice = slice_at (glitch, down);
  float band = bell (wrapped_distance (down - glitch->band) / BAND);
  float sway = 2 * value_noise (9 * down, 0.5f, glitch->seed) - 1;
  float jitter = value_noise (160 * down, 0.5f, ~glitch->seed);
  float tape = 0.08f * sway + 0.08f * (jitter - 0.5f) + 0.88f * band * jitter;
  float scan = (float) liven_modulo (line, glitch->scan_period)
               / (float) (glitch->scan_period - 1);

  return (LivenGlitchRow) {
    .shift = (int) (block
                    * nearest_whole (
                        (slice * glitch->slice_reach + tape * glitch->wobble)
                        / block)),
    .split =
        (int) (block
               * nearest_whole (glitch->split * (0.75f + 0.25f * fabsf (slice))
                                / block)),
    /* The bright lines make up for the dark, but pixel art keeps its colors. */
    .light = 1
             - glitch->scan_depth
                   * (scan * scan - (glitch->layer.pixel_art ? 0 : 0.3f)),
    .snow = glitch->snow * (0.12f + band),
  };
}

void
LIVEN_KERNEL (liven_glitch_rows) (const LivenGlitch *glitch,
                                  const LivenPatch *patch, LivenGlitchRow *rows)
{
  for (int j = 0; j < patch->height; j++)
    rows[j] = describe_row (glitch, patch->y + j);
}

/* Each channel brings its own cover, so a figure gets colored ghosts. */
LIVEN_INLINE LivenColor
join_smoothly (LivenColor red, LivenColor green, LivenColor blue)
{
  float alpha = greater (greater (red.a, green.a), blue.a);
  float per_alpha = 1 / greater (alpha, 1e-20f);

  return (LivenColor) { red.r * (red.a * per_alpha),
                        green.g * (green.a * per_alpha),
                        blue.b * (blue.a * per_alpha), alpha };
}

/* In pixel art the ghosts are two flat colors behind the figure. */
LIVEN_INLINE LivenColor
join_blocks (LivenColor red, LivenColor green, LivenColor blue, float light)
{
  bool  has_red = red.a > 0.5f, has_blue = blue.a > 0.5f, inside = green.a > 0;
  float r = has_red ? red.r : green.r, b = has_blue ? blue.b : green.b;

  return (LivenColor) {
    inside ? r * light : (has_red ? 1 : 0.1f),
    inside ? green.g * light : (has_red ? 0.15f : 0.9f),
    inside ? b * light : (has_red ? 0.35f : 1),
    inside ? green.a : (float) (has_red | has_blue),
  };
}

LIVEN_INLINE void
draw_row (const void *restrict pixels, int first, LivenGlitchRow row,
          bool bytes, bool blocks, int width, LivenRow *restrict out)
{
  for (int i = 0; i < width; i++)
    {
      LivenColor red = pixel_at (pixels, first + i + row.split, bytes);
      LivenColor green = pixel_at (pixels, first + i, bytes);
      LivenColor blue = pixel_at (pixels, first + i - row.split, bytes);
      LivenColor c = join_smoothly (red, green, blue);

      c = (LivenColor) { c.r * row.light, c.g * row.light, c.b * row.light,
                         c.a };
      liven_row_set (out, i,
                     blocks ? join_blocks (red, green, blue, row.light) : c);
    }
}

/* Short streaks, which are rare and faint outside the tracking band. */
LIVEN_INLINE void
add_snow (const LivenGlitch *restrict glitch, float snow, int j,
          LivenPatch *restrict patch)
{
  static const LivenColor white = { 1, 1, 1, 1 };
  float                   grain = greater ((float) glitch->box.height / 360, 1);
  int                     line = floor_int (patch->at_y[j] / grain);
  uint32_t                seed = glitch->seed;
  float offset = 100 * unit (hash (-1, line, seed)), per_streak = 0.2f / grain;

  for (int i = 0, width = patch->width; i < width; i++)
    {
      float noise = unit (
          hash (floor_int (patch->at_x[i] * per_streak + offset), line, seed));

      liven_row_set (
          &patch->rows[j], i,
          tinted (liven_row_get (&patch->rows[j], i), white,
                  saturate (snow * square (square (noise * noise)))));
    }
}

void
LIVEN_KERNEL (liven_glitch_draw) (const LivenGlitch *restrict glitch,
                                  const LivenGlitchRow *restrict rows,
                                  const LivenWindow *restrict window,
                                  LivenPatch *restrict patch)
{
  const void *pixels = window->pixels;
  bool        blocks = glitch->layer.pixel_art;

  for (int j = 0, width = patch->width; j < patch->height; j++)
    {
      LivenRow *out = &patch->rows[j];
      int       first =
          j * window->rect.width + patch->x - rows[j].shift - window->rect.x;

      /* Constant arguments give each common case a loop of its own. */
      if (window->bytes && blocks)
        draw_row (pixels, first, rows[j], true, true, width, out);
      else if (window->bytes)
        draw_row (pixels, first, rows[j], true, false, width, out);
      else
        draw_row (pixels, first, rows[j], false, blocks, width, out);

      if (rows[j].snow > 0)
        add_snow (glitch, rows[j].snow, j, patch);
    }
}
