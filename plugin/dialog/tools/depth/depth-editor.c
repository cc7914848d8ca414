#include "config.h"

#include <glib/gi18n.h>

#include "depth-editor.h"
#include "depth-tint.h"
#include "lib/chain/step-depth.h"
#include "plugin/dialog/work-window.h"
#include "plugin/gimp/render/layer-picture.h"
#include "plugin/model/depths.h"

/* A mask fades over this much of the range of depth. */
#define RANGE_FADE 0.03

static void
drop_picture (LivenDepthEditor *editor)
{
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

  g_clear_handle_id (&editor->loading, g_source_remove);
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

typedef struct
{
  GimpImage        *image;
  LivenScene       *scene;
  int               layer;
  GeglRectangle     box;
  LivenLayerPicture picture;
} Reading;

static gboolean
read_picture (gpointer data, const LivenEffort *effort, GError **error)
{
  Reading               *reading = data;
  const LivenSceneLayer *layer =
      liven_scene_find_layer (reading->scene, reading->layer);

  return layer && !layer->is_group
             ? liven_read_layer_picture (reading->image, reading->scene,
                                         layer->id, &reading->picture, error)
             : liven_read_scene_picture (reading->image, reading->scene,
                                         &reading->box, &reading->picture,
                                         error);
}

gboolean
liven_depth_editor_load (LivenDepthEditor *editor)
{
  LivenBench *bench = editor->bench;

  if (editor->picture)
    return TRUE;

  g_autoptr (LivenScene) scene = liven_scene_copy (bench->draft->scene);
  g_autoptr (GError)     error = NULL;
  Reading reading = { bench->image, scene, bench->entry.layer, bench->layer };

  g_free (editor->loaded);
  editor->loaded = describe_layer (bench);
  if (!liven_work_in_window (liven_depth_editor_get_window (editor),
                             _ ("Reading the Picture"), read_picture, &reading,
                             &error))
    liven_bench_show_message (bench, error->message);
  else if (editor->loaded)
    {
      editor->picture = g_object_ref (reading.picture.pixels);
      editor->is_pixel_art = reading.picture.pixel_size > 0;
      editor->surface =
          liven_surface_of_picture (editor->picture, &reading.box);
      gtk_widget_queue_draw (GTK_WIDGET (bench->screen));
    }
  liven_layer_picture_clear (&reading.picture);
  return editor->picture != NULL;
}

/* Work in a window would take the pointer from a drag. */
static gboolean
load_when_idle (gpointer data)
{
  LivenDepthEditor *editor = data;

  editor->loading = 0;
  if (editor->bench->draft && editor->bench->entry.id && !editor->loaded
      && !editor->bench->is_dragging && !gtk_grab_get_current ())
    liven_depth_editor_load (editor);
  return G_SOURCE_REMOVE;
}

void
liven_depth_editor_load_soon (LivenDepthEditor *editor)
{
  if (!editor->loaded && !editor->loading)
    editor->loading = g_idle_add (load_when_idle, editor);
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
  if (!liven_depth_editor_load (editor))
    return;
  if (!editor->sketch)
    editor->sketch = liven_depth_sketch_new (editor->bench, editor->picture,
                                             editor->is_pixel_art);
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
