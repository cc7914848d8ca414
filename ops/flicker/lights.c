#include "lights.h"

#include "core/input/shrink.h"
#include "shading/light.h"

#define MOST_CELLS      (512 * 480)
#define MOST_GLOW_NODES (256 * 256)
#define NODES_IN_RADIUS 10
#define HALO            0.016

/* The share of a picture, and of what is masked, that magic makes glow. */
#define BRIGHTEST         0.02
#define BRIGHTEST_OF_MASK 0.25

typedef struct
{
  const LivenStage *stage;
  LivenThumbnail   *picture;
  LivenLights      *lights;
  gfloat            largest;
  guint32           seed;

  gfloat  *weights;   /* of each cell; negative once its light is known */
  gint    *members;   /* the cells of the light that is being gathered */
  gint    *last_spot; /* for each node of the glow, 1 + its newest spot */
  gboolean is_vivid;  /* a glow is deeper in colour than it would really be */
} Search;

static gfloat
mask_at (const Search *search, gint cell)
{
  const LivenThumbnail *picture = search->picture;
  gint                  row = cell / picture->width;

  return liven_weights_at (search->stage->mask,
                           picture->rect.x
                               + (cell % picture->width + 0.5f) * picture->cell,
                           picture->rect.y + (row + 0.5f) * picture->cell);
}

static void
weigh_cells (Search *search, gfloat threshold)
{
  const LivenThumbnail *picture = search->picture;
  gdouble               sum = 0, total = 1e-6;

  for (gint i = 0; i < picture->width * picture->height; i++)
    {
      LivenColor c = picture->pixels[i];
      gfloat     weight = liven_light_weight (brightness (c), threshold,
                                              search->stage->layer.pixel_art);

      if (weight > 0)
        search->weights[i] = weight * mask_at (search, i);
      else
        {
          sum += brightness (c);
          total += c.a;
        }
    }

  search->lights->unlit = sum / total;
}

static gint
level_of (LivenColor color)
{
  return (gint) (255 * saturate (brightness (color)) + 0.5f);
}

/* What the user has painted glows even if it is dark. Where a great deal is
 * equally bright, as paper is, it shares the light that a little would have. */
static void
weigh_brightest (Search *search, gfloat threshold)
{
  const LivenThumbnail *picture = search->picture;
  gboolean              masked = search->stage->mask != NULL;
  gint                  count = picture->width * picture->height, least = 255;
  gdouble               areas[256] = { 0 }, total = 0;

  for (gint i = 0; i < count; i++)
    {
      search->weights[i] = mask_at (search, i) * (picture->pixels[i].a > 0.5f);
      areas[level_of (picture->pixels[i])] += search->weights[i];
      total += search->weights[i];
    }

  gdouble wanted = (masked ? BRIGHTEST_OF_MASK : BRIGHTEST) * total;
  gdouble found = areas[least];

  while (found < wanted && least > (masked ? 0 : 255 * threshold))
    found += areas[--least];

  for (gint i = 0; i < count; i++)
    search->weights[i] *= level_of (picture->pixels[i]) >= least
                              ? MIN (wanted / MAX (found, 1e-6), 1)
                              : 0;
  search->is_vivid = TRUE;
}

/* Collects the lit cells that touch the first, and returns their number. */
static gint
gather (Search *search, gint first)
{
  gint width = search->picture->width, height = search->picture->height;
  gint count = 0;

  search->members[count++] = first;
  search->weights[first] *= -1;

  for (gint done = 0; done < count; done++)
    {
      gint x = search->members[done] % width, y = search->members[done] / width;

      for (gint j = MAX (y - 1, 0); j <= MIN (y + 1, height - 1); j++)
        for (gint i = MAX (x - 1, 0); i <= MIN (x + 1, width - 1); i++)
          if (search->weights[j * width + i] > 0)
            {
              search->weights[j * width + i] *= -1;
              search->members[count++] = j * width + i;
            }
    }
  return count;
}

static void
add_spot (Search *search, gint node, gint timing, LivenColor color,
          gfloat share)
{
  GArray *spots = search->lights->spots;
  gint   *last = &search->last_spot[node];

  if (!*last
      || g_array_index (spots, LivenLightSpot, *last - 1).timing != timing)
    {
      LivenLightSpot spot = { .node = node, .timing = timing };

      *last = g_array_append_val (spots, spot)->len;
    }

  LivenLightSpot *spot = &g_array_index (spots, LivenLightSpot, *last - 1);

  spot->r += color.r * share;
  spot->g += color.g * share;
  spot->b += color.b * share;
}

