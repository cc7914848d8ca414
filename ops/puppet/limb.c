#include "limb.h"

#include "vector.h"

/* What can only be reached round a gap is this much farther from a limb. */
#define DETOUR_COST 3

/* The distance to a limb, and the place along it in bones, which is negative
 * behind the root. The bones share the say, or that place would jump on the
 * inside of a bend. */
static gdouble
project (const LivenPart *limb, LivenPoint point, gfloat *along)
{
  gdouble squares[LIVEN_BONES], places[LIVEN_BONES];
  gdouble least = G_MAXDOUBLE, sum = 0, total = 0;
  gdouble soft = 0.01 * limb->length * limb->length / LIVEN_BONES;

  for (gint k = 0; k < LIVEN_BONES; k++)
    {
      LivenPoint bone = minus (limb->joints[k + 1], limb->joints[k]);
      LivenPoint way = minus (point, limb->joints[k]);
      gdouble    share = dot (way, bone) / MAX (dot (bone, bone), 1e-12);
      LivenPoint off = minus (way, times (bone, CLAMP (share, 0, 1)));

      squares[k] = dot (off, off);
      places[k] = k + MIN (k == 0 ? share : MAX (share, 0), 1);
      least = MIN (least, squares[k]);
    }
  for (gint k = 0; k < LIVEN_BONES; k++)
    {
      gdouble say = (least + soft) / (squares[k] + soft);

      for (gint i = 0; i < 3; i++)
        say *= say;
      sum += say * places[k];
      total += say;
    }
  *along = sum / total;
  return sqrt (least);
}

/* How far the figure goes on from a point, or `most` if it is no less. */
static gdouble
find_rim (const LivenMesh *mesh, LivenPoint from, LivenPoint way, gdouble most)
{
  for (gint step = 0; step < 2 * (mesh->columns + mesh->rows); step++)
    {
      gdouble gone = step * mesh->cell / 2.0;

      if (gone < most
          && !liven_mesh_holds (mesh, plus (from, times (way, gone))))
        return gone;
    }
  return most;
}

/* A limb is whole up to its core, and at rest from its edge on. */
typedef struct
{
  gfloat core, edge;
} Breadth;

/* One that stands free, as an arm does, takes in all of its outline, and by its
 * root no more than that: the rest is the body. Most hair lies on the figure.
 */
static void
measure_breadth (const LivenMesh *mesh, const LivenPart *limb, Breadth *root,
                 Breadth *tip)
{
  gdouble most =
      fmax (LIVEN_LIMB_EDGE * limb->reach, LIVEN_LIMB_GIRTH * limb->length);
  gfloat first = 0, widest = 0;
  gint   free = 0;

  *root = *tip = (Breadth) { LIVEN_LIMB_CORE * limb->reach,
                             LIVEN_LIMB_EDGE * limb->reach };
  for (gint k = 1; k < LIVEN_BONES; k++)
    {
      LivenPoint side = across (
          turn_toward (minus (limb->joints[k + 1], limb->joints[k - 1])));
      gdouble one = find_rim (mesh, limb->joints[k], side, most);
      gdouble other = find_rim (mesh, limb->joints[k], times (side, -1), most);
      gdouble girth = fmax (fmax (one, other), mesh->cell);

      if (girth >= most || girth > 3 * (fmin (one, other) + mesh->cell))
        continue;
      first = free++ ? first : girth;
      widest = greater (widest, girth);
    }
  if (free < LIVEN_BONES / 2)
    return;

  gfloat more = greater (1.5f * lesser (widest, LIVEN_LIMB_GIRTH * limb->length)
                             - tip->core,
                         0)
                * lesser (2 * limb->pin.width, 1);

  *tip = (Breadth) { tip->core + more, tip->edge + more };
  *root = (Breadth) { lesser (0.5f * first, tip->core),
                      lesser (2.8f * first, tip->edge) };
}

void
liven_weigh_limb (const LivenMesh *mesh, const LivenPart *limb, gfloat *weights,
                  gfloat *along)
{
  g_autofree gfloat *detours = liven_mesh_new_sources (
      mesh, liven_mesh_find (mesh, limb->joints[LIVEN_BONES / 2]));
  gdouble bone = limb->length / LIVEN_BONES;
  Breadth root, tip;

  measure_breadth (mesh, limb, &root, &tip);
  for (gint i = 0; i < mesh->count; i++)
    {
      LivenPoint point = liven_mesh_point (mesh, i);
      gboolean   is_near = norm (minus (point, limb->joints[LIVEN_BONES / 2]))
                         < limb->length / 2 + tip.edge;

      weights[i] = is_near ? project (limb, point, &along[i]) : 2 * tip.edge;
      if (is_near && mesh->links[i] && weights[i] < 0.75 * mesh->cell)
        detours[i] = 0;
    }
  liven_mesh_find_detours (mesh, detours);

  for (gint i = 0; i < mesh->count; i++)
    {
      gfloat aside = weights[i];
      /* The joint is wider away from the line, where a turn moves more. */
      gfloat joint = 0.5 + 0.3 * aside / bone;
      gfloat out = smoothstep (1.5f, 3.5f, along[i] - detours[i] / bone);

      weights[i] = smoothstep (-joint, 0.7f * joint, along[i])
                   * (1
                      - smoothstep (mix (root.core, tip.core, out),
                                    mix (root.edge, tip.edge, out),
                                    aside + DETOUR_COST * detours[i]));
    }
}
