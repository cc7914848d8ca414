/* A damaged video signal: calm for the most part, with short bursts. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#define LIVEN_DEFAULT_PHASE 0.4
#include "core/properties/phase.h"

property_double (strength, _("Strength"), 1.0)
  description (_("How badly the picture is disturbed"))
  value_range (0.0, 3.0)

property_double (slices, _("Slices"), 0.5)
  description (_("Bands of the picture jump sideways"))
  value_range (0.0, 1.0)

property_double (split, _("Color split"), 0.5)
  description (_("Red and blue part to either side"))
  value_range (0.0, 1.0)

property_double (tape, _("Tape"), 0.0)
  description (_("The rows waver, and a band of snow rolls through"))
  value_range (0.0, 1.0)

property_double (scan_lines, _("Scan lines"), 0.0)
  description (_("The dark lines of a picture tube"))
  value_range (0.0, 1.0)

property_double (bursts, _("Bursts"), 0.25)
  description (_("The share of the time that is badly disturbed"))
  value_range (0.0, 1.0)

property_double (unrest, _("Unrest"), 0.0)
  description (_("How much of the color split stays between the bursts"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"
#include "core/properties/shades.h"
#include "core/properties/more.h"

property_boolean (grow, _("Grow the layer"), TRUE)
  description (_("Make room for the motion. Without it, what moves past the "
                 "layer's edge is cut off"))
  ui_meta ("liven:needless-on-picture", "grow")
  ui_meta ("visible", "more-options")

#include "core/properties/fit.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_glitch
#define GEGL_OP_C_FILE "glitch/glitch.c"

#include "core/clock.h"
#include "core/input/edges.h"
#include "core/effect.h"
#include "core/untouched.h"
#include "kernel.h"
#include "looks.h"
#include "shading/noise.h"

#include <gegl-op.h>

/* The held moments of a cycle: one for each frame of the usual loop. */
#define MOMENTS  LIVEN_USUAL_FRAMES

/* In pixels. It bounds what a patch must read. */
#define FARTHEST 600

/* The most that each part moves a row, in pixels. */
typedef struct
{
  gdouble slices, split, wobble;
} Reach;

static Reach
get_reach (const GeglProperties *o, const LivenLayer *layer, gint width)
{
  /* A sprite needs a larger share of its width for the same jolt. */
  gdouble length =
      MIN (o->strength * (width + (layer->pixel_art ? 50.0 * layer->block : 0)),
           FARTHEST / 0.13);
  gboolean has_colors = !layer->pixel_art || layer->shades > 2;

  return (Reach) { 0.13 * length * o->slices,
                   has_colors ? 0.028 * length * o->split : 0,
                   0.05 * length * o->tape };
}

static gint
get_moment (const GeglProperties *o)
{
  return liven_time_at_cut (LIVEN_CLOCK (o).t) * MOMENTS;
}

/* A cycle has one burst and a shorter echo. From 0 to 1. */
static gfloat
get_burst (const GeglProperties *o)
{
  LivenClock clock = LIVEN_CLOCK (o);
  gint       moment = get_moment (o);
  guint32    seed = liven_clock_seed (clock, 0, o->seed);
  gint       total = ceil (o->bursts * MOMENTS - 1e-4), echo = total / 3;
  gint       start = clock.span > 1 ? hash (0, 0, seed) % MOMENTS : MOMENTS / 3;
  gint       gap = (MOMENTS - total) * (0.1 + 0.2 * unit (hash (1, 0, seed)));
  gint       since = liven_modulo (moment - start, MOMENTS);
  gfloat     force = 0.6f + 0.4f * unit (hash (moment, 1, seed));

  if (since < total - echo)
    return force;
  return since >= total - echo + gap && since < total + gap ? 0.6f * force : 0;
}

