/* Moves the layer as a whole: it shifts, turns about a pivot, or stretches. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
#include "move/properties.h"
#else

#define GEGL_OP_NAME   liven_move
#define GEGL_OP_C_FILE "move/move.c"

#include "blocks.h"
#include "breath.h"
#include "core/clock.h"
#include "core/effect.h"
#include "core/settings.h"
#include "core/input/edges.h"
#include "kernel.h"
#include "looks.h"
#include "path.h"

#include <gegl-op.h>

/* Each motion at strength 1. Lengths are shares of the subject's height, or of
 * its longer side for a shake or a drift. The swing is in turns. */
#define BOB    0.05
#define SHAKE  0.025
#define WANDER 0.06
#define BREATH 0.03
#define SWING  (8.0 / 360)

/* A shift in pixels, a clockwise turn, and the logarithm of a stretch up. */
typedef struct
{
  gdouble x, y, turn, stretch;
} Pose;

static gdouble
wave (gdouble turns)
{
  return sin (LIVEN_TAU * turns);
}

static gdouble
overtone (LivenClock clock, gint turns, gint extra)
{
  return wave (liven_clock_wave (clock, turns, extra));
}

static gdouble
there_and_back (gdouble t)
{
  return (1 - cos (LIVEN_TAU * t)) / 2;
}

static gboolean
breathes_in_blocks (const GeglProperties *o, const LivenLayer *layer)
{
  return o->motion == LIVEN_MOVE_BREATHE && layer->pixel_art;
}

/* Pixel art moves by at least one block, however gentle the motion. */
static gdouble
travel (const GeglProperties *o, const LivenLayer *layer, gdouble length)
{
  return MAX (o->strength * length, layer->pixel_art ? layer->block : 0);
}

/* The farthest that each part of the pose goes, apart from a path's. */
static Pose
get_limits (const GeglProperties *o, const LivenLayer *layer, GeglRectangle box)
{
  gdouble side = MAX (box.width, box.height), part = MIN (o->strength, 1);
  gdouble rock = part * o->rock / 360, angle = o->angle / 360;
  gdouble bob = travel (o, layer, BOB * box.height);
  gdouble shake = travel (o, layer, SHAKE * side);
  gdouble wander = travel (o, layer, WANDER * side);

  switch (o->motion)
    {
    case LIVEN_MOVE_BOB:
      return (Pose) { bob * wave (0.25 - fabs (angle)),
                      fabs (angle) < 0.5 ? bob * wave (angle) : 0, rock };
    case LIVEN_MOVE_SWING:
      return (Pose) { .turn = o->strength * SWING };
    case LIVEN_MOVE_SPIN:
      return (Pose) { .turn = o->clockwise ? part : -part };
    case LIVEN_MOVE_BREATHE:
      return (Pose) { .stretch = layer->pixel_art ? 0 : o->strength * BREATH };
    case LIVEN_MOVE_SHAKE:
      return (Pose) { shake, shake, rock };
    case LIVEN_MOVE_WANDER:
      return (Pose) { wander, wander / 2, rock };
    default:
      return (Pose) { 0 };
    }
}

static GArray *
new_path (const GeglProperties *o, const LivenLayer *layer)
{
  return liven_path_new (o->motion == LIVEN_MOVE_PATH ? o->path : "",
                         layer->art, o->route == LIVEN_ROUTE_CLOSED);
}

static Pose
pose_on_path (const GeglProperties *o, const LivenLayer *layer, gdouble t)
{
  g_autoptr (GArray) path = new_path (o, layer);
  gdouble            part = MIN (o->strength, 1);
  LivenPoint at = liven_path_at (path, o->route == LIVEN_ROUTE_ONCE ? o->phase
                                       : o->route == LIVEN_ROUTE_CLOSED
                                           ? t
                                           : there_and_back (t));

  return (Pose) { part * at.x, part * at.y };
}

/* Every motion starts from where the layer was drawn. */
static Pose
get_pose (const GeglProperties *o, const LivenStage *stage)
{
  Pose       most = get_limits (o, &stage->layer, stage->box);
  LivenClock clock = LIVEN_CLOCK (o);
  gdouble    t = clock.t;

  switch (o->motion)
    {
    case LIVEN_MOVE_BOB:
      /* A boat tips most while it rises or falls. */
      return (Pose) { -most.x * wave (t), -most.y * wave (t),
                      most.turn * wave (t + 0.25) };
    case LIVEN_MOVE_SPIN:
      return (Pose) { .turn = most.turn
                              * (o->strength < 1 ? there_and_back (t) : t) };
    case LIVEN_MOVE_SHAKE:
      /* No wave is too quick for a loop of 24 frames. */
      return (Pose) {
        most.x * (0.6 * overtone (clock, 7, 0) + 0.4 * overtone (clock, 11, 1)),
        most.y * (0.4 * overtone (clock, 5, -1) - 0.6 * overtone (clock, 9, 0)),
        most.turn * overtone (clock, 10, 1)
      };
    case LIVEN_MOVE_WANDER:
      return (Pose) {
        most.x * wave (t),
        most.y * (0.7 * overtone (clock, 2, -1) - 0.3 * there_and_back (t)),
        most.turn * wave (t + 0.25)
      };
    case LIVEN_MOVE_PATH:
      return pose_on_path (o, &stage->layer, LIVEN_TIME (o));
    default:
      return (Pose) { 0, 0, most.turn * wave (t), most.stretch * wave (t) };
    }
}

