#include <string.h>

#include "lib/chain/text/chain-text.h"
#include "lib/chain/harmless.h"
#include "lib/chain/step-values.h"
#include "picture.h"

static LivenChain *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  LivenChain        *chain = liven_chain_parse (text, &error);

  g_assert_no_error (error);
  return chain;
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "opactiy", "mean 'gegl:opacity'" },
    { "sway", "mean 'liven:sway'" },
    { "liven:water", "mean 'liven:water-reflection'" },
    { "value=1", "after an operation" },
    { "opacity valeu=1", "mean 'value'" },
    { "opacity value=", "not a number" },
    { "opacity value=0,5", "with a point" },
    { "opacity value=nan", "not a number" },
    { "opacity value=11", "from -10 to 10" },
    { "pixelize size-x=1.5", "whole number" },
    { "crop reset-origin=ture", "mean 'true'" },
    { "color value=#12", "not a color" },
    { "color format=x", "pixel format" },
    { "buffer-source buffer=x", "cannot be set" },
    { "liven:marble-holo error=x", "no property 'error'" },
    { "png-save", "gives no picture" },
    { "over aux=[ color", "no ']' closes" },
    { "over aux=[ ]", "empty branch" },
    { "over ]", "closes no branch" },
    { "invert aux=[ color ]", "no input called 'aux'" },
    { "over aux=[ ref=a ]", "no 'id=a'" },
    { "over id=a aux=[ ref=a ]", "its own result" },
    { "text string='a", "quotation mark" },
    { "opacity value={ 0=1", "do not end" },
    { "opacity value={ }", "no keyframes" },
    { "opacity value={ 0=1 2=0 }", "from 0 to 1" },
    { "opacity value={ 1=1 0=0 }", "must rise" },
    { "opacity value={ 0=1 1=99 }", "out of range" },
    { "crop reset-origin={ 0=true }", "only numbers" },
    { "color value={ 0=red 1=bleu }", "not a color" },
    { "opacity value={ 0=1 1=0:snap }", "'snap' is not one of" },
    { "gegl string=liven:sway", "Nothing can move" },
  };

  /* GEGL warns of the bad colour. */
  GLogLevelFlags fatal = g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError)     error = NULL;
      g_autoptr (LivenChain) chain = liven_chain_parse (cases[i][0], &error);

      if (chain || !strstr (error->message, cases[i][1]))
        g_test_fail_printf ("%s: %s", cases[i][0],
                            chain ? "accepted" : error->message);
    }
  g_log_set_always_fatal (fatal);
}

static void
test_to_string (void)
{
  static const char *const cases[][2] = {
    { " ", "" },
    { "opacity value=1", "gegl:opacity" },
    { "crop reset_origin=True x=0.1", "gegl:crop x=0.1 reset-origin=true" },
    { "liven:sway phase=0.3 anchor=TOP", "liven:sway anchor=top" },
    { "over aux=[color value=#f80]",
      "gegl:over aux=[ gegl:color value=#ff8800 ]" },
    { "id=a over id=b aux=[ ref=a ]", "id=a gegl:over aux=[ ref=a ] id=b" },
    { "invert passthrough=yes", "gegl:invert passthrough=true" },
    { "liven:marble-holo 'colors=red, blue'",
      "liven:marble-holo colors='red, blue'" },
    { "crop x={0=1 1=0.5rel}", "gegl:crop x={ 0=1 1=0.5rel }" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int form = 0; form < 2; form++)
      {
        g_autoptr (LivenChain) chain = parse (cases[i][form]);
        g_autofree char       *text = liven_chain_to_text (chain);

        g_assert_cmpstr (text, ==, cases[i][1]);
      }
}

static void
test_editing (void)
{
  g_autoptr (LivenChain) chain =
      parse ("liven:sway lean=0.5 root={ 0=0 1=0.5 } anchor=top");
  g_autoptr (LivenChain) copy = liven_chain_copy (chain);

  liven_step_set_number (copy->pdata[0], "lean", 0.2);
  liven_step_set_number (copy->pdata[0], "gusts", 1);

  g_autofree char *before = liven_chain_to_text (chain);
  g_autofree char *after = liven_chain_to_text (copy);

  g_assert_cmpstr (before, ==,
                   "liven:sway anchor=top root={ 0=0 1=0.5 } lean=0.5");
  g_assert_cmpstr (after, ==,
                   "liven:sway anchor=top root={ 0=0 1=0.5 } gusts=1");
}

static void
test_names_stay_text (void)
{
  static const char *const names[] = { "[x]", "{", "a=[", "Tom's \"oak\"",
                                       "#1" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (LivenChain) chain = parse ("liven:sway liven:foil");

      liven_step_set_label (chain->pdata[0], names[i]);

      g_autofree char       *text = liven_chain_to_text (chain);
      g_autoptr (LivenChain) again = parse (text);

      g_assert_cmpuint (again->len, ==, 2);
      g_assert_cmpstr (((LivenStep *) again->pdata[0])->label, ==, names[i]);
    }
}

static gboolean
is_harmless (const char *text)
{
  g_autoptr (LivenChain) chain = parse (text);

  return liven_chain_check_harmless (chain, NULL);
}

static gboolean
is_harmless_loader (const char *operation)
{
  g_autofree char *file = g_build_filename (g_getenv ("LIVEN_SOURCE"), "demo",
                                            "art", "fox.png", NULL);
  g_autofree char *quoted = g_shell_quote (file);
  g_autofree char *chain =
      g_strdup_printf ("over aux=[ %s path=%s ]", operation, quoted);

  return is_harmless (chain);
}

static void
test_harmless (void)
{
  g_assert_true (is_harmless ("liven:marble-holo colors=red,blue scale-ratio "
                              "x=2 dst-over aux=[ color ]"));
  g_assert_false (
      is_harmless ("over aux=[ gegl 'string=png-save path=a.png' ]"));
}

static void
test_harmless_load (void)
{
  if (skip_without_loading ())
    return;
  g_assert_true (is_harmless_loader ("load"));
  g_assert_false (is_harmless ("over aux=[ load uri=file:///a.png ]"));
}

static void
test_harmless_text (void)
{
  if (skip_without ("gegl:text") || skip_without ("gegl:svg-load"))
    return;
  g_assert_true (is_harmless ("over aux=[ text string=hello ]"));
  g_assert_false (is_harmless_loader ("svg-load"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chain/refusals", test_refusals);
  g_test_add_func ("/chain/to-string", test_to_string);
  g_test_add_func ("/chain/editing", test_editing);
  g_test_add_func ("/chain/names", test_names_stay_text);
  g_test_add_func ("/chain/harmless", test_harmless);
  g_test_add_func ("/chain/harmless-load", test_harmless_load);
  g_test_add_func ("/chain/harmless-text", test_harmless_text);
  return run_with_gegl ();
}
