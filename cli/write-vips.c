/* PNG and WebP: numbered frames, sheets and animations. libvips encodes to
 * memory, so that it never reads meaning into a file's name. */
#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "progress.h"
#include "syntax.h"
#include "vips-error.h"
#include "write.h"

#define WEBP_MAX_SIDE       16383
#define WEBP_SHORTEST_DELAY 11
#define VIPS_MAX_HEIGHT     10000000

static gboolean
check_encodable (const Options *options, int width, int height, GError **error)
{
  return options->format != FORMAT_WEBP || MAX (width, height) <= WEBP_MAX_SIDE
         || liven_fail (error, _("Cannot write '%s': %dx%d is too large for WebP, whose limit is %d pixels on a side"),
                                 options->output, width, height, WEBP_MAX_SIDE);
}

/* Takes over `image`. */
static gboolean
save (const Options *options, VipsImage *image, Output *output, GError **error)
{
  g_autofree void *data = NULL;
  size_t           size;
  int              status;

  image->Type = VIPS_INTERPRETATION_sRGB;
  if (options->format == FORMAT_PNG)
    status = vips_pngsave_buffer (image, &data, &size, "strip", TRUE, NULL);
  else if (options->quality)
    status =
        vips_webpsave_buffer (image, &data, &size, "strip", TRUE, "Q",
                              options->quality, "smart_subsample", TRUE, NULL);
  else
    status = vips_webpsave_buffer (image, &data, &size, "strip", TRUE,
                                   "lossless", TRUE, NULL);

  g_object_unref (image);
  if (status != 0)
    {
      g_autofree char *cause = take_vips_error ();

      return fail_to_write (options->output, cause, error);
    }
  output_write (output, data, size);
  return output_close (output, error);
}

static gboolean
save_pixels (const Options *options, const guint8 *pixels, int width,
             int height, Output *output, GError **error)
{
  VipsImage *image =
      vips_image_new_from_memory (pixels, (gsize) width * height * PIXEL_SIZE,
                                  width, height, PIXEL_SIZE, VIPS_FORMAT_UCHAR);

  return save (options, image, output, error);
}

