#include "mesh.h"

#include "core/input/edges.h"
#include "vector.h"

/* Over the art. Fewer would web the gap between an arm and the body. */
#define USUAL_CELLS 14000
#define MOST_CELLS  60000

/* A step through the air counts as so many. It is finite, so that a loose piece
 * goes with what is nearest. */
#define AIR 40.0f

/* Each pair of sweeps gets round one more bend of the figure. */
#define MOST_SWEEPS 8

/* Feet on the canvas's edge take up less than this of a figure's width. */
#define BUST 0.45

/* The four ways back from a vertex. Their opposites are the next four bits. */
static const struct
{
  gint   x, y;
  gfloat length;
} ways[] = {
  { -1, 0, 1 }, { 0, -1, 1 }, { -1, -1, G_SQRT2 }, { 1, -1, G_SQRT2 }
};

gint
liven_mesh_usual_cell (const LivenLayer *layer)
{
  gdouble side =
      sqrt ((gdouble) layer->art.width * layer->art.height / USUAL_CELLS);

  return liven_whole_blocks (layer, MAX (side, layer->pixel_art ? 1 : 2));
}

static gboolean
shows_any (const LivenWindow *window, gint left, gint side)
{
  for (gint y = 0; y < side; y++)
    {
      gsize   first = (gsize) y * window->rect.width + left;
      guint32 any = 0;

      if (window->bytes)
        for (gint x = 0; x < side; x++)
          any |= ((const guint32 *) window->pixels)[first + x]
                 & 255u << CHANNEL_SHIFT (3);
      else
        for (gint x = 0; x < side; x++)
          any |= ((const gfloat *) window->pixels)[4 * (first + x) + 3] > 0;
      if (any)
        return TRUE;
    }
  return FALSE;
}

/* Whether each of some squares has a visible pixel, in it or in its margin. */
static guint8 *
find_visible (const LivenPad *input, GeglRectangle squares, gint side,
              gint margin)
{
  guint8 *visible = g_malloc0_n (squares.height, squares.width);
  gint    run = MAX (1024 / side, 1);

  for (gint y = 0; y < squares.height; y++)
    for (gint x = 0; x < squares.width; x += run)
      {
        gint        count = MIN (run, squares.width - x);
        LivenWindow window = liven_fetch (
            input,
            (LivenRect) { (squares.x + x) * side - margin,
                          (squares.y + y) * side - margin,
                          count * side + 2 * margin, side + 2 * margin },
            0);

        for (gint i = 0; i < count; i++)
          visible[(gsize) y * squares.width + x + i] =
              shows_any (&window, i * side, side + 2 * margin);
        gegl_scratch_free (window.pixels);
      }
  return visible;
}

static GeglRectangle
squares_over (GeglRectangle area, gdouble side)
{
  return liven_rect_covering (area.x / side, area.y / side,
                              (area.x + area.width) / side,
                              (area.y + area.height) / side);
}

/* Keeps the box of the visible cells, with a clear border. */
static void
lay_cells (LivenMesh *mesh, const LivenStage *stage, GeglRectangle squares)
{
  /* A smooth sample reaches into the pixel beside it. */
  g_autofree guint8 *visible =
      find_visible (stage->input, squares, mesh->cell, !stage->layer.pixel_art);
  GeglRectangle box = { 0 };

  for (gint y = 0; y < squares.height; y++)
    for (gint x = 0; x < squares.width; x++)
      if (visible[y * squares.width + x])
        box = liven_rect_around (box, (GeglRectangle) { x, y, 1, 1 });

  mesh->x = (squares.x + box.x - 1) * mesh->cell;
  mesh->y = (squares.y + box.y - 1) * mesh->cell;
  mesh->columns = box.width + 3;
  mesh->rows = box.height + 3;
  mesh->count = mesh->columns * mesh->rows;
  mesh->cells = g_malloc0 (mesh->count);
  for (gint y = 0; y < box.height; y++)
    for (gint x = 0; x < box.width; x++)
      mesh->cells[(y + 1) * mesh->columns + x + 1] =
          visible[(box.y + y) * squares.width + box.x + x];
}

