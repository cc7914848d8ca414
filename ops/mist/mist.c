/* Fog, cloud and smoke. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "core/properties/phase.h"

property_double (strength, _("Density"), 0.75)
  description (_("The opacity of the thickest parts"))
  value_range (0.0, 1.0)

property_double (coverage, _("Coverage"), 0.6)
  description (_("From a few wisps at 0 to an unbroken bank at 1"))
  value_range (0.0, 1.0)

property_color (color, _("Color"), "#eef3fa")
  description (_("The color of the mist where it is lit"))

property_double (size, _("Size"), 0.6)
  description (_("The width of the largest shapes, as a share of the layer"))
  value_range (0.02, 2.0)
  ui_range (0.1, 1.0)

property_double (wind, _("Wind"), 0.5)
  description (_("Blows the mist to the right, or below 0 to the left"))
  value_range (-2.0, 2.0)
  ui_range (-1.0, 1.0)

property_double (rise, _("Rise"), 0.0)
  description (_("Lifts it like smoke, or below 0 lets it sink"))
  value_range (-2.0, 2.0)
  ui_range (-1.0, 1.0)

property_double (top, _("Top"), 0.35)
  description (_("Where the band of mist begins. At 0 it has no upper edge"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")

property_double (bottom, _("Bottom"), 1.0)
  description (_("Where the band of mist ends. At 1 it has no lower edge"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_double (softness, _("Softness"), 0.8)
  description (_("From the clear edges of a cloud at 0 to a haze at 1"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_double (stretch, _("Stretch"), 3.0)
  description (_("How many times wider than tall the shapes are"))
  value_range (0.25, 8.0)
  ui_meta ("visible", "more-options")

property_double (shading, _("Shading"), 0.15)
  description (_("How dark the shadows within the mist are"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

#include "core/properties/seed.h"
#include "core/properties/depth.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_mist
#define GEGL_OP_C_FILE "mist/mist.c"

#include "core/clock.h"
#include "core/effect.h"
#include "depth/shelf.h"
#include "looks.h"
#include "mist/kernel.h"
#include "shading/light.h"

#include <gegl-op.h>

/* How far a wind of 1 carries the mist in a cycle, as a share of the art. */
#define DRIFT 0.3

/* The band, which regions and pixels both go by. */
static LivenMist
lay_out (const GeglProperties *o, const LivenLayer *layer)
{
  gdouble   top = MIN (o->top, o->bottom), bottom = MAX (o->top, o->bottom);
  LivenMist mist = {
    .layer = *layer,
    .top = layer->art.y + top * layer->art.height,
    .bottom = layer->art.y + bottom * layer->art.height,
  };

  mist.fade = (mist.bottom - mist.top) * (top > 0 && bottom < 1 ? 0.5 : 0.7);
  if (top <= 0)
    mist.top = MIN (layer->bounds.y, 0) - mist.fade - layer->block;
  if (bottom >= 1)
    mist.bottom = MAX (layer->bounds.y + layer->bounds.height, layer->height)
                  + mist.fade + layer->block;

  /* About two nodes to the finest wisp. */
  gdouble size = o->size * liven_art_size (layer);

  mist.size = MAX (size, 4 * layer->block);
  mist.cell = CLAMP (size / MAX (o->stretch, 1) / 70, 1, 64);
  mist.octaves = layer->pixel_art ? 3 : 5;
  return mist;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenMist       mist = lay_out (o, layer);
  gint            spill = MAX (mist.cell, layer->block);
  GeglRectangle   band = liven_rect_covering (
      layer->bounds.x, mist.top - spill, layer->bounds.x + layer->bounds.width,
      mist.bottom + spill);

  return o->strength > 0 ? liven_rect_overlap (band, liven_input_rect (layer))
                         : (GeglRectangle) { 0 };
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenMist      *mist = data;
  gdouble         drift = DRIFT * liven_art_size (&stage->layer);

  *mist = lay_out (o, &stage->layer);
  mist->depth = liven_depth_borrow (o->depth_map, &stage->layer, NULL);
  mist->color = liven_color (operation, o->color);
  mist->seed = hash (0, 0, o->seed);
  mist->clock = LIVEN_CLOCK (o);
  mist->stretch = o->stretch;
  mist->drift_x = o->wind * drift;
  mist->drift_y = -o->rise * drift;
  mist->coverage = o->coverage;
  mist->softness = mix (0.06f, 1.1f, o->softness);
  mist->detail = stage->layer.pixel_art ? 0.8f : mix (2, 0.9f, o->softness);
  mist->shading = o->shading;
  mist->opacity = o->strength;
}

static void
clear_plan (gpointer mist)
{
  liven_depth_give_back (((LivenMist *) mist)->depth);
}

static void
render_patch (gconstpointer mist, const LivenInputs *inputs, LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_mist) (mist, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:mist",
  .title = N_("Mist"),
  .menu_label = N_("_Mist..."),
  .description = N_("Draws drifting fog, cloud or smoke"),
  .group = LIVEN_GROUP_WEATHER,
  .words = N_("haze, steam, atmosphere, sky"),
  .neutral = "strength=0",
  .looks = looks,
  .paced = TRUE,
  .slowest = "top=0 size=0.1",
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenMist);
  effect->clear_plan = clear_plan;
  effect->render_patch = render_patch;
  effect->check = liven_depth_check;

  liven_effect_class_describe (klass, &info);
}

#endif
