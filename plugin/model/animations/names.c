#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "lib/job/limit.h"
#include "lib/write/pattern.h"
#include "names.h"
#include "set.h"

/* Windows allows none of these in a file's name, and "%" would number it. */
char *
liven_make_name_safe (const char *name)
{
  char *safe = g_strstrip (g_utf8_make_valid (name, -1));

  for (char *each = safe; *each; each++)
    if (g_ascii_iscntrl (*each) || strchr ("/\\:*?\"<>|%", *each))
      *each = '_';
  return safe;
}

static char *
fold (const char *name)
{
  g_autofree char *safe = liven_make_name_safe (name);
  g_autofree char *folded = g_utf8_casefold (safe, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

static int
find_alike (const char *name, char **names)
{
  g_autofree char *wanted = fold (name);

  for (int i = 0; names[i]; i++)
    {
      g_autofree char *other = fold (names[i]);

      if (g_str_equal (wanted, other))
        return i;
    }
  return -1;
}

gboolean
liven_check_animation_name (const char *name, char **others, GError **error)
{
  g_autofree char *folded = fold (name);
  int              rival = find_alike (name, others);

  if (!*folded)
    return liven_fail (error, _ ("An animation needs a name"));
  if (g_str_equal (folded, LIVEN_ALL_ANIMATIONS))
    return liven_fail (error, _ ("'%s' stands for all the animations"), name);
  return rival < 0
         || liven_fail (error, _ ("There is already an animation called '%s'"),
                        others[rival]);
}

int
liven_choose_animation (const char *name, char **names, GError **error)
{
  for (int i = 0; names[i]; i++)
    if (g_str_equal (name, names[i]))
      return i;

  int              place = find_alike (name, names);
  g_autofree char *all = g_strjoinv (", ", names);

  if (place < 0)
    (void) liven_fail (error,
                       _ ("The image has no animation called '%s'. It has: %s"),
                       name, all);
  return place;
}

char *
liven_name_animation_file (const char *path, const char *name)
{
  g_autoptr (LivenPattern) pattern = liven_pattern_new (path);
  g_autofree char         *safe = liven_make_name_safe (name);
  g_autofree char         *base = g_path_get_basename (path);
  const char              *start = path + strlen (path) - strlen (base);
  const char              *end = strrchr (start, pattern ? '%' : '.');

  if (!end)
    end = start + strlen (start);

  gboolean has_break = end == start || strchr ("-_. ", end[-1]);

  return g_strdup_printf ("%.*s%s%s%s%s", (int) (end - path), path,
                          has_break ? "" : "-", safe, pattern ? "-" : "", end);
}