static void
link_vertices (LivenMesh *mesh, gint from, gint way)
{
  mesh->links[from] |= 1 << way;
  mesh->links[from + ways[way].y * mesh->columns + ways[way].x] |= 16 << way;
}

static void
find_figure (LivenMesh *mesh, const LivenWeights *mask)
{
  gdouble half = mesh->cell / 2.0;

  mesh->links = g_malloc0 (mesh->count);
  for (gint i = 0; i < mesh->count; i++)
    {
      LivenPoint corner = liven_mesh_point (mesh, i);
      gint       below = i + mesh->columns;

      if (!mesh->cells[i]
          || liven_weights_at (mask, corner.x + half, corner.y + half) <= 0)
        continue;
      mesh->cells[i] = LIVEN_CELL_FIGURE;
      mesh->figure = liven_rect_around (
          mesh->figure,
          (GeglRectangle) { corner.x, corner.y, mesh->cell, mesh->cell });
      link_vertices (mesh, i + 1, 0);
      link_vertices (mesh, below + 1, 0);
      link_vertices (mesh, below, 1);
      link_vertices (mesh, below + 1, 1);
      link_vertices (mesh, below + 1, 2);
      link_vertices (mesh, below, 3);
    }
}

static gboolean
fills_canvas (const LivenStage *stage)
{
  LivenCutEdges cut = liven_find_cut_edges (stage);

  return cut.sides && cut.top && cut.bottom;
}

static gboolean
is_bust (const LivenMesh *mesh, const LivenStage *stage)
{
  LivenRect   canvas = stage->layer.canvas;
  LivenWindow window =
      liven_fetch (stage->input,
                   (LivenRect) { mesh->figure.x, canvas.y + canvas.height - 1,
                                 MAX (mesh->figure.width, 1), 1 },
                   0);
  gint opaque = 0;

  for (gint i = 0; i < window.rect.width; i++)
    opaque += pixel_at (window.pixels, i, window.bytes).a > 0.99f;
  gegl_scratch_free (window.pixels);
  return opaque > BUST * window.rect.width;
}

/* A slim figure can have finer cells, which keep narrower gaps open. */
static void
refine_cells (LivenMesh *mesh, const LivenStage *stage)
{
  GeglRectangle box = { mesh->x + mesh->cell, mesh->y + mesh->cell,
                        (mesh->columns - 3) * mesh->cell,
                        (mesh->rows - 3) * mesh->cell };
  gint          visible = 0;

  for (gint i = 0; i < mesh->count; i++)
    visible += mesh->cells[i];

  gdouble share = MAX (sqrt ((gdouble) visible / USUAL_CELLS), 0.5);
  gint    cell = liven_whole_blocks (&stage->layer, share * mesh->cell);

  if (cell >= mesh->cell || (cell < 2 && !stage->layer.pixel_art)
      || (gdouble) box.width * box.height > (gdouble) MOST_CELLS * cell * cell)
    return;
  g_free (mesh->cells);
  mesh->cell = cell;
  lay_cells (mesh, stage, squares_over (box, cell));
}

void
liven_mesh_init (LivenMesh *mesh, const LivenStage *stage)
{
  const LivenLayer *layer = &stage->layer;
  GeglRectangle     area =
      liven_rect_grown (stage->mask ? liven_weights_bounds (stage->mask)
                                    : liven_input_rect (layer),
                        1, 1);
  GeglRectangle squares;

  *mesh = (LivenMesh) { .cell = liven_mesh_usual_cell (layer),
                        .is_flat = fills_canvas (stage) };
  for (;; mesh->cell *= 2)
    {
      squares = squares_over (area, mesh->cell);
      if ((gint64) squares.width * squares.height <= MOST_CELLS)
        break;
    }
  lay_cells (mesh, stage, squares);
  refine_cells (mesh, stage);
  find_figure (mesh, stage->mask);
  mesh->is_bust = !mesh->is_flat && is_bust (mesh, stage);

  if (layer->pixel_art)
    {
      mesh->blocks = squares_over (
          liven_rect_overlap (
              liven_rect_grown (area, layer->block, layer->block),
              (GeglRectangle) { mesh->x, mesh->y, mesh->columns * mesh->cell,
                                mesh->rows * mesh->cell }),
          layer->block);
      mesh->solid = find_visible (stage->input, mesh->blocks, layer->block, 0);
    }
}

