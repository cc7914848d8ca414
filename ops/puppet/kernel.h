#pragma once

#include "shading/kernel.h"

/* Cells are tested against a patch in runs of this many. */
#define LIVEN_RUN 8

typedef struct
{
  float x, y;           /* where it is now */
  float back_x, back_y; /* the way to where it was */
} LivenVertex;

typedef struct
{
  float left, top, right, bottom;
} LivenRunBox;

/* The bent mesh, in pixels or in pixel art's blocks. */
typedef struct
{
  LivenVertex *vertices;
  int          columns;
  const int   *cells; /* each one's top left vertex, from back to front */
  int          cell_count;
  LivenRunBox *boxes;
} LivenBentMesh;

/* Where the triangles are drawn. Where several cover a pixel, it takes the one
 * that is `layer` from the back, or with `is_last` any later one. */
typedef struct
{
  LivenRect rect;
  float    *x, *y; /* where each pixel comes from */
  int       stride;
  uint8_t  *counts; /* of the triangles over each pixel; `rect.width` a row */
  int       layer;
  bool      is_last;

  int most; /* becomes the greatest count */
} LivenSheet;

/* A pixel that is not covered so often gets a place near the others'. */
LIVEN_DECLARE_KERNEL (liven_puppet_draw, const LivenBentMesh *mesh,
                      LivenSheet *sheet);

/* Clears what the sheet's back layer does not cover, or paints any other, which
 * is in patch->other, over patch->rows. */
LIVEN_DECLARE_KERNEL (liven_puppet_stack, const LivenSheet *sheet,
                      LivenPatch *patch);
