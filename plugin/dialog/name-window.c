#include "config.h"

#include <glib/gi18n.h>

#include "name-window.h"
#include "widgets.h"

static void
add_field (GtkGrid *grid, int row, const LivenNameField *field)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", field->text, "placeholder-text",
                    field->placeholder, "activates-default", TRUE,
                    "width-chars", 26, "hexpand", TRUE, NULL);

  gtk_grid_attach (grid, liven_new_label_for (entry, field->label), 0, row, 1,
                   1);
  gtk_grid_attach (grid, entry, 1, row, 1, 1);
}

static GStrv
read_fields (GtkGrid *grid, int count)
{
  GStrv names = g_new0 (char *, count + 1);

  for (int i = 0; i < count; i++)
    names[i] = g_strstrip (g_strdup (
        gtk_entry_get_text (GTK_ENTRY (gtk_grid_get_child_at (grid, 1, i)))));
  return names;
}

GStrv
liven_ask_for_names (GtkWindow *parent, const char *title,
                     const LivenNameField *fields, int count,
                     LivenNameCheck check, gpointer data)
{
  GtkWidget *window = gtk_dialog_new_with_buttons (
      title, parent, GTK_DIALOG_MODAL, _ ("_Cancel"), GTK_RESPONSE_CANCEL,
      _ ("_OK"), GTK_RESPONSE_OK, NULL);
  GtkGrid   *grid = g_object_new (GTK_TYPE_GRID, "margin", 10, "row-spacing", 6,
                                  "column-spacing", 8, NULL);
  GtkWidget *fault = liven_new_paragraph (NULL);
  GStrv      names = NULL;

  for (int i = 0; i < count; i++)
    add_field (grid, i, &fields[i]);
  gtk_widget_show_all (GTK_WIDGET (grid));
  gtk_grid_attach (grid, fault, 0, count, 2, 1);
  gtk_container_add (
      GTK_CONTAINER (gtk_dialog_get_content_area (GTK_DIALOG (window))),
      GTK_WIDGET (grid));
  gtk_dialog_set_default_response (GTK_DIALOG (window), GTK_RESPONSE_OK);

  while (!names && gtk_dialog_run (GTK_DIALOG (window)) == GTK_RESPONSE_OK)
    {
      g_autoptr (GError) error = NULL;

      names = read_fields (grid, count);
      if (!check || check (names, data, &error))
        continue;
      g_clear_pointer (&names, g_strfreev);
      gtk_label_set_text (GTK_LABEL (fault), error->message);
      gtk_widget_show (fault);
    }
  gtk_widget_destroy (window);
  return names;
}
