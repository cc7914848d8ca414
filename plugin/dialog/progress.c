#include "config.h"

#include <glib/gi18n.h>

#include "plugin/gimp/queue.h"
#include "progress.h"
#include "widgets.h"
#include "work-window.h"

#define MAX_NAMED_FILES 3

typedef struct
{
  GimpImage    *image;
  LivenRequest *request;
  LivenResult  *result;
} Export;

static gboolean
run_export (gpointer data, const LivenEffort *effort, GError **error)
{
  Export *self = data;

  self->result = liven_export (self->image, self->request, effort->report,
                               effort->data, effort->cancellable, error);
  return self->result != NULL;
}

static void
stand_over_gimp (GtkWidget *window)
{
  liven_queue_hold ();
  gimp_window_set_transient (GTK_WINDOW (window));
  liven_queue_release ();
}

LivenResult *
liven_export_in_window (GtkWindow *parent, GimpImage *image,
                        LivenRequest *request, GError **error)
{
  Export self = { image, request };

  liven_work_in_window (parent, _ ("Rendering frames"), run_export, &self,
                        error);
  return self.result;
}

static char *
name_files (const char *const *paths, guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count && i < MAX_NAMED_FILES; i++)
    {
      g_autofree char *name = g_filename_display_name (paths[i]);

      g_string_append_printf (text, i > 0 ? "\n%s" : "%s", name);
    }
  if (count > MAX_NAMED_FILES)
    g_string_append (text, "\n…");
  return g_string_free (text, FALSE);
}

gboolean
liven_confirm_replace_all (GtkWindow *parent, const char *const *paths)
{
  guint            count = g_strv_length ((char **) paths);
  g_autofree char *names = name_files (paths, count);
  GtkWidget       *window;
  int              response;

  if (count == 0)
    return TRUE;

  window = gtk_message_dialog_new (
      parent, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE,
      ngettext ("%u file is already there. Replace it?",
                "%u files are already there. Replace them?", count),
      count);
  gtk_window_set_title (GTK_WINDOW (window), _ ("Replace Files"));
  gtk_message_dialog_format_secondary_text (GTK_MESSAGE_DIALOG (window), "%s",
                                            names);
  gtk_dialog_add_buttons (GTK_DIALOG (window), _ ("_Cancel"),
                          GTK_RESPONSE_CANCEL, _ ("_Replace"),
                          GTK_RESPONSE_ACCEPT, NULL);

  /* No slip of the hand must replace a file. */
  gtk_dialog_set_default_response (GTK_DIALOG (window), GTK_RESPONSE_CANCEL);
  if (!parent)
    stand_over_gimp (window);
  response = gtk_dialog_run (GTK_DIALOG (window));
  gtk_widget_destroy (window);
  return response == GTK_RESPONSE_ACCEPT;
}

gboolean
liven_confirm_replace (GtkWindow *parent, const char *path)
{
  return liven_confirm_replace_all (parent, (const char *[]) { path, NULL });
}
