/* A sprite sheet: an even grid, filled row by row. */
#pragma once

#include <gegl.h>

#include "sink.h"

typedef struct
{
  int count;
  int columns, rows;
  int cell_width, cell_height;
  int padding; /* between cells only */
  int width, height;
} LivenSheet;

/* `columns` 0 makes the grid as nearly square as it can be; there are never
 * more columns than frames. Checks the limits. */
gboolean liven_sheet_init (LivenSheet *sheet, int count, int cell_width,
                           int cell_height, int columns, int padding,
                           GError **error);

GeglRectangle liven_sheet_get_cell (const LivenSheet *sheet, int frame);

/* An animation in a sheet. Its frames follow those of the one before. */
typedef struct
{
  const char *name; /* in UTF-8 */
  int         count;
} LivenTag;

/* Aseprite's array format. `image` is the sheet's file name, in UTF-8. It has
 * what PixiJS and Phaser need besides. */
char *liven_sheet_describe (const LivenSheet     *sheet,
                            const LivenAnimation *animation, const char *image,
                            const LivenTag *tags, int tag_count);
