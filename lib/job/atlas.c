#include "config.h"

#include <string.h>

#include "atlas.h"
#include "limit.h"
#include "sheet.h"

struct LivenAtlas
{
  LivenSource source; /* its picture is the cell */
  GPtrArray  *frames; /* GeglBuffers, in the canvas's coordinates */
  GArray     *durations;
  GArray     *tags;
};

typedef struct
{
  LivenSink             sink;
  LivenAtlas           *atlas;
  LivenJob             *job;
  const LivenAnimation *animation;
  GeglRectangle         box;
} Collector;

static GeglBuffer *
read_frame (LivenSource *source, const LivenMoment *moment,
            GCancellable *cancellable, GError **error)
{
  return g_object_ref (((LivenAtlas *) source)->frames->pdata[moment->source]);
}

static void
clear_tag (gpointer tag)
{
  g_free ((char *) ((LivenTag *) tag)->name);
}

LivenAtlas *
liven_atlas_new (void)
{
  LivenAtlas *atlas = g_new0 (LivenAtlas, 1);

  atlas->source = (LivenSource) { .exact_durations = TRUE, .read = read_frame };
  atlas->frames = g_ptr_array_new_with_free_func (g_object_unref);
  atlas->durations = g_array_new (FALSE, FALSE, sizeof (int));
  atlas->tags = g_array_new (FALSE, FALSE, sizeof (LivenTag));
  g_array_set_clear_func (atlas->tags, clear_tag);
  return atlas;
}

void
liven_atlas_free (LivenAtlas *atlas)
{
  g_ptr_array_unref (atlas->frames);
  g_array_unref (atlas->durations);
  g_array_unref (atlas->tags);
  g_free (atlas);
}

void
liven_atlas_prepare_part (LivenJobSettings *settings)
{
  settings->scale = 1;
  settings->fit = LIVEN_FIT_NONE;
  settings->frame_width = settings->frame_height = 0;
  memset (settings->background, 0, sizeof settings->background);
}

static gboolean
check (LivenSink *sink, const LivenAnimation *animation, GError **error)
{
  return liven_check_held_frames (((Collector *) sink)->atlas->frames->len
                                      + animation->schedule->count,
                                  animation->width, animation->height, error);
}

/* The canvas is there so that the last job finds the same pivot. */
static void
take_first (LivenSource *source, LivenJob *job, const LivenAnimation *animation)
{
  GeglRectangle art = liven_job_get_art_box (job);

  source->canvas.width = CLAMP (art.width, 1, animation->width);
  source->canvas.height = CLAMP (art.height, 1, animation->height);
  source->format = animation->format;
  source->pixel_size = liven_job_get_pixel_size (job);
}

static gboolean
open_part (LivenSink *sink, const LivenAnimation *animation,
           GCancellable *cancellable, GError **error)
{
  Collector   *self = (Collector *) sink;
  LivenSource *source = &self->atlas->source;

  if (self->atlas->frames->len == 0)
    take_first (source, self->job, animation);
  if (animation->crisp)
    source->pixel_size = MAX (source->pixel_size, 1);

  self->animation = animation;
  self->box = (GeglRectangle) { source->canvas.width / 2 - animation->pivot_x,
                                source->canvas.height - animation->pivot_y,
                                animation->width, animation->height };
  gegl_rectangle_bounding_box (&source->picture, &source->picture, &self->box);
  return check (sink, animation, error);
}

static gboolean
keep_frame (LivenSink *sink, int frame, GBytes *pixels, GError **error)
{
  Collector  *self = (Collector *) sink;
  GeglBuffer *buffer = gegl_buffer_new (&self->box, self->animation->format);
  int delay = liven_schedule_get_delay (self->animation->schedule, frame, 1);

  gegl_buffer_set (buffer, &self->box, 0, self->animation->format,
                   g_bytes_get_data (pixels, NULL), GEGL_AUTO_ROWSTRIDE);
  g_ptr_array_add (self->atlas->frames, buffer);
  g_array_append_val (self->atlas->durations, delay);
  return TRUE;
}

static gboolean
close_part (LivenSink *sink, GError **error)
{
  return TRUE;
}

gboolean
liven_atlas_add (LivenAtlas *atlas, const char *name, LivenJob *job,
                 LivenProgressFunc progress, gpointer data,
                 GCancellable *cancellable, GError **error)
{
  Collector collector = { { .check = check,
                            .open = open_part,
                            .write = keep_frame,
                            .close = close_part },
                          atlas,
                          job };
  guint     first = atlas->frames->len;

  if (!liven_job_run (job, &collector.sink, progress, data, cancellable, error))
    return FALSE;

  LivenTag tag = { g_strdup (name), (int) (atlas->frames->len - first) };

  g_array_append_val (atlas->tags, tag);
  return TRUE;
}

const GArray *
liven_atlas_get_tags (LivenAtlas *atlas)
{
  return atlas->tags;
}

LivenJob *
liven_atlas_new_job (LivenAtlas *atlas, const LivenJobSettings *settings,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (LivenChain) none = liven_chain_new ();
  LivenJobSettings       last = LIVEN_JOB_SETTINGS_INIT;

  last.keep_timing = TRUE;
  last.growth = LIVEN_GROW_NEVER;
  last.scale = settings->scale;
  last.frame_width = settings->frame_width;
  last.frame_height = settings->frame_height;
  last.fit = settings->fit;
  last.box_width = settings->box_width;
  last.box_height = settings->box_height;
  last.crop_x = settings->crop_x;
  last.crop_y = settings->crop_y;
  last.keep_palette = settings->keep_palette;
  memcpy (last.background, settings->background, sizeof last.background);

  atlas->source.count = (int) atlas->frames->len;
  atlas->source.durations = &g_array_index (atlas->durations, int, 0);
  atlas->source.reach = atlas->source.picture;
  return liven_job_new (&atlas->source, none, &last, cancellable, error);
}
