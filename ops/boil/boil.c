/* Makes lines wobble, as if the picture were drawn a few times over. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "core/properties/phase.h"

property_double (strength, _("Strength"), 1.0)
  description (_("How far the picture moves"))
  value_range (0.0, 8.0)
  ui_range (0.0, 3.0)

property_double (size, _("Size"), 1.0)
  description (_("How long one wobble of a line is"))
  value_range (0.25, 20.0)
  ui_range (0.25, 8.0)

property_int (drawings, _("Drawings"), 3)
  description (_("How many versions of the picture take turns"))
  value_range (2, 12)

property_double (speed, _("Speed"), 6.25)
  description (_("About how many drawings show in a second"))
  value_range (1.0, 30.0)

#include "core/properties/pixel-art.h"
#include "core/properties/more.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_boil
#define GEGL_OP_C_FILE "boil/boil.c"

#include "core/clock.h"
#include "core/effect.h"
#include "kernel.h"
#include "looks.h"

#include <gegl-op.h>

/* A pen's wobble is a pixel or two, so a small picture counts as larger. */
static gdouble
get_unit (const LivenLayer *layer)
{
  return MAX (MAX (layer->art.width, layer->art.height), 400) / 500.0;
}

static gdouble
get_reach (const GeglProperties *o, const LivenLayer *layer)
{
  /* However gentle the motion, some blocks must move. */
  return layer->pixel_art ? layer->block * (0.5 + 0.4 * o->strength)
                          : 1.2 * get_unit (layer) * o->strength;
}

/* Long enough for its reach that the picture never folds. */
static gdouble
get_size (const GeglProperties *o, const LivenLayer *layer)
{
  return MAX (
      o->size * (layer->pixel_art ? 6 * layer->block : 13 * get_unit (layer)),
      4 * get_reach (o, layer));
}

/* Every drawing shows equally often, and for at least one frame. */
static gint
get_drawing (const GeglProperties *o)
{
  LivenClock clock = LIVEN_CLOCK (o);
  gdouble    seconds = LIVEN_NATURAL_CYCLE * clock.span * clock.pace;
  gint       rounds = round (o->speed * seconds / o->drawings);
  gint frames = o->loop_frames / (o->loop_length > 0 ? 1 : MAX (o->cycles, 1));

  if (frames > 0)
    rounds = MIN (rounds, frames / o->drawings);
  return (gint) (liven_time_at_cut (liven_clock_slow (clock)) * MAX (rounds, 1)
                 * o->drawings)
         % o->drawings;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->strength > 0 ? liven_input_rect (layer)
                                                   : (GeglRectangle) { 0 };
}

static LivenPoint
get_farthest (GeglOperation *operation, const LivenLayer *layer)
{
  gdouble reach = get_reach (GEGL_PROPERTIES (operation), layer);

  return (LivenPoint) { reach, reach };
}

static GeglRectangle
get_around (GeglOperation *operation, const LivenLayer *layer,
            GeglRectangle rect)
{
  gint reach =
      liven_whole_blocks (layer, get_farthest (operation, layer).x + 1);

  return liven_rect_grown (rect, reach, reach);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;

  *(LivenBoil *) data = (LivenBoil) {
    .layer = *layer,
    .reach = get_reach (o, layer),
    .size = get_size (o, layer),
    .seed = o->seed * 64 + 2 * get_drawing (o),
  };
}

static void
render_patch (gconstpointer boil, const LivenInputs *inputs, LivenPatch *patch)
{
  LIVEN_KERNEL (liven_boil_map) (boil, patch);
  liven_read_displaced (inputs, patch, patch->rows);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:boil",
  .title = N_("Boil"),
  .menu_label = N_("_Boil..."),
  .description = N_("Makes lines wobble, as if each frame were drawn anew"),
  .words = N_("wiggle, jitter, sketch, doodle, cartoon"),
  .group = LIVEN_GROUP_MOTION,
  .neutral = "strength=0",
  .looks = looks,
  .slowest = "size=0.25 strength=0.5",
  .paced = TRUE,
  .moves_pixels = TRUE,
  .sudden = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->get_required = get_around;
  effect->get_dependents = get_around;
  effect->get_farthest = get_farthest;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenBoil);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
