#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n.h>

#include "action-row.h"
#include "advice.h"
#include "animation-menu.h"
#include "dialog.h"
#include "effects/effects-page.h"
#include "effects/gallery.h"
#include "output/export-steps.h"
#include "output/pace.h"
#include "plugin/gimp/queue.h"
#include "plugin/model/draft-text.h"
#include "plugin/model/edits.h"
#include "plugin/model/lifting.h"
#include "preview/preview.h"
#include "reveal.h"
#include "output/settings.h"
#include "output/status.h"
#include "widgets.h"

/* The smaller size fits 1366 × 768, with a title bar and a task bar. */
#define SMALL_WIDTH  1120
#define SMALL_HEIGHT 688
#define LARGE_WIDTH  1520
#define LARGE_HEIGHT 920
#define TITLE_BAR    32
#define PANEL_WIDTH  340

typedef struct
{
  LivenDocument *document;
  LivenResult   *result;
  gboolean       done;

  GtkWindow    *window;
  LivenPreview *preview;
  GtkWidget    *status, *actions, *effects, *settings[3];
  GtkGesture   *clicks;

  gboolean paused;  /* while another window needs the queue */
  guint    refresh; /* the idle source that makes the next request */
  GError  *error;   /* why there is no request */
} Dialog;

static void
show_status (Dialog *dialog)
{
  liven_status_show (dialog->status, dialog->document,
                     liven_preview_get_report (dialog->preview), dialog->error);
}

static gboolean
refresh (gpointer data)
{
  Dialog                  *dialog = data;
  g_autoptr (LivenRequest) request = NULL;

  dialog->refresh = 0;
  g_clear_error (&dialog->error);
  if (!dialog->paused)
    request =
        liven_document_new_preview_request (dialog->document, &dialog->error);
  liven_preview_set_request (dialog->preview, request);
  show_status (dialog);
  return G_SOURCE_REMOVE;
}

/* A look or a Reset changes many values at once. */
static void
queue_refresh (Dialog *dialog)
{
  if (!dialog->refresh)
    dialog->refresh =
        g_idle_add_full (G_PRIORITY_HIGH_IDLE, refresh, dialog, NULL);
}

/* The user can change the image only while another window has the focus. */
static void
follow_focus (Dialog *dialog)
{
  liven_document_watch_image (dialog->document,
                              !dialog->paused
                                  && !gtk_window_is_active (dialog->window));
}

static void
set_paused (Dialog *dialog, gboolean paused)
{
  dialog->paused = paused;
  follow_focus (dialog);
  g_clear_handle_id (&dialog->refresh, g_source_remove);
  refresh (dialog);
}

static void
reveal_edit (Dialog *dialog, const LivenEdit *edit)
{
  gboolean   is_effect = edit->entry.id || edit->entry.layer;
  GtkWidget *control = is_effect && edit->about
                           ? liven_find_control (dialog->effects, edit->about)
                           : NULL;

  for (gsize i = 0;
       !is_effect && edit->about && i < G_N_ELEMENTS (dialog->settings); i++)
    if (!control && dialog->settings[i])
      control = liven_find_control (dialog->settings[i], edit->about);
  if (control || is_effect)
    liven_reveal (control ? control : dialog->effects);
}

/* A new click, field or entered number is a new edit, even of the same value.
 */
static void
seal_history (Dialog *dialog)
{
  liven_draft_seal (dialog->document->draft);
}

/* Whether the layer, or else the whole frame, has nothing to see through. */
static gboolean
is_opaque (const LivenScene *scene, int id)
{
  const LivenSceneLayer *layer = liven_scene_find_layer (scene, id);

  return layer ? layer->opaque && layer->shows : liven_scene_is_flat (scene, 0);
}

static void
add_effect (Dialog *dialog)
{
  LivenDraft            *draft = dialog->document->draft;
  g_autoptr (LivenChain) chain = NULL;
  const char            *operation = NULL;
  int                    layer;

  set_paused (dialog, TRUE);
  chain = liven_gallery_run (dialog->window, dialog->document->image, draft,
                             &layer);
  if (chain)
    {
      operation = ((LivenStep *) chain->pdata[chain->len - 1])->name;
      liven_draft_add_all (draft, layer, chain);
    }
  set_paused (dialog, FALSE);

  /* With no mask it would move the whole picture, and tear its edges. */
  if (operation && gegl_operation_get_key (operation, "liven:moves-pixels")
      && is_opaque (draft->scene, draft->selected.layer))
    liven_preview_start_brush (dialog->preview);
}

static void
run_export (Dialog *dialog, LivenAction action)
{
  gboolean     to_file = action != LIVEN_ACTION_OPEN;
  LivenResult *result;

  set_paused (dialog, TRUE);
  liven_action_row_show_result (dialog->actions, NULL);
  result = to_file ? liven_export_to_file (dialog->window, dialog->document,
                                           action == LIVEN_ACTION_EXPORT_ALL)
                   : liven_export_to_image (dialog->window, dialog->document);
  if (result)
    {
      g_clear_pointer (&dialog->result, liven_result_free);
      dialog->result = result;
      dialog->done = !to_file;
      if (to_file)
        liven_action_row_show_result (dialog->actions, result);
    }
  set_paused (dialog, dialog->done);
  if (!dialog->done)
    gtk_window_present (dialog->window);
}

