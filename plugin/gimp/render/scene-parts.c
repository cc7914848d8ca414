#include "config.h"

#include "plugin/model/picked.h"
#include "scene-parts.h"

static const LivenLayerNotes *
get_notes (const LivenBuild *build, const LivenSceneLayer *layer)
{
  return liven_snapshot_get_notes (build->pixels->snapshot, layer);
}

static GPtrArray *
list_visible (const LivenBuild *build, int group)
{
  GPtrArray *layers = liven_scene_list_children (build->scene, group);

  for (guint i = layers->len; i-- > 0;)
    if (!((LivenSceneLayer *) layers->pdata[i])->visible
        || liven_scene_is_picked (build->scene, layers->pdata[i]))
      g_ptr_array_remove_index (layers, i);
  return layers;
}

static gboolean
shows_any_filter (const LivenBuild *build, const LivenSceneLayer *layer)
{
  const LivenLayerNotes *notes = get_notes (build, layer);

  for (guint i = 0; i < notes->leading; i++)
    if (g_array_index (notes->filters, LivenFilterNotes, i).visible)
      return TRUE;
  return liven_layer_has_filters (build, layer);
}

/* GIMP treats a pass-through group as an ordinary one wherever that makes no
 * difference but for rounding. Otherwise its mode is "replace", as it is from
 * GIMP 3.2 if one of its layers has a filter. */
static LivenBlend
find_blend (const LivenBuild *build, const LivenSceneLayer *layer)
{
  const LivenLayerNotes *notes = get_notes (build, layer);
  g_autoptr (GPtrArray)  children = NULL;
  LivenBlend             common = notes->blend;

  if (layer->model)
    return find_blend (build,
                       liven_scene_find_layer (build->scene, layer->model));
  if (!layer->passes_through || liven_layer_has_filters (build, layer))
    return notes->blend;

  common.mode = GIMP_LAYER_MODE_NORMAL;
  children = list_visible (build, layer->id);
  for (guint i = 0; i < children->len; i++)
    {
      LivenBlend own = find_blend (build, children->pdata[i]);

      if (!build->pixels->snapshot->is_gimp_3_0
          && shows_any_filter (build, children->pdata[i]))
        return notes->blend;
      if (i > 0
          && !(liven_blend_is_over (&own) && liven_blend_is_over (&common)
               && own.composite_space == common.composite_space))
        return notes->blend;
      common = own;
    }
  common.opacity = notes->blend.opacity;
  return (common.opacity == 1 && !notes->mask)
                 || common.composite_space == notes->blend.composite_space
                 || common.composite_space == GIMP_LAYER_COLOR_SPACE_AUTO
             ? common
             : notes->blend;
}

static gboolean
add_children (const LivenBuild *build, int group, LivenPile *pile,
              GError **error)
{
  g_autoptr (GPtrArray) layers = list_visible (build, group);

  for (guint i = 0; i < layers->len; i++)
    if (!liven_build_layer (build, layers->pdata[i], pile, error))
      return FALSE;
  return TRUE;
}

static LivenPart *
build_group (const LivenBuild *build, int group, const GeglRectangle *box,
             GError **error)
{
  g_auto (LivenPile) pile = liven_pile_new (build->pixels->snapshot);
  GeglRectangle      least = liven_layer_pixels_place (build->pixels, box);

  return add_children (build, group, &pile, error)
             ? liven_pile_finish (&pile, &least, error)
             : NULL;
}

static LivenPart *
new_still (GeglBuffer *pixels)
{
  return pixels ? liven_still_part_new (pixels) : NULL;
}

/* Takes the part, which may be NULL after an error. */
static gboolean
add_masked (const LivenBuild *build, const LivenSceneLayer *layer,
            LivenStackLayer masked, LivenPile *pile, GError **error)
{
  const LivenLayerNotes *notes = get_notes (build, layer);

  if (masked.part && notes->mask)
    masked.mask = liven_layer_pixels_get_mask (build->pixels, notes->mask,
                                               &notes->box, error);
  if (masked.part && (masked.mask || !notes->mask))
    return liven_pile_add (pile, masked, error);
  liven_stack_layer_clear (&masked);
  return FALSE;
}

