#include "config.h"

#include <math.h>

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "brush-tool.h"
#include "lib/chain/roles.h"
#include "marks.h"

#define BRUSHES_ACROSS   14
#define DEFAULT_SOFTNESS 30
#define SIZE_STEP        1.25
#define SCALE_WIDTH      156

typedef struct
{
  GtkAdjustment *size;     /* in the layer's pixels */
  GtkAdjustment *softness; /* in percent */
  gboolean       suits_picture;

  LivenEntry painted;    /* the effect that the last stroke was on */
  LivenPoint stroke_end; /* in shares of its layer */
} State;

static State *
get_state (LivenBench *bench)
{
  return g_object_get_data (G_OBJECT (bench), "liven-brush");
}

static void
suit_picture (LivenBench *bench)
{
  State            *state = get_state (bench);
  double            side = MAX (bench->canvas.width, bench->canvas.height);
  cairo_rectangle_t art;

  if (state->suits_picture || !liven_screen_get_art_box (bench->screen, &art))
    return;
  state->suits_picture = TRUE;
  gtk_adjustment_configure (state->size, ceil (side / BRUSHES_ACROSS), 1,
                            MAX (ceil (side / 2), 10), 1, 10, 0);
  gtk_adjustment_set_value (
      state->softness,
      liven_screen_get_viewport (bench->screen)->crisp ? 0 : DEFAULT_SOFTNESS);
}

static void
add_scale (GtkWidget *row, GtkAdjustment *value, const char *label,
           const char *tooltip, double gamma)
{
  GtkWidget *scale = gimp_spin_scale_new (value, label, 0);

  gimp_spin_scale_set_gamma (GIMP_SPIN_SCALE (scale), gamma);
  gimp_spin_scale_set_constrain_drag (GIMP_SPIN_SCALE (scale), TRUE);
  gtk_widget_set_size_request (scale, SCALE_WIDTH, -1);
  gtk_widget_set_tooltip_text (scale, tooltip);
  atk_object_set_name (gtk_widget_get_accessible (scale), label);
  gtk_container_add (GTK_CONTAINER (row), scale);
}

/* The controls own the adjustments, and outlast the bench. */
static GtkWidget *
new_options (LivenBench *bench)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  State     *state = g_new0 (State, 1);

  state->size = gtk_adjustment_new (10, 1, 100, 1, 10, 0);
  state->softness = gtk_adjustment_new (0, 0, 100, 1, 10, 0);
  g_object_set_data_full (G_OBJECT (bench), "liven-brush", state, g_free);
  g_signal_connect (bench, "changed", G_CALLBACK (suit_picture), NULL);
  add_scale (row, state->size, _ ("Size"),
             _ ("The brush's width in pixels. The keys [ and ] change it"),
             2.0);
  add_scale (row, state->softness, _ ("Softness"),
             _ ("How much of the brush fades. 0 paints whole pixels"), 1.0);
  return row;
}

static gboolean
suits (LivenBench *bench)
{
  return bench->mask != NULL;
}

static gboolean
shows (GParamSpec *property)
{
  return liven_has_meta (property, "liven:role", "mask");
}

static const char *
get_cursor (LivenBench *bench, const LivenPlaces *places)
{
  return "crosshair";
}

/* Whether a click would paint a straight line from the last stroke's end. */
static gboolean
is_ruling (LivenBench *bench)
{
  return bench->shift_is_down && !bench->is_dragging
         && liven_entries_are_equal (get_state (bench)->painted, bench->entry);
}

/* A mouse has none, and paints at the full size. */
static void
follow_pressure (LivenBench *bench)
{
  g_autoptr (GdkEvent) event = gtk_get_current_event ();
  double               pressure;

  if (event && gdk_event_get_axis (event, GDK_AXIS_PRESSURE, &pressure))
    liven_mask_editor_set_pressure (bench->mask, pressure);
}

static void
motion (LivenBench *bench, const LivenPlaces *places)
{
  State *state = get_state (bench);

  follow_pressure (bench);
  state->painted = bench->entry;
  state->stroke_end = liven_point_to_shares (&places->layer, bench->pointer);
  liven_mask_editor_stroke_to (bench->mask, state->stroke_end);
}

