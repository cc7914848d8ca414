#include "view.h"

#include <stdlib.h>

LivenView *
liven_view_new (gint side)
{
  LivenView *view =
      g_malloc0 (sizeof (LivenView) + sizeof (LivenColor) * side * side);

  view->side = side;
  return view;
}

LivenView *
liven_view_read (const LivenPad *pad, LivenStroke stroke, gint side)
{
  LivenView             *view = liven_view_new (side);
  g_autofree LivenPatch *patch = g_new (LivenPatch, 1);

  for (gint top = 0; top < side; top += LIVEN_PATCH_HEIGHT)
    for (gint left = 0; left < side; left += LIVEN_PATCH_WIDTH)
      {
        patch->width = MIN (side - left, LIVEN_PATCH_WIDTH);
        patch->height = MIN (side - top, LIVEN_PATCH_HEIGHT);
        for (gint j = 0; j < patch->height; j++)
          for (gint i = 0; i < patch->width; i++)
            {
              gdouble u = liven_view_place (view, left + i);
              gdouble v = liven_view_place (view, top + j);

              patch->map[j].x[i] =
                  stroke.center.x + u * stroke.along.x - v * stroke.along.y;
              patch->map[j].y[i] =
                  stroke.center.y + u * stroke.along.y + v * stroke.along.x;
            }
        liven_read_mapped (pad, patch, LIVEN_SAMPLE_CLAMP, patch->rows);
        for (gint j = 0; j < patch->height; j++)
          for (gint i = 0; i < patch->width; i++)
            view->pixels[(top + j) * side + left + i] =
                liven_premultiplied (liven_row_get (&patch->rows[j], i));
      }
  return view;
}

LivenColor
liven_view_at (const LivenView *view, gfloat u, gfloat v)
{
  gfloat scale = view->side / (2 * LIVEN_VIEW_REACH), last = view->side - 1;
  gfloat x = clamp ((u + LIVEN_VIEW_REACH) * scale - 0.5f, 0, last);
  gfloat y = clamp ((v + LIVEN_VIEW_REACH) * scale - 0.5f, 0, last);
  gint   i = lesser (x, last - 1), j = lesser (y, last - 1);

  const LivenColor *above = &view->pixels[j * view->side + i];
  const LivenColor *below = above + view->side;

  return liven_color_mix (liven_color_mix (above[0], above[1], x - i),
                          liven_color_mix (below[0], below[1], x - i), y - j);
}

LivenColor
liven_commonest_color (const LivenColor *colors, gint count)
{
  gfloat most = -1;
  gint   best = 0;

  for (gint i = 0; i < count; i++)
    {
      gfloat alike = 0;

      for (gint j = 0; j < count; j++)
        alike += bell (liven_color_distance (colors[i], colors[j]) / 0.25f);
      if (alike > most)
        {
          most = alike;
          best = i;
        }
    }
  return colors[best];
}

static gint
compare_floats (gconstpointer a, gconstpointer b)
{
  gfloat first = *(const gfloat *) a, second = *(const gfloat *) b;

  return (first > second) - (first < second);
}

gfloat
liven_quantile (gfloat *values, gint count, gfloat share)
{
  qsort (values, count, sizeof *values, compare_floats);
  return values[(gint) (share * (count - 1))];
}
