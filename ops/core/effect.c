#include "effect.h"

#include "cache.h"
#include "first-filters.h"
#include "core/input/guess.h"
#include "settings.h"
#include "watch.h"

typedef struct
{
  LivenCache *cache;
  LivenWatch  watch;
  LivenGuess  guess;
  gboolean    watching_node;
} LivenEffectPrivate;

/* The layer, and where it is in GEGL's coordinates. */
typedef struct
{
  LivenLayer    layer;
  GeglRectangle extent; /* the input's */
  gint          x, y;   /* the layer's corner */
} Place;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LivenEffect, liven_effect,
                                     GEGL_TYPE_OPERATION_FILTER)

static LivenEffectPrivate *
private_of (gpointer operation)
{
  return liven_effect_get_instance_private (operation);
}

/* What the effect's own functions are given: it has plain values for keys. */
static GeglOperation *
plain (GeglOperation *operation)
{
  return liven_keyed_get_plain (&private_of (operation)->watch.keyed,
                                operation);
}

static GeglRectangle
to_layer (const Place *place, GeglRectangle rect)
{
  return liven_rect_moved (rect, -place->x, -place->y);
}

static GeglRectangle
to_gegl (const Place *place, GeglRectangle rect)
{
  return liven_rect_moved (rect, place->x, place->y);
}

/* FALSE unless the effect was told a frame that still holds. */
static gboolean
get_told_frame (LivenEffectPrivate *priv, const GeglRectangle *extent,
                LivenFrame *frame)
{
  *frame = priv->watch.frame;
  return priv->watch.has_frame
         && liven_guess_accept (&priv->guess, extent, frame);
}

static gboolean
judges_pixels (GeglOperation *operation)
{
  GeglRectangle extent;
  LivenFrame    frame;

  return liven_pixel_art_is_auto (operation)
         && liven_pad_extent (operation, "input", &extent)
         && !(get_told_frame (private_of (operation), &extent, &frame)
              && frame.pixel_size != LIVEN_PIXELS_UNKNOWN);
}

static gboolean
guesses_canvas (GeglOperation *operation)
{
  GeglRectangle extent;
  LivenFrame    frame;

  return liven_hooks_of (operation)->guess_canvas
         && liven_pad_extent (operation, "input", &extent)
         && !get_told_frame (private_of (operation), &extent, &frame);
}

static void
lay_out (Place *place, const LivenFrame *frame)
{
  place->layer.bounds = liven_rect_to (to_layer (place, place->extent));
  place->layer.art = liven_rect_to (to_layer (place, frame->art));
  place->layer.canvas = liven_rect_to (to_layer (place, frame->canvas));
}

/* FALSE if there is no layer to work on, or the effect cannot work. */
static gboolean
find_place (GeglOperation *operation, Place *place)
{
  LivenEffectPrivate         *priv = private_of (operation);
  g_autoptr (LivenStoredMask) mask = liven_cache_get_mask (priv->cache);
  LivenLayer                 *layer = &place->layer;
  LivenFrame                  frame;

  *place = (Place) { .layer.masked = mask != NULL };
  if (!liven_pad_extent (operation, "input", &place->extent)
      || priv->watch.is_broken)
    return FALSE;

  if (!get_told_frame (priv, &place->extent, &frame))
    frame = liven_guess_frame (&priv->guess, &place->extent,
                               mask ? &mask->shape : NULL);
  liven_read_pixel_settings (plain (operation),
                             frame.pixel_size == LIVEN_PIXELS_UNKNOWN
                                 ? priv->guess.pixel_size
                                 : frame.pixel_size,
                             layer);
  layer->overhangs =
      frame.kind == LIVEN_FRAME_GROUP || frame.kind == LIVEN_FRAME_WHOLE;
  lay_out (place, &frame);

  GeglRectangle box = liven_hooks_of (operation)->get_layer_box (
      plain (operation), &frame, layer);

  place->x = box.x;
  place->y = box.y;
  layer->width = box.width;
  layer->height = box.height;
  lay_out (place, &frame);
  if (mask)
    layer->mask_box = liven_stored_mask_place (mask, layer->art);
  return TRUE;
}

static void
notify (GObject *object, GParamSpec *property)
{
  LivenEffectPrivate *priv = private_of (object);

  if (!liven_is_twin (GEGL_OPERATION (object)))
    liven_watch_notice (&priv->watch, GEGL_OPERATION (object), property,
                        priv->cache);
  priv->guess.searched = (GeglRectangle) { 0 };
  liven_mend_first_filter (GEGL_OPERATION (object), property);
}

