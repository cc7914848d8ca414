#include "config.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "destination.h"
#include "encode/lossy.h"
#include "frame-queue.h"
#include "lib/chain/text/values.h"
#include "lib/job/limit.h"
#include "plain-sink.h"
#include "sheet-json.h"

typedef struct
{
  LivenSink         sink;
  LivenFileSettings settings; /* its texts are in `texts` */
  GStringChunk     *texts;
  LivenDestination *destination;
  LivenWriter      *writer;
  LivenFrameQueue  *queue;
  GPtrArray        *outputs; /* all take their real names together */
  GPtrArray        *folders; /* made for numbered files, from the outermost */
  GArray           *frame_bytes;
  GBytes           *evened; /* the last frame, as the writer got it */
  gboolean          finished;
} PlainSink;

static gboolean
is_numbered (const PlainSink *self)
{
  return liven_destination_is_numbered (self->destination);
}

static LivenOutput *
add_output (PlainSink *self, const char *path, GError **error)
{
  LivenOutput *output = liven_output_open (path, error);

  if (output)
    g_ptr_array_add (self->outputs, output);
  return output;
}

static gboolean
make_parent (PlainSink *self, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (folder, G_FILE_TEST_EXISTS) || g_str_equal (folder, path))
    return TRUE;
  if (!make_parent (self, folder, error))
    return FALSE;

  /* Another run may be making it for another range. */
  if (g_mkdir (folder, 0777) == 0)
    g_ptr_array_add (self->folders, g_steal_pointer (&folder));
  else if (errno != EEXIST)
    return liven_fail_to_write (self->settings.path, g_strerror (errno), error);
  return TRUE;
}

/* Leaves only what was committed: a folder that holds a file is not removed. */
static void
discard (PlainSink *self)
{
  g_ptr_array_set_size (self->outputs, 0);
  for (guint i = self->folders->len; i-- > 0;)
    g_rmdir (self->folders->pdata[i]);
  g_ptr_array_set_size (self->folders, 0);
}

/* The only sure way to learn whether the files can be made is to make them.
 * Nothing is kept, since rendering may take long and the program be killed. */
static gboolean
try_outputs (PlainSink *self, GError **error)
{
  g_autofree char *path = liven_destination_get_path (self->destination, 0);
  g_autofree char *folder = g_path_get_dirname (path);

  if (is_numbered (self))
    {
      /* Its folders come later, so the nearest that is there is tried. */
      while (!g_file_test (folder, G_FILE_TEST_EXISTS)
             && !g_str_equal (folder, path))
        {
          g_free (path);
          path = g_steal_pointer (&folder);
          folder = g_path_get_dirname (path);
        }
    }

  gboolean possible = add_output (self, path, error)
                      && (!self->settings.json
                          || add_output (self, self->settings.json, error));

  discard (self);
  return possible;
}

static gboolean
check (LivenSink *sink, const LivenAnimation *animation, GError **error)
{
  PlainSink   *self = (PlainSink *) sink;
  LivenWriter *writer = self->writer;
  int          count = animation->schedule->count;

  writer->animation = animation;
  if (writer->class == &liven_png_writer && !is_numbered (self) && count > 1)
    return liven_fail_to_write (
        self->settings.path,
        /* xgettext:no-c-format */
        _ ("A PNG holds one frame. Number the files, as in 'out/%04d.png', or "
           "write a sheet or an .apng"),
        error);
  return liven_destination_check (self->destination, animation->first, count,
                                  error)
         && (!writer->class->check || writer->class->check (writer, error));
}

static gboolean
put_frame (const LivenFrame *frame, gpointer data, GError **error)
{
  PlainSink   *self = data;
  LivenWriter *writer = self->writer;

  if (is_numbered (self))
    {
      g_autofree char *path = liven_destination_get_path (
          self->destination, writer->animation->first + frame->number);

      if (!make_parent (self, path, error)
          || !(writer->output = add_output (self, path, error)))
        return FALSE;
    }

  gsize bytes = liven_format_is_video (writer->format) ? 0 : frame->data->len;

  g_array_append_val (self->frame_bytes, bytes);
  return writer->class->put (writer, frame, error)
         && (is_numbered (self) ? liven_output_close (writer->output, error)
                                : liven_output_check (writer->output, error));
}

