/* Stirs what is already painted, in place: water, leaves or hot air. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_ripple_style)
  enum_value (LIVEN_RIPPLE_WATER,  "water",  N_("Water"))
  enum_value (LIVEN_RIPPLE_LEAVES, "leaves", N_("Leaves"))
  enum_value (LIVEN_RIPPLE_HEAT,   "heat",   N_("Heat"))
enum_end (LivenRippleStyle)

#include "core/properties/phase.h"

property_enum (style, _("Style"), LivenRippleStyle, liven_ripple_style,
               LIVEN_RIPPLE_WATER)
  description (_("Waves on water, foliage that nods, or the shimmer of hot air"))

property_double (strength, _("Strength"), 1.0)
  description (_("How far the picture moves"))
  value_range (0.0, 8.0)
  ui_range (0.0, 3.0)

property_double (size, _("Size"), 1.0)
  description (_("How large the waves or the clumps of leaves are"))
  value_range (0.1, 10.0)
  ui_range (0.25, 4.0)

property_double (perspective, _("Perspective"), 0.7)
  description (_("Makes the waves smaller toward the top"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "style {water}")

property_double (glints, _("Glints"), 0.0)
  description (_("Lets the crests catch the light"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "style {water}")

property_double (gusts, _("Gusts"), 0.6)
  description (_("Makes the wind come in waves that pass from left to right"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "style {leaves}")

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#define LIVEN_DEFAULT_MASK_FEATHER 0.012
#include "core/properties/more.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_ripple
#define GEGL_OP_C_FILE "ripple/ripple.c"

#include "core/clock.h"
#include "core/effect.h"
#include "kernel.h"
#include "looks.h"

#include <gegl-op.h>

/* Lengths are in thousandths of the art's longer side. Pixel art has one octave
 * of its own, in blocks, since it cannot move by less than one. */
typedef struct
{
  LivenRippleOctave smooth[LIVEN_RIPPLE_OCTAVES], blocks;
} Style;

/* clang-format off */
static const Style styles[] = {
  /*                        width height   x     y  turns  roll scatter */
  [LIVEN_RIPPLE_WATER]  = { { { 95,  9.0, 8.5,  2.2,  1,  0.27, 0.5 },
                              { 32,  3.6, 3.4,  0.8,  2,  0.3,  0.7 } },
                            {   13,  2.0, 1.5,  0,    1,  0.22, 0.35 } },
  [LIVEN_RIPPLE_LEAVES] = { { { 42, 36.0, 3.0,  2.3,  2,  0,    1 },
                              { 13, 11.0, 1.1,  1.1,  3,  0,    1 } },
                            {    9,  7.0, 1.35, 0.8,  1,  0,    0.6 } },
  [LIVEN_RIPPLE_HEAT]   = { { { 13,  6.0, 1.0,  0.6,  4, -0.25, 0.5 },
                              {  6,  3.0, 0.45, 0.35, 5, -0.3,  0.7 } },
                            {   12,  2.0, 0.85, 0,    2, -0.2,  0.3 } },
};
/* clang-format on */

static gint
count_octaves (const LivenLayer *layer)
{
  return layer->pixel_art ? 1 : LIVEN_RIPPLE_OCTAVES;
}

static LivenRippleOctave
get_octave (const GeglProperties *o, const LivenLayer *layer, gint which)
{
  const Style      *style = &styles[o->style];
  LivenRippleOctave octave =
      layer->pixel_art ? style->blocks : style->smooth[which];
  gdouble size = o->size * MAX (layer->art.width, layer->art.height) / 1000;
  gdouble reach = size * o->strength;

  /* However gentle the motion, some blocks must move. */
  if (layer->pixel_art)
    {
      size = layer->block * MAX (o->size, 0.5);
      reach = layer->block * (0.7 + 0.3 * o->strength);
    }
  octave.width *= size;
  octave.height *= size;
  octave.reach_x *= reach;
  octave.reach_y *= reach;
  return octave;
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
  LivenPoint most = { 0 };

  for (gint i = 0; i < count_octaves (layer); i++)
    {
      LivenRippleOctave octave =
          get_octave (GEGL_PROPERTIES (operation), layer, i);

      most.x += octave.reach_x;
      most.y += octave.reach_y;
    }
  return most;
}

static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  LivenPoint most = get_farthest (operation, layer);

  return liven_rect_grown (rect, liven_whole_blocks (layer, most.x + 1),
                           liven_whole_blocks (layer, most.y + 1));
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  LivenRipple      *ripple = data;
  gboolean          water = o->style == LIVEN_RIPPLE_WATER;

  *ripple = (LivenRipple) {
    .layer = *layer,
    .box = layer->masked ? layer->mask_box : layer->art,
    .count = count_octaves (layer),
    .clock = LIVEN_CLOCK (o),
    /* Waves of pixel art have few rows to lose. */
    .perspective = water ? o->perspective * (layer->pixel_art ? 0.6 : 1) : 0,
    .gusts = o->style == LIVEN_RIPPLE_LEAVES ? o->gusts : 0,
    .glints = water ? o->glints * MIN (o->strength, 1) : 0,
    .seed = o->seed,
  };
  for (gint i = 0; i < ripple->count; i++)
    ripple->octaves[i] = get_octave (o, layer, i);
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenRipple *ripple = data;

  LIVEN_KERNEL (liven_ripple_map) (ripple, patch);
  liven_read_displaced (inputs, patch, patch->rows);
  if (ripple->glints > 0)
    LIVEN_KERNEL (liven_ripple_glint) (ripple, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:ripple",
  .title = N_("Ripple"),
  .menu_label = N_("_Ripple..."),
  .description = N_("Stirs painted water, leaves or hot air where they are"),
  .group = LIVEN_GROUP_WATER,
  .words = N_("water, waves, shimmer, distort"),
  .neutral = "strength=0",
  .looks = looks,
  .paced = TRUE,
  .slowest = "size=0.1 glints=1",
  .moves_pixels = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->get_required = get_reach;
  effect->get_dependents = get_reach;
  effect->get_farthest = get_farthest;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenRipple);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
