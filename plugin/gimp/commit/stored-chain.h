/* A chain as stored settings hold it: with every value, and with the pictures
 * that it loads in place of their names. */
#pragma once

#include "lib/chain/chain.h"

/* Calls GIMP. The text to store. The pictures are put into `keys`. */
char *liven_store_chain (const LivenChain *chain, GKeyFile *keys,
                         GError **error);

/* Calls GIMP. Any picture that GIMP opens, as the text that the property holds.
 */
char *liven_store_picture_for (GParamSpec *property, const char *path,
                               GError **error);

/* Takes the pictures that no group's chain uses out of `keys`. */
void liven_drop_unused_pictures (GKeyFile *keys);

/* The way back. The pictures become files in the user's cache folder. Fails if
 * the chain could do harm. If `named` is not NULL, each step that still names a
 * file is left out, and the path is added to that array of strings. */
LivenChain *liven_restore_chain (const char *text, GKeyFile *keys,
                                 GPtrArray *named, GError **error);
