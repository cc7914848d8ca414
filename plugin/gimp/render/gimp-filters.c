/* A plug-in cannot make such a filter anew, since it is not told all of the
 * values. So the layer is copied into an image of its own, and stripped of all
 * but the filters that are wanted. */
#include "config.h"

#include "gimp-filters.h"
#include "lib/job/canvas.h"
#include "lib/job/limit.h"
#include "plugin/gimp/filters.h"
#include "plugin/gimp/pixels.h"

/* GIMP renders nothing beyond a canvas, and does not tell how far a filter
 * reaches. It gets this much room all round, and all of the scene's canvas. */
#define ROOM 0.125

typedef struct
{
  const LivenSnapshot   *snapshot;
  const LivenLayerNotes *layer;
  guint                  first, end; /* the places of the filters */
  GimpImage             *image;
} Bench;

typedef struct
{
  LivenPart     part;
  LivenPart    *input;
  Bench         bench;
  GimpLayer    *holder; /* of the input's pixels */
  GeglRectangle held;   /* the bounds that it was made for */
  gboolean      is_trial;
} GimpFilter;

static const LivenFilterNotes *
get_filter (const Bench *bench, guint place)
{
  return &g_array_index (bench->layer->filters, LivenFilterNotes, place);
}

static GeglRectangle
find_reach (const Bench *bench, GeglRectangle box)
{
  int room = ROOM * MAX (box.width, box.height) + 1;

  for (guint i = bench->first; i < bench->end; i++)
    if (!get_filter (bench, i)->built_in)
      {
        box = (GeglRectangle) { box.x - room, box.y - room,
                                box.width + 2 * room, box.height + 2 * room };
        gegl_rectangle_bounding_box (&box, &box,
                                     &bench->snapshot->scene->canvas);
        break;
      }
  return box;
}

static GimpLayer *
add_copy (Bench *bench, GimpLayer *layer)
{
  GimpLayer *copy =
      gimp_layer_new_from_drawable (GIMP_DRAWABLE (layer), bench->image);

  return copy && gimp_image_insert_layer (bench->image, copy, NULL, 0) ? copy
                                                                       : NULL;
}

static void
unlock (GimpItem *item)
{
  gimp_item_set_lock_content (item, FALSE);
  gimp_item_set_lock_position (item, FALSE);
  gimp_item_set_lock_visibility (item, FALSE);
}

/* The values are set again as a saved file would have them. */
static gboolean
keep_filters (Bench *bench, GimpLayer *copy, GError **error)
{
  g_autoptr (GPtrArray) filters = liven_list_gimp_filters (copy);

  for (guint i = 0, next = 0;
       i < bench->layer->filters->len && next < filters->len; i++)
    {
      const LivenFilterNotes *filter = get_filter (bench, i);
      GimpDrawableFilter     *handle;

      if (!filter->is_other)
        continue;
      handle = filters->pdata[next++];
      if (i < bench->first || i >= bench->end)
        gimp_drawable_filter_delete (handle);
      else if (filter->step
               && !liven_write_gimp_filter (handle, filter->step, error))
        return FALSE;
    }
  return TRUE;
}

/* To floats with the same tone curve, which the legacy modes work on. */
static GimpPrecision
widen (GimpPrecision precision)
{
  return GIMP_PRECISION_FLOAT_LINEAR + precision % GIMP_PRECISION_U8_LINEAR;
}

static GimpLayer *
set_up (Bench *bench, const Babl *format, GError **error)
{
  const GeglRectangle *canvas = &bench->snapshot->scene->canvas;
  GimpImage           *model = bench->snapshot->image;
  GimpPrecision        precision = gimp_image_get_precision (model);
  GimpLayer           *copy;

  bench->image = liven_new_image_with_precision (
      model, GIMP_RGB, canvas->width, canvas->height,
      format == bench->snapshot->format ? precision : widen (precision));
  copy = add_copy (bench, bench->layer->handle);
  if (!liven_check_call (copy != NULL, error))
    return NULL;

  unlock (GIMP_ITEM (copy));
  gimp_item_set_visible (GIMP_ITEM (copy), TRUE);
  gimp_layer_set_mode (copy, GIMP_LAYER_MODE_NORMAL);
  gimp_layer_set_opacity (copy, 100);
  if (gimp_layer_get_mask (copy))
    gimp_layer_remove_mask (copy, GIMP_MASK_DISCARD);
  return keep_filters (bench, copy, error) ? copy : NULL;
}

static gboolean
show_area (Bench *bench, const GeglRectangle *area, GError **error)
{
  return liven_check_size (area->width, area->height, error)
         && liven_check_call (gimp_image_resize (bench->image, area->width,
                                                 area->height, -area->x,
                                                 -area->y),
                              error);
}

