/* The command line, checked. */
#pragma once

#include "frames/frames.h"

#define DEFAULT_FRAMES 24
#define DEFAULT_FPS    12.5

typedef enum
{
  FORMAT_GIF,
  FORMAT_WEBP,
  FORMAT_PNG,
  FORMAT_APNG,
  FORMAT_MP4,
  FORMAT_WEBM
} Format;

/* A number that was not given is 0, unless it says otherwise. */
typedef struct
{
  gboolean version;
  gboolean list;
  char    *describe;

  char  *input;
  char  *output;
  char **chain;
  Format format;
  int    cell_width, cell_height;

  int         frames;
  double      fps;
  int         repeat;
  int         hold;
  LivenTiming timing;
  int         first, last; /* `last` is -1 without --range */

  gboolean sheet;
  int      columns;
  int      padding;
  char    *json;

  gboolean keep_palette;
  gboolean dither;
  gboolean play_once;
  int      quality;
  guint8   background[4]; /* transparent when there is none */
} Options;

/* Reads `arguments`, which start with the program's name, into the zeroed
 * `options`. For --help it prints that and exits. */
gboolean options_parse (Options *options, char **arguments, GError **error);
void     options_clear (Options *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)
