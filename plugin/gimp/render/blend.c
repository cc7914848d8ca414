/* A mode has a formula, which gives the colour where the layer meets the
 * backdrop, and a composite mode, which says what shows where only one is. */
#include "config.h"

#include <math.h>

#include "blend.h"

/* GIMP's own numbers for the pattern of Dissolve. */
#define DISSOLVE_SEED 314159265
#define DISSOLVE_ROWS 4096

typedef float (*Formula) (float back, float front);

static float
divide (float back, float front)
{
  return fabsf (back) > 1e-6f ? CLAMP (back / front, -1e6f, 1e6f) : 0;
}

static float
behind (float back, float front)
{
  return back;
}

static float
multiply (float back, float front)
{
  return back * front;
}

static float
screen (float back, float front)
{
  return 1 - (1 - back) * (1 - front);
}

static float
add (float back, float front)
{
  return back + front;
}

static float
subtract (float back, float front)
{
  return back - front;
}

static float
difference (float back, float front)
{
  return fabsf (back - front);
}

static float
exclusion (float back, float front)
{
  return 0.5f - 2 * (back - 0.5f) * (front - 0.5f);
}

static float
dodge (float back, float front)
{
  return divide (back, 1 - front);
}

static float
burn (float back, float front)
{
  return 1 - divide (1 - back, front);
}

static float
linear_burn (float back, float front)
{
  return back + front - 1;
}

static float
overlay (float back, float front)
{
  return back < 0.5f ? 2 * back * front : screen (2 * back - 1, front);
}

static float
hard_light (float back, float front)
{
  return fminf (front > 0.5f ? screen (back, 2 * front - 1) : 2 * back * front,
                1);
}

static float
soft_light (float back, float front)
{
  return (1 - back) * back * front + back * screen (back, front);
}

static float
linear_light (float back, float front)
{
  return back + 2 * front - 1;
}

static float
grain_extract (float back, float front)
{
  return back - front + 0.5f;
}

static float
grain_merge (float back, float front)
{
  return back + front - 0.5f;
}

typedef struct
{
  GimpLayerMode       mode;
  Formula             formula;     /* NULL gives the layer's own colour */
  GimpLayerColorSpace blend_space; /* automatic if the mode has none */
  gboolean            unites;      /* or else it is clipped to the backdrop */
} Mode;

#define LINEAR     GIMP_LAYER_COLOR_SPACE_RGB_LINEAR
#define PERCEPTUAL GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL

static const Mode modes[] = {
  { GIMP_LAYER_MODE_NORMAL, .unites = TRUE },
  { GIMP_LAYER_MODE_REPLACE, .unites = TRUE },
  { GIMP_LAYER_MODE_DISSOLVE, .unites = TRUE },
  { GIMP_LAYER_MODE_BEHIND, behind, .unites = TRUE },
  { GIMP_LAYER_MODE_DARKEN_ONLY, fminf },
  { GIMP_LAYER_MODE_LIGHTEN_ONLY, fmaxf },
  { GIMP_LAYER_MODE_MULTIPLY, multiply, LINEAR },
  { GIMP_LAYER_MODE_DIVIDE, divide, LINEAR },
  { GIMP_LAYER_MODE_ADDITION, add, LINEAR },
  { GIMP_LAYER_MODE_SUBTRACT, subtract, LINEAR },
  { GIMP_LAYER_MODE_SCREEN, screen, PERCEPTUAL },
  { GIMP_LAYER_MODE_DIFFERENCE, difference, PERCEPTUAL },
  { GIMP_LAYER_MODE_EXCLUSION, exclusion, PERCEPTUAL },
  { GIMP_LAYER_MODE_DODGE, dodge, PERCEPTUAL },
  { GIMP_LAYER_MODE_BURN, burn, PERCEPTUAL },
  { GIMP_LAYER_MODE_LINEAR_BURN, linear_burn, PERCEPTUAL },
  { GIMP_LAYER_MODE_OVERLAY, overlay, PERCEPTUAL },
  { GIMP_LAYER_MODE_HARDLIGHT, hard_light, PERCEPTUAL },
  { GIMP_LAYER_MODE_SOFTLIGHT, soft_light, PERCEPTUAL },
  { GIMP_LAYER_MODE_LINEAR_LIGHT, linear_light, PERCEPTUAL },
  { GIMP_LAYER_MODE_GRAIN_EXTRACT, grain_extract, PERCEPTUAL },
  { GIMP_LAYER_MODE_GRAIN_MERGE, grain_merge, PERCEPTUAL },
};