static void
keep_and_close (Dialog *dialog)
{
  g_autoptr (GError) error = NULL;

  /* The window goes first, since keeping waits for the frame being rendered. */
  set_paused (dialog, TRUE);
  gtk_widget_hide (GTK_WIDGET (dialog->window));
  gdk_display_flush (gdk_display_get_default ());

  dialog->done = !liven_document_needs_keeping (dialog->document);
  if (dialog->done)
    return;
  dialog->done = liven_document_keep (dialog->document, &error);
  if (dialog->done && !dialog->result)
    dialog->result = g_new0 (LivenResult, 1);
  else if (!dialog->done)
    {
      gtk_widget_show (GTK_WIDGET (dialog->window));
      liven_show_error (dialog->window, _ ("The changes were not kept"), error);
      set_paused (dialog, FALSE);
    }
}

static void
act (LivenAction action, gpointer data)
{
  Dialog        *dialog = data;
  LivenDocument *document = dialog->document;

  liven_finish_typing (dialog->window);
  if (action != LIVEN_ACTION_DISCARD
      && !liven_preview_finish_strokes (dialog->preview))
    return;

  /* What cannot be kept in the image stays on disk, with no question. */
  if (action == LIVEN_ACTION_ASK
      && (document->image_error || !liven_draft_has_changes (document->draft)))
    dialog->done = TRUE;
  else if (action == LIVEN_ACTION_ASK)
    action = liven_ask_before_closing (dialog->window);

  if (action == LIVEN_ACTION_DISCARD)
    {
      liven_rescue_discard (document->rescue);
      dialog->done = TRUE;
    }
  else if (action == LIVEN_ACTION_KEEP)
    keep_and_close (dialog);
  else if (action == LIVEN_ACTION_EXPORT || action == LIVEN_ACTION_EXPORT_ALL
           || action == LIVEN_ACTION_OPEN)
    run_export (dialog, action);
}

static gboolean
ask_to_close (Dialog *dialog)
{
  act (LIVEN_ACTION_ASK, dialog);
  return GDK_EVENT_STOP;
}

static gboolean
handle_key (Dialog *dialog, GdkEventKey *event)
{
  if (event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter)
    {
      liven_finish_typing (dialog->window);
      seal_history (dialog);
    }
  if (event->keyval != GDK_KEY_Escape)
    return !GTK_IS_EDITABLE (gtk_window_get_focus (dialog->window))
           && liven_preview_use_key (dialog->preview, event);
  return liven_preview_cancel_drag (dialog->preview) || ask_to_close (dialog);
}

static void
offer_rescued_changes (Dialog *dialog)
{
  LivenDocument     *document = dialog->document;
  g_autofree char   *text = liven_rescue_find (document->rescue);
  g_autoptr (GError) error = NULL;

  if (!text)
    return;
  if (!liven_ask_to_restore (dialog->window))
    liven_rescue_discard (document->rescue);
  else if (!liven_draft_restore (document->draft, text, &error))
    liven_show_error (dialog->window, _ ("The changes were not restored"),
                      error);
}

static void
add_page (GtkWidget *notebook, const char *title, GtkWidget *page)
{
  g_object_set (page, "margin", 6, NULL);
  gtk_notebook_append_page (GTK_NOTEBOOK (notebook), page,
                            gtk_label_new_with_mnemonic (title));
}

static GtkWidget *
new_panel (Dialog *dialog)
{
  LivenDocument *document = dialog->document;
  GtkWidget     *notebook =
      g_object_new (GTK_TYPE_NOTEBOOK, "hexpand", FALSE, "width-request",
                    PANEL_WIDTH, "visible", TRUE, NULL);

  dialog->effects =
      liven_effects_page_new (document->draft, G_CALLBACK (add_effect), dialog);
  add_page (notebook, _ ("_Effects"), dialog->effects);
  if (document->draft->layers_are_frames)
    add_page (notebook, _ ("La_yers"),
              dialog->settings[1] = liven_source_settings_new (document));
  add_page (notebook, _ ("O_utput"),
            dialog->settings[2] = liven_output_settings_new (document));
  if (document->draft->layers_are_frames)
    return notebook;

  /* A screen reader would not find a notebook's own action widget. */
  GtkWidget *panel =
      g_object_new (GTK_TYPE_OVERLAY, "child", notebook, "visible", TRUE, NULL);
  GtkWidget *menu = liven_animation_menu_new (document);

  g_object_set (menu, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                "margin", 2, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (panel), menu);
  return panel;
}

