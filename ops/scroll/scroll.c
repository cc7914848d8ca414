/* Slides the layer, and brings what leaves one side back in at the other. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

enum_start (liven_scroll_join)
  enum_value (LIVEN_JOIN_TILE,   "tile",   N_("Edge to edge"))
  enum_value (LIVEN_JOIN_BLEND,  "blend",  N_("Blended"))
  enum_value (LIVEN_JOIN_MIRROR, "mirror", N_("Mirrored"))
enum_end (LivenScrollJoin)

#include "core/properties/phase.h"

property_int (across, _("Across"), 1)
  description (_("How many widths the layer slides to the right in a cycle"))
  value_range (-100, 100)
  ui_range (-8, 8)

property_int (down, _("Down"), 0)
  description (_("How many heights the layer slides down in a cycle"))
  value_range (-100, 100)
  ui_range (-8, 8)

property_double (drift, _("Slow drift"), 0.0)
  description (_("Above 0, it slides only this share of its way each second, "
                 "and blends back to close the loop"))
  value_range (0.0, 0.5)
  ui_range (0.0, 0.1)
  ui_digits (3)

property_enum (join, _("Join"), LivenScrollJoin, liven_scroll_join,
               LIVEN_JOIN_TILE)
  description (_("How the ends meet. Blend or mirror art that does not tile"))

property_double (overlap, _("Overlap"), 0.2)
  description (_("The share of the layer over which the ends are blended"))
  value_range (0.0, 0.5)
  ui_meta ("visible", "join {blend}")

property_int (repeats_across, _("Repeats across"), 1)
  description (_("How many times the art repeats in the layer's width. It "
                 "then slides by one repeat, which is slower"))
  value_range (1, 256)
  ui_range (1, 16)

property_int (repeats_down, _("Repeats down"), 1)
  description (_("How many times the art repeats in the layer's height"))
  value_range (1, 256)
  ui_range (1, 16)

#include "core/properties/pixel-art.h"
#include "core/properties/more.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_scroll
#define GEGL_OP_C_FILE "scroll/scroll.c"

#include <string.h>

#include "core/clock.h"
#include "core/effect.h"
#include "ends.h"
#include "inside.h"
#include "looks.h"
#include "shading/shader.h"

#include <gegl-op.h>

/* The seconds over which a drift blends back. */
#define HANDOVER 3.0

/* How the art comes round, which does not depend on the phase. */
typedef struct
{
  LivenScrollAxis   across, down;
  LivenWholeThings *whole;
  LivenInside      *inside; /* NULL without a mask */
} Setup;

/* A mask keeps the layer from growing, so there the art stays in its box. */
static GeglRectangle
get_widest_way (const LivenLayer *layer)
{
  return layer->masked ? liven_rect_from (layer->art)
                       : liven_art_and_canvas (layer);
}

static GeglRectangle
get_extent (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   input = liven_input_rect (layer);
  GeglRectangle   all = liven_rect_around (input, get_widest_way (layer));

  return (GeglRectangle) { o->across ? all.x : input.x,
                           o->down ? all.y : input.y,
                           o->across ? all.width : input.width,
                           o->down ? all.height : input.height };
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return o->across || o->down ? get_extent (operation, layer)
                              : (GeglRectangle) { 0 };
}

/* A pixel may come from anywhere along its way, or from anywhere in a mask. */
static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  GeglRectangle   all = get_extent (operation, layer);

  if (layer->masked)
    return all;
  return (GeglRectangle) { o->across ? all.x : rect.x, o->down ? all.y : rect.y,
                           o->across ? all.width : rect.width,
                           o->down ? all.height : rect.height };
}

static GeglRectangle
turned_if (gboolean turn, GeglRectangle rect)
{
  return turn ? (GeglRectangle) { rect.y, rect.x, rect.height, rect.width }
              : rect;
}