/* Any change ends the plan. A bypassed node is not told which input changed. */
static void
node_invalidated (GeglNode *node, const GeglRectangle *rect,
                  GeglOperation *operation)
{
  if (gegl_node_get_passthrough (node))
    liven_cache_forget_input (private_of (operation)->cache);
  else
    liven_cache_forget_plan (private_of (operation)->cache);
}

static void
prepare (GeglOperation *operation)
{
  LivenEffectPrivate *priv = private_of (operation);

  if (!priv->watching_node)
    g_signal_connect_object (operation->node, "invalidated",
                             G_CALLBACK (node_invalidated), operation, 0);
  priv->watching_node = TRUE;
  plain (operation)->node = operation->node;
  liven_guess_find_drawable (&priv->guess, operation);
  if (judges_pixels (operation))
    liven_guess_judge_pixels (&priv->guess);
  if (guesses_canvas (operation))
    liven_guess_find_canvas (&priv->guess, plain (operation));

  gegl_operation_set_format (operation, "input",
                             liven_working_format (operation, "input"));
  gegl_operation_set_format (operation, "output",
                             liven_output_format (operation));
}

static GeglRectangle
get_bounding_box (GeglOperation *operation)
{
  Place place;

  if (!find_place (operation, &place))
    return GEGL_OPERATION_CLASS (liven_effect_parent_class)
        ->get_bounding_box (operation);
  if (place.layer.masked)
    return place.extent;

  return to_gegl (&place,
                  liven_keyed_get_extent (&private_of (operation)->watch.keyed,
                                          operation, &place.layer));
}

/* The part of a request, in GEGL's coordinates, that the effect changes. */
static GeglRectangle
touched_part (GeglOperation *operation, const Place *place,
              const GeglRectangle *roi)
{
  const LivenLayer *layer = &place->layer;
  GeglRectangle     touched =
      liven_hooks_of (operation)->get_touched (plain (operation), layer);

  if (layer->masked)
    touched = liven_rect_overlap (touched, liven_layer_masked_part (layer));
  return liven_rect_overlap (to_gegl (place, touched), *roi);
}

static GeglRectangle
get_required_for_output (GeglOperation *operation, const gchar *pad,
                         const GeglRectangle *roi)
{
  Place place;

  /* A second input is a texture, of which any part may show anywhere. */
  if (!g_str_equal (pad, "input"))
    {
      liven_pad_extent (operation, pad, &place.extent);
      return place.extent;
    }
  if (!find_place (operation, &place))
    return *roi;

  GeglRectangle part = touched_part (operation, &place, roi);

  if (gegl_rectangle_is_empty (&part))
    return *roi;

  if (liven_cache_wants_whole_input (private_of (operation)->cache,
                                     &place.extent, &place.layer))
    return place.extent;

  GeglRectangle required = to_gegl (
      &place, liven_hooks_of (operation)->get_required (
                  plain (operation), &place.layer, to_layer (&place, part)));

  if (place.layer.masked || !gegl_rectangle_equal (&part, roi))
    required = liven_rect_around (required, *roi);
  return liven_rect_overlap (required, place.extent);
}

static GeglRectangle
get_invalidated_by_change (GeglOperation *operation, const gchar *pad,
                           const GeglRectangle *roi)
{
  LivenCache   *cache = private_of (operation)->cache;
  GeglRectangle output = get_bounding_box (operation);
  Place         place;
  gboolean      has_layer = find_place (operation, &place);

  if (!g_str_equal (pad, "input"))
    {
      liven_cache_forget_setup (cache);
      return output;
    }

  gboolean changes_all = liven_cache_input_changed (cache, &place.extent, roi);

  changes_all |=
      !private_of (operation)->guess.is_judged && judges_pixels (operation);
  if (!has_layer || gegl_rectangle_is_infinite_plane (roi))
    return *roi;

  GeglRectangle touched = touched_part (operation, &place, &output);

  if (gegl_rectangle_is_empty (&touched))
    return *roi;
  if (changes_all)
    return liven_rect_around (output, *roi);

  GeglRectangle changed = liven_rect_overlap (*roi, place.extent);
  GeglRectangle dependents = to_gegl (
      &place, liven_hooks_of (operation)->get_dependents (
                  plain (operation), &place.layer, to_layer (&place, changed)));

  return liven_rect_around (liven_rect_overlap (dependents, output), *roi);
}