/* These are a newer mode, on the values as they are stored. */
static const GimpLayerMode legacy_modes[][2] = {
  { GIMP_LAYER_MODE_NORMAL_LEGACY, GIMP_LAYER_MODE_NORMAL },
  { GIMP_LAYER_MODE_BEHIND_LEGACY, GIMP_LAYER_MODE_BEHIND },
  { GIMP_LAYER_MODE_COLOR_ERASE_LEGACY, GIMP_LAYER_MODE_COLOR_ERASE },
};

static const Mode *
find_mode (GimpLayerMode mode)
{
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (modes[i].mode == mode)
      return &modes[i];
  return NULL;
}

LivenBlend
liven_blend_resolve (LivenBlend blend)
{
  const Mode *mode;

  for (gsize i = 0; i < G_N_ELEMENTS (legacy_modes); i++)
    if (blend.mode == legacy_modes[i][0])
      {
        blend.mode = legacy_modes[i][1];
        blend.composite_space = GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR;
        blend.blend_space = GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR;
      }
  if (blend.mode == GIMP_LAYER_MODE_PASS_THROUGH)
    blend.mode = GIMP_LAYER_MODE_REPLACE;

  mode = find_mode (blend.mode);
  if (blend.composite_mode == GIMP_LAYER_COMPOSITE_AUTO)
    blend.composite_mode =
        (mode && mode->unites) || blend.mode == GIMP_LAYER_MODE_MERGE
            ? GIMP_LAYER_COMPOSITE_UNION
            : GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP;
  if (!mode)
    return blend;

  if (blend.composite_space == GIMP_LAYER_COLOR_SPACE_AUTO)
    blend.composite_space = LINEAR;
  if (blend.blend_space == GIMP_LAYER_COLOR_SPACE_AUTO
      || mode->blend_space == GIMP_LAYER_COLOR_SPACE_AUTO)
    blend.blend_space = mode->blend_space;
  return blend;
}

gboolean
liven_blend_is_known (const LivenBlend *blend)
{
  return find_mode (blend->mode) != NULL;
}

gboolean
liven_blend_is_over (const LivenBlend *blend)
{
  return blend->mode == GIMP_LAYER_MODE_NORMAL
         && blend->composite_mode == GIMP_LAYER_COMPOSITE_UNION;
}

gboolean
liven_blend_keeps_backdrop (const LivenBlend *blend)
{
  return blend->composite_mode == GIMP_LAYER_COMPOSITE_UNION
         || blend->composite_mode == GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP;
}

gboolean
liven_blend_keeps_layer (const LivenBlend *blend)
{
  return blend->composite_mode == GIMP_LAYER_COMPOSITE_UNION
         || blend->composite_mode == GIMP_LAYER_COMPOSITE_CLIP_TO_LAYER;
}

LivenBlend
liven_blend_at_bottom (const LivenBlend *blend)
{
  LivenBlend plain = LIVEN_BLEND_NORMAL;

  plain.opacity = blend->opacity;
  if (blend->mode == GIMP_LAYER_MODE_DISSOLVE)
    plain.mode = blend->mode;
  return plain;
}

static const Babl *
format_for_space (GimpLayerColorSpace space, const Babl *format)
{
  static const char *const names[] = {
    [GIMP_LAYER_COLOR_SPACE_RGB_LINEAR] = "RGBA float",
    [GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR] = "R'G'B'A float",
    [GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL] = "R~G~B~A float",
    [GIMP_LAYER_COLOR_SPACE_LAB] = "CIE Lab alpha float",
  };

  return babl_format_with_space (names[space], format);
}

const Babl *
liven_blend_get_format (const LivenBlend *blend, const Babl *format)
{
  return format_for_space (blend->composite_space, format);
}

/* Returns the formula's colours, for gegl_scratch_free(). */
static float *
apply_formula (const LivenBlend *blend, Formula formula, const Babl *format,
               const float *backdrop, const float *layer, gsize count)
{
  const Babl *space = blend->blend_space == GIMP_LAYER_COLOR_SPACE_AUTO
                          ? format
                          : format_for_space (blend->blend_space, format);
  float      *met = gegl_scratch_new (float, 4 * count);
  float      *front = gegl_scratch_new (float, 4 * count);
  float      *back = gegl_scratch_new (float, 4 * count);

  babl_process (babl_fish (format, space), backdrop, back, count);
  babl_process (babl_fish (format, space), layer, front, count);
  for (gsize i = 0; i < 4 * count; i += 4)
    if (back[i + 3] != 0 && front[i + 3] != 0)
      for (gsize c = i; c < i + 3; c++)
        back[c] = formula (back[c], front[c]);
  babl_process (babl_fish (space, format), back, met, count);

  gegl_scratch_free (back);
  gegl_scratch_free (front);
  return met;
}

