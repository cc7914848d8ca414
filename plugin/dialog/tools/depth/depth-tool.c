#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "depth-editor.h"
#include "depth-estimate.h"
#include "depth-menu.h"
#include "depth-tint.h"
#include "depth-tool.h"
#include "distance-sliders.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-depth.h"
#include "lib/chain/step-values.h"
#include "plugin/dialog/tools/marks.h"
#include "plugin/dialog/widgets.h"
#include "plugin/model/depths.h"
#include "plugin/model/distances.h"
#include "plugin/model/edits.h"

/* On the screen, so zooming in makes a stroke finer. */
#define STROKE_RADIUS 5

typedef enum
{
  USE_NEAR,
  USE_MIDDLE,
  USE_FAR,
  USE_GROUND,
  USE_FOCUS,
  USE_MASK
} Use;

static const struct
{
  const char     *label, *hint;
  LivenStrokeKind kind;
} uses[] = {
  { N_ ("Near"), N_ ("Stroke over what is near."), LIVEN_STROKE_NEAR },
  { N_ ("Middle"), N_ ("Stroke over what is in the middle distance."),
    LIVEN_STROKE_MIDDLE },
  { N_ ("Far"), N_ ("Stroke over the sky, or what is farthest."),
    LIVEN_STROKE_FAR },
  { N_ ("Ground"), N_ ("Stroke over what was taken by mistake."),
    LIVEN_STROKE_GROUND },
  { N_ ("Focus"), N_ ("Click what should stay in place and sharp.") },
  { N_ ("Mask"),
    N_ ("Drag across the depths that the effect should keep to.") },
};

/* The depth in whose colour a stroke is drawn. */
static const double shown_as[] = { [LIVEN_STROKE_GROUND] = 0.25,
                                   [LIVEN_STROKE_FAR] = 0,
                                   [LIVEN_STROKE_MIDDLE] = 0.5,
                                   [LIVEN_STROKE_NEAR] = 0.9 };

typedef struct
{
  GtkComboBox *use;
  GtkWidget   *estimate, *menu, *distances;
  GArray      *dabs; /* of the stroke that is under way */
  Use          stroke_use;
  LivenEntry   offered; /* the last camera for which an estimate was offered */
  guint        offer;
  int          situation;
} State;

static State *
get_state (LivenBench *bench)
{
  return g_object_get_data (G_OBJECT (bench), "liven-depth-tool");
}

static gboolean
has_depth (LivenBench *bench)
{
  return *liven_draft_get_depth (bench->draft, bench->entry.layer) != '\0';
}

static gboolean
takes_depth (LivenBench *bench)
{
  const LivenStep *step = liven_bench_get_step (bench);

  return step && liven_find_role (step->name, "depth");
}

static gboolean
is_camera (LivenBench *bench)
{
  return takes_depth (bench)
         && liven_step_is_camera (liven_bench_get_step (bench));
}

static gboolean
moves_planes (LivenBench *bench)
{
  return is_camera (bench) && !bench->entry.layer
         && !bench->draft->layers_are_frames
         && liven_step_moves_planes (liven_bench_get_step (bench));
}

static gboolean
suits (LivenBench *bench)
{
  return !bench->has_cells
         && (takes_depth (bench) || (bench->mask && has_depth (bench)));
}

static gboolean
is_needed (LivenBench *bench)
{
  return suits (bench) && is_camera (bench) && !has_depth (bench)
         && !g_str_equal (
             liven_step_get_text (liven_bench_get_step (bench), "motion"),
             "still");
}

static gboolean
shows (GParamSpec *property)
{
  return liven_has_meta (property, "liven:role", "depth");
}

static Use
get_use (LivenBench *bench)
{
  const char *id = gtk_combo_box_get_active_id (get_state (bench)->use);

  return id ? (Use) (*id - '0') : USE_NEAR;
}

static const char *
get_label (LivenBench *bench)
{
  return _ ("Depth");
}

static const char *
get_hint (LivenBench *bench)
{
  if (moves_planes (bench))
    return _ ("Each layer moves by its distance.");
  return _ (uses[get_use (bench)].hint);
}

static const char *
get_cursor (LivenBench *bench, const LivenPlaces *places)
{
  return moves_planes (bench) ? "default" : "crosshair";
}

static void
motion (LivenBench *bench, const LivenPlaces *places)
{
  State     *state = get_state (bench);
  LivenPoint at = liven_point_to_shares (&places->layer, bench->pointer);
  double     radius = STROKE_RADIUS * bench->layer.width / places->layer.width;
  LivenDepthDab dab = { { (float) (at.x * bench->layer.width),
                          (float) (at.y * bench->layer.height),
                          (float) fmax (radius, 0.5), state->dabs->len == 0 },
                        uses[state->stroke_use].kind };

  g_array_append_val (state->dabs, dab);
}