void
liven_mesh_clear (LivenMesh *mesh)
{
  g_free (mesh->cells);
  g_free (mesh->links);
  g_free (mesh->solid);
}

gboolean
liven_mesh_holds (const LivenMesh *mesh, LivenPoint point)
{
  gdouble column = (point.x - mesh->x) / mesh->cell;
  gdouble row = (point.y - mesh->y) / mesh->cell;

  return column >= 0 && column < mesh->columns && row >= 0 && row < mesh->rows
         && mesh->cells[(gint) row * mesh->columns + (gint) column]
                == LIVEN_CELL_FIGURE;
}

gint
liven_mesh_find (const LivenMesh *mesh, LivenPoint point)
{
  gdouble least = G_MAXDOUBLE;
  gint    nearest = 0;

  for (gint row = 0, i = 0; row < mesh->rows; row++)
    for (gint column = 0; column < mesh->columns; column++, i++)
      {
        LivenPoint way = { mesh->x + column * mesh->cell - point.x,
                           mesh->y + row * mesh->cell - point.y };

        if (mesh->links[i] && dot (way, way) < least)
          {
            least = dot (way, way);
            nearest = i;
          }
      }
  return nearest;
}

gfloat *
liven_mesh_new_sources (const LivenMesh *mesh, gint first)
{
  gfloat *sources = g_new (gfloat, mesh->count);

  for (gint i = 0; i < mesh->count; i++)
    sources[i] = i == first ? 0 : G_MAXFLOAT;
  return sources;
}

/* Carries distances down the grid, or for -1 up it. With no links, all is
 * figure. Returns whether any got much shorter. */
static gboolean
sweep (const LivenMesh *mesh, const guint8 *links, gint sense,
       gfloat *distances)
{
  gint     first = mesh->columns + 1, last = mesh->count - mesh->columns - 2;
  gint     shift = sense > 0 ? 0 : 4;
  gboolean changed = FALSE;

  for (gint row = 1; row < mesh->rows - 1; row++)
    for (gint column = 1; column < mesh->columns - 1; column++)
      {
        gint   step = (row - 1) * mesh->columns + column - 1;
        gint   i = sense > 0 ? first + step : last - step;
        guint  open = links ? links[i] >> shift : 15;
        gfloat least = distances[i];

#pragma GCC unroll 4
        for (gint way = 3; way >= 0; way--)
          least = lesser (
              least,
              distances[i + sense * (ways[way].y * mesh->columns + ways[way].x)]
                  + ways[way].length * (open >> way & 1 ? 1 : AIR));
        changed |= open && least < distances[i] - 0.01f;
        distances[i] = least;
      }
  return changed;
}

/* Both distances go by steps along the grid, so its grain cancels out. */
void
liven_mesh_find_detours (const LivenMesh *mesh, gfloat *detours)
{
  g_autofree gfloat *straight =
      g_memdup2 (detours, mesh->count * sizeof *detours);

  sweep (mesh, NULL, 1, straight);
  sweep (mesh, NULL, -1, straight);
  sweep (mesh, mesh->links, 1, detours);
  for (gint i = 1; i < 2 * MOST_SWEEPS; i++)
    if (!sweep (mesh, mesh->links, i % 2 ? -1 : 1, detours))
      break;
  for (gint i = 0; i < mesh->count; i++)
    detours[i] =
        clamp (detours[i] - straight[i], 0, 1e6f) * (gfloat) mesh->cell;
}
