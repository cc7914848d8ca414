#include "config.h"

#include "filter-clip.h"
#include "filter-part.h"
#include "gimp-filters.h"
#include "layer-filters.h"
#include "lib/chain/step-zoom.h"
#include "pile.h"

/* In linear light. It is a third of a level at black. */
#define LEAST_OVERSHOOT 1e-4f

static gboolean
is_on (const LivenFilter *filter)
{
  return !filter->removed && !filter->step->bypassed;
}

static const LivenFilterNotes *
get_filter (const LivenLayerNotes *notes, guint place)
{
  return &g_array_index (notes->filters, LivenFilterNotes, place);
}

gboolean
liven_layer_has_filters (const LivenBuild *build, const LivenSceneLayer *layer)
{
  const LivenLayerNotes *notes =
      liven_snapshot_get_notes (build->pixels->snapshot, layer);
  g_autoptr (GPtrArray) filters =
      liven_scene_list_filters (build->scene, layer->id);

  for (guint i = 0; i < filters->len; i++)
    if (is_on (filters->pdata[i]))
      return TRUE;
  for (guint i = notes->leading; i < notes->filters->len; i++)
    if (get_filter (notes, i)->visible)
      return TRUE;
  return FALSE;
}

static LivenStep *
prepare_step (const LivenBuild *build, const LivenStep *step)
{
  LivenStep *copy = liven_step_copy (step);

  liven_step_round_as_saved (copy);
  liven_step_zoom (copy, build->pixels->zoom);
  return copy;
}

static LivenPart *
add_effect (const LivenBuild *build, LivenPart *input,
            const LivenFilter *effect)
{
  g_autoptr (LivenStep) step = prepare_step (build, effect->step);
  LivenPart *part = liven_effect_part_new (input, step, build->effects != NULL);

  if (build->effects)
    g_hash_table_insert (build->effects, GINT_TO_POINTER (effect->id),
                         liven_part_ref (part));
  return part;
}

/* In this process if it has a step, and otherwise in GIMP. */
static LivenPart *
add_other (const LivenBuild *build, const LivenLayerNotes *notes,
           LivenPart *input, const LivenFilterNotes *filter)
{
  const LivenSnapshot  *snapshot = build->pixels->snapshot;
  guint                 place = filter - get_filter (notes, 0);
  g_autoptr (LivenStep) step =
      filter->step ? prepare_step (build, filter->step) : NULL;
  GeglRectangle box = liven_layer_pixels_place (build->pixels, &notes->box);
  LivenPart    *part =
      step ? liven_filter_part_new (input, step, &box)
              : liven_gimp_filter_part_new (input, snapshot, notes, place, FALSE);

  return liven_filter_is_clipped (snapshot, notes, place)
             ? liven_part_crop (part, &box)
             : part;
}

/* `effect` is NULL for a filter that is not Liven's. */
static LivenPart *
add_operation (const LivenBuild *build, const LivenLayerNotes *notes,
               LivenPart *input, const LivenFilterNotes *filter,
               const LivenFilter *effect, GError **error)
{
  return liven_part_settle (effect ? add_effect (build, input, effect)
                                   : add_other (build, notes, input, filter),
                            error);
}

/* A filter's result lies over its input as a layer does, with its selection for
 * a mask. */
static LivenPart *
mix (const LivenBuild *build, LivenPart *input, LivenPart *result,
     const LivenFilterNotes *filter, GError **error)
{
  const LivenSnapshot *snapshot = build->pixels->snapshot;
  g_auto (LivenPile)   pile = liven_pile_new (snapshot);
  LivenStackLayer      layer = { result, filter->blend };

  liven_pile_start (&pile, liven_part_ref (input));
  if (result && filter->selection)
    layer.mask = liven_layer_pixels_get_mask (build->pixels,
                                              GIMP_DRAWABLE (filter->selection),
                                              &snapshot->scene->canvas, error);
  if (!result || (filter->selection && !layer.mask))
    {
      liven_stack_layer_clear (&layer);
      return NULL;
    }
  return liven_pile_add (&pile, layer, error) ? liven_pile_take (&pile, error)
                                              : NULL;
}

