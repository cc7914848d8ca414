/* A button that shows one look of an effect, or a saved look, on the user's own
 * picture. It plays, unless the desktop has animations off and it is not being
 * pointed at.
 */
#pragma once

#include <gtk/gtk.h>

#include "lib/chain/looks/saved-look.h"
#include "sample.h"

#define LIVEN_TILE_WIDTH  132
#define LIVEN_TILE_HEIGHT 88

#define LIVEN_TYPE_LOOK_TILE (liven_look_tile_get_type ())
G_DECLARE_FINAL_TYPE (LivenLookTile, liven_look_tile, LIVEN, LOOK_TILE,
                      GtkButton)

/* `look` is NULL for an effect that has none. */
GtkWidget *liven_look_tile_new (const char *operation, const char *look);
GtkWidget *liven_look_tile_new_saved (const LivenSavedLook *look);

/* For a tile that stands among those of other effects. */
void liven_look_tile_name_effect (LivenLookTile *tile);

/* It renders on the queue, and not before it is in view. */
void liven_look_tile_set_sample (LivenLookTile *tile, LivenSample *sample);

/* How well a search fits it. More is better, and 0 is not at all. */
int liven_look_tile_rate (LivenLookTile *tile, const char *words);

/* Whether it is suggested for a LivenSample's kind of picture. */
gboolean liven_look_tile_suits (LivenLookTile *tile, const char *kind);

/* Why the look cannot work on a flat picture, or NULL. */
const char *liven_look_tile_get_needs (LivenLookTile *tile);

/* The tile keeps its steps. */
const LivenChain *liven_look_tile_get_chain (LivenLookTile *tile);
