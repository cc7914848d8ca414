#include "config.h"

#include "lift-commit.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/render/layer-picture.h"
#include "plugin/model/scene/lifts.h"

static gboolean
refresh_lift (LivenScene *scene, GimpImage *image, LivenLift *old,
              GError **error)
{
  g_auto (LivenLayerPicture) picture = { 0 };
  g_autoptr (LivenLift)      lift = NULL;

  if (!liven_read_layer_picture (image, scene, old->source, &picture, error))
    return FALSE;
  if (liven_lift_is_of (old, picture.pixels))
    return TRUE;

  lift =
      liven_lift_new (old->source, old->kind, liven_raster_copy (old->matte));
  if (!liven_lift_work_out (lift, &picture, &(LivenEffort) { 0 }, error))
    return FALSE;

  /* The history knows the old one, and must learn the layers' ids from it. */
  liven_lift_swap_pixels (old, lift);
  liven_scene_set_lifts (scene, scene->lifts);
  return TRUE;
}

gboolean
liven_refresh_lifts (LivenScene *scene, GimpImage *image, GError **error)
{
  for (guint i = 0; i < scene->lifts->len; i++)
    {
      LivenLift *lift = scene->lifts->pdata[i];

      if (liven_scene_find_layer (scene, lift->parts[0].id)
          && !refresh_lift (scene, image, lift, error))
        return FALSE;
    }
  return TRUE;
}

static GimpLayer *
new_part (GimpImage *image, const LivenSceneLayer *layer)
{
  static const GimpImageType types[] = { [GIMP_RGB] = GIMP_RGBA_IMAGE,
                                         [GIMP_GRAY] = GIMP_GRAYA_IMAGE,
                                         [GIMP_INDEXED] = GIMP_INDEXEDA_IMAGE };
  GimpLayer                 *part = gimp_layer_new (
      image, layer->name, layer->box.width, layer->box.height,
      types[gimp_image_get_base_type (image)], 100, GIMP_LAYER_MODE_NORMAL);

  if (!part)
    return NULL;
  gimp_layer_set_offsets (part, layer->box.x, layer->box.y);
  liven_write_drawable (GIMP_DRAWABLE (part), layer->pixels,
                        gegl_buffer_get_extent (layer->pixels),
                        GEGL_ABYSS_NONE);
  return part;
}

static GimpLayer *
new_group (GimpImage *image, const LivenSceneLayer *layer, GimpLayer *model)
{
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, layer->name));

  if (!group)
    return NULL;
  gimp_layer_set_mode (group, gimp_layer_get_mode (model));
  gimp_layer_set_opacity (group, gimp_layer_get_opacity (model));
  if (gimp_layer_get_blend_space (model) != GIMP_LAYER_COLOR_SPACE_AUTO)
    gimp_layer_set_blend_space (group, gimp_layer_get_blend_space (model));
  if (gimp_layer_get_composite_space (model) != GIMP_LAYER_COLOR_SPACE_AUTO)
    gimp_layer_set_composite_space (group,
                                    gimp_layer_get_composite_space (model));
  if (gimp_layer_get_composite_mode (model) != GIMP_LAYER_COMPOSITE_AUTO)
    gimp_layer_set_composite_mode (group,
                                   gimp_layer_get_composite_mode (model));
  return group;
}

static gboolean
insert (GimpImage *image, GimpLayer *layer, GimpLayer *parent, int position,
        LivenMadeLayer *made)
{
  if (!layer || !gimp_image_insert_layer (image, layer, parent, position))
    return FALSE;
  made->gimp_id = gimp_item_get_id (GIMP_ITEM (layer));
  return TRUE;
}

static gboolean
commit_lift (const LivenScene *scene, GimpImage *image, LivenLift *lift)
{
  GimpItem *source =
      gimp_item_get_by_id (liven_lifts_translate (scene->lifts, lift->source));
  GimpLayer *parent = GIMP_LAYER (gimp_item_get_parent (source));
  int        position = gimp_image_get_item_position (image, source);

  if (lift->group.id)
    {
      GimpLayer *group =
          new_group (image, liven_scene_find_layer (scene, lift->group.id),
                     GIMP_LAYER (source));

      if (!insert (image, group, parent, position, &lift->group))
        return FALSE;
      parent = group;
      position = 0;
    }
  for (int i = 0; i < lift->count; i++)
    if (!insert (
            image,
            new_part (image, liven_scene_find_layer (scene, lift->parts[i].id)),
            parent, position, &lift->parts[i]))
      return FALSE;
  return (!gimp_item_get_lock_visibility (source)
          || gimp_item_set_lock_visibility (source, FALSE))
         && gimp_item_set_visible (source, FALSE);
}

gboolean
liven_commit_lifts (LivenScene *scene, GimpImage *image, GError **error)
{
  for (guint i = 0; i < scene->lifts->len; i++)
    {
      LivenLift *lift = scene->lifts->pdata[i];

      if (liven_scene_find_layer (scene, lift->parts[0].id)
          && !liven_check_call (commit_lift (scene, image, lift), error))
        return FALSE;
    }
  liven_scene_settle_lifts (scene);
  return TRUE;
}
