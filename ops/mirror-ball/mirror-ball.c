/* Round sequins that light up in turn as a card tilts. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_sequin_layout)
  enum_value (LIVEN_SEQUIN_RINGS, "rings", N_("Rings"))
  enum_value (LIVEN_SEQUIN_GRID,  "grid",  N_("Grid"))
enum_end (LivenSequinLayout)

#include "core/properties/phase.h"

property_double (strength, _("Strength"), 0.45)
  description (_("How brightly a sequin shines"))
  value_range (0.0, 2.0)
  ui_range (0.0, 1.0)

property_enum (layout, _("Layout"), LivenSequinLayout, liven_sequin_layout,
               LIVEN_SEQUIN_RINGS)
  description (_("How the sequins are arranged"))

property_double (density, _("Density"), 28.0)
  description (_("How many sequins fit along the height"))
  value_range (1.0, 500.0)
  ui_range (4.0, 100.0)

property_double (dot_size, _("Dot size"), 0.25)
  description (_("A sequin's radius, as a share of the distance to the next"))
  value_range (0.0, 0.5)

property_double (iridescence, _("Iridescence"), 0.75)
  description (_("Turns the white light into colors that shift with the tilt"))
  value_range (0.0, 1.0)

property_double (beam, _("Beam"), 1.0)
  description (_("Gathers the light into a band that sweeps the card as it "
                 "tilts, and leaves the rest of the art clear"))
  value_range (0.0, 1.0)

#include "core/properties/tilt.h"
#include "core/properties/area.h"
#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_double (dot_softness, _("Dot softness"), 0.1)
  description (_("The width of a sequin's fading edge"))
  value_range (0.0, 0.5)
  ui_meta ("visible", "more-options")

property_double (lit_share, _("Lit share"), 0.25)
  description (_("How many sequins shine at once"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_int (arms, _("Arms"), 1)
  description (_("How many times a sequin lights in one orbit. Above 2 it "
                 "strobes in a short loop"))
  value_range (1, 16)
  ui_range (1, 6)
  ui_meta ("visible", "more-options")

property_double (lift, _("Lift"), 0.0)
  description (_("Lightens or darkens all the art under the finish"))
  value_range (-1.0, 1.0)
  ui_range (-0.3, 0.3)
  ui_meta ("visible", "more-options")

#include "core/properties/follower.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_mirror_ball
#define GEGL_OP_C_FILE "mirror-ball/mirror-ball.c"

#include "core/cards/finish.h"
#include "mirror-ball/kernel.h"
#include "shading/shader.h"
#include "mirror-ball/looks.h"

#include <gegl-op.h>

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return liven_card_touched (layer, LIVEN_WINDOW (o),
                             o->strength > 0 || o->lift != 0);
}

/* How much a card must tilt to show its direction in full. A rocking card
 * flips its direction at flat, so it gets most of its swing to do that in. */
static gdouble
flat_zone (const GeglProperties *o)
{
  gdouble degrees = o->motion == LIVEN_MOTION_STILL ? 0 : 0.7 * o->tilt;

  return sin (MAX (degrees, 3) * G_PI / 180);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  LivenMirrorBall  *ball = data;
  LivenTilt         tilt = LIVEN_TILT (o);
  gdouble           n = hypotf (tilt.n.x, tilt.n.y);
  gdouble           cell = MAX (layer->height / o->density, 1);

  if (layer->pixel_art)
    cell = layer->block * MAX (round (cell / layer->block), 3);

  *ball = (LivenMirrorBall) {
    .card = liven_card (layer, LIVEN_WINDOW (o), tilt),
    .seed = o->seed,
    .rings = o->layout == LIVEN_SEQUIN_RINGS,
    .cell = cell,
    .dot_size = o->dot_size,
    .dot_softness = o->dot_softness,
    .lit_share = o->lit_share,
    .index = o->arms * (atan2f (tilt.n.y, tilt.n.x) / LIVEN_TAU + n),
    .tilted = smoothstep (0, flat_zone (o), n),
    .strength = o->strength,
    .beam = o->beam,
    .lift = o->lift,
    .iridescence = o->iridescence,
  };
}

static void
render_patch (gconstpointer ball, const LivenInputs *inputs, LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_mirror_ball) (ball, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:mirror-ball",
  .title = N_("Mirror Ball"),
  .menu_label = N_("Mirror _Ball..."),
  .description = N_("Round sequins that light up in turn as the card tilts"),
  .group = LIVEN_GROUP_CARDS,
  .words = N_("disco, sparkle, dots, trading card"),
  .neutral = "strength=0 lift=0",
  .looks = looks,
  .slowest = "area=outside apply-to=lights",
  .extra_color = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenMirrorBall);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
