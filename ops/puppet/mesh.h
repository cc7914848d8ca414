/* A grid of square cells over the figure, and distances inside its shape. The
 * grid lies still on the layer, so a change to the pixels does not shift it. */
#pragma once

#include "core/hooks.h"

enum
{
  LIVEN_CELL_CLEAR,
  LIVEN_CELL_VISIBLE, /* but outside the mask */
  LIVEN_CELL_FIGURE
};

/* A vertex has the number of the cell whose top left corner it is. The cells of
 * the last column and row are clear. */
typedef struct
{
  gint    x, y, cell; /* in pixels of the layer */
  gint    columns, rows, count;
  guint8 *cells;
  guint8 *links; /* a bit for each way from a vertex that stays in the figure */

  GeglRectangle figure;  /* the box around its cells; it may be empty */
  gboolean      is_flat; /* it is a whole picture, with nothing behind it */
  gboolean      is_bust; /* the canvas's lower edge cuts through it */

  /* Only for pixel art: whether each block under the grid is visible. */
  guint8       *solid;
  GeglRectangle blocks;
} LivenMesh;

void liven_mesh_init (LivenMesh *mesh, const LivenStage *stage);
void liven_mesh_clear (LivenMesh *mesh);

/* The greatest side of a cell, unless the input is far larger than its art. */
gint liven_mesh_usual_cell (const LivenLayer *layer);

static inline LivenPoint
liven_mesh_point (const LivenMesh *mesh, gint vertex)
{
  gint row = vertex / mesh->columns;

  return (LivenPoint) { mesh->x + (vertex - row * mesh->columns) * mesh->cell,
                        mesh->y + row * mesh->cell };
}

/* Whether a point is on the figure. */
gboolean liven_mesh_holds (const LivenMesh *mesh, LivenPoint point);

/* The figure's vertex that is nearest to a point. */
gint liven_mesh_find (const LivenMesh *mesh, LivenPoint point);

/* For the next function, with one source so far. Free it with g_free. */
gfloat *liven_mesh_new_sources (const LivenMesh *mesh, gint first);

/* For each vertex, how many pixels longer the way to the nearest source is
 * inside the figure than in a straight line. `detours` comes in with 0 at the
 * sources, and G_MAXFLOAT elsewhere. */
void liven_mesh_find_detours (const LivenMesh *mesh, gfloat *detours);
