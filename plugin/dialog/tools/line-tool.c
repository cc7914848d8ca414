#include "config.h"

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "lib/chain/roles.h"
#include "line-tool.h"
#include "marks.h"

int
liven_find_pointed_line (LivenBench *bench, const LivenPlaces *places)
{
  return liven_bench_has_lines (bench)
             ? liven_line_editor_find (bench->lines, &places->layer,
                                       bench->pointer)
             : -1;
}

static const char *
get_label (LivenBench *bench)
{
  if (bench->lines && bench->lines->is_eyes)
    return _ ("Eyes");
  return bench->lines && bench->lines->is_path ? _ ("Dra_w Path")
                                               : _ ("Arro_ws");
}

static gboolean
is_needed (LivenBench *bench)
{
  return liven_bench_has_lines (bench)
         && (bench->lines->is_path || bench->lines->is_eyes)
         && !*bench->lines->text;
}

static const char *
get_hint (LivenBench *bench)
{
  if (bench->lines->is_eyes && bench->lines->lines->len < 2)
    return _ ("Drag across each eye, from corner to corner.");
  return bench->lines->lines->len == 0
             ? _ ("Drag on the picture, the way that it should go.")
             : _ ("Drag a line or its points to move it. Right-click "
                  "deletes it.");
}

static const char *
get_cursor (LivenBench *bench, const LivenPlaces *places)
{
  return liven_find_pointed_line (bench, places) < 0 ? "crosshair" : "move";
}

static gboolean
press (LivenBench *bench, const LivenPlaces *places, gboolean is_right_button)
{
  if (is_right_button)
    liven_line_editor_delete (bench->lines,
                              liven_find_pointed_line (bench, places));
  else if (!liven_line_editor_grab (bench->lines, &places->layer,
                                    bench->pointer))
    liven_line_editor_begin_line (bench->lines, &places->layer, bench->pointer);
  return !is_right_button;
}

static void
motion (LivenBench *bench, const LivenPlaces *places)
{
  liven_line_editor_drag_to (bench->lines, &places->layer, bench->pointer);
}

static void
release (LivenBench *bench, const LivenPlaces *places)
{
  liven_line_editor_end_drag (bench->lines, &places->layer);
}

static void
cancel (LivenBench *bench)
{
  liven_line_editor_cancel_drag (bench->lines);
}

static gboolean
use_key (LivenBench *bench, guint key)
{
  if (key != GDK_KEY_Delete && key != GDK_KEY_BackSpace)
    return FALSE;
  liven_line_editor_delete (bench->lines, bench->lines->selected);
  return TRUE;
}

static void
draw (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  if (!bench->shows_marks && !bench->is_dragging)
    return;
  liven_draw_mask (bench, places, 0.5, cr);
  liven_draw_lines (bench, places, cr);
}

const LivenTool liven_line_tool = {
  .icon = GIMP_ICON_TOOL_PATH,
  .tip = N_ ("Draw lines on the picture"),
  .is_rare = TRUE,
  .get_label = get_label,
  .suits = liven_bench_has_lines,
  .get_hint = get_hint,
  .get_cursor = get_cursor,
  .press = press,
  .motion = motion,
  .release = release,
  .cancel = cancel,
  .key = use_key,
  .draw = draw,
  .shows = liven_holds_lines,
  .is_needed = is_needed,
};