static gboolean
open_sink (LivenSink *sink, const LivenAnimation *animation,
           GCancellable *cancellable, GError **error)
{
  PlainSink *self = (PlainSink *) sink;

  self->writer->cancellable = cancellable;
  return check (sink, animation, error)
         && (is_numbered (self)
             || (self->writer->output =
                     add_output (self, self->settings.path, error)));
}

static void
survey (LivenSink *sink, GBytes *pixels)
{
  LivenWriter *writer = ((PlainSink *) sink)->writer;
  LivenPatch   picture = liven_view_frame (writer->animation, pixels);

  writer->class->survey (writer, &picture);
}

static gboolean
write_frame (LivenSink *sink, int frame, GBytes *pixels, GError **error)
{
  PlainSink   *self = (PlainSink *) sink;
  LivenWriter *writer = self->writer;

  if (g_cancellable_set_error_if_cancelled (writer->cancellable, error))
    return FALSE;
  if (frame == 0)
    {
      if (writer->class->start && !writer->class->start (writer, error))
        return FALSE;
      self->queue = liven_frame_queue_new (writer, put_frame, self);
    }
  if (writer->class->evens_out && self->settings.quality % 100)
    {
      g_autoptr (GBytes) before = self->evened;
      LivenPatch         picture = liven_view_frame (writer->animation, pixels);

      pixels = self->evened =
          liven_even_out (&picture, before, self->settings.quality);
      if (!pixels)
        return liven_writer_fail_for_memory (writer, error);
    }
  return liven_frame_queue_push (self->queue, pixels, error);
}

static void
warn_of_surprises (PlainSink *self)
{
  const LivenWriter       *writer = self->writer;
  const LivenFileSettings *settings = &self->settings;
  g_autoptr (LivenPattern) pattern = liven_pattern_new (settings->path);
  g_autofree char         *stale = NULL;
  int                      stale_count =
      is_numbered (self)
                               ? liven_destination_find_stale (self->destination,
                                                               writer->animation->total, &stale)
                               : 0;

  if (pattern && !is_numbered (self))
    liven_writer_warn (writer,
                       _ ("'%s' is one file with all the frames: only PNG "
                          "frames are numbered"),
                       settings->path);
  if (settings->loops_given
      && (liven_format_is_video (writer->format)
              ? writer->animation->loops == 0
              : !(liven_format_get_uses (writer->format, settings->sheet)
                  & LIVEN_USES_LOOPS)))
    liven_writer_warn (writer,
                       _ ("'%s' cannot say how often it plays: only GIF, WebP "
                          "and APNG animations can"),
                       settings->path);
  if (stale_count)
    liven_writer_warn (
        writer,
        _ ("The folder also holds older frames, such as '%s' (%d in all)"),
        stale, stale_count);
}

gboolean
liven_plain_sink_finish (LivenSink *sink, GError **error)
{
  PlainSink   *self = (PlainSink *) sink;
  LivenWriter *writer = self->writer;

  if (!liven_frame_queue_drain (self->queue, error)
      || (writer->class->finish && !writer->class->finish (writer, error))
      || !liven_output_close (writer->output, error))
    return FALSE;
  if (self->settings.json)
    {
      LivenOutput *json =
          liven_stage_sheet_json (&self->settings, writer->animation, error);

      if (!json)
        return FALSE;
      g_ptr_array_add (self->outputs, json);
    }
  for (guint i = 0; i < self->outputs->len; i++)
    sink->bytes += liven_output_get_size (self->outputs->pdata[i]);
  self->finished = TRUE;
  return TRUE;
}

gsize
liven_plain_sink_get_frame_bytes (LivenSink *sink, int frame)
{
  return g_array_index (((PlainSink *) sink)->frame_bytes, gsize, frame);
}

