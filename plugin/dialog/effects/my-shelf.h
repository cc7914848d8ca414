/* The gallery's shelf of the user's own looks, with the ways to import, export
 * and delete them. */
#pragma once

#include "shelf.h"

/* `add` is given each tile to put on the shelf, now and after every change. */
void liven_stock_my_shelf (LivenShelf *shelf, GtkCallback add, gpointer data);