static LivenMovePivot
choose_pivot (const GeglProperties *o)
{
  gboolean turns =
      o->motion == LIVEN_MOVE_SWING || o->motion == LIVEN_MOVE_SPIN;

  if (turns && o->pivot != LIVEN_PIVOT_AUTO)
    return o->pivot;
  return o->motion == LIVEN_MOVE_SWING     ? LIVEN_PIVOT_TOP
         : o->motion == LIVEN_MOVE_BREATHE ? LIVEN_PIVOT_BOTTOM
                                           : LIVEN_PIVOT_CENTER;
}

static LivenPoint
get_pivot (const GeglProperties *o, const LivenLayer *layer, GeglRectangle box)
{
  LivenRect      art = layer->art;
  LivenMovePivot pivot = choose_pivot (o);

  if (pivot == LIVEN_PIVOT_POINT)
    return (LivenPoint) { art.x + o->pivot_x * art.width,
                          art.y + o->pivot_y * art.height };
  return (LivenPoint) { box.x + box.width / 2.0,
                        box.y + box.height * (pivot - LIVEN_PIVOT_TOP) / 2.0 };
}

static gint
deepest_breath (const GeglProperties *o, const LivenLayer *layer, gint height)
{
  return lround (travel (o, layer, BREATH * height) / layer->block);
}

/* The farthest that a turn or a stretch can take any of a box, or with
 * `past_sides` how far out of the box. */
static LivenPoint
get_sweep (GeglOperation *operation, const LivenLayer *layer, GeglRectangle box,
           gboolean past_sides)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   subject = liven_largest_subject (operation, layer);
  Pose            most = get_limits (o, layer, subject);
  LivenPoint      pivot = get_pivot (o, layer, subject);
  gdouble         x = pivot.x - box.x, y = pivot.y - box.y;
  gdouble arm_x = MAX (x, box.width - x), arm_y = MAX (y, box.height - y);
  gdouble turn = MIN (fabs (most.turn), 0.5), grown = expm1 (most.stretch);
  gdouble sideways = wave (MIN (turn, 0.25));
  /* Past a quarter turn, the longer arm comes round to the shorter one's side.
   */
  gdouble over = MAX (wave (turn - 0.25), 0), inward = 1 - wave (turn + 0.25);

  return (LivenPoint) {
    fabs (most.x) + arm_y * sideways + arm_x * grown
        + (past_sides ? fabs (2 * x - box.width) * over : arm_x * inward),
    fabs (most.y) + arm_x * sideways + arm_y * grown
        + (past_sides ? fabs (2 * y - box.height) * over : arm_y * inward)
  };
}

/* The box around the shifts along the path, which includes no shift at all. */
static GeglRectangle
get_path_box (const GeglProperties *o, const LivenLayer *layer)
{
  g_autoptr (GArray) path = new_path (o, layer);
  GeglRectangle      box = { 0, 0, 1, 1 };
  gint               block = layer->block;
  gdouble            part = MIN (o->strength, 1) / block;

  for (guint i = 0; i < path->len; i++)
    {
      LivenPoint at = g_array_index (path, LivenPoint, i);

      box = liven_rect_around (
          box, (GeglRectangle) { block * lround (part * at.x),
                                 block * lround (part * at.y), 1, 1 });
    }
  return (GeglRectangle) { box.x, box.y, box.width - 1, box.height - 1 };
}

static gint
breath_height (GeglOperation *operation, const LivenLayer *layer)
{
  return layer->block
         * deepest_breath (GEGL_PROPERTIES (operation), layer,
                           liven_largest_subject (operation, layer).height);
}

/* The input, with room for every pose. */
static GeglRectangle
get_room (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   rect = liven_input_rect (layer);

  if (o->strength == 0)
    return rect;
  if (breathes_in_blocks (o, layer))
    return liven_rect_grown (rect, 0, breath_height (operation, layer));

  GeglRectangle path = get_path_box (o, layer);
  LivenPoint    sweep = get_sweep (operation, layer, rect, TRUE);
  gint          blur = layer->pixel_art ? 0 : 2;

  return liven_rect_grown ((GeglRectangle) { rect.x + path.x, rect.y + path.y,
                                             rect.width + path.width,
                                             rect.height + path.height },
                           liven_whole_blocks (layer, sweep.x + blur),
                           liven_whole_blocks (layer, sweep.y + blur));
}

