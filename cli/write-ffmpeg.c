/* MP4, WebM and APNG: raw frames, piped to ffmpeg. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "write.h"

#define FASTEST_EXACT_RATE 120
#define FALLBACK_RATE      60
#define DEFAULT_QUALITY    80

/* Without full_chroma_inp the right edge of an odd width is discoloured. */
#define TO_YUV "scale=out_color_matrix=bt709:flags=bicubic+full_chroma_inp"

/* Adds fixed words, which spaces separate. Names of files never come here. */
static void G_GNUC_PRINTF (2, 3)
    add (GStrvBuilder *command, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_strv_builder_addv (command, (const char **) words);
}

/* Milliseconds from the start of the film to the end of a frame. */
static double
end_of (const Film *film, int frame)
{
  const LivenMoment *frames = film->schedule->frames;

  return frame < 0 ? 0 : frames[frame].end - frames[0].start;
}

static gboolean
tick_fits (const Film *film, double tick)
{
  for (int i = 0; i < film->count; i++)
    if (fabs (remainder (end_of (film, i), tick)) > 0.5)
      return FALSE;
  return TRUE;
}

/* Video runs at one rate, which editors and sites expect, and longer frames
 * are repeated. This is the longest tick, in ms, that keeps the timing. */
static double
choose_tick (const Film *film)
{
  double shortest = G_MAXDOUBLE;

  for (int i = 0; i < film->count; i++)
    shortest = MIN (shortest, end_of (film, i) - end_of (film, i - 1));
  for (int parts = 1; shortest / parts >= 1000.0 / FASTEST_EXACT_RATE; parts++)
    if (tick_fits (film, shortest / parts))
      return shortest / parts;
  return MIN (shortest, 1000.0 / FALLBACK_RATE);
}

static void
add_video_words (GStrvBuilder *command, const Film *film, double tick)
{
  const Options   *options = film->options;
  g_autofree char *rate = liven_format_number (1000 / tick);
  int loss = 100 - (options->quality ? options->quality : DEFAULT_QUALITY);

  add (command,
       "-f rawvideo -pixel_format rgba -video_size %dx%d -framerate %s -i "
       "pipe:0",
       film->width, film->height, rate);
  if (options->format == FORMAT_MP4)
    {
      /* H.264 needs even sides; the last column and row are doubled. */
      int right = film->width % 2, bottom = film->height % 2;

      add (
          command,
          "-vf format=gbrp,pad=iw+%d:ih+%d,fillborders=0:%d:0:%d:smear," TO_YUV,
          right, bottom, right, bottom);
      add (command, "-pix_fmt yuv420p -c:v libx264 -crf %d", 10 + loss * 2 / 5);
      add (command, "-movflags +faststart -f mp4");
    }
  else
    {
      add (command, "-vf " TO_YUV " -pix_fmt %s",
           options->background[3] ? "yuv420p" : "yuva420p");
      add (command, "-c:v libvpx-vp9 -b:v 0 -crf %d", 10 + loss / 2);
      add (command, "-row-mt 1 -cpu-used 2 -f webm");
    }
  add (command, "-colorspace bt709 -color_primaries bt709 -color_range tv");
  add (command, "-color_trc iec61966-2-1");
}

static void
add_apng_words (GStrvBuilder *command, const Film *film)
{
  add (command,
       "-f ivf -c:v rawvideo -i pipe:0 -fps_mode passthrough -enc_time_base "
       "1/1000 "
       "-pix_fmt rgba -pred mixed -plays %d -final_delay %d/1000 -f apng",
       film->options->play_once,
       liven_schedule_get_delay (film->schedule, film->count - 1, 1));
}

static gboolean
pipe_bytes (GOutputStream *pipe, gconstpointer data, gsize size)
{
  return g_output_stream_write_all (pipe, data, size, NULL, NULL, NULL);
}

/* APNG gives each frame its own delay, so the frames need time stamps. IVF is
 * the simplest wrapping that has them: rows of little-endian words. */
