/* Rippling water that reflects the scene above it. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_water_placement)
  enum_value (LIVEN_WATER_REPLACE, "replace", N_("Replace the lower part"))
  enum_value (LIVEN_WATER_BEHIND,  "behind",  N_("Behind the layer's pixels"))
  enum_value (LIVEN_WATER_EXTEND,  "extend",  N_("Add below the layer"))
enum_end (LivenWaterPlacement)

#include "core/properties/phase.h"

property_enum (placement, _("Placement"), LivenWaterPlacement,
               liven_water_placement, LIVEN_WATER_REPLACE)
  description (_("Where the water goes. Behind shows it only where the layer "
                 "is erased, for a shore of any shape"))

property_double (waterline, _("Waterline"), 0.66)
  description (_("Where the water begins, from 0 at the top to 1 at the "
                 "bottom"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")
  ui_meta ("liven:share-of", "scene")
  ui_meta ("visible", "! placement {extend}")

property_double (depth, _("Depth"), 0.5)
  description (_("The height of the added water, as a share of the layer's"))
  value_range (0.0, 4.0)
  ui_range (0.0, 1.0)
  ui_meta ("visible", "placement {extend}")

property_double (squash, _("Squash"), 1.0)
  description (_("1 fits the whole scene into the water; 0 is a true mirror"))
  value_range (0.0, 1.0)

property_double (wave_strength, _("Wave strength"), 0.02)
  description (_("How far ripples move the reflection, as a share of the "
                 "layer"))
  value_range (0.0, 0.25)
  ui_range (0.0, 0.1)

property_double (wave_size, _("Wave size"), 0.011)
  description (_("The height of a ripple, as a share of the layer's"))
  value_range (0.001, 0.5)
  ui_range (0.003, 0.08)

property_color (water_color, _("Water color"), "#1b3f7d")
  description (_("The color that the water takes on with depth"))

property_double (tint_limit, _("Tint limit"), 0.66)
  description (_("The most of that color that shows"))
  value_range (0.0, 1.0)

property_double (glints, _("Glints"), 0.35)
  description (_("Highlights on the crests"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_double (glint_tint, _("Glint tint"), 1.0)
  description (_("Gives glints the color of the light that they reflect, and "
                 "keeps them out of the dark"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_double (wave_stretch, _("Wave stretch"), 9.0)
  description (_("A ripple's width over its height"))
  value_range (0.5, 50.0)
  ui_range (1.0, 20.0)
  ui_meta ("visible", "more-options")

property_double (wave_speed, _("Wave speed"), 1.0)
  description (_("How many times a ripple rises and falls in a cycle"))
  value_range (0.0, 8.0)
  ui_range (0.0, 3.0)
  ui_meta ("visible", "more-options")

property_double (perspective, _("Perspective"), 0.7)
  description (_("Makes ripples grow toward the viewer"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_double (brightness, _("Brightness"), 0.16)
  description (_("Lightens or darkens the reflection"))
  value_range (-1.0, 2.0)
  ui_range (-1.0, 1.0)
  ui_meta ("visible", "more-options")

property_double (shore_calm, _("Shore calm"), 0.11)
  description (_("The share of the water over which ripples build up, so that "
                 "reflections stay attached"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_double (shore_roughness, _("Shore roughness"), 0.0)
  description (_("Lets the land dip unevenly below the waterline"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options & placement {replace}")

property_boolean (tileable, _("Tileable"), FALSE)
  description (_("Make the left and right edges meet, for scrolling "
                 "backgrounds"))
  ui_meta ("visible", "more-options")

#include "core/properties/seed.h"

/* Saved files have this, and GIMP warns of a property that has gone. */
property_boolean (keep_to_canvas, "keep-to-canvas", FALSE)
  description ("")
  ui_meta ("liven:role", "retired")
  ui_meta ("visible", "0")

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_water_reflection
#define GEGL_OP_C_FILE "water-reflection/water-reflection.c"

#include <math.h>

#include "core/input/backdrop.h"
#include "core/clock.h"
#include "core/effect.h"
#include "water-reflection/kernel.h"
#include "water-reflection/looks.h"

#include <gegl-op.h>

/* With a mask the layer does not grow, so the water goes where it is painted.
 */
static LivenWaterPlacement
placement_on (const GeglProperties *o, const LivenLayer *layer)
{
  return layer->masked && o->placement == LIVEN_WATER_EXTEND
             ? LIVEN_WATER_REPLACE
             : o->placement;
}

