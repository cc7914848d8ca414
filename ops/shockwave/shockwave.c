/* A ring spreads from a point, and bends the picture as it passes. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#define LIVEN_DEFAULT_PHASE 0.2
#include "core/properties/phase.h"

property_double (center_x, _("Center X"), 0.5)
  description (_("As a share of the layer's width"))
  value_range (-1.0, 2.0)
  ui_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "x")

property_double (center_y, _("Center Y"), 0.5)
  description (_("As a share of the layer's height"))
  value_range (-1.0, 2.0)
  ui_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")

property_double (strength, _("Strength"), 1.0)
  description (_("How far the picture moves"))
  value_range (0.0, 2.0)

property_double (size, _("Size"), 1.0)
  description (_("How far the ring goes. At 1 it reaches the corners"))
  value_range (0.02, 4.0)
  ui_range (0.1, 2.0)

property_double (width, _("Width"), 0.2)
  description (_("How thick the ring is, as a share of its size"))
  value_range (0.02, 0.5)

property_double (light, _("Light"), 0.45)
  description (_("How brightly the ring shines"))
  value_range (0.0, 1.0)

property_double (lines, _("Speed lines"), 0.0)
  description (_("Streaks that fly out with the ring"))
  value_range (0.0, 1.0)

property_color (color, _("Color"), "#ffffff")
  description (_("The color of that light"))

#include "core/properties/pixel-art.h"
#include "core/properties/more.h"
#include "core/properties/span.h"
#include "core/properties/grow.h"
#include "core/properties/flash-guard.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_shockwave
#define GEGL_OP_C_FILE "shockwave/shockwave.c"

#include "core/input/cover.h"
#include "core/effect.h"
#include "core/flash-guard.h"
#include "core/untouched.h"
#include "kernel.h"
#include "looks.h"
#include "shading/shader.h"

#include <gegl-op.h>

/* The push, for the ring's half thickness. At twice this it nearly folds. */
#define PUSH 0.32

static gdouble
full_radius (const GeglProperties *o, const LivenLayer *layer)
{
  return o->size * hypot (layer->width, layer->height) / 2;
}

static gdouble
full_half (const GeglProperties *o, const LivenLayer *layer)
{
  return MAX (o->width * full_radius (o, layer), 4 * layer->block);
}

/* Only the ring's light goes past the layer. It ends at the canvas as weather
 * does, except round a sprite, whose canvas is only its cell. */
static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   input = liven_input_rect (layer);
  gdouble x = o->center_x * layer->width, y = o->center_y * layer->height;
  gdouble reach = 1.17 * full_radius (o, layer) + 0.3 * full_half (o, layer)
                  + 2 * layer->block;
  GeglRectangle ring =
      liven_rect_covering (x - reach, y - reach, x + reach, y + reach);

  if (o->strength <= 0 || !o->grow || (o->light <= 0 && o->lines <= 0))
    return input;
  if (!layer->pixel_art)
    ring = liven_rect_overlap (ring, liven_rect_from (layer->canvas));
  if (gegl_rectangle_is_empty (&ring)
      || gegl_rectangle_contains (&input, &ring))
    return input;
  return liven_rect_in_blocks (layer, liven_rect_around (input, ring));
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->strength > 0
             ? get_extent (operation, layer)
             : (GeglRectangle) { 0 };
}

static LivenPoint
get_farthest (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  gdouble         most = PUSH * o->strength * full_half (o, layer);

  return (LivenPoint) { most, most };
}

static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  gint most = liven_whole_blocks (layer, get_farthest (operation, layer).x + 1);

  return liven_rect_grown (rect, most, most);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  LivenClock        clock = LIVEN_GUARDED_CLOCK (o, layer, 1, o->loop_length);
  gdouble t = liven_time_within (clock.t, o->phase_start, o->phase_end);
  gdouble full = full_radius (o, layer), left = 1 - t;
  gdouble radius = full * (1 - left * left * (1 - 0.4 * t));
  gdouble half = full_half (o, layer) * (1 - 0.55 * t);
  gdouble life = MIN (t / 0.04, 1) * left * (2 - left);
  gdouble shown = MIN (2 * o->strength, 1) * life;
  gdouble farthest = get_farthest (operation, layer).x;

  *(LivenShockwave *) data = (LivenShockwave) {
    .layer = *layer,
    .x = o->center_x * layer->width,
    .y = o->center_y * layer->height,
    .radius = radius,
    .half = half,
    .push = PUSH * o->strength * half * life,
    .rim = MAX (2 * farthest, 1),
    .light = o->light * shown * left,
    .lines = o->lines * shown * MIN (1.5 * left, 1),
    .line_start = radius * (0.3 + 0.7 * t),
    .line_end = radius * (1.1 + 0.5 * left),
    .line_count = CLAMP (full / layer->block / 2, 10, 56),
    .color = liven_color (operation, o->color),
    .seed = liven_clock_seed (clock, 0, 0),
  };
}

static gboolean
ring_meets (const LivenShockwave *wave, GeglRectangle tile)
{
  gdouble way = hypot (tile.x + tile.width / 2.0 - wave->x,
                       tile.y + tile.height / 2.0 - wave->y);
  gdouble slack = hypot (tile.width, tile.height) / 2 + 2 * wave->layer.block;

  return wave->push > 0
         && (fabs (way - wave->radius) < wave->half + slack
             || (wave->lines > 0 && way > wave->line_start - slack
                 && way < wave->line_end + slack));
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenShockwave *wave = data;

  if (!ring_meets (wave, liven_patch_get_tile (inputs, patch)))
    {
      liven_patch_leave_untouched (patch);
      return;
    }
  LIVEN_KERNEL (liven_shockwave_map) (wave, patch);
  liven_read_displaced (inputs, patch, patch->rows);
  liven_read (&inputs->input, patch, patch->other);
  LIVEN_KERNEL (liven_shockwave_keep) (patch);
  if (wave->light > 0 || wave->lines > 0)
    LIVEN_KERNEL (liven_shockwave_light) (wave, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:shockwave",
  .title = N_("Shockwave"),
  .menu_label = N_("Shock_wave..."),
  .description = N_("Sends out a ring that bends the picture"),
  .words = N_("explosion, ring, boom, punch, speed lines"),
  .group = LIVEN_GROUP_GAMES,
  .neutral = "strength=0",
  .looks = looks,
  .slowest = "width=0.5 lines=1",
  .paced = TRUE,
  .moves_pixels = TRUE,
  .extra_color = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->get_required = get_reach;
  effect->get_dependents = get_reach;
  effect->get_farthest = get_farthest;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenShockwave);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