/* A figure crosses the canvas. Otherwise the tile is the art's first repeat.
 * Since no other is read, the loop closes even if the repeats differ. The
 * period is that of a plain join. */
static LivenScrollAxis
lay_out_axis (const GeglProperties *o, const LivenStage *stage, gboolean down)
{
  const LivenLayer *layer = &stage->layer;
  GeglRectangle     art = turned_if (down, liven_rect_from (layer->art));
  GeglRectangle     input = turned_if (down, liven_input_rect (layer));
  GeglRectangle     way = turned_if (down, get_widest_way (layer));
  gint              repeats = down ? o->repeats_down : o->repeats_across;
  gint              block = layer->block;

  if ((down ? o->down : o->across) == 0)
    return (LivenScrollAxis) { 0 };

  if (way.width > art.width && repeats == 1
      && !liven_art_fills_box (stage->input, layer, down))
    return (LivenScrollAxis) {
      .start = way.x, .period = way.width, .first = G_MININT, .end = G_MAXINT
    };

  gint blocks = MAX (lround ((gdouble) art.width / repeats / block), 1);

  return (LivenScrollAxis) {
    .start = art.x,
    .period = repeats == 1 ? art.width : MIN (blocks * block, art.width),
    .first = input.x,
    .end = input.x + input.width,
    .mirrored = o->join == LIVEN_JOIN_MIRROR,
  };
}

static void
join_ends (const GeglProperties *o, gint block, gboolean blends,
           LivenScrollAxis *axis)
{
  gint tile = axis->period;

  if (blends)
    axis->overlap = block
                    * MIN (liven_share_of (o->overlap, (gdouble) tile / block),
                           tile / block / 2);
  axis->period = axis->mirrored ? 2 * tile : tile - axis->overlap;
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  Setup          *setup = g_new0 (Setup, 1);
  LivenScrollAxis across = lay_out_axis (o, stage, FALSE);
  LivenScrollAxis down = lay_out_axis (o, stage, TRUE);
  GeglRectangle   input = liven_input_rect (&stage->layer);
  gint            block = stage->layer.block;

  if (o->join == LIVEN_JOIN_BLEND)
    setup->whole = liven_find_whole_things (
        stage->input,
        (GeglRectangle) { o->across ? across.start : input.x,
                          o->down ? down.start : input.y,
                          o->across ? across.period : input.width,
                          o->down ? down.period : input.height },
        block, o->across != 0, o->down != 0);

  /* Ends that cut nothing meet as they are. */
  join_ends (o, block, setup->whole != NULL, &across);
  join_ends (o, block, setup->whole != NULL, &down);
  if (stage->mask)
    setup->inside =
        liven_inside_new (stage->mask, input, o->across == 0, block);
  setup->across = across;
  setup->down = down;
  return setup;
}

static void
free_setup (gpointer setup)
{
  g_free (((Setup *) setup)->whole);
  g_clear_pointer (&((Setup *) setup)->inside, liven_inside_free);
  g_free (setup);
}

/* A shift that is whole but for rounding must not blur the picture. The steps
 * are fine enough to look smooth. */
static LivenScrollAxis
slide (const LivenLayer *layer, LivenScrollAxis axis, gdouble laps)
{
  gdouble step = layer->pixel_art ? layer->block : 1.0 / 256;
  gdouble steps = MAX (round (axis.period / step), 1);

  axis.shift = step * fmod (floor (laps * steps + 0.501), steps);
  return axis;
}

static LivenScroll
slide_both (const GeglProperties *o, const LivenStage *stage, gdouble share)
{
  const LivenLayer *layer = &stage->layer;
  const Setup      *setup = stage->setup;

  return (LivenScroll) { *layer,
                         slide (layer, setup->across, o->across * share),
                         slide (layer, setup->down, o->down * share),
                         setup->whole };
}

/* A drift ends short of where it began. So toward the end a second copy, which
 * is just arriving there, takes over. */
