/* A figure on a mesh, which pins hold, swing and bend. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_puppet_gesture)
  enum_value (LIVEN_PUPPET_PIN,       "pin",       N_("Hold or swing"))
  enum_value (LIVEN_PUPPET_SPRING,    "spring",    N_("Spring"))
  enum_value (LIVEN_PUPPET_PATH,      "path",      N_("Path"))
  enum_value (LIVEN_PUPPET_KEYS,      "keys",      N_("Keys"))
  enum_value (LIVEN_PUPPET_BREATHING, "breathing", N_("Breathing"))
  enum_value (LIVEN_PUPPET_HAIR,      "hair",      N_("Hair"))
  enum_value (LIVEN_PUPPET_TAIL,      "tail",      N_("Tail"))
  enum_value (LIVEN_PUPPET_HEAD_TILT, "head-tilt", N_("Head tilt"))
  enum_value (LIVEN_PUPPET_WAVE,      "wave",      N_("Wave"))
  enum_value (LIVEN_PUPPET_CLOTH,     "cloth",     N_("Cloth"))
  enum_value (LIVEN_PUPPET_JELLY,     "jelly",     N_("Jelly"))
enum_end (LivenPuppetGesture)

#include "core/properties/phase.h"

property_string (pins, _("Pins"), "")
  description (_("What holds and moves the figure, such as "
                 "0.5,0.95; 0.5,0.3 move 0.02,0"))
  ui_meta ("liven:role", "pins")
  ui_meta ("liven:gesture", "gesture")
  ui_meta ("visible", "0")

property_enum (gesture, _("Next pin"), LivenPuppetGesture, liven_puppet_gesture,
               LIVEN_PUPPET_PIN)
  description (_("What the next pin will do. Until there are pins, it is shown "
                 "where it usually belongs"))

property_double (strength, _("Strength"), 1.0)
  description (_("Scales the motion of all pins"))
  value_range (0.0, 4.0)
  ui_range (0.0, 2.0)
  ui_meta ("liven:outlasts-look", "true")

property_double (wind, _("Wind"), 0.5)
  description (_("How hard the wind blows"))
  value_range (0.0, 2.0)
  ui_range (0.0, 1.0)
  ui_meta ("liven:outlasts-look", "true")

#include "core/properties/pixel-art.h"
#include "core/properties/more.h"

property_boolean (grow, _("Grow the layer"), TRUE)
  description (_("Make room for the swing. Without it, what swings past the "
                 "layer's edge is cut off"))
  ui_meta ("liven:needless-on-picture", "grow")
  ui_meta ("visible", "more-options")

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_puppet
#define GEGL_OP_C_FILE "puppet/puppet.c"

#include "core/clock.h"
#include "core/effect.h"
#include "draw.h"
#include "looks.h"
#include "pose.h"

#include <gegl-op.h>

/* The farthest is an upper limit, and this share of it is usual. */
#define USUAL_SHARE 0.3

typedef struct
{
  gdouble       farthest;
  GeglRectangle moving; /* the part of the input that may move */
} Range;

static GArray *
read_own_pins (const GeglProperties *o, gboolean *stand_in)
{
  GArray *pins = liven_pins_parse (o->pins, NULL);

  *stand_in = !pins || pins->len == 0;
  if (!*stand_in)
    return pins;
  g_clear_pointer (&pins, g_array_unref);
  return liven_pins_parse (gestures[o->gesture].pins, NULL);
}

static LivenForces
get_forces (const GeglProperties *o, const LivenLayer *layer)
{
  return (LivenForces) { o->strength, o->wind,
                         layer->pixel_art ? layer->block : 0 };
}

/* The figure is not known without its pixels, but it is within the art. */
static Range
get_range (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties    *o = GEGL_PROPERTIES (operation);
  GeglRectangle      art = liven_rect_from (layer->art);
  GeglRectangle      all = liven_input_rect (layer);
  LivenForces        forces = get_forces (o, layer);
  gboolean           stand_in;
  g_autoptr (GArray) pins = read_own_pins (o, &stand_in);
  g_autoptr (GArray) parts = liven_parts_new (pins, art, art);
  gint               cell = liven_mesh_usual_cell (layer);

  if (o->strength <= 0)
    return (Range) { 0 };

  GeglRectangle moving = stand_in ? all : liven_parts_get_moving (parts, all);

  return (Range) { MIN (liven_parts_get_farthest (parts, &forces),
                        MAX (art.width, art.height)),
                   liven_rect_overlap (
                       liven_rect_grown (moving, 2 * cell, 2 * cell), all) };
}

