#include "ramp.h"

#include <string.h>

#include "shading/shader.h"
#include "core/layer.h"
#include "stops.h"

typedef guint16 Entry[4];

/* Premultiplied, so that a transparent stop lends no colour. */
static void
fill_from_stops (Entry *entries, const LivenStop *stops, guint count)
{
  guint next = 0;

  for (gint i = 0; i < LIVEN_RAMP_SIZE; i++)
    {
      gdouble position = (i + 0.5) / LIVEN_RAMP_SIZE;

      while (next < count && stops[next].position <= position)
        next++;

      const LivenStop *from = &stops[next > 0 ? next - 1 : 0];
      const LivenStop *to = &stops[MIN (next, count - 1)];
      LivenColor       a = from->color, b = to->color;
      gfloat           k = from == to ? 0
                                      : (position - from->position)
                                  / (to->position - from->position);
      gfloat           c[4] = { mix (a.r * a.a, b.r * b.a, k),
                                mix (a.g * a.a, b.g * b.a, k),
                                mix (a.b * a.a, b.b * b.a, k), mix (a.a, b.a, k) };

      for (gint channel = 0; channel < 4; channel++)
        entries[i][channel] = nearest_whole (saturate (c[channel]) * 65535);
    }
}

/* The mean of two boxes side by side is a box of twice the width. */
static void
widen (Entry *entries, gint width)
{
  Entry *narrow = g_newa (Entry, LIVEN_RAMP_SIZE);

  memcpy (narrow, entries, sizeof (Entry) * LIVEN_RAMP_SIZE);
  for (gint i = 0; i < LIVEN_RAMP_SIZE; i++)
    {
      const guint16 *left = narrow[(i - width / 2) & (LIVEN_RAMP_SIZE - 1)];
      const guint16 *right =
          narrow[(i + (width + 1) / 2) & (LIVEN_RAMP_SIZE - 1)];

      for (gint channel = 0; channel < 4; channel++)
        entries[i][channel] = (left[channel] + right[channel] + 1) / 2;
    }
}

LivenRamp *
liven_ramp_new (const gchar *text, const Babl *format)
{
  g_autoptr (GArray) stops = liven_stops_parse (text, NULL);
  g_autofree Entry  *entries = g_new (Entry, LIVEN_RAMP_SIZE);
  LivenRamp         *ramp = g_new (LivenRamp, 1);

  if (!stops)
    stops = liven_stops_parse (LIVEN_RAINBOW_STOPS, NULL);
  for (guint i = 0; i < stops->len; i++)
    {
      LivenColor *color = &g_array_index (stops, LivenStop, i).color;

      *color = liven_convert_color (*color, "R'G'B'A float", format);
    }

  fill_from_stops (entries, (LivenStop *) stops->data, stops->len);

  for (gint level = 0; level < LIVEN_RAMP_LEVELS; level++)
    {
      guint32 *red_green = ramp->red_green + level * LIVEN_RAMP_SIZE;
      guint32 *blue_alpha = ramp->blue_alpha + level * LIVEN_RAMP_SIZE;

      if (level > 0)
        widen (entries, 1 << (level - 1));
      for (gint i = 0; i < LIVEN_RAMP_SIZE; i++)
        {
          red_green[i] = entries[i][0] | (guint32) entries[i][1] << 16;
          blue_alpha[i] = entries[i][2] | (guint32) entries[i][3] << 16;
        }
    }
  return ramp;
}
