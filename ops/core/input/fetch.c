#include "fetch.h"

#include <string.h>

#include "shading/sample.h"

/* A map that needs more of the input than this is read in parts, which bounds
 * memory whatever the settings. */
#define LARGEST_WINDOW (48 * LIVEN_PATCH_WIDTH * LIVEN_PATCH_HEIGHT)

/* One side of a window. Only `count` pixels of it, from `offset`, are read:
 * the rest are copies of those, or transparent. */
typedef struct
{
  gint     first; /* the pad's pixel at the offset */
  gint     offset, count;
  gboolean wraps;
} Span;

static Span
find_span (gint start, gint length, gint size, gboolean wraps, gboolean clamps)
{
  if (wraps)
    return (Span) { start - liven_floor_divide (start, size) * size, 0,
                    MIN (length, size), TRUE };

  gint first = CLAMP (start, 0, size - 1);
  gint last = CLAMP (start + length - 1, 0, size - 1);

  if (!clamps && (start >= size || start + length <= 0))
    return (Span) { 0 };
  return (Span) { first, CLAMP (first - start, 0, length - 1),
                  last - first + 1 };
}

/* Fills the rest of a line of pixels, or of rows, from the span's own. */
static void
spread (guchar *line, Span span, gint length, gsize step, gboolean clamps)
{
  gint end = span.offset + span.count;

  if (!span.wraps && !clamps)
    {
      memset (line, 0, span.offset * step);
      memset (line + end * step, 0, (length - end) * step);
      return;
    }
  for (gint i = 0; i < span.offset; i++)
    memcpy (line + i * step, line + span.offset * step, step);
  for (gint i = end; i < length; i++)
    memcpy (line + i * step,
            line + (span.wraps ? i - span.count : end - 1) * step, step);
}

LivenWindow
liven_fetch (const LivenPad *pad, LivenRect rect, LivenSampleFlags flags)
{
  GeglRectangle extent = pad->extent;
  gboolean      clamps = flags & LIVEN_SAMPLE_CLAMP;
  gsize         size = babl_format_get_bytes_per_pixel (pad->format);
  gsize         stride = size * rect.width;
  guchar       *pixels = gegl_scratch_alloc (stride * rect.height);
  LivenWindow   window = { rect, size == 4, pixels };
  Span          across = find_span (rect.x - extent.x, rect.width, extent.width,
                                    flags & LIVEN_SAMPLE_WRAP_X, clamps);
  Span          down = find_span (rect.y - extent.y, rect.height, extent.height,
                                  flags & LIVEN_SAMPLE_WRAP_Y, clamps);

  /* A span that wraps may go on into the next repeat of the pad. */
  for (gint repeat = 0; repeat < 4; repeat++)
    {
      gint          x = across.first - (repeat & 1) * extent.width;
      gint          y = down.first - (repeat >> 1) * extent.height;
      GeglRectangle part = liven_rect_overlap (
          (GeglRectangle) { x, y, across.count, down.count },
          (GeglRectangle) { 0, 0, extent.width, extent.height });
      GeglRectangle from =
          liven_rect_moved (part, pad->x + extent.x, pad->y + extent.y);

      if (!gegl_rectangle_is_empty (&part))
        gegl_buffer_get (pad->buffer, &from, 1, pad->format,
                         pixels + (down.offset + part.y - y) * stride
                             + (across.offset + part.x - x) * size,
                         stride, GEGL_ABYSS_NONE);
    }

  for (gint j = 0; j < down.count && across.count < rect.width; j++)
    spread (pixels + (down.offset + j) * stride, across, rect.width, size,
            clamps);
  spread (pixels, down, rect.height, stride, clamps);

  if (!window.bytes)
    LIVEN_KERNEL (liven_clamp_floats) (&window);
  return window;
}

void
liven_read (const LivenPad *pad, const LivenPatch *patch, LivenRow *rows)
{
  LivenWindow window = liven_fetch (
      pad, (LivenRect) { patch->x, patch->y, patch->width, patch->height }, 0);

  LIVEN_KERNEL (liven_unpack) (&window, rows);
  gegl_scratch_free (window.pixels);
}

static gboolean
is_off_pad (const LivenPad *pad, LivenRect rect, LivenSampleFlags flags)
{
  GeglRectangle box =
      liven_rect_moved (liven_rect_from (rect), -pad->extent.x, -pad->extent.y);
  gboolean off_x = box.x + box.width <= 0 || box.x >= pad->extent.width;
  gboolean off_y = box.y + box.height <= 0 || box.y >= pad->extent.height;

  return !(flags & LIVEN_SAMPLE_CLAMP)
         && ((off_x && !(flags & LIVEN_SAMPLE_WRAP_X))
             || (off_y && !(flags & LIVEN_SAMPLE_WRAP_Y)));
}

static void
clear_row (LivenRow *row, gint first, gint count)
{
  for (gint i = first; i < first + count; i++)
    liven_row_set (row, i, (LivenColor) { 0 });
}

static void
read_mapped_part (const LivenPad *pad, const LivenMapRow *map, LivenRect part,
                  LivenSampleFlags flags, LivenRow *rows)
{
  LivenRect bounds;

  LIVEN_KERNEL (liven_map_bounds) (map, part, &bounds);

  if (is_off_pad (pad, bounds, flags))
    {
      for (gint j = part.y; j < part.y + part.height; j++)
        clear_row (&rows[j], part.x, part.width);
      return;
    }

  if ((gint64) bounds.width * bounds.height <= LARGEST_WINDOW)
    {
      LivenWindow window = liven_fetch (pad, bounds, flags);
      gboolean    nearest = flags & LIVEN_SAMPLE_NEAREST;

      LIVEN_KERNEL (liven_sample) (&window, map, part, nearest, rows);
      gegl_scratch_free (window.pixels);
      return;
    }

  LivenRect first = part, second = part;

  /* Rows are halved first, since long rows vectorise. */
  if (part.height > 1)
    {
      first.height /= 2;
      second.y += first.height;
      second.height -= first.height;
    }
  else
    {
      first.width /= 2;
      second.x += first.width;
      second.width -= first.width;
    }
  read_mapped_part (pad, map, first, flags, rows);
  read_mapped_part (pad, map, second, flags, rows);
}

void
liven_read_mapped (const LivenPad *pad, const LivenPatch *patch,
                   LivenSampleFlags flags, LivenRow *rows)
{
  read_mapped_part (pad, patch->map,
                    (LivenRect) { 0, 0, patch->width, patch->height }, flags,
                    rows);
}
