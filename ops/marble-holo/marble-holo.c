/* Liquid marble foil that flows as a card tilts. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_marble_palette)
  enum_value (LIVEN_MARBLE_RAINBOW, "rainbow", N_("Rainbow"))
  enum_value (LIVEN_MARBLE_OIL,     "oil",     N_("Oil"))
  enum_value (LIVEN_MARBLE_GOLD,    "gold",    N_("Gold"))
  enum_value (LIVEN_MARBLE_SILVER,  "silver",  N_("Silver"))
  enum_value (LIVEN_MARBLE_CUSTOM,  "custom",  N_("Custom"))
  enum_value (LIVEN_MARBLE_STRIPES, "stripes", N_("Stripes"))
enum_end (LivenMarblePalette)

#include "core/properties/phase.h"

property_enum (palette, _("Palette"), LivenMarblePalette, liven_marble_palette,
               LIVEN_MARBLE_RAINBOW)
  description (_("The colors of the marble"))

property_string (colors, _("Colors"), "#f0c, teal 40%, #ffd700, #f0c")
  description (_("Stops as in a CSS gradient: hex colors or names, each with "
                 "an optional percentage, and commas between them"))
  ui_meta ("visible", "palette {custom}")

property_double (bands, _("Bands"), 2.0)
  description (_("How many times the palette repeats"))
  value_range (0.1, 64.0)
  ui_range (1.0, 16.0)

#include "core/properties/finish.h"

property_double (flow, _("Flow"), 1.0)
  description (_("How far the marble oozes as the card tilts"))
  value_range (-8.0, 8.0)
  ui_range (0.0, 4.0)

#include "core/properties/tilt.h"
#include "core/properties/area.h"
#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_int (complexity, _("Complexity"), 3)
  description (_("How many swirls there are across the card"))
  value_range (1, LIVEN_MARBLE_MOST_COMPLEX)
  ui_meta ("visible", "more-options")

property_double (spacing, _("Spacing"), 1.0)
  description (_("The distance between swirls: 1 is busy, and 2 is calm and "
                 "broad"))
  value_range (0.25, 4.0)
  ui_meta ("visible", "more-options")

property_double (twist, _("Twist"), 3.0)
  description (_("Winds the pattern around the center"))
  value_range (-20.0, 20.0)
  ui_range (-8.0, 8.0)
  ui_meta ("visible", "more-options")

property_double (shear, _("Shear"), 0.3)
  description (_("Draws the pattern out along a diagonal"))
  value_range (-2.0, 2.0)
  ui_range (-1.0, 1.0)
  ui_meta ("visible", "more-options")

#include "core/properties/follower.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_marble_holo
#define GEGL_OP_C_FILE "marble-holo/marble-holo.c"

#include "core/cards/finish.h"
#include "core/cards/stops.h"
#include "marble-holo/kernel.h"
#include "shading/noise.h"
#include "shading/row-pair.h"
#include "marble-holo/looks.h"

#include <gegl-op.h>

#define OIL_STOPS                                                              \
  "#1b1440, #7a2bd0 14%, #f0449c 27%, #ffb347 39%, #d8f05a 48%, "              \
  "#1fd6a8 60%, #1a86e8 75%, #232a8c 89%, #1b1440"
#define SILVER_STOPS                                                           \
  "#3c424e, #8e99aa 24%, #e4ecf7 44%, #fff 50%, #b4bfd0 62%, "                 \
  "#626b7c 84%, #3c424e"

/* Thirteen cyan bands that add up to 40% of the ramp. */
static gchar *
stripes (void)
{
  static const gint bands[][2] = { { 3, 5 },   { 9, 13 },  { 17, 18 },
                                   { 22, 27 }, { 32, 34 }, { 38, 41 },
                                   { 47, 53 }, { 57, 58 }, { 62, 66 },
                                   { 71, 73 }, { 77, 82 }, { 87, 89 },
                                   { 94, 97 } };
  GString          *stops = g_string_new ("#252525");

  for (gsize i = 0; i < G_N_ELEMENTS (bands); i++)
    g_string_append_printf (stops,
                            ", #252525 %d%%, #37dcec %d%% %d%%, #252525 %d%%",
                            bands[i][0], bands[i][0], bands[i][1], bands[i][1]);
  return g_string_free (stops, FALSE);
}

