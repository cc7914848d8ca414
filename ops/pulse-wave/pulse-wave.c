/* A heartbeat line: a zigzag packet that runs along a flat line. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_pulse_carrier)
  enum_value (LIVEN_PULSE_TRIANGLE, "triangle", N_("Triangle"))
  enum_value (LIVEN_PULSE_SINE,     "sine",     N_("Sine"))
  enum_value (LIVEN_PULSE_SQUARE,   "square",   N_("Square"))
enum_end (LivenPulseCarrier)

enum_start (liven_pulse_easing)
  enum_value (LIVEN_PULSE_LINEAR,     "linear",     N_("Linear"))
  enum_value (LIVEN_PULSE_ACCELERATE, "accelerate", N_("Accelerate"))
enum_end (LivenPulseEasing)

enum_start (liven_pulse_direction)
  enum_value (LIVEN_PULSE_RIGHT, "right", N_("To the right"))
  enum_value (LIVEN_PULSE_LEFT,  "left",  N_("To the left"))
enum_end (LivenPulseDirection)

#define LIVEN_DEFAULT_PHASE 0.5
#include "core/properties/phase.h"

property_double (baseline, _("Baseline"), 0.5)
  description (_("Where the line rests, from 0 at the top to 1 at the bottom"))
  value_range (0.0, 1.0)

property_int (design_width, _("Design width"), 180)
  description (_("The sizes below are for a layer this wide, and grow with the "
                 "layer. 0 keeps them in pixels"))
  value_range (0, 8000)
  ui_range (0, 640)

property_double (amplitude, _("Amplitude"), 20.0)
  description (_("The height of the tallest spike, in pixels"))
  value_range (0.0, 4000.0)
  ui_range (0.0, 400.0)
  ui_gamma (2.0)
  ui_meta ("unit", "pixel-distance")
  ui_meta ("liven:designed-for", "design-width")

property_double (packet_width, _("Packet width"), 40.0)
  description (_("The width of the beat, in pixels"))
  value_range (1.0, 8000.0)
  ui_range (4.0, 800.0)
  ui_gamma (2.0)
  ui_meta ("unit", "pixel-distance")
  ui_meta ("liven:designed-for", "design-width")

property_double (wavelength, _("Wavelength"), 10.0)
  description (_("The distance between spikes, in pixels"))
  value_range (2.0, 2000.0)
  ui_range (2.0, 200.0)
  ui_gamma (2.0)
  ui_meta ("unit", "pixel-distance")
  ui_meta ("liven:designed-for", "design-width")

property_color (color, _("Color"), "#00ff00")
  description (_("The color of the line"))

property_int (thickness, _("Thickness"), 1)
  description (_("The line's width, in pixels"))
  value_range (1, 32)
  ui_meta ("unit", "pixel-distance")
  ui_meta ("liven:designed-for", "design-width")

property_double (glow, _("Glow"), 0.0)
  description (_("How far light spreads from the line, in pixels"))
  value_range (0.0, 64.0)
  ui_meta ("unit", "pixel-distance")
  ui_meta ("liven:designed-for", "design-width")

property_color (glow_color, _("Glow color"), "#00ff60")
  description (_("The color of that light"))

property_int (outline, _("Outline"), 0)
  description (_("The width of a border around the line, in pixels"))
  value_range (0, 16)
  ui_meta ("unit", "pixel-distance")
  ui_meta ("liven:designed-for", "design-width")

property_double (flash, _("Flash"), 0.0)
  description (_("How strongly the line flashes on the beat"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_color (outline_color, _("Outline color"), "#000000")
  description (_("The color of the border"))
  ui_meta ("visible", "more-options")

property_color (flash_color, _("Flash color"), "#ffffff")
  description (_("The color that the line and its glow flash"))
  ui_meta ("visible", "more-options")

property_double (flash_phase, _("Flash phase"), 0.5)
  description (_("Where in the loop the flash fires"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_enum (carrier, _("Wave shape"), LivenPulseCarrier, liven_pulse_carrier,
               LIVEN_PULSE_TRIANGLE)
  description (_("The shape of the spikes"))
  ui_meta ("visible", "more-options")

property_double (skew, _("Skew"), 0.0)
  description (_("Leans the beat toward its tail or its front"))
  value_range (-1.0, 1.0)
  ui_meta ("visible", "more-options")

property_enum (easing, _("Easing"), LivenPulseEasing, liven_pulse_easing,
               LIVEN_PULSE_LINEAR)
  description (_("How the pace changes along the way"))
  ui_meta ("visible", "more-options")

property_enum (direction, _("Direction"), LivenPulseDirection,
               liven_pulse_direction, LIVEN_PULSE_RIGHT)
  description (_("The way that the beat travels"))
  ui_meta ("visible", "more-options")

#include "core/properties/span.h"

property_double (strength, _("Strength"), 1.0)
  description (_("The opacity of all that is drawn"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_pulse_wave
#define GEGL_OP_C_FILE "pulse-wave/pulse-wave.c"

#include "core/clock.h"
#include "core/effect.h"
#include "pulse-wave/kernel.h"
#include "shading/shader.h"
#include "pulse-wave/looks.h"

#include <gegl-op.h>

/* The share of a cycle in which a flash dies away. */
#define FLASH_LENGTH 0.3

