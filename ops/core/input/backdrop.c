#include "backdrop.h"

#define PROBES 32

/* What overhangs has a ragged outline, so an edge is the backdrop's only if
 * this many probes find it in the same place. */
#define FEWEST_AGREEING 6

/* A wider margin is more likely a transparent sky. */
#define WIDEST_MARGIN 0.4

/* Lines across the pad, and how far each runs from either end before it meets
 * an opaque pixel. */
typedef struct
{
  gint places[PROBES];
  gint margins[2][PROBES];
} Probes;

static gint
measure_margin (const LivenWindow *line, gint length, gboolean backward)
{
  gint margin = 0;

  while (margin < length
         && pixel_at (line->pixels, backward ? length - 1 - margin : margin,
                      line->bytes)
                    .a
                < 0.99f)
    margin++;
  return margin;
}

static Probes
probe (const LivenPad *pad, gboolean downward, gint length, gint breadth)
{
  Probes probes;

  for (gint i = 0; i < PROBES; i++)
    {
      gint        place = (i + 0.5) * breadth / PROBES;
      LivenWindow line =
          liven_fetch (pad,
                       downward ? (LivenRect) { place, 0, 1, length }
                                : (LivenRect) { 0, place, length, 1 },
                       0);

      probes.places[i] = place;
      probes.margins[0][i] = measure_margin (&line, length, FALSE);
      probes.margins[1][i] = measure_margin (&line, length, TRUE);
      gegl_scratch_free (line.pixels);
    }
  return probes;
}

/* The widest that enough probes agree on, or 0. */
static gint
agreed_margin (const gint margins[PROBES], gint most)
{
  gint widest = 0;

  for (gint i = 0; i < PROBES; i++)
    {
      gint agreeing = 0;

      for (gint j = 0; j < PROBES; j++)
        agreeing += margins[j] == margins[i];
      if (agreeing >= FEWEST_AGREEING && margins[i] <= most)
        widest = MAX (widest, margins[i]);
    }
  return widest;
}

/* Whether every probe from `first` up to `end` is opaque within the margin. */
static gboolean
is_unbroken (const Probes *probes, gint side, gint margin, gint first, gint end)
{
  for (gint i = 0; i < PROBES; i++)
    if (probes->places[i] >= first && probes->places[i] < end
        && probes->margins[side][i] > margin)
      return FALSE;
  return TRUE;
}

GeglRectangle
liven_find_backdrop (const LivenPad *pad, gint rows, gint shallowest_lake)
{
  gint   width = pad->extent.width, height = pad->extent.height;
  Probes down = probe (pad, TRUE, height, width);
  gint   empty = agreed_margin (down.margins[1], height - 1);

  if (empty >= shallowest_lake)
    rows = MIN (rows, height - empty);

  gboolean sees_bottom = rows >= height;
  Probes   across = probe (pad, FALSE, width, MIN (rows, height));
  gint     left = agreed_margin (across.margins[0], WIDEST_MARGIN * width);
  gint     right = agreed_margin (across.margins[1], WIDEST_MARGIN * width);
  gint     top = agreed_margin (down.margins[0], WIDEST_MARGIN * height);
  gint     bottom =
      sees_bottom ? agreed_margin (down.margins[1], WIDEST_MARGIN * height) : 0;
  GeglRectangle box = { left, top, width - left - right,
                        height - top - bottom };

  if ((gdouble) box.width * box.height >= 0.5 * width * height
      && is_unbroken (&across, 0, left, top, height - bottom)
      && is_unbroken (&across, 1, right, top, height - bottom)
      && is_unbroken (&down, 0, top, left, width - right)
      && (!sees_bottom || is_unbroken (&down, 1, bottom, left, width - right)))
    return box;
  return (GeglRectangle) { 0, 0, width, height };
}