/* Shares a cell's light among the four nodes round it. */
static void
drop_light (Search *search, gint cell, gint timing, gfloat power)
{
  const LivenLights *lights = search->lights;
  gfloat             scale = (gfloat) lights->cell / lights->glow_cell;
  gint       column = cell % lights->columns, row = cell / lights->columns;
  gfloat     x = (column + 0.5f) * scale - 0.5f / lights->glow_cell;
  gfloat     y = (row + 0.5f) * scale - 0.5f / lights->glow_cell;
  LivenColor c = search->picture->pixels[cell];

  /* A lamp's glow is deeper in colour than its nearly white middle. */
  gfloat most = greater (c.r, greater (c.g, greater (c.b, 1e-6f)));

  c = (LivenColor) { c.r * c.r / most, c.g * c.g / most, c.b * c.b / most, 1 };
  if (search->is_vivid)
    c = (LivenColor) { square (c.r / most), square (c.g / most),
                       square (c.b / most), 1 };
  x = clamp (x, 0, lights->glow_width - 1.01f);
  y = clamp (y, 0, lights->glow_height - 1.01f);

  for (gint j = 0; j < 2; j++)
    for (gint i = 0; i < 2; i++)
      add_spot (search, ((gint) y + j) * lights->glow_width + (gint) x + i,
                timing, c,
                power * scale * scale * (i ? fraction (x) : 1 - fraction (x))
                    * (j ? fraction (y) : 1 - fraction (y)));
}

static void
add_light (Search *search, gint count)
{
  LivenLights *lights = search->lights;
  gdouble      size = liven_art_size (&search->stage->layer);
  gdouble      x = 0, y = 0;

  for (gint i = 0; i < count; i++)
    {
      gint row = search->members[i] / lights->columns;
      gint column = search->members[i] % lights->columns;

      x += column + (gdouble) lights->x / lights->cell;
      y += row + (gdouble) lights->y / lights->cell;
    }

  /* The timing follows the light's place smoothly, so that it holds when an
   * earlier effect moves the light a little. */
  gdouble per_place = lights->cell / (0.03 * size) / count;
  gint    timing =
      (gint) (3 * LIVEN_FLICKER_TIMINGS
              * value_noise (x * per_place, y * per_place, search->seed))
      % LIVEN_FLICKER_TIMINGS;
  gdouble area = (gdouble) count * lights->cell * lights->cell;
  gdouble share = pow (MIN (search->largest * size * size / area, 1), 1.5);

  gdouble halo = MIN (HALO * size, 0.5 * sqrt (area)) / lights->cell;

  /* A small light would otherwise be lost in its own glow. */
  gdouble boost = CLAMP (0.9 * lights->radius / sqrt (area),
                         search->is_vivid ? 1 : 0.15, search->is_vivid ? 2 : 7);

  for (gint i = 0; i < count; i++)
    {
      gint cell = search->members[i];

      lights->cells[cell] =
          (LivenLightCell) { timing, 255 * share, 255 / MAX (halo, 1) };
      drop_light (search, cell, timing, -search->weights[cell] * boost);
    }
}

static void
take_from (LivenLightCell *cell, LivenLightCell neighbor)
{
  if (neighbor.share - neighbor.fall <= cell->share)
    return;

  *cell = neighbor;
  cell->share -= neighbor.fall;
}

/* The halo that is painted round a light dims with it, or a light that went out
 * would leave a bright ring. One sweep goes down and right, and one back. */
static void
include_halos (Search *search)
{
  LivenLightCell *cells = search->lights->cells;
  gint width = search->picture->width, height = search->picture->height;

  for (gint step = 1; step >= -1; step -= 2)
    for (gint j = 0; j < height; j++)
      for (gint i = 0; i < width; i++)
        {
          gint forward = j * width + i;
          gint at = step > 0 ? forward : width * height - 1 - forward;

          if (search->weights[at] != 0)
            continue;
          if (i > 0)
            take_from (&cells[at], cells[at - step]);
          if (j > 0)
            take_from (&cells[at], cells[at - step * width]);
        }
}