static GeglRectangle
get_around (GeglOperation *operation, const LivenLayer *layer,
            GeglRectangle rect)
{
  Reach   reach = get_reach (GEGL_PROPERTIES (operation), layer, layer->width);
  gdouble sum = reach.slices + reach.split + reach.wobble;

  return liven_rect_grown (
      rect, sum > 0 ? liven_whole_blocks (layer, sum + 2 * layer->block) : 0,
      0);
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglRectangle input = liven_input_rect (layer);

  return GEGL_PROPERTIES (operation)->grow
             ? get_around (operation, layer, input)
             : input;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  gboolean is_restless = o->unrest > 0 || o->tape > 0 || o->scan_lines > 0;

  return o->strength > 0 && (is_restless || get_burst (o) > 0)
             ? get_extent (operation, layer)
             : (GeglRectangle) { 0 };
}

static gpointer
find_edges (GeglOperation *operation, const LivenStage *stage)
{
  LivenCutEdges cut = liven_find_cut_edges (stage);

  return g_memdup2 (&cut, sizeof cut);
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties      *o = GEGL_PROPERTIES (operation);
  const LivenLayer    *layer = &stage->layer;
  const LivenCutEdges *cut = stage->setup;
  LivenClock           clock = LIVEN_CLOCK (o);
  gfloat               burst = get_burst (o);
  LivenRect            box = liven_rect_to (stage->box);
  Reach  reach = get_reach (o, layer, MIN (box.width, layer->width));
  gfloat force = MIN (o->strength, 1);

  box.height = MAX (box.height, 1);
  *(LivenGlitch *) data = (LivenGlitch) {
    .layer = *layer,
    .box = box,
    .kept = layer->masked ? layer->art
            : cut->sides  ? layer->canvas
                          : (LivenRect) { 0 },
    .slice_share = burst * (0.2 + 0.25 * o->slices),
    .slice_reach = reach.slices,
    .split = reach.split * MAX (burst, 0.6 * o->unrest),
    .wobble = reach.wobble * (0.6 + 0.4 * burst),
    .snow = layer->pixel_art ? 0 : force * o->tape * (1 + burst),
    .band = -liven_clock_wave (clock, 1, -1),
    .scan_depth = 0.6 * force * o->scan_lines,
    .scan_period = layer->pixel_art ? 2 : MAX (2, layer->canvas.height / 216),
    .seed = hash (get_moment (o), 2, liven_clock_seed (clock, 0, o->seed)),
  };
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const LivenGlitch *glitch = data;
  LivenGlitchRow     rows[LIVEN_PATCH_HEIGHT];
  LivenPad           pad = inputs->input;
  gint               left = 0, right = 0;

  LIVEN_KERNEL (liven_glitch_rows) (glitch, patch, rows);
  for (gint j = 0; j < patch->height; j++)
    {
      left = MAX (left, rows[j].split + rows[j].shift);
      right = MAX (right, rows[j].split - rows[j].shift);
    }

  GeglRectangle kept = liven_rect_overlap (
      pad.extent, (GeglRectangle) { glitch->kept.x, pad.extent.y,
                                    glitch->kept.width, pad.extent.height });

  if (kept.width > 0)
    pad.extent = kept;

  LivenWindow window =
      liven_fetch (&pad,
                   (LivenRect) { patch->x - left, patch->y,
                                 left + patch->width + right, patch->height },
                   kept.width > 0 ? LIVEN_SAMPLE_CLAMP : 0);

  LIVEN_KERNEL (liven_glitch_draw) (glitch, rows, &window, patch);
  gegl_scratch_free (window.pixels);
  if (kept.width > 0)
    liven_patch_keep_within (inputs, patch, kept);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:glitch",
  .title = N_("Glitch"),
  .menu_label = N_("_Glitch..."),
  .description = N_("Breaks the picture up like a damaged video signal"),
  .words = N_("VHS, CRT, retro, noise, scanlines, cyberpunk"),
  .group = LIVEN_GROUP_GAMES,
  .neutral = "strength=0",
  .looks = looks,
  .slowest = "strength=3 slices=1 split=1 tape=1 bursts=1",
  .paced = TRUE,
  .needs_alpha = TRUE,
  .sudden = TRUE,
  .reads_whole_input = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_extent = get_extent;
  effect->get_touched = get_touched;
  effect->get_required = get_around;
  effect->get_dependents = get_around;
  effect->make_setup = find_edges;
  effect->setup_reads_input = liven_always;
  effect->plan = plan;
  effect->plan_size = sizeof (LivenGlitch);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
