#include "skin.h"

#include "vector.h"

/* What can only be reached round a gap is this much farther from a limb. */
#define DETOUR_COST 3

/* A point with less say than this would only blur what should be still. */
#define FAINTEST 0.002f

/* For one part, at each vertex. */
typedef struct
{
  gfloat *distance;       /* inside the figure; for a point */
  gfloat *weight, *along; /* for a limb */
  gdouble riding;         /* how much other limbs carry its root */
  gint    part;
} Field;

static gfloat *
new_sources (const LivenMesh *mesh, gint first)
{
  gfloat *sources = g_new (gfloat, mesh->count);

  for (gint i = 0; i < mesh->count; i++)
    sources[i] = i == first ? 0 : G_MAXFLOAT;
  return sources;
}

static void
measure_point (const LivenMesh *mesh, const LivenPart *part, gint root,
               Field *field)
{
  field->distance = new_sources (mesh, root);
  liven_mesh_find_detours (mesh, field->distance);
  for (gint i = 0; i < mesh->count; i++)
    field->distance[i] +=
        norm (minus (liven_mesh_point (mesh, i), part->pin.at));
}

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

/* From its line to its outline, if it stands free as an arm does. For one that
 * lies on the figure, as most hair does, it is `most`. */
static gdouble
measure_girth (const LivenMesh *mesh, const LivenPart *limb, gdouble most)
{
  gdouble girth = mesh->cell;
  gint    free = 0;

  for (gint k = 1; k < LIVEN_BONES; k++)
    {
      LivenPoint side = across (
          turn_toward (minus (limb->joints[k + 1], limb->joints[k - 1])));
      gdouble farther =
          fmax (find_rim (mesh, limb->joints[k], side, most),
                find_rim (mesh, limb->joints[k], times (side, -1), most));

      free += farther < most;
      girth = farther < most ? MAX (girth, farther) : girth;
    }
  return free >= LIVEN_BONES / 2 ? girth : most;
}

static void
measure_limb (const LivenMesh *mesh, const LivenPart *limb, Field *field)
{
  g_autofree gfloat *detours =
      new_sources (mesh, liven_mesh_find (mesh, limb->joints[LIVEN_BONES / 2]));
  gdouble bone = limb->length / LIVEN_BONES;
  gfloat  core = LIVEN_LIMB_CORE * limb->reach;
  gfloat  edge = LIVEN_LIMB_EDGE * limb->reach;
  gfloat  girth = measure_girth (mesh, limb, edge);

  field->weight = g_new (gfloat, mesh->count);
  field->along = g_new0 (gfloat, mesh->count);
  for (gint i = 0; i < mesh->count; i++)
    {
      LivenPoint point = liven_mesh_point (mesh, i);
      gboolean   is_near = norm (minus (point, limb->joints[LIVEN_BONES / 2]))
                         < limb->length / 2 + edge;

      field->weight[i] =
          is_near ? project (limb, point, &field->along[i]) : 2 * edge;
      if (is_near && mesh->links[i] && field->weight[i] < 0.75 * mesh->cell)
        detours[i] = 0;
    }
  liven_mesh_find_detours (mesh, detours);

  for (gint i = 0; i < mesh->count; i++)
    {
      gfloat aside = field->weight[i];
      /* The joint is wider away from the line, where a turn moves more. */
      gfloat joint = 0.5 + 0.3 * aside / bone;
      /* By its root, what is wider than the limb is the body. */
      gfloat out = smoothstep (1.5f, 3.5f, field->along[i] - detours[i] / bone);

      field->weight[i] =
          smoothstep (-joint, 0.7f * joint, field->along[i])
          * (1
             - smoothstep (mix (lesser (girth, core), core, out),
                           mix (lesser (2.4f * girth, edge), edge, out),
                           aside + DETOUR_COST * detours[i]));
    }
}

/* All that is above the chest rises as one, and the ribs widen. */
static void
weigh_chest (const LivenPart *chest, LivenPoint point, gboolean is_scene,
             LivenPull *pull)
{
  LivenPoint way = times (minus (point, chest->pin.at), 1 / chest->reach);
  gfloat     near = is_scene ? 1 - smoothstep (1, 2.2f, fabs (way.x)) : 1;

  pull->rise = near * (1 - smoothstep (-0.5f, 1.5f, way.y));
  pull->swell = near * 0.45f * clamp (way.x, -1, 1) * bell (way.y / 1.2 - 0.15);
}

