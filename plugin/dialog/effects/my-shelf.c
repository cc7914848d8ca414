#include "config.h"

#include <glib/gi18n.h>

#include "my-looks.h"
#include "my-shelf.h"
#include "plugin/dialog/widgets.h"

typedef struct
{
  LivenShelf *shelf;
  GtkCallback add;
  gpointer    data;
  GtkWidget  *faults; /* why some looks are missing */
  const char *path;   /* of the look whose menu is open; interned */
} Stock;

static GtkWindow *
get_window (const Stock *stock)
{
  return GTK_WINDOW (gtk_widget_get_toplevel (stock->shelf->widget));
}

static void
share (const Stock *stock)
{
  liven_share_my_look (get_window (stock), stock->path);
}

static void fill (Stock *stock);

static void
delete_look (Stock *stock)
{
  liven_delete_my_look (get_window (stock), stock->path);
  fill (stock);
}

static void
import (Stock *stock)
{
  liven_import_look (get_window (stock));
  fill (stock);
}

static gboolean
open_menu (GtkWidget *tile, Stock *stock)
{
  GtkWidget *menu = gtk_menu_new ();

  stock->path = g_object_get_data (G_OBJECT (tile), "liven-path");
  liven_add_menu_item (menu, _ ("E_xport…"), G_CALLBACK (share), stock);
  liven_add_menu_item (menu, _ ("_Delete"), G_CALLBACK (delete_look), stock);
  liven_hand_menu_to (stock->shelf->widget, menu);
  gtk_menu_popup_at_widget (GTK_MENU (menu), tile, GDK_GRAVITY_CENTER,
                            GDK_GRAVITY_NORTH_WEST, NULL);
  return GDK_EVENT_STOP;
}

static gboolean
handle_button (GtkWidget *tile, GdkEvent *event, Stock *stock)
{
  return gdk_event_triggers_context_menu (event) && open_menu (tile, stock);
}

static void
add_tile (Stock *stock, const LivenSavedLook *look, const char *path)
{
  GtkWidget *tile = liven_look_tile_new_saved (look);

  g_object_set_data (G_OBJECT (tile), "liven-path",
                     (gpointer) g_intern_string (path));
  g_signal_connect (tile, "button-press-event", G_CALLBACK (handle_button),
                    stock);
  g_signal_connect (tile, "popup-menu", G_CALLBACK (open_menu), stock);
  stock->add (tile, stock->data);
}

static void
fill (Stock *stock)
{
  g_auto (GStrv)      paths = liven_list_my_looks ();
  g_autoptr (GString) faults = g_string_new (NULL);

  liven_shelf_clear (stock->shelf);
  for (char **path = paths; *path; path++)
    {
      g_autoptr (GError)         error = NULL;
      g_autoptr (LivenSavedLook) look = liven_saved_look_load (*path, &error);

      if (look)
        add_tile (stock, look, *path);
      else
        g_string_append_printf (faults, "%s%s", faults->len ? "\n" : "",
                                error->message);
    }
  gtk_label_set_text (GTK_LABEL (stock->faults), faults->str);
  liven_shelf_set_heading (
      stock->shelf, _ ("My Looks"),
      stock->shelf->tiles->len > 0
          ? _ ("Click one with the right button to share or delete it")
          : _ ("To keep an effect here, use the menu beside Add Effect"));
}

void
liven_stock_my_shelf (LivenShelf *shelf, GtkCallback add, gpointer data)
{
  Stock     *stock = g_new (Stock, 1);
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin", 6, NULL);
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Import…"));

  *stock = (Stock) { shelf, add, data, liven_new_paragraph (NULL) };
  g_object_set_data_full (G_OBJECT (shelf->widget), "liven", stock, g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (import), stock);
  gtk_widget_set_valign (button, GTK_ALIGN_START);
  gtk_box_pack_start (GTK_BOX (row), button, FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (row), stock->faults, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (shelf->widget), row);
  fill (stock);
}
