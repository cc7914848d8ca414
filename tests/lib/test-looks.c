/* The looks and groups of every effect in the registry. */
#include <string.h>

#include "lib/chain/text/chain-text.h"
#include "lib/chain/looks/groups.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/registry.h"
#include "lib/chain/step-values.h"
#include "lib/chain/text/values.h"
#include "picture.h"

/* The chain as Liven writes it again, with its looks turned into values. */
G_GNUC_PRINTF (1, 2)
static char *
spell_out (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char       *text = g_strdup_vprintf (format, arguments);
  g_autoptr (GError)     error = NULL;
  g_autoptr (LivenChain) chain = liven_chain_parse (text, &error);

  va_end (arguments);
  g_assert_no_error (error);
  return liven_chain_to_text (chain);
}

static void
test_every_look (void)
{
  g_auto (GStrv) effects = liven_list_effects ();

  g_assert_nonnull (effects[0]);
  for (char **effect = effects; *effect; effect++)
    {
      g_auto (GStrv)         looks = liven_list_looks (*effect);
      g_autoptr (GHashTable) seen =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      if (g_strv_length (looks) < 3 || g_strv_length (looks) > 7)
        g_test_fail_printf ("%s has %u looks", *effect, g_strv_length (looks));
      for (char **look = looks; *look; look++)
        {
          g_assert_nonnull (liven_get_look_title (*effect, *look));
          if (!g_hash_table_add (seen,
                                 spell_out ("%s look=%s", *effect, *look)))
            g_test_fail_printf ("%s: %s is the same as another look", *effect,
                                *look);
        }
    }
}

/* As in the dialog, where one look follows another on the same filter. */
static void
test_a_look_leaves_nothing_of_the_last (void)
{
  g_auto (GStrv) effects = liven_list_effects ();

  for (char **effect = effects; *effect; effect++)
    {
      g_auto (GStrv)         looks = liven_list_looks (*effect);
      g_autoptr (LivenChain) chain = liven_chain_parse (*effect, NULL);
      LivenStep             *step = chain->pdata[0];

      liven_step_set_text (step, "mask", "river.png");
      for (char **look = looks; *look; look++)
        {
          liven_step_set_number (step, "cycles", 7);
          g_assert_null (liven_step_find_look (step));
          liven_step_change_look (step, *look);
          g_assert_cmpstr (liven_step_find_look (step), ==, *look);

          g_autofree char *applied = liven_chain_to_text (chain);
          g_autofree char *written =
              spell_out ("%s look=%s mask=river.png", *effect, *look);

          g_assert_cmpstr (applied, ==, written);
        }
    }
}

static void
test_given_values_win (void)
{
  g_autofree char *plain = spell_out ("liven:sway look=flag");
  g_autofree char *after = spell_out ("liven:sway look=flag anchor=top");
  g_autofree char *before = spell_out ("liven:sway anchor=top look=flag");
  g_autofree char *second = spell_out ("liven:sway look=grass look=flag");

  g_assert_nonnull (strstr (plain, "anchor=left"));
  g_assert_nonnull (strstr (after, "anchor=top"));
  g_assert_cmpstr (before, ==, after);
  g_assert_cmpstr (second, ==, plain);
}

static void
test_unknown_look (void)
{
  g_autoptr (GError)     error = NULL;
  g_autoptr (LivenChain) chain =
      liven_chain_parse ("liven:sway look=flga", &error);

  g_assert_null (chain);
  g_assert_nonnull (strstr (error->message, "mean 'flag'"));
}

static void
test_every_effect_is_in_one_group (void)
{
  g_auto (GStrv)         effects = liven_list_effects ();
  g_autoptr (GPtrArray)  groups = liven_list_groups ();
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < groups->len; i++)
    {
      const LivenGroup *group = groups->pdata[i];

      g_assert_cmpstr (group->title, !=, "");
      g_assert_cmpuint (group->effects->len, >, 1);
      for (guint j = 0; j < group->effects->len; j++)
        g_assert_true (g_hash_table_add (listed, group->effects->pdata[j]));
    }
  g_assert_cmpuint (g_hash_table_size (listed), ==, g_strv_length (effects));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/looks/every-look", test_every_look);
  g_test_add_func ("/looks/nothing-of-the-last",
                   test_a_look_leaves_nothing_of_the_last);
  g_test_add_func ("/looks/given-values-win", test_given_values_win);
  g_test_add_func ("/looks/unknown", test_unknown_look);
  g_test_add_func ("/groups/every-effect", test_every_effect_is_in_one_group);
  return run_with_gegl ();
}
