/* What the gallery finds, and the looks that a user saves. */
#include <glib/gstdio.h>
#include <string.h>

#include "lib/chain/text/chain-text.h"
#include "lib/chain/looks/search.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/registry.h"
#include "lib/chain/looks/saved-look.h"
#include "picture.h"

/* Such as "move:float". Of two that are equal it is the earlier. */
static char *
find_best (const char *query)
{
  g_auto (GStrv) effects = liven_list_effects ();
  char          *best = g_strdup ("");
  int            top = 0;

  for (char **effect = effects; *effect; effect++)
    {
      g_auto (GStrv) looks = liven_list_looks (*effect);

      for (char **look = looks; *look; look++)
        {
          int rating = liven_rate_look (query, *effect, *look);

          if (rating <= top)
            continue;
          top = rating;
          g_free (best);
          best = g_strconcat (*effect + strlen ("liven:"), ":", *look, NULL);
        }
    }
  return best;
}

static void
test_what_people_type (void)
{
  static const char *const searches[][2] = {
    { "floating", "move:float" },    { "sky", "scroll:sky" },
    { "zoom", "camera:" },           { "flame", "fire:" },
    { "flames", "fire:" },           { "hit", "flash:hit" },
    { "glint", "shine:" },           { "pop", "transform:pop-in" },
    { "spawn", "transform:pop-in" }, { "rain", "particles:rain" },
    { " SWAY, flág ", "sway:flag" }, { "firefl", "particles:fireflies" },
  };
  g_autofree char *none = find_best ("sway zebra");

  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      g_autofree char *best = find_best (searches[i][0]);

      if (!g_str_has_prefix (best, searches[i][1]))
        g_test_fail_printf ("'%s' finds %s", searches[i][0], best);
    }
  g_assert_cmpstr (none, ==, "");
  g_assert_cmpint (liven_rate_look ("hair", "liven:sway", "vine"), >, 0);
  g_assert_cmpint (liven_rate_look ("?", "liven:sway", "vine"), ==, 0);
}

static void
test_exact_name_comes_first (void)
{
  g_auto (GStrv) effects = liven_list_effects ();

  for (char **effect = effects; *effect; effect++)
    {
      const char      *title = gegl_operation_get_key (*effect, "title");
      g_auto (GStrv)   looks = liven_list_looks (*effect);
      g_autofree char *first =
          g_strconcat (*effect + strlen ("liven:"), ":", looks[0], NULL);
      g_autofree char *best = find_best (title);

      if (!g_str_equal (best, first))
        g_test_fail_printf ("'%s' finds %s", title, best);
    }
}

static void
test_other_scripts (void)
{
  g_autoptr (LivenChain) chain = liven_chain_parse ("liven:sway", NULL);

  g_assert_cmpint (liven_rate_saved_look ("feuer", "Lagerfeuer", chain), >, 0);
  g_assert_cmpint (liven_rate_saved_look ("火", "焚き火", chain), >, 0);
  g_assert_cmpint (liven_rate_saved_look ("ОГОНЬ", "огонь", chain), >, 0);
  g_assert_cmpint (liven_rate_saved_look ("ete", "Été", chain), >, 0);
  g_assert_cmpint (liven_rate_saved_look ("hit", "White", chain), ==, 0);
}

static char *
new_path (void)
{
  char *path = NULL;

  g_close (g_file_open_tmp ("XXXXXX.liven", &path, NULL), NULL);
  return path;
}

static void
test_saved_look_has_values_but_no_picture (void)
{
  g_autofree char       *path = new_path ();
  g_autoptr (LivenChain) chain = liven_chain_parse (
      "liven:sway name='a = [b]' lean=0.25 animation=shown:idle "
      "mask=liven-mask-1:400x200:4x2:eJxj+P+fgaGhgQEAD3sC/w "
      "liven:foil keys='strength={ 0=0 1=1 }'",
      NULL);
  g_autoptr (LivenSavedLook) look =
      liven_saved_look_new ("é\\ #1", chain, NULL);

  g_assert_true (liven_saved_look_write (look, path, NULL));

  g_autoptr (LivenSavedLook) read = liven_saved_look_load (path, NULL);
  g_autofree char           *text = liven_chain_to_text (read->chain);

  g_remove (path);
  g_assert_cmpstr (read->name, ==, "é\\ #1");
  g_assert_cmpstr (text, ==,
                   "liven:sway lean=0.25 name='a = [b]' "
                   "liven:foil keys='strength={ 0=0 1=1 }'");
}

#define HEAD "[liven-look]\nversion=1\n"

static void
test_files_of_others (void)
{
  /* With what the error says, if there is one. */
  static const char *const files[][2] = {
    { "\xef\xbb\xbf[liven-look]\r\nversion = 1\r\nmore=1\r\neffects = "
      "liven:sway\r\n" },
    { "", "not a look" },
    { "\x89PNG\r\n", "not a look" },
    { HEAD "effects=", "not a look" },
    { "[liven-look]\nversion=2\neffects=liven:new", "newer version" },
    { HEAD "effects=liven:sway lean=far", "lean" },
    { HEAD "effects=liven:sway gegl:invert", "only Liven's own" },
    { HEAD "effects=liven:dissolve-map aux=[ liven:mist ]", "no branches" },
    { HEAD "effects=liven:sway mask=SELF", "cannot name a file" },
    { HEAD "effects=liven:dissolve texture=SELF", "cannot name a file" },
    { HEAD "effects=liven:sway mask=//host/a.png", "network" },
  };
  g_autofree char *path = new_path ();
  g_autofree char *plain = g_strdelimit (g_strdup (path), "\\", '/');
  g_autofree char *quoted = g_shell_quote (plain);

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GString) text = g_string_new (files[i][0]);
      g_autoptr (GError)  error = NULL;

      g_string_replace (text, "SELF", quoted, 0);
      g_file_set_contents (path, text->str, -1, NULL);

      g_autoptr (LivenSavedLook) look = liven_saved_look_load (path, &error);

      if (files[i][1] ? look || !strstr (error->message, files[i][1]) : !look)
        g_test_fail_printf ("%s: %s", text->str,
                            error ? error->message : "read");
    }
  g_remove (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/words", test_what_people_type);
  g_test_add_func ("/search/exact", test_exact_name_comes_first);
  g_test_add_func ("/search/scripts", test_other_scripts);
  g_test_add_func ("/saved/values", test_saved_look_has_values_but_no_picture);
  g_test_add_func ("/saved/others", test_files_of_others);
  return run_with_gegl ();
}
