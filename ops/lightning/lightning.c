/* A branching bolt that lights the scene. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#define LIVEN_DEFAULT_PHASE 0.25
#include "core/properties/phase.h"

property_double (start_x, _("Start X"), 0.56)
  description (_("Where the bolt begins, as a share of the layer's width"))
  value_range (-1.0, 2.0)
  ui_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "x")

property_double (start_y, _("Start Y"), 0.0)
  description (_("Where the bolt begins, as a share of the layer's height"))
  value_range (-1.0, 2.0)
  ui_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")

property_double (end_x, _("End X"), 0.46)
  description (_("Where the bolt strikes, as a share of the layer's width"))
  value_range (-1.0, 2.0)
  ui_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "x")

property_double (end_y, _("End Y"), 0.75)
  description (_("Where the bolt strikes, as a share of the layer's height"))
  value_range (-1.0, 2.0)
  ui_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")

property_color (color, _("Color"), "#a9b4ff")
  description (_("The color of the glow and the flash"))

property_double (thickness, _("Thickness"), 1.0)
  description (_("How thick the bolt is, where 1 suits the layer"))
  value_range (0.2, 6.0)
  ui_range (0.2, 3.0)

property_double (branches, _("Branches"), 0.6)
  description (_("How often the bolt forks"))
  value_range (0.0, 1.0)

property_double (glow, _("Glow"), 0.5)
  description (_("How brightly the air round the bolt shines"))
  value_range (0.0, 1.0)

property_double (flash, _("Flash"), 0.4)
  description (_("How brightly the whole scene lights up. Flashing can harm "
                 "some viewers"))
  value_range (0.0, 1.0)

property_double (strength, _("Strength"), 1.0)
  description (_("The opacity of all that is drawn"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_int (strikes, _("Strikes"), 1)
  description (_("How many different bolts strike in a cycle"))
  value_range (1, 8)
  ui_meta ("visible", "more-options")

property_int (strokes, _("Strokes"), 2)
  description (_("How many times each bolt flashes"))
  value_range (1, 3)
  ui_meta ("visible", "more-options")

property_double (duration, _("Duration"), 0.45)
  description (_("The share of the time for which a bolt shows"))
  value_range (0.05, 0.75)
  ui_meta ("visible", "more-options")

property_double (roughness, _("Roughness"), 0.5)
  description (_("How crooked the bolt is"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_boolean (flash_guard, _("Flash guard"), TRUE)
  description (_("Leave out strokes and bolts, so that there are at most three "
                 "flashes a second. More can cause seizures"))
  ui_meta ("visible", "more-options")

#include "core/properties/seed.h"
#include "core/properties/depth.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_lightning
#define GEGL_OP_C_FILE "lightning/lightning.c"

#include "core/effect.h"
#include "core/flash-guard.h"
#include "depth/shelf.h"
#include "lightning/bolt.h"
#include "shading/light.h"
#include "looks.h"

#include <gegl-op.h>

/* The first stroke comes just before the default phase, so that the canvas
 * shows it, and so does a loop of any multiple of four frames. */
#define FIRST_STROKE 0.245

/* As shares of a strike: how long a faint leader feels its way down first, and
 * how long a stroke stays at its brightest. The latter outlasts one of 24
 * frames, so no stroke falls between two. */
#define LEADER       0.16
#define HOLD         0.1

/* A stroke's power, for a time and a length in shares of the strike. */
static gdouble
stroke_power (gdouble since, gdouble length)
{
  return since < 0 ? 0
                   : square (1 - saturate ((since - HOLD) / (length - HOLD)));
}

/* Sets how much of the bolt shines, at a time in shares of the strike. */
static void
light_bolt (LivenBolt *bolt, gdouble since, gint strokes)
{
  gdouble gap = 0.8 / (strokes + 0.2);

  bolt->reached = 1;
  if (since < 0)
    {
      bolt->reached = saturate (1 + since / LEADER);
      bolt->power = bolt->branch_power = 0.35 * bolt->reached;
      return;
    }

  for (gint i = 0; i < strokes; i++)
    {
      gdouble length = i + 1 < strokes ? 1.5 * gap : 1 - i * gap;

      bolt->power = MAX (
          bolt->power, (1 - 0.15 * i) * stroke_power (since - i * gap, length));
    }
  bolt->branch_power = stroke_power (since, MIN (gap, 0.5));
}

static LivenBoltPoint
point_on (const LivenLayer *layer, gdouble x, gdouble y)
{
  return (LivenBoltPoint) { layer->art.x + x * layer->art.width,
                            layer->art.y + y * layer->art.height };
}

