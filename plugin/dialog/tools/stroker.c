#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "marks.h"
#include "plugin/dialog/work-window.h"
#include "plugin/gimp/queue.h"
#include "plugin/gimp/render/layer-picture.h"
#include "stroker.h"
#include "tint.h"

#define RADIUS     5 /* on the screen, so that zooming in gives a finer one */
#define ANSWER_MS  15
#define REST_MS    300
#define STILL_SIDE 2560

typedef struct
{
  GimpImage        *image;
  LivenScene       *scene;
  int               layer;
  GeglRectangle     box;
  LivenLayerPicture picture;
  LivenSelector    *selector;
  cairo_surface_t  *still;
} Reading;

typedef struct
{
  LivenSelector *selector;
  GArray        *dabs;
  gboolean       everywhere;
} Refining;

static void
call_off (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

static void
set_region (LivenStroker *stroker, LivenRaster *region)
{
  g_clear_pointer (&stroker->region, liven_raster_free);
  g_clear_pointer (&stroker->tint, cairo_surface_destroy);
  stroker->region = region;
  if (region)
    gtk_widget_queue_draw (GTK_WIDGET (stroker->bench->screen));
}

void
liven_stroker_end (LivenStroker *stroker)
{
  g_clear_handle_id (&stroker->answer_timer, g_source_remove);
  g_clear_handle_id (&stroker->rest_timer, g_source_remove);
  call_off (&stroker->refining);
  set_region (stroker, NULL);
}

static void
drop_picture (LivenStroker *stroker)
{
  liven_stroker_end (stroker);
  call_off (&stroker->reading);
  stroker->when_read = NULL;
  liven_layer_picture_clear (&stroker->picture);
  g_clear_pointer (&stroker->selector, liven_selector_unref);
  g_clear_pointer (&stroker->still, cairo_surface_destroy);
  g_clear_pointer (&stroker->key, g_free);
  g_array_set_size (stroker->dabs, 0);
}

static void
stroker_free (gpointer data)
{
  LivenStroker *stroker = data;

  drop_picture (stroker);
  g_array_unref (stroker->dabs);
  g_free (stroker);
}

LivenStroker *
liven_stroker_get (LivenBench *bench)
{
  LivenStroker *stroker = g_object_get_data (G_OBJECT (bench), "liven-stroker");

  if (!stroker)
    {
      stroker = g_new0 (LivenStroker, 1);
      stroker->bench = bench;
      stroker->dabs = g_array_new (FALSE, FALSE, sizeof (LivenDab));
      g_object_set_data_full (G_OBJECT (bench), "liven-stroker", stroker,
                              stroker_free);
    }
  return stroker;
}

LivenStrokes
liven_stroker_get_strokes (const LivenStroker *stroker)
{
  return (LivenStrokes) { (LivenDab *) stroker->dabs->data, stroker->dabs->len,
                          stroker->everywhere };
}

static void
refining_free (gpointer data)
{
  Refining *refining = data;

  liven_selector_unref (refining->selector);
  g_array_unref (refining->dabs);
  g_free (refining);
}

static void
refine (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Refining *refining = data;
  LivenStrokes    strokes = { (LivenDab *) refining->dabs->data,
                              refining->dabs->len, refining->everywhere };

  g_task_return_pointer (task, liven_select (refining->selector, &strokes),
                         (GDestroyNotify) liven_raster_free);
}

static void
take_refined (GObject *unused, GAsyncResult *result, gpointer data)
{
  LivenStroker           *stroker = data;
  g_autoptr (LivenRaster) region =
      g_task_propagate_pointer (G_TASK (result), NULL);

  if (region)
    g_clear_object (&stroker->refining);
  if (region && stroker->refined)
    stroker->refined (stroker->bench, region);
  else if (region)
    set_region (stroker, g_steal_pointer (&region));
}

void
liven_stroker_refine (LivenStroker *stroker, LivenRefinedFunc refined)
{
  Refining          refining = { liven_selector_ref (stroker->selector),
                                 g_array_copy (stroker->dabs), stroker->everywhere };
  g_autoptr (GTask) task = NULL;

  call_off (&stroker->refining);
  stroker->refining = g_cancellable_new ();
  stroker->refined = refined;
  task = g_task_new (NULL, stroker->refining, take_refined, stroker);
  g_task_set_task_data (task, g_memdup2 (&refining, sizeof refining),
                        refining_free);
  g_task_run_in_thread (task, refine);
}

void
liven_stroker_finish_refining (LivenStroker *stroker)
{
  if (!stroker->refining || !stroker->refined)
    return;
  call_off (&stroker->refining);

  LivenStrokes            strokes = liven_stroker_get_strokes (stroker);
  g_autoptr (LivenRaster) region = liven_select (stroker->selector, &strokes);

  stroker->refined (stroker->bench, region);
}

static void
rest (gpointer data)
{
  LivenStroker *stroker = data;

  stroker->rest_timer = 0;
  if (stroker->bench->is_dragging)
    liven_stroker_refine (stroker, NULL);
}

static void
answer (gpointer data)
{
  LivenStroker *stroker = data;
  LivenStrokes  strokes = liven_stroker_get_strokes (stroker);

  stroker->answer_timer = 0;
  if (!stroker->selector || !stroker->bench->is_dragging)
    return;
  set_region (stroker, liven_select_roughly (stroker->selector, &strokes));
  stroker->rest_timer = g_timeout_add_once (REST_MS, rest, stroker);
}

static void
answer_soon (LivenStroker *stroker)
{
  g_clear_handle_id (&stroker->rest_timer, g_source_remove);
  call_off (&stroker->refining);
  if (!stroker->answer_timer)
    stroker->answer_timer = g_timeout_add_once (ANSWER_MS, answer, stroker);
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  liven_scene_free (reading->scene);
  liven_layer_picture_clear (&reading->picture);
  g_clear_pointer (&reading->selector, liven_selector_unref);
  g_clear_pointer (&reading->still, cairo_surface_destroy);
  g_free (reading);
}

static cairo_surface_t *
new_still (const LivenRaster *picture, const Babl *space)
{
  int step = (MAX (picture->width, picture->height) - 1) / STILL_SIDE + 1;
  g_autoptr (LivenRaster) small = liven_raster_scale (
      picture, MAX (picture->width / step, 1), MAX (picture->height / step, 1));
  cairo_surface_t *still = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, small->width, small->height);

  babl_process (
      babl_fish (babl_format_with_space ("R'G'B'A u8", space), "cairo-ARGB32"),
      small->pixels, cairo_image_surface_get_data (still),
      (long) liven_raster_count (small));
  cairo_surface_mark_dirty (still);
  return still;
}

