/* GIFs: giflib decodes the images, and they are composed here as browsers do.
 */
#include "config.h"

#include <gif_lib.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "source.h"

typedef struct
{
  Source               source;
  GInputStream        *stream;
  GifFileType         *gif;
  GraphicsControlBlock control; /* of the image that the reader is at */
  int                  drawn;   /* images so far */
  guint8              *canvas;
  guint8              *underneath; /* the canvas before that image */
} GifSource;

static int
supply (GifFileType *gif, GifByteType *bytes, int size)
{
  return g_input_stream_read (gif->UserData, bytes, size, NULL, NULL);
}

static gboolean
fail_with_code (GifSource *self, int code, GError **error)
{
  const char *detail = GifErrorString (code);

  return fail_as_damaged (self->source.path, detail ? detail : "GIF", error);
}

static gboolean
rewind_gif (GifSource *self, GError **error)
{
  int code = 0;

  if (self->gif)
    DGifCloseFile (self->gif, NULL);
  g_seekable_seek (G_SEEKABLE (self->stream), 0, G_SEEK_SET, NULL, NULL);
  self->gif = DGifOpen (self->stream, supply, &code);
  self->drawn = 0;
  return self->gif || fail_with_code (self, code, error);
}

static gboolean
read_extension (GifSource *self)
{
  GifByteType *block;
  int          kind;

  if (!DGifGetExtension (self->gif, &kind, &block))
    return FALSE;
  if (block && kind == GRAPHICS_EXT_FUNC_CODE)
    DGifExtensionToGCB (block[0], block + 1, &self->control);
  while (block)
    if (!DGifGetExtensionNext (self->gif, &block))
      return FALSE;
  return TRUE;
}

/* Reads up to the next image's pixels, or to the end of the file. */
static gboolean
find_image (GifSource *self, gboolean *found)
{
  GifRecordType type;

  self->control =
      (GraphicsControlBlock) { .TransparentColor = NO_TRANSPARENT_COLOR };
  do
    if (!DGifGetRecordType (self->gif, &type)
        || (type == EXTENSION_RECORD_TYPE && !read_extension (self)))
      return FALSE;
  while (type == EXTENSION_RECORD_TYPE);

  *found = type == IMAGE_DESC_RECORD_TYPE;
  return !*found || DGifGetImageDesc (self->gif);
}

static gboolean
skip_pixels (GifFileType *gif)
{
  GifByteType *block;

  do
    if (!DGifGetCodeNext (gif, &block))
      return FALSE;
  while (block);
  return TRUE;
}

/* Walks the whole file without decoding it, which also finds truncation. */
static gboolean
survey (GifSource *self, GError **error)
{
  Source      *source = &self->source;
  GifFileType *gif = self->gif;

  source->width = gif->SWidth;
  source->height = gif->SHeight;
  source->durations = g_new (int, LIVEN_MAX_FRAMES);

  for (;;)
    {
      gboolean found;

      if (!find_image (self, &found) || (found && !skip_pixels (gif)))
        return fail_with_code (self, gif->Error, error);
      if (!found)
        return source_check_limits (source, error);

      /* An image may claim to be larger than the screen. */
      Source image = { source->path, MAX (gif->Image.Width, 1),
                       MAX (gif->Image.Height, 1), ++source->count };
      if (!source_check_limits (&image, error))
        return FALSE;
      if (!gif->Image.ColorMap && !gif->SColorMap)
        return fail_as_damaged (source->path, _("it has no color table"),
                                                error);
      source->durations[source->count - 1] = self->control.DelayTime * 10;
    }
}

/* How much of a row of the image is on the canvas, and where. */
static int
locate_row (GifSource *self, int row, guint8 **pixels)
{
  const GifImageDesc *image = &self->gif->Image;
  int                 y = image->Top + row;
  int width = MIN (image->Width, self->source.width - image->Left);

  if (y >= self->source.height || width <= 0)
    return 0;
  *pixels = self->canvas
            + ((gsize) y * self->source.width + image->Left) * PIXEL_SIZE;
  return width;
}

