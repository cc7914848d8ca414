/* Moves, scales, stretches, turns and fades the layer. It has no motion of its
 * own: keys give it that. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "core/properties/phase.h"

property_double (x, _("X"), 0.0)
  description (_("How far it moves right, as a share of the layer's width"))
  value_range (-8.0, 8.0)
  ui_range (-1.0, 1.0)
  ui_meta ("axis", "x")
  ui_meta ("liven:offset-from", "pivot-x")

property_double (y, _("Y"), 0.0)
  description (_("How far it moves down, as a share of the layer's height"))
  value_range (-8.0, 8.0)
  ui_range (-1.0, 1.0)
  ui_meta ("axis", "y")
  ui_meta ("liven:offset-from", "pivot-y")

property_double (scale, _("Scale"), 1.0)
  description (_("Its size, where 1 is as it was drawn"))
  value_range (0.0, 8.0)
  ui_range (0.0, 2.0)
  ui_meta ("liven:scales-about", "pivot-x")

property_double (stretch, _("Stretch"), 1.0)
  description (_("Above 1 it is taller and narrower, and below 1 squashed"))
  value_range (0.25, 4.0)
  ui_range (0.5, 2.0)

property_double (rotation, _("Rotation"), 0.0)
  description (_("How far it turns clockwise, in degrees"))
  value_range (-3600.0, 3600.0)
  ui_range (-180.0, 180.0)
  ui_meta ("liven:turns-about", "pivot-x")

property_double (opacity, _("Opacity"), 1.0)
  description (_("How much of it shows. Pixel art is dithered"))
  value_range (0.0, 1.0)

property_double (pivot_x, _("Pivot X"), 0.5)
  description (_("What it turns and scales about, across the subject"))
  value_range (-2.0, 3.0)
  ui_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "x")
  ui_meta ("liven:share-of", "subject")

property_double (pivot_y, _("Pivot Y"), 0.5)
  description (_("What it turns and scales about, down the subject"))
  value_range (-2.0, 3.0)
  ui_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")
  ui_meta ("liven:share-of", "subject")

#include "core/properties/pixel-art.h"

#define LIVEN_DEFAULT_MASK_FEATHER 0.0
#include "core/properties/more.h"

property_boolean (grow, _("Grow the picture"), TRUE)
  description (_("Make room beyond the canvas too. Turn it off for what comes "
                 "in from outside"))
  ui_meta ("visible", "more-options")

#include "core/properties/fit.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_transform
#define GEGL_OP_C_FILE "transform/transform.c"

#include <string.h>

#include "core/effect.h"
#include "core/settings.h"
#include "kernel.h"
#include "looks.h"
#include "move/blocks.h"

#include <gegl-op.h>

/* Art that is smaller than this is not drawn at all. */
#define LEAST_SCALE 1e-3

#define MOST_TAPS 4

/* A way (x, y) from the pivot becomes (xx x + xy y, yx x + yy y). */
typedef struct
{
  gdouble xx, xy, yx, yy;
} Matrix;

static Matrix
get_matrix (const GeglProperties *o)
{
  gdouble radians = fmod (o->rotation, 360) * G_PI / 180;
  gdouble c = cos (radians), s = sin (radians);
  gdouble wide = o->scale / o->stretch, tall = o->scale * o->stretch;

  return (Matrix) { c * wide, -s * tall, s * wide, c * tall };
}

static LivenPoint
get_shift (const GeglProperties *o, const LivenLayer *layer)
{
  LivenPoint shift = { o->x * layer->art.width, o->y * layer->art.height };
  gdouble    block = layer->block;

  if (!layer->pixel_art)
    return shift;
  return (LivenPoint) { block * liven_share_of (shift.x, 1 / block),
                        block * liven_share_of (shift.y, 1 / block) };
}

static gboolean
keeps_its_shape (const GeglProperties *o)
{
  return o->scale == 1 && o->stretch == 1 && fmod (o->rotation, 360) == 0;
}

static gboolean
stays_in_place (const GeglProperties *o)
{
  return keeps_its_shape (o) && o->x == 0 && o->y == 0;
}

/* The farthest that a span from `low` to `high` reaches once it is multiplied,
 * less `before`. If its size is not known, it may be none at all. */
static gdouble
reach_of (gdouble factor, gdouble low, gdouble high, gdouble before,
          gboolean is_known)
{
  gdouble reach = MAX (factor * low, factor * high) - before;

  return is_known ? reach : MAX (reach, 0);
}

/* The input as it is placed, whichever part of it the content turns out to be.
 */