/* In the line's pixels. */
#define LEAST_TRAVEL 0.01

#define LARGEST_SCALE 256

/* The line's place and girth, which regions and pixels both go by. */
static LivenPulse
lay_out (const GeglProperties *o, const LivenLayer *layer)
{
  gdouble block = layer->block;
  gdouble scale =
      o->design_width > 0
          ? MIN ((gdouble) layer->art.width / o->design_width, LARGEST_SCALE)
          : 1;
  gdouble    unit = block / scale;
  LivenPulse pulse = {
    .layer = *layer,
    .smooth = o->design_width > 0 && !layer->pixel_art,
    .amplitude = o->amplitude / unit,
    .packet_width = o->packet_width / unit,
    .wavelength = MAX (o->wavelength / unit, 2),
    .columns = ceil (layer->width / block),
    .baseline = liven_share_of (o->baseline, layer->height / block),
    .thickness = MAX (o->thickness / unit, 1),
    .outline = o->outline / unit,
    .glow = o->glow / unit,
  };

  /* The limits are the properties' own, and bound the kernel's memory. */
  if (!pulse.smooth)
    {
      pulse.thickness = MIN (ceilf (pulse.thickness), 32);
      pulse.outline = MIN (ceilf (pulse.outline), 16);
      pulse.glow = MIN (pulse.glow, 64);
    }
  pulse.reach =
      ceilf (pulse.thickness / 2 + pulse.outline + pulse.glow + pulse.smooth);
  return pulse;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenPulse      pulse = lay_out (o, layer);
  gint            rows = ceil (pulse.amplitude) + pulse.reach;
  GeglRectangle   band = { 0, (pulse.baseline - rows) * layer->block,
                           layer->width, (2 * rows + 1) * layer->block };

  return o->strength > 0 ? liven_rect_overlap (band, liven_input_rect (layer))
                         : (GeglRectangle) { 0 };
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenPulse     *pulse = data;
  gdouble         t = LIVEN_CLOCK (o).t;
  gdouble         way = liven_time_within (t, o->phase_start, o->phase_end);
  gdouble    since_flash = liven_time (t, 1, -o->flash_phase) / FLASH_LENGTH;
  gfloat     flash = o->flash * square (MAX (1 - since_flash, 0));
  LivenColor flash_color = liven_color (operation, o->flash_color);

  if (o->easing == LIVEN_PULSE_ACCELERATE)
    way *= way;

  *pulse = lay_out (o, &stage->layer);

  gdouble travelled = way * (pulse->columns + pulse->packet_width);

  pulse->start = -pulse->packet_width + travelled;
  /* Between beats no trace of the packet may show at the layer's edge, where
   * the least of it would be rounded up to a whole pixel. */
  if (travelled < LEAST_TRAVEL || way >= 1)
    pulse->amplitude = 0;

  pulse->carrier = (LivenCarrier) o->carrier;
  pulse->skew = o->skew;
  pulse->leftward = o->direction == LIVEN_PULSE_LEFT;
  pulse->strength = o->strength;
  pulse->outline_color = liven_color (operation, o->outline_color);
  pulse->color = tinted (liven_color (operation, o->color), flash_color,
                         flash * flash_color.a);
  pulse->glow_color = tinted (liven_color (operation, o->glow_color),
                              flash_color, flash * flash_color.a);
}

static void
render_patch (gconstpointer plan, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenPulse *pulse = plan;

  liven_read (&inputs->input, patch, patch->rows);
  if (pulse->smooth)
    LIVEN_KERNEL (liven_pulse_smooth) (pulse, patch);
  else
    LIVEN_KERNEL (liven_pulse) (pulse, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:pulse-wave",
  .title = N_("Pulse Wave"),
  .menu_label = N_("_Pulse Wave..."),
  .description = N_("Draws a heartbeat that runs along a line"),
  .group = LIVEN_GROUP_GAMES,
  .words = N_("heartbeat, ECG, signal, sound"),
  .neutral = "strength=0",
  .looks = looks,
  .paced = TRUE,
  .slowest = "design-width=0 amplitude=500 packet-width=4000 thickness=32 "
             "outline=16 glow=64",
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenPulse);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
