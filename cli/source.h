/* The input, as frames of 8-bit sRGB with alpha, decoded when asked for. */
#pragma once

#include "frames/frames.h"

#define PIXEL_FORMAT (babl_format ("R'G'B'A u8"))
#define PIXEL_SIZE   4

typedef struct Source Source;

/* Each kind of source starts with this. */
struct Source
{
  char    *path;
  int      width, height;
  int      count;
  int     *durations; /* ms; NULL if the source has no timing */
  gboolean indexed;

  /* Fills packed rows. Frames come in any order, but fastest in their own. */
  gboolean (*read) (Source *source, int frame, guint8 *pixels, GError **error);
  void (*close) (Source *source);
};

/* A picture, an animation, or a pattern that names a sequence. */
Source *source_open (const char *path, GError **error);
Source *source_open_file (const char *path, GError **error);
void    source_free (Source *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, source_free)

/* The first `count` cells of a sprite sheet, or with 0 all of them. */
Source *source_cut_cells (Source *sheet, int width, int height, int count,
                          GError **error);

/* Returns a new buffer. */
GeglBuffer *source_read_buffer (Source *source, int frame, GError **error);

/* Cleared pixels, for g_free(). Lack of memory is an error, not a crash. */
guint8 *allocate_pixels (int width, int height, GError **error);

/* The rest is for the kinds of source. */

Source *source_open_gif (const char *path, GBytes *file, GError **error);
Source *source_open_vips (const char *path, GBytes *file, GError **error);
Source *source_open_sequence (const char *pattern, GError **error);

/* Sets the error for a file that cannot be read, and is FALSE. */
gboolean fail_to_read (const char *path, const char *reason, GError **error);
gboolean fail_as_damaged (const char *path, const char *detail, GError **error);

/* Holds the source's size and count against the limits. */
gboolean source_check_limits (const Source *source, GError **error);
