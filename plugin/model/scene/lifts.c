#include "config.h"

#include <glib/gi18n.h>

#include "plugin/model/places/placing.h"
#include "lifts.h"

static char *
name_layer (const LivenLift *lift, int part, const char *source)
{
  /* Translators: these are names of layers, and %s is that of the original. */
  if (part == LIVEN_MOST_LIFTED)
    return g_strdup_printf (_ ("%s (in parts)"), source);
  if (lift->kind == LIVEN_LIFT_THING)
    return part == 0 ? g_strdup_printf (_ ("%s (behind)"), source)
                     : g_strdup_printf (_ ("%s (lifted)"), source);
  return part == 0   ? g_strdup_printf (_ ("%s (sky)"), source)
         : part == 1 ? g_strdup_printf (_ ("%s (clouds)"), source)
                     : g_strdup_printf (_ ("%s (land)"), source);
}

/* The group counts as the last part. The tattoo is far from GIMP's, and the
 * same whenever that layer is lifted. */
static LivenSceneLayer *
new_layer (const LivenLift *lift, int part, const LivenSceneLayer *source)
{
  LivenSceneLayer layer = {
    .tattoo = (source->tattoo * 4 + part) * 2654435761U | 1U << 31,
    .parent = source->parent,
    .depth = source->depth,
    .name = name_layer (lift, part, source->name),
    .visible = TRUE,
    .is_made = TRUE,
  };

  return g_memdup2 (&layer, sizeof layer);
}

/* The parts go with their source if that has been moved. */
static LivenSceneLayer *
new_part (const LivenLift *lift, int part, const LivenSceneLayer *source)
{
  LivenSceneLayer *layer = new_layer (lift, part, source);

  layer->id = lift->parts[part].id;
  layer->pixels = g_object_ref (lift->parts[part].pixels);
  layer->pixel_size = lift->pixel_size;
  layer->box = *gegl_buffer_get_extent (layer->pixels);
  layer->box.x += source->box.x - lift->box.x;
  layer->box.y += source->box.y - lift->box.y;
  layer->content = layer->box;
  layer->opaque = part == 0 && source->opaque;
  layer->selected = part == 0 && source->selected;
  return layer;
}

static void
apply (LivenScene *scene, const LivenLift *lift)
{
  LivenSceneLayer *source = liven_scene_find_layer (scene, lift->source);
  LivenSceneLayer *group = NULL;
  guint            place;

  if (!source || !source->visible || source->box.width != lift->box.width
      || source->box.height != lift->box.height
      || !g_ptr_array_find (scene->layers, source, &place))
    return;

  source->visible = FALSE;
  source->is_lifted = TRUE;
  if (lift->group.id)
    {
      group = new_layer (lift, LIVEN_MOST_LIFTED, source);
      group->id = lift->group.id;
      group->is_group = TRUE;
      group->model = source->id;
      g_ptr_array_insert (scene->layers, (int) place++, group);
    }
  for (int i = 0; i < lift->count; i++)
    {
      LivenSceneLayer *part = new_part (lift, i, source);

      g_ptr_array_insert (scene->layers, (int) place, part);
      if (!group)
        continue;
      part->parent = group->id;
      part->depth++;
      gegl_rectangle_bounding_box (&group->box, &group->box, &part->box);
      group->content = group->box;
    }
}

void
liven_scene_set_lifts (LivenScene *scene, const GPtrArray *lifts)
{
  g_autoptr (GPtrArray) old = scene->lifts;

  scene->lifts = liven_lifts_new (lifts);
  if (old->len == 0 && scene->lifts->len == 0)
    return;

  for (guint i = scene->layers->len; i-- > 0;)
    {
      LivenSceneLayer *layer = scene->layers->pdata[i];

      layer->visible |= layer->is_lifted;
      layer->is_lifted = FALSE;
      if (layer->is_made)
        g_ptr_array_remove_index (scene->layers, i);
    }
  for (guint i = 0; i < scene->lifts->len; i++)
    apply (scene, scene->lifts->pdata[i]);
  for (guint i = 0; i < scene->layers->len; i++)
    {
      LivenSceneLayer *layer = scene->layers->pdata[i];
      LivenSceneLayer *group = liven_scene_find_layer (scene, layer->parent);

      layer->shows = layer->visible && (!group || group->shows);
    }
}

