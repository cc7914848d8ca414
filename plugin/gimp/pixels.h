/* Moving pixels between GIMP's process and this one. */
#pragma once

#include <libgimp/gimp.h>

/* An image with no layers and no undo, which has the precision and resolution
 * of `model`, and its colour profile unless that is a grey one.
 */
GimpImage *liven_new_image_like (GimpImage *model, GimpImageBaseType type,
                                 gint width, gint height);

/* The same with another precision. */
GimpImage *liven_new_image_with_precision (GimpImage        *model,
                                           GimpImageBaseType type, gint width,
                                           gint          height,
                                           GimpPrecision precision);

gboolean liven_check_open (GimpImage *image, GError **error);

/* For when something that was read of the image is no longer there. The error
 * is G_IO_ERROR_BUSY, since another try may well succeed. */
gboolean liven_check_unchanged (gboolean is_unchanged, GError **error);

/* Copies its own pixels into this process, and lays them on `box`, which has
 * their size. With no `format` they keep theirs. */
GeglBuffer *liven_read_drawable (GimpDrawable        *drawable,
                                 const GeglRectangle *box, const Babl *format,
                                 GError **error);

/* The same for what an RGB image shows. */
GeglBuffer *liven_capture (GimpImage *image, const GeglRectangle *box,
                           const Babl *format, GError **error);

/* Fills a drawable with an area of its size. */
void liven_write_drawable (GimpDrawable *drawable, GeglBuffer *pixels,
                           const GeglRectangle *area, GeglAbyssPolicy beyond);

/* In the image's coordinates, before any filter grows it. */
GeglRectangle liven_read_box (GimpLayer *layer);

/* The canvas's bytes, reduced to fit a square of `size`, for comparing. */
GBytes *liven_glance (GimpImage *image, int size);

/* Makes the channel the selection, with no feathering. */
gboolean liven_select_channel (GimpImage *image, GimpChannel *channel);

/* Returns `success`. If that is FALSE, the error is what GIMP said. */
gboolean liven_check_call (gboolean success, GError **error);

/* Sets `error` to what GIMP said about the last call. */
void liven_set_gimp_error (GError **error);
