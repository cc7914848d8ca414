/* Several animations of one picture, one after another in equal cells that
 * share a pivot. Each is rendered at its own size, and a last job gives them
 * all one scale, one frame and one background. */
#pragma once

#include "job.h"

typedef struct LivenAtlas LivenAtlas;

LivenAtlas *liven_atlas_new (void);
void        liven_atlas_free (LivenAtlas *atlas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenAtlas, liven_atlas_free)

/* Takes out of one animation's settings what the last job does. */
void liven_atlas_prepare_part (LivenJobSettings *settings);

/* Runs a job that has such settings, and keeps its frames. */
gboolean liven_atlas_add (LivenAtlas *atlas, const char *name, LivenJob *job,
                          LivenProgressFunc progress, gpointer data,
                          GCancellable *cancellable, GError **error);

/* A LivenTag for each that has been added. The atlas keeps the array. */
const GArray *liven_atlas_get_tags (LivenAtlas *atlas);

/* The last job, which borrows the atlas. It takes only the size, the palette
 * and the background from `settings`. */
LivenJob *liven_atlas_new_job (LivenAtlas             *atlas,
                               const LivenJobSettings *settings,
                               GCancellable *cancellable, GError **error);