static void
read_picture (GTask *task, gpointer unused, gpointer data,
              GCancellable *cancellable)
{
  Reading           *reading = data;
  LivenLayerPicture *picture = &reading->picture;
  GError            *error = NULL;
  LivenRaster       *bytes;

  if (g_task_return_error_if_cancelled (task))
    return;
  if (reading->layer
          ? !liven_read_layer_picture (reading->image, reading->scene,
                                       reading->layer, picture, &error)
          : !liven_read_scene_picture (reading->image, reading->scene,
                                       &reading->box, picture, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  bytes = liven_raster_read (picture->pixels, &reading->box);
  reading->still = new_still (bytes, gegl_buffer_get_format (picture->pixels));
  reading->selector = liven_selector_new (bytes, picture->pixel_size > 0);
  g_task_return_boolean (task, TRUE);
}

static void
call_when_read (LivenStroker *stroker)
{
  void (*when_read) (LivenBench *bench) = stroker->when_read;

  if (!when_read || !stroker->selector)
    return;
  stroker->when_read = NULL;
  when_read (stroker->bench);
}

static void
take_picture (GObject *unused, GAsyncResult *result, gpointer data)
{
  LivenStroker      *stroker = data;
  Reading           *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&stroker->reading);
  if (error)
    {
      liven_bench_show_message (stroker->bench, error->message);
      return;
    }
  stroker->picture = reading->picture;
  reading->picture.pixels = NULL;
  stroker->selector = g_steal_pointer (&reading->selector);
  stroker->still = g_steal_pointer (&reading->still);
  gtk_widget_queue_draw (GTK_WIDGET (stroker->bench->screen));
  if (stroker->bench->is_dragging)
    answer_soon (stroker);
  else
    call_when_read (stroker);
}

void
liven_stroker_prepare (LivenStroker *stroker, int layer, GeglRectangle box)
{
  const LivenScene      *scene = stroker->bench->draft->scene;
  const LivenSceneLayer *own = liven_scene_find_layer (scene, layer);
  g_autofree char       *key = g_strdup_printf (
      "%d %p %d %d %d %d %s", layer, own ? (gpointer) own->pixels : NULL, box.x,
      box.y, box.width, box.height, scene->digest ? scene->digest : "");

  if (g_strcmp0 (key, stroker->key) == 0)
    return;
  drop_picture (stroker);
  stroker->key = g_steal_pointer (&key);
  stroker->box = box;
  stroker->reading = g_cancellable_new ();

  Reading reading = { stroker->bench->image, liven_scene_copy (scene), layer,
                      box };
  g_autoptr (GTask) task =
      g_task_new (NULL, stroker->reading, take_picture, stroker);

  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading),
                        reading_free);
  liven_queue_run (task, read_picture);
}

