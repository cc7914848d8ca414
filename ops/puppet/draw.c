#include "draw.h"

#include <string.h>

#include "vector.h"

/* Where more parts lie over each other, those in the middle are left out. */
#define MOST_LAYERS 4

/* Pixel art is drawn with a margin, to see where its outline is. */
#define MARGIN 2
#define NODES                                                                  \
  ((LIVEN_PATCH_WIDTH + 2 * MARGIN) * (LIVEN_PATCH_HEIGHT + 2 * MARGIN))

typedef struct
{
  gint     x, y;
  gboolean shows;
} Source;

typedef struct
{
  gfloat x[NODES], y[NODES];
  guint8 counts[NODES];
  Source sources[NODES];
} Nodes;

static const struct
{
  gint x, y;
} neighbors[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

static void
box_runs (LivenBentMesh *bent)
{
  bent->boxes = g_new (LivenRunBox, bent->cell_count / LIVEN_RUN + 1);
  for (gint i = 0; i < bent->cell_count; i++)
    {
      LivenRunBox *box = &bent->boxes[i / LIVEN_RUN];

      if (i % LIVEN_RUN == 0)
        *box =
            (LivenRunBox) { G_MAXFLOAT, G_MAXFLOAT, -G_MAXFLOAT, -G_MAXFLOAT };
      for (gint corner = 0; corner < 4; corner++)
        {
          LivenVertex at = bent->vertices[bent->cells[i] + corner % 2
                                          + corner / 2 * bent->columns];

          *box =
              (LivenRunBox) { lesser (box->left, at.x), lesser (box->top, at.y),
                              greater (box->right, at.x),
                              greater (box->bottom, at.y) };
        }
    }
}

void
liven_bent_mesh_init (LivenBentMesh *bent, const LivenSkin *skin,
                      const LivenPose *poses, gdouble farthest, gint block)
{
  const LivenMesh *mesh = &skin->mesh;

  *bent =
      (LivenBentMesh) { g_new (LivenVertex, mesh->count), mesh->columns,
                        (const gint *) skin->cells->data, skin->cells->len };
  for (gint i = 0; i < mesh->count; i++)
    {
      LivenPoint rest = liven_mesh_point (mesh, i), move = { 0 };

      if (skin->freedom[i].x > 0)
        move = minus (liven_bend (skin, poses, i, rest, 0), rest);

      gfloat x = clamp (move.x * skin->freedom[i].x, -farthest, farthest)
                 / (gfloat) block;
      gfloat y = clamp (move.y * skin->freedom[i].y, -farthest, farthest)
                 / (gfloat) block;

      bent->vertices[i] =
          (LivenVertex) { rest.x / block + x, rest.y / block + y, -x, -y };
    }
  box_runs (bent);
}

void
liven_bent_mesh_clear (gpointer bent)
{
  g_free (((LivenBentMesh *) bent)->vertices);
  g_free (((LivenBentMesh *) bent)->boxes);
}

/* FALSE once there is no such layer. */
static gboolean
draw_layer (const LivenBentMesh *bent, LivenSheet *sheet, gint layer)
{
  if (layer > 0 && layer >= MIN (sheet->most, MOST_LAYERS))
    return FALSE;
  sheet->layer = layer;
  sheet->is_last = layer == MOST_LAYERS - 1;
  LIVEN_KERNEL (liven_puppet_draw) (bent, sheet);
  return sheet->most > 0;
}

static void
draw_smoothly (const LivenBentMesh *bent, const LivenInputs *inputs,
               LivenPatch *patch)
{
  guint8     counts[LIVEN_PATCH_WIDTH * LIVEN_PATCH_HEIGHT];
  LivenSheet sheet = { { patch->x, patch->y, patch->width, patch->height },
                       patch->map[0].x,
                       patch->map[0].y,
                       sizeof (LivenMapRow) / sizeof (gfloat),
                       counts };

  for (gint layer = 0; draw_layer (bent, &sheet, layer); layer++)
    {
      liven_read_mapped (&inputs->input, patch, 0,
                         layer == 0 ? patch->rows : patch->other);
      LIVEN_KERNEL (liven_puppet_stack) (&sheet, patch);
    }
  if (sheet.most == 0)
    memset (patch->rows, 0, patch->height * sizeof *patch->rows);
}

static gboolean
is_solid (const LivenMesh *mesh, gint x, gint y)
{
  x -= mesh->blocks.x;
  y -= mesh->blocks.y;
  return x >= 0 && x < mesh->blocks.width && y >= 0 && y < mesh->blocks.height
         && mesh->solid[(gsize) y * mesh->blocks.width + x];
}

static gboolean
is_outline (const LivenMesh *mesh, gint x, gint y)
{
  for (gsize i = 0; i < G_N_ELEMENTS (neighbors); i++)
    if (!is_solid (mesh, x + neighbors[i].x, y + neighbors[i].y))
      return is_solid (mesh, x, y);
  return FALSE;
}

/* The nearest block of the art's outline, which is looked for first one way. */
static Source
find_outline (const LivenMesh *mesh, Source from, gint way)
{
  Source found = from;
  gint   least = G_MAXINT;

  for (gint y = -2; y <= 2; y++)
    for (gint x = -2; x <= 2; x++)
      {
        gint cost =
            2 * (x * x + y * y) - x * neighbors[way].x - y * neighbors[way].y;

        if (cost < least && is_outline (mesh, from.x + x, from.y + y))
          {
            least = cost;
            found = (Source) { from.x + x, from.y + y, TRUE };
          }
      }
  return found;
}

/* Where bending has dropped a block of the outline, the one that it has laid
 * bare takes its place. */
static Source
close_outline (const LivenMesh *mesh, const Source *node, gint stride)
{
  for (gsize i = 0; node->shows && i < G_N_ELEMENTS (neighbors); i++)
    if (!node[neighbors[i].y * stride + neighbors[i].x].shows)
      return find_outline (mesh, *node, i);
  return *node;
}

/* Each block shows the foremost visible one that lands on its centre. */
static void
choose_sources (const LivenBentMesh *bent, const LivenMesh *mesh,
                LivenRect rect, Nodes *nodes)
{
  LivenSheet sheet = { rect, nodes->x, nodes->y, rect.width, nodes->counts };
  gint       count = rect.width * rect.height;

  memset (nodes->sources, 0, count * sizeof (Source));
  for (gint layer = 0; draw_layer (bent, &sheet, layer); layer++)
    for (gint i = 0; i < count; i++)
      {
        Source source = { floor_int (nodes->x[i]), floor_int (nodes->y[i]),
                          TRUE };

        if (nodes->counts[i] > layer && is_solid (mesh, source.x, source.y))
          nodes->sources[i] = source;
      }
}

/* A corner that is turned a little leaves a lone block on a straight edge. */
static void
trim_spurs (const LivenMesh *mesh, LivenRect rect, Nodes *nodes)
{
  guint8 *is_spur = memset (nodes->counts, 0, (gsize) rect.width * rect.height);

  for (gint y = 1; y < rect.height - 1; y++)
    for (gint x = 1; x < rect.width - 1; x++)
      {
        const Source *node = &nodes->sources[y * rect.width + x];
        gint          now = 0, before = 0;

        for (gsize i = 0; node->shows && i < G_N_ELEMENTS (neighbors); i++)
          {
            now += node[neighbors[i].y * rect.width + neighbors[i].x].shows;
            before += is_solid (mesh, node->x + neighbors[i].x,
                                node->y + neighbors[i].y);
          }
        is_spur[y * rect.width + x] = now == 1 && before > 1;
      }
  for (gint i = 0; i < rect.width * rect.height; i++)
    nodes->sources[i].shows &= !is_spur[i];
}

static void
draw_blocks (const LivenBentMesh *bent, const LivenInputs *inputs,
             LivenPatch *patch)
{
  const LivenMesh *mesh = &((const LivenSkin *) inputs->setup)->mesh;
  gint             block = inputs->layer.block;
  Nodes           *nodes = gegl_scratch_new (Nodes, 1);
  guint8           shows[LIVEN_PATCH_WIDTH * LIVEN_PATCH_HEIGHT];
  LivenRect        rect = { liven_floor_divide (patch->x, block) - MARGIN,
                            liven_floor_divide (patch->y, block) - MARGIN };

  rect.width = liven_floor_divide (patch->x + patch->width - 1, block) + 1
               + MARGIN - rect.x;
  rect.height = liven_floor_divide (patch->y + patch->height - 1, block) + 1
                + MARGIN - rect.y;
  choose_sources (bent, mesh, rect, nodes);
  trim_spurs (mesh, rect, nodes);

  for (gint j = 0; j < patch->height; j++)
    for (gint i = 0; i < patch->width; i++)
      {
        gint   x = liven_floor_divide (patch->x + i, block);
        gint   y = liven_floor_divide (patch->y + j, block);
        Source source = close_outline (
            mesh, &nodes->sources[(y - rect.y) * rect.width + x - rect.x],
            rect.width);

        shows[j * patch->width + i] = source.shows;
        patch->map[j].x[i] =
            patch->x + i + 0.5 + (source.shows ? (source.x - x) * block : 0);
        patch->map[j].y[i] =
            patch->y + j + 0.5 + (source.shows ? (source.y - y) * block : 0);
      }
  gegl_scratch_free (nodes);
  liven_read_mapped (&inputs->input, patch, LIVEN_SAMPLE_NEAREST, patch->rows);
  LIVEN_KERNEL (liven_puppet_stack) (&(LivenSheet) { .counts = shows }, patch);
}

void
liven_draw_figure (gconstpointer plan, const LivenInputs *inputs,
                   LivenPatch *patch)
{
  if (inputs->layer.pixel_art)
    draw_blocks (plan, inputs, patch);
  else
    draw_smoothly (plan, inputs, patch);
}
