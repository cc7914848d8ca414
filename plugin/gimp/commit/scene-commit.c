/* GIMP records no undo step when a plug-in edits a filter, but it does when one
 * is added or deleted. So an edited filter is replaced, with those after it. */
#include "config.h"

#include <gegl-plugin.h>

#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "lift-commit.h"
#include "plugin/gimp/duplicate.h"
#include "plugin/gimp/filter-selections.h"
#include "plugin/gimp/filters.h"
#include "plugin/gimp/picked-layers.h"
#include "plugin/gimp/pixel-sizes.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/queue.h"
#include "plugin/gimp/read/places.h"
#include "plugin/gimp/scene-sync.h"
#include "plugin/gimp/selection.h"

#define MORE_THAN_ANY_HISTORY 1000

typedef struct
{
  GimpImage  *image;
  LivenScene *scene;
  /* From the GIMP id of each filter that has a selection to the canvas's grey
   * bytes, or to NULL if those are not known. */
  GHashTable *selections;
  gboolean    beyond_undo;
} Commit;

static void
note_selections (Commit *commit, GimpLayer *layer, GimpLayer *copied,
                 GHashTable *channels)
{
  const GeglRectangle  *canvas = &commit->scene->canvas;
  GimpImage            *copy = gimp_item_get_image (GIMP_ITEM (copied));
  g_autoptr (GPtrArray) filters = liven_list_gimp_filters (layer);
  g_autoptr (GPtrArray) copies = liven_list_gimp_filters (copied);
  gpointer              channel;

  for (guint i = 0; i < MIN (filters->len, copies->len); i++)
    if ((channel = g_hash_table_lookup (channels, copies->pdata[i])))
      g_hash_table_insert (
          commit->selections,
          GINT_TO_POINTER (gimp_drawable_filter_get_id (filters->pdata[i])),
          liven_select_channel (copy, channel)
              ? liven_read_selection (copy, canvas, canvas->width,
                                      canvas->height, NULL)
              : NULL);
}

static gboolean
find_selections (Commit *commit, GError **error)
{
  GimpImage *copy = liven_duplicate_image_to_keep (commit->image, error);

  if (!copy)
    return FALSE;

  g_autoptr (GHashTable) channels = liven_find_filter_selections (copy, error);
  g_autoptr (GPtrArray)  layers = liven_list_layers (commit->image);
  g_autoptr (GPtrArray)  copies = liven_list_layers (copy);

  for (guint i = 0; channels && i < MIN (layers->len, copies->len); i++)
    note_selections (commit, layers->pdata[i], copies->pdata[i], channels);
  liven_delete_duplicate (copy);
  return channels != NULL;
}

static gboolean
must_be_written (const LivenFilter *filter)
{
  return filter->stale || liven_filter_has_changes (filter);
}

static gboolean
has_work_within (const LivenScene *scene, int group)
{
  for (guint i = 0; i < scene->filters->len; i++)
    {
      const LivenFilter *filter = scene->filters->pdata[i];

      /* Keeping says that what was lost is now in its place. */
      if ((filter->stale || filter->lost)
          && liven_scene_layer_is_in (scene, filter->layer, group))
        return TRUE;
    }
  return liven_scene_has_changes_within (scene, group);
}

/* The place in `filters` from which they are to be made anew. */
static guint
find_first_to_replace (const Commit *commit, int layer, GPtrArray *filters)
{
  guint first = liven_find_first_moved (filters), unavoidable = first;

  /* GIMP crops a group's filters for good when a child grows. */
  if (liven_scene_find_layer (commit->scene, layer)->is_group
      && has_work_within (commit->scene, layer))
    first = 0;
  for (guint i = 0; i < filters->len; i++)
    {
      const LivenFilter *filter = filters->pdata[i];

      if (!filter->removed && must_be_written (filter))
        first = MIN (first, i);
      if (!filter->removed && filter->saved
          && g_strcmp0 (filter->step->label, filter->saved->label) != 0)
        unavoidable = MIN (unavoidable, i);
    }

  /* A new filter can only go last. One that is given a selection sees nothing
   * outside it until the file is reopened, so that is the last resort. */
  for (guint i = first; i < filters->len; i++)
    {
      const LivenFilter *filter = filters->pdata[i];

      if (!filter->removed
          && (filter->covered
              || (i < unavoidable
                  && g_hash_table_contains (
                      commit->selections, GINT_TO_POINTER (filter->gimp_id)))))
        first = i + 1;
    }
  return first;
}

static gboolean
add_filter (const Commit *commit, GimpLayer *layer, LivenFilter *filter,
            GError **error)
{
  const GeglRectangle *canvas = &commit->scene->canvas;
  GBytes              *selection = g_hash_table_lookup (commit->selections,
                                                        GINT_TO_POINTER (filter->gimp_id));
  const char          *label = filter->step->label;
  GimpDrawableFilter  *added;

  if (selection
      && !liven_write_selection (commit->image, canvas, selection,
                                 canvas->width, canvas->height, error))
    return FALSE;
  added = liven_add_gimp_filter (
      layer, filter->step,
      label ? label : gegl_operation_get_key (filter->step->name, "title"),
      &filter->blending, error);
  if (selection)
    gimp_selection_none (commit->image);
  if (added)
    filter->gimp_id = gimp_drawable_filter_get_id (added);
  return added != NULL;
}

