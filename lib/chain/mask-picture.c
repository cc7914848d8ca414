#include "common/values/picture.h"
#include "common/values/rgba.h"
#include "lib/job/pixels.h"
#include "mask-picture.h"
#include "roles.h"

char *
liven_encode_mask_picture (LivenSource *source, GError **error)
{
  g_autoptr (GeglBuffer) frame =
      source->read (source, &(LivenMoment) { 0 }, NULL, error);
  g_autoptr (LivenMask) mask =
      liven_mask_new (source->canvas.width, source->canvas.height);
  LivenPixels grey = { { 0, 0, mask->width, mask->height },
                       babl_format ("Y'A u8") };

  if (!frame || !liven_pixels_allocate (&grey, error))
    return NULL;

  gegl_buffer_get (frame, &grey.box,
                   MAX (mask->width, mask->height)
                       / (double) MAX (mask->layer_width, mask->layer_height),
                   grey.format, grey.data, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_CLAMP);
  for (int i = 0; i < mask->width * mask->height; i++)
    mask->pixels[i] = (grey.data[2 * i] * grey.data[2 * i + 1] + 127) / 255;
  liven_pixels_clear (&grey);
  return liven_mask_encode (mask);
}

char *
liven_encode_picture_for (GParamSpec *property, LivenSource *source,
                          GError **error)
{
  if (!liven_has_meta (property, "liven:role", "picture"))
    return liven_encode_mask_picture (source, error);

  g_autoptr (GeglBuffer) frame =
      source->read (source, &(LivenMoment) { 0 }, NULL, error);
  g_autoptr (LivenRgba) picture =
      frame ? liven_rgba_from_buffer (frame, &source->canvas) : NULL;

  return picture ? liven_rgba_encode (picture) : NULL;
}