static gchar *
palette_stops (const GeglProperties *o)
{
  switch (o->palette)
    {
    case LIVEN_MARBLE_OIL:
      return g_strdup (OIL_STOPS);
    case LIVEN_MARBLE_GOLD:
      return g_strdup (LIVEN_GOLD_STOPS);
    case LIVEN_MARBLE_SILVER:
      return g_strdup (SILVER_STOPS);
    case LIVEN_MARBLE_CUSTOM:
      return g_strdup (o->colors);
    case LIVEN_MARBLE_STRIPES:
      return stripes ();
    default:
      return g_strdup (LIVEN_RAINBOW_STOPS);
    }
}

static gboolean
check_colors (GeglOperation *operation, GError **error)
{
  g_autofree gchar  *text = palette_stops (GEGL_PROPERTIES (operation));
  g_autoptr (GArray) stops = liven_stops_parse (text, error);

  return stops != NULL;
}

static gpointer
make_ramp (GeglOperation *operation, const LivenStage *stage)
{
  g_autofree gchar *stops = palette_stops (GEGL_PROPERTIES (operation));

  return liven_ramp_new (stops, stage->input->format);
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return liven_card_touched (layer, LIVEN_WINDOW (o), o->strength > 0);
}

/* The two points nearest the card's middle always differ in sign, so that no
 * seed gives a flat card. */
static void
scatter_points (const GeglProperties *o, LivenVector f, LivenMarble *marble)
{
  gint middle = MIN (o->complexity / 2.0 / o->spacing, o->complexity - 1);

  for (gint j = 0; j <= o->complexity; j++)
    for (gint i = 0; i <= o->complexity; i++)
      {
        guint32  bits = hash (i, j, o->seed);
        gboolean positive = i == middle + 1 && j == middle
                                ? !(hash (middle, j, o->seed) & 1)
                                : bits & 1;
        gdouble  flow = positive ? o->flow : 0;

        marble->points[marble->count++] = (LivenMarblePoint) {
          o->spacing * i + unit_byte (bits, 1) - 0.5 + flow * f.x,
          o->spacing * j + unit_byte (bits, 2) - 0.5 + flow * f.y,
          positive ? 1 : -1
        };
      }
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenMarble    *marble = data;
  LivenFinish    *finish = &marble->finish;
  gboolean        metal =
      o->palette == LIVEN_MARBLE_GOLD || o->palette == LIVEN_MARBLE_SILVER;

  finish->card = liven_card (&stage->layer, LIVEN_WINDOW (o), LIVEN_TILT (o));
  finish->blend = o->blend;
  finish->strength = o->strength;
  /* Hard stripes fight with text, so they are laid on more thinly. */
  if (o->palette == LIVEN_MARBLE_STRIPES && o->blend == LIVEN_BLEND_SHEEN)
    finish->strength *= 0.65f;
  finish->glare = o->glare;
  finish->bleach = metal && o->blend == LIVEN_BLEND_SHEEN ? 0.7f : 0;
  finish->ramp = stage->setup;

  marble->twist = o->twist / LIVEN_TAU;
  marble->shear = o->shear;
  marble->complexity = o->complexity;
  marble->bands = o->bands;

  /* The field's finest feature is a tenth of a cell: this keeps eight rows to
   * that, at the card's corners where the twist is tightest. */
  gdouble cells =
      o->complexity * (1 + fabs (o->shear)) * (1 + fabs (o->twist) / 3);

  marble->row_step =
      liven_row_step (&stage->layer, 0.012 / (cells * finish->card.pixel));
  scatter_points (o, finish->card.tilt.f, marble);
}

static void
render_patch (gconstpointer marble, const LivenInputs *inputs,
              LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_marble) (marble, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:marble-holo",
  .title = N_("Marble Holo"),
  .menu_label = N_("_Marble Holo..."),
  .description = N_("Liquid marble foil that flows as the card tilts"),
  .group = LIVEN_GROUP_CARDS,
  .words = N_("holographic, shiny, iridescent, trading card"),
  .neutral = "strength=0",
  .looks = looks,
  .slowest = "complexity=8 area=outside apply-to=lights",
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->check = check_colors;
  effect->get_touched = get_touched;
  effect->make_setup = make_ramp;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenMarble);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
