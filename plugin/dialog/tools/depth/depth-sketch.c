#include "config.h"

#include <glib/gi18n.h>

#include "depth-sketch.h"
#include "plugin/dialog/tools/stroker.h"
#include "plugin/gimp/queue.h"
#include "plugin/model/depths.h"
#include "resting-picture.h"

#define BUSY_SKETCHES "liven-busy-sketches"

struct LivenDepthSketch
{
  LivenBench   *bench;
  LivenEntry    entry;
  GeglRectangle box;
  GQueue        waiting; /* the first is being worked on */
  GHashTable   *counts;  /* of dabs, by the hash of each depth that they gave */
  guint         started_from; /* such a hash */

  /* While a stroke is worked on, these belong to that work. */
  LivenRestingPicture *resting; /* until there is a selector */
  LivenSelector       *selector;
  LivenDepth          *before; /* the strokes, or NULL */
  GArray              *dabs;
  LivenDepthRegions    regions;
};

LivenDepthSketch *
liven_depth_sketch_new (LivenBench *bench)
{
  LivenDepthSketch *sketch = g_rc_box_new (LivenDepthSketch);

  *sketch = (LivenDepthSketch) { bench,
                                 bench->entry,
                                 bench->layer,
                                 .counts = g_hash_table_new (NULL, NULL),
                                 .resting = liven_resting_picture_new (bench),
                                 .dabs = g_array_new (FALSE, FALSE,
                                                      sizeof (LivenDepthDab)) };
  return sketch;
}

static void
clear_sketch (gpointer data)
{
  LivenDepthSketch *sketch = data;

  g_clear_pointer (&sketch->resting, liven_resting_picture_free);
  g_hash_table_unref (sketch->counts);
  g_clear_pointer (&sketch->selector, liven_selector_unref);
  liven_depth_free (sketch->before);
  g_array_unref (sketch->dabs);
  liven_depth_regions_clear (&sketch->regions);
}

void
liven_depth_sketch_unref (LivenDepthSketch *sketch)
{
  g_rc_box_release_full (sketch, clear_sketch);
}

/* Gives the count after the change. */
static int
count_busy (LivenBench *bench, int change)
{
  int count =
      GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bench), BUSY_SKETCHES))
      + change;

  g_object_set_data (G_OBJECT (bench), BUSY_SKETCHES, GINT_TO_POINTER (count));
  return count;
}

static const char *
get_depth (const LivenDepthSketch *sketch)
{
  return liven_draft_get_depth (sketch->bench->draft, sketch->entry.layer);
}

static gboolean
is_undone (gpointer hash, gpointer count, gpointer dabs)
{
  return GPOINTER_TO_UINT (count) > ((GArray *) dabs)->len;
}

/* After an Undo the later strokes go. A depth that came another way is one to
 * correct. */
static void
rewind_strokes (LivenDepthSketch *sketch)
{
  gpointer hash = GUINT_TO_POINTER (sketch->started_from), count = NULL;

  if (!g_hash_table_lookup_extended (sketch->counts, hash, NULL, &count))
    {
      liven_depth_free (sketch->before);
      sketch->before = liven_depth_decode (get_depth (sketch), NULL);
      g_hash_table_remove_all (sketch->counts);
      g_hash_table_insert (sketch->counts, hash, NULL);
    }
  g_array_set_size (sketch->dabs, GPOINTER_TO_UINT (count));
  if (sketch->dabs->len < sketch->regions.count)
    liven_depth_regions_clear (&sketch->regions);
  g_hash_table_foreach_remove (sketch->counts, is_undone, sketch->dabs);
}

static gboolean
make_selector (LivenDepthSketch *sketch, GError **error)
{
  const LivenLayerPicture *picture = &sketch->resting->picture;

  if (!liven_resting_picture_read (sketch->resting, error))
    return FALSE;
  sketch->selector =
      liven_selector_new (liven_raster_read (picture->pixels, &sketch->box),
                          picture->pixel_size > 0);
  g_clear_pointer (&sketch->resting, liven_resting_picture_free);
  return TRUE;
}