/* A point has no say beyond another, so what is past a held one stays still. */
static gfloat
weigh_point (const LivenSkin *skin, const Field *fields, guint index,
             gint vertex)
{
  guint  count = skin->parts->len;
  gfloat distance = fields[index].distance[vertex];
  gfloat weight =
      1 / square (greater (distance - (gfloat) skin->mesh.cell, 1e-3f));

  for (guint j = 0; j < count && weight > 0; j++)
    if (fields[j].distance && fields[j].distance[vertex] < distance)
      weight *= 1
                - smoothstep (0.3f, 0.8f,
                              (distance - fields[j].distance[vertex])
                                  / skin->gaps[index * count + j]);
  return weight;
}

/* From 0 at a held pin up to 1. */
static gfloat
get_slack (const LivenSkin *skin, const Field *fields, gint vertex)
{
  gfloat slack = 1, core = 1.5f * (gfloat) skin->mesh.cell;

  for (guint i = 0; i < skin->parts->len; i++)
    if (liven_skin_part (skin, i)->holds)
      {
        gfloat reach = liven_skin_part (skin, i)->reach;

        slack *= smoothstep (greater (core, 0.3f * reach), core + reach,
                             fields[i].distance[vertex]);
      }
  return slack;
}

static void
add_pulls (LivenSkin *skin, const Field *fields, gint vertex, gboolean is_scene)
{
  LivenPull pulls[LIVEN_MOST_PINS + 1];
  gint      count = 0;
  gfloat    kept = 0;
  gfloat    slack = get_slack (skin, fields, vertex), points = 0, strands = 0;

  for (guint i = 0; i < skin->parts->len; i++)
    {
      const LivenPart *part = liven_skin_part (skin, i);
      LivenPull        pull = { .part = i };

      if (part->is_limb)
        {
          pull.limb = slack * fields[i].weight[vertex];
          pull.along = fields[i].along[vertex];
          strands += liven_pin_is_driven (&part->pin) ? 0 : pull.limb;
        }
      if (part->is_chest)
        weigh_chest (part, liven_mesh_point (&skin->mesh, vertex), is_scene,
                     &pull);
      if (part->is_point)
        points += pull.point = weigh_point (skin, fields, i, vertex);
      if (pull.limb > 0 || pull.rise > 0 || pull.point > 0)
        pulls[count++] = pull;
    }

  for (gint i = 0; i < count; i++)
    kept += pulls[i].point = greater (pulls[i].point - FAINTEST * points, 0);
  for (gint i = 0; i < count; i++)
    {
      pulls[i].rise *= slack;
      pulls[i].swell *= slack;
      pulls[i].point /= kept > 0 ? kept : 1;
      /* Locks of hair side by side share what lies between them. */
      if (!liven_pin_is_driven (&liven_skin_part (skin, pulls[i].part)->pin))
        pulls[i].limb /= greater (strands, 1);
    }
  g_array_append_vals (skin->pulls, pulls, count);
}

static LivenPoint
get_freedom (const LivenMesh *mesh, const LivenStage *stage, gint vertex,
             gdouble rim)
{
  LivenPoint at = liven_mesh_point (mesh, vertex);
  LivenRect  art = stage->layer.art;
  gdouble    inside = MIN (MIN (at.x - art.x, art.x + art.width - at.x),
                           MIN (at.y - art.y, art.y + art.height - at.y));
  gfloat     mask = 1;
  gdouble    above =
      stage->layer.canvas.y + stage->layer.canvas.height - mesh->cell - at.y;

  /* A bust slides along the edge, and never shows where it was cut. */
  rim = MAX (rim, mesh->cell);
  if (!stage->mask && !mesh->is_flat)
    return (LivenPoint) { 1,
                          mesh->is_bust ? smoothstep (0, 2 * rim, above) : 1 };

  /* A cell that the mask's edge cuts stays as it is. */
  for (gint y = -1; y <= 1; y++)
    for (gint x = -1; x <= 1; x++)
      mask = lesser (mask, liven_weights_at (stage->mask, at.x + x * mesh->cell,
                                             at.y + y * mesh->cell));
  mask *= smoothstep (0, rim, inside - mesh->cell);
  return (LivenPoint) { mask, mask };
}

static gint
compare_riding (gconstpointer a, gconstpointer b, gpointer unused)
{
  gdouble one = ((const Field *) a)->riding,
          other = ((const Field *) b)->riding;

  return (one < other) - (one > other);
}

/* Puts a lock of hair before the head, a hand before its arm, and both before
 * the chest. Returns the fields in the same order. */
