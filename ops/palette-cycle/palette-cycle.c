/* Some of the layer's colours take each other's places in turn. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_cycle_family)
  enum_value (LIVEN_CYCLE_AUTO,  "auto",  N_("Automatic"))
  enum_value (LIVEN_CYCLE_WARM,  "warm",  N_("Reds and yellows"))
  enum_value (LIVEN_CYCLE_BLUE,  "blue",  N_("Blues"))
  enum_value (LIVEN_CYCLE_GREEN, "green", N_("Greens"))
  enum_value (LIVEN_CYCLE_ALL,   "all",   N_("Everything"))
enum_end (LivenCycleFamily)

enum_start (liven_cycle_order)
  enum_value (LIVEN_CYCLE_FORWARD,  "forward",  N_("Forward"))
  enum_value (LIVEN_CYCLE_BACKWARD, "backward", N_("Backward"))
  enum_value (LIVEN_CYCLE_SHIMMER,  "shimmer",  N_("Shimmer"))
enum_end (LivenCycleOrder)

#define LIVEN_DEFAULT_PHASE 0.25
#include "core/properties/phase.h"

property_enum (family, _("Which colors"), LivenCycleFamily, liven_cycle_family,
               LIVEN_CYCLE_AUTO)
  description (_("Automatic takes those under the mask, or else the most vivid"))

property_enum (order, _("Order"), LivenCycleOrder, liven_cycle_order,
               LIVEN_CYCLE_SHIMMER)
  description (_("Shimmer keeps each color near its place, so the shading "
                 "stays"))

property_string (colors, _("Colors"), "")
  description (_("Your own instead, in order, with commas between them"))

property_double (strength, _("Strength"), 1.0)
  description (_("How much of the change shows"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#define LIVEN_DEFAULT_MASK_FEATHER 0.0
#include "core/properties/more.h"
#include "core/properties/flash-guard.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_palette_cycle
#define GEGL_OP_C_FILE "palette-cycle/palette-cycle.c"

#include <string.h>

#include "core/effect.h"
#include "core/flash-guard.h"
#include "looks.h"
#include "shading/shader.h"
#include "wheel.h"

#include <gegl-op.h>

static gboolean
finds_colors (GeglOperation *operation)
{
  const gchar *text = GEGL_PROPERTIES (operation)->colors;

  return !text || !text[strspn (text, " \t\r\n")];
}

static gboolean
check_colors (GeglOperation *operation, GError **error)
{
  return finds_colors (operation)
         || liven_wheel_parse (&(LivenWheel) { 0 },
                               GEGL_PROPERTIES (operation)->colors, error);
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->strength > 0 ? liven_input_rect (layer)
                                                   : (GeglRectangle) { 0 };
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenWheel     *wheel = g_new0 (LivenWheel, 1);

  if (finds_colors (operation))
    liven_wheel_find (wheel, (LivenFamily) o->family, stage);
  else if (liven_wheel_parse (wheel, o->colors, NULL))
    for (gint i = 0; i < wheel->count; i++)
      wheel->colors[i] = liven_convert_color (wheel->colors[i], "R'G'B'A float",
                                              stage->input->format);
  return wheel;
}

/* Where on the wheel a colour has got to. A shimmer is a wave that runs along
 * the wheel, and lifts or lowers each colour by a step or so. */
static gdouble
find_place (LivenCycleOrder order, gint index, gint count, gdouble t)
{
  if (order != LIVEN_CYCLE_SHIMMER)
    return index + count * (order == LIVEN_CYCLE_FORWARD ? t : 1 - t);

  gdouble wave = sine (t + (gdouble) index / MAX (count, 4));

  return CLAMP (index + MAX (0.1 * count, 0.95) * wave, 0, count - 1);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties    *o = GEGL_PROPERTIES (operation);
  const LivenWheel  *wheel = stage->setup;
  LivenPaletteCycle *cycle = data;
  gdouble t = LIVEN_GUARDED_CLOCK (o, &stage->layer, 1, o->loop_length).t;

  cycle->layer = stage->layer;
  cycle->from = *wheel;
  cycle->strength = o->strength;

  for (gint i = 0; i < wheel->count; i++)
    {
      gdouble place = find_place (o->order, i, wheel->count, t);

      /* Frames often fall half way between two steps, and must all go the same
       * way there, or the steps would be uneven. */
      if (stage->layer.pixel_art)
        place = floor (place + 0.501);
      cycle->to[i] = tinted (wheel->colors[(gint) place % wheel->count],
                             wheel->colors[((gint) place + 1) % wheel->count],
                             place - floor (place));
    }
}

static void
render_patch (gconstpointer cycle, const LivenInputs *inputs, LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_palette_cycle) (cycle, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:palette-cycle",
  .title = N_("Palette Cycle"),
  .menu_label = N_("_Palette Cycle..."),
  .description = N_("Rotates colors along a ramp, as old games did"),
  .words = N_("color cycling, retro, rainbow, swap"),
  .group = LIVEN_GROUP_GAMES,
  .neutral = "strength=0",
  .looks = looks,
  .slowest = "family=all pixel-art=on",
  .paced = TRUE,
  .reads_whole_input = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->make_setup = make_setup;
  effect->setup_reads_input = finds_colors;
  effect->check = check_colors;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenPaletteCycle);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
