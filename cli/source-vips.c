/* PNG, JPEG, TIFF and WebP, through libvips. */
#include "config.h"

#include <glib/gi18n.h>

#include "source.h"
#include "vips-error.h"

#define STRIP_HEIGHT 16

typedef struct
{
  Source      source;
  GBytes     *file;
  const char *loader;
  VipsImage  *image;      /* all frames, one under another */
  int         next_frame; /* 0 until decoding has started */
} VipsReader;

static gboolean
fail_in_vips (VipsReader *self, GError **error)
{
  g_autofree char *cause = take_vips_error ();

  return fail_as_damaged (self->source.path, *cause ? cause : self->loader,
                          error);
}

/* By content, never by name; and none of libvips's many other formats. */
static const char *
find_loader (GBytes *file)
{
  static const struct
  {
    const char *loader;
    gsize       offset;
    const char *signature;
  } kinds[] = {
    { "pngload_buffer", 0, "\x89PNG" },
    { "jpegload_buffer", 0, "\xff\xd8\xff" },
    { "webpload_buffer", 8, "WEBP" },
    { "tiffload_buffer", 0, "II*" },
    { "tiffload_buffer", 0, "II+" },
    { "tiffload_buffer", 0, "MM" },
  };
  gsize       size;
  const char *data = g_bytes_get_data (file, &size);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      gsize length = strlen (kinds[i].signature);

      if (size >= kinds[i].offset + length
          && memcmp (data + kinds[i].offset, kinds[i].signature, length) == 0)
        return kinds[i].loader;
    }
  return NULL;
}

/* libvips would give an APNG's first frame, and say nothing. */
static gboolean
is_animated_png (GBytes *file)
{
  gsize       size;
  const char *data = g_bytes_get_data (file, &size);
  guint32     length;

  /* Past the signature, a chunk is a length, a type, data and a checksum. */
  for (guint64 at = 8; at + 8 <= size;
       at += 12 + (guint64) GUINT32_FROM_BE (length))
    {
      memcpy (&length, data + at, sizeof length);
      if (memcmp (data + at + 4, "acTL", 4) == 0)
        return TRUE;
    }
  return FALSE;
}

/* Puts an operation's result in place of the image that it was made from. */
static gboolean
step (VipsReader *self, int status, VipsImage **result)
{
  if (status != 0)
    return FALSE;
  g_clear_object (&self->image);
  self->image = *result;
  return TRUE;
}

static gboolean
load (VipsReader *self)
{
  gsize       size;
  const void *data = g_bytes_get_data (self->file, &size);
  VipsBlob   *blob = vips_blob_new (NULL, data, size);
  VipsImage  *result;

  /* An animation streams; a still may have to be turned, which cannot. */
  int status = self->source.count > 1
                   ? vips_call (self->loader, blob, &result, "fail_on",
                                VIPS_FAIL_ON_ERROR, "access",
                                VIPS_ACCESS_SEQUENTIAL, "n", -1, NULL)
                   : vips_call (self->loader, blob, &result, "fail_on",
                                VIPS_FAIL_ON_ERROR, "memory", TRUE, NULL);

  vips_area_unref (VIPS_AREA (blob));
  return step (self, status, &result);
}

/* A round trip through an sRGB profile would move some colours by a level. */
static gboolean
has_other_profile (VipsImage *image)
{
  const void *profile;
  size_t      size;
  const char *problem = NULL;

  return vips_image_get_typeof (image, VIPS_META_ICC_NAME)
         && vips_image_get_blob (image, VIPS_META_ICC_NAME, &profile, &size)
                == 0
         && babl_space_from_icc (
                profile, size, BABL_ICC_INTENT_RELATIVE_COLORIMETRIC, &problem)
                != babl_space ("sRGB");
}

