#include "config.h"

#include "stops.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define UNPLACED (-1.0)

/* GEGL's names, and a few more from CSS. GEGL itself answers a bad name only
 * with a warning, which GIMP would show at every key press. */
static const struct
{
  const gchar *name, *hex;
} names[] = {
  { "aqua", "0ff" },         { "black", "000" },     { "blue", "00f" },
  { "brown", "a52a2a" },     { "cyan", "0ff" },      { "fuchsia", "f0f" },
  { "gold", "ffd700" },      { "gray", "808080" },   { "green", "008000" },
  { "grey", "808080" },      { "indigo", "4b0082" }, { "lime", "0f0" },
  { "magenta", "f0f" },      { "maroon", "800000" }, { "navy", "000080" },
  { "none", "0000" },        { "olive", "808000" },  { "orange", "ffa500" },
  { "pink", "ffc0cb" },      { "purple", "800080" }, { "red", "f00" },
  { "silver", "c0c0c0" },    { "teal", "008080" },   { "violet", "ee82ee" },
  { "transparent", "0000" }, { "white", "fff" },     { "yellow", "ff0" },
};

static gboolean
parse_hex (const gchar *hex, LivenColor *color)
{
  gsize  length = strlen (hex), step = length > 4 ? 2 : 1;
  gfloat channels[4] = { 0, 0, 0, 1 };

  if (strspn (hex, "0123456789abcdefABCDEF") != length
      || (length != 3 && length != 4 && length != 6 && length != 8))
    return FALSE;

  for (gsize i = 0; i < length; i += step)
    channels[i / step] = (16 * g_ascii_xdigit_value (hex[i])
                          + g_ascii_xdigit_value (hex[i + step - 1]))
                         / 255.0f;

  *color = (LivenColor) { channels[0], channels[1], channels[2], channels[3] };
  return TRUE;
}

static gboolean
parse_color (const gchar *word, LivenColor *color)
{
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (word, names[i].name) == 0)
      return parse_hex (names[i].hex, color);

  return word[0] == '#' && parse_hex (word + 1, color);
}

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

  if (*rest)
    *rest++ = '\0';
  if (!*text)
    return refuse (error,
                   _("A color is missing, as in “#f0c, teal, #ffd700”."));
  if (!parse_color (text, &stop.color))
    return refuse (
        error, _("“%s” is not a color name, or hex such as #ffd700."), text);

  for (; *g_strchug (rest); positions++)
    {
      gchar  *end;
      gdouble percent = g_ascii_strtod (rest, &end);

      if (end == rest || *g_strchug (end) != '%' || positions == 2
          || !(percent >= 0 && percent <= 100))
        return refuse (
            error, _("After “%s” comes a comma, or a percentage up to 100%%."),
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
      refuse (error, _("There are too many colors: the limit is %d."),
                       LIVEN_MOST_STOPS);
      return NULL;
    }

  for (gchar **part = parts; *part; part++)
    if (!parse_stop (g_strstrip (*part), stops, error))
      return NULL;

  place_stops ((LivenStop *) stops->data, stops->len);
  return g_steal_pointer (&stops);
}
