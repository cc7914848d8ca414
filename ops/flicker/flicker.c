/* The picture's own lights waver and glow. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_flicker_style)
  enum_value (LIVEN_FLICKER_CANDLE,  "candle",  N_("Candle"))
  enum_value (LIVEN_FLICKER_TWINKLE, "twinkle", N_("Twinkle"))
  enum_value (LIVEN_FLICKER_NEON,    "neon",    N_("Neon"))
  enum_value (LIVEN_FLICKER_PULSE,   "pulse",   N_("Pulse"))
  enum_value (LIVEN_FLICKER_MAGIC,   "magic",   N_("Magic glow"))
enum_end (LivenFlickerStyle)

#include "core/properties/phase.h"

property_enum (style, _("Style"), LivenFlickerStyle, liven_flicker_style,
               LIVEN_FLICKER_CANDLE)
  description (_("How the lights change"))

property_double (threshold, _("Threshold"), 0.65)
  description (_("What is brighter than this is a light"))
  value_range (0.0, 1.0)

property_double (dimming, _("Dimming"), 0.6)
  description (_("How far the lights sink at their lowest"))
  value_range (0.0, 1.0)

property_double (glow, _("Glow"), 0.6)
  description (_("How brightly the lights shine on what is round them"))
  value_range (0.0, 1.0)

property_double (glow_size, _("Glow size"), 0.14)
  description (_("How far the glow reaches, as a share of the layer"))
  value_range (0.01, 0.5)

property_double (strength, _("Strength"), 1.0)
  description (_("Scales both the dimming and the glow"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_boolean (in_step, _("In step"), FALSE)
  description (_("All the lights change together"))
  ui_meta ("visible", "more-options")

#include "core/properties/seed.h"
#include "core/properties/flash-guard.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_flicker
#define GEGL_OP_C_FILE "flicker/flicker.c"

#include "core/flash-guard.h"
#include "flicker/lights.h"
#include "shading/light.h"
#include "looks.h"

#include <gegl-op.h>

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->strength > 0 ? liven_input_rect (layer)
                                                   : (GeglRectangle) { 0 };
}

/* A dab may join two lights into one, however far they reach. */
static GeglRectangle
get_dependents (GeglOperation *operation, const LivenLayer *layer,
                GeglRectangle rect)
{
  return liven_input_rect (layer);
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  /* Stars twinkle, and the moon hardly does. */
  gfloat largest = o->style == LIVEN_FLICKER_TWINKLE  ? 0.001f
                   : o->style == LIVEN_FLICKER_CANDLE ? 0.008f
                                                      : 0.03f;

  return liven_lights_find (
      stage, o->threshold, o->style == LIVEN_FLICKER_MAGIC, largest,
      o->glow_size * liven_art_size (&stage->layer), o->seed);
}

static gfloat
wave (LivenClock clock, gint turns, gint extra, gfloat shift)
{
  return sine (fmod (liven_clock_wave (clock, turns, extra), 1) + shift);
}

/* How far a light has sunk, from 0 to 1. Its timing runs from 0 to
 * 1, and shifts each wave differently, so no two lights share a rhythm. */
static gfloat
sunk (LivenFlickerStyle style, LivenClock clock, gfloat timing)
{
  gfloat own = clock.t + timing;

  switch (style)
    {
    case LIVEN_FLICKER_CANDLE:
      return square (0.55f + 0.16f * sine (own)
                     + 0.13f * wave (clock, 2, -1, -2 * timing)
                     + 0.09f * wave (clock, 5, 2, 3 * timing)
                     + 0.06f * wave (clock, 7, -3, -4 * timing));
    case LIVEN_FLICKER_TWINKLE:
      return ease (0.5f + 0.3f * sine (own)
                   + 0.2f * wave (clock, 3, -2, -2 * timing));
    /* A tube hums, and once in a cycle it stutters twice: in a long loop now
     * sooner and now later. */
    case LIVEN_FLICKER_NEON:
      if (clock.span > 1)
        own += 0.03f * (gfloat) MIN (clock.span, 10)
               * sine (liven_clock_slow (clock) + timing);
      return greater (
          0.04f + 0.04f * sine (5 * own),
          greater (
              1 - smoothstep (0.022f, 0.032f, wrapped_distance (own)),
              1 - smoothstep (0.045f, 0.06f, wrapped_distance (own - 0.16f))));
    default:
      return 0.5f - 0.5f * cosine (own);
    }
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties    *o = GEGL_PROPERTIES (operation);
  LivenFlicker      *flicker = data;
  const LivenLights *lights = stage->setup;
  gfloat             power[LIVEN_FLICKER_TIMINGS];

  LivenClock clock = LIVEN_GUARDED_CLOCK (
      o, &stage->layer, o->style == LIVEN_FLICKER_NEON ? 2 : 1, o->loop_length);

  /* A flame or a pulse never comes near to going out, and magic only adds
   * light. */
  gfloat depth =
      o->style == LIVEN_FLICKER_MAGIC ? 0
      : o->style == LIVEN_FLICKER_CANDLE || o->style == LIVEN_FLICKER_PULSE
          ? 0.9f
          : 1.5f;

  flicker->layer = stage->layer;
  flicker->threshold = o->threshold;
  flicker->covers_lights = o->style == LIVEN_FLICKER_MAGIC;
  flicker->unlit = greater (lights->unlit, 0.35f * o->threshold);
  flicker->cells = lights->cells;
  flicker->cell = lights->cell;
  flicker->columns = lights->columns;

  for (gint i = 0; i < LIVEN_FLICKER_TIMINGS; i++)
    {
      gfloat timing = o->in_step ? 0.5f : (gfloat) i / LIVEN_FLICKER_TIMINGS;
      gfloat low = o->dimming * sunk (o->style, clock, timing);

      flicker->dimming[i] = o->strength * lesser (depth * low, 1);
      power[i] = 3 * o->glow * o->strength * square (saturate (1 - 1.3f * low));
    }

  if (o->glow > 0)
    flicker->glow = liven_lights_glow (lights, power);
}

static void
clear_plan (gpointer flicker)
{
  g_free (((LivenFlicker *) flicker)->glow);
}

static void
render_patch (gconstpointer flicker, const LivenInputs *inputs,
              LivenPatch *patch)
{
  const LivenLights *lights = inputs->setup;

  liven_read (&inputs->input, patch, patch->rows);
  /* The kernel counts from the corner of the lights' grids. */
  patch->x -= lights->x;
  patch->y -= lights->y;
  LIVEN_KERNEL (liven_flicker) (flicker, patch);
  patch->x += lights->x;
  patch->y += lights->y;
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:flicker",
  .title = N_("Flicker"),
  .menu_label = N_("_Flicker..."),
  .description = N_("Makes the lights in a picture waver and glow"),
  .group = LIVEN_GROUP_WEATHER,
  .words = N_("light, lamp, torch, twinkle, glow"),
  .neutral = "strength=0",
  .looks = looks,
  .setup_reads = "threshold glow-size",
  .paced = TRUE,
  .slowest = "threshold=0.3 glow-size=0.01",
  .reads_whole_input = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->get_dependents = get_dependents;
  effect->make_setup = make_setup;
  effect->free_setup = liven_lights_free;
  effect->setup_reads_input = liven_always;
  effect->clear_plan = clear_plan;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenFlicker);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
