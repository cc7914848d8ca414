#include "config.h"

#include <glib/gi18n.h>

#include "ffmpeg-button.h"
#include "plugin/dialog/form.h"
#include "plugin/dialog/reveal.h"
#include "settings.h"
#include "shape.h"
#include "plugin/dialog/widgets.h"

static void
show_file_type (LivenDocument *document, GtkComboBox *combo)
{
  GtkTreeModel    *titles = gtk_combo_box_get_model (combo);
  g_autofree char *title = liven_file_type_get_title (document->file_type);
  GtkTreeIter      row;

  /* The user may have found the program that it needed. */
  gtk_tree_model_iter_nth_child (titles, &row, NULL, document->file_type);
  gtk_list_store_set (GTK_LIST_STORE (titles), &row, 0, title, -1);
  gtk_combo_box_set_active (combo, document->file_type);
}

static void
set_file_type (GtkComboBox *combo, LivenDocument *document)
{
  if (gtk_combo_box_get_active (combo) != (int) document->file_type)
    liven_document_set_file_type (document, gtk_combo_box_get_active (combo));
}

GtkWidget *
liven_file_type_chooser_new (LivenDocument *document)
{
  GtkWidget *combo = gtk_combo_box_text_new ();

  for (int type = 0; type < LIVEN_FILE_TYPES; type++)
    {
      g_autofree char *title = liven_file_type_get_title (type);

      gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (combo), title);
    }
  liven_tag_control (combo, LIVEN_FILE_TYPE_SETTING);
  show_file_type (document, GTK_COMBO_BOX (combo));
  g_signal_connect (combo, "changed", G_CALLBACK (set_file_type), document);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_file_type),
                           combo, 0);
  return combo;
}

static void
show_if_used (LivenDocument *document, GtkWidget *control)
{
  LivenFormatUses use =
      GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (control), "liven-use"));

  gtk_widget_set_visible (
      control, (liven_file_type_get_uses (document->file_type) & use) != 0);
}

static GtkWidget *
only_for (LivenDocument *document, LivenFormatUses use, GtkWidget *control)
{
  g_object_set_data (G_OBJECT (control), "liven-use", GUINT_TO_POINTER (use));
  g_signal_connect_object (document, "changed", G_CALLBACK (show_if_used),
                           control, 0);
  show_if_used (document, control);
  return control;
}

static void
show_writes_json (LivenDocument *document, GtkToggleButton *check)
{
  gtk_toggle_button_set_active (check, document->writes_json);
}

static void
set_writes_json (GtkToggleButton *check, LivenDocument *document)
{
  liven_document_set_writes_json (document,
                                  gtk_toggle_button_get_active (check));
}

/* Named animations are their own tags. */
static void
show_tag (LivenDocument *document, GtkWidget *tag)
{
  gtk_widget_set_visible (tag,
                          liven_file_type_is_sheet (document->file_type)
                              && document->draft->animations->list->len == 0);
}

static void
add_sheet_settings (LivenForm *form, LivenDocument *document)
{
  GtkWidget *columns = liven_form_add_number (form, "columns", 1);
  GtkWidget *padding = liven_form_add_number (form, "padding", 1);
  GtkWidget *json = liven_form_add (
      form, NULL,
      gtk_check_button_new_with_mnemonic (_ ("Write a _JSON file")));
  GtkWidget *tag = liven_form_add_text (form, "tag", "default");

  liven_name_value (columns, 0, _ ("Automatic"));
  gtk_widget_set_tooltip_text (
      json, _ ("The sheet's cells, durations and pivot, for a game engine"));
  liven_tag_control (json, LIVEN_WRITES_JSON_SETTING);
  show_writes_json (document, GTK_TOGGLE_BUTTON (json));
  g_signal_connect (json, "toggled", G_CALLBACK (set_writes_json), document);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_writes_json),
                           json, 0);
  g_object_bind_property (json, "active", tag, "sensitive",
                          G_BINDING_SYNC_CREATE);

  only_for (document, LIVEN_USES_SHEET, columns);
  only_for (document, LIVEN_USES_SHEET, padding);
  only_for (document, LIVEN_USES_SHEET, json);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_tag), tag, 0);
  show_tag (document, tag);
}

static void
name_no_quality (LivenDocument *document, GtkWidget *quality)
{
  LivenFormat format = liven_file_type_get_format (document->file_type);

  liven_name_value (quality, 0,
                    liven_format_is_video (format) || format == LIVEN_FORMAT_GIF
                        ? _ ("Automatic")
                        : _ ("Lossless"));
}

static gboolean
show_loops (GBinding *binding, const GValue *loops, GValue *shown,
            gpointer unused)
{
  g_value_set_double (shown, MAX (g_value_get_int (loops), 0));
  return TRUE;
}