static gboolean
hides_backdrop (const LivenBuild *build, const LivenSceneLayer *layer)
{
  LivenBlend            blend = find_blend (build, layer);
  g_autoptr (GPtrArray) children = list_visible (build, layer->id);

  if (blend.mode != GIMP_LAYER_MODE_REPLACE)
    return !liven_blend_keeps_backdrop (&blend);
  for (guint i = 0; i < children->len; i++)
    if (hides_backdrop (build, children->pdata[i]))
      return TRUE;
  return FALSE;
}

/* The group's layers go on what lies below it, its filters work on all of that,
 * and its opacity and mask mix the result with what lay there before. */
static gboolean
pass_through (const LivenBuild *build, const LivenSceneLayer *group,
              LivenBlend blend, LivenPile *pile, GError **error)
{
  gboolean mixes = blend.opacity < 1 || get_notes (build, group)->mask;
  gboolean has_filters = liven_layer_has_filters (build, group);
  g_autoptr (LivenPart) below = NULL;
  LivenPart            *part;

  if (mixes)
    {
      if (!(part = liven_pile_take (pile, error)))
        return FALSE;
      below = liven_part_share (part);
      liven_pile_start (pile, liven_part_ref (below));
    }
  if (!add_children (build, group->id, pile, error))
    return FALSE;
  if (!mixes && !has_filters)
    return TRUE;

  part = liven_add_layer_filters (build, group, liven_pile_take (pile, error),
                                  error);
  if (!mixes || !part)
    return liven_pile_start (pile, part);

  if (!hides_backdrop (build, group))
    liven_pile_start (pile, liven_part_ref (below));
  if (!add_masked (
          build, group,
          (LivenStackLayer) { part, blend, NULL, part->moves && !has_filters },
          pile, error)
      || !(part = liven_pile_take (pile, error)))
    return FALSE;
  return liven_pile_start (pile,
                           liven_part_bind (g_steal_pointer (&below), part));
}

static gboolean
show_mask (const LivenBuild *build, const LivenLayerNotes *notes,
           LivenPile *pile, GError **error)
{
  g_autoptr (GeglBuffer) mask = liven_layer_pixels_get_mask (
      build->pixels, notes->mask, &notes->box, error);
  LivenStackLayer layer = { .blend = LIVEN_BLEND_NORMAL };
  GeglBuffer     *shown;

  if (!mask)
    return FALSE;
  shown = gegl_buffer_new (gegl_buffer_get_extent (mask),
                           build->pixels->snapshot->format);
  gegl_buffer_copy (mask, NULL, GEGL_ABYSS_NONE, shown, NULL);
  layer.part = liven_still_part_new (shown);
  layer.blend.opacity = notes->blend.opacity;
  return liven_pile_add (pile, layer, error);
}

gboolean
liven_build_layer (const LivenBuild *build, const LivenSceneLayer *layer,
                   LivenPile *pile, GError **error)
{
  const LivenLayerNotes *notes = get_notes (build, layer);
  LivenBlend             blend = find_blend (build, layer);
  LivenPart             *part;

  if (g_cancellable_set_error_if_cancelled (build->cancellable, error))
    return FALSE;
  if (notes->shows_mask)
    return show_mask (build, notes, pile, error);
  if (blend.mode == GIMP_LAYER_MODE_REPLACE)
    return pass_through (build, layer, blend, pile, error);

  part = layer->is_group
             ? build_group (build, layer->id,
                            layer->is_made ? &layer->box : &notes->box, error)
             : new_still (
                   liven_layer_pixels_get_own (build->pixels, layer, error));
  part = liven_add_layer_filters (build, layer, part, error);

  /* A mask has its layer's size, and would cut off what sways out of that. */
  return add_masked (
      build, layer,
      (LivenStackLayer) { part, blend, NULL, part && part->moves }, pile,
      error);
}

LivenPart *
liven_build_scene (const LivenBuild *build, GError **error)
{
  LivenPart *scene = build_group (build, 0, &build->scene->canvas, error);

  if (scene)
    liven_part_measure (scene);
  return scene;
}
