#include "config.h"

#include <math.h>

#include "common/content-box.h"
#include "plugin/gimp/pixel-sizes.h"
#include "plugin/gimp/queue.h"
#include "plugin/gimp/scene-sync.h"
#include "plugin/model/lifting.h"
#include "sample.h"

/* Pixel art is fetched whole up to the first size, and all else is reduced. */
#define WHOLE_SIDE   1024
#define REDUCED_SIDE 512

typedef struct
{
  GimpImage  *image;
  LivenScene *scene;
  int         layer;
  int         size;
} Order;

static void
order_free (gpointer order)
{
  liven_scene_free (((Order *) order)->scene);
  g_free (order);
}

static GeglRectangle
find_content (GeglBuffer *picture)
{
  return liven_content_measure (picture, gegl_buffer_get_extent (picture)).box;
}

static void
make_thumbnail (LivenSample *sample, GeglBuffer *picture, int size)
{
  const Babl        *format = babl_format ("R'G'B'A u8");
  GeglRectangle      area = find_content (picture);
  g_autofree guint8 *pixels = NULL;
  int                side;
  double             scale;

  if (gegl_rectangle_is_empty (&area))
    area = *gegl_buffer_get_extent (picture);
  side = MAX (area.width, area.height);
  sample->crisp = sample->pixel_size && sample->zoom == 1
                  && side <= 1.5 * size * sample->pixel_size;
  scale = sample->crisp ? 1.0 / sample->pixel_size
                        : MIN (1.0, (double) size / side);
  area = (GeglRectangle) { ceil (area.x * scale), ceil (area.y * scale),
                           MAX (1, (int) (area.width * scale)),
                           MAX (1, (int) (area.height * scale)) };

  pixels = g_malloc_n (area.width * area.height, 4);
  gegl_buffer_get (picture, &area, scale, format, pixels, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_CLAMP
                       | (sample->crisp ? GEGL_BUFFER_FILTER_NEAREST : 0));
  area.x = area.y = 0;
  sample->thumbnail = gegl_buffer_new (&area, format);
  gegl_buffer_set (sample->thumbnail, &area, 0, format, pixels,
                   GEGL_AUTO_ROWSTRIDE);
  sample->zoom *= scale;
}

static GeglBuffer *
copy_to_corner (const LivenSceneLayer *layer)
{
  GeglRectangle box = { 0, 0, layer->box.width, layer->box.height };
  GeglBuffer   *copy =
      gegl_buffer_new (&box, gegl_buffer_get_format (layer->pixels));

  gegl_buffer_copy (layer->pixels, NULL, GEGL_ABYSS_NONE, copy, &box);
  return copy;
}

static void
read_sample (GTask *task, gpointer unused, gpointer data,
             GCancellable *cancellable)
{
  const Order           *order = data;
  const LivenSceneLayer *layer =
      liven_scene_find_layer (order->scene, order->layer);

  /* What goes on an empty layer, such as rain, is seen against the canvas. */
  int id = layer && layer->content.width > 0 && !layer->model ? layer->id : 0;
  const GeglRectangle   *box = id ? &layer->box : &order->scene->canvas;
  GError                *error = NULL;
  g_autoptr (GeglBuffer) picture = NULL;
  g_autoptr (GHashTable) sizes = liven_pixel_sizes_new ();
  LivenSample           *sample;
  int                    pixel_size;

  if (g_task_return_error_if_cancelled (task))
    return;
  pixel_size = MAX (
      liven_scene_find_pixel_size (order->scene, id, liven_judge_layer, sizes),
      0);
  picture = id && layer->pixels
                ? copy_to_corner (layer)
                : liven_read_thumbnail (order->image, id,
                                        pixel_size ? WHOLE_SIDE : REDUCED_SIDE,
                                        &error);
  if (!picture)
    {
      g_task_return_error (task, error);
      return;
    }

  sample = g_atomic_rc_box_new0 (LivenSample);
  sample->is_flat = liven_scene_is_flat (order->scene, order->layer);
  sample->pixel_size = pixel_size;
  sample->kind = pixel_size ? "sprite" : "cut-out";
  if (liven_scene_is_flat (order->scene, id))
    sample->kind = "scene";
  sample->zoom = (double) gegl_buffer_get_width (picture) / box->width;
  make_thumbnail (sample, picture, order->size);
  g_task_return_pointer (task, sample, (GDestroyNotify) liven_sample_unref);
}

void
liven_sample_read_async (GimpImage *image, const LivenScene *scene, int layer,
                         int size, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Order             order = { image, liven_scene_copy (scene), layer, size };

  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), order_free);
  liven_queue_run (task, read_sample);
}

LivenSample *
liven_sample_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

LivenSample *
liven_sample_ref (LivenSample *sample)
{
  return g_atomic_rc_box_acquire (sample);
}

static void
sample_clear (gpointer sample)
{
  g_object_unref (((LivenSample *) sample)->thumbnail);
}

void
liven_sample_unref (LivenSample *sample)
{
  g_atomic_rc_box_release_full (sample, sample_clear);
}