static gboolean
take_loops (GBinding *binding, const GValue *shown, GValue *loops,
            gpointer unused)
{
  g_value_set_int (loops, g_value_get_double (shown) < 1
                              ? -1
                              : (int) g_value_get_double (shown));
  return TRUE;
}

/* A video has no count: its loop is repeated in it. */
static void
name_no_loops (LivenDocument *document, GtkWidget *loops)
{
  liven_name_value (
      loops, 0,
      liven_format_is_video (liven_file_type_get_format (document->file_type))
          ? _ ("Once")
          : _ ("Forever"));
}

/* A scene has no count of its own, so there -1 means for ever, as 0 does. */
static GtkWidget *
add_loops (LivenForm *form, LivenDocument *document)
{
  GtkWidget *loops;

  if (document->draft->layers_are_frames)
    {
      loops = liven_form_add_number (form, "loops", 1);
      liven_name_value (loops, -1, _ ("As before"));
    }
  else
    {
      loops = liven_form_add_control (
          form, "loops",
          gimp_spin_button_new_with_range (0, LIVEN_MAX_LOOPS, 1));
      gtk_widget_set_tooltip_text (loops, _ ("How many times the file plays"));
      g_object_bind_property_full (document->config, "loops", loops, "value",
                                   G_BINDING_BIDIRECTIONAL
                                       | G_BINDING_SYNC_CREATE,
                                   show_loops, take_loops, NULL, NULL);
    }
  g_signal_connect_object (document, "changed", G_CALLBACK (name_no_loops),
                           loops, 0);
  name_no_loops (document, loops);
  return loops;
}

static void
add_format_settings (LivenForm *form, LivenDocument *document)
{
  GtkWidget *quality;

  liven_form_add_control (form, "for", liven_target_chooser_new (document));
  liven_form_add (form, _ ("Form_at"), liven_file_type_chooser_new (document));
  liven_form_add (form, NULL, liven_ffmpeg_button_new (document));

  /* One step down from lossless is the best quality. */
  quality = liven_form_add_number (form, "quality", 5);
  gtk_spin_button_set_wrap (GTK_SPIN_BUTTON (quality), TRUE);
  g_signal_connect_object (document, "changed", G_CALLBACK (name_no_quality),
                           quality, 0);
  name_no_quality (document, quality);
  only_for (document, LIVEN_USES_QUALITY, quality);

  only_for (document, LIVEN_USES_LOOPS, add_loops (form, document));
  only_for (document, LIVEN_USES_DITHER, liven_form_add_check (form, "dither"));
  liven_form_add_text (form, "max-size", _ ("Such as 256k"));
  add_sheet_settings (form, document);
}

GtkWidget *
liven_output_settings_new (LivenDocument *document)
{
  LivenForm form = liven_form_new (document->config, FALSE);

  add_format_settings (&form, document);

  liven_form_add_separator (&form);
  liven_form_add (&form, _ ("Shape"), liven_shape_chooser_new (document));
  liven_form_add_text (&form, "fill", _ ("Such as 1080x1920"));
  liven_form_add_text (&form, "fit", _ ("Such as 512x512"));
  liven_form_add_number (&form, "scale", 0.25);
  liven_form_add_text (&form, "frame-size", _ ("Such as 32x32"));
  liven_form_add_color (&form, "background");
  liven_form_add_check (&form, "grow-canvas");

  liven_form_add_separator (&form);
  liven_form_add_number (&form, "speed", 0.25);
  liven_form_add_choice (&form, "direction");
  liven_form_add_choice (&form, "timing");
  liven_form_add_number (&form, "hold", 100);
  liven_form_add_text (&form, "range", _ ("Such as 0-11"));
  return liven_new_scrolled_window (GTK_WIDGET (form.grid));
}

GtkWidget *
liven_source_settings_new (LivenDocument *document)
{
  LivenForm form = liven_form_new (document->config, FALSE);

  liven_form_add_choice (&form, "compose");
  liven_form_add_check (&form, "keep-timing");
  g_object_bind_property (document->config, "keep-timing",
                          liven_form_add_number (&form, "fps", 0.5),
                          "sensitive",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  liven_name_value (liven_form_add_number (&form, "max-fps", 1), 0,
                    _ ("No limit"));
  liven_form_add_text (&form, "clip", _ ("Such as 0-11"));

  liven_form_add_separator (&form);
  liven_form_add (&form, NULL,
                  liven_new_paragraph (_ ("If the image is a sprite sheet:")));
  liven_form_add_text (&form, "cell", _ ("Such as 32x32"));
  liven_form_add_number (&form, "margin", 1);
  liven_form_add_number (&form, "spacing", 1);
  return liven_new_scrolled_window (GTK_WIDGET (form.grid));
}
