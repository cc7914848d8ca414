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

property_string (back, _("Back"), "")
  description (_("The picture on the card's other side. Without one, the "
                 "front shows through"))
  ui_meta ("liven:role", "picture")
  ui_meta ("liven:covers", "content")
  ui_meta ("visible", "0")

#include "core/properties/pixel-art.h"
#include "core/properties/more.h"
#include "core/properties/follower.h"

property_double (turn, _("Turn"), 0.0)
  description (_("Turns the card farther to the right, in degrees. At 180 its "
                 "back shows"))
  value_range (-1080.0, 1080.0)
  ui_range (-360.0, 360.0)
  ui_meta ("visible", "more-options")

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_card_tilt
#define GEGL_OP_C_FILE "card-tilt/card-tilt.c"

#include "core/effect.h"
#include "core/stored-picture.h"
#include "core/cards/tilt.h"
#include "card-tilt/kernel.h"
#include "shading/shader.h"
#include "card-tilt/looks.h"

#include <gegl-op.h>

/* As shares of the longer side: how far below the card the shadow falls, and
 * how far it slides at a follower of 1. */
#define SHADOW_DROP  0.03
#define SHADOW_SLIDE 0.07
#define SHADOW_BLURS 4

/* A card that is seen from its edge keeps this share of its width, and this
 * share of its light. */
#define THINNEST     0.015
#define DIMMEST      0.55

/* The most samples across a pixel of a card that is seen from its edge. */
#define MOST_TAPS    6

/* One over the distance to the viewer, who is always clear of the card. */
static gdouble
nearness (const GeglProperties *o, const LivenLayer *layer)
{
  return o->perspective / hypot (layer->width, layer->height);
}

/* Whether it may pass its edge, and show its back. */
static gboolean
turns_over (const GeglProperties *o)
{
  return o->motion == LIVEN_MOTION_FLIP || o->turn != 0;
}

/* The sine and the cosine of its turn about the upright axis. */
static LivenPoint
get_facing (const GeglProperties *o)
{
  LivenVector n = liven_tilt_sines (LIVEN_MOVEMENT (o), LIVEN_TIME (o));
  gdouble     angle = o->turn * G_PI / 180
                  + (o->motion == LIVEN_MOTION_FLIP
                         ? liven_tilt_flip (LIVEN_MOVEMENT (o), LIVEN_TIME (o))
                         : asinf (n.x));

  if (!turns_over (o))
    return (LivenPoint) { n.x, sqrt (1.0 - n.x * n.x) };
  return (LivenPoint) {
    sin (angle), copysign (MAX (fabs (cos (angle)), THINNEST), cos (angle))
  };
}

/* The card turns about its upright axis, and then about the level one. */
static void
make_projections (const GeglProperties *o, const LivenLayer *layer,
                  LivenProjection *to_screen, LivenProjection *to_card)
{
  LivenVector n = liven_tilt_sines (LIVEN_MOVEMENT (o), LIVEN_TIME (o));
  LivenPoint  facing = get_facing (o);
  gfloat      sx = facing.x;
  gdouble     cx = facing.y, cy = sqrt (1.0 - n.y * n.y);
  gdouble     skew = -sx * n.y, q = nearness (o, layer);
  gdouble     depth_x = q * sx * cy, depth_y = q * n.y;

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
  gdouble most = o->motion == LIVEN_MOTION_FLIP ? 0.3 : MAX (limit.x, limit.y);
  gdouble share = SHADOW_DROP + SHADOW_SLIDE * 1.5 * most;

  return o->shadow > 0
             ? ceil (share * MAX (layer->width, layer->height)) + layer->block
             : 0;
}

