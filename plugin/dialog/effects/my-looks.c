#include "config.h"

#include <glib/gi18n.h>

#include "lib/job/limit.h"
#include "my-looks.h"
#include "plugin/dialog/name-window.h"
#include "plugin/dialog/progress.h"
#include "plugin/dialog/widgets.h"
#include "plugin/model/animations/names.h"

/* So that the file's name is not too long in any script. */
#define MOST_NAME_CHARS 60

static char *
get_folder (void)
{
  return g_build_filename (gimp_directory (), "liven-looks", NULL);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  g_autofree char *one = g_filename_display_basename (*(char *const *) a);
  g_autofree char *other = g_filename_display_basename (*(char *const *) b);

  return g_utf8_collate (one, other);
}

GStrv
liven_list_my_looks (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  GPtrArray       *paths = g_ptr_array_new ();
  const char      *name;

  while (files && (name = g_dir_read_name (files)))
    if (g_str_has_suffix (name, LIVEN_LOOK_EXTENSION))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static gboolean
write_asking (GtkWindow *parent, const LivenSavedLook *look, const char *path,
              GError **error)
{
  return (g_file_test (path, G_FILE_TEST_EXISTS)
          && !liven_confirm_replace (parent, path))
         || liven_saved_look_write (look, path, error);
}

static gboolean
keep (GtkWindow *parent, const LivenSavedLook *look, GError **error)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *start = g_utf8_substring (
      look->name, 0, MIN (g_utf8_strlen (look->name, -1), MOST_NAME_CHARS));
  g_autofree char *stem = liven_make_name_safe (start);
  g_autofree char *name = g_strconcat (stem, LIVEN_LOOK_EXTENSION, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_mkdir_with_parents (folder, 0755);
  return write_asking (parent, look, path, error);
}

static void
report (GtkWindow *parent, const GError *error)
{
  if (error)
    liven_show_error (parent, _ ("The look was not saved"), error);
}

void
liven_save_my_look (GtkWindow *parent, const GPtrArray *steps,
                    const char *proposal)
{
  LivenNameField field = { _ ("_Name"), proposal, proposal };
  g_auto (GStrv) names = liven_ask_for_names (parent, _ ("Save to My Looks"),
                                              &field, 1, NULL, NULL);
  g_autoptr (GError)         error = NULL;
  g_autoptr (LivenSavedLook) look =
      names ? liven_saved_look_new (*names[0] ? names[0] : proposal, steps,
                                    &error)
            : NULL;

  if (look)
    keep (parent, look, &error);
  report (parent, error);
}

void
liven_import_look (GtkWindow *parent)
{
  g_autofree char   *path = liven_ask_for_file (parent, _ ("Import Look"));
  g_autoptr (GError) error = NULL;
  g_autoptr (LivenSavedLook) look =
      path ? liven_saved_look_load (path, &error) : NULL;

  if (look)
    keep (parent, look, &error);
  report (parent, error);
}

static char *
ask_for_copy (GtkWindow *parent, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  GtkWidget       *window = gtk_file_chooser_dialog_new (
      _ ("Export Look"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Cancel"),
      GTK_RESPONSE_CANCEL, _ ("_Export"), GTK_RESPONSE_ACCEPT, NULL);
  char *chosen = NULL;

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (window), name);
  gtk_dialog_set_default_response (GTK_DIALOG (window), GTK_RESPONSE_ACCEPT);
  if (gtk_dialog_run (GTK_DIALOG (window)) == GTK_RESPONSE_ACCEPT)
    chosen = gtk_file_chooser_get_filename (GTK_FILE_CHOOSER (window));
  gtk_widget_destroy (window);
  return chosen;
}

void
liven_share_my_look (GtkWindow *parent, const char *path)
{
  g_autoptr (GError)         error = NULL;
  g_autoptr (LivenSavedLook) look = liven_saved_look_load (path, &error);
  g_autofree char           *copy = look ? ask_for_copy (parent, path) : NULL;

  if (copy)
    write_asking (parent, look, copy, &error);
  report (parent, error);
}

static gboolean
ask_to_delete (GtkWindow *parent, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  GtkWidget       *window = gtk_message_dialog_new (
      parent, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE,
      _ ("Delete '%s' for good?"), name);
  int response;

  gtk_window_set_title (GTK_WINDOW (window), _ ("My Looks"));
  gtk_dialog_add_buttons (GTK_DIALOG (window), _ ("_Cancel"),
                          GTK_RESPONSE_CANCEL, _ ("_Delete"),
                          GTK_RESPONSE_ACCEPT, NULL);
  gtk_dialog_set_default_response (GTK_DIALOG (window), GTK_RESPONSE_CANCEL);
  response = gtk_dialog_run (GTK_DIALOG (window));
  gtk_widget_destroy (window);
  return response == GTK_RESPONSE_ACCEPT;
}

void
liven_delete_my_look (GtkWindow *parent, const char *path)
{
  g_autoptr (GFile)  file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  if (ask_to_delete (parent, path) && !g_file_delete (file, NULL, &error))
    liven_show_error (parent, _ ("My Looks"), error);
}
