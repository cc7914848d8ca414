/* Shows a layer as a card turning in perspective. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "core/properties/phase.h"
#include "core/properties/tilt.h"

property_double (perspective, _("Perspective"), 0.5)
  description (_("How close the viewer is: how much the near edge grows"))
  value_range (0.0, 1.0)

property_double (shadow, _("Shadow"), 0.0)
  description (_("The opacity of a shadow behind the card"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/more.h"
#include "core/properties/follower.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_card_tilt
#define GEGL_OP_C_FILE "card-tilt/card-tilt.c"

#include "core/effect.h"
#include "core/tilt.h"
#include "card-tilt/kernel.h"
#include "shading/shader.h"
#include "card-tilt/looks.h"

#include <gegl-op.h>

/* As shares of the longer side: how far below the card the shadow falls, and
 * how far it slides at a follower of 1. */
#define SHADOW_DROP  0.03
#define SHADOW_SLIDE 0.07
#define SHADOW_BLURS 4

/* One over the distance to the viewer, who is always clear of the card. */
static gdouble
nearness (const GeglProperties *o, const LivenLayer *layer)
{
  return o->perspective / hypot (layer->width, layer->height);
}

/* The card turns about its upright axis, and then about the level one. */
static void
make_projections (const GeglProperties *o, const LivenLayer *layer,
                  LivenProjection *to_screen, LivenProjection *to_card)
{
  LivenVector n = liven_tilt_sines (LIVEN_MOVEMENT (o), LIVEN_TIME (o));
  gdouble     cx = sqrt (1.0 - n.x * n.x), cy = sqrt (1.0 - n.y * n.y);
  gdouble     skew = -n.x * n.y, q = nearness (o, layer);
  gdouble     depth_x = q * n.x * cy, depth_y = q * n.y;

  *to_screen = (LivenProjection) {
    { { cx, 0, 0 }, { skew, cy, 0 }, { depth_x, depth_y, 1 } }
  };
  *to_card = (LivenProjection) { { { 1 / cx, 0, 0 },
                                   { -skew / (cx * cy), 1 / cy, 0 },
                                   { (skew * depth_y / cy - depth_x) / cx,
                                     -depth_y / cy, 1 } } };
}

static gint
outline_cell (const LivenLayer *layer)
{
  return liven_whole_blocks (layer, MAX (layer->width, layer->height)
                                        / (gdouble) LIVEN_OUTLINE_CELLS);
}

/* How far past the card's own pixels its shadow can spread, on the card. */
static gint
shadow_blur (const GeglProperties *o, const LivenLayer *layer)
{
  gint cells = layer->pixel_art ? 2 : LIVEN_OUTLINE_BORDER + 1;

  return o->shadow > 0 ? cells * outline_cell (layer) : 0;
}

static gint
shadow_travel (const GeglProperties *o, const LivenLayer *layer)
{
  LivenVector limit = liven_tilt_limit (LIVEN_MOVEMENT (o));
  gdouble     share = SHADOW_DROP + SHADOW_SLIDE * 1.5 * MAX (limit.x, limit.y);

  return o->shadow > 0
             ? ceil (share * MAX (layer->width, layer->height)) + layer->block
             : 0;
}

static gboolean
stays_flat (const GeglProperties *o)
{
  LivenVector limit = liven_tilt_limit (LIVEN_MOVEMENT (o));

  return limit.x == 0 && limit.y == 0 && o->shadow == 0;
}

static gdouble
farthest_from (gdouble middle, gint start, gint length)
{
  return MAX (middle - start, start + length - middle);
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenVector     limit = liven_tilt_limit (LIVEN_MOVEMENT (o));
  gdouble         fringe = 1 + shadow_blur (o, layer);
  LivenRect       all = layer->bounds;
  gdouble x = farthest_from (layer->width / 2.0, all.x, all.width) + fringe;
  gdouble y = farthest_from (layer->height / 2.0, all.y, all.height) + fringe;
  gdouble rise = x * limit.x + y * limit.y;

  if (stays_flat (o))
    return liven_input_rect (layer);

  /* A moving card is never at its limit both ways at once. */
  if (o->motion != LIVEN_MOTION_STILL)
    rise = MIN (rise, hypot (x, y) * o->tilt * G_PI / 180);

  gdouble zoom = 1 / MAX (1 - nearness (o, layer) * rise, 0.25);
  gdouble more_x = zoom * x - layer->width / 2.0;
  gdouble more_y = zoom * (y + x * limit.x * limit.y) - layer->height / 2.0;
  gint    travel = shadow_travel (o, layer);

  return liven_rect_grown (liven_layer_rect (layer),
                           liven_whole_blocks (layer, more_x + travel),
                           liven_whole_blocks (layer, more_y + travel));
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return stays_flat (GEGL_PROPERTIES (operation))
             ? (GeglRectangle) { 0 }
             : get_extent (operation, layer);
}

