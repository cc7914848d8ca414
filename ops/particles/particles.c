/* Petals, leaves, rain, snow and sparks. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_particles_style)
  enum_value (LIVEN_PARTICLES_PETALS,    "petals",    N_("Petals"))
  enum_value (LIVEN_PARTICLES_LEAVES,    "leaves",    N_("Leaves"))
  enum_value (LIVEN_PARTICLES_RAIN,      "rain",      N_("Rain"))
  enum_value (LIVEN_PARTICLES_SNOW,      "snow",      N_("Snow"))
  enum_value (LIVEN_PARTICLES_EMBERS,    "embers",    N_("Embers"))
  enum_value (LIVEN_PARTICLES_FIREFLIES, "fireflies", N_("Fireflies"))
  enum_value (LIVEN_PARTICLES_SPARKLES,  "sparkles",  N_("Sparkles"))
  enum_value (LIVEN_PARTICLES_LAYER,     "layer",     N_("The layer's drawing"))
enum_end (LivenParticlesStyle)

enum_start (liven_particles_from)
  enum_value (LIVEN_PARTICLES_FROM_SKY,   "sky",   N_("The whole sky"))
  enum_value (LIVEN_PARTICLES_FROM_LAYER, "layer", N_("The layer's pixels"))
enum_end (LivenParticlesFrom)

#include "core/properties/phase.h"

property_enum (style, _("Style"), LivenParticlesStyle, liven_particles_style,
               LIVEN_PARTICLES_PETALS)
  description (_("What the particles are. Each style has its own amount, "
                 "size, speed and colors"))

property_enum (from, _("Come from"), LivenParticlesFrom, liven_particles_from,
               LIVEN_PARTICLES_FROM_SKY)
  description (_("Where they start. A layer sheds most from its bright parts"))
  ui_meta ("visible", "! style {layer}")

property_double (amount, _("Amount"), 1.0)
  description (_("How many there are, where 1 is usual for the style"))
  value_range (0.0, 8.0)
  ui_range (0.0, 4.0)
  ui_gamma (2.0)

property_double (size, _("Size"), 1.0)
  description (_("How large they are, where 1 is usual for the style"))
  value_range (0.1, 8.0)
  ui_range (0.25, 4.0)
  ui_gamma (2.0)

property_double (speed, _("Speed"), 1.0)
  description (_("How fast they move, where 1 is usual for the style. Below "
                 "0, what fell rises"))
  value_range (-8.0, 8.0)
  ui_range (-1.0, 3.0)

property_double (wind, _("Wind"), 0.3)
  description (_("Blows them to the right, or below 0 to the left"))
  value_range (-4.0, 4.0)
  ui_range (-2.0, 2.0)
  ui_meta ("visible", "! style {fireflies, sparkles}")

property_double (ground, _("Ground"), 1.0)
  description (_("The line below which they land and rain splashes. At 1 they "
                 "fall out of the picture"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")
  ui_meta ("visible", "! style {embers, fireflies, sparkles}")

property_boolean (custom_colors, _("Custom colors"), FALSE)
  description (_("Use the two colors below, and not the style's own"))
  ui_meta ("visible", "! style {layer}")

property_color (color, _("Color"), "#ffffff")
  description (_("With custom colors, that of the lit, near or hot parts"))
  ui_meta ("visible", "custom-colors & ! style {layer}")

property_color (second_color, _("Second color"), "#7ab8ff")
  description (_("With custom colors, that of the shaded, far or cool parts"))
  ui_meta ("visible", "custom-colors & ! style {layer}")

property_double (strength, _("Strength"), 1.0)
  description (_("The opacity of all that is drawn"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_double (depth, _("Depth"), 1.0)
  description (_("How much the near and the far differ in size and speed"))
  value_range (0.0, 1.5)
  ui_meta ("visible", "more-options")

property_double (swing, _("Swing"), 1.0)
  description (_("How far they swing from side to side"))
  value_range (0.0, 4.0)
  ui_meta ("visible", "more-options & ! style {rain, fireflies, sparkles}")

property_double (tumble, _("Tumble"), 1.0)
  description (_("How fast they turn over"))
  value_range (0.0, 4.0)
  ui_meta ("visible", "more-options & style {petals, leaves, layer}")

#include "core/properties/seed.h"
#include "core/properties/depth.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_particles
#define GEGL_OP_C_FILE "particles/particles.c"

#include "common/content-box.h"
#include "core/clock.h"
#include "core/effect.h"
#include "depth/shelf.h"
#include "core/input/shrink.h"
#include "particles/flight.h"
#include "particles/hex-color.h"
#include "shading/light.h"
#include "looks.h"

#include <gegl-op.h>

#define MOST_CELLS (256 * 256)

/* In sRGB: the first and the second colour of each style. */
static const guint32 style_colors[][2] = {
  [LIVEN_STYLE_PETALS] = { 0xffe9f1, 0xf07fa8 },
  [LIVEN_STYLE_LEAVES] = { 0xf7b733, 0xb8351a },
  [LIVEN_STYLE_RAIN] = { 0xe6f0ff, 0xa9c0e0 },
  [LIVEN_STYLE_SNOW] = { 0xffffff, 0xe2ecff },
  [LIVEN_STYLE_EMBERS] = { 0xffd04a, 0xff3c0a },
  [LIVEN_STYLE_FIREFLIES] = { 0xf4ff8a, 0x9be52e },
  [LIVEN_STYLE_SPARKLES] = { 0xfffbe8, 0xffd578 },
  [LIVEN_STYLE_LAYER] = { 0 },
};