static void
draw_row (GifSource *self, int row, const GifPixelType *indices)
{
  const GifFileType    *gif = self->gif;
  const ColorMapObject *map =
      gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
  guint8 *pixel = NULL;
  int     width = locate_row (self, row, &pixel);

  for (int x = 0; x < width; x++, pixel += PIXEL_SIZE)
    if (indices[x] != self->control.TransparentColor)
      {
        GifColorType color = { 0 };

        if (indices[x] < map->ColorCount)
          color = map->Colors[indices[x]];
        pixel[0] = color.Red;
        pixel[1] = color.Green;
        pixel[2] = color.Blue;
        pixel[3] = 255;
      }
}

static gboolean
draw_image (GifSource *self)
{
  /* The first row and the step of each pass. */
  static const int plain[][2] = { { 0, 1 }, { 0 } };
  static const int interlaced[][2] = {
    { 0, 8 }, { 4, 8 }, { 2, 4 }, { 1, 2 }, { 0 }
  };
  const GifImageDesc *image = &self->gif->Image;

  if (!image->Width || !image->Height)
    return skip_pixels (self->gif);

  g_autoptr (GByteArray) indices = g_byte_array_sized_new (image->Width);
  for (const int (*pass)[2] = image->Interlace ? interlaced : plain; (*pass)[1];
       pass++)
    for (int row = (*pass)[0]; row < image->Height; row += (*pass)[1])
      {
        if (!DGifGetLine (self->gif, indices->data, image->Width))
          return FALSE;
        draw_row (self, row, indices->data);
      }
  return TRUE;
}

static gsize
canvas_size (const GifSource *self)
{
  return (gsize) self->source.width * self->source.height * PIXEL_SIZE;
}

static void
dispose_of_image (GifSource *self)
{
  if (self->control.DisposalMode == DISPOSE_PREVIOUS)
    memcpy (self->canvas, self->underneath, canvas_size (self));
  else if (self->control.DisposalMode == DISPOSE_BACKGROUND)
    for (int row = 0; row < self->gif->Image.Height; row++)
      {
        guint8 *pixels;
        gsize   width = locate_row (self, row, &pixels);

        if (width)
          memset (pixels, 0, width * PIXEL_SIZE);
      }
}

static gboolean
advance (GifSource *self, GError **error)
{
  gboolean found;

  if (self->drawn++)
    dispose_of_image (self);
  else
    memset (self->canvas, 0, canvas_size (self));

  if (!find_image (self, &found))
    return fail_with_code (self, self->gif->Error, error);
  if (self->control.DisposalMode == DISPOSE_PREVIOUS)
    memcpy (self->underneath, self->canvas, canvas_size (self));
  return draw_image (self) || fail_with_code (self, self->gif->Error, error);
}

static gboolean
read_gif (Source *source, int frame, guint8 *pixels, GError **error)
{
  GifSource *self = (GifSource *) source;

  if (frame + 1 < self->drawn && !rewind_gif (self, error))
    return FALSE;
  while (self->drawn <= frame)
    if (!advance (self, error))
      return FALSE;
  memcpy (pixels, self->canvas, canvas_size (self));
  return TRUE;
}

static void
close_gif (Source *source)
{
  GifSource *self = (GifSource *) source;

  if (self->gif)
    DGifCloseFile (self->gif, NULL);
  g_object_unref (self->stream);
  g_free (self->canvas);
  g_free (self->underneath);
}

Source *
source_open_gif (const char *path, GBytes *file, GError **error)
{
  GifSource *self = g_new0 (GifSource, 1);
  Source    *source = &self->source;

  *source = (Source) { g_strdup (path), .indexed = TRUE, .read = read_gif,
                       .close = close_gif };
  self->stream = g_memory_input_stream_new_from_bytes (file);
  if (rewind_gif (self, error) && survey (self, error)
      && rewind_gif (self, error)
      && (self->canvas = allocate_pixels (source->width, source->height, error))
      && (self->underneath =
              allocate_pixels (source->width, source->height, error)))
    return source;
  source_free (source);
  return NULL;
}