/* Its positions count from its own corner. */
static LivenPad
get_pad (GeglOperation *operation, GeglOperationContext *context,
         const gchar *name)
{
  GeglRectangle extent;

  if (!gegl_node_has_pad (operation->node, name)
      || !liven_pad_extent (operation, name, &extent))
    return (LivenPad) { 0 };
  return (LivenPad) { (GeglBuffer *) gegl_operation_context_get_object (context,
                                                                        name),
                      extent.x,
                      extent.y,
                      { 0, 0, extent.width, extent.height },
                      liven_working_format (operation, name) };
}

static gboolean
process (GeglOperation *operation, GeglOperationContext *context,
         const gchar *pad, const GeglRectangle *roi, gint level)
{
  LivenInputs   inputs = { .input = get_pad (operation, context, "input"),
                           .aux = get_pad (operation, context, "aux") };
  GeglRectangle part = { 0 }, rest[4];
  Place         place = { 0 };

  if (inputs.input.buffer && find_place (operation, &place))
    part = touched_part (operation, &place, roi);

  if (gegl_rectangle_is_empty (&part))
    {
      GObject *input = gegl_operation_context_get_object (context, "input");

      if (input)
        gegl_operation_context_set_object (context, pad, input);
      return TRUE;
    }

  inputs.layer = place.layer;
  inputs.input.x = place.x;
  inputs.input.y = place.y;
  inputs.input.extent = liven_input_rect (&place.layer);

  GeglBuffer    *output = gegl_operation_context_get_target (context, pad);
  LivenHeldPlan *held =
      liven_cache_acquire (private_of (operation)->cache, &inputs);
  LivenEffectClass *klass = liven_hooks_of (operation);

  for (gint i = gegl_rectangle_subtract (rest, roi, &part); i-- > 0;)
    gegl_buffer_copy (inputs.input.buffer, &rest[i], GEGL_ABYSS_NONE, output,
                      &rest[i]);
  liven_render_patches (klass->render_patch,
                        klass->get_mask_use (plain (operation))
                            == LIVEN_MASK_MIXES,
                        &inputs, output, part);

  liven_held_plan_release (held);
  return TRUE;
}

static GeglRectangle
usual_layer_box (GeglOperation *operation, const LivenFrame *frame,
                 const LivenLayer *layer)
{
  return frame->kind == LIVEN_FRAME_GROUP ? frame->art
                                          : liven_frame_get_scene (frame);
}

static GeglRectangle
whole_input (GeglOperation *operation, const LivenLayer *layer)
{
  return liven_input_rect (layer);
}

static GeglRectangle
same_rect (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  return rect;
}

gboolean
liven_always (GeglOperation *operation)
{
  return TRUE;
}

static gboolean
never (GeglOperation *operation)
{
  return FALSE;
}

static LivenMaskUse
usual_mask_use (GeglOperation *operation)
{
  return gegl_operation_class_get_key (GEGL_OPERATION_GET_CLASS (operation),
                                       "liven:moves-pixels")
             ? LIVEN_MASK_LEFT_TO_EFFECT
             : LIVEN_MASK_MIXES;
}

/* An instance has its final class only once it is constructed. */
static void
constructed (GObject *object)
{
  G_OBJECT_CLASS (liven_effect_parent_class)->constructed (object);
  private_of (object)->cache = liven_cache_new (GEGL_OPERATION (object));
}

static void
finalize (GObject *object)
{
  liven_cache_free (private_of (object)->cache);
  liven_watch_clear (&private_of (object)->watch);
  liven_guess_clear (&private_of (object)->guess);
  G_OBJECT_CLASS (liven_effect_parent_class)->finalize (object);
}

static void
liven_effect_init (LivenEffect *effect)
{
  liven_watch_init (&private_of (effect)->watch);
  liven_guess_init (&private_of (effect)->guess);
}

static void
liven_effect_class_init (LivenEffectClass *klass)
{
  GeglOperationClass *operation_class = GEGL_OPERATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = constructed;
  G_OBJECT_CLASS (klass)->notify = notify;
  G_OBJECT_CLASS (klass)->finalize = finalize;

  operation_class->prepare = prepare;
  operation_class->get_bounding_box = get_bounding_box;
  operation_class->get_required_for_output = get_required_for_output;
  operation_class->get_invalidated_by_change = get_invalidated_by_change;
  operation_class->process = process;

  klass->get_layer_box = usual_layer_box;
  klass->get_extent = whole_input;
  klass->get_touched = whole_input;
  klass->get_required = same_rect;
  klass->get_dependents = same_rect;
  klass->free_setup = g_free;
  klass->setup_reads_input = never;
  klass->plan_reads_input = never;
  klass->get_mask_use = usual_mask_use;
}
