/* Particles that fly out from a point, once: sparks, dust, stars and confetti.
 */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_burst_style)
  enum_value (LIVEN_BURST_CONFETTI, "confetti", N_("Confetti"))
  enum_value (LIVEN_BURST_SPARKS,   "sparks",   N_("Sparks"))
  enum_value (LIVEN_BURST_DUST,     "dust",     N_("Dust"))
  enum_value (LIVEN_BURST_STARS,    "stars",    N_("Stars"))
enum_end (LivenBurstStyle)

#define LIVEN_DEFAULT_PHASE 0.1
#include "core/properties/phase.h"

property_enum (style, _("Style"), LivenBurstStyle, liven_burst_style,
               LIVEN_BURST_CONFETTI)
  description (_("What the particles are. Each style has its own amount, "
                 "size, speed and colors"))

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

property_double (distance, _("Distance"), 0.55)
  description (_("How far they fly, as a share of the layer's shorter side"))
  value_range (0.0, 3.0)
  ui_range (0.0, 1.5)

property_double (amount, _("Amount"), 1.0)
  description (_("How many there are, where 1 is usual for the style"))
  value_range (0.0, 8.0)
  ui_range (0.0, 4.0)
  ui_gamma (2.0)

property_double (size, _("Size"), 1.0)
  description (_("How large they are, where 1 is usual for the style"))
  value_range (0.1, 4.0)
  ui_gamma (2.0)

property_double (angle, _("Direction"), -90.0)
  description (_("Which way they fly: 0 is right, and 90 is down"))
  value_range (-360.0, 360.0)
  ui_range (-180.0, 180.0)
  ui_meta ("unit", "degree")
  ui_meta ("direction", "cw")

property_double (spread, _("Spread"), 360.0)
  description (_("The angle of the fan that they fill, in degrees"))
  value_range (0.0, 360.0)

property_double (gravity, _("Gravity"), 0.25)
  description (_("How far they fall, as a share of the distance. Below 0 they "
                 "rise"))
  value_range (-2.0, 2.0)

property_boolean (custom_colors, _("Custom colors"), FALSE)
  description (_("Use the two colors below, and not the style's own"))

property_color (color, _("Color"), "#ffe066")
  description (_("With custom colors, that of the lit, near or hot parts"))
  ui_meta ("visible", "custom-colors")

property_color (second_color, _("Second color"), "#d9381e")
  description (_("With custom colors, that of the shaded, far or cool parts"))
  ui_meta ("visible", "custom-colors")

property_double (strength, _("Strength"), 1.0)
  description (_("The opacity of all that is drawn"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"
#include "core/properties/grow.h"
#include "core/properties/span.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_burst
#define GEGL_OP_C_FILE "burst/burst.c"

#include "core/clock.h"
#include "core/effect.h"
#include "looks.h"
#include "particles/hex-color.h"
#include "spray.h"

#include <gegl-op.h>

/* In sRGB: the first and the second colour of each style, and the papers. */
static const guint32 style_colors[][2] = {
  [LIVEN_SPRAY_CONFETTI] = { 0 },
  [LIVEN_SPRAY_SPARKS] = { 0xffe680, 0xff6a1a },
  [LIVEN_SPRAY_DUST] = { 0xf3ead8, 0xa8977f },
  [LIVEN_SPRAY_STARS] = { 0xfff3b0, 0xffb938 },
};
static const guint32 papers[LIVEN_MOST_INKS] = { 0xff4d6d, 0xffd23f, 0x2ec4f0,
                                                 0x4fe08a, 0xb072ff, 0xff9140 };

static LivenSpray
get_spray (const GeglProperties *o, const LivenLayer *layer)
{
  LivenRect art = layer->art;
  gfloat    distance = o->distance * MIN (art.width, art.height);

  /* A small burst on a large picture has small pieces. */
  return (LivenSpray) { .style = (LivenSprayStyle) o->style,
                        .x = art.x + o->center_x * art.width,
                        .y = art.y + o->center_y * art.height,
                        .distance = distance,
                        .angle = o->angle / 360,
                        .spread = o->spread / 360,
                        .amount = o->amount,
                        .size = o->size,
                        .gravity = o->gravity,
                        .scale =
                            MIN (2 * distance, MIN (art.width, art.height)),
                        .block = layer->block,
                        .seed = o->seed };
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenSpray      spray = get_spray (o, layer);
  LivenBounds     all = liven_spray_bounds (&spray);
  GeglRectangle   box =
      liven_rect_covering (-liven_whole_blocks (layer, -all.left),
                           -liven_whole_blocks (layer, -all.top),
                           liven_whole_blocks (layer, all.right),
                           liven_whole_blocks (layer, all.bottom));

  if (o->strength == 0 || o->amount == 0)
    return (GeglRectangle) { 0 };
  return o->grow ? box : liven_rect_overlap (box, liven_input_rect (layer));
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  return liven_rect_around (liven_input_rect (layer),
                            get_touched (operation, layer));
}

static void
choose_colors (GeglOperation *operation, const Babl *format,
               LivenParticles *particles)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  particles->color = o->custom_colors
                         ? liven_color (operation, o->color)
                         : liven_hex_color (style_colors[o->style][0], format);
  particles->second_color =
      o->custom_colors ? liven_color (operation, o->second_color)
                       : liven_hex_color (style_colors[o->style][1], format);
  particles->ink_count = o->custom_colors ? 2 : LIVEN_MOST_INKS;
  if (particles->layer.pixel_art)
    particles->ink_count = MIN (particles->ink_count, particles->layer.shades);
  for (gint i = 0; i < particles->ink_count; i++)
    particles->inks[i] = !o->custom_colors ? liven_hex_color (papers[i], format)
                         : i               ? particles->second_color
                                           : particles->color;
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenParticles *particles = data;
  LivenSpray      spray = get_spray (o, &stage->layer);

  particles->layer = stage->layer;
  particles->all_solid = TRUE;

  /* Pixel art is weakened by having fewer pieces. */
  particles->strength = stage->layer.pixel_art ? 1 : o->strength;
  spray.amount *= stage->layer.pixel_art ? o->strength : 1;
  choose_colors (operation, stage->input->format, particles);
  liven_spray_place (
      &spray, liven_time_within (LIVEN_TIME (o), o->phase_start, o->phase_end),
      liven_rect_to (get_touched (operation, &stage->layer)), particles);
}

static void
render_patch (gconstpointer particles, const LivenInputs *inputs,
              LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_particles) (particles, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:burst",
  .title = N_("Particle Burst"),
  .menu_label = N_("Particle _Burst..."),
  .description = N_("Throws sparks, dust, stars or confetti out from a point"),
  .group = LIVEN_GROUP_GAMES,
  .words = N_("explosion, smoke, poof, celebrate"),
  .neutral = "strength=0",
  .looks = looks,
  .slowest = "style=dust amount=8 size=2",
  .needs_alpha = TRUE,
  .sudden = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenParticles);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
