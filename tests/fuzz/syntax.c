/* Frame patterns, ranges and cell sizes. */
#include <string.h>

#include "cli/syntax.h"
#include "fuzz.h"

static void
fuzz (const char *text)
{
  g_autoptr (Pattern) pattern = pattern_new (text);
  int                 a, b;

  if (parse_range (text, &a, &b, NULL))
    g_assert_true (0 <= a && a <= b);
  if (parse_cell (text, &a, &b, NULL))
    g_assert_true (a > 0 && b > 0);
  if (!pattern)
    return;

  int              number = strlen (text) * strlen (text);
  g_autofree char *path = pattern_format (pattern, number);
  g_autofree char *name = g_path_get_basename (path);

  g_assert_cmpint (pattern_match (pattern, name), ==, number);
  g_assert_cmpint (pattern_match (pattern, text), >=, -1);
}
