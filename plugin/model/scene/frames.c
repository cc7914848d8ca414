#include "config.h"

#include "common/values/frame.h"
#include "lib/chain/condition.h"
#include "lib/chain/step-values.h"
#include "frames.h"

/* Each costs a look at a layer's pixels. */
#define MOST_VOTES 15

typedef struct
{
  LivenScene        *scene;
  LivenPixelSizeFunc judge;
  gpointer           data;
  GeglRectangle      picture; /* as the filters that have run leave it */
} Walk;

/* A group or the image is pixel art if most of its layers are. Its pixels are
 * larger than 1 only if all of those lie on one grid with `box`. */
static int
hold_vote (const LivenScene *scene, int group, const GeglRectangle *box,
           LivenPixelSizeFunc judge, gpointer data)
{
  int asked = 0, crisp = 0, smooth = 0, size = 0;

  for (guint i = 0; i < scene->layers->len && asked < MOST_VOTES; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];
      int                    own;

      if (layer->is_group || !layer->shows
          || !liven_scene_layer_is_in (scene, layer->id, group))
        continue;
      asked++;
      own = judge (layer, data);
      smooth += own == LIVEN_PIXELS_SMOOTH;
      if (own <= 0)
        continue;
      crisp++;
      if ((size && size != own) || (layer->box.x - box->x) % own
          || (layer->box.y - box->y) % own)
        own = 1;
      size = own;
    }
  if (crisp > smooth)
    return size;
  return smooth > 0 ? LIVEN_PIXELS_SMOOTH : LIVEN_PIXELS_UNKNOWN;
}

int
liven_scene_find_pixel_size (const LivenScene *scene, int id,
                             LivenPixelSizeFunc judge, gpointer data)
{
  const LivenSceneLayer *layer = liven_scene_find_layer (scene, id);
  const GeglRectangle   *box = layer ? &layer->box : &scene->canvas;
  int                    size = LIVEN_PIXELS_UNKNOWN;

  if (layer && !layer->is_group)
    size = judge (layer, data);
  else if (layer && !layer->passes_through)
    size = hold_vote (scene, id, box, judge, data);

  /* Rain on a clear layer is drawn as the rest of the picture is. */
  if (size == LIVEN_PIXELS_UNKNOWN)
    size = hold_vote (scene, 0, box, judge, data);
  return scene->indexed ? MAX (size, 1) : size;
}

/* Water that is added under a boat is no reason to enlarge a whole scene. */
static gboolean
is_detail (const LivenScene *scene, const GeglRectangle *box)
{
  if (box->x <= 0 && box->x + box->width >= scene->canvas.width)
    return FALSE;

  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *other = scene->layers->pdata[i];

      if (other->shows && other->opaque
          && gegl_rectangle_contains (&other->box, &scene->canvas))
        return TRUE;
    }
  return FALSE;
}

static int
bottom_of (GeglRectangle box)
{
  return box.y + box.height;
}

static GeglRectangle
get_grown_box (const LivenStep *step, const GeglRectangle *extent)
{
  g_autoptr (GeglBuffer) blank =
      gegl_buffer_new (extent, babl_format ("R'G'B'A u8"));
  g_autoptr (GeglNode) input = gegl_node_new ();
  g_autoptr (GeglNode) effect = liven_step_new_node (step);

  gegl_node_set (input, "operation", "gegl:buffer-source", "buffer", blank,
                 NULL);
  gegl_node_link (input, effect);
  return gegl_node_get_bounding_box (effect);
}

/* Art that goes on below the canvas has been cropped on purpose. */
static void
enlarge_picture (Walk *walk, const LivenStep *step, const LivenFrame *frame)
{
  GeglRectangle scene = liven_frame_get_scene (frame);

  if (bottom_of (scene) <= bottom_of (walk->picture)
      && !is_detail (walk->scene, &scene))
    walk->picture.height =
        MAX (walk->picture.height, bottom_of (get_grown_box (step, &scene)));
}

static void
frame_filters (Walk *walk, const LivenSceneLayer *layer)
{
  g_autoptr (GPtrArray) filters =
      liven_scene_list_filters (walk->scene, layer->id);
  LivenFrame frame = { LIVEN_FRAME_LAYER, layer->box };

  if (filters->len == 0)
    return;
  if (layer->is_group)
    frame.kind = layer->passes_through ? LIVEN_FRAME_WHOLE : LIVEN_FRAME_GROUP;
  frame.pixel_size = liven_scene_find_pixel_size (walk->scene, layer->id,
                                                  walk->judge, walk->data);

  for (guint i = 0; i < filters->len; i++)
    {
      LivenFilter     *filter = filters->pdata[i];
      g_autofree char *text = NULL;

      if (filter->removed)
        continue;
      frame.canvas = walk->picture;
      text = liven_frame_format (&frame);
      liven_step_set_text (filter->step, "frame", text);
      if (liven_scene_filter_shows (walk->scene, filter)
          && liven_step_resizes (filter->step))
        enlarge_picture (walk, filter->step, &frame);
    }
}

static void
frame_group (Walk *walk, int group)
{
  g_autoptr (GPtrArray) layers = liven_scene_list_children (walk->scene, group);

  for (guint i = 0; i < layers->len; i++)
    {
      const LivenSceneLayer *layer = layers->pdata[i];

      if (layer->is_group)
        frame_group (walk, layer->id);
      frame_filters (walk, layer);
    }
}

GeglRectangle
liven_scene_set_frames (LivenScene *scene, LivenPixelSizeFunc judge,
                        gpointer data)
{
  Walk walk = { scene, judge, data, scene->canvas };

  frame_group (&walk, 0);
  return walk.picture;
}
