#include "config.h"

#include "frame-task.h"
#include "loop.h"
#include "plugin/dialog/timeline/timeline.h"
#include "plugin/dialog/tools/toolbar.h"
#include "preview.h"

/* A window that is being resized is not rendered for every size on the way. */
#define ZOOM_DELAY 250

struct _LivenPreview
{
  GtkBox parent_instance;

  LivenScreen   *screen;
  LivenLoop     *loop; /* NULL once it is destroyed */
  LivenBench    *bench;
  LivenToolbox  *toolbox;
  LivenTimeline *timeline;

  gboolean          has_request;
  gboolean          has_picture;
  cairo_rectangle_t area, art;
  guint             zoom_timer;
};

G_DEFINE_TYPE (LivenPreview, liven_preview, GTK_TYPE_BOX)

static void
pass_zoom_on (gpointer data)
{
  LivenPreview *preview = data;

  preview->zoom_timer = 0;
  liven_loop_set_zoom (
      preview->loop,
      liven_viewport_get_zoom (liven_screen_get_viewport (preview->screen)));
}

static void
follow_zoom (LivenPreview *preview)
{
  const LivenViewport *viewport = liven_screen_get_viewport (preview->screen);

  if (!preview->has_request || viewport->width <= 1)
    return;
  g_clear_handle_id (&preview->zoom_timer, g_source_remove);
  preview->zoom_timer = g_timeout_add_once (
      preview->has_picture ? ZOOM_DELAY : 0, pass_zoom_on, preview);
}

static void
add_to_area (cairo_rectangle_t *area, const cairo_rectangle_t *more)
{
  double right = MAX (area->x + area->width, more->x + more->width);
  double bottom = MAX (area->y + area->height, more->y + more->height);

  area->x = MIN (area->x, more->x);
  area->y = MIN (area->y, more->y);
  area->width = right - area->x;
  area->height = bottom - area->y;
}

/* A result's size is known only after its last frame. Until then the area does
 * not shrink, or the picture would jump at every change. */
static void
follow_loop (LivenPreview *preview, const LivenPicture *picture)
{
  if (picture)
    {
      if (preview->has_picture && liven_loop_get_report (preview->loop)->busy
          && liven_boxes_equal (&picture->art, &preview->art))
        add_to_area (&preview->area, &picture->bounds);
      else
        preview->area = picture->bounds;
      add_to_area (&preview->area, &picture->file);
      preview->art = picture->art;
      liven_screen_set_area (preview->screen, &preview->area);
    }
  g_signal_emit_by_name (preview, "reported");
}

static void
show_picture (LivenPreview *preview, const LivenPicture *picture)
{
  gboolean could_be_cropped =
      liven_screen_get_picture (preview->screen)->can_be_cropped;

  liven_screen_set_picture (preview->screen, picture);
  if (!preview->has_picture || picture->can_be_cropped != could_be_cropped)
    g_signal_emit_by_name (preview->bench, "changed");
  preview->has_picture = TRUE;
}

void
liven_preview_set_request (LivenPreview *preview, LivenRequest *request)
{
  if (!preview->loop)
    return;
  liven_loop_set_request (preview->loop, request);
  if (!request)
    return;

  preview->has_request = TRUE;
  if (!preview->has_picture)
    {
      GeglRectangle box = liven_request_get_frame_box (request);

      liven_screen_set_area (
          preview->screen,
          &(cairo_rectangle_t) { 0, 0, box.width, box.height });
    }
  liven_bench_set_request (preview->bench, request);
}

const LivenReport *
liven_preview_get_report (LivenPreview *preview)
{
  return liven_loop_get_report (preview->loop);
}

void
liven_preview_start_brush (LivenPreview *preview)
{
  liven_toolbox_ask_for_mask (preview->toolbox);
}

gboolean
liven_preview_finish_strokes (LivenPreview *preview)
{
  for (const LivenTool *const *tool = liven_tools; *tool; tool++)
    if ((*tool)->finish && !(*tool)->finish (preview->bench))
      return FALSE;
  return TRUE;
}

gboolean
liven_preview_cancel_drag (LivenPreview *preview)
{
  return liven_toolbox_cancel_drag (preview->toolbox)
         || liven_timeline_cancel_drag (preview->timeline);
}

gboolean
liven_preview_use_key (LivenPreview *preview, const GdkEventKey *event)
{
  return liven_timeline_step_by_key (preview->timeline, event);
}

static void
destroy (GtkWidget *widget)
{
  LivenPreview *preview = LIVEN_PREVIEW (widget);

  if (preview->loop)
    {
      g_object_run_dispose (G_OBJECT (preview->loop));
      g_clear_pointer (&preview->toolbox, liven_toolbox_free);
      g_object_run_dispose (G_OBJECT (preview->bench));
    }
  g_clear_object (&preview->loop);
  g_clear_object (&preview->bench);
  g_clear_handle_id (&preview->zoom_timer, g_source_remove);
  GTK_WIDGET_CLASS (liven_preview_parent_class)->destroy (widget);
}

static void
liven_preview_init (LivenPreview *preview)
{
  g_object_set (preview, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                NULL);
}

static void
liven_preview_class_init (LivenPreviewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->destroy = destroy;
  g_signal_new ("reported", LIVEN_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 0);
}

GtkWidget *
liven_preview_new (GimpImage *image, LivenDraft *draft)
{
  LivenPreview *preview = g_object_new (LIVEN_TYPE_PREVIEW, NULL);
  GtkWidget    *screen = liven_screen_new ();
  GtkWidget    *player = liven_player_new (draft);
  GtkWidget    *timeline = liven_timeline_new (draft);

  preview->screen = LIVEN_SCREEN (screen);
  preview->timeline = LIVEN_TIMELINE (timeline);
  preview->loop = liven_loop_new (image, LIVEN_PLAYER (player));
  preview->bench = liven_bench_new (image, draft, preview->screen);
  preview->toolbox = liven_toolbox_new (preview->bench);

  g_signal_connect_swapped (screen, "zoomed", G_CALLBACK (follow_zoom),
                            preview);
  g_signal_connect_swapped (player, "show-picture", G_CALLBACK (show_picture),
                            preview);
  g_signal_connect_swapped (preview->loop, "reported", G_CALLBACK (follow_loop),
                            preview);
  g_signal_connect_swapped (player, "scheduled",
                            G_CALLBACK (liven_timeline_set_schedule), timeline);

  gtk_container_add (GTK_CONTAINER (player),
                     liven_timeline_new_switch (preview->timeline));
  gtk_container_add (GTK_CONTAINER (player),
                     liven_screen_new_zoom_buttons (preview->screen));
  gtk_container_add (GTK_CONTAINER (preview),
                     liven_toolbar_new (preview->toolbox));
  gtk_box_pack_start (GTK_BOX (preview), screen, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (preview), player);
  gtk_container_add (GTK_CONTAINER (preview), timeline);
  gtk_widget_show_all (GTK_WIDGET (preview));
  return GTK_WIDGET (preview);
}
