/* Which part moves each vertex of the mesh, and how much. It is the same at
 * every phase. */
#pragma once

#include "mesh.h"
#include "parts.h"

typedef struct
{
  gfloat limb, along; /* a limb's weight, and the place on it, in bones */
  gfloat rise, swell; /* a chest's, up and to the side, in shares of its rise */
  gfloat point;       /* these add up to 1, if there are points */
  gint   part;
} LivenPull;

typedef struct
{
  LivenMesh mesh;
  GArray   *parts; /* a limb comes before the one that it rides on */
  gint     *roots; /* for each part, the vertex that it is on */
  gfloat   *gaps;  /* for each pair of points, the way between them */

  /* A vertex has the pulls from its start up to the next one's, in the order of
   * the parts. */
  GArray *pulls;
  guint  *starts;
  /* Along each axis: 0 where a mask or a picture's edge holds the vertex. */
  LivenPoint *freedom;

  GArray *cells; /* the visible ones' numbers, from back to front */
} LivenSkin;

/* With `on_figure` the pins are in shares of the figure's box, and not of the
 * art. `rim` is how far in from a flat picture's edge the motion is whole. */
LivenSkin *liven_skin_new (const LivenStage *stage, const GArray *pins,
                           gboolean on_figure, gdouble rim);
void       liven_skin_free (LivenSkin *skin);

static inline const LivenPart *
liven_skin_part (const LivenSkin *skin, guint index)
{
  return &g_array_index (skin->parts, LivenPart, index);
}