/* The cell that suits the layer, unless the room round it is vast. */
static gint
choose_cell (const LivenLayer *layer, gint step, gint most)
{
  GeglRectangle all =
      liven_rect_around (liven_layer_rect (layer), liven_input_rect (layer));

  return MAX (liven_cell_for (liven_layer_rect (layer), step, most),
              liven_cell_for (all, step, 4 * most));
}

/* Gives the part that the grids cover. They start whole cells before the layer,
 * so that room round it does not shift them. */
static GeglRectangle
lay_grids (LivenLights *lights, const LivenLayer *layer, gfloat radius)
{
  LivenRect bounds = layer->bounds;
  gint      cell = choose_cell (layer, layer->block, MOST_CELLS);
  gint      glow_cell = MAX (choose_cell (layer, cell, MOST_GLOW_NODES),
                             (gint) (radius / NODES_IN_RADIUS));
  gint      step = 2 * glow_cell;

  while (step % (2 * cell) != 0)
    step += 2 * glow_cell;
  lights->cell = cell;
  lights->glow_cell = glow_cell;
  /* Large cells may not meet again for a long way. */
  if (step > MAX (layer->width, layer->height))
    step = cell;
  lights->x = step * liven_floor_divide (MIN (bounds.x, 0), step);
  lights->y = step * liven_floor_divide (MIN (bounds.y, 0), step);
  return liven_rect_covering (lights->x, lights->y, bounds.x + bounds.width,
                              bounds.y + bounds.height);
}

LivenLights *
liven_lights_find (const LivenStage *stage, gfloat threshold,
                   gboolean only_brightest, gfloat largest, gfloat radius,
                   guint32 seed)
{
  LivenLights  *lights = g_new0 (LivenLights, 1);
  GeglRectangle rect = lay_grids (lights, &stage->layer, radius);

  lights->radius = radius;
  lights->glow_width = rect.width / lights->glow_cell + 3;
  lights->glow_height = rect.height / lights->glow_cell + 3;
  lights->spots = g_array_new (FALSE, FALSE, sizeof (LivenLightSpot));

  g_autofree LivenThumbnail *picture =
      liven_shrink (stage->input, rect, lights->cell, LIVEN_SHRINK_BRIGHTEST);
  gint               count = picture->width * picture->height;
  g_autofree gfloat *weights = g_new0 (gfloat, count);
  g_autofree gint   *members = g_new (gint, count);
  g_autofree gint   *last_spot =
      g_new0 (gint, (gsize) lights->glow_width * lights->glow_height);
  Search search = { stage, picture, lights,  largest,
                    seed,  weights, members, last_spot };

  lights->columns = picture->width;
  lights->cells = g_new0 (LivenLightCell, count);

  if (only_brightest)
    weigh_brightest (&search, threshold);
  else
    weigh_cells (&search, threshold);
  for (gint i = 0; i < count; i++)
    if (weights[i] > 0)
      add_light (&search, gather (&search, i));
  include_halos (&search);

  return lights;
}

void
liven_lights_free (gpointer data)
{
  LivenLights *lights = data;

  g_array_unref (lights->spots);
  g_free (lights->cells);
  g_free (lights);
}

LivenGlow *
liven_lights_glow (const LivenLights *lights,
                   const gfloat       power[LIVEN_FLICKER_TIMINGS])
{
  gsize      count = (gsize) lights->glow_width * lights->glow_height;
  LivenGlow *glow = g_malloc0 (sizeof *glow + 3 * count * sizeof (gfloat));
  g_autofree gfloat *spare = g_new (gfloat, 2 * count);
  gfloat            *r = glow->planes, *g = r + count, *b = g + count;

  glow->cell = lights->glow_cell;
  glow->width = lights->glow_width;
  glow->height = lights->glow_height;

  for (guint i = 0; i < lights->spots->len; i++)
    {
      LivenLightSpot spot = g_array_index (lights->spots, LivenLightSpot, i);

      r[spot.node] += spot.r * power[spot.timing];
      g[spot.node] += spot.g * power[spot.timing];
      b[spot.node] += spot.b * power[spot.timing];
    }

  LIVEN_KERNEL (liven_glow_blur) (glow, lights->radius / glow->cell, spare);

  /* However many lights add up, the glow keeps its hue and stays below 1. */
  for (gsize i = 0; i < count; i++)
    {
      gfloat k = 1 / (1 + greater (r[i], greater (g[i], b[i])));

      r[i] *= k;
      g[i] *= k;
      b[i] *= k;
    }
  return glow;
}