static gboolean
do_nothing (gpointer data, const LivenEffort *effort, GError **error)
{
  return !g_cancellable_set_error_if_cancelled (effort->cancellable, error);
}

/* The queue does one thing after another. */
gboolean
liven_wait_for_queue (LivenBench *bench, const char *title)
{
  GtkWidget *window = gtk_widget_get_toplevel (GTK_WIDGET (bench->screen));

  return liven_work_in_window (GTK_WINDOW (window), title, do_nothing, NULL,
                               NULL);
}

gboolean
liven_stroker_wait (LivenStroker *stroker)
{
  while (stroker->reading)
    if (!liven_wait_for_queue (stroker->bench, _ ("Looking at the picture")))
      return FALSE;
  return stroker->selector != NULL;
}

/* Where the picture lies on the screen. */
static cairo_rectangle_t
find_place (const LivenStroker *stroker, const LivenPlaces *places)
{
  const GeglRectangle *box = &stroker->box;
  double               width = stroker->bench->canvas.width,
         height = stroker->bench->canvas.height;

  return liven_box_from_shares (
      &places->canvas,
      &(cairo_rectangle_t) { box->x / width, box->y / height,
                             box->width / width, box->height / height });
}

static void
add_dab (LivenStroker *stroker, const LivenPlaces *places, gboolean starts,
         gboolean removes)
{
  cairo_rectangle_t place = find_place (stroker, places);
  LivenPoint at = liven_point_to_shares (&place, stroker->bench->pointer);
  LivenDab   dab = { at.x * stroker->box.width, at.y * stroker->box.height,
                     RADIUS * stroker->box.width / place.width, starts, removes };

  g_array_append_val (stroker->dabs, dab);
  answer_soon (stroker);
}

void
liven_stroker_begin (LivenStroker *stroker, const LivenPlaces *places,
                     gboolean removes)
{
  liven_stroker_end (stroker);
  stroker->stroke_start = stroker->dabs->len;
  add_dab (stroker, places, TRUE, removes);
}

void
liven_stroker_move (LivenBench *bench, const LivenPlaces *places)
{
  LivenStroker *stroker = liven_stroker_get (bench);
  GArray       *dabs = stroker->dabs;

  if (dabs->len > 0)
    add_dab (stroker, places, FALSE,
             g_array_index (dabs, LivenDab, dabs->len - 1).removes);
}

void
liven_stroker_cancel (LivenBench *bench)
{
  LivenStroker *stroker = liven_stroker_get (bench);

  liven_stroker_end (stroker);
  g_array_set_size (stroker->dabs,
                    MIN (stroker->stroke_start, stroker->dabs->len));
  call_when_read (stroker);
}

void
liven_stroker_draw_picture (LivenStroker *stroker, const LivenPlaces *places,
                            cairo_t *cr)
{
  cairo_rectangle_t place = find_place (stroker, places);

  if (!stroker->still)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, places->canvas.x, places->canvas.y, places->canvas.width,
                   places->canvas.height);
  cairo_clip (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, place.width / cairo_image_surface_get_width (stroker->still),
               place.height / cairo_image_surface_get_height (stroker->still));
  cairo_set_source_surface (cr, stroker->still, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            stroker->picture.pixel_size > 0
                                ? CAIRO_FILTER_NEAREST
                                : CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
liven_stroker_draw (LivenStroker *stroker, const LivenPlaces *places,
                    cairo_t *cr)
{
  LivenBench        *bench = stroker->bench;
  const LivenRaster *region = stroker->region;
  cairo_rectangle_t  place = find_place (stroker, places);
  double             zoom = place.width / stroker->box.width;

  if (bench->is_dragging && region)
    {
      if (!stroker->tint)
        stroker->tint = liven_tint_new (
            &(LivenMask) { region->width, region->height, region->width,
                           region->height, region->pixels },
            &place, places->screen.width, places->screen.height,
            liven_screen_get_viewport (bench->screen)->density,
            liven_screen_looks_red (bench->screen));
      cairo_set_source_surface (cr, stroker->tint, 0, 0);
      cairo_paint (cr);
    }
  for (guint i = stroker->stroke_start;
       bench->is_dragging && i < stroker->dabs->len; i++)
    cairo_line_to (
        cr, place.x + zoom * g_array_index (stroker->dabs, LivenDab, i).x,
        place.y + zoom * g_array_index (stroker->dabs, LivenDab, i).y);
  if (bench->pointer_is_over)
    liven_add_circle (cr, bench->pointer, RADIUS);
  liven_draw_path (cr, 1, FALSE, FALSE);
}

const char *
liven_stroker_get_cursor (LivenBench *bench, const LivenPlaces *places)
{
  return "crosshair";
}

gboolean
liven_stroker_use_key (LivenBench *bench, guint key)
{
  return FALSE;
}
