#include "config.h"

#include "bench.h"
#include "common/values/frame.h"
#include "lib/chain/condition.h"
#include "lib/chain/roles.h"
#include "plugin/dialog/preview/frame-task.h"
#include "plugin/model/playhead.h"

G_DEFINE_TYPE (LivenBench, liven_bench, G_TYPE_OBJECT)

const LivenStep *
liven_bench_get_step (LivenBench *bench)
{
  return liven_draft_find_step (bench->draft, bench->entry.id);
}

gboolean
liven_bench_has_lines (LivenBench *bench)
{
  const LivenStep *step = liven_bench_get_step (bench);

  return step && bench->lines && liven_step_uses (step, bench->lines->property);
}

void
liven_bench_show_message (LivenBench *bench, const char *message)
{
  g_free (bench->message);
  bench->message = g_strdup (message);
  gtk_widget_queue_draw (GTK_WIDGET (bench->screen));
  g_signal_emit_by_name (bench, "changed");
}

void
liven_bench_reveal_mask (LivenBench *bench)
{
  g_signal_emit_by_name (
      bench, "reveal",
      liven_find_role (liven_bench_get_step (bench)->name, "mask"));
}

static void
drop_effect (LivenBench *bench)
{
  g_cancellable_cancel (bench->cancellable);
  g_clear_object (&bench->cancellable);
  g_clear_pointer (&bench->mask, liven_mask_editor_free);
  g_clear_pointer (&bench->lines, liven_line_editor_free);
  g_clear_pointer (&bench->pins, liven_pin_editor_free);
  bench->entry = (LivenEntry) { 0 };
  bench->is_dragging = FALSE;
}

static void
take_effect (LivenBench *bench, LivenEntry entry)
{
  bench->entry = entry;
  bench->cancellable = g_cancellable_new ();
  bench->mask = liven_mask_editor_new (bench->draft, entry, bench->layer.width,
                                       bench->layer.height);
  bench->lines = liven_line_editor_new (bench->draft, entry);
  bench->pins = liven_pin_editor_new (bench->draft, entry);
}

/* The chain runs on all that shows. */
static GeglRectangle
find_all_content (const LivenDraft *draft)
{
  const LivenScene *scene = draft->scene;
  GeglRectangle     content = { 0 };

  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];

      if (layer->shows || draft->layers_are_frames)
        gegl_rectangle_bounding_box (&content, &content, &layer->content);
    }
  gegl_rectangle_intersect (&content, &content, &scene->canvas);
  return content;
}

static void
measure (LivenBench *bench, int id)
{
  const LivenSceneLayer *layer =
      liven_scene_find_layer (bench->draft->scene, id);
  LivenFrame frame = { LIVEN_FRAME_WHOLE, bench->canvas, bench->canvas };

  if (layer)
    {
      frame.art = layer->box;
      if (!layer->passes_through)
        frame.kind = layer->is_group ? LIVEN_FRAME_GROUP : LIVEN_FRAME_LAYER;
      bench->content = layer->content;
    }
  else
    bench->content =
        bench->has_cells ? bench->canvas : find_all_content (bench->draft);
  bench->layer = frame.art;
  bench->scene = liven_frame_get_scene (&frame);
}

static void
follow_draft (LivenBench *bench)
{
  GeglRectangle before = bench->layer;
  LivenEntry    entry = bench->draft->selected;

  measure (bench, entry.layer);
  if (!liven_entries_are_equal (entry, bench->entry)
      || !gegl_rectangle_equal (&before, &bench->layer))
    {
      drop_effect (bench);
      liven_screen_set_held (bench->screen, FALSE);
      if (entry.id && !gegl_rectangle_is_empty (&bench->layer))
        take_effect (bench, entry);
    }
  if (bench->mask)
    liven_mask_editor_sync (bench->mask);
  if (bench->lines)
    liven_line_editor_sync (bench->lines);
  if (bench->pins && liven_pin_editor_sync (bench->pins))
    g_signal_emit_by_name (bench, "reveal", bench->pins->property);
  liven_bench_show_message (bench, NULL);
}

void
liven_bench_set_request (LivenBench *bench, const LivenRequest *request)
{
  GeglRectangle canvas = liven_request_get_frame_box (request);
  gboolean      has_lost_places = request->warning != NULL;

  if (gegl_rectangle_equal (&canvas, &bench->canvas)
      && has_lost_places == bench->has_lost_places)
    return;
  bench->has_lost_places = has_lost_places;
  bench->canvas = canvas;
  bench->has_cells = !gegl_rectangle_equal (&canvas, &request->scene->canvas);
  follow_draft (bench);
}

/* `box` shows width × height pixels, and `part` is some of them. */
static cairo_rectangle_t
place_part (const cairo_rectangle_t *box, const GeglRectangle *part, int width,
            int height)
{
  return liven_box_from_shares (
      box, &(cairo_rectangle_t) {
               (double) part->x / width, (double) part->y / height,
               (double) part->width / width, (double) part->height / height });
}

gboolean
liven_bench_get_places (LivenBench *bench, LivenPlaces *places)
{
  const LivenViewport *viewport = liven_screen_get_viewport (bench->screen);
  int width = bench->canvas.width, height = bench->canvas.height;

  if (!liven_screen_get_art_box (bench->screen, &places->canvas))
    return FALSE;

  places->screen =
      (cairo_rectangle_t) { 0, 0, viewport->width, viewport->height };
  places->layer = place_part (&places->canvas, &bench->layer, width, height);
  places->scene = place_part (&places->canvas, &bench->scene, width, height);
  places->content =
      place_part (&places->canvas, &bench->content, width, height);
  if (bench->mask && liven_mask_editor_has_mask (bench->mask))
    {
      const LivenMask *mask = liven_mask_editor_get_mask (bench->mask);
      GeglRectangle    bounds = liven_mask_editor_get_bounds (bench->mask);

      places->content =
          place_part (&places->layer, &bounds, mask->width, mask->height);
    }
  if (places->content.width == 0)
    places->content = places->layer;
  return TRUE;
}

static void
liven_bench_init (LivenBench *bench)
{
  bench->shows_marks = TRUE;
}

static void
liven_bench_dispose (GObject *object)
{
  LivenBench *bench = LIVEN_BENCH (object);

  drop_effect (bench);
  if (bench->draft)
    g_signal_handlers_disconnect_by_data (bench->draft, bench);
  g_clear_object (&bench->draft);
  g_clear_object (&bench->screen);
  g_clear_pointer (&bench->message, g_free);
  G_OBJECT_CLASS (liven_bench_parent_class)->dispose (object);
}

static void
liven_bench_class_init (LivenBenchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = liven_bench_dispose;
  g_signal_new ("changed", LIVEN_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 0);
  g_signal_new ("reveal", LIVEN_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

LivenBench *
liven_bench_new (GimpImage *image, LivenDraft *draft, LivenScreen *screen)
{
  LivenBench *bench = g_object_new (LIVEN_TYPE_BENCH, NULL);

  bench->image = image;
  bench->draft = g_object_ref (draft);
  bench->screen = g_object_ref (screen);
  g_signal_connect_swapped (draft, "selected", G_CALLBACK (follow_draft),
                            bench);
  g_signal_connect_swapped (draft, "changed", G_CALLBACK (follow_draft), bench);
  g_signal_connect_object (liven_draft_get_playhead (draft), "sought",
                           G_CALLBACK (gtk_widget_queue_draw), screen,
                           G_CONNECT_SWAPPED);
  return bench;
}
