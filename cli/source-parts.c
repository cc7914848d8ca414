/* Animations put together from stills: numbered files, and a sheet's cells. */
#include "config.h"

#include <glib/gi18n.h>

#include "source.h"
#include "syntax.h"

typedef struct
{
  Source   source;
  Pattern *pattern;
  int      first;
} Sequence;

typedef struct
{
  Source      source;
  GeglBuffer *sheet;
} Cells;

static Source *
open_member (Sequence *sequence, int frame, GError **error)
{
  g_autofree char *path =
      pattern_format (sequence->pattern, sequence->first + frame);
  g_autoptr (Source) member = source_open_file (path, error);

  if (member && member->count > 1)
    {
      fail_to_read (path,
                    _("It is an animation, and a sequence is made of stills"),
                      error);
      return NULL;
    }
  return g_steal_pointer (&member);
}

static gboolean
read_member (Source *source, int frame, guint8 *pixels, GError **error)
{
  g_autoptr (Source) member = open_member ((Sequence *) source, frame, error);

  if (!member)
    return FALSE;
  if (member->width != source->width || member->height != source->height)
    return liven_fail (error,
                       _("'%s' is %dx%d, but the sequence starts at %dx%d"),
                         member->path, member->width, member->height,
                         source->width, source->height);
  return member->read (member, 0, pixels, error);
}

static void
close_sequence (Source *source)
{
  pattern_free (((Sequence *) source)->pattern);
}

/* The sequence runs from its lowest number to its highest, with no gap. */
static gboolean
find_members (Sequence *sequence, GError **error)
{
  Source          *source = &sequence->source;
  g_autofree char *folder = g_path_get_dirname (source->path);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  int              last = -1;

  sequence->first = G_MAXINT;
  for (const char *name; listing && (name = g_dir_read_name (listing));)
    {
      int number = pattern_match (sequence->pattern, name);

      if (number < 0)
        continue;
      sequence->first = MIN (sequence->first, number);
      last = MAX (last, number);
      source->count++;
    }
  if (!source->count)
    return fail_to_read (source->path, _("No file has a name of that pattern"),
                                         error);

  for (int i = sequence->first; i < last; i++)
    {
      g_autofree char *path = pattern_format (sequence->pattern, i);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return liven_fail (error, _("The sequence has a gap: '%s' is missing"),
                                    path);
    }
  return TRUE;
}

Source *
source_open_sequence (const char *pattern, GError **error)
{
  Sequence          *sequence = g_new0 (Sequence, 1);
  g_autoptr (Source) source = &sequence->source;

  *source = (Source) { g_strdup (pattern), .read = read_member,
                       .close = close_sequence };
  sequence->pattern = pattern_new (pattern);

  g_autoptr (Source) first =
      find_members (sequence, error) ? open_member (sequence, 0, error) : NULL;
  if (!first)
    return NULL;

  source->width = first->width;
  source->height = first->height;
  source->indexed = first->indexed;
  return source_check_limits (source, error) ? g_steal_pointer (&source) : NULL;
}

static gboolean
read_cell (Source *source, int frame, guint8 *pixels, GError **error)
{
  GeglBuffer   *sheet = ((Cells *) source)->sheet;
  int           columns = gegl_buffer_get_width (sheet) / source->width;
  GeglRectangle cell = { frame % columns * source->width,
                         frame / columns * source->height, source->width,
                         source->height };

  gegl_buffer_get (sheet, &cell, 1, PIXEL_FORMAT, pixels, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  return TRUE;
}

static void
close_cells (Source *source)
{
  g_clear_object (&((Cells *) source)->sheet);
}

static gboolean
count_cells (const Source *sheet, int width, int height, int *count,
             GError **error)
{
  int all = (sheet->width / width) * (sheet->height / height);

  if (sheet->count > 1)
    return liven_fail (
        error, _("--cell needs a still sheet, and '%s' is an animation"),
                 sheet->path);
  if (sheet->width % width || sheet->height % height)
    return liven_fail (
        error, _("'%s' is %dx%d, which does not divide into cells of %dx%d"),
                 sheet->path, sheet->width, sheet->height, width, height);
  if (!*count)
    *count = all;
  return liven_check_range ("--frames", *count, 1, all, error)
         && liven_check_frame_count (*count, error);
}

Source *
source_cut_cells (Source *sheet, int width, int height, int count,
                  GError **error)
{
  GeglBuffer *picture = count_cells (sheet, width, height, &count, error)
                            ? source_read_buffer (sheet, 0, error)
                            : NULL;

  if (!picture)
    return NULL;

  Cells *cells = g_new (Cells, 1);
  *cells = (Cells) { { g_strdup (sheet->path), width, height, count, NULL,
                       sheet->indexed, read_cell, close_cells },
                     picture };
  return &cells->source;
}