static gboolean
begin_stroke (LivenBench *bench, const LivenPlaces *places, gboolean erases)
{
  const State *state = get_state (bench);
  LivenBrush   brush = { gtk_adjustment_get_value (state->size),
                         gtk_adjustment_get_value (state->softness) / 100,
                         erases };

  liven_mask_editor_begin_stroke (bench->mask, &brush);
  if (is_ruling (bench))
    liven_mask_editor_stroke_to (bench->mask, state->stroke_end);
  motion (bench, places);
  return TRUE;
}

static gboolean
press_eraser (LivenBench *bench, const LivenPlaces *places,
              gboolean is_right_button)
{
  return begin_stroke (bench, places, !is_right_button);
}

static void
release (LivenBench *bench, const LivenPlaces *places)
{
  liven_mask_editor_end_stroke (bench->mask);
}

static void
cancel (LivenBench *bench)
{
  liven_mask_editor_cancel_stroke (bench->mask);
}

static gboolean
use_key (LivenBench *bench, guint key)
{
  GtkAdjustment *size = get_state (bench)->size;
  double         now = gtk_adjustment_get_value (size);

  if (key != GDK_KEY_bracketright && key != GDK_KEY_bracketleft)
    return FALSE;
  gtk_adjustment_set_value (size, key == GDK_KEY_bracketright
                                      ? ceil (now * SIZE_STEP)
                                      : floor (now / SIZE_STEP));
  return TRUE;
}

static void
draw (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  const cairo_rectangle_t *layer = &places->layer;
  const State             *state = get_state (bench);

  if (bench->shows_marks || bench->is_dragging)
    {
      liven_draw_mask (bench, places, 1, cr);
      liven_draw_lines (bench, places, cr);
    }
  liven_draw_layer_edge (bench, places, cr);
  if (!bench->pointer_is_over)
    return;

  if (is_ruling (bench))
    {
      LivenPoint from = liven_point_from_shares (layer, state->stroke_end);

      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, bench->pointer.x, bench->pointer.y);
    }
  liven_add_circle (cr, bench->pointer,
                    gtk_adjustment_get_value (state->size) / 2 * layer->width
                        / bench->layer.width);
  liven_draw_path (cr, 1, FALSE, FALSE);
}

static const char *
get_brush_label (LivenBench *bench)
{
  return _ ("_Brush");
}

static const char *
get_brush_hint (LivenBench *bench)
{
  if (liven_mask_editor_has_mask (bench->mask) && liven_bench_has_lines (bench)
      && bench->lines->lines->len == 0 && !bench->lines->is_path
      && !bench->lines->is_eyes)
    return _ ("Next, choose Arrows and drag the way that it should go.");
  return _ ("Paint over what should come to life.");
}

static const char *
get_eraser_label (LivenBench *bench)
{
  return _ ("Eraser");
}

static const char *
get_eraser_hint (LivenBench *bench)
{
  return _ ("Erase what should stay as it is.");
}

#define SHARED_PARTS                                                           \
  .suits = suits, .get_cursor = get_cursor, .motion = motion,                  \
  .release = release, .cancel = cancel, .key = use_key, .draw = draw,          \
  .shows = shows, .new_options = new_options

const LivenTool liven_brush_tool = {
  .icon = GIMP_ICON_TOOL_PAINTBRUSH,
  .tip = N_ ("Paint the effect's mask. The right button erases, and Shift "
             "with a click makes a straight line"),
  .get_label = get_brush_label,
  .get_hint = get_brush_hint,
  .press = begin_stroke,
  SHARED_PARTS,
};

const LivenTool liven_eraser_tool = {
  .icon = GIMP_ICON_TOOL_ERASER,
  .tip = N_ ("Erase from the effect's mask"),
  .get_label = get_eraser_label,
  .get_hint = get_eraser_hint,
  .press = press_eraser,
  SHARED_PARTS,
};
