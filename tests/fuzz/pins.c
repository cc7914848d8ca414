/* Pins are refused with a message, or can be written back and mirrored. */

#include "common/values/pins.h"
#include "fuzz.h"

static void
fuzz (const char *text)
{
  static const LivenAffine mirror = { -1, 0, 0, 1, 1, 0 };
  g_autoptr (GError)       error = NULL;
  g_autoptr (GArray)       pins = liven_pins_parse (text, &error);

  if (!pins)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return;
    }

  g_autofree char *written = liven_pins_format (pins);

  g_assert_cmpuint (pins->len, <=, LIVEN_MOST_PINS);
  g_assert_true (liven_pins_are_equal (text, written));
  for (guint i = 0; i < pins->len; i++)
    liven_pin_transform (&g_array_index (pins, LivenPin, i), &mirror);

  g_autofree char   *mirrored = liven_pins_format (pins);
  g_autoptr (GArray) twin = liven_pins_parse (mirrored, NULL);

  g_assert_cmpuint (twin->len, ==, pins->len);
}
