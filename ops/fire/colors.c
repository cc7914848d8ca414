#include "colors.h"

/* How much farther off, in Oklab, a colour may be so as not to use one twice.
 */
#define REUSE 0.12f

/* A grey of the right lightness is a worse flame than a brown of the wrong one.
 */
static gfloat
unlikeness (const LivenSwatch *a, const LivenSwatch *b)
{
  return length (a->lab[0] - b->lab[0],
                 1.6f * length (a->lab[1] - b->lab[1], a->lab[2] - b->lab[2]));
}

void
liven_fire_borrow_colors (LivenColor    colors[LIVEN_FIRE_COLORS],
                          const GArray *swatches)
{
  /* The colours that most make it a fire choose first. */
  static const gint  order[LIVEN_FIRE_COLORS] = { 1, 2, 0, 3 };
  const LivenSwatch *taken[LIVEN_FIRE_COLORS] = { NULL };

  for (gint turn = 0; turn < LIVEN_FIRE_COLORS && swatches->len > 0; turn++)
    {
      LivenSwatch        wanted = liven_swatch_of (colors[order[turn]]);
      const LivenSwatch *best = &g_array_index (swatches, LivenSwatch, 0);
      gfloat             least = INFINITY;

      for (guint i = 0; i < swatches->len; i++)
        {
          const LivenSwatch *swatch = &g_array_index (swatches, LivenSwatch, i);
          gfloat             cost = unlikeness (swatch, &wanted);

          for (gint k = 0; k < turn; k++)
            cost += taken[k] == swatch ? REUSE : 0;
          if (cost < least)
            {
              least = cost;
              best = swatch;
            }
        }
      taken[turn] = best;
      colors[order[turn]] = best->color;
    }
}

void
liven_fire_limit_colors (LivenColor colors[LIVEN_FIRE_COLORS], gint shades)
{
  if (shades < 4)
    colors[3] = colors[2];
  if (shades < 3)
    colors[0] = colors[1];
  if (shades < 2)
    colors[2] = colors[3] = colors[1];
}
