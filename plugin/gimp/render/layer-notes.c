#include "config.h"

#include <gegl-plugin.h>

#include "filter-part.h"
#include "layer-notes.h"
#include "lib/chain/registry.h"
#include "plugin/gimp/filters.h"
#include "plugin/gimp/pixels.h"

LivenBlend
liven_get_filter_blend (const LivenBlending *blending)
{
  return liven_blend_resolve (
      blending->given ? (LivenBlend) { blending->mode, blending->opacity }
                      : (LivenBlend) { GIMP_LAYER_MODE_REPLACE, 1 });
}

/* GIMP does not hand over a curve or a file's name, and text may name its own
 * operations. */
static gboolean
has_only_plain_values (const char *operation)
{
  guint                   count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (operation, &count);

  for (guint i = 0; i < count; i++)
    {
      GType type = properties[i]->value_type;

      if (type != G_TYPE_DOUBLE && type != G_TYPE_INT && type != G_TYPE_UINT
          && type != G_TYPE_BOOLEAN && type != GEGL_TYPE_COLOR
          && !G_TYPE_IS_ENUM (type))
        return FALSE;
    }
  return TRUE;
}

static gboolean
runs_here (const char *operation)
{
  g_autoptr (GeglNode) node = NULL;

  if (!gegl_has_operation (operation) || !has_only_plain_values (operation))
    return FALSE;
  node = gegl_node_new ();
  gegl_node_set (node, "operation", operation, NULL);
  return gegl_node_has_pad (node, "input");
}

static void
read_other_filter (GimpDrawableFilter *handle, const char *operation,
                   LivenFilterNotes *filter)
{
  LivenBlending blending = liven_read_blending (handle);

  filter->is_other = TRUE;
  filter->visible = gimp_drawable_filter_get_visible (handle);
  filter->built_in = g_str_has_prefix (operation, "gimp:");
  filter->blend = liven_get_filter_blend (&blending);
  if (!filter->built_in && runs_here (operation))
    filter->step = liven_read_gimp_filter (handle);
  if (filter->step)
    liven_step_round_as_saved (filter->step);
}

static void
read_filters (LivenLayerNotes *notes, GPtrArray *effects,
              GHashTable *selections)
{
  g_autoptr (GPtrArray) handles = liven_list_gimp_filters (notes->handle);
  guint                 next = 0;

  for (guint i = 0; i < handles->len; i++)
    {
      g_autofree char *operation =
          gimp_drawable_filter_get_operation_name (handles->pdata[i]);
      LivenFilterNotes filter = { .selection = g_hash_table_lookup (
                                      selections, handles->pdata[i]) };

      if (liven_is_effect (operation) && next < effects->len)
        filter.gimp_id = ((LivenFilter *) effects->pdata[next++])->gimp_id;
      else if (operation && !liven_is_effect (operation))
        read_other_filter (handles->pdata[i], operation, &filter);

      /* The copy would hold its mask a second time. */
      if (liven_is_effect (operation))
        gimp_drawable_filter_delete (handles->pdata[i]);
      if (next == 0 && !GIMP_IS_GROUP_LAYER (notes->handle))
        notes->leading++;
      g_array_append_val (notes->filters, filter);
    }
}

/* GIMP 3.0 drops a group's mask from a duplicate if a filter has grown one of
 * the group's layers. The user's own is then read instead. */
static void
read_mask (LivenLayerNotes *notes, GimpLayer *original)
{
  GimpLayerMask *mask = original ? gimp_layer_get_mask (original) : NULL;
  GimpLayerMask *copy = mask ? gimp_layer_get_mask (notes->handle) : NULL;

  notes->shows_mask = mask && gimp_layer_get_show_mask (original);
  if (notes->shows_mask || (mask && gimp_layer_get_apply_mask (original)))
    notes->mask = GIMP_DRAWABLE (copy ? copy : mask);
}

static void
filter_notes_clear (gpointer filter)
{
  g_clear_pointer (&((LivenFilterNotes *) filter)->step, liven_step_free);
}

LivenLayerNotes *
liven_layer_notes_read (GimpLayer *copy, const LivenScene *scene, int layer,
                        GHashTable *selections)
{
  LivenLayerNotes      *notes = g_new0 (LivenLayerNotes, 1);
  g_autoptr (GPtrArray) effects = liven_scene_list_filters (scene, layer);

  notes->handle = copy;
  notes->box = liven_read_box (copy);
  notes->blend = liven_blend_resolve ((LivenBlend) {
      gimp_layer_get_mode (copy), gimp_layer_get_opacity (copy) / 100,
      gimp_layer_get_composite_mode (copy),
      gimp_layer_get_composite_space (copy),
      gimp_layer_get_blend_space (copy) });
  notes->filters = g_array_new (FALSE, FALSE, sizeof (LivenFilterNotes));
  g_array_set_clear_func (notes->filters, filter_notes_clear);
  read_mask (notes, gimp_layer_get_by_id (layer));
  read_filters (notes, effects, selections);
  return notes;
}

void
liven_layer_notes_free (LivenLayerNotes *notes)
{
  g_array_unref (notes->filters);
  g_free (notes);
}
