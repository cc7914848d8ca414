/* A line and a glow round the art, or light wherever the mask is painted. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_outline_motion)
  enum_value (LIVEN_OUTLINE_PULSE, "pulse", N_("Pulse"))
  enum_value (LIVEN_OUTLINE_AURA,  "aura",  N_("Aura"))
  enum_value (LIVEN_OUTLINE_CRAWL, "crawl", N_("Running light"))
  enum_value (LIVEN_OUTLINE_MARCH, "march", N_("Marching ants"))
  enum_value (LIVEN_OUTLINE_STILL, "still", N_("Still"))
enum_end (LivenOutlineMotion)

#include "core/properties/phase.h"

property_enum (motion, _("Motion"), LivenOutlineMotion, liven_outline_motion,
               LIVEN_OUTLINE_PULSE)
  description (_("How the line and the glow move"))

property_double (width, _("Width"), 1.0)
  description (_("How thick the line is. In pixel art, 1 is one pixel"))
  value_range (0.0, 16.0)
  ui_range (0.0, 5.0)

property_color (color, _("Color"), "#ffffff")
  description (_("The color of the line"))

property_double (glow, _("Glow"), 0.7)
  description (_("The light round the art. With a mask, it fills what is "
                 "painted"))
  value_range (0.0, 1.0)

property_color (glow_color, _("Glow color"), "#38b6ff")
  description (_("The color of that light, which a moving line takes too"))

property_double (glow_size, _("Glow size"), 1.0)
  description (_("How far the glow reaches"))
  value_range (0.1, 4.0)
  ui_range (0.2, 2.5)

property_double (strength, _("Strength"), 1.0)
  description (_("The opacity of all that is drawn"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"

property_boolean (corners, _("Corners"), FALSE)
  description (_("In pixel art, fill the line's corners too"))
  ui_meta ("visible", "! pixel-art {off}")

#define LIVEN_DEFAULT_MASK_FEATHER 0.0
#include "core/properties/more.h"
#include "core/properties/grow.h"
#include "core/properties/seed.h"
#include "core/properties/flash-guard.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_outline
#define GEGL_OP_C_FILE "outline/outline.c"

#include "core/input/cover.h"
#include "core/effect.h"
#include "core/flash-guard.h"
#include "core/untouched.h"
#include "looks.h"
#include "shape.h"

#include <gegl-op.h>

static LivenPen
get_pen (const GeglProperties *o)
{
  return (LivenPen) { o->width, o->glow_size, o->corners,
                      o->motion == LIVEN_OUTLINE_AURA };
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   input = liven_input_rect (layer);
  LivenPen        pen = get_pen (o);

  if (o->glow <= 0)
    pen.glow_size = 0;

  gint margin = liven_pen_get_margin (pen, layer, input);

  return o->strength > 0 && o->grow
             ? liven_rect_in_blocks (layer,
                                     liven_rect_grown (input, margin, margin))
             : input;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->strength > 0
             ? get_extent (operation, layer)
             : (GeglRectangle) { 0 };
}

/* The mask is the shape, and all that is drawn already lies inside it. */
static LivenMaskUse
get_mask_use (GeglOperation *operation)
{
  return LIVEN_MASK_LEFT_TO_EFFECT;
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  LivenOutlined shape =
      liven_outlined_find (get_pen (GEGL_PROPERTIES (operation)), stage);

  return g_memdup2 (&shape, sizeof shape);
}

static void
free_setup (gpointer shape)
{
  liven_outlined_clear (shape);
  g_free (shape);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties      *o = GEGL_PROPERTIES (operation);
  const LivenLayer    *layer = &stage->layer;
  const LivenOutlined *shape = stage->setup;
  LivenClock clock = LIVEN_GUARDED_CLOCK (o, layer, 1, o->loop_length);
  gdouble    width =
      liven_pen_get_width (get_pen (o), layer, liven_rect_from (shape->box));
  gdouble wisp = MAX (shape->reach, 6 * layer->block);

  *(LivenOutline *) data = (LivenOutline) {
    .layer = *layer,
    .shape = *shape,
    .stir = (LivenStir) o->motion,
    /* The seed starts a pulse or a light somewhere else. */
    .t = fraction (clock.t + (o->seed ? unit (scramble (o->seed)) : 0)),
    .wisps = liven_rising (clock, 0.75 * wisp, 2.2 * wisp, 3, 2 * o->seed),
    .curls = liven_rising (clock, 1.2 * wisp, 1.1 * wisp, 5, 2 * o->seed + 1),
    .width = width,
    .dash = layer->pixel_art ? 4 * layer->block : MAX (3.5 * width, 4),
    .spill = shape->inward ? 1.15 : liven_pen_get_spill (get_pen (o)) + 0.2,
    .glow = o->glow,
    .strength = o->strength,
    .color = liven_color (operation, o->color),
    .glow_color = liven_color (operation, o->glow_color),
  };
}

/* No pixel of the tile is nearer to the edge than this. */
static gfloat
least_distance (const LivenOutlined *shape, GeglRectangle tile)
{
  return liven_levels_at (shape->distance, tile.x + tile.width / 2.0f,
                          tile.y + tile.height / 2.0f)
         - 0.5f * length (tile.width, tile.height) - 2 * shape->distance->cell;
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenOutline  *outline = data;
  const LivenOutlined *shape = &outline->shape;
  gboolean             has_line = FALSE, has_glow = FALSE;

  if (shape->distance
      && liven_patch_meets (
          inputs, patch, liven_rect_from (liven_levels_rect (shape->distance))))
    {
      gfloat clear =
          least_distance (shape, liven_patch_get_tile (inputs, patch))
          - outline->width - inputs->layer.block;

      has_line = outline->width > 0 && clear < 0;
      has_glow =
          outline->glow > 0
          && (inputs->layer.masked || clear < outline->spill * shape->reach);
    }
  if (!has_line && !has_glow)
    {
      liven_patch_leave_untouched (patch);
      return;
    }

  /* The line is nearer to the eye than the glow. */
  liven_read (&inputs->input, patch, patch->rows);
  if (has_line && !shape->inward)
    LIVEN_KERNEL (liven_outline_line) (outline, patch);
  if (has_glow)
    LIVEN_KERNEL (liven_outline_glow) (outline, patch);
  if (has_line && shape->inward)
    LIVEN_KERNEL (liven_outline_line) (outline, patch);
  if (shape->inward)
    liven_patch_keep_within (
        inputs, patch,
        liven_rect_in_blocks (&inputs->layer, liven_rect_from (shape->box)));
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:outline",
  .title = N_("Outline"),
  .menu_label = N_("_Outline..."),
  .description = N_("Draws a line, a glow or an aura round the art"),
  .words = N_("halo, border, stroke, highlight, magic"),
  .group = LIVEN_GROUP_GAMES,
  .neutral = "strength=0",
  .looks = looks,
  .setup_reads = "width glow-size",
  .slowest = "motion=aura glow-size=4 width=16",
  .paced = TRUE,
  .needs_alpha = TRUE,
  .reads_whole_input = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->make_setup = make_setup;
  effect->free_setup = free_setup;
  effect->setup_reads_input = liven_always;
  effect->get_mask_use = get_mask_use;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenOutline);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
