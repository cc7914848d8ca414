#include "config.h"

#include "resting-picture.h"

LivenRestingPicture *
liven_resting_picture_new (const LivenBench *bench)
{
  LivenRestingPicture resting = { bench->image,
                                  liven_scene_copy (bench->draft->scene),
                                  bench->entry.layer, bench->layer };

  return g_memdup2 (&resting, sizeof resting);
}

void
liven_resting_picture_free (LivenRestingPicture *resting)
{
  liven_scene_free (resting->scene);
  liven_layer_picture_clear (&resting->picture);
  g_free (resting);
}

gboolean
liven_resting_picture_read (LivenRestingPicture *resting, GError **error)
{
  const LivenSceneLayer *layer =
      liven_scene_find_layer (resting->scene, resting->layer);

  return layer && !layer->is_group
             ? liven_read_layer_picture (resting->image, resting->scene,
                                         layer->id, &resting->picture, error)
             : liven_read_scene_picture (resting->image, resting->scene,
                                         &resting->box, &resting->picture,
                                         error);
}