static LivenPoint
get_farthest (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  /* A mask mixes a spin, and does not scale it. */
  if (o->motion == LIVEN_MOVE_SPIN)
    return (LivenPoint) { 0 };
  if (breathes_in_blocks (o, layer))
    return (LivenPoint) { 0, breath_height (operation, layer) };

  GeglRectangle path = get_path_box (o, layer);
  LivenPoint    sweep =
      get_sweep (operation, layer, liven_rect_from (layer->mask_box), FALSE);

  return (LivenPoint) { sweep.x + MAX (-path.x, path.x + path.width),
                        sweep.y + MAX (-path.y, path.y + path.height) };
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  return GEGL_PROPERTIES (operation)->grow ? get_room (operation, layer)
                                           : liven_input_rect (layer);
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  /* Sampling rounds a soft edge's colours, and a one-way path starts exactly.
   */
  gboolean waits = o->motion == LIVEN_MOVE_PATH && o->route == LIVEN_ROUTE_ONCE
                   && o->phase == 0;

  return o->strength > 0 && !waits ? get_extent (operation, layer)
                                   : (GeglRectangle) { 0 };
}

/* A breath and a quake suit a whole picture too, so they look at its edges. */
static gboolean
plan_reads_input (GeglOperation *operation)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return o->motion == LIVEN_MOVE_BREATHE || o->motion == LIVEN_MOVE_SHAKE;
}

/* No pixel shifts farther than the room reaches. A turn, a stretch or a breath
 * depends on the subject, and may take a pixel anywhere. */
static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   room = get_room (operation, layer);
  LivenRect       all = layer->bounds;

  if (plan_reads_input (operation) || get_limits (o, layer, room).turn != 0)
    return room;
  return liven_rect_grown (
      rect, MAX (all.x - room.x, room.x + room.width - all.x - all.width),
      MAX (all.y - room.y, room.y + room.height - all.y - all.height));
}

/* A share of a whole turn would wind the picture up, and never unwind it. */
static LivenMaskUse
get_mask_use (GeglOperation *operation)
{
  return GEGL_PROPERTIES (operation)->motion == LIVEN_MOVE_SPIN
             ? LIVEN_MASK_MIXES
             : LIVEN_MASK_LEFT_TO_EFFECT;
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  LivenMove        *move = data;
  Pose              pose = get_pose (o, stage);
  LivenPoint        pivot = get_pivot (o, layer, stage->box);
  gdouble           c = wave (pose.turn + 0.25), s = wave (pose.turn);
  LivenCutEdges     cut = { 0 };

  if (plan_reads_input (operation) && !layer->masked)
    cut = liven_find_cut_edges (stage);

  gboolean is_picture = cut.sides && cut.top && cut.bottom;

  /* What the canvas cuts at the top only rises, and never sinks. */
  if (cut.top)
    pose.stretch = get_limits (o, layer, stage->box).stretch
                   * there_and_back (LIVEN_CLOCK (o).t);

  gdouble taller = exp (pose.stretch), narrower = cut.sides ? 1 : taller;

  if (layer->pixel_art)
    {
      pose.x = layer->block * round (pose.x / layer->block * (1 + 1e-9));
      pose.y = layer->block * round (pose.y / layer->block * (1 + 1e-9));
    }

  *move = (LivenMove) {
    .layer = *layer,
    .mixes = get_mask_use (operation) == LIVEN_MASK_MIXES,
    .fills_input = is_picture,
    .from_x = pivot.x,
    .from_y = pivot.y,
    .to_x = pivot.x + pose.x,
    .to_y = pivot.y + pose.y,
    .xx = c * narrower,
    .xy = s * narrower,
    .yx = -s / taller,
    .yy = c / taller,
  };

  if (breathes_in_blocks (o, layer))
    {
      gint most = deepest_breath (o, layer, stage->box.height);
      /* In and out take equal shares of the loop's frames. */
      gdouble depth = there_and_back (liven_time_at_cut (LIVEN_CLOCK (o).t));

      liven_breath_plan (move, stage, lround (most * depth), most);
    }
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenMove *move = data;

  if (move->layer.pixel_art)
    liven_move_choose_blocks (move, &inputs->input, patch);
  else
    LIVEN_KERNEL (liven_move_map) (move, patch);

  if (move->fills_input)
    {
      liven_read_mapped (&inputs->input, patch,
                         liven_sampling_for (&move->layer) | LIVEN_SAMPLE_CLAMP,
                         patch->rows);
      LIVEN_KERNEL (liven_move_clear_room) (move, patch);
    }
  else if (move->mixes)
    liven_read_mapped (&inputs->input, patch,
                       liven_sampling_for (&move->layer)
                           | (move->layer.masked ? LIVEN_SAMPLE_CLAMP : 0),
                       patch->rows);
  else
    liven_read_displaced (inputs, patch, patch->rows);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:move",
  .title = N_("Move"),
  .menu_label = N_("_Move..."),
  .description = N_("Makes the layer bob, swing, spin, breathe or follow a "
                    "path"),
  .group = LIVEN_GROUP_MOTION,
  .neutral = "strength=0",
  .looks = looks,
  .lifts = "thing",
  .paced = TRUE,
  .one_way = "motion {path} & route {once}",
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
  effect->plan_size = sizeof (LivenMove);
  effect->plan_reads_input = plan_reads_input;
  effect->render_patch = render_patch;
  effect->get_mask_use = get_mask_use;

  liven_effect_class_describe (klass, &info);
}

#endif