static void
suit_screen (GtkWindow *window)
{
  GdkDisplay  *display = gtk_widget_get_display (GTK_WIDGET (window));
  GdkRectangle room;
  int          x, y;

  gdk_device_get_position (
      gdk_seat_get_pointer (gdk_display_get_default_seat (display)), NULL, &x,
      &y);
  gdk_monitor_get_workarea (gdk_display_get_monitor_at_point (display, x, y),
                            &room);
  gtk_window_set_default_size (
      window,
      MIN (room.width, CLAMP (room.width * 3 / 4, SMALL_WIDTH, LARGE_WIDTH)),
      MIN (room.height - TITLE_BAR,
           CLAMP (room.height * 5 / 6, SMALL_HEIGHT, LARGE_HEIGHT)));
}

static void
build (Dialog *dialog, const char *notice)
{
  LivenDocument *document = dialog->document;
  GtkWidget     *rows =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                    "spacing", 8, "margin", 8, NULL);
  GtkWidget *columns = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *left = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  dialog->status = liven_status_new ();
  gtk_box_pack_end (GTK_BOX (dialog->status),
                    liven_palette_setting_new (document), FALSE, FALSE, 0);
  dialog->actions = liven_action_row_new (document, act, dialog);
  gtk_box_pack_end (GTK_BOX (left), dialog->status, FALSE, FALSE, 0);
  gtk_box_pack_end (GTK_BOX (left),
                    dialog->settings[0] = liven_pace_settings_new (document),
                    FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (left), liven_advice_new (document, notice),
                      FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (columns), left, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (rows), columns, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (rows), dialog->actions, FALSE, FALSE, 0);
  gtk_widget_show_all (rows);

  /* These two hide some of their parts. */
  dialog->preview =
      LIVEN_PREVIEW (liven_preview_new (document->image, document->draft));
  gtk_widget_show (GTK_WIDGET (dialog->preview));
  gtk_box_pack_start (GTK_BOX (left), GTK_WIDGET (dialog->preview), TRUE, TRUE,
                      0);
  gtk_box_pack_start (GTK_BOX (columns), new_panel (dialog), FALSE, FALSE, 0);

  dialog->window =
      g_object_new (GTK_TYPE_WINDOW, "title",
                    document->draft->layers_are_frames ? _ ("Apply to Frames")
                                                       : _ ("Animate Scene"),
                    "role", "liven", "window-position", GTK_WIN_POS_CENTER,
                    "child", rows, NULL);
  suit_screen (dialog->window);
  liven_queue_hold ();
  gimp_window_set_transient (dialog->window);
  liven_queue_release ();
}

static void
connect_signals (Dialog *dialog)
{
  g_signal_connect_swapped (dialog->document, "changed",
                            G_CALLBACK (queue_refresh), dialog);
  g_signal_connect_swapped (dialog->document->draft, "stepped",
                            G_CALLBACK (reveal_edit), dialog);
  g_signal_connect_data (dialog->window, "set-focus", G_CALLBACK (seal_history),
                         dialog, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  dialog->clicks = gtk_gesture_drag_new (GTK_WIDGET (dialog->window));
  gtk_event_controller_set_propagation_phase (
      GTK_EVENT_CONTROLLER (dialog->clicks), GTK_PHASE_CAPTURE);
  g_object_connect (dialog->clicks, "swapped-signal::begin", seal_history,
                    dialog, "swapped-signal::end", seal_history, dialog, NULL);
  g_signal_connect_swapped (dialog->preview, "reported",
                            G_CALLBACK (show_status), dialog);
  g_signal_connect_swapped (dialog->window, "notify::is-active",
                            G_CALLBACK (follow_focus), dialog);
  g_signal_connect_swapped (dialog->window, "delete-event",
                            G_CALLBACK (ask_to_close), dialog);
  g_signal_connect_swapped (dialog->window, "key-press-event",
                            G_CALLBACK (handle_key), dialog);
}

LivenResult *
liven_dialog_run (GimpProcedureConfig *config, GimpImage *image,
                  LivenScene *scene, const char *notice)
{
  g_autoptr (LivenDocument) document =
      liven_document_new (image, config, scene);
  Dialog dialog = { document };

  build (&dialog, notice);
  connect_signals (&dialog);
  refresh (&dialog);
  gtk_widget_show (GTK_WIDGET (dialog.window));
  offer_rescued_changes (&dialog);

  while (!dialog.done)
    g_main_context_iteration (NULL, TRUE);

  g_signal_handlers_disconnect_by_data (document, &dialog);
  g_signal_handlers_disconnect_by_data (document->draft, &dialog);
  g_object_unref (dialog.clicks);
  g_signal_handlers_disconnect_by_data (dialog.preview, &dialog);
  g_signal_handlers_disconnect_by_data (dialog.window, &dialog);
  g_clear_handle_id (&dialog.refresh, g_source_remove);
  g_clear_error (&dialog.error);
  gtk_widget_destroy (GTK_WIDGET (dialog.window));
  gdk_display_flush (gdk_display_get_default ());
  return dialog.result;
}
