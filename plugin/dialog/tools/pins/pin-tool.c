#include "config.h"

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "lib/chain/roles.h"
#include "pin-marks.h"
#include "pin-options.h"
#include "pin-tool.h"
#include "plugin/model/lifting.h"

static int
find_pointed_pin (LivenBench *bench, const LivenPlaces *places)
{
  gboolean is_handle;

  return liven_pin_editor_find (bench->pins, &places->layer, bench->pointer,
                                &is_handle);
}

static const char *
get_label (LivenBench *bench)
{
  return _ ("Pins");
}

static gboolean
suits (LivenBench *bench)
{
  return bench->pins != NULL;
}

/* On a flat picture the figure is lifted first. */
static gboolean
is_needed (LivenBench *bench)
{
  return bench->pins && !*bench->pins->text
         && !liven_draft_needs_lift (bench->draft, bench->entry);
}

static const char *
get_hint (LivenBench *bench)
{
  return bench->pins->selected < 0
             ? liven_pin_editor_get_hint (bench->pins)
             : _ ("Drag a ring to set how far it goes. Choose another look to "
                  "add more.");
}

static const char *
get_cursor (LivenBench *bench, const LivenPlaces *places)
{
  return find_pointed_pin (bench, places) >= 0 ? "move" : "crosshair";
}

static gboolean
press (LivenBench *bench, const LivenPlaces *places, gboolean is_right_button)
{
  if (is_right_button)
    {
      liven_pin_editor_delete (bench->pins, find_pointed_pin (bench, places));
      return FALSE;
    }

  gboolean has_room = liven_pin_editor_press (
      bench->pins, &places->layer, bench->pointer, bench->shift_is_down);
  g_autofree char *full = g_strdup_printf (
      _ ("There are too many pins: the limit is %d."), LIVEN_MOST_PINS);

  liven_bench_show_message (bench, has_room ? NULL : full);
  return has_room;
}

static void
motion (LivenBench *bench, const LivenPlaces *places)
{
  liven_pin_editor_drag_to (bench->pins, &places->layer, bench->pointer);
}

static void
release (LivenBench *bench, const LivenPlaces *places)
{
  liven_pin_editor_end_drag (bench->pins, &places->layer);
}

static void
cancel (LivenBench *bench)
{
  if (bench->pins)
    liven_pin_editor_cancel_drag (bench->pins);
}

static gboolean
use_key (LivenBench *bench, guint key)
{
  if (!bench->pins || (key != GDK_KEY_Delete && key != GDK_KEY_BackSpace))
    return FALSE;
  liven_pin_editor_delete (bench->pins, bench->pins->selected);
  return TRUE;
}

/* The pins show only under the pointer, so that the face can be judged. */
static void
draw (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  if (bench->is_dragging || (bench->shows_marks && bench->pointer_is_over))
    liven_draw_pins (bench, places, cr);
}

static gboolean
shows (GParamSpec *property)
{
  return liven_has_meta (property, "liven:role", "pins");
}

const LivenTool liven_pin_tool = {
  .icon = GIMP_ICON_TOOL_CAGE,
  .tip =
      N_ ("Put pins on the figure, and pull them. Shift moves a pin, and the "
          "right button deletes it"),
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
  .shows = shows,
  .is_needed = is_needed,
  .new_options = liven_pin_options_new,
};
