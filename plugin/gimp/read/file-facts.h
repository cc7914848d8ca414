/* What GIMP's loaders do not tell about a picture's file. */
#pragma once

#include <gio/gio.h>

/* GIMP fills in the rest of a JPEG, PNG or GIF that is cut off. This fails. */
gboolean liven_check_file_is_whole (GFile *file, GError **error);

/* How often a GIF or WebP plays. It is 0 for ever, and for any other file. */
int liven_read_file_loops (GFile *file);

/* FALSE unless it is a PNG, a GIF or a WebP. */
gboolean liven_read_file_size (GFile *file, int *width, int *height);

/* The frames of an animated GIF or WebP, each of which GIMP makes a layer. It
 * is 0 for any other file. */
int liven_count_file_frames (GFile *file);
