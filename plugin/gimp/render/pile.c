#include "config.h"

#include "gimp-blend-part.h"
#include "pile.h"

/* Fewer still layers than this are quicker to read as they are, than as one
 * layer of floats. */
#define SHORTEST_MERGED 4

/* A painting's many layers are not all held at once. */
#define MOST_WAITING 16

LivenPile
liven_pile_new (const LivenSnapshot *snapshot)
{
  return (LivenPile) { snapshot, liven_stack_layers_new () };
}

void
liven_pile_clear (LivenPile *pile)
{
  g_array_unref (pile->layers);
}

static LivenStackLayer *
get_layer (const LivenPile *pile, guint index)
{
  return &g_array_index (pile->layers, LivenStackLayer, index);
}

/* The bottom of a stack can be merged whatever its modes. Higher up, that gives
 * the same only for layers that simply lie over each other. */
static guint
find_end_of_stills (const LivenPile *pile, guint first)
{
  const LivenBlend *model = &get_layer (pile, first)->blend;
  guint             end = first;

  for (; end < pile->layers->len; end++)
    {
      const LivenStackLayer *layer = get_layer (pile, end);

      if (layer->part->moves
          || (first > 0
              && (!liven_blend_is_over (&layer->blend)
                  || layer->blend.composite_space != model->composite_space)))
        break;
    }
  return end;
}

static gboolean
merge_layers (LivenPile *pile, guint first, guint count, GError **error)
{
  GArray          *run = liven_stack_layers_new ();
  LivenStackLayer *kept = get_layer (pile, first);
  LivenStackLayer  merged = { .blend = LIVEN_BLEND_NORMAL };

  if (first > 0)
    merged.blend.composite_space = kept->blend.composite_space;
  g_array_append_vals (run, kept, count);
  memset (kept, 0, count * sizeof *kept);
  g_array_remove_range (pile->layers, first, count);

  merged.part = liven_part_settle (
      liven_stack_part_new (run, pile->snapshot->floats, NULL), error);
  if (merged.part)
    g_array_insert_val (pile->layers, first, merged);
  return merged.part != NULL;
}

static gboolean
merge_stills (LivenPile *pile, GError **error)
{
  for (guint i = 0; i < pile->layers->len; i++)
    {
      guint count = find_end_of_stills (pile, i) - i;

      if (count >= SHORTEST_MERGED && !merge_layers (pile, i, count, error))
        return FALSE;
    }
  return TRUE;
}

static LivenPart *
take_layers (LivenPile *pile, const Babl *format, const GeglRectangle *least,
             GError **error)
{
  GArray *layers = pile->layers;

  if (layers->len > 0 && find_end_of_stills (pile, 0) < layers->len
      && !merge_stills (pile, error))
    return NULL;
  pile->layers = liven_stack_layers_new ();
  return liven_part_settle (liven_stack_part_new (layers, format, least),
                            error);
}

LivenPart *
liven_pile_take_as (LivenPile *pile, const Babl *format, GError **error)
{
  return take_layers (pile, format, NULL, error);
}

LivenPart *
liven_pile_take (LivenPile *pile, GError **error)
{
  return liven_pile_take_as (pile, pile->snapshot->floats, error);
}

gboolean
liven_pile_start (LivenPile *pile, LivenPart *part)
{
  LivenStackLayer layer = { part, LIVEN_BLEND_NORMAL };

  if (part)
    g_array_append_val (pile->layers, layer);
  return part != NULL;
}

LivenPart *
liven_pile_finish (LivenPile *pile, const GeglRectangle *least, GError **error)
{
  const LivenSnapshot *snapshot = pile->snapshot;

  if (snapshot->gray
      && !liven_pile_start (pile,
                            liven_pile_take_as (pile, snapshot->gray, error)))
    return NULL;
  return take_layers (pile, snapshot->format, least, error);
}

gboolean
liven_pile_add (LivenPile *pile, LivenStackLayer layer, GError **error)
{
  LivenPart *backdrop;

  if (liven_blend_is_known (&layer.blend))
    {
      g_array_append_val (pile->layers, layer);
      return pile->layers->len < MOST_WAITING || merge_stills (pile, error);
    }

  backdrop = liven_pile_take (pile, error);
  if (!backdrop)
    {
      liven_stack_layer_clear (&layer);
      return FALSE;
    }
  return liven_pile_start (
      pile, liven_part_settle (liven_gimp_blend_part_new (
                                   backdrop, &layer, pile->snapshot->image),
                               error));
}
