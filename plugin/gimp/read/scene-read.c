#include "config.h"

#include <glib/gi18n.h>

#include "lib/job/limit.h"
#include "places.h"
#include "plugin/gimp/picked-layers.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/queue.h"
#include "plugin/gimp/scene-sync.h"
#include "scene-layers.h"
#include "scene-likeness.h"
#include "scene-pixels.h"

static gboolean
shows_pixels (const LivenScene *scene)
{
  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];

      if (layer->shows && !layer->is_group)
        return TRUE;
    }
  return FALSE;
}

LivenScene *
liven_scene_read_layers (GimpImage *image, GError **error)
{
  LivenScene *scene = liven_scene_read_as_stored (image, error);

  if (!scene)
    return NULL;
  liven_follow_places (image, scene);
  liven_scene_refresh_picked (scene);
  return scene;
}

gboolean
liven_scene_check_canvas (const LivenScene *scene, GError **error)
{
  if (!shows_pixels (scene))
    return liven_fail (error, _ ("The image has no visible layer to animate."));
  return liven_check_size (scene->canvas.width, scene->canvas.height, error);
}

LivenScene *
liven_scene_read (GimpImage *image, GError **error)
{
  g_autoptr (LivenScene) scene = liven_scene_read_as_stored (image, error);

  if (!scene || !liven_scene_check_canvas (scene, error))
    return NULL;
  liven_scene_look_at_pixels (scene, image);
  liven_scene_read_likenesses (scene);
  liven_follow_places (image, scene);
  liven_scene_refresh_picked (scene);
  return g_steal_pointer (&scene);
}

GeglBuffer *
liven_read_thumbnail (GimpImage *image, int layer, int size, GError **error)
{
  GimpLayer            *handle = layer ? gimp_layer_get_by_id (layer) : NULL;
  GeglRectangle         box = handle
                                  ? liven_read_box (handle)
                                  : *GEGL_RECTANGLE (0, 0, gimp_image_get_width (image),
                                                     gimp_image_get_height (image));
  int                   side = MAX (MAX (box.width, box.height), 1);
  double                scale = MIN (1.0, MIN (size, 1024) / (double) side);
  int                   width = MAX (1, box.width * scale + 0.5);
  int                   height = MAX (1, box.height * scale + 0.5);
  g_autoptr (GdkPixbuf) picture = NULL;

  g_assert (liven_queue_has_turn ());
  picture = handle
                ? gimp_drawable_get_thumbnail (GIMP_DRAWABLE (handle), width,
                                               height, GIMP_PIXBUF_KEEP_ALPHA)
                : gimp_image_get_thumbnail (image, width, height,
                                            GIMP_PIXBUF_KEEP_ALPHA);
  if (!liven_check_call (picture != NULL, error))
    return NULL;

  GeglBuffer *buffer =
      gegl_buffer_new (GEGL_RECTANGLE (0, 0, gdk_pixbuf_get_width (picture),
                                       gdk_pixbuf_get_height (picture)),
                       babl_format ("R'G'B'A u8"));

  gegl_buffer_set (buffer, NULL, 0, gimp_pixbuf_get_format (picture),
                   gdk_pixbuf_read_pixels (picture),
                   gdk_pixbuf_get_rowstride (picture));
  return buffer;
}