static void
follow_strokes (GTask *task, gpointer unused, gpointer data,
                GCancellable *cancellable)
{
  LivenDepthSketch *sketch = data;
  GError           *error = NULL;

  if (!sketch->selector && !make_selector (sketch, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  g_autoptr (LivenDepth) depth = liven_depth_from_strokes (
      sketch->selector, sketch->box.width, sketch->box.height, sketch->before,
      &sketch->regions, sketch->dabs);

  g_task_return_pointer (task, liven_depth_encode (depth), g_free);
}

/* FALSE once the window or the layer has gone, or the layer has other bounds.
 */
static gboolean
still_applies (const LivenDepthSketch *sketch)
{
  const LivenDraft *draft = sketch->bench->draft;

  if (!draft)
    return FALSE;

  const LivenSceneLayer *layer =
      liven_scene_find_layer (draft->scene, sketch->entry.layer);

  return sketch->entry.layer
             ? layer && gegl_rectangle_equal (&layer->box, &sketch->box)
             : gegl_rectangle_equal (&sketch->bench->canvas, &sketch->box);
}

static void work_on_next (LivenDepthSketch *sketch);

/* If the depth has changed meanwhile, the stroke is made again on that. */
static void
take_depth (GObject *unused, GAsyncResult *result, gpointer data)
{
  LivenDepthSketch  *sketch = data;
  LivenBench        *bench = sketch->bench;
  g_autoptr (GError) error = NULL;
  g_autofree char   *text = g_task_propagate_pointer (G_TASK (result), &error);

  if (error && bench->draft)
    liven_bench_show_message (bench, error->message);
  if (!text || !still_applies (sketch))
    g_queue_clear_full (&sketch->waiting, (GDestroyNotify) g_array_unref);
  else if (g_str_hash (get_depth (sketch)) == sketch->started_from)
    {
      g_array_unref (g_queue_pop_head (&sketch->waiting));
      g_hash_table_insert (sketch->counts, GUINT_TO_POINTER (g_str_hash (text)),
                           GUINT_TO_POINTER (sketch->dabs->len));
      liven_draft_seal (bench->draft);
      liven_draft_set_depth (bench->draft, sketch->entry, text);
      liven_draft_seal (bench->draft);
      gtk_widget_queue_draw (GTK_WIDGET (bench->screen));
    }
  if (sketch->waiting.length > 0)
    {
      work_on_next (sketch);
      return;
    }
  count_busy (bench, -1);
  liven_depth_sketch_unref (sketch);
  g_object_unref (bench);
}

static void
work_on_next (LivenDepthSketch *sketch)
{
  const GArray     *dabs = g_queue_peek_head (&sketch->waiting);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, take_depth, sketch);

  sketch->started_from = g_str_hash (get_depth (sketch));
  rewind_strokes (sketch);
  g_array_append_vals (sketch->dabs, dabs->data, dabs->len);
  g_task_set_task_data (task, sketch, NULL);
  liven_queue_run (task, follow_strokes);
}

void
liven_depth_sketch_add (LivenDepthSketch *sketch, GArray *dabs)
{
  sketch->entry = sketch->bench->entry;
  g_queue_push_tail (&sketch->waiting, g_array_ref (dabs));
  if (sketch->waiting.length > 1)
    return;
  count_busy (g_object_ref (sketch->bench), 1);
  work_on_next (g_rc_box_acquire (sketch));
}

const GArray *
liven_depth_sketch_peek (LivenDepthSketch *sketch, guint index)
{
  return g_queue_peek_nth (&sketch->waiting, index);
}

gboolean
liven_finish_depth_strokes (LivenBench *bench)
{
  while (count_busy (bench, 0) > 0)
    if (!liven_wait_for_queue (bench, _ ("Finding the Depth")))
      return FALSE;
  return TRUE;
}