static gboolean
pipe_stamp (GOutputStream *pipe, const Film *film, int frame, guint32 size)
{
  const LivenMoment *frames = film->schedule->frames;
  guint64 time = round (frames[frame].start) - round (frames[0].start);
  guint32 header[] = { 0,
                       GUINT32_TO_LE (32 << 16),
                       0,
                       GUINT32_TO_LE (film->width
                                      | (guint32) film->height << 16),
                       GUINT32_TO_LE (1000),
                       GUINT32_TO_LE (1),
                       GUINT32_TO_LE (film->count),
                       0 };
  guint32 stamp[] = { GUINT32_TO_LE (size), GUINT32_TO_LE (time),
                      GUINT32_TO_LE (time >> 32) };

  memcpy (&header[0], "DKIF", sizeof *header);
  memcpy (&header[2], "RGBA", sizeof *header);
  return (frame > 0 || pipe_bytes (pipe, header, sizeof header))
         && pipe_bytes (pipe, stamp, sizeof stamp);
}

/* FALSE with no error means that ffmpeg stopped reading. */
static gboolean
pipe_frames (Film *film, double tick, GOutputStream *pipe, GError **error)
{
  gboolean stamped = film->options->format == FORMAT_APNG;
  gsize    size = (gsize) film->width * film->height * PIXEL_SIZE;

  for (int i = 0; i < film->count; i++)
    {
      const guint8 *pixels = film_render (film, i, error);
      int           copies = stamped ? 1
                                     : round (end_of (film, i) / tick)
                                 - round (end_of (film, i - 1) / tick);

      if (!pixels || (stamped && !pipe_stamp (pipe, film, i, size)))
        return FALSE;
      while (copies-- > 0)
        if (!pipe_bytes (pipe, pixels, size))
          return FALSE;
    }
  return TRUE;
}

/* Some versions exit with 0 after failing to write, so any complaint counts. */
static gboolean
finish (GSubprocess *ffmpeg, gboolean fed, const char *path, GError **error)
{
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  g_autoptr (GBytes) said = NULL;

  if (!g_subprocess_communicate (ffmpeg, nothing, NULL, NULL, &said, error))
    return FALSE;

  gsize       size;
  const char *data = g_bytes_get_data (said, &size);
  if (fed && !size && g_subprocess_get_successful (ffmpeg))
    return TRUE;

  g_autofree char *line = g_strndup (size ? data : "", size);
  line[strcspn (line, "\r\n")] = '\0';
  if (!*line)
    return fail_to_write (path, _("ffmpeg stopped, and gave no reason"), error);
  return liven_fail (error, _("Cannot write '%s': ffmpeg says: %s"), path,
                              line);
}

gboolean
write_with_ffmpeg (Film *film, GError **error)
{
  const char      *path = film->options->output;
  g_autofree char *program = g_find_program_in_path ("ffmpeg");

  if (!program)
    return fail_to_write (
        path, _("This format needs the program ffmpeg, which is not installed"),
                error);

  Output *output = output_open (path, error);
  if (!output || !output_close (output, error))
    return FALSE;

  double           tick = choose_tick (film);
  g_autofree char *url =
      g_strconcat ("file:", output_get_temporary_path (output), NULL);
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();

  g_strv_builder_add (command, program);
  add (command, "-nostdin -loglevel error -xerror -y");
  if (film->options->format == FORMAT_APNG)
    add_apng_words (command, film);
  else
    add_video_words (command, film, tick);
  g_strv_builder_add (command, url);

  g_auto (GStrv)          words = g_strv_builder_end (command);
  g_autoptr (GSubprocess) ffmpeg = g_subprocess_newv (
      (const char *const *) words,
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE
          | G_SUBPROCESS_FLAGS_STDERR_PIPE,
      error);
  if (!ffmpeg)
    return FALSE;
  output_set_writer (output, ffmpeg);

  gboolean fed =
      pipe_frames (film, tick, g_subprocess_get_stdin_pipe (ffmpeg), error);
  return !*error && finish (ffmpeg, fed, path, error);
}
