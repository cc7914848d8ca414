/* The foil finishes that card collectors know, with no texture files. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_foil_style)
  enum_value (LIVEN_FOIL_RAINBOW,  "rainbow",  N_("Rainbow"))
  enum_value (LIVEN_FOIL_METALLIC, "metallic", N_("Metallic"))
  enum_value (LIVEN_FOIL_COSMOS,   "cosmos",   N_("Cosmos"))
  enum_value (LIVEN_FOIL_GLITTER,  "glitter",  N_("Glitter"))
  enum_value (LIVEN_FOIL_RADIANT,  "radiant",  N_("Radiant"))
  enum_value (LIVEN_FOIL_GOLD,     "gold",     N_("Gold"))
enum_end (LivenFoilStyle)

#include "core/properties/phase.h"

property_enum (style, _("Style"), LivenFoilStyle, liven_foil_style,
               LIVEN_FOIL_RAINBOW)
  description (_("The kind of foil"))

#include "core/properties/finish.h"

property_double (pattern_size, _("Pattern size"), 1.0)
  description (_("Makes the lines, flakes, stars or lattice finer or coarser"))
  value_range (0.1, 10.0)
  ui_range (0.25, 4.0)
  ui_gamma (2.0)

property_double (darken, _("Darken"), 0.0)
  description (_("Darkens the art under the foil, so that the foil shows on a "
                 "pale card"))
  value_range (0.0, 1.0)

property_double (emboss, _("Emboss"), 0.5)
  description (_("How deeply the art is stamped into the metal"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "style {metallic, gold}")

#include "core/properties/tilt.h"
#include "core/properties/area.h"
#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"
#include "core/properties/follower.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_foil
#define GEGL_OP_C_FILE "foil/foil.c"

#include <math.h>

#include "core/cards/finish.h"
#include "foil/kernel.h"
#include "foil/looks.h"

#include <gegl-op.h>

/* As shares of the longer side. */
#define GRAIN       0.005
#define RELIEF_STEP 0.002

static gboolean
is_embossed (const GeglProperties *o)
{
  return o->emboss > 0
         && (o->style == LIVEN_FOIL_METALLIC || o->style == LIVEN_FOIL_GOLD);
}

static gdouble
relief_step (const LivenLayer *layer)
{
  return MAX (RELIEF_STEP * MAX (layer->width, layer->height), layer->block);
}

/* How far down the light is, in steps of the relief. Pixel art has a whole
 * block of relief or none, and a flat card must not rest on the edge between
 * them, where a loop would have its seam. */
static gdouble
light_below (const LivenLayer *layer, LivenTilt tilt)
{
  gdouble  below = CLAMP (2.2 * tilt.n.y - 0.5, -1, 1);
  gboolean in_blocks = layer->pixel_art && relief_step (layer) == layer->block;

  return in_blocks && below < 0 ? below + 0.01 : below;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return liven_card_touched (layer, LIVEN_WINDOW (o), o->strength > 0);
}

static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  gint reach = ceil (relief_step (layer)) + layer->block;

  return is_embossed (GEGL_PROPERTIES (operation))
             ? liven_rect_grown (rect, reach, reach)
             : rect;
}

static gpointer
make_ramp (GeglOperation *operation, const LivenStage *stage)
{
  gboolean gold = GEGL_PROPERTIES (operation)->style == LIVEN_FOIL_GOLD;

  return liven_ramp_new (gold ? LIVEN_GOLD_STOPS : LIVEN_RAINBOW_STOPS,
                         stage->input->format);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  LivenFoil        *foil = data;
  LivenFinish      *finish = &foil->finish;
  LivenTilt         tilt = LIVEN_TILT (o);
  gboolean          gold = o->style == LIVEN_FOIL_GOLD;

  finish->card = liven_card (layer, LIVEN_WINDOW (o), tilt);
  finish->blend = o->blend;
  finish->strength = o->strength;
  /* Gold is bright already, and full glare would wash out the text. */
  finish->glare = o->glare * (gold ? 0.5 : 1);
  finish->bleach = gold ? 0.8f : 0;
  finish->darken = o->darken * MIN (2 * o->strength, 1);
  finish->ramp = stage->setup;

  foil->style = (LivenStyle) o->style;
  foil->seed = o->seed;
  /* Detail finer than a couple of pixels would only be noise. */
  foil->grain =
      MAX (GRAIN * o->pattern_size,
           (layer->pixel_art ? layer->block : 1.6) * finish->card.pixel);

  /* The light is up and to the left of a flat card, and swings with the tilt.
   */
  foil->emboss = is_embossed (o) ? 4 * o->emboss : 0;
  foil->toward_light =
      (LivenVector) { relief_step (layer) * CLAMP (2.2 * tilt.n.x - 0.4, -1, 1),
                      relief_step (layer) * light_below (layer, tilt) };
}

static void
render_patch (gconstpointer plan, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenFoil *foil = plan;

  if (foil->emboss > 0)
    {
      LIVEN_KERNEL (liven_foil_relief_map) (foil, patch);
      liven_read_mapped (&inputs->input, patch,
                         liven_sampling_for (&inputs->layer), patch->other);
    }
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_foil) (foil, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:foil",
  .title = N_("Foil"),
  .menu_label = N_("_Foil..."),
  .description = N_("Rainbow, metallic, cosmos, glitter, radiant or gold foil "
                    "that catches the light as the card tilts"),
  .group = LIVEN_GROUP_CARDS,
  .words = N_("holographic, shiny, iridescent, trading card"),
  .neutral = "strength=0",
  .looks = looks,
  .slowest = "style=gold area=outside apply-to=lights",
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->get_required = get_reach;
  effect->get_dependents = get_reach;
  effect->make_setup = make_ramp;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenFoil);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
