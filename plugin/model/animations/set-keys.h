/* A set of animations as groups of a key file. See docs/formats.md. */
#pragma once

#include "set.h"

/* The text for a chain, and the way back. Each may use the rest of `keys`. */
typedef char *(*LivenChainWriter) (const LivenChain *chain, GKeyFile *keys,
                                   GError **error);
typedef LivenChain *(*LivenChainReader) (const char *text, GKeyFile *keys,
                                         gpointer data, GError **error);

/* Replaces those that `keys` has. */
gboolean liven_animation_set_write (const LivenAnimationSet *set,
                                    GKeyFile *keys, LivenChainWriter write,
                                    GError **error);

/* Adds all that is good to the empty `set`, and reports the first fault. */
gboolean liven_animation_set_read (LivenAnimationSet *set, GKeyFile *keys,
                                   LivenChainReader read, gpointer data,
                                   GError **error);
