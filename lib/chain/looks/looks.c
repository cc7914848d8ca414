#include <gegl-plugin.h>

#include "looks.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-tilt.h"
#include "lib/chain/step-values.h"
#include "lib/chain/text/values.h"

char **
liven_list_looks (const char *operation)
{
  const char *names = gegl_operation_get_key (operation, "liven:looks");

  return g_strsplit (names ? names : "", " ", -1);
}

const char *
liven_get_look_key (const char *operation, const char *kind, const char *look)
{
  g_autofree char *key = g_strconcat ("liven:look", kind ? "-" : "",
                                      kind ? kind : "", ":", look, NULL);

  return look ? gegl_operation_get_key (operation, key) : NULL;
}

const char *
liven_get_look_title (const char *operation, const char *look)
{
  return liven_get_look_key (operation, "title", look);
}

char **
liven_get_look_words (const char *operation, const char *look, GError **error)
{
  g_auto (GStrv)   looks = liven_list_looks (operation);
  g_autofree char *label = g_strconcat (operation, " look", NULL);
  int              choice =
      liven_parse_choice (label, look, (const char *const *) looks, error);
  char **words = NULL;

  if (choice < 0)
    return NULL;
  g_shell_parse_argv (liven_get_look_key (operation, NULL, looks[choice]), NULL,
                      &words, NULL);
  return words ? words : g_new0 (char *, 1);
}

gboolean
liven_step_take_look (LivenStep *step, const char *look, GError **error)
{
  g_auto (GStrv) words = liven_get_look_words (step->name, look, error);

  if (!words)
    return FALSE;
  for (guint i = step->settings->len; i-- > 0;)
    if (((LivenSetting *) step->settings->pdata[i])->from_look)
      g_ptr_array_remove_index (step->settings, i);

  for (char **word = words; *word; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "=", 2);

      if (liven_step_find (step, parts[0]))
        continue;
      liven_step_set_text (step, parts[0], parts[1]);
      liven_step_find (step, parts[0])->from_look = TRUE;
    }
  return TRUE;
}

/* Where and when an effect acts, and on what grid, is no part of how it looks.
 */
static gboolean
is_part_of_a_look (const LivenStep *step, GParamSpec *property)
{
  static const char *const others[] = { "phase",
                                        "phase-offset",
                                        "seed",
                                        "pixel-art",
                                        "pixel-size",
                                        "more-options",
                                        "mask-feather",
                                        "fit",
                                        "phase-start",
                                        "phase-end",
                                        NULL };

  /* A foil tilts as its card does, whatever its look. */
  if (liven_step_has_tilt (step) && !liven_step_turns_card (step)
      && liven_is_part_of_tilt (property)
      && !g_str_equal (property->name, "cycles"))
    return FALSE;
  return !liven_has_any_role (property)
         && !liven_has_meta (property, "liven:outlasts-look", "true")
         && !liven_has_meta (property, "unit", "relative-coordinate")
         && !g_strv_contains (others, property->name);
}

void
liven_step_change_look (LivenStep *step, const char *look)
{
  g_auto (GStrv) looks = liven_list_looks (step->name);

  for (guint i = step->settings->len; i-- > 0;)
    if (is_part_of_a_look (
            step, ((LivenSetting *) step->settings->pdata[i])->property))
      g_ptr_array_remove_index (step->settings, i);
  for (char **other = looks; *other; other++)
    {
      g_auto (GStrv) words = liven_get_look_words (step->name, *other, NULL);

      for (char **word = words; *word; word++)
        g_ptr_array_remove (
            step->settings,
            liven_step_find (step, g_strdelimit (*word, "=", '\0')));
    }
  liven_step_take_look (step, look, NULL);
}

static gboolean
has_look (const LivenStep *step, const char *look)
{
  g_autoptr (LivenStep) changed = liven_step_copy (step);

  liven_step_change_look (changed, look);
  return liven_steps_are_equal (step, changed);
}

const char *
liven_step_find_look (const LivenStep *step)
{
  g_auto (GStrv) looks = liven_list_looks (step->name);

  for (char **look = looks; *look; look++)
    if (has_look (step, *look))
      return g_intern_string (*look);
  return NULL;
}
