#include "config.h"

#include "common/pixel-art.h"
#include "lib/chain/condition.h"
#include "lib/chain/step-values.h"
#include "lib/job/canvas.h"
#include "lib/job/limit.h"
#include "plugin/gimp/queue.h"
#include "plugin/model/scene/frames.h"
#include "scene-parts.h"
#include "scene-source.h"

typedef struct
{
  LivenSource       source;
  LivenLayerPixels *pixels;
  LivenScene       *scene;

  /* These last for as long as the shape does. */
  char       *shape;
  LivenPart  *root;
  GHashTable *effects;
  gboolean    always_fills; /* the canvas */

  /* These do not depend on the effects, and are found when first needed. */
  LivenPart    *at_rest;
  GeglRectangle art; /* around the visible pixels of that */
} SceneSource;

static gboolean
find_picture_at_rest (SceneSource *self, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (LivenScene) bare = NULL;
  g_autoptr (GeglBuffer) all = NULL;

  if (self->at_rest)
    return TRUE;

  bare = liven_scene_copy (self->scene);
  g_ptr_array_set_size (bare->filters, 0);
  self->at_rest = liven_build_scene (
      &(LivenBuild) { self->pixels, bare, NULL, cancellable }, error);
  if (!self->at_rest)
    return FALSE;
  all = liven_part_render (self->at_rest, &self->at_rest->bounds, NULL, error);
  if (all)
    self->art = liven_find_content (all);
  return all != NULL;
}

/* FALSE saves a render. Filters that are not ours may grow by any amount. */
static gboolean
art_may_overhang (const SceneSource *self)
{
  const LivenScene *scene = self->pixels->snapshot->scene;
  guint             count = 0;

  if (self->scene->lifts->len > 0)
    return TRUE;
  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];

      if (layer->shows
          && !gegl_rectangle_contains (&scene->canvas, &layer->box))
        return TRUE;
      count += liven_snapshot_get_notes (self->pixels->snapshot, layer)
                   ->filters->len;
    }
  return count > scene->filters->len;
}

/* Where the art itself overhangs, the user has cropped it on purpose. */
static void
drop_cropped_sides (GeglRectangle *reach, const GeglRectangle *art,
                    const GeglRectangle *picture)
{
  int right = art->x + art->width > picture->width ? picture->width
                                                   : reach->x + reach->width;
  int bottom = art->y + art->height > picture->height
                   ? picture->height
                   : reach->y + reach->height;
  int left = art->x < 0 ? 0 : reach->x;
  int top = art->y < 0 ? 0 : reach->y;

  *reach = (GeglRectangle) { left, top, right - left, bottom - top };
}

/* Frames that fill the picture get no margin, so then none is looked for. */
static gboolean
find_reach (SceneSource *self, GCancellable *cancellable, GError **error)
{
  LivenSource   *source = &self->source;
  GeglRectangle *reach = &source->reach;
  GHashTableIter all;
  LivenPart     *effect;

  if (self->always_fills
      && gegl_rectangle_equal (&source->picture, &source->canvas))
    return TRUE;

  g_hash_table_iter_init (&all, self->effects);
  while (g_hash_table_iter_next (&all, NULL, (gpointer *) &effect))
    gegl_rectangle_bounding_box (reach, reach, &effect->bounds);
  if (gegl_rectangle_equal (reach, &source->picture)
      || !art_may_overhang (self))
    return TRUE;

  if (!find_picture_at_rest (self, cancellable, error))
    return FALSE;
  drop_cropped_sides (reach, &self->art, &source->picture);
  return TRUE;
}

/* All that the parts depend on, but for the effects' values. */
static char *
describe_shape (const LivenScene *scene)
{
  GString *shape = g_string_new (NULL);

  for (guint i = 0; i < scene->filters->len; i++)
    {
      const LivenFilter *filter = scene->filters->pdata[i];
      LivenBlend         blend = liven_get_filter_blend (&filter->blending);

      if (liven_scene_filter_shows (scene, filter))
        g_string_append_printf (shape, "%d %d %d %s %d %.9g\n", filter->id,
                                filter->gimp_id, filter->layer,
                                filter->step->name, blend.mode, blend.opacity);
    }
  return g_string_free (shape, FALSE);
}

static void
drop_parts (SceneSource *self)
{
  g_clear_pointer (&self->shape, g_free);
  g_clear_pointer (&self->root, liven_part_unref);
  g_hash_table_remove_all (self->effects);
}

static gboolean
update_parts (SceneSource *self, GCancellable *cancellable, GError **error)
{
  LivenBuild build = { self->pixels, self->scene, self->effects, cancellable };
  g_autofree char *shape = describe_shape (self->scene);

  if (g_strcmp0 (shape, self->shape) == 0)
    {
      liven_update_effects (&build);
      liven_part_measure (self->root);
      return TRUE;
    }

  drop_parts (self);
  self->root = liven_build_scene (&build, error);
  if (!self->root)
    return FALSE;
  self->shape = g_steal_pointer (&shape);
  self->always_fills =
      liven_part_always_fills (self->root, &self->source.canvas);
  return TRUE;
}