static gboolean
close_sink (LivenSink *sink, GError **error)
{
  PlainSink *self = (PlainSink *) sink;

  if ((!self->finished && !liven_plain_sink_finish (sink, error))
      || g_cancellable_set_error_if_cancelled (self->writer->cancellable,
                                               error))
    return FALSE;

  for (guint i = 0; i < self->outputs->len; i++)
    if (!liven_output_commit (self->outputs->pdata[i], error))
      return FALSE;
  warn_of_surprises (self);
  return TRUE;
}

static void
free_sink (LivenSink *sink)
{
  PlainSink *self = (PlainSink *) sink;

  g_clear_pointer (&self->queue, liven_frame_queue_free);
  if (self->writer->class->clear)
    self->writer->class->clear (self->writer);
  discard (self);
  g_ptr_array_unref (self->outputs);
  g_ptr_array_unref (self->folders);
  g_array_unref (self->frame_bytes);
  g_bytes_unref (self->evened);
  liven_destination_free (self->destination);
  g_string_chunk_free (self->texts);
  g_free (self->writer);
  g_free (self);
}

static const char *
keep_text (PlainSink *self, const char *text)
{
  return text && *text ? g_string_chunk_insert (self->texts, text) : NULL;
}

static void
copy_settings (PlainSink *self, const LivenFileSettings *given,
               LivenFormat format)
{
  LivenFileSettings *settings = &self->settings;

  self->texts = g_string_chunk_new (256);
  *settings = *given;
  settings->sheet =
      given->sheet && liven_format_get_uses (format, TRUE) & LIVEN_USES_SHEET;
  settings->path = keep_text (self, given->path);
  settings->json = settings->sheet ? keep_text (self, given->json) : NULL;
  settings->tag = keep_text (self, given->tag);

  /* Only the destination needs the inputs. */
  self->destination = liven_destination_new (settings);
  settings->inputs = NULL;
  settings->sources = NULL;
}

static LivenWriter *
make_writer (const LivenFileSettings *settings, LivenFormat format)
{
  static const LivenWriterClass *const classes[LIVEN_FORMATS] = {
    [LIVEN_FORMAT_GIF] = &liven_gif_writer,
    [LIVEN_FORMAT_WEBP] = &liven_webp_writer,
    [LIVEN_FORMAT_PNG] = &liven_png_writer,
    [LIVEN_FORMAT_APNG] = &liven_apng_writer,
    [LIVEN_FORMAT_MP4] = &liven_video_writer,
    [LIVEN_FORMAT_WEBM] = &liven_video_writer,
  };
  const LivenWriterClass *class =
      settings->sheet ? &liven_sheet_writer
      : format == LIVEN_FORMAT_APNG && settings->quality
          ? &liven_palette_apng_writer
          : classes[format];
  LivenWriter *writer = g_malloc0 (class->size);

  *writer = (LivenWriter) { class, settings, format };
  return writer;
}

LivenSink *
liven_plain_sink_new (const LivenFileSettings *settings, GError **error)
{
  LivenFormat format;

  if (!liven_file_settings_find_format (settings, &format, error)
      || !liven_check_range ("quality", settings->quality, 0, 100, error))
    return NULL;
  if (!liven_format_is_available (format))
    {
      liven_fail_to_write (
          settings->path,
          _ ("This format needs the program ffmpeg, which was not found"),
          error);
      return NULL;
    }

  PlainSink            *self = g_new0 (PlainSink, 1);
  g_autoptr (LivenSink) sink = &self->sink;

  copy_settings (self, settings, format);
  self->writer = make_writer (&self->settings, format);
  self->outputs =
      g_ptr_array_new_with_free_func ((GDestroyNotify) liven_output_free);
  self->frame_bytes = g_array_new (FALSE, FALSE, sizeof (gsize));
  self->folders = g_ptr_array_new_with_free_func (g_free);
  *sink = (LivenSink) {
    .format = babl_format ("R'G'B'A u8"),
    .opaque = liven_format_is_opaque (format),
    .check = check,
    .open = open_sink,
    .survey = self->writer->class->survey ? survey : NULL,
    .write = write_frame,
    .close = close_sink,
    .free = free_sink,
  };
  if (!liven_destination_check (self->destination, 0, 0, error)
      || !try_outputs (self, error))
    return NULL;
  return g_steal_pointer (&sink);
}
