/* The text of a puppet's pins. */

#include <string.h>

#include "common/values/pins.h"

static char *
rewrite (const char *text, const LivenAffine *affine)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) pins = liven_pins_parse (text, &error);

  g_assert_no_error (error);
  for (guint i = 0; affine && i < pins->len; i++)
    liven_pin_transform (&g_array_index (pins, LivenPin, i), affine);
  return liven_pins_format (pins);
}

static void
reads_what_people_type (void)
{
  static const char *const clean =
      "0.5,0.95; 0.5,0.3 move 0.02,0 turn 8; 0.2,0.4 to 0.1,0.6 0.1,0.8 "
      "spring 0.6 width 2 behind; 0,0 path 1,0 1,1 keys 0=0,0 0.5=0.1,0:smooth";
  g_autofree char *same = rewrite (clean, NULL);
  g_autofree char *typed =
      rewrite (" .5, .95 ;;\r\n0.5,0.3 Turn 8° MOVE +0.02,0;\n0.2,0.4\tbehind "
               "width 2 to 0.1,0.6  0.1,0.8 spring 0.60 speed 1; 0,0 keys "
               "0=0,0:linear 0.5=0.1,0:Smooth path 1,0 1,1;",
               NULL);

  g_assert_cmpstr (same, ==, clean);
  g_assert_cmpstr (typed, ==, clean);
  g_assert_true (liven_pins_are_equal (".5,.5 turn 3;", "0.5,0.5 turn 3"));
  g_assert_false (liven_pins_are_equal ("0.5,0.5 turn 3", "0.5,0.5 turn 4"));
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (liven_pins_parse (text, &error));
  if (!strstr (error->message, cause))
    g_test_fail_printf ("%s gives: %s", text, error->message);
}

static void
names_mistakes (void)
{
  assert_refused ("0.5,0.9; 0.5,0.3 mvoe 0.1,0", "Pin 2: “mvoe” is none of");
  assert_refused ("0.5,0.9 0.5,0.3", "semicolon");
  assert_refused ("0,5,0,3", "“0,5,0,3” is not a point");
  assert_refused ("320,240", "“320,240” is not a point");
  assert_refused ("0,0 move 0.1", "“0.1” is not a point");
  assert_refused ("0,0 spring", "“spring” needs a number from 0 to 1");
  assert_refused ("0,0 spring 0,6", "“spring” needs");
  assert_refused ("0,0 spring 60%", "“spring” needs");
  assert_refused ("0,0 turn nan", "“turn” needs");
  assert_refused ("0,0 keys 0.5=0,0 0.2=0,0", "“0.2=0,0” is not a key");
  assert_refused ("0,0 keys 0=0,0:soft", "“0=0,0:soft” is not a key");
}

static void
has_limits (void)
{
  g_autoptr (GString) many = g_string_new (NULL);
  g_autoptr (GString) line = g_string_new ("0,0 to");

  for (int i = 0; i < 64; i++)
    g_string_append (many, "0.5,0.5;");
  for (int i = 0; i < 32; i++)
    g_string_append (line, " 1,1");
  g_free (rewrite (many->str, NULL));
  g_free (rewrite (line->str, NULL));
  assert_refused (g_string_append (many, "0,0")->str, "the limit is 64");
  assert_refused (g_string_append (line, " 1,1")->str, "the limit is 32");
}

static void
follows_the_picture (void)
{
  const char      *text = "0.2,0.4 to 0.1,0.6 move 0.1,0.05 path 0.3,0.4 keys "
                          "0.5=0.1,0 turn 8";
  g_autofree char *flipped =
      rewrite (text, &(LivenAffine) { -1, 0, 0, 1, 1, 0 });
  g_autofree char *cropped =
      rewrite (text, &(LivenAffine) { 2, 0, 0, 1, -0.2, 0 });

  g_assert_cmpstr (flipped, ==,
                   "0.8,0.4 to 0.9,0.6 move -0.1,0.05 path 0.7,0.4 keys "
                   "0.5=-0.1,0 turn -8");
  g_assert_cmpstr (cropped, ==,
                   "0.2,0.4 to 0,0.6 move 0.2,0.05 path 0.4,0.4 keys "
                   "0.5=0.2,0 turn 8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pins/typed", reads_what_people_type);
  g_test_add_func ("/pins/mistakes", names_mistakes);
  g_test_add_func ("/pins/limits", has_limits);
  g_test_add_func ("/pins/transformed", follows_the_picture);
  return g_test_run ();
}