static gboolean
convert (VipsReader *self)
{
  VipsImage *out;

  if (self->source.count == 1
      && !step (self, vips_autorot (self->image, &out, NULL), &out))
    return FALSE;
  if (has_other_profile (self->image)
      && !step (self,
                vips_icc_transform (self->image, &out, "srgb", "embedded", TRUE,
                                    NULL),
                &out))
    return FALSE;
  if (!step (
          self,
          vips_colourspace (self->image, &out, VIPS_INTERPRETATION_sRGB, NULL),
          &out)
      || !step (self, vips_cast_uchar (self->image, &out, NULL), &out)
      || !step (self, vips_bandjoin_const1 (self->image, &out, 255, NULL),
                &out))
    return FALSE;
  /* The band just joined is the alpha only where there was none. */
  return step (self,
               vips_extract_band (self->image, &out, 0, "n", PIXEL_SIZE, NULL),
               &out);
}

static gboolean
decode_frame (VipsReader *self, guint8 *pixels)
{
  const Source *source = &self->source;
  gsize         stride = (gsize) source->width * PIXEL_SIZE;
  int           top = self->next_frame++ * source->height;
  /* A region belongs to one thread, and the next frame may be read on another.
   */
  VipsRegion *region = vips_region_new (self->image);
  gboolean    good = region != NULL;

  for (int y = 0; good && y < source->height; y += STRIP_HEIGHT)
    {
      VipsRect strip = { 0, top + y, source->width,
                         MIN (STRIP_HEIGHT, source->height - y) };

      good = vips_region_prepare (region, &strip) == 0;
      for (int row = 0; good && row < strip.height; row++)
        memcpy (pixels + (y + row) * stride,
                VIPS_REGION_ADDR (region, 0, strip.top + row), stride);
    }
  g_clear_object (&region);
  return good;
}

static gboolean
read_vips (Source *source, int frame, guint8 *pixels, GError **error)
{
  VipsReader *self = (VipsReader *) source;

  if (frame < self->next_frame)
    self->next_frame = 0;
  if (self->next_frame == 0 && !(load (self) && convert (self)))
    return fail_in_vips (self, error);
  while (self->next_frame <= frame)
    if (!decode_frame (self, pixels))
      return fail_in_vips (self, error);
  if (self->next_frame == source->count)
    g_clear_object (&self->image);
  return TRUE;
}

static void
close_vips (Source *source)
{
  g_clear_object (&((VipsReader *) source)->image);
  g_bytes_unref (((VipsReader *) source)->file);
}

static gboolean
read_header (VipsReader *self, GError **error)
{
  Source *source = &self->source;

  if (!self->loader)
    return fail_to_read (source->path,
                         _("It is not a PNG, JPEG, TIFF, WebP or GIF file"),
                           error);
  if (g_str_has_prefix (self->loader, "png") && is_animated_png (self->file))
    return fail_to_read (
        source->path,
        _("It is an animated PNG; convert it to WebP or to numbered PNGs"),
          error);
  if (!load (self))
    return fail_in_vips (self, error);

  VipsImage *image = self->image;
  int       *delays, count;

  /* What libvips takes such numbers to mean depends on its version. */
  if (image->BandFmt != VIPS_FORMAT_UCHAR
      && image->BandFmt != VIPS_FORMAT_USHORT)
    return fail_to_read (
        source->path, _("Only 8-bit and 16-bit integer pictures can be read"),
                        error);
  if (vips_image_get_typeof (image, "delay")
      && vips_image_get_array_int (image, "delay", &delays, &count) == 0
      && count > 1)
    {
      source->count = count;
      source->durations = g_memdup2 (delays, count * sizeof *delays);
    }

  gboolean turned =
      source->count == 1 && vips_image_get_orientation_swap (image);
  source->width = turned ? image->Ysize : image->Xsize;
  source->height = turned ? image->Xsize : image->Ysize;
  source->indexed = vips_image_get_typeof (image, "palette")
                    || vips_image_get_typeof (image, "palette-bit-depth");
  return source_check_limits (source, error);
}

Source *
source_open_vips (const char *path, GBytes *file, GError **error)
{
  VipsReader *self = g_new0 (VipsReader, 1);
  Source     *source = &self->source;

  *source = (Source) { g_strdup (path), .count = 1, .read = read_vips,
                       .close = close_vips };
  self->file = g_bytes_ref (file);
  self->loader = find_loader (file);
  if (read_header (self, error))
    return source;
  source_free (source);
  return NULL;
}