static LivenPoint
get_farthest (GeglOperation *operation, const LivenLayer *layer)
{
  gdouble usual = USUAL_SHARE * get_range (operation, layer).farthest;

  return (LivenPoint) { usual, usual };
}

/* A sample is smooth, or in pixel art may be taken from the outline nearby. */
static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  gint most = liven_whole_blocks (layer, get_range (operation, layer).farthest)
              + 3 * layer->block;

  return liven_rect_grown (rect, most, most);
}

static GeglRectangle
get_swept (GeglOperation *operation, const LivenLayer *layer)
{
  Range   range = get_range (operation, layer);
  gdouble block = layer->block;
  gdouble most = range.farthest + 2 * !layer->pixel_art;

  if (range.farthest <= 0 || gegl_rectangle_is_empty (&range.moving))
    return (GeglRectangle) { 0 };

  GeglRectangle box = range.moving;

  return liven_rect_covering (floor ((box.x - most) / block) * block,
                              floor ((box.y - most) / block) * block,
                              ceil ((box.x + box.width + most) / block) * block,
                              ceil ((box.y + box.height + most) / block)
                                  * block);
}

/* Opposite sides grow alike, so that the figure stays in the middle. */
static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglRectangle all = liven_input_rect (layer);
  GeglRectangle both = liven_rect_around (all, get_swept (operation, layer));
  gint          left = all.x - both.x, top = all.y - both.y;

  if (!GEGL_PROPERTIES (operation)->grow)
    return all;
  return liven_rect_grown (
      all,
      liven_whole_blocks (layer, MAX (left, both.width - all.width - left)),
      liven_whole_blocks (layer, MAX (top, both.height - all.height - top)));
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return liven_rect_overlap (get_swept (operation, layer),
                             get_extent (operation, layer));
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  gboolean           stand_in;
  g_autoptr (GArray) pins =
      read_own_pins (GEGL_PROPERTIES (operation), &stand_in);

  return liven_skin_new (stage, pins, stand_in,
                         get_range (operation, &stage->layer).farthest);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer bent)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  LivenForces     forces = get_forces (o, &stage->layer);
  LivenNow now = { o->phase, o->phase_offset, o->cycles, LIVEN_CLOCK (o) };
  g_autofree LivenPose *poses = liven_pose_parts (stage->setup, &forces, &now);

  liven_bent_mesh_init (bent, stage->setup, poses,
                        get_range (operation, &stage->layer).farthest,
                        stage->layer.block);
}

static gboolean
check (GeglOperation *operation, GError **error)
{
  g_autoptr (GArray) pins =
      liven_pins_parse (GEGL_PROPERTIES (operation)->pins, error);

  return pins != NULL;
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:puppet",
  .title = N_("Puppet"),
  .menu_label = N_("_Puppet..."),
  .description = N_("Makes a character breathe, wave and move its hair or tail"),
  .group = LIVEN_GROUP_MOTION,
  .words = N_("character, bones, rig, pins, warp, portrait"),
  .neutral = "strength=0",
  .looks = looks,
  .lifts = "thing",
  .paced = TRUE,
  .slowest = "gesture=jelly strength=4 wind=2",
  .moves_pixels = TRUE,
  .needs_alpha = TRUE,
  .reads_whole_input = TRUE,
};
/* clang-format on */

static void
describe_gestures (GeglOperationClass *klass)
{
  gegl_operation_class_set_key (klass, "liven:cycle",
                                G_STRINGIFY (LIVEN_NATURAL_CYCLE));
  for (gsize i = 0; i < G_N_ELEMENTS (gestures); i++)
    {
      g_autofree gchar *pins =
          g_strconcat ("liven:gesture:", gestures[i].name, NULL);
      g_autofree gchar *hint =
          g_strconcat ("liven:gesture-hint:", gestures[i].name, NULL);

      gegl_operation_class_set_keys (klass, pins, gestures[i].pins, hint,
                                     _ (gestures[i].hint), NULL);
    }
}

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->get_required = get_reach;
  effect->get_dependents = get_reach;
  effect->get_farthest = get_farthest;
  effect->make_setup = make_setup;
  effect->free_setup = (GDestroyNotify) liven_skin_free;
  effect->setup_reads_input = liven_always;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenBentMesh);
  effect->clear_plan = liven_bent_mesh_clear;
  effect->render_patch = liven_draw_figure;
  effect->check = check;

  liven_effect_class_describe (klass, &info);
  describe_gestures (GEGL_OPERATION_CLASS (klass));
}

#endif
