/* Makes what is painted stream along arrows, between banks that stay still. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "core/properties/phase.h"

property_double (distance, _("Distance"), 0.015)
  description (_("How far the picture travels in a cycle, as a share of the "
                 "layer's longer side"))
  value_range (0.0, 0.25)
  ui_range (0.0, 0.1)
  ui_digits (3)

property_double (angle, _("Direction"), 0.0)
  description (_("Where it flows if there are no arrows: 0 is right, and 90 is "
                 "down"))
  value_range (-360.0, 360.0)
  ui_range (-180.0, 180.0)
  ui_meta ("unit", "degree")
  ui_meta ("direction", "cw")

property_string (arrows, _("Arrows"), "")
  description (_("Lines to flow along, with points as shares of the layer, "
                 "such as 0.5,0.2 0.4,0.9; 0.7,0.5 0.6,0.9"))
  ui_meta ("liven:role", "arrows")

property_double (meander, _("Meander"), 0.1)
  description (_("Makes the stream wind from side to side"))
  value_range (0.0, 1.0)

property_double (perspective, _("Perspective"), 0.0)
  description (_("Slows the far end: the top above 0, as for a river, and the "
                 "bottom below 0, as for a sky"))
  value_range (-1.0, 1.0)

property_boolean (keep_outline, _("Keep the outline"), TRUE)
  description (_("Move only the colors within the layer's shape. Turn it off "
                 "for smoke or fire on a layer of its own"))

#include "core/properties/pixel-art.h"
#define LIVEN_DEFAULT_MASK_FEATHER 0.012
#include "core/properties/more.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_flow
#define GEGL_OP_C_FILE "flow/flow.c"

#include "core/clock.h"
#include "core/effect.h"
#include "field.h"
#include "looks.h"

#include <gegl-op.h>

/* Over fewer blocks than this, pixel art twitches and does not flow. */
#define FEWEST_BLOCKS 6

static gdouble
get_distance (const GeglProperties *o, const LivenLayer *layer)
{
  gdouble distance = o->distance * LIVEN_CLOCK (o).pace
                     * MAX (layer->art.width, layer->art.height);

  if (!layer->pixel_art)
    return distance;
  return layer->block * MAX (round (distance / layer->block), FEWEST_BLOCKS);
}

static GeglRectangle
get_picture (const LivenLayer *layer)
{
  return liven_rect_overlap (liven_rect_from (layer->art),
                             liven_input_rect (layer));
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->distance > 0 ? get_picture (layer)
                                                   : (GeglRectangle) { 0 };
}

static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  gint most = (gint) ceil (get_distance (GEGL_PROPERTIES (operation), layer))
              + LIVEN_FLOW_MARGIN + 2 * layer->block;

  return liven_rect_grown (rect, most, most);
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties       *o = GEGL_PROPERTIES (operation);
  const LivenLayer     *layer = &stage->layer;
  g_autoptr (GPtrArray) arrows = liven_layer_lines (layer, o->arrows, FALSE);
  LivenFlowCourse       course = { .arrows = arrows,
                                   .angle = o->angle / 360,
                                   .distance = get_distance (o, layer),
                                   .meander =
                                       o->meander * (layer->pixel_art ? 0.4 : 1),
                                   .perspective = o->perspective,
                                   .seed = o->seed };

  return liven_flow_field_new (
      &course, stage,
      liven_rect_from (layer->masked ? layer->mask_box : layer->art));
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   picture = get_picture (&stage->layer);
  LivenClock      clock = LIVEN_CLOCK (o);
  /* In a long loop the parts fall in and out of step, too slowly to change
   * their speed much. */
  gdouble swell = MIN ((clock.span - 1) / 10.0, 0.9);

  *(LivenFlow *) data = (LivenFlow) {
    .layer = stage->layer,
    .picture = { picture.x, picture.y, picture.width, picture.height },
    .field = stage->setup,
    .mask = stage->mask ? &stage->mask->grid : NULL,
    .t = clock.t,
    .lead = 1 + swell * sin (2 * G_PI * liven_clock_slow (clock)),
    .seed = o->seed,
    .keeps_outline = o->keep_outline,
  };
}

/* TRUE if the patch and all that came to it are known to be opaque. */
static gboolean
blend_copies (const LivenFlowMap *map, const LivenPad *input, LivenPatch *patch)
{
  LivenWindow windows[2];

  for (gint copy = 0; copy < 2; copy++)
    {
      windows[copy] = liven_fetch (input, map->needs[copy], LIVEN_SAMPLE_CLAMP);
      LIVEN_KERNEL (liven_premultiply) (&windows[copy]);
    }
  LIVEN_KERNEL (liven_flow_blend) (map, windows, patch);
  gegl_scratch_free (windows[1].pixels);
  gegl_scratch_free (windows[0].pixels);
  return windows[0].opaque && windows[1].opaque;
}

static void
keep_outline (const LivenPad *input, LivenPatch *patch)
{
  LivenWindow window = liven_fetch (
      input, (LivenRect) { patch->x, patch->y, patch->width, patch->height },
      0);

  LIVEN_KERNEL (liven_flow_keep_outline) (&window, patch);
  gegl_scratch_free (window.pixels);
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenFlow *flow = data;
  LivenFlowMap    *map = gegl_scratch_new (LivenFlowMap, 1);
  gboolean         opaque = FALSE;

  LIVEN_KERNEL (liven_flow_map) (flow, patch, map);
  if (flow->layer.pixel_art)
    {
      LIVEN_KERNEL (liven_flow_choose) (flow, map, patch);
      liven_read_mapped (&inputs->input, patch,
                         LIVEN_SAMPLE_NEAREST | LIVEN_SAMPLE_CLAMP,
                         patch->rows);
    }
  else
    opaque = blend_copies (map, &inputs->input, patch);
  gegl_scratch_free (map);

  if (flow->keeps_outline && !opaque)
    keep_outline (&inputs->input, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:flow",
  .title = N_("Flow"),
  .menu_label = N_("_Flow..."),
  .description = N_("Makes painted water, lava, smoke and cloud stream along "
                    "arrows"),
  .group = LIVEN_GROUP_WATER,
  .words = N_("water, river, current, cinemagraph"),
  .neutral = "distance=0",
  .looks = looks,
  .setup_reads = "distance angle meander perspective",
  .paced = TRUE,
  .slowest = "distance=0.25 angle=45 meander=1",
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
  effect->make_setup = make_setup;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenFlow);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
