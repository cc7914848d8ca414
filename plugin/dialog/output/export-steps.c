#include "config.h"

#include <string.h>

#include <glib/gi18n.h>

#include "export-steps.h"
#include "plugin/gimp/config-text.h"
#include "plugin/gimp/consent.h"
#include "plugin/gimp/queue.h"
#include "plugin/gimp/proposed-name.h"
#include "plugin/dialog/progress.h"
#include "plugin/model/animations/names.h"
#include "settings.h"
#include "plugin/dialog/widgets.h"

static GFile *
get_file (LivenDocument *document, const char *argument)
{
  GFile *file = NULL;

  g_object_get (document->config, argument, &file, NULL);
  return file;
}

static GFile *
avoid_taken_file (GimpImage *image, GFile *file)
{
  GFile *other;

  liven_queue_hold ();
  other = liven_avoid_taken_file (image, file);
  liven_queue_release ();
  return other;
}

/* As the "animation" argument has it. */
static const char *
name_subject (const LivenDocument *document, gboolean all)
{
  const LivenAnimationSet *set = document->draft->animations;

  if (all)
    return LIVEN_ALL_ANIMATIONS;
  return set->list->len > 0 ? liven_animation_set_get (set, set->shown)->name
                            : "";
}

static gboolean
was_exported_last (LivenDocument *document, const char *subject)
{
  g_autoptr (GFile) file = get_file (document, "file");
  const char       *last =
      g_hash_table_lookup (document->draft->settings, "animation");

  return file && (!*subject || g_strcmp0 (last, subject) == 0);
}

/* A name after the image's own, in the folder of its last file. */
static GFile *
name_after_image (LivenDocument *document, const char *subject)
{
  g_autoptr (GFile) last = get_file (document, "file");
  g_autoptr (GFile) own = NULL;

  liven_queue_hold ();
  own = liven_propose_file (document->image, ".gif");
  liven_queue_release ();

  g_autoptr (GFile) folder = g_file_get_parent (last ? last : own);
  g_autofree char  *base = g_file_get_basename (own);
  g_autofree char  *name =
      *subject && !g_str_equal (subject, LIVEN_ALL_ANIMATIONS)
           ? liven_name_animation_file (base, subject)
           : g_strdup (base);
  g_autoptr (GFile) file = g_file_get_child (folder ? folder : own, name);

  return liven_file_type_rename_file (document->file_type, file,
                                      liven_document_get_target (document));
}

static GFile *
propose_file (LivenDocument *document, const char *subject)
{
  g_autoptr (GFile) file = was_exported_last (document, subject)
                               ? get_file (document, "file")
                               : name_after_image (document, subject);

  return avoid_taken_file (document->image, file);
}

/* Whether to replace a file is asked afterwards, for all of them at once. */
static GtkWidget *
new_chooser (GtkWindow *parent, const char *title, GFile *proposal)
{
  g_autoptr (GFile) folder = g_file_get_parent (proposal);
  g_autofree char  *name = g_filename_display_basename (
      g_file_peek_path (proposal) ? g_file_peek_path (proposal) : "");
  GtkWidget *window = gtk_file_chooser_dialog_new (
      title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Cancel"),
      GTK_RESPONSE_CANCEL, _ ("_Export"), GTK_RESPONSE_ACCEPT, NULL);

  if (folder)
    gtk_file_chooser_set_current_folder_file (GTK_FILE_CHOOSER (window), folder,
                                              NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (window), name);
  gtk_dialog_set_default_response (GTK_DIALOG (window), GTK_RESPONSE_ACCEPT);
  return window;
}

static GFile *
run_chooser (GtkWidget *window)
{
  GFile *file = NULL;

  if (gtk_dialog_run (GTK_DIALOG (window)) == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (window));
  gtk_widget_destroy (window);
  return file;
}

