#include "config.h"

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "lib/chain/roles.h"
#include "lift-work.h"
#include "marks.h"
#include "plugin/model/lifting.h"
#include "smart-mask.h"
#include "smart-tool.h"
#include "stroker.h"

typedef struct
{
  GtkWidget *lift_button;
  gboolean   is_lifting; /* so the tool stays in the hand as the effect moves */
  gboolean   lifted_last;
} State;

static State *
get_state (LivenBench *bench)
{
  return g_object_get_data (G_OBJECT (bench), "liven-smart");
}

/* A sheet or a stack of frames is no one picture. */
static gboolean
has_picture (LivenBench *bench)
{
  return liven_bench_get_step (bench) && !bench->has_cells
         && !bench->draft->layers_are_frames;
}

static const LivenLift *
find_lift (LivenBench *bench)
{
  return liven_draft_find_lift (bench->draft, bench->entry);
}

static gboolean
suits_lifting (LivenBench *bench)
{
  const LivenSceneLayer *source =
      has_picture (bench)
          ? liven_draft_find_lift_source (bench->draft, bench->entry)
          : NULL;
  LivenLiftKind kind;

  if (!source)
    return FALSE;
  return find_lift (bench)
             ? find_lift (bench)->dabs->len > 0
             : liven_step_can_lift (liven_bench_get_step (bench), &kind);
}

static gboolean
needs_lifting (LivenBench *bench)
{
  return suits_lifting (bench)
         && (get_state (bench)->is_lifting
             || liven_draft_needs_lift (bench->draft, bench->entry));
}

/* The strokes are the lift's own, so they follow Undo. */
static void
resume_lifting (LivenBench *bench)
{
  const LivenLift *lift = find_lift (bench);
  GArray          *dabs = liven_stroker_get (bench)->dabs;

  liven_prepare_to_lift (bench);
  g_object_set_data (G_OBJECT (bench), "liven-masking", NULL);
  g_array_set_size (dabs, 0);
  if (lift)
    g_array_append_vals (dabs, lift->dabs->data, lift->dabs->len);
}

static gboolean
press_lift (LivenBench *bench, const LivenPlaces *places,
            gboolean is_right_button)
{
  resume_lifting (bench);
  liven_stroker_begin (liven_stroker_get (bench), places, is_right_button);
  return TRUE;
}

static void
release_lift (LivenBench *bench, const LivenPlaces *places)
{
  State *state = get_state (bench);

  liven_stroker_end (liven_stroker_get (bench));
  state->is_lifting = state->lifted_last = TRUE;
  liven_lift_strokes (bench);
  state->is_lifting = FALSE;
}

/* Until there is a part to move, the whole picture would, under the pointer. */
static void
draw_lift (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  LivenStroker *stroker = liven_stroker_get (bench);

  if (!liven_prepare_to_lift (bench))
    return;
  if (bench->is_dragging || get_state (bench)->is_lifting || !find_lift (bench))
    liven_stroker_draw_picture (stroker, places, cr);
  liven_stroker_draw (stroker, places, cr);
}

static const char *
get_lift_label (LivenBench *bench)
{
  return _ ("Lift");
}

static const char *
get_lift_hint (LivenBench *bench)
{
  LivenLiftKind kind;

  liven_step_can_lift (liven_bench_get_step (bench), &kind);
  if (find_lift (bench))
    return find_lift (bench)->kind == LIVEN_LIFT_SKY
               ? _ ("Stroke any sky that was missed. The right button holds a "
                    "moon or anything else still.")
               : _ ("Stroke any part that was missed. The right button takes "
                    "away.");
  return kind == LIVEN_LIFT_SKY
             ? _ ("Draw one stroke across the sky and its clouds.")
             : _ ("Draw one stroke over the thing that should move.");
}

static gboolean
suits_masking (LivenBench *bench)
{
  return bench->mask && has_picture (bench);
}

static gboolean
shows_mask (GParamSpec *property)
{
  return liven_has_meta (property, "liven:role", "mask");
}

static gboolean
press_smart (LivenBench *bench, const LivenPlaces *places,
             gboolean is_right_button)
{
  liven_prepare_to_mask (bench);
  liven_resume_masking (bench);
  liven_stroker_begin (liven_stroker_get (bench), places, is_right_button);
  return TRUE;
}

static void
release_smart (LivenBench *bench, const LivenPlaces *places)
{
  liven_stroker_end (liven_stroker_get (bench));
  get_state (bench)->lifted_last = FALSE;
  liven_mask_strokes (bench);
}