static GeglRectangle
get_placed (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   all = liven_input_rect (layer);
  GeglRectangle   box = liven_largest_subject (operation, layer);
  gboolean        is_known = o->fit != LIVEN_FIT_CONTENT || layer->masked;
  Matrix          m = get_matrix (o);
  LivenPoint      shift = get_shift (o, layer);
  gdouble         left = all.x - box.x - o->pivot_x * box.width,
          right = left + all.width;
  gdouble top = all.y - box.y - o->pivot_y * box.height,
          bottom = top + all.height;
  /* Enlarging spreads the blur at the edge, too. */
  gdouble blur =
      layer->pixel_art ? 0 : 1 + o->scale * MAX (o->stretch, 1 / o->stretch);
  gdouble past[4];

  for (gint side = 0; side < 4; side++)
    {
      gdouble  sign = side < 2 ? -1 : 1;
      gboolean is_down = side & 1;
      gdouble  edges[] = { -left, -top, right, bottom };

      past[side] = liven_whole_blocks (
          layer, reach_of (sign * (is_down ? m.yx : m.xx), left, right,
                           is_down ? 0 : edges[side], is_known)
                     + reach_of (sign * (is_down ? m.yy : m.xy), top, bottom,
                                 is_down ? edges[side] : 0, is_known)
                     + sign * (is_down ? shift.y : shift.x) + blur - 1e-6);
    }
  return liven_rect_covering (all.x - past[0], all.y - past[1],
                              all.x + all.width + past[2],
                              all.y + all.height + past[3]);
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   all = liven_input_rect (layer);

  if (stays_in_place (o))
    return all;

  GeglRectangle placed = get_placed (operation, layer);

  return liven_rect_around (
      all, o->grow ? placed
                   : liven_rect_overlap (placed, liven_art_and_canvas (layer)));
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return stays_in_place (o) && o->opacity == 1 ? (GeglRectangle) { 0 }
                                               : get_extent (operation, layer);
}

/* A turn or a scale depends on the subject, and may take a pixel anywhere. */
static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenPoint      shift = get_shift (o, layer);

  if (!keeps_its_shape (o))
    return get_extent (operation, layer);
  return liven_rect_grown (rect, ceil (fabs (shift.x)) + 1,
                           ceil (fabs (shift.y)) + 1);
}

static gint
count_taps (const LivenLayer *layer, gdouble scale)
{
  return layer->pixel_art ? 1 : MIN (ceil (0.9 / scale), MOST_TAPS);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  GeglRectangle     box = stage->box;
  Matrix            m = get_matrix (o);
  gdouble           area = o->scale * o->scale;
  LivenPoint        shift = get_shift (o, layer);
  LivenPoint        pivot = { box.x + o->pivot_x * box.width,
                              box.y + o->pivot_y * box.height };

  /* The plan starts as zeros, so nothing shows. */
  if (o->scale < LEAST_SCALE)
    return;
  if (keeps_its_shape (o))
    pivot = (LivenPoint) { 0 };

  *(LivenTransform *) data = (LivenTransform) {
    .move = { .layer = *layer,
              .from_x = pivot.x,
              .from_y = pivot.y,
              .to_x = pivot.x + shift.x,
              .to_y = pivot.y + shift.y,
              .xx = m.yy / area,
              .xy = -m.xy / area,
              .yx = -m.yx / area,
              .yy = m.xx / area },
    .taps_x = count_taps (layer, hypot (m.xx, m.xy)),
    .taps_y = count_taps (layer, hypot (m.yx, m.yy)),
    .opacity = o->opacity,
  };
}

static void
read_tap (const LivenTransform *transform, gint number, const LivenPad *input,
          LivenPatch *patch)
{
  LivenMove move = transform->move;
  gint column = number % transform->taps_x, row = number / transform->taps_x;

  move.to_x += (column + 0.5f) / transform->taps_x - 0.5f;
  move.to_y += (row + 0.5f) / transform->taps_y - 0.5f;
  if (move.layer.pixel_art)
    liven_move_choose_blocks (&move, input, patch);
  else
    LIVEN_KERNEL (liven_move_map) (&move, patch);
  LIVEN_KERNEL (liven_transform_confine) (&move.layer, patch);
  liven_read_mapped (input, patch, liven_sampling_for (&move.layer),
                     number == 0 ? patch->rows : patch->other);
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenTransform *transform = data;

  if (transform->opacity == 0)
    {
      memset (patch->rows, 0, patch->height * sizeof (LivenRow));
      return;
    }

  for (gint i = 0; i < transform->taps_x * transform->taps_y; i++)
    {
      read_tap (transform, i, &inputs->input, patch);
      if (i > 0)
        LIVEN_KERNEL (liven_transform_average) (i + 1, patch);
    }
  if (transform->opacity < 1)
    LIVEN_KERNEL (liven_transform_fade) (transform, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:transform",
  .title = N_("Transform"),
  .menu_label = N_("_Transform..."),
  .description = N_("Moves, scales, turns and fades the layer. Keys make it "
                    "come and go"),
  .group = LIVEN_GROUP_MOTION,
  .words = N_("scale, rotate, position, opacity, keyframes, logo, text"),
  .neutral = "opacity=1 x=0 y=0 scale=1 stretch=1 rotation=0",
  .looks = looks,
  .slowest = "scale=0.6 rotation=30 opacity=0.5",
  .needs_alpha = TRUE,
  .removes = TRUE,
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
  effect->plan = plan;
  effect->plan_size = sizeof (LivenTransform);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
  /* Its defaults do nothing, so tests and the benchmark start from these. */
  gegl_operation_class_set_key (
      GEGL_OPERATION_CLASS (klass), "liven:sample-keys",
      "x={ 0=0 0.5=0.1:smooth 1=0:smooth } y={ 0=0.02 0.5=-0.05 1=0.02 }");
}

#endif
