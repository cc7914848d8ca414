/* Packers give each frame a pivot, and Aseprite gives one to a slice. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/messages.h"
#include "pivots.h"

/* In frames. A number that is farther out was probably meant as pixels. */
#define MOST_OUTSIDE 1.0

static const Cell *
get_lowest_cell (const GPtrArray *played, guint number)
{
  return ((const Frame *) played->pdata[number])->cells->pdata[0];
}

/* Is FALSE unless the cell's pivot is given in shares of its size. */
static gboolean
read_cell_pivot (const Cell *cell, double *x, double *y)
{
  double across = get_real (cell->pivot, "x");
  double down = get_real (cell->pivot, "y");

  *x = across * cell->width;
  *y = down * cell->height;
  return fabs (across - 0.5) <= 0.5 + MOST_OUTSIDE
         && fabs (down - 0.5) <= 0.5 + MOST_OUTSIDE;
}

/* An engine draws each frame with its pivot on one spot. */
static gboolean
line_up_frames (GPtrArray *played, LivenSource *source)
{
  double x, y, most_x = -INFINITY, most_y = -INFINITY;

  for (guint i = 0; i < played->len; i++)
    {
      if (!read_cell_pivot (get_lowest_cell (played, i), &x, &y))
        return FALSE;
      most_x = MAX (most_x, x);
      most_y = MAX (most_y, y);
    }
  for (guint i = 0; i < played->len; i++)
    {
      Frame *frame = played->pdata[i];

      read_cell_pivot (get_lowest_cell (played, i), &x, &y);
      frame->x = (int) lround (most_x - x);
      frame->y = (int) lround (most_y - y);
    }
  source->pivot_x = most_x;
  source->pivot_y = most_y;
  return TRUE;
}

/* A key holds from its frame until the next key. */
static JsonNode *
find_key (const Cells *cells, JsonNode *slice, int frame)
{
  g_autoptr (GArray) keys =
      document_list (cells->documents->pdata[0], get_member (slice, "keys"));
  JsonNode *found = NULL;

  for (guint i = 0; i < keys->len; i++)
    {
      JsonNode *key = g_array_index (keys, Item, i).node;

      if (get_number (key, "frame", LIVEN_MAX_FRAMES) <= frame)
        found = key;
    }
  return found;
}

/* Several slices may mark a hand, a muzzle and the like, and none of those is
 * the sprite's own pivot. */
static JsonNode *
find_pivot_key (const Cells *cells, int frame)
{
  g_autoptr (GArray) slices = document_list (cells->documents->pdata[0],
                                             cells_get_meta (cells, "slices"));
  JsonNode          *found = NULL;
  int                count = 0;

  for (guint i = 0; i < slices->len; i++)
    {
      JsonNode   *slice = g_array_index (slices, Item, i).node;
      JsonNode   *key = find_key (cells, slice, frame);
      const char *name = get_text (slice, "name");

      if (!get_member (key, "pivot"))
        continue;
      if (name && g_ascii_strcasecmp (name, "pivot") == 0)
        return key;
      found = key;
      count++;
    }
  return count == 1 ? found : NULL;
}

static gboolean
read_slice_pivot (const Cells *cells, int frame, LivenSource *source)
{
  JsonNode *key = find_pivot_key (cells, frame);
  JsonNode *bounds = get_member (key, "bounds");
  JsonNode *pivot = get_member (key, "pivot");

  source->pivot_x = get_real (bounds, "x") + get_real (pivot, "x");
  source->pivot_y = get_real (bounds, "y") + get_real (pivot, "y");
  return fabs (source->pivot_x) <= LIVEN_MAX_SIDE
         && fabs (source->pivot_y) <= LIVEN_MAX_SIDE;
}

void
take_pivot (const char *path, const Cells *cells, GPtrArray *played, int first,
            LivenSource *source)
{
  source->has_pivot = line_up_frames (played, source)
                      || read_slice_pivot (cells, first, source);
  for (guint i = 0; !source->has_pivot && i < played->len; i++)
    if (get_lowest_cell (played, i)->pivot)
      show_warning (_ ("The pivots in '%s' are left out, since they must be "
                       "given for every frame, as shares of its size"),
                    path);
}