static void
cancel (LivenBench *bench)
{
  g_array_set_size (get_state (bench)->dabs, 0);
}

static gboolean
press (LivenBench *bench, const LivenPlaces *places, gboolean is_right_button)
{
  Use use = get_use (bench);

  if (moves_planes (bench))
    return FALSE;
  get_state (bench)->stroke_use =
      is_right_button && use < USE_FOCUS ? USE_FAR : use;
  cancel (bench);
  motion (bench, places);
  return TRUE;
}

static double
depth_under (const LivenDepthEditor *editor, const GArray *dabs, guint index)
{
  LivenDab dab = g_array_index (dabs, LivenDepthDab, index).dab;

  return liven_depth_at (editor->depth,
                         (double) dab.x / editor->bench->layer.width,
                         (double) dab.y / editor->bench->layer.height);
}

static void
set_focus (LivenBench *bench, double depth)
{
  GValue value = G_VALUE_INIT;

  g_value_set_double (g_value_init (&value, G_TYPE_DOUBLE),
                      round (1000 * depth) / 1000);
  liven_draft_set_value (
      bench->draft, bench->entry,
      liven_step_find_property (liven_bench_get_step (bench), "focus"), &value,
      FALSE);
}

static void
release (LivenBench *bench, const LivenPlaces *places)
{
  State             *state = get_state (bench);
  g_autoptr (GArray) dabs = g_array_copy (state->dabs);
  double             farthest = 1, nearest = 0;

  cancel (bench);
  if (state->stroke_use < USE_FOCUS)
    {
      liven_depth_editor_add_stroke (liven_depth_editor_get (bench), dabs);
      return;
    }
  if (!liven_finish_depth_strokes (bench) || !bench->entry.id)
    return;

  LivenDepthEditor *editor = liven_depth_editor_get (bench);

  if (editor->depth && state->stroke_use == USE_FOCUS)
    set_focus (bench, depth_under (editor, dabs, dabs->len - 1));
  else if (editor->depth)
    {
      for (guint i = 0; i < dabs->len; i++)
        {
          farthest = fmin (farthest, depth_under (editor, dabs, i));
          nearest = fmax (nearest, depth_under (editor, dabs, i));
        }
      liven_depth_editor_mask_range (editor, farthest, nearest);
    }
  /* The work's window took the pointer away, but the result is to be seen. */
  bench->pointer_is_over = TRUE;
}

static gboolean
use_key (LivenBench *bench, guint key)
{
  char id[] = { (char) ('0' + key - GDK_KEY_1), '\0' };

  return key >= GDK_KEY_1 && key <= GDK_KEY_6
         && gtk_combo_box_set_active_id (get_state (bench)->use, id);
}

static void
draw_stroke (const GArray *dabs, gboolean is_colored, const LivenPlaces *places,
             double zoom, cairo_t *cr)
{
  for (guint i = 0; i < dabs->len; i++)
    {
      LivenDab dab = g_array_index (dabs, LivenDepthDab, i).dab;

      cairo_line_to (cr, places->layer.x + dab.x * zoom,
                     places->layer.y + dab.y * zoom);
    }
  if (is_colored && dabs->len > 0)
    {
      liven_set_depth_color (
          cr, shown_as[g_array_index (dabs, LivenDepthDab, 0).kind]);
      cairo_set_line_width (cr, 2 * STROKE_RADIUS);
      cairo_stroke_preserve (cr);
    }
  liven_draw_path (cr, 1, FALSE, FALSE);
}

/* Away from the pointer, the loop plays. */
static void
draw (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  const State      *state = get_state (bench);
  LivenDepthEditor *editor = liven_depth_editor_get (bench);
  double            zoom = places->layer.width / bench->layer.width;
  const GArray     *waiting;

  if (moves_planes (bench) || !(bench->is_dragging || bench->pointer_is_over))
    return;
  liven_depth_editor_draw_picture (editor, places, cr);
  if (bench->shows_marks)
    liven_depth_editor_draw_tint (editor, places, cr);
  for (guint i = 0; editor->sketch
                    && (waiting = liven_depth_sketch_peek (editor->sketch, i));
       i++)
    draw_stroke (waiting, TRUE, places, zoom, cr);
  draw_stroke (state->dabs, state->stroke_use < USE_FOCUS, places, zoom, cr);
}