static void
draw_smart (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  liven_prepare_to_mask (bench);
  if (bench->shows_marks || bench->is_dragging)
    {
      liven_draw_mask (bench, places, bench->is_dragging ? 0.4 : 1, cr);
      liven_draw_lines (bench, places, cr);
    }
  liven_draw_layer_edge (bench, places, cr);
  liven_stroker_draw (liven_stroker_get (bench), places, cr);
}

static const char *
get_smart_label (LivenBench *bench)
{
  return _ ("Smart");
}

static const char *
get_smart_hint (LivenBench *bench)
{
  if (liven_mask_editor_has_mask (bench->mask) && liven_bench_has_lines (bench)
      && bench->lines->lines->len == 0 && !bench->lines->is_path
      && !bench->lines->is_eyes)
    return _ ("Next, choose Arrows and drag the way that it should go.");
  return _ ("Stroke what should come to life. The right button takes away.");
}

/* The switch also holds for the strokes that have just been made. */
static void
everywhere_toggled (GtkToggleButton *button, LivenBench *bench)
{
  liven_stroker_get (bench)->everywhere = gtk_toggle_button_get_active (button);
  if (get_state (bench)->lifted_last && suits_lifting (bench)
      && find_lift (bench))
    {
      resume_lifting (bench);
      liven_lift_strokes (bench);
    }
  else if (suits_masking (bench) && liven_resume_masking (bench))
    liven_mask_strokes (bench);
}

static void
offer_to_lift_mask (LivenBench *bench)
{
  gtk_widget_set_visible (
      get_state (bench)->lift_button,
      suits_masking (bench) && !find_lift (bench)
          && liven_mask_editor_has_mask (bench->mask)
          && liven_draft_find_lift_source (bench->draft, bench->entry));
}

static GtkWidget *
new_options (LivenBench *bench)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *everywhere =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label",
                    _ ("Same colors everywhere"), "tooltip-text",
                    _ ("Also take the stroked colors where they do not touch "
                       "the stroke, as for "
                       "a sky that is seen through branches"),
                    "focus-on-click", FALSE, NULL);
  State *state = g_new0 (State, 1);

  state->lift_button = g_object_new (
      GTK_TYPE_BUTTON, "label", _ ("Lift to Layer"), "tooltip-text",
      _ ("Cut what the mask covers out to a layer for this effect, and fill in "
         "behind it"),
      "focus-on-click", FALSE, "no-show-all", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (bench), "liven-smart", state, g_free);
  gtk_container_add (GTK_CONTAINER (row), state->lift_button);
  gtk_container_add (GTK_CONTAINER (row), everywhere);
  g_signal_connect (everywhere, "toggled", G_CALLBACK (everywhere_toggled),
                    bench);
  g_signal_connect_swapped (state->lift_button, "clicked",
                            G_CALLBACK (liven_lift_mask), bench);
  g_signal_connect_object (bench, "changed", G_CALLBACK (offer_to_lift_mask),
                           row, 0);
  liven_offer_to_lift (bench);
  return row;
}

#define SHARED_PARTS                                                           \
  .get_cursor = liven_stroker_get_cursor, .motion = liven_stroker_move,        \
  .cancel = liven_stroker_cancel, .key = liven_stroker_use_key,                \
  .new_options = new_options

const LivenTool liven_lift_tool = {
  .icon = GIMP_ICON_TOOL_FOREGROUND_SELECT,
  .tip =
      N_ ("Stroke a part of the picture to cut it out to a layer, so that it "
          "moves over a background that stays still"),
  .is_rare = TRUE,
  .get_label = get_lift_label,
  .suits = suits_lifting,
  .get_hint = get_lift_hint,
  .press = press_lift,
  .release = release_lift,
  .draw = draw_lift,
  .is_needed = needs_lifting,
  SHARED_PARTS,
};

const LivenTool liven_smart_tool = {
  .icon = GIMP_ICON_TOOL_FUZZY_SELECT,
  .tip =
      N_ ("The smart brush: a rough stroke adds the whole region that it means "
          "to the effect's mask, and the right button takes one away"),
  .is_rare = TRUE,
  .get_label = get_smart_label,
  .suits = suits_masking,
  .get_hint = get_smart_hint,
  .press = press_smart,
  .release = release_smart,
  .draw = draw_smart,
  .shows = shows_mask,
  .finish = liven_finish_masking,
  SHARED_PARTS,
};
