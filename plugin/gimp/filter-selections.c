/* GIMP keeps each filter's selection in a channel that is in no list. Items and
 * filters are numbered as they are made, and a duplicate is made in one go. So
 * its filters' channels are the first such channels after its own selection, in
 * the order of the filters' numbers, whatever else has been made since. */
#include "config.h"

#include "filter-selections.h"
#include "filters.h"
#include "pixels.h"

static void
add_filters (GPtrArray *found, GimpDrawable *drawable)
{
  g_autofree GimpDrawableFilter **filters =
      gimp_drawable_get_filters (drawable);

  for (GimpDrawableFilter **filter = filters; filter && *filter; filter++)
    g_ptr_array_add (found, *filter);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return gimp_drawable_filter_get_id (*(GimpDrawableFilter **) a)
         - gimp_drawable_filter_get_id (*(GimpDrawableFilter **) b);
}

/* From GIMP 3.2, channels have filters too. */
static GPtrArray *
list_filters_as_copied (GimpImage *copy)
{
  GPtrArray               *filters = g_ptr_array_new ();
  g_autoptr (GPtrArray)    layers = liven_list_layers (copy);
  g_autofree GimpChannel **channels = gimp_image_get_channels (copy);

  for (guint i = 0; i < layers->len; i++)
    add_filters (filters, layers->pdata[i]);
  for (GimpChannel **channel = channels; channel && *channel; channel++)
    add_filters (filters, GIMP_DRAWABLE (*channel));
  g_ptr_array_sort (filters, compare_ids);
  return filters;
}

static gboolean
is_listed (GimpChannel **listed, int id)
{
  for (GimpChannel **channel = listed; channel && *channel; channel++)
    if (gimp_item_get_id (GIMP_ITEM (*channel)) == id)
      return TRUE;
  return FALSE;
}

static GPtrArray *
list_unlisted_channels (GimpImage *copy, guint count)
{
  GPtrArray               *channels = g_ptr_array_new ();
  GimpItem                *first = GIMP_ITEM (gimp_image_get_selection (copy));
  GimpItem                *last = GIMP_ITEM (gimp_path_new (copy, "last"));
  g_autofree GimpChannel **listed = gimp_image_get_channels (copy);

  for (int id = gimp_item_get_id (first) + 1;
       channels->len < count && id < gimp_item_get_id (last); id++)
    if (gimp_item_id_is_channel (id) && !gimp_item_id_is_layer_mask (id)
        && !is_listed (listed, id))
      g_ptr_array_add (channels, gimp_item_get_by_id (id));
  gimp_item_delete (last);
  return channels;
}

/* Such a channel claims its layer's offsets, but lies on the canvas. */
static gboolean
select_channel (GimpImage *copy, GimpChannel *channel)
{
  return gimp_channel_combine_masks (
      GIMP_CHANNEL (gimp_image_get_selection (copy)), channel,
      GIMP_CHANNEL_OP_REPLACE, 0, 0);
}

GHashTable *
liven_find_filter_selections (GimpImage *copy, GError **error)
{
  g_autoptr (GHashTable) selections = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray)  filters = list_filters_as_copied (copy);
  g_autoptr (GPtrArray)  channels = list_unlisted_channels (copy, filters->len);

  if (!liven_check_unchanged (channels->len == filters->len, error))
    return NULL;
  for (guint i = 0; i < filters->len; i++)
    if (!liven_check_call (select_channel (copy, channels->pdata[i]), error))
      return NULL;
    else if (!gimp_selection_is_empty (copy))
      g_hash_table_insert (selections, filters->pdata[i],
                           gimp_selection_save (copy));
  gimp_selection_none (copy);
  return g_steal_pointer (&selections);
}
