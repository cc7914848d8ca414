#include "common/content-box.h"
#include "fake-ends.h"
#include "lib/chain/text/chain-text.h"
#include "picture.h"

static GeglBuffer *
read_fake (LivenSource *source, const LivenMoment *moment,
           GCancellable *cancellable, GError **error)
{
  FakeSource   *fake = (FakeSource *) source;
  GeglRectangle box = fake->box, extent;

  fake->reads++;
  box.x +=
      fake->step * (source->follows_phase ? moment->phase : moment->source);
  gegl_rectangle_bounding_box (&extent, &source->canvas, &source->reach);
  return make_picture (extent, box);
}

FakeSource
fake_source (int width, int height, GeglRectangle box)
{
  return (FakeSource) { { { 0, 0, width, height },
                          1,
                          .format = RGBA,
                          .pixel_size = 1,
                          .read = read_fake },
                        box };
}

static LivenSource *
open_walker (const char *path, gpointer data, GError **error)
{
  static int durations[] = { 100, 100, 100, 100 };
  FakeSource walker = fake_source (4, 4, (GeglRectangle) { 0, 0, 1, 1 });

  walker.step = 1;
  walker.source.count = 4;
  walker.source.durations = durations;
  walker.source.free = (void (*) (LivenSource *)) g_free;
  return g_memdup2 (&walker, sizeof walker);
}

static gboolean
open_result (LivenSink *sink, const LivenAnimation *animation,
             GCancellable *cancellable, GError **error)
{
  ((Result *) sink)->animation = *animation;
  return TRUE;
}

static void
survey_result (LivenSink *sink, GBytes *pixels)
{
  g_ptr_array_add (((Result *) sink)->surveyed, g_bytes_ref (pixels));
}

static gboolean
write_result (LivenSink *sink, int frame, GBytes *pixels, GError **error)
{
  Result     *result = (Result *) sink;
  GeglBuffer *buffer = gegl_buffer_new (
      GEGL_RECTANGLE (0, 0, result->animation.width, result->animation.height),
      RGBA);

  g_assert_cmpint (frame, ==, result->frames->len);
  g_assert_true (g_bytes_equal (pixels, result->surveyed->pdata[frame]));
  g_assert_cmpuint (g_bytes_get_size (pixels), ==,
                    4 * (gsize) gegl_buffer_get_pixel_count (buffer));
  gegl_buffer_set (buffer, NULL, 0, RGBA, g_bytes_get_data (pixels, NULL),
                   GEGL_AUTO_ROWSTRIDE);
  g_ptr_array_add (result->frames, buffer);
  return TRUE;
}

static gboolean
close_result (LivenSink *sink, GError **error)
{
  return TRUE;
}

Result
run_job (FakeSource *source, const char *text, LivenJobSettings settings)
{
  Result result = {
    { .open = open_result,
      .survey = survey_result,
      .write = write_result,
      .close = close_result },
    .frames = g_ptr_array_new_with_free_func (g_object_unref),
    .surveyed = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
  };
  g_autoptr (LivenChain) chain = liven_chain_parse (text, &result.error);

  g_assert_no_error (result.error);
  settings.open_file = open_walker;

  g_autoptr (LivenJob) job =
      liven_job_new (&source->source, chain, &settings, NULL, &result.error);

  if (job && liven_job_run (job, &result.sink, NULL, NULL, NULL, &result.error))
    result.warnings = g_strjoinv ("\n", (char **) liven_job_get_warnings (job));
  return result;
}

void
result_clear (Result *result)
{
  g_ptr_array_unref (result->frames);
  g_ptr_array_unref (result->surveyed);
  g_clear_error (&result->error);
  g_free (result->warnings);
}

static GeglBuffer *
get_frame (const Result *result, int frame)
{
  g_assert_no_error (result->error);
  g_assert_cmpint (frame, <, result->frames->len);
  return result->frames->pdata[frame];
}

GeglRectangle
result_content (const Result *result, int frame)
{
  GeglBuffer *buffer = get_frame (result, frame);

  return liven_content_measure (buffer, gegl_buffer_get_extent (buffer)).box;
}

guint32
result_pixel (const Result *result, int frame, int x, int y)
{
  guint32 pixel;

  gegl_buffer_get (get_frame (result, frame), GEGL_RECTANGLE (x, y, 1, 1), 1,
                   RGBA, &pixel, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  return GUINT32_FROM_BE (pixel);
}