static gboolean
offer_estimate (gpointer data)
{
  LivenBench *bench = data;

  get_state (bench)->offer = 0;
  if (bench->draft && is_needed (bench) && !gtk_grab_get_current ())
    liven_offer_estimate (bench);
  if (bench->draft && is_needed (bench))
    liven_depth_editor_load_soon (liven_depth_editor_get (bench));
  return G_SOURCE_REMOVE;
}

/* A camera that the image had already was left flat on purpose. */
static gboolean
was_just_picked (LivenBench *bench)
{
  const LivenRecord *last = liven_history_peek (&bench->draft->history, FALSE);

  return last && !last->edit.about
         && liven_entries_are_equal (last->edit.entry, bench->entry);
}

static void
list_uses (LivenBench *bench, State *state)
{
  gboolean takes = takes_depth (bench), has = has_depth (bench);
  gboolean focuses = has && is_camera (bench),
           masks = has && !focuses && bench->mask;
  int  situation = 1 + takes + 2 * focuses + 4 * masks;
  char before[] = { (char) ('0' + get_use (bench)), '\0' };

  if (situation == state->situation)
    return;
  state->situation = situation;
  gtk_combo_box_text_remove_all (GTK_COMBO_BOX_TEXT (state->use));
  for (guint use = 0; use < G_N_ELEMENTS (uses); use++)
    if (use == USE_FOCUS ? focuses : use == USE_MASK ? masks : takes)
      gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (state->use),
                                 (char[]) { (char) ('0' + use), '\0' },
                                 _ (uses[use].label));
  if (!gtk_combo_box_set_active_id (state->use, before))
    gtk_combo_box_set_active (state->use, 0);
}

static void
follow_bench (LivenBench *bench, GtkWidget *row)
{
  State   *state = get_state (bench);
  gboolean is_layered = moves_planes (bench);

  list_uses (bench, state);
  gtk_widget_set_visible (GTK_WIDGET (state->use), !is_layered);
  gtk_widget_set_visible (state->distances, is_layered);
  gtk_widget_set_visible (state->estimate, takes_depth (bench));
  gtk_widget_set_visible (state->menu, takes_depth (bench));

  if (is_needed (bench) && !is_layered && !state->offer
      && was_just_picked (bench)
      && !liven_entries_are_equal (state->offered, bench->entry))
    {
      state->offered = bench->entry;
      state->offer = g_idle_add (offer_estimate, bench);
    }
  /* So that it is there when the pointer comes. */
  if (gtk_widget_get_visible (row) && suits (bench) && !is_layered)
    liven_depth_editor_load_soon (liven_depth_editor_get (bench));
}

static void
use_changed (GtkComboBox *use, LivenBench *bench)
{
  if (bench->draft && gtk_combo_box_get_active (use) >= 0)
    liven_bench_show_message (bench, NULL);
}

static void
state_free (gpointer data)
{
  State *state = data;

  g_clear_handle_id (&state->offer, g_source_remove);
  g_array_unref (state->dabs);
  g_free (state);
}

static GtkWidget *
new_options (LivenBench *bench)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  State     *state = g_new0 (State, 1);

  state->use = GTK_COMBO_BOX (gtk_combo_box_text_new ());
  state->distances = liven_distance_sliders_new (bench);
  state->estimate = gtk_button_new_with_label (_ ("Estimate Depth"));
  state->menu = liven_depth_menu_new (bench);
  state->dabs = g_array_new (FALSE, FALSE, sizeof (LivenDepthDab));
  g_object_set_data_full (G_OBJECT (bench), "liven-depth-tool", state,
                          state_free);

  liven_name_control (GTK_WIDGET (state->use), _ ("Stroke"));
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (state->use),
      _ ("What a stroke does. The keys 1 to 6 choose it, and "
         "the right button strokes what is far"));
  gtk_container_add (GTK_CONTAINER (row), GTK_WIDGET (state->use));
  gtk_container_add (GTK_CONTAINER (row), state->distances);
  gtk_container_add (GTK_CONTAINER (row), state->estimate);
  gtk_container_add (GTK_CONTAINER (row), state->menu);
  g_signal_connect_object (state->use, "changed", G_CALLBACK (use_changed),
                           bench, 0);
  g_signal_connect_swapped (state->estimate, "clicked",
                            G_CALLBACK (liven_estimate_on_bench), bench);
  g_signal_connect_object (bench, "changed", G_CALLBACK (follow_bench), row,
                           G_CONNECT_AFTER);
  return row;
}

const LivenTool liven_depth_tool = {
  .icon = GIMP_ICON_TOOL_PERSPECTIVE,
  .tip = N_ ("Say what is near and what is far"),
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
  .finish = liven_finish_depth_strokes,
  .new_options = new_options,
};
