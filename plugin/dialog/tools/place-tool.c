#include "config.h"

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "lib/chain/step-values.h"
#include "lib/picture/affine.h"
#include "marks.h"
#include "place-tool.h"
#include "plugin/model/places/follow.h"
#include "plugin/model/places/placing.h"

#define CORNERS       4
#define CORNER_RADIUS 6
#define REACH         12
#define LEAST_SIDE    4

/* Each drag starts again from the first step, so what has been pushed over the
 * layer's edge can come back, and the mask does not blur. */
typedef struct
{
  LivenStep  *first, *last;
  LivenAffine way; /* from the one to the other, in shares of the layer */

  LivenPoint start;  /* of the drag */
  int        corner; /* that is held, or -1 for the whole */
} Placing;

static void
placing_free (gpointer data)
{
  Placing *placing = data;

  g_clear_pointer (&placing->first, liven_step_free);
  g_clear_pointer (&placing->last, liven_step_free);
  g_free (placing);
}

static Placing *
get_placing (LivenBench *bench)
{
  if (!g_object_get_data (G_OBJECT (bench), "liven-placing"))
    g_object_set_data_full (G_OBJECT (bench), "liven-placing",
                            g_new0 (Placing, 1), placing_free);
  return g_object_get_data (G_OBJECT (bench), "liven-placing");
}

static const char *
get_label (LivenBench *bench)
{
  return _ ("Place");
}

static gboolean
suits (LivenBench *bench)
{
  const LivenStep   *step = liven_bench_get_step (bench);
  const LivenFilter *filter =
      liven_scene_find_filter (bench->draft->scene, bench->entry.id);

  return step && (filter ? filter->lost : bench->has_lost_places)
         && liven_step_has_drawing (step);
}

static const char *
get_hint (LivenBench *bench)
{
  return _ (
      "Drag the mask and lines into place. Drag a corner to resize them.");
}

static LivenPoint
get_corner (const LivenPlaces *places, int corner)
{
  return liven_point_from_shares (&places->content,
                                  (LivenPoint) { corner & 1, corner >> 1 });
}

static int
find_corner (LivenBench *bench, const LivenPlaces *places)
{
  for (int i = 0; i < CORNERS; i++)
    {
      LivenPoint corner = get_corner (places, i);

      if (hypot (corner.x - bench->pointer.x, corner.y - bench->pointer.y)
          < REACH)
        return i;
    }
  return -1;
}

static const char *
get_cursor (LivenBench *bench, const LivenPlaces *places)
{
  int corner = find_corner (bench, places);

  return corner < 0 ? "move" : corner % 3 == 0 ? "nwse-resize" : "nesw-resize";
}

static gboolean
press (LivenBench *bench, const LivenPlaces *places, gboolean is_right_button)
{
  get_placing (bench)->start = bench->pointer;
  get_placing (bench)->corner = find_corner (bench, places);
  return !is_right_button;
}

/* A side that is dragged past the opposite one flips. */
static double
find_stretch (double side, double dragged)
{
  return copysign (MAX (fabs (side + dragged), LEAST_SIDE), side + dragged)
         / side;
}

/* What the drag has done so far, on the screen. */
static LivenAffine
find_drag (LivenBench *bench, const LivenPlaces *places)
{
  const Placing *placing = get_placing (bench);
  double         dx = bench->pointer.x - placing->start.x;
  double         dy = bench->pointer.y - placing->start.y;

  if (placing->corner < 0)
    return liven_affine_shift (dx, dy);

  LivenPoint held = get_corner (places, placing->corner);
  LivenPoint fixed = get_corner (places, CORNERS - 1 - placing->corner);
  double     across = find_stretch (held.x - fixed.x, dx);
  double     down = find_stretch (held.y - fixed.y, dy);

  return (LivenAffine) {
    across, 0, 0, down, fixed.x * (1 - across), fixed.y * (1 - down)
  };
}

/* A large mask takes a while to move, so until the release it is only drawn. */
static void
motion (LivenBench *bench, const LivenPlaces *places)
{
}

static gboolean
have_same_places (const LivenStep *one, const LivenStep *other)
{
  g_autoptr (GPtrArray) placed = liven_step_list_placed (one);
  gboolean              same = other && g_str_equal (one->name, other->name);

  for (guint i = 0; same && i < placed->len; i++)
    same = liven_steps_agree_on (one, other, placed->pdata[i]);
  return same;
}

static void
keep (LivenBench *bench, const LivenStep *moved)
{
  g_autoptr (GPtrArray) placed = liven_step_list_placed (moved);

  liven_draft_begin_edit (bench->draft);
  for (guint i = 0; i < placed->len; i++)
    liven_step_copy_setting (
        liven_draft_find_step (bench->draft, bench->entry.id), moved,
        placed->pdata[i]);
  liven_draft_end_edit (bench->draft,
                        &(LivenEdit) { _ ("Place"), bench->entry });
}

static void
release (LivenBench *bench, const LivenPlaces *places)
{
  Placing                 *placing = get_placing (bench);
  const LivenStep         *step = liven_bench_get_step (bench);
  const cairo_rectangle_t *layer = &places->layer;
  LivenAffine              to_screen = { layer->width,  0,        0,
                                         layer->height, layer->x, layer->y };

  if (bench->pointer.x == placing->start.x
      && bench->pointer.y == placing->start.y)
    return;
  if (!have_same_places (step, placing->last))
    {
      g_clear_pointer (&placing->first, liven_step_free);
      placing->first = liven_step_copy (step);
      placing->way = liven_affine_shift (0, 0);
    }
  placing->way =
      liven_affine_then (liven_affine_then (placing->way, to_screen),
                         liven_affine_then (find_drag (bench, places),
                                            liven_affine_invert (to_screen)));

  g_clear_pointer (&placing->last, liven_step_free);
  placing->last = liven_step_copy (placing->first);
  liven_step_place (placing->last, &placing->way, bench->layer.width,
                    bench->layer.height);
  keep (bench, placing->last);
}

static void
cancel (LivenBench *bench)
{
}

static gboolean
use_key (LivenBench *bench, guint key)
{
  return FALSE;
}

static void
move_box (cairo_rectangle_t *box, LivenAffine drag)
{
  *box = (cairo_rectangle_t) { drag.xx * box->x + drag.x0,
                               drag.yy * box->y + drag.y0, drag.xx * box->width,
                               drag.yy * box->height };
}

static void
draw (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  LivenPlaces              moved = *places;
  const cairo_rectangle_t *box = &moved.content;

  if (bench->is_dragging)
    {
      move_box (&moved.layer, find_drag (bench, places));
      move_box (&moved.content, find_drag (bench, places));
    }
  liven_draw_mask (bench, &moved, 1, cr);
  liven_draw_lines (bench, &moved, cr);
  cairo_rectangle (cr, box->x, box->y, box->width, box->height);
  liven_draw_path (cr, 1, bench->is_dragging, FALSE);
  for (int i = 0; i < CORNERS; i++)
    liven_add_circle (cr, get_corner (&moved, i), CORNER_RADIUS);
  liven_draw_path (cr, 2, bench->is_dragging, FALSE);
}

const LivenTool liven_place_tool = {
  .icon = GIMP_ICON_TOOL_SCALE,
  .tip = N_ ("Put the mask and lines back on the picture"),
  .is_rare = TRUE,
  .get_label = get_label,
  .suits = suits,
  .get_hint = get_hint,
  .get_cursor = get_cursor,
  .press = press,
  .motion = motion,
  .release = release,
  .cancel = cancel,
  .key = use_key,
  .draw = draw,
  .is_needed = suits,
};