static LivenPart *
add_filter (const LivenBuild *build, const LivenLayerNotes *notes,
            LivenPart *input, const LivenFilterNotes *filter,
            const LivenFilter *effect, GError **error)
{
  g_autoptr (LivenPart) shared = NULL;
  LivenPart            *mixed;

  if (filter->blend.mode == GIMP_LAYER_MODE_REPLACE
      && filter->blend.opacity == 1 && !filter->selection)
    return add_operation (build, notes, input, filter, effect, error);

  shared = liven_part_share (input);
  mixed = mix (build, shared,
               add_operation (build, notes, liven_part_ref (shared), filter,
                              effect, error),
               filter, error);
  return mixed ? liven_part_bind (g_steal_pointer (&shared), mixed) : NULL;
}

/* Those from `*next` up to `end`. */
static LivenPart *
add_others (const LivenBuild *build, const LivenLayerNotes *notes,
            LivenPart *part, guint *next, guint end, GError **error)
{
  for (; part && *next < end; ++*next)
    {
      const LivenFilterNotes *filter = get_filter (notes, *next);

      if (filter->visible && filter->step)
        part = add_filter (build, notes, part, filter, NULL, error);
      else if (filter->visible)
        part = add_operation (build, notes, part, filter, NULL, error);
    }
  return part;
}

static gboolean
overshoots (GeglBuffer *pixels)
{
  GeglBufferIterator *tiles = gegl_buffer_iterator_new (
      pixels, NULL, 0, NULL, GEGL_ACCESS_READ, GEGL_ABYSS_NONE, 1);
  gboolean found = FALSE;

  while (gegl_buffer_iterator_next (tiles))
    for (const float *pixel = tiles->items[0].data,
                     *end = pixel + (gsize) 4 * tiles->length;
         pixel < end; pixel += 4)
      for (int c = 0; c < 4 && pixel[3] > 0; c++)
        found |= pixel[c] < -LEAST_OVERSHOOT || pixel[c] > 1 + LEAST_OVERSHOOT;
  return found;
}

/* Effects are far quicker on bytes, and a photograph often has Curves beneath
 * them. So its floats are kept only if they go beyond black or white. */
static LivenPart *
round_for_effects (const LivenSnapshot *snapshot, LivenPart *part,
                   GError **error)
{
  g_autoptr (GeglBuffer) pixels = NULL;
  g_auto (LivenPile)     pile = liven_pile_new (snapshot);

  if (part->moves || part->format != snapshot->floats
      || !(pixels = liven_part_render (part, &part->bounds, NULL, NULL))
      || overshoots (pixels))
    return part;
  liven_pile_start (&pile, part);
  return liven_pile_take_as (&pile, snapshot->format, error);
}

/* Among the layer's filters in GIMP, or else their count. */
static guint
find_place (const LivenLayerNotes *notes, const LivenFilter *effect)
{
  for (guint i = 0; effect->gimp_id && i < notes->filters->len; i++)
    if (get_filter (notes, i)->gimp_id == effect->gimp_id)
      return i;
  return notes->filters->len;
}

LivenPart *
liven_add_layer_filters (const LivenBuild *build, const LivenSceneLayer *layer,
                         LivenPart *part, GError **error)
{
  const LivenLayerNotes *notes =
      liven_snapshot_get_notes (build->pixels->snapshot, layer);
  g_autoptr (GPtrArray) effects =
      liven_scene_list_filters (build->scene, layer->id);
  guint next = notes->leading, count = notes->filters->len;

  for (guint i = 0; i < effects->len; i++)
    {
      const LivenFilter *effect = effects->pdata[i];
      guint              place = find_place (notes, effect);
      LivenFilterNotes   filter = {
          .selection =
            place < count ? get_filter (notes, place)->selection : NULL,
          .blend = liven_get_filter_blend (&effect->blending)
      };

      if (!is_on (effect))
        continue;
      part = add_others (build, notes, part, &next, place, error);
      if (part && notes->leading > 0)
        part = round_for_effects (build->pixels->snapshot, part, error);
      if (part)
        part = add_filter (build, notes, part, &filter, effect, error);
    }
  return add_others (build, notes, part, &next, count, error);
}

void
liven_update_effects (const LivenBuild *build)
{
  for (guint i = 0; i < build->scene->filters->len; i++)
    {
      const LivenFilter *filter = build->scene->filters->pdata[i];
      LivenPart         *part =
          g_hash_table_lookup (build->effects, GINT_TO_POINTER (filter->id));
      g_autoptr (LivenStep) step =
          part ? prepare_step (build, filter->step) : NULL;

      if (part)
        liven_filter_part_set_step (part, step);
    }
}
