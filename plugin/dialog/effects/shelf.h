/* A part of the gallery: a heading, and rows of LivenLookTiles. */
#pragma once

#include "look-tile.h"

typedef struct
{
  GtkWidget  *widget, *heading, *grid;
  const char *group; /* the name of the page that it is on */
  GPtrArray  *tiles;
  int         place; /* among the shelves, when there is no search */

  /* Since it was last arranged. */
  LivenLookTile *best;
  int            rating;
} LivenShelf;

/* Free it only once its widget has been destroyed, or is about to be. */
LivenShelf *liven_shelf_new (const char *group);
void        liven_shelf_free (LivenShelf *shelf);

/* `about` may be NULL. */
void liven_shelf_set_heading (LivenShelf *shelf, const char *title,
                              const char *about);

void liven_shelf_add (LivenShelf *shelf, GtkWidget *tile);
void liven_shelf_clear (LivenShelf *shelf);

typedef int (*LivenTileRater) (LivenLookTile *tile, const char *text);

/* Shows the tiles that are rated over 0, with the best first. With no `rate` it
 * shows all in their own order. */
void liven_shelf_arrange (LivenShelf *shelf, LivenTileRater rate,
                          const char *text);
