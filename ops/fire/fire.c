/* Flames rise from the art, from a point, from the bottom edge or in a mask. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_fire_source)
  enum_value (LIVEN_FIRE_ART,    "art",    N_("The art"))
  enum_value (LIVEN_FIRE_POINT,  "point",  N_("One point"))
  enum_value (LIVEN_FIRE_BOTTOM, "bottom", N_("The bottom edge"))
enum_end (LivenFireSource)

#include "core/properties/phase.h"

property_enum (source, _("Rises from"), LivenFireSource, liven_fire_source,
               LIVEN_FIRE_ART)
  description (_("What burns. With a mask, the flames fill what is painted"))

property_double (base_x, _("Base X"), 0.5)
  description (_("Where the fire stands, across the subject"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("liven:share-of", "subject")
  ui_meta ("axis", "x")
  ui_meta ("visible", "source {point}")

property_double (base_y, _("Base Y"), 0.6)
  description (_("Where the fire stands, down the subject"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("liven:share-of", "subject")
  ui_meta ("axis", "y")
  ui_meta ("visible", "source {point}")

property_double (height, _("Height"), 1.0)
  description (_("How tall the flames are"))
  value_range (0.02, 4.0)
  ui_range (0.1, 2.0)

property_double (width, _("Width"), 1.0)
  description (_("How broad a flame is for its height"))
  value_range (0.2, 3.0)
  ui_range (0.3, 2.0)

property_double (turbulence, _("Turbulence"), 0.7)
  description (_("From a calm flame to one that tears into tongues"))
  value_range (0.0, 1.0)

property_double (wind, _("Wind"), 0.0)
  description (_("Leans the flames to the left or the right"))
  value_range (-1.0, 1.0)

property_double (softness, _("Softness"), 0.6)
  description (_("0 gives the flat bands of a cartoon"))
  value_range (0.0, 1.0)

property_double (glow, _("Glow"), 0.45)
  description (_("The light that it casts. Pixel art has none"))
  value_range (0.0, 1.0)

property_boolean (behind, _("Behind the art"), TRUE)
  description (_("Keep the art in front of the flames"))

property_boolean (own_colors, _("Use the layer's colors"), FALSE)
  description (_("Take the nearest colors that the layer already has"))

property_double (strength, _("Strength"), 1.0)
  description (_("Lower it, and the fire dies down"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#define LIVEN_DEFAULT_MASK_FEATHER 0.0
#include "core/properties/more.h"

property_color (rim_color, _("Rim color"), "#c4221c")
  description (_("The coolest part of a flame"))
  ui_meta ("visible", "more-options")

property_color (color, _("Color"), "#ff6a14")
  description (_("The body of a flame, and its glow"))
  ui_meta ("visible", "more-options")

property_color (hot_color, _("Hot color"), "#ffc233")
  description (_("The inner part of a flame"))
  ui_meta ("visible", "more-options")

property_color (core_color, _("Core color"), "#fff6c4")
  description (_("The hottest part of a flame"))
  ui_meta ("visible", "more-options")

#include "core/properties/grow.h"
#include "core/properties/fit.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_fire
#define GEGL_OP_C_FILE "fire/fire.c"

#include "core/clock.h"
#include "core/input/cover.h"
#include "core/effect.h"
#include "core/settings.h"
#include "core/untouched.h"
#include "colors.h"
#include "heat.h"
#include "looks.h"

#include <gegl-op.h>

typedef struct
{
  LivenHeat still;
  GArray   *swatches; /* NULL unless it uses the layer's colours */
} Setup;