static gboolean
setup_reads_input (GeglOperation *operation)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return o->style == LIVEN_PARTICLES_LAYER
         || o->from == LIVEN_PARTICLES_FROM_LAYER;
}

/* Weather fills the canvas, however small its layer. Sparkles belong to the
 * art, and a mask says itself where the particles are. */
static GeglRectangle
get_layer_box (GeglOperation *operation, const LivenFrame *frame,
               const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  if (!layer->masked && o->style != LIVEN_PARTICLES_SPARKLES)
    return liven_art_and_canvas (layer);
  return frame->kind == LIVEN_FRAME_GROUP ? frame->art
                                          : liven_frame_get_scene (frame);
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return o->strength > 0 ? liven_layer_rect (layer) : (GeglRectangle) { 0 };
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  return liven_rect_around (liven_input_rect (layer),
                            get_touched (operation, layer));
}

/* What a layer sheds is in scale with that layer. */
static gdouble
scene_size (const GeglProperties *o, const LivenLayer *layer)
{
  return o->style != LIVEN_PARTICLES_LAYER
                 && o->from == LIVEN_PARTICLES_FROM_LAYER
             ? liven_art_size (layer)
             : sqrt ((gdouble) layer->width * layer->height);
}

static GeglRectangle
get_dependents (GeglOperation *operation, const LivenLayer *layer,
                GeglRectangle rect)
{
  return setup_reads_input (operation) ? liven_layer_rect (layer) : rect;
}

/* Half the longer side of a drawing as a particle. It keeps its own size,
 * unless that would crowd the picture. */
static gdouble
drawing_size (const GeglProperties *o, const LivenLayer *layer, gint width,
              gint height)
{
  gdouble most = (layer->pixel_art ? 0.3 : 0.1) * scene_size (o, layer);

  return o->size * MIN (MAX (width, height), most) / 2;
}

static LivenThumbnail *
copy_drawing (const GeglProperties *o, const LivenStage *stage)
{
  const LivenLayer *layer = &stage->layer;
  const LivenPad   *input = stage->input;
  GeglRectangle     all = liven_rect_moved (input->extent, input->x, input->y);
  GeglRectangle     box = liven_rect_moved (
      liven_content_measure (input->buffer, &all).box, -input->x, -input->y);

  if (gegl_rectangle_is_empty (&box))
    return NULL;

  gdouble side = 2 * drawing_size (o, layer, box.width, box.height)
                 / (layer->pixel_art ? o->size : 1);
  gdouble shrink = MAX (box.width, box.height) / side;
  gint step = layer->pixel_art ? ceil (shrink - 1e-6) * layer->block : shrink;

  return liven_shrink (
      input, box, liven_cell_for (box, MAX (step, 1), MOST_CELLS),
      layer->pixel_art ? LIVEN_SHRINK_FIRST : LIVEN_SHRINK_MEAN);
}

