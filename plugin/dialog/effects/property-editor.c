#include "config.h"

#include <glib/gi18n.h>

#include "controls.h"
#include "lib/chain/condition.h"
#include "lib/chain/registry.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "lib/chain/text/values.h"
#include "look-chooser.h"
#include "property-editor.h"
#include "picture-chooser.h"
#include "plugin/dialog/reveal.h"
#include "plugin/dialog/timeline/key-button.h"
#include "plugin/dialog/widgets.h"

#define MORE         "more-options"
#define LEAST_HEIGHT 250

typedef struct
{
  LivenDraft *draft;
  LivenEntry  entry;
  GtkWidget  *column, *error;
  GtkWidget  *divider;  /* the finer controls stand below it */
  GPtrArray  *controls; /* in the order of their properties */
  LivenStep  *checked;  /* the values that `error` is about */
} Editor;

static void
editor_free (gpointer data)
{
  Editor *editor = data;

  g_ptr_array_unref (editor->controls);
  g_clear_pointer (&editor->checked, liven_step_free);
  g_free (editor);
}

static GParamSpec *
get_property (GtkWidget *control)
{
  return g_object_get_data (G_OBJECT (control), "liven-pspec");
}

/* A picture is hidden only from GIMP's own dialog, which would show its text.
 */
static gboolean
shows (const LivenStep *step, GParamSpec *property)
{
  return liven_has_picture_chooser (property)
         || liven_step_meets (step, property, "visible");
}

/* Only a text can be wrong, and an operation says so when it is prepared. */
static void
show_error (Editor *editor, const LivenStep *step)
{
  gboolean is_known = editor->checked != NULL;

  for (guint i = 0; is_known && i < step->settings->len; i++)
    {
      GParamSpec *property =
          ((LivenSetting *) step->settings->pdata[i])->property;

      is_known = G_IS_PARAM_SPEC_DOUBLE (property)
                 || liven_steps_agree_on (step, editor->checked, property);
    }
  if (is_known && !gtk_widget_get_visible (editor->error))
    return;

  g_autoptr (GeglNode) node = liven_step_new_node (step);
  g_autofree char     *message = NULL;

  gegl_node_get_bounding_box (node);
  message = liven_format_property (node, "error");
  gtk_label_set_text (GTK_LABEL (editor->error), message);
  gtk_widget_set_visible (editor->error, message && *message);
  g_clear_pointer (&editor->checked, liven_step_free);
  editor->checked = liven_step_copy (step);
}

/* Puts the controls that show without more options, or the others, from a place
 * on. Returns the next place. */
static int
place_controls (Editor *editor, const LivenStep *plain, gboolean are_plain,
                int place)
{
  for (guint i = 0; i < editor->controls->len; i++)
    if (shows (plain, get_property (editor->controls->pdata[i])) == are_plain)
      gtk_box_reorder_child (GTK_BOX (editor->column),
                             editor->controls->pdata[i], place++);
  return place;
}

static void
follow_draft (LivenDraft *draft, GtkWidget *widget)
{
  Editor          *editor = g_object_get_data (G_OBJECT (widget), "liven");
  const LivenStep *step = liven_draft_find_step (draft, editor->entry.id);
  int              place;

  if (!step)
    return;

  g_autoptr (LivenStep) plain = liven_step_copy (step);

  g_ptr_array_remove (plain->settings, liven_step_find (plain, MORE));
  for (guint i = 0; i < editor->controls->len; i++)
    {
      GtkWidget *control = editor->controls->pdata[i];

      gtk_widget_set_visible (control, shows (step, get_property (control)));
      gtk_widget_set_sensitive (
          control,
          liven_step_meets (step, get_property (control), "sensitive"));
    }

  gtk_container_child_get (GTK_CONTAINER (editor->column), editor->error,
                           "position", &place, NULL);
  place = place_controls (editor, plain, TRUE, place + 1);
  gtk_box_reorder_child (GTK_BOX (editor->column), editor->divider, place);
  place_controls (editor, plain, FALSE, place + 1);
  gtk_widget_set_visible (editor->divider,
                          !liven_steps_are_equal (step, plain));
  show_error (editor, step);
}