/* How the bolts follow each other. */
typedef struct
{
  gdouble  t; /* from 0 up to 1, through all of the strikes */
  gint     strikes, strokes;
  gdouble  delay; /* the most by which a strike is late, as a share of it */
  gboolean flashes;
} Storm;

/* In a long loop the strikes come at uneven times. It lights all of a picture,
 * so even a small one is guarded. */
static Storm
plan_storm (const GeglProperties *o)
{
  LivenClock clock = LIVEN_CLOCK (o);
  gdouble    dark = 1 - o->duration * (1 + LEADER);
  Storm storm = { liven_clock_slow (clock), o->strikes * clock.span, o->strokes,
                  clock.span > 1 ? dark : 0, TRUE };
  gint  repeats = o->loop_length > 0 ? 1 : o->cycles;

  if (!o->flash_guard || o->play_length <= 0 || o->cycles == 0)
    return storm;

  gdouble rate = storm.strikes * repeats / o->play_length;

  if (rate > LIVEN_MOST_FLASHES)
    {
      gint most = liven_count_safe_flashes (o->play_length);

      return (Storm) { liven_time (o->phase, 1, o->phase_offset), MAX (most, 1),
                       1, 0, most > 0 };
    }

  storm.strokes = MIN (storm.strokes, LIVEN_MOST_FLASHES / (gint) ceil (rate));

  /* A late strike and an early one may fall in the same second. */
  gint most_strikes = LIVEN_MOST_FLASHES / storm.strokes;

  storm.delay = MIN (storm.delay, most_strikes - rate);
  return storm;
}

static LivenBolt
current_bolt (const GeglProperties *o, const LivenLayer *layer)
{
  Storm storm = plan_storm (o);
  /* The first strike keeps its place in the first cycle. */
  gdouble first = FIRST_STROKE / LIVEN_CLOCK (o).span;
  /* Counted in strikes, from the start of the first one's leader. */
  gdouble time =
      storm.strikes
      * liven_time (storm.t, 1, LEADER * o->duration / storm.strikes - first);
  gint    strike = time;
  gdouble late =
      strike > 0 ? storm.delay * unit (hash (strike, 1, o->seed)) : 0;
  LivenBolt bolt = {
    .start = point_on (layer, o->start_x, o->start_y),
    .end = point_on (layer, o->end_x, o->end_y),
    .seed = hash (strike, 0, o->seed),
    .radius = 0.0025 * liven_art_size (layer) * o->thickness,
    .roughness = o->roughness,
    .branching = o->branches,
    .glow = 0.55 * o->glow,
  };

  /* A loop too short for one safe flash shows a steady bolt. */
  light_bolt (&bolt,
              storm.flashes ? (time - strike - late) / o->duration - LEADER : 0,
              storm.strokes);
  return bolt;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return o->strength > 0 && current_bolt (o, layer).power > 0
             ? liven_input_rect (layer)
             : (GeglRectangle) { 0 };
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenLightning *lightning = data;
  gdouble         size = liven_art_size (&stage->layer);
  LivenBolt       bolt = current_bolt (o, &stage->layer);

  lightning->layer = stage->layer;
  lightning->depth = liven_depth_borrow (o->depth_map, &stage->layer, NULL);
  lightning->color = liven_color (operation, o->color);
  lightning->strength = o->strength;
  lightning->cell = size / 160;
  lightning->flash = 1.9 * o->flash * square (bolt.power);
  lightning->cloud_x = bolt.start.x;
  lightning->cloud_y = bolt.start.y;
  lightning->cloud_radius = 0.45 * size;
  lightning->lamp_radius = 0.035 * size;
  /* It stands just before what it strikes. */
  if (lightning->depth)
    lightning->end_depth =
        0.05f
        + liven_depth_field_at (lightning->depth, &stage->layer, bolt.end.x,
                                bolt.end.y);

  if (bolt.power > 0)
    liven_bolt_trace (&bolt, lightning);
}

static void
clear_plan (gpointer lightning)
{
  liven_depth_give_back (((LivenLightning *) lightning)->depth);
}

static void
render_patch (gconstpointer lightning, const LivenInputs *inputs,
              LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_lightning) (lightning, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:lightning",
  .title = N_("Lightning"),
  .menu_label = N_("_Lightning..."),
  .description = N_("Draws a branching bolt that lights the scene"),
  .group = LIVEN_GROUP_WEATHER,
  .words = N_("thunder, bolt, electricity, storm"),
  .neutral = "strength=0",
  .looks = looks,
  .paced = TRUE,
  .slowest = "thickness=6 branches=1 strikes=8 duration=0.75",
  .sudden = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenLightning);
  effect->clear_plan = clear_plan;
  effect->render_patch = render_patch;
  effect->check = liven_depth_check;

  liven_effect_class_describe (klass, &info);
}

#endif
