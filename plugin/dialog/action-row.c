#include "config.h"

#include <glib/gi18n.h>

#include "action-row.h"
#include "plugin/model/edits.h"
#include "output/saved-settings.h"
#include "widgets.h"

#define BUTTON_WIDTH 96

typedef struct
{
  LivenDocument  *document;
  LivenActionFunc act;
  gpointer        data;
  GtkWidget      *result, *cancel, *open, *export, *export_all;
  gboolean        exported;
} Row;

static void
show_state (LivenDocument *document, GtkWidget *widget)
{
  const Row *row = g_object_get_data (G_OBJECT (widget), "liven");
  gboolean   has_frames =
      document->draft->layers_are_frames || document->draft->entries->len > 0;

  gtk_widget_set_sensitive (row->open, has_frames);
  gtk_widget_set_sensitive (row->export, has_frames);
  gtk_widget_set_visible (row->export_all,
                          document->draft->animations->list->len > 1);

  /* An export has kept all that went into it, and Cancel cannot undo that. */
  if (row->exported)
    gtk_button_set_label (GTK_BUTTON (row->cancel),
                          liven_draft_has_changes (document->draft)
                              ? _ ("_Cancel")
                              : _ ("_Close"));
}

static void
report_action (GtkWidget *button, const Row *row)
{
  row->act (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "liven")),
            row->data);
}

static GtkWidget *
add_button (GtkWidget *box, Row *row, LivenAction action, const char *label,
            const char *tip)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  g_object_set (button, "tooltip-text", tip, "width-request", BUTTON_WIDTH,
                "valign", GTK_ALIGN_END, NULL);
  g_object_set_data (G_OBJECT (button), "liven", GINT_TO_POINTER (action));
  g_signal_connect (button, "clicked", G_CALLBACK (report_action), row);
  gtk_box_pack_start (GTK_BOX (box), button, FALSE, FALSE, 0);
  return button;
}

static GtkWidget *
new_reset_button (LivenDocument *document)
{
  GtkWidget *menu = gtk_menu_new ();

  liven_add_menu_item (menu, _ ("To What the _Image Has"),
                       G_CALLBACK (liven_draft_revert), document->draft);
  liven_add_menu_item (menu, _ ("To the _Default Settings"),
                       G_CALLBACK (liven_document_reset_to_defaults), document);
  return g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("_Reset"),
                       "use-underline", TRUE, "popup", menu, "direction",
                       GTK_ARROW_UP, "width-request", BUTTON_WIDTH, "valign",
                       GTK_ALIGN_END, NULL);
}

GtkWidget *
liven_action_row_new (LivenDocument *document, LivenActionFunc act,
                      gpointer data)
{
  Row       *row = g_new0 (Row, 1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  *row = (Row) { document, act, data, liven_new_paragraph (NULL) };
  g_object_set (row->result, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                "track-visited-links", FALSE, NULL);
  gtk_box_pack_start (GTK_BOX (box), new_reset_button (document), FALSE, FALSE,
                      0);
  gtk_box_pack_start (GTK_BOX (box), liven_saved_settings_button_new (document),
                      FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (box), row->result, TRUE, TRUE, 6);

  row->cancel = add_button (box, row, LIVEN_ACTION_ASK, _ ("_Cancel"), NULL);
  add_button (box, row, LIVEN_ACTION_KEEP, _ ("_OK"),
              _ ("Keep the effects and settings in the image, and close"));
  row->open = add_button (box, row, LIVEN_ACTION_OPEN, _ ("Open a_s Image"),
                          _ ("Open the frames as a new image, and close"));
  row->export = add_button (box, row, LIVEN_ACTION_EXPORT, _ ("E_xport…"),
                            _ ("Write the animation to a file"));
  row->export_all =
      add_button (box, row, LIVEN_ACTION_EXPORT_ALL, _ ("Export All…"),
                  _ ("A sprite sheet holds all the animations. Other formats "
                     "give a file for each"));
  gtk_widget_set_no_show_all (row->export_all, TRUE);
  gtk_widget_set_margin_start (row->open, 12);
  liven_mark_main_button (row->export);

  g_object_set_data_full (G_OBJECT (box), "liven", row, g_free);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_state), box,
                           0);
  show_state (document, box);
  return box;
}

