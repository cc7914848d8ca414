#include "config.h"

#include <glib/gi18n.h>

#include "lib/job/limit.h"
#include "pixels.h"

GimpImage *
liven_new_image_with_precision (GimpImage *model, GimpImageBaseType type,
                                gint width, gint height,
                                GimpPrecision precision)
{
  GimpImage *image =
      gimp_image_new_with_precision (width, height, type, precision);
  GimpColorProfile *profile = gimp_image_get_color_profile (model);
  gdouble           x_resolution, y_resolution;

  gimp_image_undo_disable (image);
  if (profile && gimp_color_profile_is_rgb (profile))
    gimp_image_set_color_profile (image, profile);
  g_clear_object (&profile);

  gimp_image_get_resolution (model, &x_resolution, &y_resolution);
  gimp_image_set_resolution (image, x_resolution, y_resolution);
  gimp_image_set_unit (image, gimp_image_get_unit (model));
  return image;
}

GimpImage *
liven_new_image_like (GimpImage *model, GimpImageBaseType type, gint width,
                      gint height)
{
  return liven_new_image_with_precision (model, type, width, height,
                                         gimp_image_get_precision (model));
}

gboolean
liven_check_open (GimpImage *image, GError **error)
{
  return gimp_image_is_valid (image)
         || liven_fail (error, _ ("The image has been closed."));
}

gboolean
liven_check_unchanged (gboolean is_unchanged, GError **error)
{
  if (!is_unchanged)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         _ ("The image has just changed. Try again."));
  return is_unchanged;
}

GeglBuffer *
liven_read_drawable (GimpDrawable *drawable, const GeglRectangle *box,
                     const Babl *format, GError **error)
{
  g_autoptr (GeglBuffer) remote = gimp_drawable_get_buffer (drawable);
  GeglBuffer            *local;

  if (!liven_check_call (remote != NULL, error))
    return NULL;
  local =
      gegl_buffer_new (box, format ? format : gegl_buffer_get_format (remote));
  gegl_buffer_copy (remote, NULL, GEGL_ABYSS_NONE, local, box);
  return local;
}

void
liven_write_drawable (GimpDrawable *drawable, GeglBuffer *pixels,
                      const GeglRectangle *area, GeglAbyssPolicy beyond)
{
  g_autoptr (GeglBuffer) remote = gimp_drawable_get_buffer (drawable);

  gegl_buffer_copy (pixels, area, beyond, remote,
                    GEGL_RECTANGLE (0, 0, area->width, area->height));
  gegl_buffer_flush (remote);
  gimp_drawable_update (drawable, 0, 0, area->width, area->height);
}

GeglBuffer *
liven_capture (GimpImage *image, const GeglRectangle *box, const Babl *format,
               GError **error)
{
  GimpLayer  *layer = gimp_layer_new_from_visible (image, image, NULL);
  GeglBuffer *pixels;

  if (!liven_check_call (layer != NULL, error))
    return NULL;
  pixels = liven_read_drawable (GIMP_DRAWABLE (layer), box, format, error);
  gimp_item_delete (GIMP_ITEM (layer));
  return pixels;
}

GeglRectangle
liven_read_box (GimpLayer *layer)
{
  GimpDrawable *drawable = GIMP_DRAWABLE (layer);
  GeglRectangle box = { 0, 0, gimp_drawable_get_width (drawable),
                        gimp_drawable_get_height (drawable) };

  gimp_drawable_get_offsets (drawable, &box.x, &box.y);
  return box;
}

GBytes *
liven_glance (GimpImage *image, int size)
{
  int width = MIN (size, gimp_image_get_width (image));
  int height = MIN (size, gimp_image_get_height (image));
  int bytes;

  return gimp_image_get_thumbnail_data (image, &width, &height, &bytes);
}

gboolean
liven_select_channel (GimpImage *image, GimpChannel *channel)
{
  gboolean success;

  gimp_context_push ();
  gimp_context_set_feather (FALSE);
  success = gimp_image_select_item (image, GIMP_CHANNEL_OP_REPLACE,
                                    GIMP_ITEM (channel));
  gimp_context_pop ();
  return success;
}

gboolean
liven_check_call (gboolean success, GError **error)
{
  if (!success)
    liven_set_gimp_error (error);
  return success;
}

void
liven_set_gimp_error (GError **error)
{
  g_set_error_literal (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
                       gimp_pdb_get_last_error (gimp_get_pdb ()));
}
