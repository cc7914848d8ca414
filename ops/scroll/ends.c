#include "ends.h"

#include "core/input/shrink.h"

/* How many lines are looked at between the two ends. */
#define PROBES 16

/* The ends of art that fills its box are at least this full, where the lines
 * between them are 1. */
#define FULL_ENOUGH 0.6

#define MOST_CELLS (256 * 256)
#define FAINTEST   (0.5f / 255)

/* A column of the box, or a row of it. */
static GeglRectangle
line_of (GeglRectangle box, gint place, gboolean is_row)
{
  return is_row ? (GeglRectangle) { box.x, box.y + place, box.width, 1 }
                : (GeglRectangle) { box.x + place, box.y, 1, box.height };
}

static gdouble
sum_alpha (const LivenPad *input, GeglRectangle line)
{
  LivenWindow window = liven_fetch (input, liven_rect_to (line), 0);
  gdouble     sum = 0;

  for (gint i = 0; i < line.width * line.height; i++)
    sum += pixel_at (window.pixels, i, window.bytes).a;
  gegl_scratch_free (window.pixels);
  return sum;
}

gboolean
liven_art_fills_box (const LivenPad *input, const LivenLayer *layer,
                     gboolean downward)
{
  GeglRectangle art = liven_rect_from (layer->art);
  gint          length = downward ? art.height : art.width;
  gdouble       first = sum_alpha (input, line_of (art, 0, downward));
  gdouble       last = sum_alpha (input, line_of (art, length - 1, downward));
  gdouble       mean = 0;

  for (gint i = 0; i < PROBES; i++)
    mean +=
        sum_alpha (input, line_of (art, (i + 0.5) * length / PROBES, downward))
        / PROBES;
  return MIN (first, last) > FULL_ENOUGH * mean;
}

/* The cells that are known to be cut, whose neighbors are yet to be seen. */
typedef struct
{
  LivenWholeThings *things;
  GArray           *pending;
} Flood;

static void
cut (Flood *flood, gint column, gint row)
{
  LivenWholeThings *things = flood->things;
  gint              cell = row * things->columns + column;

  if (column < 0 || row < 0 || column >= things->columns || row >= things->rows
      || !things->is_whole[cell])
    return;
  things->is_whole[cell] = FALSE;
  g_array_append_val (flood->pending, cell);
}

static void
cut_along (Flood *flood, const LivenPad *input, GeglRectangle line)
{
  const LivenWholeThings *things = flood->things;
  LivenWindow             window = liven_fetch (input, liven_rect_to (line), 0);

  for (gint i = 0; i < line.width * line.height; i++)
    if (pixel_at (window.pixels, i, window.bytes).a > FAINTEST)
      cut (flood, (line.x + i % line.width - things->x) / things->cell,
           (line.y + i / line.width - things->y) / things->cell);
  gegl_scratch_free (window.pixels);
}

LivenWholeThings *
liven_find_whole_things (const LivenPad *input, GeglRectangle tile, gint block,
                         gboolean across, gboolean down)
{
  g_autofree LivenThumbnail *small = liven_shrink (
      input, tile, liven_cell_for (tile, block, MOST_CELLS), LIVEN_SHRINK_MEAN);
  gint                         count = small->width * small->height;
  g_autofree LivenWholeThings *things = g_malloc (sizeof *things + count);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (gint));
  Flood              flood = { things, pending };

  *things = (LivenWholeThings) { tile.x, tile.y, small->cell, small->width,
                                 small->height };
  for (gint i = 0; i < count; i++)
    things->is_whole[i] = small->pixels[i].a > 0;

  for (gint end = 0; end < 2; end++)
    {
      if (across)
        cut_along (&flood, input,
                   line_of (tile, end * (tile.width - 1), FALSE));
      if (down)
        cut_along (&flood, input,
                   line_of (tile, end * (tile.height - 1), TRUE));
    }

  for (guint done = 0; done < pending->len; done++)
    {
      gint cell = g_array_index (pending, gint, done);

      for (gint i = 0; i < 9; i++)
        cut (&flood, cell % things->columns + i % 3 - 1,
             cell / things->columns + i / 3 - 1);
    }
  return pending->len > 0 ? g_steal_pointer (&things) : NULL;
}
