#include "config.h"

#include <glib/gi18n.h>

#include "animation-menu.h"
#include "name-window.h"
#include "plugin/gimp/config-text.h"
#include "plugin/model/animations/edits.h"
#include "plugin/model/animations/names.h"
#include "widgets.h"

#define LABEL_CHARS 14

/* What engines call them, so it is not translated. */
#define FIRST_NAME "idle"

typedef struct
{
  LivenDocument *document;
  GtkWidget     *button, *label;
} Menu;

static GtkWindow *
get_window (const Menu *menu)
{
  return GTK_WINDOW (gtk_widget_get_toplevel (menu->button));
}

static GStrv
list_other_names (const LivenDraft *draft)
{
  g_auto (GStrv)           names = liven_draft_list_animations (draft);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();

  for (guint i = 0; names[i]; i++)
    if (i != draft->animations->shown)
      g_strv_builder_add (others, names[i]);
  return g_strv_builder_end (others);
}

static gboolean
check_names (char **names, gpointer taken, GError **error)
{
  for (char **name = names; *name; name++)
    if (!liven_check_animation_name (*name, taken, error)
        || !liven_check_animation_name (*name, name + 1, error))
      return FALSE;
  return TRUE;
}

/* The first time, the animation that is there gets its name too, as the second
 * of the two. */
static GStrv
ask_for_new_name (const Menu *menu, const char *title)
{
  const LivenDraft *draft = menu->document->draft;
  g_auto (GStrv)    taken = liven_draft_list_animations (draft);
  gboolean          is_first = draft->animations->list->len == 0;
  const char       *tag = g_hash_table_lookup (draft->settings, "tag");
  LivenNameField    fields[] = { { _ ("_Name"), "" },
                                 { _ ("Call the _present one"),
                                *tag ? taken[0] : FIRST_NAME } };

  return liven_ask_for_names (get_window (menu), title, fields,
                              is_first ? 2 : 1, check_names,
                              is_first ? taken + 1 : taken);
}

static void
add (const Menu *menu, const char *title, gboolean as_copy)
{
  LivenDraft                     *draft = menu->document->draft;
  g_auto (GStrv)                  names = ask_for_new_name (menu, title);
  g_autoptr (GimpProcedureConfig) fresh = gimp_procedure_create_config (
      gimp_procedure_config_get_procedure (menu->document->config));
  g_autoptr (GHashTable) defaults = liven_config_get_settings (fresh);

  if (!names)
    return;
  liven_draft_begin_edit (draft);
  if (names[1])
    liven_draft_rename_animation (draft, names[1]);
  if (as_copy)
    liven_draft_duplicate_animation (draft, names[0]);
  else
    liven_draft_add_animation (draft, names[0], defaults);
  liven_draft_end_edit (draft, &(LivenEdit) { _ ("Add animation") });
}

static void
add_empty (const Menu *menu)
{
  add (menu, _ ("New Animation"), FALSE);
}

static void
add_copy (const Menu *menu)
{
  add (menu, _ ("Duplicate Animation"), TRUE);
}

static void
rename_shown (const Menu *menu)
{
  LivenDraft    *draft = menu->document->draft;
  g_auto (GStrv) taken = list_other_names (draft);
  LivenNameField field = { _ ("_Name"),
                           gtk_label_get_text (GTK_LABEL (menu->label)) };
  g_auto (GStrv) names = liven_ask_for_names (
      get_window (menu), _ ("Rename Animation"), &field, 1, check_names, taken);

  if (names)
    liven_draft_rename_animation (draft, names[0]);
}

static void
show_chosen (GtkWidget *item, LivenDraft *draft)
{
  liven_draft_show_animation (
      draft, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (item), "liven")));
}

static void
add_choices (GtkWidget *popup, LivenDraft *draft)
{
  const LivenAnimationSet *set = draft->animations;

  for (guint i = 0; i < set->list->len; i++)
    {
      GtkWidget *item = gtk_check_menu_item_new_with_label (
          liven_animation_set_get (set, i)->name);

      g_object_set (item, "draw-as-radio", TRUE, "active", i == set->shown,
                    NULL);
      g_object_set_data (G_OBJECT (item), "liven", GUINT_TO_POINTER (i));
      g_signal_connect (item, "activate", G_CALLBACK (show_chosen), draft);
      gtk_container_add (GTK_CONTAINER (popup), item);
    }
  gtk_container_add (GTK_CONTAINER (popup), gtk_separator_menu_item_new ());
}

static void
open_menu (Menu *menu)
{
  LivenDraft *draft = menu->document->draft;
  guint       count = draft->animations->list->len;
  GtkWidget  *popup = gtk_menu_new ();

  liven_finish_typing (get_window (menu));
  if (count > 0)
    add_choices (popup, draft);
  liven_add_menu_item (popup, _ ("_New Animation…"), G_CALLBACK (add_empty),
                       menu);
  liven_add_menu_item (popup, _ ("_Duplicate Animation…"),
                       G_CALLBACK (add_copy), menu);
  if (count > 0)
    liven_add_menu_item (popup, _ ("_Rename…"), G_CALLBACK (rename_shown),
                         menu);
  if (count > 1)
    liven_add_menu_item (popup, _ ("Re_move"),
                         G_CALLBACK (liven_draft_remove_animation), draft);
  gtk_widget_show_all (popup);
  liven_hand_menu_to (menu->button, popup);
  gtk_menu_popup_at_widget (GTK_MENU (popup), menu->button,
                            GDK_GRAVITY_SOUTH_EAST, GDK_GRAVITY_NORTH_EAST,
                            NULL);
}

static void
show_name (LivenDraft *draft, GtkWidget *button)
{
  const Menu *menu = g_object_get_data (G_OBJECT (button), "liven");
  const LivenAnimationSet *set = draft->animations;
  gboolean                 is_named = set->list->len > 0;

  liven_update_label (menu->label,
                      is_named ? liven_animation_set_get (set, set->shown)->name
                               : _ ("Animations"));
  gtk_widget_set_has_tooltip (button, !is_named);
  gtk_widget_set_opacity (menu->label, is_named ? 1 : 0.6);
  gtk_button_set_relief (GTK_BUTTON (button),
                         is_named ? GTK_RELIEF_NORMAL : GTK_RELIEF_NONE);
}

GtkWidget *
liven_animation_menu_new (LivenDocument *document)
{
  Menu      *menu = g_new (Menu, 1);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  *menu = (Menu) {
    document,
    g_object_new (
        GTK_TYPE_BUTTON, "child", row, "tooltip-text",
        _ ("Keep several animations in this image, such as idle and hit"),
        NULL),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                  "width-chars", LABEL_CHARS - 3, "max-width-chars",
                  LABEL_CHARS, NULL)
  };
  gtk_container_add (GTK_CONTAINER (row), menu->label);
  gtk_container_add (
      GTK_CONTAINER (row),
      gtk_image_new_from_icon_name ("pan-down-symbolic", GTK_ICON_SIZE_MENU));
  liven_name_control (menu->button, _ ("Animations"));
  g_object_set_data_full (G_OBJECT (menu->button), "liven", menu, g_free);
  g_signal_connect_swapped (menu->button, "clicked", G_CALLBACK (open_menu),
                            menu);
  g_signal_connect_object (document->draft, "changed", G_CALLBACK (show_name),
                           menu->button, 0);
  show_name (document->draft, menu->button);
  gtk_widget_show_all (menu->button);
  return menu->button;
}