/* The water rises to fill a mask, unless that would leave nothing to mirror. */
static gint
find_shore (const GeglProperties *o, const LivenLayer *layer)
{
  gint block = layer->block, top = layer->mask_box.y / block * block;
  gint shore =
      block * liven_share_of (o->waterline, (gdouble) layer->height / block);

  return layer->masked && top > MAX (layer->art.y, 0) ? MIN (shore, top)
                                                      : shore;
}

static GeglRectangle
get_layer_box (GeglOperation *operation, const LivenFrame *frame,
               const LivenLayer *layer)
{
  return liven_frame_get_scene (frame);
}

static GeglRectangle
guess_canvas (GeglOperation *operation, const LivenPad *group)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  gint            height = group->extent.height,
       shore = liven_share_of (o->waterline, height);
  /* To take an overhang for a lake only shifts the waterline, while the other
   * mistake leaves the lake dry. */
  gint shallowest_lake = o->placement == LIVEN_WATER_EXTEND
                             ? G_MAXINT
                             : MIN (0.15 * height, 0.75 * (height - shore));

  /* Water behind or below a group may be meant for a figure. */
  if (o->placement != LIVEN_WATER_REPLACE && !o->keep_to_canvas)
    return group->extent;
  return liven_find_backdrop (
      group, o->placement == LIVEN_WATER_BEHIND ? shore : height,
      shallowest_lake);
}

/* A figure is reflected with all that sways out of its box. What overhangs a
 * scene is not, as the empty room beside it would make holes. */
static LivenRect
find_reflected (const GeglProperties *o, const LivenLayer *layer)
{
  GeglRectangle scene = liven_layer_rect (layer);

  if (layer->overhangs || o->tileable)
    return liven_rect_to (scene);
  return liven_rect_to (liven_rect_around (scene, liven_input_rect (layer)));
}

static void
set_depth (const GeglProperties *o, LivenWater *water, gfloat depth)
{
  water->depth = depth;
  water->squash = 1 + (water->shore / MAX (depth, 1) - 1) * o->squash;
}

/* The water's place and size, which regions and pixels both go by. */
static LivenWater
lay_out (const GeglProperties *o, const LivenLayer *layer)
{
  LivenWater          water = { *layer, find_reflected (o, layer) };
  gint                block = layer->block;
  gdouble             blocks_high = (gdouble) layer->height / block;
  LivenWaterPlacement placement = placement_on (o, layer);

  if (placement == LIVEN_WATER_EXTEND)
    {
      water.shore = layer->height;
      set_depth (o, &water, block * liven_share_of (o->depth, blocks_high));
    }
  else
    {
      water.shore = find_shore (o, layer);
      set_depth (o, &water,
                 o->waterline < 1 ? MAX (layer->height - water.shore, 0) : 0);
    }

  water.wave_x = o->wave_strength * layer->width;
  water.wave_y = o->wave_strength * layer->height;
  if (layer->pixel_art && o->wave_strength > 0)
    {
      water.wave_x = MAX (water.wave_x, 3.5f * block);
      water.wave_y *= 0.3f;
    }

  water.behind = placement == LIVEN_WATER_BEHIND;
  if (placement == LIVEN_WATER_REPLACE)
    water.roughness = 0.25 * o->shore_roughness * water.depth;
  return water;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenWater      water = lay_out (o, layer);
  LivenRect       scene = water.scene;
  gboolean        is_added = placement_on (o, layer) == LIVEN_WATER_EXTEND;

  if (water.depth == 0)
    return (GeglRectangle) { 0 };
  return (GeglRectangle) { scene.x, water.shore, scene.width,
                           is_added ? water.depth
                                    : scene.y + scene.height - water.shore };
}

/* Added water ends the picture, whatever hung below the scene. */
static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglRectangle water = get_touched (operation, layer);
  GeglRectangle extent = liven_rect_around (liven_input_rect (layer), water);

  if (GEGL_PROPERTIES (operation)->placement == LIVEN_WATER_EXTEND
      && water.height > 0)
    extent.height = water.y + water.height - extent.y;
  return extent;
}

/* Whether the input's own pixels may show in this row or below it. */
static gboolean
shows_land (const LivenWater *water, gint y)
{
  return water->behind
         || (water->roughness > 0
             && y < water->shore + water->roughness + water->layer.block);
}

