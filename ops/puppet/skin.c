#include "skin.h"

#include "limb.h"
#include "vector.h"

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

static void
measure_point (const LivenMesh *mesh, const LivenPart *part, gint root,
               Field *field)
{
  field->distance = liven_mesh_new_sources (mesh, root);
  liven_mesh_find_detours (mesh, field->distance);
  for (gint i = 0; i < mesh->count; i++)
    field->distance[i] +=
        norm (minus (liven_mesh_point (mesh, i), part->pin.at));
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

/* A braid goes with the head all the way down, even past the neck. */
static void
carry_riders (const LivenSkin *skin, const Field *rider, gint root,
              Field *bearer)
{
  gfloat weight = bearer->weight[root], along = bearer->along[root];

  for (gint i = 0; i < skin->mesh.count && weight > 0.5f; i++)
    {
      gfloat share = rider->weight[i] * smoothstep (0, 2, rider->along[i]);

      bearer->weight[i] = mix (bearer->weight[i], weight, share);
      bearer->along[i] = mix (bearer->along[i], along, share);
    }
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
        {
          fields[i].weight = g_new (gfloat, skin->mesh.count);
          fields[i].along = g_new0 (gfloat, skin->mesh.count);
          liven_weigh_limb (&skin->mesh, &parts[i], fields[i].weight,
                            fields[i].along);
        }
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

  for (guint i = count; i-- > 0;)
    for (guint j = i + 1; j < count && fields[i].weight; j++)
      if (fields[j].weight && liven_pin_is_driven (&parts[j].pin))
        carry_riders (skin, &fields[i], skin->roots[i], &fields[j]);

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
