/* A viewpoint that moves through a still picture. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_camera_motion)
  enum_value (LIVEN_CAMERA_ORBIT,      "orbit",      N_("Orbit"))
  enum_value (LIVEN_CAMERA_SWAY,       "sway",       N_("Side to side"))
  enum_value (LIVEN_CAMERA_PUSH,       "push",       N_("Push in"))
  enum_value (LIVEN_CAMERA_DOLLY_ZOOM, "dolly-zoom", N_("Dolly zoom"))
  enum_value (LIVEN_CAMERA_HANDHELD,   "handheld",   N_("Handheld"))
  enum_value (LIVEN_CAMERA_STILL,      "still",      N_("Still"))
enum_end (LivenCameraMotion)

#include "core/properties/phase.h"

property_enum (motion, _("Motion"), LivenCameraMotion, liven_camera_motion,
               LIVEN_CAMERA_PUSH)
  description (_("How the camera moves"))

property_double (strength, _("Strength"), 0.5)
  description (_("How far the camera moves"))
  value_range (0.0, 2.0)
  ui_range (0.0, 1.0)
  ui_meta ("sensitive", "! motion {still}")

property_boolean (once, _("Only once"), FALSE)
  description (_("Push in at an even pace, and do not come back"))
  ui_meta ("visible", "motion {push}")

property_double (focus, _("Focus"), 0.5)
  description (_("The depth that stays in place and sharp, from the farthest "
                 "at 0 to the nearest at 1"))
  value_range (0.0, 1.0)

property_double (blur, _("Depth of field"), 0.0)
  description (_("How much all that is nearer or farther than the focus is "
                 "blurred"))
  value_range (0.0, 1.0)

property_double (zoom, _("Zoom"), 1.0)
  description (_("How many times the picture is enlarged"))
  value_range (1.0, 16.0)
  ui_range (1.0, 3.0)

property_double (x, _("Aim X"), 0.5)
  description (_("What the camera zooms and pushes in on"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "x")

property_double (y, _("Aim Y"), 0.5)
  description (_("What the camera zooms and pushes in on"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")

#include "core/properties/pixel-art.h"
#include "core/properties/more.h"

property_double (distance, _("Distance"), 1.0)
  description (_("How far away a layer with no depth map is, from the nearest "
                 "at 0 to the farthest at 1"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_string (distances, _("Layers' distances"), "")
  description (_("Set by Liven: how far away each layer of a scene is"))
  ui_meta ("liven:role", "distances")
  ui_meta ("visible", "0")

#include "core/properties/depth.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_camera
#define GEGL_OP_C_FILE "camera/camera.c"

#include "core/clock.h"
#include "core/effect.h"
#include "depth/shelf.h"
#include "lens.h"
#include "looks.h"
#include "moves.h"

#include <gegl-op.h>

/* The widest blur's radius, as a share of the longer side. */
#define WIDEST_BLUR 0.014

typedef struct
{
  LivenView  view;
  LivenLens *lens; /* NULL if all is sharp */
  gboolean   is_at_rest;
} Plan;

/* What the camera frames: the picture that has the depth, or else the canvas,
 * on which all the layers of a scene agree. */
static LivenRect
get_framed (GeglOperation *operation, const LivenLayer *layer)
{
  return liven_depth_has_tag (GEGL_PROPERTIES (operation)->depth_map)
             ? layer->art
             : layer->canvas;
}

static gboolean
moves (const GeglProperties *o)
{
  return (o->strength > 0 && o->motion != LIVEN_CAMERA_STILL) || o->zoom > 1;
}

static gboolean
blurs (GeglOperation *operation)
{
  return GEGL_PROPERTIES (operation)->blur > 0;
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  if (liven_depth_has_tag (GEGL_PROPERTIES (operation)->depth_map)
      || !(moves (GEGL_PROPERTIES (operation)) || blurs (operation)))
    return liven_input_rect (layer);
  return liven_rect_around (liven_input_rect (layer),
                            liven_art_and_canvas (layer));
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return moves (GEGL_PROPERTIES (operation))
                 || (blurs (operation) && !layer->pixel_art)
             ? get_extent (operation, layer)
             : (GeglRectangle) { 0 };
}

/* A zoom brings any part of the picture anywhere. */
static GeglRectangle
get_everything (GeglOperation *operation, const LivenLayer *layer,
                GeglRectangle rect)
{
  return get_extent (operation, layer);
}

