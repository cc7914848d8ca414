#include "config.h"

#include <glib/gi18n.h>

#include "atlas.h"
#include "cli/messages.h"
#include "cli/read/blend.h"
#include "clips.h"
#include "pivots.h"

typedef struct
{
  Reader      reader;
  Cells      *cells;
  GPtrArray  *frames;
  GPtrArray  *played;
  GHashTable *decoded; /* the pixels of each page that has been needed */
} Atlas;

static gboolean
draw_cell (Atlas *self, const Frame *frame, const Cell *cell, guint8 *pixels,
           GError **error)
{
  const GeglRectangle *area = &cell->area;
  guint8              *page = g_hash_table_lookup (self->decoded, cell->page);
  gsize                page_width = cell->page->source.canvas.width;
  gsize                width = self->reader.source.canvas.width;
  BlendFunc            mode = find_blend_mode (cell->blend_mode);

  if (!page && !(page = reader_decode (cell->page, 0, error)))
    return FALSE;
  if (!g_hash_table_contains (self->decoded, cell->page))
    g_hash_table_insert (self->decoded, cell->page, page);

  for (gsize y = 0; y < (gsize) area->height; y++)
    for (gsize x = 0; x < (gsize) area->width; x++)
      {
        gsize to_x = frame->x + cell->x + (cell->turned ? y : x);
        gsize to_y =
            frame->y + cell->y + (cell->turned ? area->width - 1 - x : y);

        blend_pixel (
            page + ((area->y + y) * page_width + area->x + x) * PIXEL_SIZE,
            pixels + (to_y * width + to_x) * PIXEL_SIZE, mode);
      }
  return TRUE;
}

static gboolean
decode_atlas (Reader *reader, int number, guint8 *pixels, GError **error)
{
  Atlas       *self = (Atlas *) reader;
  const Frame *frame = self->played->pdata[number];

  for (guint i = 0; i < frame->cells->len; i++)
    if (!draw_cell (self, frame, frame->cells->pdata[i], pixels, error))
      return FALSE;
  return TRUE;
}

static void
close_atlas (Reader *reader)
{
  Atlas *self = (Atlas *) reader;

  g_clear_pointer (&self->played, g_ptr_array_unref);
  g_clear_pointer (&self->frames, g_ptr_array_unref);
  g_clear_pointer (&self->cells, cells_free);
  g_hash_table_unref (self->decoded);
}

static void
describe_source (Atlas *self)
{
  LivenSource    *source = &self->reader.source;
  g_autofree int *durations = g_new0 (int, self->played->len);
  gboolean        timed = FALSE;

  source->count = self->played->len;
  source->indexed = TRUE;
  for (int i = 0; i < source->count; i++)
    {
      const Frame *frame = self->played->pdata[i];

      for (guint j = 0; j < frame->cells->len; j++)
        {
          const Cell *cell = frame->cells->pdata[j];

          source->canvas.width =
              MAX (source->canvas.width, frame->x + cell->width);
          source->canvas.height =
              MAX (source->canvas.height, frame->y + cell->height);
          source->indexed &= cell->page->source.indexed;
          durations[i] = MAX (durations[i], cell->duration);
          timed |= cell->duration >= 0;
          if (!is_known_blend_mode (cell->blend_mode))
            show_warning (_ ("Layers of the mode '%s' in '%s' are laid on as "
                             "normal ones"),
                          cell->blend_mode, self->reader.path);
        }
    }
  source->durations = timed ? g_steal_pointer (&durations) : NULL;
  source->exact_durations = TRUE;
}

Reader *
open_atlas (const char *path, const char *clip, LivenCut *cut, GPtrArray *files,
            GError **error)
{
  Atlas *self = reader_new (sizeof (Atlas), path, decode_atlas, close_atlas);
  g_autoptr (Reader) reader = &self->reader;

  self->decoded = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (!(self->cells = cells_load (path, files, error)))
    return NULL;
  if (clip && has_clip (self->cells, clip))
    {
      cut->first = 0;
      cut->last = -1;
    }

  self->frames = list_frames (self->cells);
  self->played = cut->last >= 0
                     ? g_ptr_array_ref (self->frames)
                     : choose_clip (path, self->cells, self->frames, clip,
                                    &reader->source.loops, error);
  if (!self->played)
    return NULL;

  guint first = cut->first;

  if (cut->last < 0)
    g_ptr_array_find (self->frames, self->played->pdata[0], &first);
  take_pivot (path, self->cells, self->played, (int) first, &reader->source);
  describe_source (self);
  return g_steal_pointer (&reader);
}