GeglBuffer *
liven_read_filtered_layer (const LivenSnapshot   *snapshot,
                           const LivenLayerNotes *layer, GError **error)
{
  Bench                  bench = { snapshot, layer, 0, layer->leading };
  GeglRectangle          area = find_reach (&bench, layer->box);
  g_autoptr (GeglBuffer) all = NULL;

  if (set_up (&bench, snapshot->floats, error)
      && show_area (&bench, &area, error))
    all = liven_capture (bench.image, &area, snapshot->floats, error);
  gimp_image_delete (bench.image);
  if (!all)
    return NULL;

  area = liven_find_content (all);
  gegl_rectangle_bounding_box (&area, &area, &layer->box);
  return gegl_buffer_create_sub_buffer (all, &area);
}

static gboolean
refill_group (GimpImage *image, GimpLayer *group, const GeglRectangle *box)
{
  g_autofree GimpItem **children = gimp_item_get_children (GIMP_ITEM (group));
  GimpLayer            *holder =
      gimp_layer_new (image, NULL, box->width, box->height, GIMP_RGBA_IMAGE,
                      100, GIMP_LAYER_MODE_NORMAL);

  if (!holder || !gimp_layer_set_offsets (holder, box->x, box->y)
      || !gimp_image_insert_layer (image, holder, group, 0))
    return FALSE;
  for (GimpItem **child = children; child && *child; child++)
    gimp_image_remove_layer (image, GIMP_LAYER (*child));
  return TRUE;
}

static gboolean
reshape_layer (GimpLayer *layer, const GeglRectangle *box)
{
  GeglRectangle now = liven_read_box (layer);

  gimp_layer_set_lock_alpha (layer, FALSE);
  return gimp_layer_add_alpha (layer)
         && (gegl_rectangle_equal (&now, box)
             || (gimp_layer_resize (layer, box->width, box->height, 0, 0)
                 && gimp_layer_set_offsets (layer, box->x, box->y)));
}

/* GIMP crops a layer's filters when its size changes, and leaves their
 * selections where they were. Those of a copy are whole and in place again. */
static gboolean
add_holder (GimpFilter *self, GError **error)
{
  Bench               *bench = &self->bench;
  const GeglRectangle *box = &self->input->bounds;
  GimpLayer *shaped = set_up (bench, self->part.format, error), *fresh = NULL;
  g_autofree GimpItem **children = NULL;

  if (!shaped
      || !liven_check_call (
          (GIMP_IS_GROUP_LAYER (shaped)
               ? refill_group (bench->image, shaped, box)
               : reshape_layer (shaped, box))
              && (fresh = add_copy (bench, shaped))
              && gimp_image_remove_layer (bench->image, shaped),
          error)
      || (!self->is_trial && !show_area (bench, &self->part.bounds, error)))
    return FALSE;

  if (GIMP_IS_GROUP_LAYER (fresh))
    children = gimp_item_get_children (GIMP_ITEM (fresh));
  self->holder = children ? GIMP_LAYER (children[0]) : fresh;
  return TRUE;
}

static void
take_down (GimpFilter *self)
{
  g_clear_pointer (&self->bench.image, gimp_image_delete);
  self->holder = NULL;
}

static void
measure (LivenPart *part)
{
  GimpFilter *self = (GimpFilter *) part;

  liven_part_measure (self->input);
  if (!gegl_rectangle_equal (&self->held, &self->input->bounds))
    take_down (self);
  part->bounds = self->held = self->input->bounds;
  if (self->is_trial)
    part->bounds = self->bench.snapshot->scene->canvas;
  else if (!gegl_rectangle_is_empty (&self->held))
    part->bounds = find_reach (&self->bench, self->held);
}

static GeglBuffer *
render (LivenPart *part, const GeglRectangle *area, const LivenMoment *moment,
        GError **error)
{
  GimpFilter            *self = (GimpFilter *) part;
  const GeglRectangle   *box = &self->input->bounds;
  g_autoptr (GeglBuffer) input =
      liven_part_render (self->input, box, moment, error);

  if (!input || (!self->holder && !add_holder (self, error)))
    {
      take_down (self);
      return NULL;
    }
  liven_write_drawable (GIMP_DRAWABLE (self->holder), input, box,
                        GEGL_ABYSS_NONE);
  return liven_capture (self->bench.image, &part->bounds, part->format, error);
}

static void
clear (LivenPart *part)
{
  GimpFilter *self = (GimpFilter *) part;

  take_down (self);
  liven_part_unref (self->input);
}

LivenPart *
liven_gimp_filter_part_new (LivenPart *input, const LivenSnapshot *snapshot,
                            const LivenLayerNotes *layer, guint place,
                            gboolean is_trial)
{
  static const LivenPartClass kind = { measure, render, clear };
  GimpFilter                 *self = liven_part_new (
      sizeof *self, &kind, is_trial ? snapshot->format : snapshot->floats,
      input->moves);

  self->input = input;
  self->is_trial = is_trial;
  self->bench = (Bench) { snapshot, layer, place, place + 1 };
  return &self->part;
}
