#include "config.h"

#include <glib/gi18n.h>

#include "effect-list.h"
#include "effect-menu.h"
#include "effects-page.h"
#include "lib/chain/step-values.h"
#include "plugin/model/edits.h"
#include "property-editor.h"
#include "plugin/dialog/widgets.h"

typedef struct
{
  LivenDraft *draft;
  LivenEntry  shown; /* whose controls these are */
  GtkWidget  *controls;
  GtkWidget  *earlier, *later, *remove, *menu;
} Page;

static void
set_plays (GtkSpinButton *spin, const Page *page)
{
  liven_draft_set_plays (page->draft, page->shown,
                         gtk_spin_button_get_value_as_int (spin));
}

static void
show_plays (LivenDraft *draft, GtkSpinButton *spin)
{
  gtk_spin_button_set_value (spin,
                             liven_draft_get_plays (draft, draft->selected));
}

static void
add_group_controls (Page *page)
{
  g_autoptr (GPtrArray) poses =
      liven_scene_list_poses (page->draft->scene, page->shown.layer);
  const LivenFilter *pose = poses->pdata[0];
  GParamSpecInt     *cycles =
      G_PARAM_SPEC_INT (liven_step_find_property (pose->step, "cycles"));
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *about = liven_new_paragraph (
      _ ("This group shows its layers one after another, from the bottom up."));
  GtkWidget *plays = gtk_spin_button_new_with_range (1, cycles->maximum, 1);

  show_plays (page->draft, GTK_SPIN_BUTTON (plays));
  g_signal_connect (plays, "value-changed", G_CALLBACK (set_plays), page);
  g_signal_connect_object (page->draft, "changed", G_CALLBACK (show_plays),
                           plays, 0);
  liven_add_style (about, GTK_STYLE_CLASS_DIM_LABEL);

  gtk_box_pack_start (GTK_BOX (row),
                      liven_new_label_for (plays, _ ("Plays in the loop")),
                      FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (row), plays, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (page->controls), row);
  gtk_container_add (GTK_CONTAINER (page->controls), about);
  gtk_widget_show_all (page->controls);
}

static gboolean
can_move (const LivenDraft *draft, int offset)
{
  return liven_draft_can_move (
      draft, draft->selected,
      liven_draft_get_neighbor (draft, draft->selected, offset));
}

static void
show_selection (LivenDraft *draft, GtkStack *stack)
{
  Page      *page = g_object_get_data (G_OBJECT (stack), "liven");
  LivenEntry entry = draft->selected;

  gtk_stack_set_visible_child_name (stack,
                                    draft->entries->len ? "effects" : "empty");
  gtk_widget_set_sensitive (page->earlier, can_move (draft, -1));
  gtk_widget_set_sensitive (page->later, can_move (draft, 1));
  gtk_widget_set_sensitive (page->menu, entry.id != 0);

  /* The controls stay while the image changes, since one may be in use. */
  if (liven_entries_are_equal (entry, page->shown))
    return;

  liven_destroy_children (page->controls);
  page->shown = entry;
  if (entry.id)
    gtk_box_pack_start (GTK_BOX (page->controls),
                        liven_property_editor_new (draft, entry), TRUE, TRUE,
                        0);
  else if (entry.layer)
    add_group_controls (page);
}

static void
use_tool (GtkWidget *tool, Page *page)
{
  LivenDraft *draft = page->draft;

  if (tool == page->menu)
    liven_effect_menu_open (draft, tool, FALSE);
  else if (tool == page->remove)
    liven_draft_remove (draft, draft->selected);
  else
    liven_draft_move (draft, draft->selected,
                      liven_draft_get_neighbor (draft, draft->selected,
                                                tool == page->later ? 1 : -1));
}

static GtkWidget *
add_tool (Page *page, GtkWidget *row, const char *icon, const char *tip)
{
  GtkWidget *tool = gtk_button_new_from_icon_name (icon, GTK_ICON_SIZE_BUTTON);

  gtk_button_set_relief (GTK_BUTTON (tool), GTK_RELIEF_NONE);
  gtk_widget_set_tooltip_text (tool, tip);
  liven_name_control (tool, tip);
  g_signal_connect (tool, "clicked", G_CALLBACK (use_tool), page);
  gtk_box_pack_start (GTK_BOX (row), tool, FALSE, FALSE, 0);
  return tool;
}

static GtkWidget *
new_add_button (GCallback add, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Add Effect…"));

  g_signal_connect_swapped (button, "clicked", add, data);
  return button;
}

static GtkWidget *
new_toolbar (Page *page, GtkWidget *add_button)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  gtk_box_pack_start (GTK_BOX (row), add_button, TRUE, TRUE, 0);
  page->earlier =
      add_tool (page, row, GIMP_ICON_GO_UP, _ ("Apply this effect earlier"));
  page->later =
      add_tool (page, row, GIMP_ICON_GO_DOWN, _ ("Apply this effect later"));
  page->remove =
      add_tool (page, row, GIMP_ICON_EDIT_DELETE, _ ("Remove this effect"));
  page->menu = add_tool (page, row, "open-menu-symbolic",
                         _ ("More commands for this effect"));
  return row;
}

static GtkWidget *
new_welcome (GtkWidget *add_button)
{
  GtkWidget *box = g_object_new (
      GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
      "valign", GTK_ALIGN_CENTER, "margin", 30, NULL);
  GtkWidget *text = liven_new_paragraph (
      _ ("Choose what should happen in your picture: wind, water, weather, "
         "light and more."));

  g_object_set (text, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_size_request (add_button, -1, 40);
  liven_mark_main_button (add_button);
  gtk_container_add (GTK_CONTAINER (box), text);
  gtk_container_add (GTK_CONTAINER (box), add_button);
  return box;
}

GtkWidget *
liven_effects_page_new (LivenDraft *draft, GCallback add, gpointer data)
{
  Page      *page = g_new0 (Page, 1);
  GtkWidget *stack = gtk_stack_new ();
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  page->draft = draft;
  page->controls = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_pack_start (GTK_BOX (column), liven_effect_list_new (draft), FALSE,
                      FALSE, 0);
  gtk_box_pack_start (GTK_BOX (column),
                      new_toolbar (page, new_add_button (add, data)), FALSE,
                      FALSE, 0);
  gtk_box_pack_start (GTK_BOX (column), page->controls, TRUE, TRUE, 0);
  gtk_stack_add_named (GTK_STACK (stack),
                       new_welcome (new_add_button (add, data)), "empty");
  gtk_stack_add_named (GTK_STACK (stack), column, "effects");
  gtk_widget_show_all (stack);

  g_object_set_data_full (G_OBJECT (stack), "liven", page, g_free);
  g_signal_connect_object (draft, "selected", G_CALLBACK (show_selection),
                           stack, 0);
  show_selection (draft, GTK_STACK (stack));
  return stack;
}
