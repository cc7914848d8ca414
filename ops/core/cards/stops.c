#include "config.h"

#include "stops.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "common/values/color.h"

#define UNPLACED (-1.0)

/* Messages are short: GIMP's dialog shows two lines. */
static gboolean G_GNUC_PRINTF (2, 3)
    refuse (GError **error, const gchar *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_OPTION_ERROR,
                                                G_OPTION_ERROR_BAD_VALUE,
                                                format, arguments));
  va_end (arguments);
  return FALSE;
}

/* A colour with no position, with one, or with two for a solid band. */
static gboolean
parse_stop (gchar *text, GArray *stops, GError **error)
{
  gchar    *rest = text + strcspn (text, " \t\r\n");
  LivenStop stop = { .position = UNPLACED };
  gint      positions = 0;
  gfloat    rgba[4];

  if (*rest)
    *rest++ = '\0';
  if (!*text)
    return refuse (error,
                   _ ("A color is missing, as in “#f0c, teal, #ffd700”."));
  if (!liven_color_parse_srgb (text, rgba))
    return refuse (
        error, _ ("“%s” is not a color name, or hex such as #ffd700."), text);

  stop.color = (LivenColor) { rgba[0], rgba[1], rgba[2], rgba[3] };
  for (; *g_strchug (rest); positions++)
    {
      gchar  *end;
      gdouble percent = g_ascii_strtod (rest, &end);

      if (end == rest || *g_strchug (end) != '%' || positions == 2
          || !(percent >= 0 && percent <= 100))
        return refuse (
            error, _ ("After “%s” comes a comma, or a percentage up to 100%%."),
            text);

      stop.position = percent / 100;
      g_array_append_val (stops, stop);
      rest = end + 1;
    }

  if (positions == 0)
    g_array_append_val (stops, stop);
  return TRUE;
}

/* CSS's rules: the ends default to 0 and 1, positions never go back, and stops
 * without one are spread evenly. */
static void
place_stops (LivenStop *stops, guint count)
{
  guint placed = 0;

  if (stops[0].position == UNPLACED)
    stops[0].position = 0;
  if (stops[count - 1].position == UNPLACED)
    stops[count - 1].position = 1;

  for (guint next = 1; next < count; next++)
    if (stops[next].position != UNPLACED)
      {
        double from = stops[placed].position;
        double to = stops[next].position = MAX (stops[next].position, from);

        for (guint i = placed + 1; i < next; i++)
          stops[i].position =
              from + (to - from) * (i - placed) / (next - placed);
        placed = next;
      }
}

GArray *
liven_stops_parse (const gchar *text, GError **error)
{
  g_autofree gchar  *valid = g_utf8_make_valid (text && *text ? text : " ", -1);
  g_auto (GStrv)     parts = g_strsplit (valid, ",", LIVEN_MOST_STOPS + 1);
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (LivenStop));

  if (g_strv_length (parts) > LIVEN_MOST_STOPS)
    {
      refuse (error, _ ("There are too many colors: the limit is %d."),
              LIVEN_MOST_STOPS);
      return NULL;
    }

  for (gchar **part = parts; *part; part++)
    if (!parse_stop (g_strstrip (*part), stops, error))
      return NULL;

  place_stops ((LivenStop *) stops->data, stops->len);
  return g_steal_pointer (&stops);
}
