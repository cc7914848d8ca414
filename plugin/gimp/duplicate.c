#include "config.h"

#include "duplicate.h"
#include "filters.h"
#include "pixels.h"

/* The key of the emptied image that a duplicate's selections belong to. */
#define ORIGINAL "liven-original"

#define IS_OWN "liven-is-own"

void
liven_mark_image_as_own (GimpImage *image)
{
  g_object_set_data (G_OBJECT (image), IS_OWN, GINT_TO_POINTER (TRUE));
}

/* To copy a group GIMP first renders all that shows in it, effects and all.
 * Returns the layers that it has hidden. */
static GPtrArray *
hide_layers_in_groups (GimpImage *image)
{
  GPtrArray *layers = liven_list_layers (image);

  for (guint i = layers->len; i-- > 0;)
    if (!gimp_item_get_parent (layers->pdata[i])
        || !gimp_item_get_visible (layers->pdata[i])
        || !gimp_item_set_visible (layers->pdata[i], FALSE))
      g_ptr_array_remove_index (layers, i);
  return layers;
}

static GimpImage *
duplicate (GimpImage *image, GError **error)
{
  g_autoptr (GPtrArray) hidden = g_object_get_data (G_OBJECT (image), IS_OWN)
                                     ? hide_layers_in_groups (image)
                                     : g_ptr_array_new ();
  GimpImage            *copy = gimp_image_duplicate (image);
  gboolean              success =
      liven_check_open (image, error) && liven_check_call (copy != NULL, error);

  for (guint i = 0; i < hidden->len; i++)
    gimp_item_set_visible (hidden->pdata[i], TRUE);
  if (!success)
    return NULL;

  gimp_image_undo_disable (copy);
  gimp_selection_none (copy);
  liven_mark_image_as_own (copy);
  return copy;
}

static gboolean
has_filter_in_group (GimpImage *image)
{
  g_autoptr (GPtrArray) layers = liven_list_layers (image);

  for (guint i = 0; i < layers->len; i++)
    {
      g_autoptr (GPtrArray) filters =
          liven_list_gimp_filters (layers->pdata[i]);

      if (filters->len > 0 && gimp_item_get_parent (layers->pdata[i]))
        return TRUE;
    }
  return FALSE;
}

/* Takes a duplicate, and returns one of that. */
static GimpImage *
duplicate_again (GimpImage *first, GError **error)
{
  GimpImage             *copy = duplicate (first, error);
  g_autofree GimpLayer **layers = gimp_image_get_layers (first);

  for (GimpLayer **layer = layers; layer && *layer; layer++)
    gimp_image_remove_layer (first, *layer);
  if (copy)
    g_object_set_data (G_OBJECT (copy), ORIGINAL, first);
  else
    liven_delete_duplicate (first);
  return copy;
}

GimpImage *
liven_duplicate_image_to_keep (GimpImage *image, GError **error)
{
  GimpImage *copy = duplicate (image, error);

  return copy && has_filter_in_group (copy) ? duplicate_again (copy, error)
                                            : copy;
}

void
liven_delete_duplicate (GimpImage *copy)
{
  GimpImage *original = g_object_steal_data (G_OBJECT (copy), ORIGINAL);

  gimp_image_delete (copy);
  if (original)
    liven_delete_duplicate (original);
}