static LivenMove
get_move (const GeglProperties *o)
{
  gdouble t = LIVEN_TIME (o);

  switch (o->motion)
    {
    case LIVEN_CAMERA_ORBIT:
      return liven_orbit (t, o->strength, 0.6);
    case LIVEN_CAMERA_SWAY:
      return liven_orbit (t, o->strength, 0);
    case LIVEN_CAMERA_PUSH:
      return liven_push (o->once ? CLAMP (o->cycles * o->phase, 0, 1)
                                 : 0.5 - 0.5 * cos (LIVEN_TAU * t),
                         o->strength, o->focus);
    case LIVEN_CAMERA_DOLLY_ZOOM:
      return liven_dolly_zoom (t, o->strength);
    case LIVEN_CAMERA_HANDHELD:
      return liven_handheld (t, o->strength);
    default:
      return (LivenMove) { 0 };
    }
}

static gpointer
make_relief (LivenDepthField *field, gboolean pixel_art)
{
  return liven_relief_new (field, pixel_art);
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  static const LivenDepthUse use = { make_relief,
                                     (GDestroyNotify) liven_relief_free };

  return liven_depth_borrow (GEGL_PROPERTIES (operation)->depth_map,
                             &stage->layer, &use);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties   *o = GEGL_PROPERTIES (operation);
  const LivenLayer *layer = &stage->layer;
  Plan             *plan = data;
  LivenMove         move = get_move (o);
  LivenRect         box = get_framed (operation, layer);
  LivenFraming      framing = { box,
                                { box.x + o->x * box.width,
                                  box.y + o->y * box.height },
                                o->zoom,
                                o->focus,
                                layer->pixel_art };
  gint              side = MAX (framing.box.width, framing.box.height);

  plan->view = (LivenView) {
    .x = liven_find_sight (&framing, &move, 0),
    .y = liven_find_sight (&framing, &move, 1),
    .relief = stage->setup,
    .depth = 1 - o->distance,
    .art = layer->art,
    .scene = liven_rect_to (get_extent (operation, layer)),
    .block = layer->block,
  };
  liven_filter_init (&plan->view.filter, false);
  if (blurs (operation) && !layer->pixel_art)
    plan->lens = liven_lens_new (&plan->view, stage->input, o->focus,
                                 o->blur * WIDEST_BLUR * side, side);
  else
    plan->is_at_rest = liven_sight_is_straight (plan->view.x)
                       && liven_sight_is_straight (plan->view.y);
}

static void
clear_plan (gpointer data)
{
  g_clear_pointer (&((Plan *) data)->lens, liven_lens_free);
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const Plan *plan = data;

  if (plan->is_at_rest)
    liven_read (&inputs->input, patch, patch->rows);
  else if (inputs->layer.pixel_art)
    liven_shoot_pixel_art (&plan->view, &inputs->input, patch);
  else
    {
      LivenSeen *seen = gegl_scratch_new (LivenSeen, 1);

      liven_shoot (&plan->view, &inputs->input, patch, seen);
      if (plan->lens)
        LIVEN_KERNEL (liven_lens_apply) (plan->lens, seen, patch);
      LIVEN_KERNEL (liven_camera_finish) (patch);
      gegl_scratch_free (seen);
    }
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:camera",
  .title = N_("Camera"),
  .menu_label = N_("_Camera..."),
  .description = N_("Moves the viewpoint through the picture, with parallax "
                    "where it has a depth"),
  .group = LIVEN_GROUP_MOTION,
  .words = N_("zoom, parallax, 3D, depth, Ken Burns, cinematic"),
  .neutral = "strength=0 zoom=1 blur=0",
  .looks = looks,
  .one_way = "motion {push} & once",
  .slowest = "motion=orbit blur=1 focus=1",
  .reads_whole_input = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->get_required = get_everything;
  effect->get_dependents = get_everything;
  effect->make_setup = make_setup;
  effect->free_setup = liven_depth_give_back;
  effect->plan = plan;
  effect->plan_size = sizeof (Plan);
  effect->clear_plan = clear_plan;
  effect->plan_reads_input = blurs;
  effect->render_patch = render_patch;
  effect->check = liven_depth_check;

  liven_effect_class_describe (klass, &info);
  gegl_operation_class_set_key (GEGL_OPERATION_CLASS (klass), "liven:views",
                                "true");
}

#endif
