#include "config.h"

#include <glib/gi18n.h>

#include "depth-editor.h"
#include "depth-tint.h"
#include "lib/chain/step-depth.h"
#include "plugin/dialog/tools/stroker.h"
#include "plugin/gimp/queue.h"
#include "plugin/model/depths.h"
#include "resting-picture.h"

/* A mask fades over this much of the range of depth. */
#define RANGE_FADE 0.03

static void
drop_picture (LivenDepthEditor *editor)
{
  g_cancellable_cancel (editor->reading);
  g_clear_object (&editor->reading);
  g_clear_object (&editor->picture);
  g_clear_pointer (&editor->surface, cairo_surface_destroy);
  g_clear_pointer (&editor->sketch, liven_depth_sketch_unref);
  g_clear_pointer (&editor->loaded, g_free);
}

static void
drop_depth (LivenDepthEditor *editor)
{
  g_clear_pointer (&editor->text, g_free);
  g_clear_pointer (&editor->depth, liven_depth_free);
  g_clear_pointer (&editor->tint, cairo_surface_destroy);
}

static void
editor_free (gpointer data)
{
  LivenDepthEditor *editor = data;

  drop_picture (editor);
  drop_depth (editor);
  g_free (editor);
}

static char *
describe_layer (const LivenBench *bench)
{
  const GeglRectangle *box = &bench->layer;
  const LivenScene    *scene = bench->draft->scene;

  return g_strdup_printf ("%d %d %d %d %d %u %s", bench->entry.layer, box->x,
                          box->y, box->width, box->height, scene->layers->len,
                          scene->digest ? scene->digest : "");
}

LivenDepthEditor *
liven_depth_editor_get (LivenBench *bench)
{
  LivenDepthEditor *editor =
      g_object_get_data (G_OBJECT (bench), "liven-depth");
  const char *text = liven_draft_get_depth (bench->draft, bench->entry.layer);
  g_autofree char *layer = describe_layer (bench);

  if (!editor)
    {
      editor = g_new0 (LivenDepthEditor, 1);
      editor->bench = bench;
      g_object_set_data_full (G_OBJECT (bench), "liven-depth", editor,
                              editor_free);
    }
  if (editor->loaded && !g_str_equal (layer, editor->loaded))
    drop_picture (editor);
  if (g_strcmp0 (text, editor->text) != 0)
    {
      drop_depth (editor);
      editor->text = g_strdup (text);
      editor->depth = liven_depth_decode (text, NULL);
    }
  return editor;
}

GtkWindow *
liven_depth_editor_get_window (const LivenDepthEditor *editor)
{
  return GTK_WINDOW (
      gtk_widget_get_toplevel (GTK_WIDGET (editor->bench->screen)));
}

