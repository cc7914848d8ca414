/* What to render: a procedure's arguments, checked and parsed, with a scene. It
 * is never changed and is counted, so threads can share it. Making one does not
 * call GIMP. */
#pragma once

#include <libgimp/gimp.h>

#include "lib/job/cut.h"
#include "plugin/model/frame-layers.h"
#include "lib/job/job.h"
#include "lib/write/file-sink.h"
#include "plugin/model/scene/scene.h"

typedef struct
{
  LivenScene       *scene;
  LivenChain       *chain; /* the "effects" argument */
  LivenJobSettings  job;
  LivenFileSettings file;    /* its path is NULL for a new image */
  char             *warning; /* about effects whose place is lost, or NULL */
  gboolean          indexed; /* whether a new image is */

  /* For all of an image's animations: a request for each, which has a name. A
   * sheet holds them all, and any other file is written for each. */
  GPtrArray *parts;
  char      *name;

  /* These are for Apply to Frames. */
  gboolean     layers_are_frames;
  LivenCompose compose;
  LivenCut     cut;
} LivenRequest;

/* `config` is that of either procedure. The scene is copied, and so is `chain`,
 * which stands for the "effects" argument unless it is NULL. */
LivenRequest *liven_request_new (GimpProcedureConfig *config,
                                 const LivenScene    *scene,
                                 const LivenChain *chain, GError **error);
LivenRequest *liven_request_ref (LivenRequest *request);
void          liven_request_unref (LivenRequest *request);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenRequest, liven_request_unref)

static inline gboolean
liven_request_has_file_for_each (const LivenRequest *request)
{
  return request->parts && !request->file.sheet;
}

/* The files that are there now, and that the request would replace. */
GStrv liven_request_list_replaced_files (const LivenRequest *request);
