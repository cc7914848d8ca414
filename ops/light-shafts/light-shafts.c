/* Rays of light through the air. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_shafts_from)
  enum_value (LIVEN_SHAFTS_FROM_POINT, "point", N_("A point"))
  enum_value (LIVEN_SHAFTS_FROM_ANGLE, "angle", N_("An angle"))
enum_end (LivenShaftsFrom)

#include "core/properties/phase.h"

property_double (strength, _("Strength"), 0.8)
  description (_("How bright the rays are"))
  value_range (0.0, 1.0)

property_enum (from, _("Come from"), LivenShaftsFrom, liven_shafts_from,
               LIVEN_SHAFTS_FROM_POINT)
  description (_("Whether the rays fan out from a point or run side by side"))

property_double (light_x, _("Light X"), 0.2)
  description (_("As a share of the layer's width. It may lie off the layer"))
  value_range (-4.0, 5.0)
  ui_range (-0.5, 1.5)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "x")
  ui_meta ("visible", "from {point}")

property_double (light_y, _("Light Y"), -0.2)
  description (_("As a share of the layer's height. It may lie off the layer"))
  value_range (-4.0, 5.0)
  ui_range (-0.5, 1.5)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")
  ui_meta ("visible", "from {point}")

property_double (angle, _("Angle"), 60.0)
  description (_("The way that the light travels: 0 is right, and 90 down"))
  value_range (0.0, 360.0)
  ui_meta ("unit", "degree")
  ui_meta ("direction", "cw")
  ui_meta ("visible", "from {angle}")

property_color (color, _("Color"), "#ffeec2")
  description (_("The color of the light"))

property_double (length, _("Length"), 2.0)
  description (_("How far the rays reach, as a share of the layer"))
  value_range (0.05, 4.0)
  ui_range (0.2, 3.0)

property_double (rays, _("Rays"), 12.0)
  description (_("About how many shafts there are"))
  value_range (2.0, 40.0)

property_double (shadows, _("Shadows"), 0.5)
  description (_("How much the picture's dark parts block the light"))
  value_range (0.0, 1.0)

property_double (shimmer, _("Shimmer"), 0.6)
  description (_("How much the rays sway and change in brightness"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"
#include "core/properties/seed.h"
#include "core/properties/depth.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_light_shafts
#define GEGL_OP_C_FILE "light-shafts/light-shafts.c"

#include "core/clock.h"
#include "core/effect.h"
#include "depth/shelf.h"
#include "core/input/shrink.h"
#include "light-shafts/rays.h"
#include "shading/light.h"
#include "looks.h"

#include <gegl-op.h>

#define MOST_CELLS (160 * 160)

/* Rays from a light this many diagonals away look parallel. */
#define FAR_AWAY   20

static LivenFan
get_fan (const GeglProperties *o, const LivenLayer *layer)
{
  LivenRect art = layer->art;
  gdouble   away = FAR_AWAY * hypot (art.width, art.height);
  gdouble   radians = o->angle * G_PI / 180;

  if (o->from == LIVEN_SHAFTS_FROM_ANGLE)
    return liven_fan_from (layer,
                           art.x + art.width / 2.0 - away * cos (radians),
                           art.y + art.height / 2.0 - away * sin (radians));

  return liven_fan_from (layer, art.x + o->light_x * art.width,
                         art.y + o->light_y * art.height);
}

static gboolean
setup_reads_input (GeglOperation *operation)
{
  return GEGL_PROPERTIES (operation)->shadows > 0;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->strength > 0 ? liven_input_rect (layer)
                                                   : (GeglRectangle) { 0 };
}

static GeglRectangle
get_dependents (GeglOperation *operation, const LivenLayer *layer,
                GeglRectangle rect)
{
  return setup_reads_input (operation) ? liven_input_rect (layer) : rect;
}

/* Light comes from the far parts, and a near thing stops it however pale it is.
 */
static void
darken_near_things (const GeglProperties *o, const LivenLayer *layer,
                    LivenThumbnail *picture)
{
  LivenDepthField *depth = liven_depth_borrow (o->depth_map, layer, NULL);

  for (gint i = 0; depth && i < picture->width * picture->height; i++)
    {
      gint        column = i % picture->width, row = i / picture->width;
      LivenColor *c = &picture->pixels[i];
      gfloat      nearness = smoothstep (
          0.1f, 0.55f,
          liven_depth_field_at (depth, layer, (column + 0.5f) * picture->cell,
                                     (row + 0.5f) * picture->cell));

      c->r = c->g = c->b = mix (luma (*c), c->a, 0.5f) * (1 - nearness);
    }
  liven_depth_give_back (depth);
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   rect = liven_layer_rect (&stage->layer);

  if (!setup_reads_input (operation))
    return NULL;

  g_autofree LivenThumbnail *picture =
      liven_shrink (stage->input, rect, liven_cell_for (rect, 1, MOST_CELLS),
                    LIVEN_SHRINK_MEAN);

  darken_near_things (o, &stage->layer, picture);
  return liven_shadows_cast (get_fan (o, &stage->layer), picture, o->shadows);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenShafts    *shafts = data;
  gdouble         size = liven_art_size (&stage->layer);

  shafts->layer = stage->layer;
  shafts->depth = liven_depth_borrow (o->depth_map, &stage->layer, NULL);
  shafts->color = liven_color (operation, o->color);
  shafts->fan = get_fan (o, &stage->layer);
  shafts->cell = size / 340;
  /* Flat bands of light look stronger than soft ones. */
  shafts->strength = o->strength * (stage->layer.pixel_art ? 0.75 : 1);
  shafts->length = o->length * size;
  shafts->parallel = o->from == LIVEN_SHAFTS_FROM_ANGLE;
  shafts->core = 0.09 * size;
  shafts->dust = 0.3 * size;
  shafts->shadows = stage->setup;
  liven_rays_shimmer (shafts, o->rays, o->shimmer, LIVEN_CLOCK (o), o->seed);
}

static void
clear_plan (gpointer shafts)
{
  liven_depth_give_back (((LivenShafts *) shafts)->depth);
}

static void
render_patch (gconstpointer shafts, const LivenInputs *inputs,
              LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_shafts) (shafts, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:light-shafts",
  .title = N_("Light Shafts"),
  .menu_label = N_("Light _Shafts..."),
  .description = N_("Draws shimmering rays of sunlight or moonlight"),
  .group = LIVEN_GROUP_WEATHER,
  .words = N_("sun, god rays, beams, sky"),
  .neutral = "strength=0",
  .looks = looks,
  .setup_reads = "shadows angle light-x light-y",
  .paced = TRUE,
  .slowest = "pixel-art=on length=4",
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
  effect->setup_reads_input = setup_reads_input;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenShafts);
  effect->clear_plan = clear_plan;
  effect->render_patch = render_patch;
  effect->check = liven_depth_check;

  liven_effect_class_describe (klass, &info);
}

#endif
