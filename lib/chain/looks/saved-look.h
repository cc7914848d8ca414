/* A look or a stack of effects that a user has saved as a file, which may be a
 * stranger's. See docs/formats.md. */
#pragma once

#include "lib/chain/chain.h"

#define LIVEN_LOOK_EXTENSION ".liven"

typedef struct
{
  char       *name;
  LivenChain *chain; /* of Liven's effects, which name no file */
} LivenSavedLook;

/* Copies the LivenSteps without what was taken from their picture, such as
 * their masks. Fails for a step that no look may have. */
LivenSavedLook *liven_saved_look_new (const char *name, const GPtrArray *steps,
                                      GError **error);
void            liven_saved_look_free (LivenSavedLook *look);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenSavedLook, liven_saved_look_free)

LivenSavedLook *liven_saved_look_load (const char *path, GError **error);
gboolean liven_saved_look_write (const LivenSavedLook *look, const char *path,
                                 GError **error);