/* It opens the file, or the folder that holds several. */
static char *
link_to (GFile *file, const LivenResult *result)
{
  g_autoptr (GFile) target = !result->paths && g_file_query_exists (file, NULL)
                                 ? g_object_ref (file)
                                 : g_file_get_parent (file);
  g_autofree char  *address = g_file_get_uri (target);
  g_autofree char  *name = liven_result_name_files (result, file);

  return g_markup_printf_escaped ("<a href='%s'>%s</a>", address, name);
}

/* As markup. */
static char *
describe_result (const LivenDocument *document, const LivenResult *result)
{
  g_autoptr (GFile) file = NULL;
  g_autofree char  *link = NULL;
  g_autofree char  *size = g_format_size (result->bytes);
  g_autofree char  *joined = g_strjoinv (" ", result->warnings);
  g_autofree char  *warnings = g_markup_escape_text (joined, -1);
  g_autofree char  *line = NULL;

  g_object_get (document->config, "file", &file, NULL);
  link = link_to (file, result);
  line = g_strdup_printf (_ ("Exported %s (%s)"), link, size);
  return g_strjoin (*warnings ? " — " : "", line, warnings, NULL);
}

void
liven_action_row_show_result (GtkWidget *widget, const LivenResult *result)
{
  Row             *row = g_object_get_data (G_OBJECT (widget), "liven");
  g_autofree char *text =
      result ? describe_result (row->document, result) : NULL;

  gtk_label_set_markup (GTK_LABEL (row->result), text ? text : "");
  gtk_widget_set_tooltip_text (
      row->result, result && result->warnings[0]
                       ? gtk_label_get_text (GTK_LABEL (row->result))
                       : NULL);
  row->exported |= result != NULL;
  show_state (row->document, widget);
}

LivenAction
liven_ask_before_closing (GtkWindow *parent)
{
  GtkWidget *window = gtk_message_dialog_new (
      parent, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s",
      _ ("Keep your changes in the image?"));
  int response;

  gtk_window_set_title (GTK_WINDOW (window), _ ("Keep Changes"));
  gtk_dialog_add_buttons (
      GTK_DIALOG (window), _ ("_Discard"), LIVEN_ACTION_DISCARD, _ ("Go _Back"),
      GTK_RESPONSE_CANCEL, _ ("_Keep"), LIVEN_ACTION_KEEP, NULL);
  gtk_dialog_set_default_response (GTK_DIALOG (window), LIVEN_ACTION_KEEP);
  response = gtk_dialog_run (GTK_DIALOG (window));
  gtk_widget_destroy (window);
  return response > 0 ? (LivenAction) response : LIVEN_ACTION_NONE;
}

/* Closing the question restores them too, since that can be undone. */
gboolean
liven_ask_to_restore (GtkWindow *parent)
{
  GtkWidget *window = gtk_message_dialog_new (
      parent, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s",
      _ ("Go on with your changes from last time?"));
  int response;

  gtk_window_set_title (GTK_WINDOW (window), _ ("Restore Changes"));
  gtk_message_dialog_format_secondary_text (
      GTK_MESSAGE_DIALOG (window), "%s",
      _ ("The dialog ended before they were kept in this image."));
  gtk_dialog_add_buttons (GTK_DIALOG (window), _ ("_Discard"),
                          GTK_RESPONSE_REJECT, _ ("_Restore"),
                          GTK_RESPONSE_ACCEPT, NULL);
  gtk_dialog_set_default_response (GTK_DIALOG (window), GTK_RESPONSE_ACCEPT);
  response = gtk_dialog_run (GTK_DIALOG (window));
  gtk_widget_destroy (window);
  return response != GTK_RESPONSE_REJECT;
}