static void
follow_file_type (GtkComboBox *combo, GtkFileChooser *chooser)
{
  const LivenDocument *document =
      g_object_get_data (G_OBJECT (chooser), "liven");
  g_autofree char *name = gtk_file_chooser_get_current_name (chooser);
  g_autofree char *renamed =
      liven_file_type_rename (gtk_combo_box_get_active (combo), name,
                              liven_document_get_target (document));
  g_autoptr (GFile) folder = gtk_file_chooser_get_current_folder_file (chooser);
  g_autoptr (GFile) file =
      folder ? g_file_get_child_for_display_name (folder, renamed, NULL) : NULL;

  if (file && g_file_is_native (file))
    {
      g_autoptr (GFile) other = avoid_taken_file (document->image, file);

      g_free (renamed);
      renamed = g_filename_display_basename (g_file_peek_path (other));
    }
  gtk_file_chooser_set_current_name (chooser, renamed);
}

static GFile *
choose_file (GtkWindow *parent, LivenDocument *document, gboolean all)
{
  g_autoptr (GFile) proposal =
      propose_file (document, name_subject (document, all));
  g_autoptr (GFile) file = NULL;
  g_autofree char  *name = NULL;
  GtkWidget        *window = new_chooser (
      parent, all ? _ ("Export All Animations") : _ ("Export Animation"),
      proposal);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *combo = liven_file_type_chooser_new (document);

  g_object_set_data (G_OBJECT (window), "liven", document);
  g_signal_connect (combo, "changed", G_CALLBACK (follow_file_type), window);
  gtk_container_add (GTK_CONTAINER (row),
                     liven_new_label_for (combo, _ ("Form_at")));
  gtk_container_add (GTK_CONTAINER (row), combo);
  if (all)
    gtk_container_add (
        GTK_CONTAINER (row),
        gtk_label_new (_ ("A sprite sheet holds all the animations. Other "
                          "formats give a file for each")));
  gtk_widget_show_all (row);
  gtk_file_chooser_set_extra_widget (GTK_FILE_CHOOSER (window), row);

  file = run_chooser (window);
  name = file ? g_file_get_basename (file) : NULL;
  if (name && !strchr (name, '.'))
    return liven_file_type_rename_file (document->file_type, file,
                                        liven_document_get_target (document));
  return g_steal_pointer (&file);
}

static gboolean
confirm_files (GtkWindow *parent, GimpImage *image, const LivenRequest *request,
               GError **error)
{
  g_auto (GStrv) paths = liven_request_list_replaced_files (request);
  gboolean       spared;

  liven_queue_hold ();
  spared = liven_check_spares_sources (image, request, error);
  liven_queue_release ();
  return spared
         && liven_confirm_replace_all (parent, (const char *const *) paths);
}

static void
set_destination (GimpProcedureConfig *config, GFile *file, GFile *json,
                 LivenFileType type, const char *subject)
{
  if (liven_has_animations (config))
    g_object_set (config, "animation", subject, NULL);
  g_object_set (config, "file", file, "json-file", json, "output",
                liven_file_type_is_sheet (type) ? "sheet" : "frames", NULL);
  if (file)
    liven_drop_unused_loops (config, type);
}

