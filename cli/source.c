#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "source.h"
#include "syntax.h"

gboolean
fail_to_read (const char *path, const char *reason, GError **error)
{
  return liven_fail (error, _("Cannot read '%s': %s"), path, reason);
}

gboolean
fail_as_damaged (const char *path, const char *detail, GError **error)
{
  return liven_fail (
      error, _("Cannot read '%s': The file is truncated or damaged (%s)"), path,
               detail);
}

gboolean
source_check_limits (const Source *source, GError **error)
{
  g_autoptr (GError) excess = NULL;

  return (liven_check_size (source->width, source->height, &excess)
          && liven_check_frame_count (source->count, &excess))
         || fail_to_read (source->path, excess->message, error);
}

static GBytes *
map_file (const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    fail_to_read (path, g_strerror (errno), error);
  else if (!S_ISREG (status.st_mode))
    fail_to_read (path, _("It is not an ordinary file"), error);
  else if (status.st_size == 0)
    fail_to_read (path, _("The file is empty"), error);
  else
    {
      g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);

      return file ? g_mapped_file_get_bytes (file) : NULL;
    }
  return NULL;
}

Source *
source_open_file (const char *path, GError **error)
{
  g_autoptr (GBytes) file = map_file (path, error);

  if (!file)
    return NULL;

  gsize       size;
  const char *data = g_bytes_get_data (file, &size);

  if (size >= 4 && memcmp (data, "GIF8", 4) == 0)
    return source_open_gif (path, file, error);
  return source_open_vips (path, file, error);
}

Source *
source_open (const char *path, GError **error)
{
  g_autoptr (Pattern) pattern = pattern_new (path);

  if (pattern && !g_file_test (path, G_FILE_TEST_EXISTS))
    return source_open_sequence (path, error);
  return source_open_file (path, error);
}

void
source_free (Source *source)
{
  source->close (source);
  g_free (source->path);
  g_free (source->durations);
  g_free (source);
}

guint8 *
allocate_pixels (int width, int height, GError **error)
{
  guint8 *pixels = g_try_malloc0_n ((gsize) width * height, PIXEL_SIZE);

  if (!pixels)
    g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_TOO_LARGE,
                 _("There is not enough memory for a picture of %dx%d"), width,
                   height);
  return pixels;
}

GeglBuffer *
source_read_buffer (Source *source, int frame, GError **error)
{
  GeglRectangle      extent = { 0, 0, source->width, source->height };
  g_autofree guint8 *pixels =
      allocate_pixels (extent.width, extent.height, error);

  if (!pixels || !source->read (source, frame, pixels, error))
    return NULL;

  GeglBuffer *buffer = gegl_buffer_new (&extent, PIXEL_FORMAT);
  gegl_buffer_set (buffer, &extent, 0, PIXEL_FORMAT, pixels,
                   GEGL_AUTO_ROWSTRIDE);
  return buffer;
}