/* The columns that ripples can carry into or out of a rectangle. */
static GeglRectangle
within_ripples (const GeglProperties *o, const LivenWater *water,
                GeglRectangle rect)
{
  gint width = water->layer.width;

  rect = liven_rect_grown (
      rect, ceilf (water->wave_x / 2) + 2 * water->layer.block, 0);
  if (o->tileable && (rect.x < 0 || rect.x + rect.width > width))
    return (GeglRectangle) { 0, rect.y, width, rect.height };
  return rect;
}

/* How far a sample's row can be from the plain mirror's. */
static gdouble
row_slack (const LivenWater *water)
{
  return water->wave_y / 2 + (2 + water->squash) * water->layer.block;
}

static GeglRectangle
get_required (GeglOperation *operation, const LivenLayer *layer,
              GeglRectangle rect)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenWater      water = lay_out (o, layer);
  gdouble         s = water.shore, slack = row_slack (&water);
  gdouble         top = s - (rect.y + rect.height - s) * water.squash - slack;
  gdouble         bottom = s - (rect.y - s) * water.squash + slack;
  gint            first = water.scene.y;
  GeglRectangle   scene = within_ripples (
      o, &water,
      liven_rect_covering (rect.x, MAX (top, first), rect.x + rect.width,
                             MIN (MAX (bottom, first + 2 * layer->block), s)));

  return shows_land (&water, rect.y) ? liven_rect_around (scene, rect) : scene;
}

static GeglRectangle
get_dependents (GeglOperation *operation, const LivenLayer *layer,
                GeglRectangle rect)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenWater      water = lay_out (o, layer);
  gdouble         s = water.shore, slack = row_slack (&water);
  gdouble         squash = MAX (water.squash, 1e-6);

  if (rect.y >= s || water.depth == 0)
    return rect;

  /* Water deeper than the scene is tall repeats its top row. */
  gdouble top = s + (s - rect.y - rect.height - slack) / squash;
  gdouble bottom = rect.y < water.scene.y + 2 * layer->block
                       ? s + water.depth + water.scene.height
                       : s + (s - rect.y + slack) / squash;

  return within_ripples (
      o, &water,
      liven_rect_covering (rect.x, MAX (top, s), rect.x + rect.width, bottom));
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  LivenWater       *water = data;
  LivenClock        clock = LIVEN_CLOCK (o);

  *water = lay_out (o, layer);
  water->seed = o->seed;
  water->tileable = o->tileable;
  water->calm = o->shore_calm;
  water->t = liven_clock_slow (clock);
  water->speed = o->wave_speed * clock.span * clock.pace;
  water->spread = clock.span > 1 && water->speed >= 2;
  water->wave_height = MAX (o->wave_size * layer->height, 1.8 * layer->block);
  water->wave_stretch = o->wave_stretch;
  water->perspective = o->perspective;
  water->color = liven_color (operation, o->water_color);
  water->tint_limit = o->tint_limit;
  water->brightness = o->brightness;
  water->glints = o->glints;
  water->glint_tint = o->glint_tint;
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenWater *water = data;
  LivenPad          scene = inputs->input;

  scene.extent = liven_rect_from (water->scene);
  LIVEN_KERNEL (liven_water_map) (water, patch);
  liven_read_mapped (&scene, patch,
                     liven_sampling_for (&water->layer)
                         | (water->tileable ? LIVEN_SAMPLE_WRAP_X : 0),
                     patch->rows);
  LIVEN_KERNEL (liven_water_tint) (water, patch);

  if (shows_land (water, patch->y))
    {
      liven_read (&inputs->input, patch, patch->other);
      LIVEN_KERNEL (liven_water_land) (water, patch);
    }
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:water-reflection",
  .title = N_("Water Reflection"),
  .menu_label = N_("_Water Reflection..."),
  .description = N_("Rippling water that reflects the scene above it"),
  .group = LIVEN_GROUP_WATER,
  .neutral = "waterline=1 depth=0",
  .looks = looks,
  .paced = TRUE,
  .slowest = "placement=extend depth=4 wave-strength=0.25 wave-size=0.001",
  .resizes = "placement {extend}",
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_layer_box = get_layer_box;
  effect->guess_canvas = guess_canvas;
  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->get_required = get_required;
  effect->get_dependents = get_dependents;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenWater);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
