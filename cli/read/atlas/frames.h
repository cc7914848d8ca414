/* Which cells make each frame of a sheet, and the order of the frames. */
#pragma once

#include "cells.h"

typedef struct
{
  char      *name;
  GPtrArray *cells; /* one, or one for each layer, from the bottom */
  int        x, y;  /* its corner, where pivots line the frames up */
} Frame;

/* Returns Frames, which borrow the cells. */
GPtrArray *list_frames (Cells *cells);
