#include "config.h"

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "adjust-tool.h"
#include "brush-tool.h"
#include "crop-tool.h"
#include "depth/depth-editor.h"
#include "depth/depth-tool.h"
#include "depth/framing-tool.h"
#include "lib/chain/step-values.h"
#include "line-tool.h"
#include "pins/pin-tool.h"
#include "place-tool.h"
#include "plugin/dialog/widgets.h"
#include "smart-tool.h"
#include "toolbox.h"

const LivenTool *const liven_tools[] = {
  &liven_adjust_tool,  &liven_lift_tool, &liven_smart_tool, &liven_brush_tool,
  &liven_eraser_tool,  &liven_line_tool, &liven_pin_tool,   &liven_depth_tool,
  &liven_framing_tool, &liven_crop_tool, &liven_place_tool, NULL
};

static void
redraw (const LivenToolbox *toolbox)
{
  gtk_widget_queue_draw (GTK_WIDGET (toolbox->bench->screen));
}

static void
set_dragging (LivenToolbox *toolbox, gboolean is_dragging)
{
  toolbox->bench->is_dragging = is_dragging;
  liven_screen_set_held (toolbox->bench->screen, is_dragging);
  redraw (toolbox);
}

gboolean
liven_toolbox_cancel_drag (LivenToolbox *toolbox)
{
  if (!toolbox->bench->is_dragging)
    return FALSE;
  set_dragging (toolbox, FALSE);
  toolbox->tool->cancel (toolbox->bench);
  return TRUE;
}

static void
choose (LivenToolbox *toolbox, const LivenTool *tool)
{
  if (!tool->suits (toolbox->bench))
    tool = liven_tools[0];
  if (tool != toolbox->tool)
    liven_toolbox_cancel_drag (toolbox);
  toolbox->tool = tool;
}

void
liven_toolbox_take_up (LivenToolbox *toolbox, const LivenTool *tool)
{
  choose (toolbox, tool);
  liven_bench_show_message (toolbox->bench, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (toolbox->bench->screen));
}

void
liven_toolbox_ask_for_mask (LivenToolbox *toolbox)
{
  if (toolbox->tool == liven_tools[0])
    liven_toolbox_take_up (toolbox, liven_smart_tool.suits (toolbox->bench)
                                        ? &liven_smart_tool
                                        : &liven_brush_tool);
}

/* A brush that stayed in the hand would mask the next effect by accident. A
 * tool that the effect has just come to need is taken up by itself. */
static void
suit_effect (LivenToolbox *toolbox)
{
  LivenBench      *bench = toolbox->bench;
  const LivenTool *needed = NULL;

  if (!liven_entries_are_equal (toolbox->entry, bench->entry))
    *toolbox = (LivenToolbox) { bench, liven_tools[0], bench->entry };
  for (const LivenTool *const *tool = liven_tools + 1; *tool; tool++)
    if ((*tool)->is_needed && (*tool)->is_needed (bench))
      needed = *tool;
  choose (toolbox,
          needed && needed != toolbox->was_needed ? needed : toolbox->tool);
  toolbox->was_needed = needed;
}

static void
reveal (LivenToolbox *toolbox, GParamSpec *property)
{
  if (toolbox->tool->shows && toolbox->tool->shows (property))
    return;
  for (const LivenTool *const *tool = liven_tools; *tool; tool++)
    if ((*tool)->shows && (*tool)->shows (property)
        && (*tool)->suits (toolbox->bench))
      {
        liven_toolbox_take_up (toolbox, *tool);
        return;
      }
}

static void
show_step (LivenToolbox *toolbox, const LivenEdit *edit, gboolean was_redone)
{
  const LivenStep *step = liven_bench_get_step (toolbox->bench);
  GParamSpec      *property =
      step && edit->about && edit->entry.id == toolbox->bench->entry.id
               ? liven_step_find_property (step, edit->about)
               : NULL;
  g_autofree char *title = gimp_strip_uline (edit->title);
  g_autofree char *message = was_redone
                                 ? g_strdup_printf (_ ("Redone: %s"), title)
                                 : g_strdup_printf (_ ("Undone: %s"), title);

  if (property)
    reveal (toolbox, property);
  liven_bench_show_message (toolbox->bench, message);
}

static gboolean
get_places (const LivenToolbox *toolbox, LivenPlaces *places)
{
  return toolbox->tool->suits (toolbox->bench)
         && liven_bench_get_places (toolbox->bench, places);
}

