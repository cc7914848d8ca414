/* Runs a request into its file, or else into a new image. */
#pragma once

#include "request.h"

typedef struct
{
  GimpImage *image; /* NULL after a file; it has no display yet */
  int        cell_width, cell_height;
  goffset    bytes;    /* in all the files */
  char     **warnings; /* lines, ending in NULL */
  char     **paths;    /* if a file was written for each animation */
} LivenResult;

void liven_result_free (LivenResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenResult, liven_result_free)

/* For the user: the name of the file that was asked for, or else those of the
 * files that were written for it. */
char *liven_result_name_files (const LivenResult *result, GFile *file);

/* Calls GIMP. It renders the image as it is now with the scene's changes, asks
 * nothing and stores nothing. `progress` is called on this thread, and may be
 * NULL. A failure leaves no image, and all files as they were, but for
 * those of the animations that were already done. */
LivenResult *liven_export (GimpImage *image, LivenRequest *request,
                           LivenProgressFunc progress, gpointer data,
                           GCancellable *cancellable, GError **error);
