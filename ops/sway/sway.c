/* A sheet pinned along one edge, whose two free corners swing in the wind. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_sway_anchor)
  enum_value (LIVEN_SWAY_BOTTOM, "bottom", N_("Bottom"))
  enum_value (LIVEN_SWAY_TOP,    "top",    N_("Top"))
  enum_value (LIVEN_SWAY_LEFT,   "left",   N_("Left"))
  enum_value (LIVEN_SWAY_RIGHT,  "right",  N_("Right"))
enum_end (LivenSwayAnchor)

#include "core/properties/phase.h"

property_double (wind_strength, _("Wind strength"), 0.5)
  description (_("How hard the wind blows"))
  value_range (0.0, 1.0)

property_enum (anchor, _("Anchor"), LivenSwayAnchor, liven_sway_anchor,
               LIVEN_SWAY_BOTTOM)
  description (_("The edge that stays still: the bottom for plants, the top "
                 "for vines, a side for flags"))

property_double (root, _("Rigid root"), 0.0)
  description (_("The share of the length that does not bend, such as a trunk"))
  value_range (0.0, 0.95)

property_double (lean, _("Lean"), 0.2)
  description (_("Makes the swing favor one side"))
  value_range (-1.0, 1.0)

property_double (gusts, _("Gusts"), 0.35)
  description (_("Makes the wind uneven"))
  value_range (0.0, 1.0)

property_double (flutter, _("Flutter"), 0.3)
  description (_("Makes leaves tremble"))
  value_range (0.0, 1.0)

property_double (travel, _("Traveling wave"), 0.0)
  description (_("Waves that run from the root to the tip, as in a flag"))
  value_range (0.0, 4.0)
  ui_range (0.0, 2.0)

property_boolean (grow, _("Grow the layer"), TRUE)
  description (_("Make room for the swing. Without it, what swings past the "
                 "layer's edge is cut off"))

#include "core/properties/pixel-art.h"
#define LIVEN_DEFAULT_MASK_FEATHER 0.04
#include "core/properties/more.h"

property_double (amplitude, _("Amplitude"), 0.12)
  description (_("The tip's swing at full wind, as a share of the length"))
  value_range (0.0, 1.0)
  ui_range (0.0, 0.5)
  ui_meta ("visible", "more-options")

property_double (bend, _("Bend"), 2.0)
  description (_("1 is a straight shear; higher values move mostly the tip"))
  value_range (0.5, 8.0)
  ui_range (1.0, 4.0)
  ui_meta ("visible", "more-options")

property_double (squeeze, _("Squeeze"), 0.11)
  description (_("How far the free corners are out of step, in turns. 0 suits "
                 "grass"))
  value_range (-0.5, 0.5)
  ui_range (0.0, 0.5)
  ui_meta ("visible", "more-options")

#include "core/properties/fit.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_sway
#define GEGL_OP_C_FILE "sway/sway.c"

#include "core/clock.h"
#include "core/effect.h"
#include "core/settings.h"
#include "shading/noise.h"
#include "sway/kernel.h"
#include "sway/looks.h"

#include <gegl-op.h>

/* Flutter's wavelength and its largest depth, as shares of the length. */
#define FLUTTER_WAVE  0.13
#define FLUTTER_DEPTH 0.012

static gboolean
is_sideways (const GeglProperties *o)
{
  return o->anchor == LIVEN_SWAY_LEFT || o->anchor == LIVEN_SWAY_RIGHT;
}

static gdouble
flutter_depth (const GeglProperties *o, const LivenLayer *layer, gint length)
{
  gdouble wind = MIN (o->wind_strength * o->amplitude / 0.12, 1);

  return o->flutter
         * MAX (FLUTTER_DEPTH * length * wind,
                layer->pixel_art ? layer->block / 2.0 : 0);
}

static LivenPoint
get_farthest (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   box = liven_largest_subject (operation, layer);
  gint            length = is_sideways (o) ? box.width : box.height;
  gdouble         swing = o->amplitude * o->wind_strength * length;

  if (swing <= 0)
    return (LivenPoint) { 0 };
  if (layer->pixel_art)
    swing = MAX (swing, layer->block);

  gdouble most =
      swing * (1 + fabs (o->lean)) + flutter_depth (o, layer, length);

  return is_sideways (o) ? (LivenPoint) { 0, most } : (LivenPoint) { most, 0 };
}

/* Widens a rectangle by the farthest that any pixel of the layer can move. */
static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  LivenPoint most = get_farthest (operation, layer);
  gint       blur = !layer->pixel_art;

  return liven_rect_grown (
      rect, most.x > 0 ? liven_whole_blocks (layer, most.x + blur) : 0,
      most.y > 0 ? liven_whole_blocks (layer, most.y + blur) : 0);
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglRectangle rect = liven_input_rect (layer);

  return GEGL_PROPERTIES (operation)->grow ? get_reach (operation, layer, rect)
                                           : rect;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return o->amplitude * o->wind_strength > 0 ? get_extent (operation, layer)
                                             : (GeglRectangle) { 0 };
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenSway      *sway = data;
  GeglRectangle   box = stage->box;

  if (is_sideways (o))
    box = (GeglRectangle) { box.y, box.x, box.height, box.width };

  gboolean upward =
      o->anchor == LIVEN_SWAY_BOTTOM || o->anchor == LIVEN_SWAY_RIGHT;
  gdouble bending = box.height * (1 - o->root);

  *sway = (LivenSway) {
    .layer = stage->layer,
    .sideways = is_sideways (o),
    .root = upward ? box.y + bending : box.y + box.height - bending,
    .per_length = (upward ? -1 : 1) / bending,
    .start = box.x,
    .width = box.width,
    .bend = o->bend,
    .tip_weight = 1,
    .clock = LIVEN_CLOCK (o),
    .reach = o->amplitude * o->wind_strength * box.height,
    .lean = o->lean,
    .squeeze = o->squeeze,
    .travel = o->travel,
    .gusts = o->gusts,
    .gust_phases = { unit (hash (0, 0, o->seed)), unit (hash (1, 0, o->seed)) },
    .flutter = flutter_depth (o, &stage->layer, box.height),
    .flutter_scale = 1 / (FLUTTER_WAVE * box.height),
  };

  /* The last row of blocks must travel, however light the wind. */
  if (stage->layer.pixel_art)
    {
      gdouble tip = MAX (1 - stage->layer.block / 2.0 / bending, 0.25);

      sway->tip_weight = pow (tip, o->bend);
      sway->reach = MAX (sway->reach, stage->layer.block / sway->tip_weight);
    }
}

static void
render_patch (gconstpointer sway, const LivenInputs *inputs, LivenPatch *patch)
{
  LIVEN_KERNEL (liven_sway_map) (sway, patch);
  liven_read_displaced (inputs, patch, patch->rows);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:sway",
  .title = N_("Sway"),
  .menu_label = N_("_Sway..."),
  .description = N_("Bends trees, grass, vines and flags in the wind"),
  .group = LIVEN_GROUP_MOTION,
  .words = N_("wind, plant, bend, wave"),
  .neutral = "wind-strength=0",
  .looks = looks,
  .lifts = "thing",
  .paced = TRUE,
  .slowest = "anchor=left amplitude=1 wind-strength=1 lean=1",
  .moves_pixels = TRUE,
  .needs_alpha = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->get_required = get_reach;
  effect->get_dependents = get_reach;
  effect->get_farthest = get_farthest;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenSway);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