static void
note_pointer (LivenBench *bench, double x, double y, guint state)
{
  bench->pointer = (LivenPoint) { x, y };
  bench->pointer_is_over = TRUE;
  bench->shift_is_down = (state & GDK_SHIFT_MASK) != 0;
}

static gboolean
press (LivenToolbox *toolbox, GdkEventButton *event)
{
  LivenBench *bench = toolbox->bench;
  gboolean    is_right = event->button == GDK_BUTTON_SECONDARY;
  LivenPlaces places;

  gtk_widget_grab_focus (GTK_WIDGET (bench->screen));
  if (bench->is_dragging)
    return GDK_EVENT_STOP;
  if (event->type != GDK_BUTTON_PRESS
      || (event->button != GDK_BUTTON_PRIMARY && !is_right)
      || liven_screen_wants_to_pan (bench->screen)
      || !get_places (toolbox, &places))
    return GDK_EVENT_PROPAGATE;

  note_pointer (bench, event->x, event->y, event->state);
  liven_draft_seal (bench->draft);
  set_dragging (toolbox, toolbox->tool->press (bench, &places, is_right));
  return bench->is_dragging;
}

static gboolean
move (LivenToolbox *toolbox, GdkEventMotion *event, GtkWidget *screen)
{
  LivenBench *bench = toolbox->bench;
  LivenPlaces places;

  note_pointer (bench, event->x, event->y, event->state);
  if (!get_places (toolbox, &places))
    {
      liven_set_cursor (screen, "default");
      return GDK_EVENT_PROPAGATE;
    }
  if (bench->is_dragging)
    toolbox->tool->motion (bench, &places);
  else
    liven_set_cursor (screen, toolbox->tool->get_cursor (bench, &places));
  redraw (toolbox);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
release (LivenToolbox *toolbox)
{
  LivenBench *bench = toolbox->bench;
  LivenPlaces places;

  if (!bench->is_dragging || !get_places (toolbox, &places))
    return GDK_EVENT_PROPAGATE;
  set_dragging (toolbox, FALSE);
  toolbox->tool->release (bench, &places);
  liven_draft_seal (bench->draft);
  return GDK_EVENT_STOP;
}

static gboolean
leave (LivenToolbox *toolbox)
{
  toolbox->bench->pointer_is_over = FALSE;
  redraw (toolbox);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
use_key (LivenToolbox *toolbox, GdkEventKey *event)
{
  redraw (toolbox);
  return toolbox->tool->key (toolbox->bench, event->keyval);
}

static gboolean
draw (LivenToolbox *toolbox, cairo_t *cr)
{
  LivenPlaces places;

  if (toolbox->tool != liven_tools[0]
      && liven_bench_get_places (toolbox->bench, &places))
    liven_draw_without_camera (toolbox->bench, &places, cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (get_places (toolbox, &places))
    toolbox->tool->draw (toolbox->bench, &places, cr);
  return GDK_EVENT_PROPAGATE;
}

/* Otherwise GTK passes on one position for each redrawing, and a quick curve
 * becomes a few straight pieces. */
static void
keep_all_motion (GtkWidget *screen)
{
  gdk_window_set_event_compression (gtk_widget_get_window (screen), FALSE);
}

LivenToolbox *
liven_toolbox_new (LivenBench *bench)
{
  LivenToolbox *box = g_new0 (LivenToolbox, 1);

  *box = (LivenToolbox) { bench, liven_tools[0] };
  g_object_connect (bench->screen, "swapped-signal::button-press-event", press,
                    box, "swapped-signal::motion-notify-event", move, box,
                    "swapped-signal::button-release-event", release, box,
                    "swapped-signal::leave-notify-event", leave, box,
                    "swapped-signal::key-press-event", use_key, box,
                    "swapped-signal-after::draw", draw, box,
                    "signal-after::realize", keep_all_motion, NULL, NULL);
  g_signal_connect_swapped (bench, "changed", G_CALLBACK (suit_effect), box);
  g_signal_connect_swapped (bench, "reveal", G_CALLBACK (reveal), box);
  g_signal_connect_swapped (bench->draft, "stepped", G_CALLBACK (show_step),
                            box);
  return box;
}

void
liven_toolbox_free (LivenToolbox *toolbox)
{
  g_signal_handlers_disconnect_by_data (toolbox->bench->screen, toolbox);
  g_signal_handlers_disconnect_by_data (toolbox->bench->draft, toolbox);
  g_signal_handlers_disconnect_by_data (toolbox->bench, toolbox);
  g_free (toolbox);
}
