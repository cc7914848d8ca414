#include "config.h"

#include <glib/gi18n-lib.h>

#include "common/content-box.h"
#include "cut.h"
#include "limit.h"

typedef struct
{
  LivenSource  source;
  LivenSource *whole;
  gboolean     owns_whole;
  LivenCut     cut;
  int          columns; /* 0 unless it is a sheet */
  char        *warning;
} CutSource;

static GeglRectangle
find_cell (const CutSource *self, int index)
{
  const LivenCut *cut = &self->cut;

  return (GeglRectangle) {
    cut->margin + index % self->columns * (cut->cell_width + cut->spacing),
    cut->margin + index / self->columns * (cut->cell_height + cut->spacing),
    cut->cell_width, cut->cell_height
  };
}

static GeglBuffer *
read_part (LivenSource *source, const LivenMoment *moment,
           GCancellable *cancellable, GError **error)
{
  CutSource  *self = (CutSource *) source;
  int         index = self->cut.first + moment->source;
  LivenMoment wanted = *moment;

  wanted.source = self->columns ? 0 : index;

  g_autoptr (GeglBuffer) whole =
      self->whole->read (self->whole, &wanted, cancellable, error);

  if (!whole || !self->columns)
    return g_steal_pointer (&whole);

  GeglBuffer   *frame = gegl_buffer_new (&source->canvas, source->format);
  GeglRectangle cell = find_cell (self, index);

  gegl_buffer_copy (whole, &cell, GEGL_ABYSS_NONE, frame, &source->canvas);
  return frame;
}

static gboolean
add_colors (LivenSource *source, LivenPalette *palette, GError **error)
{
  LivenSource *whole = ((CutSource *) source)->whole;

  return whole->add_colors (whole, palette, error);
}

static GeglBuffer *
read_numbers (LivenSource *source, GError **error)
{
  LivenSource *whole = ((CutSource *) source)->whole;

  return whole->read_numbers (whole, error);
}

static void
free_source (LivenSource *source)
{
  CutSource *self = (CutSource *) source;

  if (self->owns_whole)
    liven_source_free (self->whole);
  g_free (self->warning);
  g_free (self);
}

/* How many cells fit along one side. `spare` is set if the pixels beyond them
 * are not explained by the margin or by spacing after the last cell. */
static int
count_cells (int side, int cell, const LivenCut *cut, gboolean *spare)
{
  gint64 room = side - cut->margin + cut->spacing;
  gint64 step = (gint64) cell + cut->spacing;
  gint64 rest = room % step;

  *spare |= rest != 0 && rest != cut->margin && rest != cut->spacing
            && rest != cut->margin + cut->spacing;
  return MAX (room, 0) / step;
}

static gboolean
lay_out_grid (CutSource *self, GError **error)
{
  LivenSource        *source = &self->source;
  const LivenCut     *cut = &self->cut;
  const GeglRectangle sheet = source->canvas;
  gboolean            spare = FALSE;

  if (source->count > 1)
    return liven_fail (error,
                       _ ("It is an animation, and a sheet must be a still"));

  self->columns = count_cells (sheet.width, cut->cell_width, cut, &spare);
  source->count =
      self->columns * count_cells (sheet.height, cut->cell_height, cut, &spare);
  source->canvas = (GeglRectangle) { 0, 0, cut->cell_width, cut->cell_height };
  source->picture = source->reach = (GeglRectangle) { 0 };
  source->durations = NULL;
  source->loops = 0;
  source->has_pivot = FALSE;
  if (spare)
    source->warning = self->warning = g_strdup_printf (
        _ ("The sheet is %dx%d, which does not divide into cells of %dx%d. If "
           "it has gaps or a border, give its spacing or its margin"),
        sheet.width, sheet.height, cut->cell_width, cut->cell_height);
  return source->count > 0
         || liven_fail (
             error,
             _ ("The sheet is %dx%d, which has no room for a cell of %dx%d"),
             sheet.width, sheet.height, cut->cell_width, cut->cell_height);
}

/* A grid is seldom full, and the cells that are left over are no frames. */
static gboolean
drop_empty_cells (CutSource *self, GError **error)
{
  g_autoptr (GeglBuffer) sheet =
      self->whole->read (self->whole, &(LivenMoment) { 0 }, NULL, error);

  if (!sheet)
    return FALSE;

  GeglRectangle visible =
      liven_content_measure (sheet, &self->whole->canvas).box;

  for (int count = self->source.count; count > 0; count--)
    {
      GeglRectangle cell = find_cell (self, count - 1);

      if (gegl_rectangle_intersect (&cell, &cell, &visible)
          && liven_content_measure (sheet, &cell).box.width > 0)
        {
          self->source.count = count;
          break;
        }
    }
  return TRUE;
}

static gboolean
lay_out (CutSource *self, GError **error)
{
  LivenSource    *source = &self->source;
  const LivenCut *cut = &self->cut;

  if (cut->cell_width > 0 && !lay_out_grid (self, error))
    return FALSE;
  if (cut->last < 0)
    return !self->columns || drop_empty_cells (self, error);
  if (cut->last >= source->count)
    return liven_fail (error,
                       _ ("There is no frame %d: the frames run from 0 to %d"),
                       cut->last, source->count - 1);
  source->count = cut->last - cut->first + 1;
  if (source->durations)
    source->durations += cut->first;
  return TRUE;
}

static LivenSource *
cut_source (LivenSource *whole, gboolean owns_whole, const LivenCut *cut,
            GError **error)
{
  CutSource   *self = g_new (CutSource, 1);
  LivenSource *source = &self->source;

  *self = (CutSource) { *whole, whole, owns_whole, *cut };
  source->read = read_part;
  source->add_colors = whole->add_colors ? add_colors : NULL;
  source->read_numbers = whole->read_numbers && !cut->cell_width && !cut->first
                             ? read_numbers
                             : NULL;
  source->free = free_source;
  if (lay_out (self, error) && liven_check_frame_count (source->count, error))
    return source;
  free_source (source);
  return NULL;
}

LivenSource *
liven_cut_source_new (LivenSource *whole, const LivenCut *cut, GError **error)
{
  return cut_source (whole, FALSE, cut, error);
}

LivenSource *
liven_cut_source_take (LivenSource *whole, const LivenCut *cut, GError **error)
{
  return cut_source (whole, TRUE, cut, error);
}