static void
describe_motion (SceneSource *self)
{
  LivenSource      *source = &self->source;
  const LivenScene *scene = self->scene;
  int               pixel_size = liven_scene_find_pixel_size (
      scene, 0, liven_snapshot_judge_layer, self->pixels->snapshot);

  source->follows_phase = source->one_way = FALSE;
  for (guint i = 0; i < scene->filters->len; i++)
    {
      const LivenFilter *filter = scene->filters->pdata[i];

      if (!liven_scene_filter_shows (scene, filter))
        continue;
      source->follows_phase = TRUE;
      source->one_way |= liven_step_is_one_way (filter->step);
      if (g_str_equal (liven_step_get_text (filter->step, "pixel-art"), "on"))
        pixel_size = MAX (pixel_size, 1);
    }

  /* Or the job would render a frame to judge by. */
  if (pixel_size == LIVEN_PIXELS_UNKNOWN)
    pixel_size = LIVEN_PIXELS_SMOOTH;
  source->pixel_size = liven_scale_pixel_size (pixel_size, source->zoom);
}

gboolean
liven_scene_source_show (LivenSource *source, const LivenScene *scene,
                         gboolean grows, GCancellable *cancellable,
                         GError **error)
{
  SceneSource   *self = (SceneSource *) source;
  LivenSnapshot *snapshot = self->pixels->snapshot;
  GeglRectangle  picture;

  if (self->scene && !liven_lifts_are_equal (self->scene->lifts, scene->lifts))
    {
      drop_parts (self);
      g_clear_pointer (&self->at_rest, liven_part_unref);
    }
  g_clear_pointer (&self->scene, liven_scene_free);
  self->scene = liven_scene_copy (scene);
  liven_scene_merge (self->scene, snapshot->scene);
  picture = liven_scene_set_frames (self->scene, liven_snapshot_judge_layer,
                                    snapshot);
  source->picture = source->reach =
      liven_layer_pixels_place (self->pixels, &picture);
  describe_motion (self);

  return update_parts (self, cancellable, error)
         && (!grows || find_reach (self, cancellable, error))
         && liven_check_size (source->reach.width, source->reach.height, error);
}

static GeglBuffer *
read_frame (LivenSource *source, const LivenMoment *moment,
            GCancellable *cancellable, GError **error)
{
  g_assert (liven_queue_has_turn ());
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return liven_part_render (((SceneSource *) source)->root, &source->reach,
                            moment, error);
}

/* An effect on one layer can uncover colours of the layers beneath. */
static gboolean
add_hidden_colors (SceneSource *self, LivenPalette *palette, GError **error)
{
  for (guint i = 0; i < self->scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = self->scene->layers->pdata[i];
      g_autoptr (GeglBuffer) pixels = NULL;

      if (!layer->shows || layer->is_group)
        continue;
      pixels = liven_layer_pixels_get_own (self->pixels, layer, error);
      if (!pixels)
        return FALSE;
      liven_palette_add_buffer (palette, pixels);
    }
  return TRUE;
}

static gboolean
add_colors (LivenSource *source, LivenPalette *palette, GError **error)
{
  SceneSource           *self = (SceneSource *) source;
  g_autoptr (GeglBuffer) canvas = NULL;

  if (source->indexed)
    {
      liven_snapshot_add_color_map (self->pixels->snapshot, palette);
      return TRUE;
    }

  if (!find_picture_at_rest (self, NULL, error)
      || !(canvas =
               liven_part_render (self->at_rest, &source->canvas, NULL, error)))
    return FALSE;
  liven_palette_add_buffer (palette, canvas);
  return !source->follows_phase || add_hidden_colors (self, palette, error);
}

static void
free_source (LivenSource *source)
{
  SceneSource *self = (SceneSource *) source;

  drop_parts (self);
  g_hash_table_unref (self->effects);
  g_clear_pointer (&self->at_rest, liven_part_unref);
  g_clear_pointer (&self->scene, liven_scene_free);
  g_free (self);
}

LivenSource *
liven_scene_source_new (LivenLayerPixels *pixels)
{
  SceneSource         *self = g_new0 (SceneSource, 1);
  const LivenSnapshot *snapshot = pixels->snapshot;

  self->source = (LivenSource) { .canvas = liven_layer_pixels_place (
                                     pixels, &snapshot->scene->canvas),
                                 .count = 1,
                                 .indexed = snapshot->scene->indexed,
                                 .format = snapshot->format,
                                 .zoom = pixels->zoom,
                                 .read = read_frame,
                                 .add_colors = add_colors,
                                 .free = free_source };
  self->pixels = pixels;
  self->effects = g_hash_table_new_full (NULL, NULL, NULL,
                                         (GDestroyNotify) liven_part_unref);
  return &self->source;
}