static gboolean
commit_filter (Commit *commit, GimpLayer *layer, LivenFilter *filter,
               gboolean replace, GError **error)
{
  GimpDrawableFilter *handle = gimp_drawable_filter_get_by_id (filter->gimp_id);

  if (filter->removed || replace || !handle)
    {
      if (handle)
        filter->blending = liven_read_blending (handle);

      /* The old filter goes only when the new one is safely there. */
      return (filter->removed || add_filter (commit, layer, filter, error))
             && (!handle
                 || liven_check_call (gimp_drawable_filter_delete (handle),
                                      error));
    }

  if (!must_be_written (filter))
    return TRUE;
  commit->beyond_undo = TRUE;
  return liven_write_gimp_filter (handle, filter->step, error);
}

static gboolean
commit_layer (Commit *commit, int id, GError **error)
{
  GimpLayer            *layer = gimp_layer_get_by_id (id);
  g_autoptr (GPtrArray) filters = liven_scene_list_filters (commit->scene, id);
  guint                 first = find_first_to_replace (commit, id, filters);

  for (guint i = 0; i < filters->len; i++)
    if (!commit_filter (commit, layer, filters->pdata[i], i >= first, error))
      return FALSE;
  if (filters->len > 0)
    gimp_drawable_update (GIMP_DRAWABLE (layer), 0, 0, -1, -1);
  return TRUE;
}

/* A filter that is added would keep the selection for good. */
static gboolean
commit_without_selection (Commit *commit, GError **error)
{
  GimpImage             *image = commit->image;
  g_autofree GimpLayer **selected = gimp_image_get_selected_layers (image);
  GimpChannel           *saved = NULL;
  gboolean               success = TRUE;

  if (commit->scene->has_selection)
    {
      saved = gimp_selection_save (image);
      if (!liven_check_call (saved && gimp_selection_none (image), error))
        return FALSE;
    }

  /* From the bottom up, a group comes after all that is in it. */
  for (guint i = commit->scene->layers->len; success && i-- > 0;)
    success = commit_layer (
        commit, ((LivenSceneLayer *) commit->scene->layers->pdata[i])->id,
        error);

  if (saved)
    {
      liven_select_channel (image, saved);
      gimp_image_remove_channel (image, saved);
      gimp_image_set_selected_layers (image, (const GimpLayer **) selected);
    }
  return success;
}

/* GIMP counts steps since the last save, and shows the image as saved when Undo
 * brings the count to zero. Steps that are not recorded still count. */
static void
mark_changed_for_good (GimpImage *image)
{
  gimp_image_undo_freeze (image);
  for (int i = 0; i < MORE_THAN_ANY_HISTORY; i++)
    {
      gimp_image_undo_group_start (image);
      gimp_image_undo_group_end (image);
    }
  gimp_image_undo_thaw (image);
}

static gboolean
follow_image (LivenScene *scene, GimpImage *image, GError **error)
{
  g_autoptr (LivenScene) now = scene->digest
                                   ? liven_scene_read (image, error)
                                   : liven_scene_read_layers (image, error);

  if (now)
    liven_scene_merge (scene, now);
  return now != NULL;
}

/* Filters that are now in the image keep their ids through the next merge, and
 * those that have left it are not waited for. */
static void
settle (LivenScene *scene)
{
  for (guint i = scene->filters->len; i-- > 0;)
    {
      LivenFilter *filter = scene->filters->pdata[i];

      if (filter->removed)
        g_ptr_array_remove_index (scene->filters, i);
      else if (filter->gimp_id && !filter->saved)
        filter->saved = liven_step_copy (filter->step);
    }
}

/* So that GIMP's canvas shows what Liven renders. A frame is no edit of the
 * user's, so it goes into `saved` too. */
static void
update_frames (LivenScene *scene)
{
  g_autoptr (GHashTable) sizes = liven_pixel_sizes_new ();

  liven_scene_set_frames (scene, liven_judge_layer, sizes);
  for (guint i = 0; i < scene->filters->len; i++)
    {
      LivenFilter *filter = scene->filters->pdata[i];
      GParamSpec  *frame = liven_find_role (filter->step->name, "frame");

      if (frame && filter->saved
          && !liven_steps_agree_on (filter->step, filter->saved, frame))
        {
          liven_step_copy_setting (filter->saved, filter->step, frame);
          filter->stale = TRUE;
        }
    }
}

gboolean
liven_scene_has_work (const LivenScene *scene, GimpImage *image)
{
  g_autoptr (LivenScene) copy = liven_scene_copy (scene);

  if (!follow_image (copy, image, NULL))
    return FALSE;
  update_frames (copy);
  return has_work_within (copy, 0);
}

gboolean
liven_scene_commit (LivenScene *scene, GimpImage *image, GError **error)
{
  g_autoptr (GHashTable) selections =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_bytes_unref);
  Commit   commit = { image, scene, selections };
  gboolean success;

  g_assert (liven_queue_has_turn ());
  if (!follow_image (scene, image, error)
      || !liven_refresh_lifts (scene, image, error))
    return FALSE;
  update_frames (scene);
  if (!has_work_within (scene, 0))
    return TRUE;
  if (!find_selections (&commit, error))
    return FALSE;

  gimp_image_undo_group_start (image);
  liven_hide_picked_layers (scene);
  success = liven_commit_lifts (scene, image, error)
            && commit_without_selection (&commit, error);
  if (success)
    liven_record_places (scene);
  gimp_image_undo_group_end (image);
  if (commit.beyond_undo)
    mark_changed_for_good (image);
  gimp_displays_flush ();

  settle (scene);
  if (!success || !follow_image (scene, image, error))
    return FALSE;
  liven_scene_revert (scene);
  return TRUE;
}
