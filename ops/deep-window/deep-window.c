/* Sinks a card's art behind its frame, so that it shifts as the card tilts. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "core/properties/phase.h"

property_double (strength, _("Strength"), 0.5)
  description (_("How far behind the window the art lies"))
  value_range (0.0, 1.0)

property_double (shade, _("Shadow"), 0.5)
  description (_("How dark the frame's shadow on the art is"))
  value_range (0.0, 1.0)

#include "core/properties/window.h"
#include "core/properties/depth.h"
#include "core/properties/tilt.h"
#include "core/properties/pixel-art.h"
#define LIVEN_DEFAULT_MASK_FEATHER 0.0
#include "core/properties/more.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_deep_window
#define GEGL_OP_C_FILE "deep-window/deep-window.c"

#include "core/effect.h"
#include "core/cards/finish.h"
#include "core/cards/tilt.h"
#include "depth/shelf.h"
#include "depth/window.h"
#include "kernel.h"
#include "looks.h"

#include <gegl-op.h>

/* At full strength, as a share of the window's shorter side. */
#define DEEPEST  0.36

/* The sine of the tilt past which the art shifts no farther. */
#define STEEPEST 0.45f

/* Over this share of the longer side, one depth passes into the next. */
#define SOFTNESS 0.012

static LivenArtWindow
get_window (const GeglProperties *o)
{
  return (LivenArtWindow) { .area = LIVEN_AREA_INSIDE,
                            .left = o->area_left,
                            .top = o->area_top,
                            .right = o->area_right,
                            .bottom = o->area_bottom,
                            .rounding = o->area_rounding };
}

static LivenMovement
get_movement (const GeglProperties *o)
{
  return (LivenMovement) { o->motion, o->tilt, o->tilt_x, o->tilt_y };
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return liven_card_touched (layer, get_window (o), o->strength > 0);
}

static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   window = get_touched (operation, layer);
  LivenVector     limit = liven_tilt_limit (get_movement (o));
  gdouble         share =
      o->strength * DEEPEST * lesser (greater (limit.x, limit.y), STEEPEST);
  gdouble shift = share * MIN (window.width, window.height);

  /* The enlarging moves the art too, most at the window's edges. */
  return liven_rect_grown (
      rect,
      liven_whole_blocks (layer, shift + share * window.width)
          + 2 * layer->block,
      liven_whole_blocks (layer, shift + share * window.height)
          + 2 * layer->block);
}

/* What is near grows a little, so that the stretch at its edge falls on what is
 * behind it. */
static gpointer
soften (LivenDepthField *field, gboolean pixel_art)
{
  gint radius = ceil (SOFTNESS * MAX (field->cells.width, field->cells.height));

  if (!pixel_art)
    {
      g_autofree gfloat *grown =
          liven_window_most (field->levels, field->cells, radius);

      g_free (field->levels);
      field->levels = liven_window_mean (grown, field->cells, radius);
    }
  return field;
}

/* The depths in the window are spread over the whole range, since the frame is
 * likely to have taken the near end of it. */
static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  static const LivenDepthUse use = { soften,
                                     (GDestroyNotify) liven_depth_field_free };
  GeglProperties            *o = GEGL_PROPERTIES (operation);
  LivenDepthField           *shared =
      liven_depth_borrow (o->depth_map, &stage->layer, &use);

  if (!shared)
    return NULL;

  LivenCard card =
      liven_card (&stage->layer, get_window (o), (LivenTilt) { 0 });
  gsize            count = (gsize) shared->cells.width * shared->cells.height;
  gfloat           least = 1, most = 0;
  LivenDepthField *field = g_new (LivenDepthField, 1);

  for (gint j = -14; j <= 14; j++)
    for (gint i = -14; i <= 14; i++)
      {
        gfloat level = liven_depth_field_at (
            shared, &stage->layer,
            card.window_center.x + card.window_half.x * i / 16,
            card.window_center.y + card.window_half.y * j / 16);

        least = lesser (least, level);
        most = greater (most, level);
      }
  *field = (LivenDepthField) { shared->cells, g_new (gfloat, count) };
  for (gsize i = 0; i < count; i++)
    field->levels[i] =
        saturate ((shared->levels[i] - least) / greater (most - least, 0.2f));
  liven_depth_give_back (shared);
  return field;
}

static void
free_setup (gpointer field)
{
  if (field)
    liven_depth_field_free (field);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenMovement   movement = get_movement (o);
  LivenVector     n = liven_tilt_sines (movement, LIVEN_TIME (o));
  LivenVector     limit = liven_tilt_limit (movement);
  LivenCard       card =
      liven_card (&stage->layer, get_window (o), (LivenTilt) { 0 });
  LivenVector half = { greater (card.window_half.x, 0.5f),
                       greater (card.window_half.y, 0.5f) };
  gfloat      deep = o->strength * DEEPEST * 2 * lesser (half.x, half.y);
  gboolean    is_smooth = !stage->layer.pixel_art;

  /* The art is enlarged just enough to fill the window at any moment. */
  gfloat spare = greater (deep * lesser (limit.x, STEEPEST) / half.x,
                          deep * lesser (limit.y, STEEPEST) / half.y);

  *(LivenDeepWindow *) data = (LivenDeepWindow) {
    .layer = stage->layer,
    .field = stage->setup,
    .center = card.window_center,
    .half = half,
    .radius = card.window_radius,
    .zoom = is_smooth ? 1 - spare : 1,
    .shift = { deep * clamp (n.x, -STEEPEST, STEEPEST),
               deep * clamp (n.y, -STEEPEST, STEEPEST) },
    .shade = is_smooth * o->shade * lesser (4 * o->strength, 1),
    .shade_width = greater (0.35f * deep, 0.5f),
  };
}

static void
render_patch (gconstpointer window, const LivenInputs *inputs,
              LivenPatch *patch)
{
  liven_read (&inputs->input, patch, patch->rows);
  LIVEN_KERNEL (liven_deep_window_map) (window, patch);
  liven_read_mapped (&inputs->input, patch, liven_sampling_for (&inputs->layer),
                     patch->other);
  LIVEN_KERNEL (liven_deep_window_frame) (window, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:deep-window",
  .title = N_("Deep Window"),
  .menu_label = N_("_Deep Window..."),
  .description = N_("Sinks a card's art behind its frame, with parallax where "
                    "it has a depth"),
  .group = LIVEN_GROUP_CARDS,
  .words = N_("3D, parallax, diorama, trading card"),
  .neutral = "strength=0",
  .looks = looks,
  .setup_reads = "area-left area-top area-right area-bottom",
  .slowest = "area-left=0 area-top=0 area-right=1 area-bottom=1",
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
  effect->free_setup = free_setup;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenDeepWindow);
  effect->render_patch = render_patch;
  effect->check = liven_depth_check;

  liven_effect_class_describe (klass, &info);
  gegl_operation_class_set_key (GEGL_OPERATION_CLASS (klass),
                                "liven:goes-first", "true");
}

#endif