static gpointer
make_dissolve_seeds (gpointer unused)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (DISSOLVE_SEED);
  guint32          *seeds = g_new (guint32, DISSOLVE_ROWS);

  for (int i = 0; i < DISSOLVE_ROWS; i++)
    seeds[i] = g_rand_int (random);
  return seeds;
}

/* Makes each alpha 0 or 1. */
static void
dissolve (float *alphas, const GeglRectangle *area)
{
  static GOnce   once = G_ONCE_INIT;
  const guint32 *seeds = g_once (&once, make_dissolve_seeds, NULL);

  for (int y = area->y; y < area->y + area->height; y++)
    {
      g_autoptr (GRand) random =
          g_rand_new_with_seed (seeds[(guint) y % DISSOLVE_ROWS]);

      for (int x = 0; x < area->x; x++)
        g_rand_int (random);
      for (int i = 0; i < area->width; i++, alphas++)
        *alphas = g_rand_int_range (random, 0, 255) < *alphas * 255;
    }
}

/* A share of 1 gives the goal even over a huge overshoot. */
static inline void
move_toward (float *restrict color, const float *restrict goal, float share)
{
  for (int c = 0; c < 4; c++)
    color[c] = goal[c] * share + color[c] * (1 - share);
}

static void
lay_over (float *back, const float *front, const float *alphas, gsize count)
{
  for (gsize i = 0; i < count; i++, back += 4, front += 4)
    if (alphas[i] != 0)
      {
        float alpha = alphas[i] + back[3] - alphas[i] * back[3];

        move_toward (back, front, alphas[i] / alpha);
        back[3] = alpha;
      }
}

/* The layer takes the backdrop's place, even where it is clear. */
static void
replace (float *back, const float *front, float opacity, const float *mask,
         gsize count)
{
  for (gsize i = 0; i < count; i++, back += 4, front += 4)
    {
      float share = mask ? opacity * mask[i] : opacity;
      float alpha = back[3] + (front[3] - back[3]) * share;

      move_toward (back, front, alpha != 0 ? share * front[3] / alpha : share);
      back[3] = alpha;
    }
}

/* A pixel has up to three shares: of the backdrop alone, of the layer alone,
 * and where they meet. */
static void
composite (const LivenBlend *blend, float *back, const float *front,
           const float *met, const float *alphas, gsize count)
{
  gboolean keeps_back = liven_blend_keeps_backdrop (blend);
  gboolean keeps_front = liven_blend_keeps_layer (blend);

  for (gsize i = 0; i < count; i++, back += 4, front += 4, met += 4)
    {
      float both = back[3] * alphas[i];
      float only_back = keeps_back ? back[3] - both : 0;
      float only_front = keeps_front ? alphas[i] - both : 0;
      float alpha = both + only_back + only_front;

      for (int c = 0; c < 3 && alphas[i] != 0 && alpha != 0; c++)
        back[c] = (both * met[c] + only_back * back[c] + only_front * front[c])
                  / alpha;
      back[3] = alpha;
    }
}

void
liven_blend_pixels (const LivenBlend *blend, const Babl *format,
                    const GeglRectangle *area, float *backdrop,
                    const float *layer, const float *mask)
{
  gsize   count = (gsize) area->width * area->height;
  Formula formula = find_mode (blend->mode)->formula;
  float  *alphas, *met;

  if (blend->mode == GIMP_LAYER_MODE_REPLACE)
    {
      replace (backdrop, layer, blend->opacity, mask, count);
      return;
    }

  alphas = gegl_scratch_new (float, count);
  for (gsize i = 0; i < count; i++)
    alphas[i] = layer[4 * i + 3] * blend->opacity * (mask ? mask[i] : 1);
  if (blend->mode == GIMP_LAYER_MODE_DISSOLVE)
    dissolve (alphas, area);
  met = formula ? apply_formula (blend, formula, format, backdrop, layer, count)
                : NULL;

  if (liven_blend_is_over (blend))
    lay_over (backdrop, layer, alphas, count);
  else
    composite (blend, backdrop, layer, met ? met : layer, alphas, count);
  g_clear_pointer (&met, gegl_scratch_free);
  gegl_scratch_free (alphas);
}