typedef struct
{
  LivenScroll        leaving, arriving;
  gfloat             arrived; /* how much of the second shows */
  const LivenInside *inside;
} Plan;

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer data)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  gdouble         t = LIVEN_TIME (o);
  gdouble seconds = o->loop_length > 0 ? o->loop_length / MAX (o->cycles, 1)
                                       : LIVEN_NATURAL_CYCLE;
  gdouble way = o->drift > 0 ? o->drift * seconds : 1;
  gdouble handover = MIN (HANDOVER / seconds, 1);

  *(Plan *) data = (Plan) { slide_both (o, stage, way * t),
                            slide_both (o, stage, way * (t - 1)),
                            o->drift > 0 ? smoothstep (1 - handover, 1, t) : 0,
                            ((const Setup *) stage->setup)->inside };
}

static void
read_map (const LivenInside *inside, const LivenPad *input, LivenPatch *patch,
          LivenRow *rows)
{
  if (inside)
    liven_inside_fold (inside, patch);
  liven_read_mapped (input, patch, LIVEN_SAMPLE_NEAREST, rows);
}

static void
read_blocks (const LivenScroll *scroll, const LivenInside *inside,
             const LivenPad *input, LivenPatch *patch, LivenRow *rows)
{
  LIVEN_KERNEL (liven_scroll_map_blocks) (scroll, patch);
  read_map (inside, input, patch, rows);
}

static void
add_copy (const LivenScroll *scroll, gfloat share, const LivenInside *inside,
          const LivenPad *input, LivenPatch *patch)
{
  LivenScrollTap across[LIVEN_SCROLL_TAPS], down[LIVEN_SCROLL_TAPS];
  gint           columns, rows;

  LIVEN_KERNEL (liven_scroll_taps) (&scroll->across, patch->x, patch->width,
                                    across, &columns);
  LIVEN_KERNEL (liven_scroll_taps) (&scroll->down, patch->y, patch->height,
                                    down, &rows);

  for (gint j = 0; j < rows; j++)
    {
      for (gint y = 0; y < patch->height; y++)
        down[j].weight[y] *= share;
      for (gint i = 0; i < columns; i++)
        {
          LIVEN_KERNEL (liven_scroll_map) (&across[i], &down[j], patch);
          read_map (inside, input, patch, patch->other);
          LIVEN_KERNEL (liven_scroll_add) (scroll->whole, &across[i], &down[j],
                                           patch);
        }
    }
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const Plan     *frame = data;
  const LivenPad *input = &inputs->input;

  if (inputs->layer.pixel_art)
    {
      read_blocks (&frame->leaving, frame->inside, input, patch, patch->rows);
      if (frame->arrived > 0)
        {
          read_blocks (&frame->arriving, frame->inside, input, patch,
                       patch->other);
          LIVEN_KERNEL (liven_scroll_dither) (frame->arrived,
                                              inputs->layer.block, patch);
        }
      return;
    }

  memset (patch->rows, 0, patch->height * sizeof (LivenRow));
  add_copy (&frame->leaving, 1 - frame->arrived, frame->inside, input, patch);
  if (frame->arrived > 0)
    add_copy (&frame->arriving, frame->arrived, frame->inside, input, patch);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:scroll",
  .title = N_("Scroll"),
  .menu_label = N_("S_croll..."),
  .description = N_("Slides the layer round and round, for clouds and "
                    "backgrounds"),
  .group = LIVEN_GROUP_MOTION,
  .words = N_("slide, pan, marquee, parallax"),
  .neutral = "across=0 down=0",
  .looks = looks,
  .setup_reads = "across down overlap repeats-across repeats-down",
  .lifts = "sky",
  .reads_whole_input = TRUE,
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
  effect->make_setup = make_setup;
  effect->free_setup = free_setup;
  effect->setup_reads_input = liven_always;
  effect->plan = plan;
  effect->plan_size = sizeof (Plan);
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