gboolean
write_pngs (Film *film, GError **error)
{
  const Options      *options = film->options;
  g_autofree char    *folder = g_path_get_dirname (options->output);
  g_autoptr (Pattern) pattern = pattern_new (options->output);

  if (!pattern && film->count > 1)
    return fail_to_write (options->output,
                          /* xgettext:no-c-format */
                          _("A PNG holds one frame. Number the files, as in 'out/%04d.png', or use --sheet or .apng"),
                            error);
  if (pattern && g_mkdir_with_parents (folder, 0777) != 0)
    return fail_to_write (options->output, g_strerror (errno), error);

  for (int i = 0; i < film->count; i++)
    {
      g_autofree char *path = pattern
                                  ? pattern_format (pattern, options->first + i)
                                  : g_strdup (options->output);
      Output          *output = output_open (path, error);
      const guint8    *pixels = output ? film_render (film, i, error) : NULL;

      if (!pixels
          || !save_pixels (options, pixels, film->width, film->height, output,
                           error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_json (const Film *film, const LivenSheet *sheet, GError **error)
{
  const Options    *options = film->options;
  g_autoptr (GFile) image = g_file_new_for_path (options->output);
  g_autoptr (GFile) file = g_file_new_for_path (options->json);
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (g_file_equal (image, file))
    return fail_to_write (options->json, _("The sheet has the same name"),
                                           error);

  g_autofree char *below =
      folder ? g_file_get_relative_path (folder, image) : NULL;
  g_autofree char *name = below ? g_filename_display_name (below)
                                : g_filename_display_basename (options->output);
  g_autofree char *json =
      liven_sheet_to_json (sheet, film->schedule, name, &film->canvas);
  Output *output = output_open (options->json, error);

  if (!output)
    return FALSE;
  output_write (output, json, strlen (json));
  return output_close (output, error);
}

static gboolean
fill_sheet (Film *film, const LivenSheet *sheet, guint8 *pixels, GError **error)
{
  gsize row_size = (gsize) film->width * PIXEL_SIZE;

  for (int i = 0; i < film->count; i++)
    {
      GeglRectangle cell = liven_sheet_get_cell (sheet, i);
      const guint8 *frame = film_render (film, i, error);

      if (!frame)
        return FALSE;
      for (gsize y = 0; y < (gsize) cell.height; y++)
        memcpy (pixels + ((cell.y + y) * sheet->width + cell.x) * PIXEL_SIZE,
                frame + y * row_size, row_size);
    }
  return TRUE;
}

gboolean
write_sheet (Film *film, GError **error)
{
  const Options *options = film->options;
  LivenSheet     sheet;
  Output        *output;

  if (!liven_sheet_init (&sheet, film->count, film->width, film->height,
                         options->columns, options->padding, error)
      || !check_encodable (options, sheet.width, sheet.height, error)
      || !(output = output_open (options->output, error))
      || (options->json && !write_json (film, &sheet, error)))
    return FALSE;

  g_autofree guint8 *pixels =
      allocate_pixels (sheet.width, sheet.height, error);
  if (!pixels || !fill_sheet (film, &sheet, pixels, error)
      || !save_pixels (options, pixels, sheet.width, sheet.height, output,
                       error))
    return FALSE;

  g_autofree char *note =
      g_strdup_printf (_("Each cell is %dx%d"), film->width, film->height);
  progress_note (note);
  return TRUE;
}

/* To libvips an animation is one tall picture. Its rows are made on demand. */
typedef struct
{
  Film         *film;
  int           frame;
  const guint8 *pixels;
  GError       *error;
} Strip;

/* libvips has one worker (see main), which goes down the picture in order. */
static int
make_rows (VipsRegion *region, void *state, void *data, void *unused,
           gboolean *stop)
{
  Strip          *strip = data;
  Film           *film = strip->film;
  const VipsRect *area = &region->valid;

  for (int y = area->top; y < VIPS_RECT_BOTTOM (area) && !strip->error; y++)
    {
      gsize start = (gsize) (y % film->height) * film->width + area->left;

      if (strip->frame != y / film->height)
        {
          strip->frame = y / film->height;
          strip->pixels = film_render (film, strip->frame, &strip->error);
        }
      if (strip->pixels)
        memcpy (VIPS_REGION_ADDR (region, area->left, y),
                strip->pixels + start * PIXEL_SIZE,
                (gsize) area->width * PIXEL_SIZE);
    }
  return strip->error ? -1 : 0;
}

static VipsImage *
make_tall_image (Strip *strip)
{
  const Film        *film = strip->film;
  VipsImage         *image = vips_image_new ();
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < film->count; i++)
    {
      int delay = liven_schedule_get_delay (film->schedule, i, 1);

      g_array_append_val (delays, delay);
    }

  vips_image_init_fields (image, film->width, film->height * film->count,
                          PIXEL_SIZE, VIPS_FORMAT_UCHAR, VIPS_CODING_NONE,
                          VIPS_INTERPRETATION_sRGB, 1, 1);
  vips_image_pipelinev (image, VIPS_DEMAND_STYLE_THINSTRIP, NULL);
  vips_image_set_int (image, VIPS_META_PAGE_HEIGHT, film->height);
  vips_image_set_array_int (image, "delay", (int *) delays->data, film->count);
  vips_image_set_int (image, "loop", film->options->play_once);
  vips_image_generate (image, NULL, make_rows, NULL, strip, NULL);
  return image;
}

gboolean
write_webp (Film *film, GError **error)
{
  const Options *options = film->options;
  Strip          strip = { film, -1 };
  Output        *output;

  if (film->height * film->count >= VIPS_MAX_HEIGHT)
    return liven_fail (
        error,
        _("Cannot write '%s': at this height the limit for WebP is %d frames"),
          options->output, (VIPS_MAX_HEIGHT - 1) / film->height);
  if (!check_encodable (options, film->width, film->height, error)
      || !film_check_delays (film, 1, WEBP_SHORTEST_DELAY, error)
      || !(output = output_open (options->output, error)))
    return FALSE;

  VipsImage *image = make_tall_image (&strip);
  gboolean   saved = save (options, image, output, error);

  if (!strip.error)
    return saved;
  g_clear_error (error);
  g_propagate_error (error, strip.error);
  return FALSE;
}
