#include "config.h"

#include <math.h>

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "adjust-tool.h"
#include "depth/depth-editor.h"
#include "lib/chain/step-keys.h"
#include "line-tool.h"
#include "marks.h"
#include "plugin/model/playhead.h"

#define HANDLE_RADIUS 6
#define LOUPE_RADIUS  48
#define WAY_STEPS     48

typedef struct
{
  LivenHandle handle; /* empty while a line is dragged */
  LivenPoint  offset; /* from the pointer to it */
} Grip;

static Grip *
get_grip (LivenBench *bench)
{
  if (!g_object_get_data (G_OBJECT (bench), "liven-grip"))
    g_object_set_data_full (G_OBJECT (bench), "liven-grip", g_new0 (Grip, 1),
                            g_free);
  return g_object_get_data (G_OBJECT (bench), "liven-grip");
}

static gboolean
holds_line (LivenBench *bench)
{
  return bench->lines && bench->lines->is_dragging;
}

static const char *
get_label (LivenBench *bench)
{
  return _ ("Ad_just");
}

static gboolean
suits (LivenBench *bench)
{
  return liven_bench_get_step (bench) != NULL;
}

static const char *
get_hint (LivenBench *bench)
{
  g_autoptr (GArray) handles =
      liven_list_handles (liven_bench_get_step (bench));

  if (handles->len > 0)
    return _ ("Point at the picture, and drag the handles.");
  return bench->mask && !liven_mask_editor_has_mask (bench->mask)
             ? _ ("Use the brush to keep the effect to a part of the picture.")
             : "";
}

static gboolean
find_handle (LivenBench *bench, const LivenPlaces *places, LivenHandle *handle)
{
  g_autoptr (LivenStep) now =
      liven_draft_copy_step_now (bench->draft, bench->entry.id);

  return bench->shows_marks
         && liven_find_handle (now, places, bench->pointer, handle);
}

static const char *
get_cursor (LivenBench *bench, const LivenPlaces *places)
{
  LivenHandle handle;

  if (find_handle (bench, places, &handle))
    return !handle.x ? "ns-resize" : !handle.y ? "ew-resize" : "move";
  return liven_find_pointed_line (bench, places) < 0 ? "default" : "move";
}

static gboolean
press (LivenBench *bench, const LivenPlaces *places, gboolean is_right_button)
{
  Grip *grip = get_grip (bench);

  *grip = (Grip) { 0 };
  if (!is_right_button && find_handle (bench, places, &grip->handle))
    {
      g_autoptr (LivenStep) now =
          liven_draft_copy_step_now (bench->draft, bench->entry.id);
      LivenPoint point = liven_handle_get_point (&grip->handle, now, places);

      grip->offset = (LivenPoint) { point.x - bench->pointer.x,
                                    point.y - bench->pointer.y };
      return TRUE;
    }
  return liven_find_pointed_line (bench, places) >= 0
         && liven_line_tool.press (bench, places, is_right_button);
}

static void
motion (LivenBench *bench, const LivenPlaces *places)
{
  const Grip *grip = get_grip (bench);

  if (holds_line (bench))
    liven_line_tool.motion (bench, places);
  else if (grip->handle.x || grip->handle.y)
    liven_handle_move_to (&grip->handle, bench->draft, bench->entry, places,
                          (LivenPoint) { bench->pointer.x + grip->offset.x,
                                         bench->pointer.y + grip->offset.y });
}

static void
release (LivenBench *bench, const LivenPlaces *places)
{
  if (holds_line (bench))
    liven_line_tool.release (bench, places);
}

static void
cancel (LivenBench *bench)
{
  if (holds_line (bench))
    liven_line_tool.cancel (bench);
  else
    liven_draft_cancel_edit (bench->draft);
}

static gboolean
use_key (LivenBench *bench, guint key)
{
  return liven_bench_has_lines (bench) && liven_line_tool.key (bench, key);
}

static void
draw_label (LivenBench *bench, const LivenHandle *handle, LivenPoint point,
            const LivenPlaces *places, cairo_t *cr)
{
  g_autofree char        *text = liven_handle_get_label (handle);
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (bench->screen), text);
  int    width, height;
  double x, y;

  pango_layout_get_pixel_size (layout, &width, &height);
  x = round (MIN (point.x + 14, places->screen.width - width - 6));
  y = round (point.y > height + 14 ? point.y - height - 10 : point.y + 10);
  cairo_set_source_rgba (cr, 0.0, 0.0, 0.0, 0.6);
  cairo_rectangle (cr, x - 4, y - 1, width + 8, height + 2);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1.0, 1.0, 1.0);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* Two points with the same name, such as "Window", are a rectangle's corners.
 */