/* The drawing for that style, or else the origins. NULL on an empty layer. */
static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   rect = liven_rect_overlap (liven_layer_rect (&stage->layer),
                                             liven_input_rect (&stage->layer));

  if (!setup_reads_input (operation) || gegl_rectangle_is_empty (&rect))
    return NULL;
  if (o->style == LIVEN_PARTICLES_LAYER)
    return copy_drawing (o, stage);

  g_autofree LivenThumbnail *thumbnail = liven_shrink (
      stage->input, rect, liven_cell_for (rect, stage->layer.block, MOST_CELLS),
      LIVEN_SHRINK_MEAN);

  return liven_origins_new (thumbnail);
}

/* A streak is as long as its way in one frame, so that rain does not strobe.
 * Beyond these limits it would be a dot, or a line across the picture. */
static gdouble
count_frames (const GeglProperties *o)
{
  if (o->loop_length <= 0 || o->loop_frames == 0 || o->cycles == 0)
    return LIVEN_USUAL_FRAMES;

  gdouble frames =
      o->loop_frames * LIVEN_NATURAL_CYCLE / (o->loop_length * o->cycles);

  return CLAMP (frames, LIVEN_USUAL_FRAMES / 2.0, 4 * LIVEN_USUAL_FRAMES);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenParticles *particles = data;
  LivenFlight     flight = {
        .style = (LivenStyle) o->style,
        .scene_size = scene_size (o, &stage->layer),
        .amount = o->amount,
        .size = o->size,
        .speed = o->speed,
        .wind = o->wind,
        .swing = o->swing,
        .tumble = o->tumble,
        .depth = o->depth,
        .ground = o->ground,
        .seed = o->seed,
        .clock = LIVEN_CLOCK (o),
        .frames = count_frames (o),
  };

  particles->layer = stage->layer;
  particles->depth = liven_depth_borrow (o->depth_map, &stage->layer, NULL);
  particles->strength = o->strength;
  particles->color =
      o->custom_colors
          ? liven_color (operation, o->color)
          : liven_hex_color (style_colors[o->style][0], stage->input->format);
  particles->second_color =
      o->custom_colors
          ? liven_color (operation, o->second_color)
          : liven_hex_color (style_colors[o->style][1], stage->input->format);

  if (setup_reads_input (operation) && !stage->setup)
    return;

  if (o->style == LIVEN_PARTICLES_LAYER)
    {
      particles->drawing = stage->setup;
      flight.drawing_size =
          drawing_size (o, &stage->layer, particles->drawing->rect.width,
                        particles->drawing->rect.height);
    }
  else
    flight.origins = stage->setup;

  liven_flight_place (&flight, particles);
}

static void
clear_plan (gpointer particles)
{
  liven_depth_give_back (((LivenParticles *) particles)->depth);
}

static void
render_patch (gconstpointer particles, const LivenInputs *inputs,
              LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_particles) (particles, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:particles",
  .title = N_("Particles"),
  .menu_label = N_("_Particles..."),
  .description = N_("Draws falling petals, leaves, rain or snow, and sparks"),
  .group = LIVEN_GROUP_WEATHER,
  .words = N_("weather, sparks, dust, falling"),
  .neutral = "strength=0",
  .looks = looks,
  .setup_reads = "size",
  .paced = TRUE,
  .slowest = "style=layer amount=8 size=2",
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_layer_box = get_layer_box;
  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->get_dependents = get_dependents;
  effect->make_setup = make_setup;
  effect->setup_reads_input = setup_reads_input;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenParticles);
  effect->clear_plan = clear_plan;
  effect->render_patch = render_patch;
  effect->check = liven_depth_check;

  liven_effect_class_describe (klass, &info);
}

#endif
