#include "config.h"

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "carried.h"
#include "common/error.h"
#include "common/module-version.h"
#include "lib/module.h"
#include "lib/chain/registry.h"
#include "setup.h"

#define RESTART N_ ("Restart GIMP to finish installing Liven")

/* Whether the user has pressed `button`. */
static gboolean
run_message (GtkMessageType type, const char *heading, const char *text,
             const char *button)
{
  GtkWidget *window = gtk_message_dialog_new (NULL, GTK_DIALOG_MODAL, type,
                                              GTK_BUTTONS_NONE, "%s", heading);
  int        response;

  gtk_window_set_title (GTK_WINDOW (window), heading);
  gtk_message_dialog_format_secondary_text (GTK_MESSAGE_DIALOG (window), "%s",
                                            text);
  if (type == GTK_MESSAGE_QUESTION)
    gtk_dialog_add_button (GTK_DIALOG (window), _ ("_Cancel"),
                           GTK_RESPONSE_CANCEL);
  gtk_dialog_add_button (GTK_DIALOG (window), button, GTK_RESPONSE_OK);
  gtk_dialog_set_default_response (GTK_DIALOG (window), GTK_RESPONSE_OK);
  gimp_window_set_transient (GTK_WINDOW (window));
  response = gtk_dialog_run (GTK_DIALOG (window));
  gtk_widget_destroy (window);
  return response == GTK_RESPONSE_OK;
}

static void
offer_to_install (const char *plug_in_folder, GError **error)
{
  g_autofree char *folder = liven_get_user_module_folder ();
  g_autofree char *shown = g_filename_display_name (folder);
  g_autofree char *text = g_strdup_printf (
      _ ("They will be copied to '%s', where GIMP looks for them, in place of "
         "any older ones."),
      shown);

  gimp_ui_init (GETTEXT_PACKAGE);
  if (run_message (GTK_MESSAGE_QUESTION, _ ("Install Liven's effects?"), text,
                   _ ("_Install"))
      && liven_install_carried_module (plug_in_folder, error))
    run_message (GTK_MESSAGE_INFO, _ (RESTART),
                 _ ("If the open image came with Liven's effects, do not save "
                    "it until you have opened it again."),
                 _ ("_Close"));
}

gboolean
liven_start_gegl (GimpRunMode mode, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (gimp_get_progname ());

  /* GIMP loaded its module when it started, and this process does so now. */
  gboolean gimp_has_them =
      g_strcmp0 (g_getenv (LIVEN_VERSION_VARIABLE), LIVEN_VERSION) == 0;

  gegl_init (NULL, NULL);
  if (liven_check_module (NULL))
    return gimp_has_them || liven_fail (error, "%s", _ (RESTART));
  if (!liven_carried_module_would_serve (folder))
    return liven_check_module (error);
  if (!liven_check_carried_module_loads (folder, error))
    return FALSE;
  if (mode == GIMP_RUN_NONINTERACTIVE)
    return liven_fail (error, _ ("Liven's effects are missing or old. To "
                                 "install them, open Animate Scene in GIMP"));
  offer_to_install (folder, error);
  return FALSE;
}