static void
read_picture (GTask *task, gpointer unused, gpointer data,
              GCancellable *cancellable)
{
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;
  if (liven_resting_picture_read (data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
take_picture (GObject *unused, GAsyncResult *result, gpointer data)
{
  LivenDepthEditor          *editor = data;
  const LivenRestingPicture *read = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError)         error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&editor->reading);
  if (!editor->bench->draft)
    return;
  if (error)
    {
      liven_bench_show_message (editor->bench, error->message);
      return;
    }
  editor->picture = g_object_ref (read->picture.pixels);
  editor->is_pixel_art = read->picture.pixel_size > 0;
  editor->surface = liven_surface_of_picture (editor->picture, &read->box);
  gtk_widget_queue_draw (GTK_WIDGET (editor->bench->screen));
}

void
liven_depth_editor_load_soon (LivenDepthEditor *editor)
{
  if (editor->loaded || !editor->bench->entry.id)
    return;
  editor->loaded = describe_layer (editor->bench);
  editor->reading = g_cancellable_new ();

  g_autoptr (GTask) task =
      g_task_new (NULL, editor->reading, take_picture, editor);

  g_task_set_task_data (task, liven_resting_picture_new (editor->bench),
                        (GDestroyNotify) liven_resting_picture_free);
  liven_queue_run (task, read_picture);
}

gboolean
liven_depth_editor_load (LivenDepthEditor *editor)
{
  /* The last reading may have failed. */
  if (!editor->picture && !editor->reading)
    drop_picture (editor);
  liven_depth_editor_load_soon (editor);
  while (editor->reading)
    if (!liven_wait_for_queue (editor->bench, _ ("Reading the Picture")))
      return FALSE;
  return editor->picture != NULL;
}

void
liven_depth_editor_draw_picture (LivenDepthEditor  *editor,
                                 const LivenPlaces *places, cairo_t *cr)
{
  liven_depth_editor_load_soon (editor);
  if (!editor->surface)
    return;
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_rectangle (cr, places->layer.x, places->layer.y, places->layer.width,
                   places->layer.height);
  cairo_fill (cr);
  liven_paint_surface (cr, editor->surface, &places->layer,
                       editor->is_pixel_art, 1);
}

static gboolean
is_under_camera (const LivenBench *bench)
{
  const GArray *entries = bench->draft->entries;

  for (guint i = liven_draft_find_entry (bench->draft, bench->entry) + 1;
       i < entries->len; i++)
    {
      LivenEntry       entry = g_array_index (entries, LivenEntry, i);
      const LivenStep *step = liven_draft_find_step (bench->draft, entry.id);

      if (step && !step->bypassed && liven_step_is_camera (step)
          && (entry.layer == bench->entry.layer || entry.layer == 0))
        return TRUE;
    }
  return FALSE;
}

void
liven_draw_without_camera (LivenBench *bench, const LivenPlaces *places,
                           cairo_t *cr)
{
  if (bench->has_cells || !is_under_camera (bench))
    return;

  LivenDepthEditor *editor = liven_depth_editor_get (bench);

  liven_depth_editor_load_soon (editor);
  if (bench->is_dragging || bench->pointer_is_over)
    liven_depth_editor_draw_picture (editor, places, cr);
}

void
liven_depth_editor_draw_tint (LivenDepthEditor  *editor,
                              const LivenPlaces *places, cairo_t *cr)
{
  if (editor->depth && !editor->tint)
    editor->tint = liven_surface_of_depth (editor->depth);
  if (!editor->tint)
    return;

  /* The picture's own colours would be taken for depths. */
  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_HSL_SATURATION);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_rectangle (cr, places->layer.x, places->layer.y, places->layer.width,
                   places->layer.height);
  cairo_fill (cr);
  cairo_restore (cr);
  liven_paint_surface (cr, editor->tint, &places->layer, editor->is_pixel_art,
                       0.55);
}

void
liven_depth_editor_add_stroke (LivenDepthEditor *editor, GArray *dabs)
{
  liven_depth_editor_load_soon (editor);
  if (!editor->sketch)
    editor->sketch = liven_depth_sketch_new (editor->bench);
  liven_depth_sketch_add (editor->sketch, dabs);
}

void
liven_depth_editor_mask_range (LivenDepthEditor *editor, double farthest,
                               double nearest)
{
  LivenMaskEditor   *masks = editor->bench->mask;
  const LivenMask   *mask = liven_mask_editor_get_mask (masks);
  g_autofree guint8 *pixels = g_malloc_n (mask->width, mask->height);

  for (int y = 0, i = 0; y < mask->height; y++)
    for (int x = 0; x < mask->width; x++, i++)
      {
        double depth = liven_depth_at (editor->depth, (x + 0.5) / mask->width,
                                       (y + 0.5) / mask->height);
        double outside = MAX (farthest - depth, depth - nearest) / RANGE_FADE;

        pixels[i] = (guint8) (255 * CLAMP (2 - outside, 0, 1));
      }
  liven_mask_editor_replace (masks, pixels);
  liven_bench_reveal_mask (editor->bench);
}