static void
join_corners (const LivenHandle *first, const LivenHandle *second,
              const LivenStep *step, const LivenPlaces *places, cairo_t *cr)
{
  g_autofree char *name = liven_handle_get_label (first);
  g_autofree char *other_name = liven_handle_get_label (second);
  LivenPoint       from = liven_handle_get_point (first, step, places);
  LivenPoint       to = liven_handle_get_point (second, step, places);

  if (!g_str_equal (name, other_name))
    return;
  cairo_rectangle (cr, from.x, from.y, to.x - from.x, to.y - from.y);
  liven_draw_path (cr, 1, FALSE, FALSE);
}

static LivenPoint
get_point_at (const LivenHandle *handle, const LivenStep *step, double phase,
              const LivenPlaces *places)
{
  g_autoptr (LivenStep) then = liven_step_copy_at (step, phase);

  return liven_handle_get_point (handle, then, places);
}

/* The way that a keyed point goes over the loop, with a dot at each key. */
static void
draw_way (LivenBench *bench, const LivenHandle *handle,
          const LivenPlaces *places, cairo_t *cr)
{
  const LivenStep   *step = liven_bench_get_step (bench);
  g_autoptr (GArray) track =
      handle->x && handle->y ? liven_step_get_track (step, handle->x) : NULL;

  if (!track && handle->x && handle->y)
    track = liven_step_get_track (step, handle->y);
  if (!track || handle->x == handle->y)
    return;

  for (int i = 0; i <= WAY_STEPS; i++)
    {
      LivenPoint point =
          get_point_at (handle, step, (double) i / WAY_STEPS, places);

      cairo_line_to (cr, point.x, point.y);
    }
  liven_draw_path (cr, 1, TRUE, FALSE);
  for (guint i = 0; i < MIN (track->len, WAY_STEPS); i++)
    liven_add_circle (
        cr,
        get_point_at (handle, step,
                      g_array_index (track, LivenKeyframe, i).time, places),
        2.5);
  liven_draw_path (cr, 1, TRUE, TRUE);
}

static void
draw_handles (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  g_autoptr (LivenStep) step =
      liven_draft_copy_step_now (bench->draft, bench->entry.id);
  g_autoptr (GArray)       handles = liven_list_handles (step);
  const cairo_rectangle_t *layer = &places->layer;
  LivenHandle              active = get_grip (bench)->handle;

  if (!bench->is_dragging
      && !liven_find_handle (step, places, bench->pointer, &active))
    active = (LivenHandle) { 0 };

  for (guint i = 0; i < handles->len; i++)
    {
      const LivenHandle *handle = &g_array_index (handles, LivenHandle, i);
      LivenPoint         point = liven_handle_get_point (handle, step, places);
      gboolean is_active = handle->x == active.x && handle->y == active.y;

      draw_way (bench, handle, places, cr);
      if (i + 1 < handles->len)
        join_corners (handle, handle + 1, step, places, cr);
      if (!handle->x || !handle->y)
        {
          cairo_move_to (cr, handle->x ? point.x : layer->x,
                         handle->x ? layer->y : point.y);
          cairo_rel_line_to (cr, handle->x ? 0 : layer->width,
                             handle->x ? layer->height : 0);
          liven_draw_path (cr, 1, is_active, FALSE);
        }
      liven_add_circle (cr, point, HANDLE_RADIUS);
      liven_draw_path (cr, 2, is_active, is_active);
      draw_label (bench, handle, point, places, cr);
    }
}

/* A handle belongs to the picture at rest, so that shows round the one in hand.
 * The rest plays on, and shows what the drag does. */
static void
draw_loupe (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  LivenHandle handle;

  if (!bench->is_dragging && !find_handle (bench, places, &handle)
      && liven_find_pointed_line (bench, places) < 0)
    return;
  cairo_save (cr);
  liven_add_circle (cr, bench->pointer, LOUPE_RADIUS);
  cairo_clip (cr);
  liven_draw_without_camera (bench, places, cr);
  cairo_restore (cr);
}

/* The marks show only under the pointer, so that the loop can be judged without
 * them. */
static void
draw (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  if (!bench->is_dragging && !(bench->shows_marks && bench->pointer_is_over))
    return;
  draw_loupe (bench, places, cr);
  liven_draw_lines (bench, places, cr);
  draw_handles (bench, places, cr);
}

const LivenTool liven_adjust_tool = {
  .icon = GIMP_ICON_TOOL_MOVE,
  .tip = N_ ("Drag handles, arrows and the picture"),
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
};
