#include "config.h"

#include <glib/gi18n.h>

#include "widgets.h"

GtkWidget *
liven_new_paragraph (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap",
                       TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                       24, "max-width-chars", 24, NULL);
}

GtkWidget *
liven_new_scrolled_window (GtkWidget *child)
{
  GtkWidget *window =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);

  gtk_container_add (GTK_CONTAINER (window), child);
  gtk_widget_show (window);
  return window;
}

void
liven_name_control (GtkWidget *control, const char *label)
{
  g_autofree char *name = gimp_strip_uline (label);

  atk_object_set_name (gtk_widget_get_accessible (control), name);
}

GtkWidget *
liven_new_label_for (GtkWidget *control, const char *text)
{
  liven_name_control (control, text);
  return g_object_new (GTK_TYPE_LABEL, "label", text, "use-underline", TRUE,
                       "mnemonic-widget", control, "xalign", 0.0, NULL);
}

GtkWidget *
liven_new_separator (void)
{
  return g_object_new (GTK_TYPE_SEPARATOR, "margin-top", 4, "margin-bottom", 4,
                       NULL);
}

GtkWidget *
liven_add_menu_item (GtkWidget *menu, const char *label, GCallback activate,
                     gpointer data)
{
  GtkWidget *item = gtk_menu_item_new_with_mnemonic (label);

  g_signal_connect_swapped (item, "activate", activate, data);
  gtk_widget_show (item);
  gtk_container_add (GTK_CONTAINER (menu), item);
  return item;
}

/* GIMP's themes give GTK's own class for this no colour. */
void
liven_mark_main_button (GtkWidget *button)
{
  static GtkCssProvider *style;

  if (!style)
    {
      style = gtk_css_provider_new ();
      gtk_css_provider_load_from_data (
          style,
          ".liven-main:not(:disabled) { background: #2f6fc0; border-color: "
          "#2f6fc0; }"
          ".liven-main:hover:not(:disabled) { background: #3b7dd1; }"
          ".liven-main:not(:disabled) label { background: none; color: white; "
          "}",
          -1, NULL);
      gtk_style_context_add_provider_for_screen (
          gtk_widget_get_screen (button), GTK_STYLE_PROVIDER (style),
          GTK_STYLE_PROVIDER_PRIORITY_USER);
    }
  liven_add_style (button, "liven-main");
}

void
liven_add_style (GtkWidget *widget, const char *style_class)
{
  gtk_style_context_add_class (gtk_widget_get_style_context (widget),
                               style_class);
}

void
liven_destroy_children (GtkWidget *container)
{
  g_list_free_full (gtk_container_get_children (GTK_CONTAINER (container)),
                    (GDestroyNotify) gtk_widget_destroy);
}

static gboolean
pass_scrolling_up (GtkWidget *widget, GdkEvent *event)
{
  gtk_propagate_event (gtk_widget_get_parent (widget), event);
  return GDK_EVENT_STOP;
}

static void
ignore_wheel (GtkWidget *widget, gpointer unused)
{
  if (GTK_IS_SPIN_BUTTON (widget) || GTK_IS_COMBO_BOX (widget))
    g_signal_connect (widget, "scroll-event", G_CALLBACK (pass_scrolling_up),
                      NULL);
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), ignore_wheel, NULL);
}

void
liven_ignore_wheel (GtkWidget *widget)
{
  ignore_wheel (widget, NULL);
}

void
liven_show_error (GtkWindow *parent, const char *heading, const GError *error)
{
  GtkWidget *window =
      gtk_message_dialog_new (parent, GTK_DIALOG_MODAL, GTK_MESSAGE_ERROR,
                              GTK_BUTTONS_CLOSE, "%s", heading);

  gtk_window_set_title (GTK_WINDOW (window), heading);
  gtk_message_dialog_format_secondary_text (GTK_MESSAGE_DIALOG (window), "%s",
                                            error->message);
  gtk_dialog_run (GTK_DIALOG (window));
  gtk_widget_destroy (window);
}

GtkWidget *
liven_new_text_menu (void)
{
  GtkWidget        *combo = gtk_combo_box_text_new ();
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (combo));

  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_combo_box_set_popup_fixed_width (GTK_COMBO_BOX (combo), FALSE);
  return combo;
}

void
liven_update_label (GtkWidget *label, const char *text)
{
  if (g_strcmp0 (text, gtk_label_get_text (GTK_LABEL (label))) != 0)
    gtk_label_set_text (GTK_LABEL (label), text);
}

void
liven_finish_typing (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_SPIN_BUTTON (focus))
    gtk_spin_button_update (GTK_SPIN_BUTTON (focus));
}

void
liven_set_cursor (GtkWidget *widget, const char *name)
{
  g_autoptr (GdkCursor) cursor =
      gdk_cursor_new_from_name (gtk_widget_get_display (widget), name);

  gdk_window_set_cursor (gtk_widget_get_window (widget), cursor);
}

void
liven_hand_menu_to (GtkWidget *widget, GtkWidget *menu)
{
  g_object_set_data_full (G_OBJECT (widget), "liven-menu", menu,
                          (GDestroyNotify) gtk_widget_destroy);
}

/* Typing in GTK's chooser gives the focus to an entry that has not been laid
 * out yet, which would refuse the next keys. */
static gboolean
ready_focus_for_key (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus)
    gtk_widget_realize (focus);
  return GDK_EVENT_PROPAGATE;
}

char *
liven_ask_for_file (GtkWindow *parent, const char *title)
{
  GtkWidget *window = gtk_file_chooser_dialog_new (
      title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Cancel"),
      GTK_RESPONSE_CANCEL, _ ("_Open"), GTK_RESPONSE_ACCEPT, NULL);
  char *path = NULL;

  gtk_dialog_set_default_response (GTK_DIALOG (window), GTK_RESPONSE_ACCEPT);
  g_object_connect (window, "signal::key-press-event", ready_focus_for_key,
                    NULL, "signal::key-release-event", ready_focus_for_key,
                    NULL, NULL);
  if (gtk_dialog_run (GTK_DIALOG (window)) == GTK_RESPONSE_ACCEPT)
    path = gtk_file_chooser_get_filename (GTK_FILE_CHOOSER (window));
  gtk_widget_destroy (window);
  return path;
}
