/* A bright band sweeps across the art, and rests. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#define LIVEN_DEFAULT_PHASE 0.55
#include "core/properties/phase.h"

property_double (strength, _("Strength"), 0.85)
  description (_("How bright the light is"))
  value_range (0.0, 1.0)

property_color (color, _("Color"), "#ffffff")
  description (_("The color of that light"))

property_double (width, _("Width"), 0.16)
  description (_("The wide band, as a share of the way that it travels"))
  value_range (0.01, 1.0)
  ui_range (0.03, 0.5)

property_double (softness, _("Softness"), 0.3)
  description (_("0 gives the flat bands of a cartoon"))
  value_range (0.0, 1.0)

property_double (angle, _("Angle"), 25.0)
  description (_("The way that the light travels: 0 is to the right, and 90 is "
                 "down"))
  value_range (-360.0, 360.0)
  ui_range (-180.0, 180.0)
  ui_meta ("unit", "degree")
  ui_meta ("direction", "cw")

property_double (star, _("Star"), 0.0)
  description (_("The size of a star that twinkles as the light leaves"))
  value_range (0.0, 3.0)
  ui_range (0.0, 2.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_double (star_x, _("Star X"), 0.95)
  description (_("The star sits on the art, as near to here as it can"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("liven:share-of", "subject")
  ui_meta ("axis", "x")
  ui_meta ("visible", "more-options")

property_double (star_y, _("Star Y"), 0.08)
  description (_("The star sits on the art, as near to here as it can"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("liven:share-of", "subject")
  ui_meta ("axis", "y")
  ui_meta ("visible", "more-options")

/* It waits for a title that pops in. */
#define LIVEN_DEFAULT_PHASE_START 0.3
#include "core/properties/span.h"
#include "core/properties/grow.h"
#include "core/properties/fit.h"
#include "core/properties/flash-guard.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_shine
#define GEGL_OP_C_FILE "shine/shine.c"

#include "core/input/cover.h"
#include "core/effect.h"
#include "core/flash-guard.h"
#include "core/settings.h"
#include "core/untouched.h"
#include "kernel.h"
#include "looks.h"
#include "shading/light.h"

#include <gegl-op.h>

/* Within the span: when the bands have gone, and when the star comes. */
#define BANDS_END  0.78
#define STAR_START 0.52

#define MOST_CELLS (160 * 160)

static gdouble
star_radius (const GeglProperties *o, const LivenLayer *layer,
             GeglRectangle box)
{
  return o->star
         * MAX (0.2 * sqrt ((gdouble) box.width * box.height),
                3 * layer->block);
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   input = liven_input_rect (layer);

  if (o->strength <= 0 || o->star <= 0 || !o->grow)
    return input;

  GeglRectangle box = liven_largest_subject (operation, layer);
  gint          margin = ceil (star_radius (o, layer, box)) + layer->block + 1;

  return liven_rect_in_blocks (layer, liven_rect_grown (input, margin, margin));
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->strength > 0
             ? get_extent (operation, layer)
             : (GeglRectangle) { 0 };
}

static gboolean
has_star (GeglOperation *operation)
{
  return GEGL_PROPERTIES (operation)->star > 0;
}

/* Where the star sits, or NULL if there is none or nothing for it to sit on. */
static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   box = stage->box;
  LivenPoint      best = { 0 };
  gdouble         least = INFINITY;

  if (!has_star (operation))
    return NULL;

  g_autofree LivenLevels *cover =
      liven_levels_new (&stage->layer, box, 0, MOST_CELLS);

  liven_levels_read_alpha (cover, stage->input);

  gfloat solid = 0.6f * liven_levels_find_most (cover);

  for (gint j = 0, at = 0; j < cover->rows; j++)
    for (gint i = 0; i < cover->columns; i++, at++)
      {
        LivenPoint p = { liven_levels_x (cover, i), liven_levels_y (cover, j) };
        gdouble    way = hypot (p.x - box.x - o->star_x * box.width,
                                p.y - box.y - o->star_y * box.height);

        if (cover->values[at] > solid && way < least
            && liven_weights_at (stage->mask, p.x, p.y) > 0.5f)
          {
            least = way;
            best = p;
          }
      }
  return isfinite (least) ? g_memdup2 (&best, sizeof best) : NULL;
}