void
liven_scene_add_lift (LivenScene *scene, LivenLift *lift)
{
  g_autoptr (GPtrArray) lifts = liven_lifts_new (scene->lifts);
  g_autoptr (GPtrArray) filters =
      liven_scene_list_filters (scene, lift->source);

  for (guint i = filters->len; i-- > 0;)
    {
      const LivenFilter *filter = filters->pdata[i];

      if (filter->removed)
        g_ptr_array_remove_index (filters, i);
      else
        liven_lift_add_group (lift);
    }
  g_ptr_array_add (lifts, liven_lift_ref (lift));
  liven_scene_set_lifts (scene, lifts);

  /* The user's own layer keeps what it has in the image. */
  for (guint i = 0; i < filters->len; i++)
    {
      LivenFilter *filter = filters->pdata[i];
      LivenStep   *step = liven_step_copy (filter->step);

      liven_step_change_layer (step, scene, lift->source, lift->group.id);
      liven_scene_add_filter (scene, lift->group.id, step)->blending =
          filter->blending;
      if (!filter->saved)
        g_ptr_array_remove (scene->filters, filter);
    }
}

void
liven_scene_replace_lift (LivenScene *scene, LivenLift *old, LivenLift *lift)
{
  int                   id = old->parts[LIVEN_MOVING_PART].id;
  GeglRectangle         box = liven_scene_find_layer (scene, id)->box;
  g_autoptr (GPtrArray) filters = liven_scene_list_filters (scene, id);
  g_autoptr (GPtrArray) lifts = liven_lifts_new (NULL);

  liven_lift_take_ids (lift, old);
  for (guint i = 0; i < scene->lifts->len; i++)
    g_ptr_array_add (lifts, liven_lift_ref (scene->lifts->pdata[i] == old
                                                ? lift
                                                : scene->lifts->pdata[i]));
  liven_scene_set_lifts (scene, lifts);

  GeglRectangle now = liven_scene_find_layer (scene, id)->box;
  LivenAffine   move = { .xx = (double) box.width / now.width,
                         .yy = (double) box.height / now.height,
                         .x0 = (double) (box.x - now.x) / now.width,
                         .y0 = (double) (box.y - now.y) / now.height };

  for (guint i = 0; i < filters->len; i++)
    liven_step_place (((LivenFilter *) filters->pdata[i])->step, &move,
                      now.width, now.height);
}

int
liven_lifts_translate (const GPtrArray *lifts, int layer)
{
  for (guint i = 0; i < lifts->len; i++)
    {
      const LivenMadeLayer *made =
          liven_lift_find_layer (lifts->pdata[i], layer);

      if (made && made->gimp_id)
        return made->gimp_id;
    }
  return layer;
}

void
liven_scene_settle_lifts (LivenScene *scene)
{
  for (guint i = 0; i < scene->layers->len; i++)
    {
      LivenSceneLayer *layer = scene->layers->pdata[i];

      layer->id = liven_lifts_translate (scene->lifts, layer->id);
      layer->parent = liven_lifts_translate (scene->lifts, layer->parent);
      layer->is_made = layer->is_lifted = FALSE;
      g_clear_object (&layer->pixels);
    }
  for (guint i = 0; i < scene->filters->len; i++)
    {
      LivenFilter *filter = scene->filters->pdata[i];

      filter->layer = liven_lifts_translate (scene->lifts, filter->layer);
    }
  g_ptr_array_set_size (scene->lifts, 0);
}