static GArray *
measure_parts (LivenSkin *skin)
{
  guint                 count = skin->parts->len;
  GArray               *all = g_array_new (FALSE, TRUE, sizeof (Field));
  Field                *fields = (Field *) g_array_set_size (all, count)->data;
  LivenPart            *parts = (LivenPart *) skin->parts->data;
  g_autofree LivenPart *unsorted = g_memdup2 (parts, count * sizeof *parts);
  g_autofree gint      *roots = g_new (gint, count);

  for (guint i = 0; i < count; i++)
    {
      fields[i].part = i;
      roots[i] = liven_mesh_find (&skin->mesh, parts[i].pin.at);
      if (parts[i].is_limb)
        measure_limb (&skin->mesh, &parts[i], &fields[i]);
      if (parts[i].is_point)
        measure_point (&skin->mesh, &parts[i], roots[i], &fields[i]);
    }
  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < count && fields[i].weight; j++)
      if (fields[j].weight)
        fields[i].riding += j == i ? 1 : fields[j].weight[roots[i]];

  g_array_sort_with_data (all, compare_riding, NULL);
  skin->roots = g_new (gint, count);
  for (guint i = 0; i < count; i++)
    {
      parts[i] = unsorted[fields[i].part];
      skin->roots[i] = roots[fields[i].part];
    }

  skin->gaps = g_new0 (gfloat, (gsize) count * count);
  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < count && fields[i].distance; j++)
      skin->gaps[i * count + j] =
          greater (fields[i].distance[skin->roots[j]], skin->mesh.cell);
  return all;
}

/* What moves passes in front of what does not, unless its pin says otherwise.
 */
static gint
get_height (const LivenSkin *skin, gint cell)
{
  gfloat height = 0;

  for (guint i = skin->starts[cell]; i < skin->starts[cell + 1]; i++)
    {
      const LivenPull *pull = &g_array_index (skin->pulls, LivenPull, i);
      const LivenPart *part = liven_skin_part (skin, pull->part);

      height +=
          (pull->limb + pull->point)
          * (gfloat) (part->pin.order ? 8 * part->pin.order : 3 * !part->holds);
    }
  return (gint) copysignf (ceilf (fabsf (height) - 0.01f), height);
}

static gint
compare_heights (gconstpointer a, gconstpointer b, gpointer heights)
{
  return ((gint *) heights)[*(const gint *) a]
         - ((gint *) heights)[*(const gint *) b];
}

static void
stack_cells (LivenSkin *skin)
{
  g_autofree gint *heights = g_new0 (gint, skin->mesh.count);

  for (gint i = 0; i < skin->mesh.count; i++)
    if (skin->mesh.cells[i])
      {
        heights[i] = get_height (skin, i);
        g_array_append_val (skin->cells, i);
      }
  g_array_sort_with_data (skin->cells, compare_heights, heights);
}

LivenSkin *
liven_skin_new (const LivenStage *stage, const GArray *pins, gboolean on_figure,
                gdouble rim)
{
  LivenSkin    *skin = g_new0 (LivenSkin, 1);
  LivenMesh    *mesh = &skin->mesh;
  GeglRectangle art = liven_rect_from (stage->layer.art);

  liven_mesh_init (mesh, stage);

  GeglRectangle figure = liven_rect_overlap (mesh->figure, art);

  if (gegl_rectangle_is_empty (&figure))
    figure = art;
  skin->parts = liven_parts_new (pins, on_figure ? figure : art, figure);
  skin->pulls = g_array_new (FALSE, FALSE, sizeof (LivenPull));
  skin->cells = g_array_new (FALSE, FALSE, sizeof (gint));
  skin->starts = g_new0 (guint, mesh->count + 1);
  skin->freedom = g_new0 (LivenPoint, mesh->count);

  g_autoptr (GArray) all = measure_parts (skin);
  const Field       *fields = (Field *) all->data;

  for (gint i = 0; i < mesh->count; i++)
    {
      if (mesh->links[i])
        {
          add_pulls (skin, fields, i, mesh->is_flat && !stage->mask);
          skin->freedom[i] = get_freedom (mesh, stage, i, rim);
        }
      skin->starts[i + 1] = skin->pulls->len;
    }
  stack_cells (skin);

  for (guint i = 0; i < all->len; i++)
    {
      g_free (fields[i].distance);
      g_free (fields[i].weight);
      g_free (fields[i].along);
    }
  return skin;
}

void
liven_skin_free (LivenSkin *skin)
{
  liven_mesh_clear (&skin->mesh);
  g_array_unref (skin->parts);
  g_array_unref (skin->pulls);
  g_array_unref (skin->cells);
  g_free (skin->roots);
  g_free (skin->gaps);
  g_free (skin->starts);
  g_free (skin->freedom);
  g_free (skin);
}
