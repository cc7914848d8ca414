#include "config.h"

#include <glib/gi18n.h>

#include "lib/chain/text/chain-text.h"
#include "plugin/gimp/commit/preset.h"
#include "plugin/gimp/queue.h"
#include "saved-settings.h"
#include "plugin/dialog/widgets.h"

static LivenDocument *
get_document (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "liven");
}

static void
save (GtkWidget *button)
{
  const LivenDocument *document = get_document (button);
  g_autoptr (GObject)  copy =
      gimp_config_duplicate (GIMP_CONFIG (document->config));
  g_autofree char   *effects = liven_chain_to_text (document->draft->chain);
  g_autoptr (GError) error = NULL;
  gboolean           success;

  g_object_set (copy, "effects", effects, NULL);
  liven_queue_hold ();
  success = liven_preset_save (GIMP_PROCEDURE_CONFIG (copy), &error);
  liven_queue_release ();
  if (!success)
    liven_show_error (GTK_WINDOW (gtk_widget_get_toplevel (button)),
                      _ ("The settings were not saved"), error);
}

static void
load (GtkWidget *button)
{
  LivenDocument                  *document = get_document (button);
  g_autoptr (GimpProcedureConfig) saved = gimp_procedure_create_config (
      gimp_procedure_config_get_procedure (document->config));
  g_autoptr (GError) error = NULL;

  if (!liven_preset_load (saved, document->draft->scene->indexed, &error)
      || !liven_document_take_settings (document, saved, &error))
    liven_show_error (GTK_WINDOW (gtk_widget_get_toplevel (button)),
                      _ ("The settings were not loaded"), error);
}

static void
offer_loading (GtkWidget *button, GtkWidget *item)
{
  gtk_widget_set_sensitive (
      item, liven_preset_exists (get_document (button)->config));
}

GtkWidget *
liven_saved_settings_button_new (LivenDocument *document)
{
  const char *tip = _ ("Use these settings for other images");
  GtkWidget  *menu = gtk_menu_new ();
  GtkWidget  *button = g_object_new (
      GTK_TYPE_MENU_BUTTON, "popup", menu, "direction", GTK_ARROW_UP, "image",
      gtk_image_new_from_icon_name (GIMP_ICON_DOCUMENT_SAVE,
                                     GTK_ICON_SIZE_BUTTON),
      "tooltip-text", tip, "valign", GTK_ALIGN_END, NULL);

  liven_name_control (button, tip);
  g_object_set_data (G_OBJECT (button), "liven", document);
  liven_add_menu_item (menu, _ ("_Save Settings"), G_CALLBACK (save), button);
  g_signal_connect (button, "toggled", G_CALLBACK (offer_loading),
                    liven_add_menu_item (menu, _ ("_Load Saved Settings"),
                                         G_CALLBACK (load), button));
  return button;
}
