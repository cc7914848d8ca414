/* Colour stops are refused with a message, or come out in order and in range.
 */

#include "fuzz.h"

#include "core/cards/stops.h"

static void
fuzz (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) stops = liven_stops_parse (text, &error);
  double             last = 0;

  if (!stops)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return;
    }

  g_assert_cmpuint (stops->len, >, 0);
  for (guint i = 0; i < stops->len; i++)
    {
      LivenStop stop = g_array_index (stops, LivenStop, i);

      g_assert_true (stop.position >= last && stop.position <= 1);
      g_assert_true (stop.color.a >= 0 && stop.color.a <= 1);
      last = stop.position;
    }
}