static gboolean
stays_flat (const GeglProperties *o)
{
  LivenVector limit = liven_tilt_limit (LIVEN_MOVEMENT (o));

  return limit.x == 0 && limit.y == 0 && o->shadow == 0 && !turns_over (o);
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

  if (stays_flat (o))
    return liven_input_rect (layer);
  if (turns_over (o))
    limit.x = 1;

  gdouble rise = x * limit.x + y * limit.y;

  /* A moving card is never at its limit both ways at once. */
  if (o->motion != LIVEN_MOTION_STILL && !turns_over (o))
    rise = MIN (rise, hypot (x, y) * o->tilt * G_PI / 180);

  gdouble zoom = 1 / MAX (1 - nearness (o, layer) * rise, 0.25);
  /* It is narrow whenever its edge is near. */
  gdouble wide =
      turns_over (o)
          ? 1
                / sqrt (MAX (square (1 - nearness (o, layer) * y * limit.y)
                                 - square (nearness (o, layer) * x),
                             1 / 16.0))
          : zoom;
  gdouble more_x = wide * x - layer->width / 2.0;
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

  /* Part of the rectangle may lie past the card's horizon. */
  if (turns_over (GEGL_PROPERTIES (operation)))
    return liven_input_rect (layer);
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

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  LivenPad back = liven_stored_picture_load (GEGL_PROPERTIES (operation)->back,
                                             &stage->layer, stage->input);

  return g_memdup2 (&back, sizeof back);
}

static void
free_setup (gpointer back)
{
  g_clear_object (&((LivenPad *) back)->buffer);
  g_free (back);
}

static gboolean
check (GeglOperation *operation, GError **error)
{
  return liven_stored_picture_check (operation,
                                     GEGL_PROPERTIES (operation)->back, error);
}

static void
plan_turn (const GeglProperties *o, LivenCardTilt *card)
{
  gdouble width = get_facing (o).y;

  card->shows_back = width < 0;
  card->taps = 1;
  card->light = 1;
  if (!turns_over (o) || card->layer.pixel_art)
    return;
  card->taps = MIN (ceil (0.6 / fabs (width)), MOST_TAPS);
  card->light = mix (DIMMEST, 1, smoothstep (0, 0.85f, fabs (width)));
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
  plan_turn (o, card);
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

/* `aside` moves the samples across their pixels. Spoils patch->other. */
static void
read_card (const LivenCardTilt *card, const LivenInputs *inputs, gfloat aside,
           LivenPatch *patch)
{
  const LivenPad  *back = inputs->setup;
  LivenSampleFlags sampling = liven_sampling_for (&inputs->layer);

  LIVEN_KERNEL (liven_card_tilt_map) (card, aside, patch);
  liven_read_mapped (&inputs->input, patch, sampling, patch->rows);
  if (!card->shows_back || !back->buffer)
    return;

  LIVEN_KERNEL (liven_card_tilt_mirror) (liven_rect_to (back->extent), patch);
  liven_read_mapped (back, patch, sampling | LIVEN_SAMPLE_CLAMP, patch->other);
  LIVEN_KERNEL (liven_card_tilt_cover) (card, patch);
}

static void
render_patch (gconstpointer plan, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenCardTilt *card = plan;

  if (card->light == 1)
    read_card (card, inputs, 0, patch);
  else
    {
      LivenRow *sums = gegl_scratch_new0 (LivenRow, patch->height);

      for (gint tap = 0; tap < card->taps; tap++)
        {
          read_card (card, inputs, (tap + 0.5f) / card->taps - 0.5f, patch);
          LIVEN_KERNEL (liven_card_tilt_gather) (patch, sums);
        }
      LIVEN_KERNEL (liven_card_tilt_light) (card, sums, patch);
      gegl_scratch_free (sums);
    }
  if (card->shadow > 0)
    LIVEN_KERNEL (liven_card_tilt_shadow) (card, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:card-tilt",
  .title = N_("Card Tilt"),
  .menu_label = N_("_Card Tilt..."),
  .description = N_("Turns the layer in perspective like a card, or flips it "
                    "over"),
  .group = LIVEN_GROUP_CARDS,
  .words = N_("3D, rotate, perspective, trading card"),
  .neutral = "motion=orbit tilt=0 tilt-x=0 tilt-y=0 turn=0 shadow=0",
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
  effect->make_setup = make_setup;
  effect->free_setup = free_setup;
  effect->check = check;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenCardTilt);
  effect->plan_reads_input = has_shadow;
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
  gegl_operation_class_set_key (GEGL_OPERATION_CLASS (klass),
                                "liven:turns-card", "true");
}

#endif
