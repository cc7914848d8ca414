/* The sinks that write files, chosen by the name's extension. The program must
 * ignore SIGPIPE and SIGXFSZ, so that a write that fails can be reported. */
#pragma once

#include "format.h"
#include "lib/job/limit.h"
#include "lib/job/sink.h"

#define LIVEN_VIDEO_QUALITY 80 /* unless one is given */

typedef struct LivenTarget LivenTarget; /* see target.h */

/* Zero is the default of each, and a format ignores those that it does not
 * use. With a limit on the bytes, the texts and the lists must outlast the
 * sink. */
typedef struct
{
  const char *path; /* may be numbered, as in "out/%04d.png" */
  gboolean    sheet;
  int         columns;
  int         padding;
  const char *json; /* the path of a sheet's JSON */
  const char *tag;  /* the animation's name there */
  const GArray
      *tags; /* or else the LivenTags of several; it must outlast the sink */
  int  quality;
  gboolean dither;
  gboolean loops_given; /* by the user, who is warned if none is stored */
  goffset  max_bytes;
  const LivenTarget *target;

  /* Paths that no output may land on, by whatever name. Each list ends in NULL.
   * `sources` are the files that the frames come from, and `inputs` any others
   * that the job reads. */
  const char *const *sources;
  const char *const *inputs;

  /* Lets a picture replace a source that is one, and the JSON a source's JSON.
   * Numbered files then keep their numbers, which takes the count of those at
   * the start that are not used. */
  gboolean in_place;
  int      skipped_sources;

  /* Is told, in one line, of what will not be as the user may expect. It is
   * called on the job's thread. */
  void (*warn) (const char *line, gpointer data);
  gpointer warn_data;
} LivenFileSettings;

/* It goes by the name, but a target may want an animation in a ".png". */
gboolean liven_file_settings_find_format (const LivenFileSettings *settings,
                                          LivenFormat *format, GError **error);

/* Refuses at once what can be known to fail: the extension, a folder that
 * cannot be written, outputs that collide, a missing ffmpeg. */
LivenSink *liven_file_sink_new (const LivenFileSettings *settings,
                                GError                 **error);

/* The bytes in all the files, once the sink is closed. */
goffset liven_file_sink_get_size (LivenSink *sink);

/* The files that are there now, and that writing `count` frames from the frame
 * `first` would replace. The list ends in NULL. */
GStrv liven_list_replaced_files (const LivenFileSettings *settings, int first,
                                 int count);

/* For a sheet whose picture is saved by other means, under `settings->path`:
 * writes only its JSON, and replaces an older file only if that works. */
gboolean liven_write_sheet_json (const LivenFileSettings *settings,
                                 const LivenAnimation    *animation,
                                 GError                 **error);
