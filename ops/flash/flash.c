/* Takes the layer to one color and back. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#define LIVEN_DEFAULT_PHASE 0.2
#include "core/properties/phase.h"

property_double (strength, _("Strength"), 1.0)
  description (_("How fully the layer takes the color"))
  value_range (0.0, 1.0)

property_color (color, _("Color"), "white")
  description (_("The color of the flash"))

property_double (detail, _("Detail"), 0.0)
  description (_("Keeps the art's lines and shading within the color"))
  value_range (0.0, 1.0)

property_int (flashes, _("Flashes"), 1)
  description (_("How many follow one another"))
  value_range (1, 12)

property_double (duration, _("Duration"), 0.3)
  description (_("The share of a cycle that they take together"))
  value_range (0.01, 1.0)

property_double (rise, _("Fade in"), 0.0)
  description (_("The share of a flash in which it comes. 0 is a cut"))
  value_range (0.0, 1.0)

property_double (fade, _("Fade out"), 0.7)
  description (_("The share of a flash in which it goes. 0 is a cut"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"
#include "core/properties/flash-guard.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_flash
#define GEGL_OP_C_FILE "flash/flash.c"

#include "core/effect.h"
#include "core/flash-guard.h"
#include "kernel.h"
#include "looks.h"
#include "shading/shader.h"

#include <gegl-op.h>

/* Flashes come close together, so the guard counts those in the worst second,
 * and not those in the loop. */
static gint
count_flashes (const GeglProperties *o, const LivenLayer *layer,
               LivenClock clock)
{
  gint repeats = clock.span > 1 || o->loop_length > 0 ? clock.span : o->cycles;
  gint limit = LIVEN_FLASH_LIMIT (o, layer);

  if (limit == G_MAXINT || repeats == 0)
    return o->flashes;

  gdouble seconds = o->play_length / repeats;
  gint    spread = LIVEN_MOST_FLASHES * o->duration * seconds;
  gint    bunched = LIVEN_MOST_FLASHES / ceil (1 / seconds);

  return CLAMP (MAX (spread, bunched), 1, o->flashes);
}

static gfloat
get_amount (const GeglProperties *o, const LivenLayer *layer)
{
  LivenClock clock = LIVEN_GUARDED_CLOCK (o, layer, 1, o->loop_length);
  gint       flashes = count_flashes (o, layer, clock);
  gdouble    place = liven_time_at_cut (clock.t) / o->duration * flashes;
  /* Between cuts there must be a gap, or several flashes would be one. */
  gdouble lit = flashes > 1 ? 0.5 + 0.5 * MIN (o->rise + o->fade, 1) : 1;
  gdouble along = fmod (place, 1) / lit;
  gdouble ramps = MAX (o->rise + o->fade, 1);

  if (place >= flashes || along >= 1)
    return 0;

  gfloat level = MIN (smoothstep (0, o->rise / ramps, along),
                      smoothstep (0, o->fade / ramps, 1 - along));

  return o->strength
         * (layer->pixel_art ? posterize (level, layer->shades) : level);
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return get_amount (GEGL_PROPERTIES (operation), layer) > 0
             ? liven_input_rect (layer)
             : (GeglRectangle) { 0 };
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenColor      color = liven_color (operation, o->color);

  *(LivenFlash *) data =
      (LivenFlash) { color, color.a * get_amount (o, &stage->layer),
                     o->detail };
}

static void
render_patch (gconstpointer flash, const LivenInputs *inputs, LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_flash) (flash, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:flash",
  .title = N_("Flash"),
  .menu_label = N_("Fl_ash..."),
  .description = N_("Takes the layer to one color and back"),
  .words = N_("hit, damage, hurt, heal, tint, white"),
  .group = LIVEN_GROUP_GAMES,
  .neutral = "strength=0",
  .looks = looks,
  .slowest = "duration=1 fade=0",
  .paced = TRUE,
  .sudden = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenFlash);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