/* The box around a rectangle's picture, with room for sampling and blocks. */
static GeglRectangle
projected (const LivenProjection *projection, const LivenLayer *layer,
           GeglRectangle rect)
{
  gfloat left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
  gint   slack = 2 * layer->block;

  rect = liven_rect_grown (rect, slack, slack);
  for (gint corner = 0; corner < 4; corner++)
    {
      LivenVector at =
          liven_project (projection, layer, rect.x + corner % 2 * rect.width,
                         rect.y + (corner > 1) * rect.height);

      left = MIN (left, at.x);
      right = MAX (right, at.x);
      top = MIN (top, at.y);
      bottom = MAX (bottom, at.y);
    }

  return liven_rect_covering (left - slack, top - slack, right + slack,
                              bottom + slack);
}

static GeglRectangle
get_required (GeglOperation *operation, const LivenLayer *layer,
              GeglRectangle rect)
{
  LivenProjection to_screen, to_card;

  make_projections (GEGL_PROPERTIES (operation), layer, &to_screen, &to_card);
  return projected (&to_card, layer, rect);
}

static GeglRectangle
get_dependents (GeglOperation *operation, const LivenLayer *layer,
                GeglRectangle rect)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenProjection to_screen, to_card;
  gint blur = shadow_blur (o, layer), travel = shadow_travel (o, layer);

  make_projections (o, layer, &to_screen, &to_card);
  return liven_rect_grown (
      projected (&to_screen, layer, liven_rect_grown (rect, blur, blur)),
      travel, travel);
}

static gboolean
has_shadow (GeglOperation *operation)
{
  return GEGL_PROPERTIES (operation)->shadow > 0;
}

static void
trace_outline (const LivenPad *input, LivenCardTilt *card)
{
  LivenPatch   *patch = gegl_scratch_new (LivenPatch, 1);
  gint          room = LIVEN_OUTLINE_ROOM * card->cell;
  GeglRectangle part = liven_rect_overlap (
      input->extent,
      liven_rect_grown (liven_layer_rect (&card->layer), room, room));
  gint right = part.x + part.width, bottom = part.y + part.height;

  for (patch->y = part.y; patch->y < bottom; patch->y += LIVEN_PATCH_HEIGHT)
    for (patch->x = part.x; patch->x < right; patch->x += LIVEN_PATCH_WIDTH)
      {
        patch->width = MIN (LIVEN_PATCH_WIDTH, right - patch->x);
        patch->height = MIN (LIVEN_PATCH_HEIGHT, bottom - patch->y);
        liven_read (input, patch, patch->rows);
        LIVEN_KERNEL (liven_card_tilt_trace) (card, patch);
      }

  gegl_scratch_free (patch);
}

/* A 1-2-1 blur along one axis. The border stays bare, so rows do not mix. */
static void
blur_outline (gfloat *outline, gint stride)
{
  gint count = LIVEN_OUTLINE_SIDE * LIVEN_OUTLINE_SIDE;

  for (gint i = 0; i < count - stride; i++)
    outline[i] = (outline[i] + outline[i + stride]) / 2;
  for (gint i = count - 1; i >= stride; i--)
    outline[i] = (outline[i] + outline[i - stride]) / 2;
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  LivenCardTilt    *card = data;
  LivenProjection   to_screen;

  card->layer = *layer;
  card->shadow = o->shadow;
  make_projections (o, layer, &to_screen, &card->to_card);
  if (o->shadow == 0)
    return;

  LivenVector f = LIVEN_TILT (o).f;
  gdouble     side = MAX (layer->width, layer->height);
  gdouble     most = shadow_travel (o, layer);

  card->shadow_offset =
      (LivenVector) { CLAMP (-side * SHADOW_SLIDE * f.x, -most, most),
                      CLAMP (side * (SHADOW_DROP - SHADOW_SLIDE * f.y), -most,
                             most) };
  card->cell = outline_cell (layer);
  trace_outline (stage->input, card);

  for (gint pass = 0; pass < SHADOW_BLURS && !layer->pixel_art; pass++)
    {
      blur_outline (card->outline, 1);
      blur_outline (card->outline, LIVEN_OUTLINE_SIDE);
    }
}

static void
render_patch (gconstpointer plan, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenCardTilt *card = plan;

  LIVEN_KERNEL (liven_card_tilt_map) (card, patch);
  liven_read_mapped (&inputs->input, patch, liven_sampling_for (&inputs->layer),
                     patch->rows);
  if (card->shadow > 0)
    LIVEN_KERNEL (liven_card_tilt_shadow) (card, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:card-tilt",
  .title = N_("Card Tilt"),
  .menu_label = N_("_Card Tilt..."),
  .description = N_("Turns the layer in perspective like a card. Put it after "
                    "a foil with the same tilt"),
  .group = LIVEN_GROUP_CARDS,
  .words = N_("3D, rotate, perspective, trading card"),
  .neutral = "tilt=0 tilt-x=0 tilt-y=0 shadow=0",
  .looks = looks,
  .slowest = "tilt=60 perspective=1 shadow=1",
  .needs_alpha = TRUE,
  .removes = TRUE,
  .extra_color = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->get_required = get_required;
  effect->get_dependents = get_dependents;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenCardTilt);
  effect->plan_reads_input = has_shadow;
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