static void
show_finer_controls (GtkToggleButton *more, Editor *editor)
{
  if (gtk_toggle_button_get_active (more))
    liven_scroll_to (editor->divider, TRUE);
}

static void
add_control (Editor *editor, GParamSpec *property, GtkSizeGroup *labels,
             GtkWidget *outside)
{
  GtkWidget *control =
      liven_has_picture_chooser (property)
          ? liven_picture_chooser_new (editor->draft, editor->entry, property,
                                       labels)
          : liven_control_new (editor->draft, editor->entry, property, labels);

  if (!control)
    return;
  gtk_widget_set_tooltip_text (control, g_param_spec_get_blurb (property));
  control =
      liven_add_key_button (control, editor->draft, editor->entry, property);
  g_object_set_data (G_OBJECT (control), "liven-pspec", property);
  liven_tag_control (control, property->name);
  gtk_widget_show_all (control);
  gtk_widget_set_no_show_all (control, TRUE);

  if (g_str_equal (property->name, MORE))
    {
      g_signal_connect (control, "toggled", G_CALLBACK (show_finer_controls),
                        editor);
      gtk_container_add (GTK_CONTAINER (outside), control);
      return;
    }
  gtk_container_add (GTK_CONTAINER (editor->column), control);
  g_ptr_array_add (editor->controls, control);
}

/* The player sets the phase. */
static gboolean
has_control (const char *operation, GParamSpec *property)
{
  return liven_is_settable (operation, property)
         && (!liven_has_any_role (property)
             || liven_has_picture_chooser (property))
         && !(liven_is_effect (operation)
              && g_str_equal (property->name, "phase"));
}

static GtkWidget *
add_hidden (GtkWidget *column, GtkWidget *widget)
{
  gtk_widget_set_no_show_all (widget, TRUE);
  gtk_container_add (GTK_CONTAINER (column), widget);
  return widget;
}

GtkWidget *
liven_property_editor_new (LivenDraft *draft, LivenEntry entry)
{
  const char *operation = liven_draft_find_step (draft, entry.id)->name;
  Editor     *editor = g_new0 (Editor, 1);
  GtkWidget  *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget  *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget  *scroller = liven_new_scrolled_window (column);
  GtkWidget  *looks = liven_look_chooser_new (draft, entry);
  guint       count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (operation, &count);
  g_autoptr (GtkSizeGroup) labels =
      gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  *editor = (Editor) { draft, entry, column, .controls = g_ptr_array_new () };

  /* No control may widen the panel, which would shrink the preview. */
  g_object_set (scroller, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                "min-content-height", LEAST_HEIGHT, NULL);
  gtk_box_pack_start (GTK_BOX (box), scroller, TRUE, TRUE, 0);
  if (looks)
    {
      gtk_container_add (GTK_CONTAINER (column),
                         liven_new_labeled_row (_ ("_Look"), looks, labels));
      gtk_container_add (GTK_CONTAINER (column), liven_new_separator ());
    }
  editor->error = add_hidden (column, liven_new_paragraph (NULL));
  editor->divider = add_hidden (column, liven_new_separator ());
  liven_add_style (editor->error, GTK_STYLE_CLASS_ERROR);

  for (guint i = 0; i < count; i++)
    if (has_control (operation, properties[i]))
      add_control (editor, properties[i], labels, box);
  liven_ignore_wheel (column);
  gtk_widget_show_all (box);

  g_object_set_data_full (G_OBJECT (box), "liven", editor, editor_free);
  g_signal_connect_object (draft, "changed", G_CALLBACK (follow_draft), box, 0);
  follow_draft (draft, box);
  return box;
}