/* The names are tried on a copy of the settings, so a failure changes none. */
static LivenResult *
render (GtkWindow *parent, LivenDocument *document, GFile *file, GFile *json,
        LivenFileType type, const char *subject)
{
  g_autoptr (GimpProcedureConfig) config =
      gimp_config_duplicate (GIMP_CONFIG (document->config));
  g_autoptr (GError)       error = NULL;
  g_autoptr (LivenRequest) request = NULL;
  LivenResult             *result = NULL;

  set_destination (config, file, json, type, subject);
  request = liven_document_new_request (document, config, &error);
  if (request && confirm_files (parent, document->image, request, &error))
    result = liven_export_in_window (parent, document->image, request, &error);

  if (result)
    {
      liven_queue_hold ();
      liven_note_exported (document->image, request);
      liven_queue_release ();
    }
  else if (error && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    liven_show_error (parent,
                      request && liven_request_has_file_for_each (request)
                          ? _ ("Not all files were exported")
                          : _ ("Nothing was exported"),
                      error);
  return result;
}

static void
keep (GtkWindow *parent, LivenDocument *document)
{
  g_autoptr (GError) error = NULL;

  if (!liven_document_keep (document, &error))
    liven_show_error (parent, _ ("The changes were not kept"), error);
}

/* A sheet that is written again keeps its JSON, wherever that lies. */
static GFile *
name_json (LivenDocument *document, GFile *sheet)
{
  g_autoptr (GFile) last_file = get_file (document, "file");
  g_autoptr (GFile) last_json = get_file (document, "json-file");

  if (last_json && last_file && g_file_equal (last_file, sheet))
    return g_steal_pointer (&last_json);
  return liven_name_json (sheet);
}

/* GIF is only the default for one animation. */
static GFile *
choose_file_for_all (GtkWindow *parent, LivenDocument *document)
{
  gboolean offers_atlas =
      document->file_type == LIVEN_FILE_GIF
      && !liven_document_get_target (document)
      && !was_exported_last (document, LIVEN_ALL_ANIMATIONS);
  GFile *file;

  if (offers_atlas)
    liven_document_set_file_type (document, LIVEN_FILE_PNG_SHEET);
  file = choose_file (parent, document, TRUE);
  if (!file && offers_atlas)
    liven_document_set_file_type (document, LIVEN_FILE_GIF);
  return file;
}

LivenResult *
liven_export_to_file (GtkWindow *parent, LivenDocument *document, gboolean all)
{
  g_autoptr (GFile) file = all ? choose_file_for_all (parent, document)
                               : choose_file (parent, document, FALSE);
  g_autofree char  *subject = g_strdup (name_subject (document, all));
  g_autoptr (GFile) json = NULL;
  g_autofree char  *name = NULL;
  LivenFileType     type;
  LivenResult      *result;

  if (!file)
    return NULL;

  /* An extension that the user has typed wins over the menu. */
  name = g_file_get_basename (file);
  type = liven_find_file_type (name,
                               liven_file_type_is_sheet (document->file_type),
                               liven_document_get_target (document));
  if (liven_file_type_is_sheet (type) && document->writes_json)
    json = name_json (document, file);

  result = render (parent, document, file, json, type, subject);
  if (result)
    {
      /* Undo cannot take an export back, so it leaves the file's name too. */
      liven_draft_begin_edit (document->draft);
      liven_document_set_file_type (document, type);
      set_destination (document->config, file, json, type, subject);
      liven_draft_end_edit (document->draft, NULL);
      keep (parent, document);
    }
  return result;
}

static GFile *
choose_json (GtkWindow *parent, LivenDocument *document)
{
  g_autoptr (GFile) sheet =
      propose_file (document, name_subject (document, FALSE));
  g_autoptr (GFile) proposal = get_file (document, "json-file");

  /* The JSON of another animation's sheet is not this one's. */
  if (!proposal
      || (*name_subject (document, FALSE)
          && !was_exported_last (document, name_subject (document, FALSE))))
    {
      g_clear_object (&proposal);
      proposal = liven_name_json (sheet);
    }
  return run_chooser (
      new_chooser (parent, _ ("Write the Sheet's JSON To"), proposal));
}

LivenResult *
liven_export_to_image (GtkWindow *parent, LivenDocument *document)
{
  gboolean          sheet = liven_file_type_is_sheet (document->file_type);
  g_autoptr (GFile) json = NULL;
  LivenResult      *result;

  if (sheet && document->writes_json
      && !(json = choose_json (parent, document)))
    return NULL;

  result = render (parent, document, NULL, json, document->file_type, "");
  if (result)
    {
      if (!*name_subject (document, FALSE))
        g_object_set (document->config, "json-file", json, NULL);
      keep (parent, document);
    }
  return result;
}