static LivenHearth
get_hearth (const GeglProperties *o, const LivenLayer *layer)
{
  return (LivenHearth) {
    (LivenFuel) o->source, o->height, o->width, o->wind, o->base_x, o->base_y,
    !layer->pixel_art
  };
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   input = liven_input_rect (layer);

  if (o->strength <= 0 || !o->grow || o->source == LIVEN_FIRE_BOTTOM)
    return input;

  GeglRectangle reach = liven_hearth_get_reach (
      get_hearth (o, layer), liven_largest_subject (operation, layer));

  return liven_rect_in_blocks (
      layer, liven_rect_grown (liven_rect_around (input, reach), 2, 2));
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->strength > 0
             ? get_extent (operation, layer)
             : (GeglRectangle) { 0 };
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  Setup          *setup = g_new0 (Setup, 1);

  setup->still = liven_heat_find (get_hearth (o, &stage->layer), stage);
  if (o->own_colors)
    setup->swatches = liven_find_swatches (stage, NULL);
  return setup;
}

static void
free_setup (gpointer data)
{
  Setup *setup = data;

  liven_heat_clear (&setup->still);
  g_clear_pointer (&setup->swatches, g_array_unref);
  g_free (setup);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  const Setup    *setup = stage->setup;
  LivenFire      *fire = data;
  LivenClock      clock = LIVEN_CLOCK (o);
  gdouble         tongue = setup->still.tongue;
  gdouble         tall = MAX (setup->still.height, 1.5 * tongue);
  gdouble         wild = o->turbulence;
  guint32         seed = 8 * o->seed;

  /* The finer a noise, the faster it rises, so that shapes keep changing. */
  *fire = (LivenFire) {
    .layer = stage->layer,
    .still = setup->still,
    .sway = liven_rising (clock, 3.1 * tongue, 0.95 * tall, 3, seed),
    .curl = liven_rising (clock, 1.3 * tongue, 0.42 * tall, 7, seed + 1),
    .tongues = liven_rising (clock, 1.2 * tongue, 1.1 * tall, 3, seed + 2),
    .wisps = liven_rising (clock, 0.62 * tongue, 0.46 * tall, 7, seed + 3),
    .grain = liven_rising (clock, 0.27 * tongue, 0.24 * tall, 12, seed + 4),
    .grain_share =
        stage->layer.pixel_art ? 0 : 0.45 * wild * MIN (2 * o->softness, 1),
    .sway_reach = MIN (tongue, setup->still.height) * (0.3 + 0.1 * wild),
    .curl_reach = MIN (tongue, setup->still.height) * 0.28 * wild,
    .bite = 0.95 * wild,
    .fine_bite = 0.12 + 0.36 * wild,
    .chill = 1 - o->strength,
    .softness = o->softness,
    .behind = o->behind && !setup->still.in_front,
    .colors = { liven_color (operation, o->rim_color),
                liven_color (operation, o->color),
                liven_color (operation, o->hot_color),
                liven_color (operation, o->core_color) },
  };

  gfloat waver = liven_rising_at (liven_rising_row (fire->curl, 0), 0);

  fire->glow = 0.7 * o->glow * o->strength * fire->colors[1].a
               * (1 + (0.1 + 0.2 * wild) * waver);
  if (setup->swatches)
    liven_fire_borrow_colors (fire->colors, setup->swatches);
  if (stage->layer.pixel_art)
    liven_fire_limit_colors (fire->colors, stage->layer.shades);
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenFire *fire = data;
  GeglRectangle    bounds = liven_rect_from (fire->still.bounds);

  if (!liven_patch_meets (inputs, patch, bounds))
    {
      liven_patch_leave_untouched (patch);
      return;
    }
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_fire) (fire, patch);
  liven_patch_keep_within (inputs, patch, bounds);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:fire",
  .title = N_("Fire"),
  .menu_label = N_("F_ire..."),
  .description = N_("Lights a fire, or sets the art ablaze"),
  .words = N_("flame, burn, blaze, bonfire, fireplace"),
  .group = LIVEN_GROUP_GAMES,
  .neutral = "strength=0",
  .looks = looks,
  .setup_reads = "base-x base-y height width wind box-left box-top box-right "
                 "box-bottom",
  .slowest = "source=bottom height=2 width=0.2",
  .paced = TRUE,
  .needs_alpha = TRUE,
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
  effect->free_setup = free_setup;
  effect->setup_reads_input = liven_always;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenFire);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