static void
place_bands (LivenShine *shine, const GeglProperties *o, GeglRectangle box,
             gdouble progress)
{
  gdouble angle = o->angle * G_PI / 180, x = cos (angle), y = sin (angle);
  gdouble block = shine->layer.block;

  /* Pixel art has clean lines only at a few slopes. */
  if (shine->layer.pixel_art)
    {
      gdouble most = MAX (fabs (x), fabs (y));

      x = round (2 * x / most) / 2;
      y = round (2 * y / most) / 2;
    }

  gdouble way = fabs (x) * box.width + fabs (y) * box.height;
  gdouble middle =
      x * (box.x + box.width / 2.0) + y * (box.y + box.height / 2.0);
  gdouble wide = o->width * way / 2, thin = 0.24 * wide, gap = 0.6 * wide;

  if (shine->layer.pixel_art)
    {
      wide = MAX (round (2 * wide / block), 2) * block / 2;
      thin = MAX (round (2 * thin / block), 1) * block / 2;
      gap = MAX (round (gap / block), 1) * block;
    }

  shine->along_x = x;
  shine->along_y = y;
  shine->wide = wide;
  shine->thin = thin;
  shine->edge =
      shine->layer.pixel_art ? 0.01 : MAX (2 * o->softness * wide, 1.5);

  /* Both ends of the sweep leave the art exactly as it is. */
  gdouble clear = 3.3 * wide + shine->edge + 2 * block;
  gdouble eased = mix (progress, ease (progress), 0.25f);

  shine->wide_at = middle + (2 * eased - 1) * (way / 2 + clear);
  if (shine->layer.pixel_art)
    shine->wide_at = (round (shine->wide_at / block) + 0.1) * block;
  shine->thin_at = shine->wide_at - wide - gap - thin;
  if (progress <= 0 || progress >= 1)
    shine->wide = 0;
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  const LivenPoint *star = stage->setup;
  LivenShine       *shine = data;
  gdouble           t =
      liven_time_within (LIVEN_GUARDED_CLOCK (o, layer, 1, o->loop_length).t,
                         o->phase_start, o->phase_end);

  shine->layer = *layer;
  shine->strength = o->strength;
  shine->color = liven_color (operation, o->color);
  place_bands (shine, o, stage->box, MIN (t / BANDS_END, 1));

  if (star && t > STAR_START && t < 1)
    {
      gdouble life = (t - STAR_START) / (1 - STAR_START);

      shine->star = star_radius (o, layer, stage->box) * sin (G_PI * life);
      shine->star_turn = 0.16 * (life - 0.5);
      shine->star_x = block_center (star->x, layer->block);
      shine->star_y = block_center (star->y, layer->block);
    }
}

static gboolean
bands_meet (const LivenShine *shine, GeglRectangle tile)
{
  gfloat middle = shine->along_x * (tile.x + tile.width / 2.0f)
                  + shine->along_y * (tile.y + tile.height / 2.0f);

  return shine->wide > 0
         && fabsf (middle - shine->wide_at)
                < 3.3f * shine->wide + shine->edge + 3 * shine->layer.block
                      + 0.5f
                            * (fabsf (shine->along_x) * tile.width
                               + fabsf (shine->along_y) * tile.height);
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenShine *shine = data;
  gfloat            reach = shine->star + inputs->layer.block;
  gboolean bands = bands_meet (shine, liven_patch_get_tile (inputs, patch));
  gboolean star =
      shine->star > 0.01f
      && liven_patch_meets (
          inputs, patch,
          liven_rect_covering (shine->star_x - reach, shine->star_y - reach,
                               shine->star_x + reach, shine->star_y + reach));

  if (!bands && !star)
    {
      liven_patch_leave_untouched (patch);
      return;
    }
  liven_read (&inputs->input, patch, patch->rows);
  if (bands)
    LIVEN_KERNEL (liven_shine_bands) (shine, patch);
  if (star)
    LIVEN_KERNEL (liven_shine_star) (shine, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:shine",
  .title = N_("Shine"),
  .menu_label = N_("_Shine..."),
  .description = N_("Sweeps a band of light across the art"),
  .words = N_("gleam, sparkle, gloss, logo, coin"),
  .group = LIVEN_GROUP_GAMES,
  .neutral = "strength=0",
  .looks = looks,
  .setup_reads = "star star-x star-y",
  .slowest = "width=1 star=3",
  .paced = TRUE,
  .sudden = TRUE,
  .reads_whole_input = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->make_setup = make_setup;
  effect->setup_reads_input = has_star;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenShine);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
