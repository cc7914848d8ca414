#include <gegl-plugin.h>
#include <string.h>

#include "search.h"
#include "looks.h"

/* What a whole word is worth in each kind of text. */
enum
{
  IN_DESCRIPTION = 20,
  IN_LOOK_WORDS = 180,
  IN_EFFECT_WORDS = 200,
  IN_LOOK_TITLE = 240,
  IN_EFFECT_TITLE = 280
};

/* A title that is just what was typed counts so many times. */
#define EXACT 100

/* Shorter parts are found inside too many words. */
#define SHORTEST_PART 4

typedef struct
{
  const char *text, *english; /* either may be NULL */
  int         worth;
} Field;

static char **
split (const char *text)
{
  g_autofree char    *folded = g_utf8_casefold (text ? text : "", -1);
  g_autofree char    *apart = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  g_autoptr (GString) bare = g_string_new (NULL);

  for (const char *each = apart; each && *each; each = g_utf8_next_char (each))
    if (!g_unichar_ismark (g_utf8_get_char (each)))
      g_string_append_unichar (bare, g_utf8_get_char (each));
  return g_str_tokenize_and_fold (bare->str, NULL, NULL);
}

/* In percent. "Rain" must find rain before it finds a rainbow. */
static int
compare (const char *typed, const char *word)
{
  static const char *const plurals[] = { "s", "es", "e", "n", "en", NULL };
  glong                    typed_length = g_utf8_strlen (typed, -1);
  glong                    length = g_utf8_strlen (word, -1);

  if (g_str_equal (typed, word))
    return 100;
  if (g_str_has_prefix (word, typed))
    return 35;
  if (g_str_has_prefix (typed, word) && length >= SHORTEST_PART - 1
      && g_strv_contains (plurals, typed + strlen (word)))
    return 30;
  /* A compound, or a language that has no spaces. */
  if (strstr (word, typed)
      && (typed_length >= SHORTEST_PART
          || g_unichar_iswide (g_utf8_get_char (typed))))
    return 20;
  return 0;
}

static gboolean
is_just (char **query, const char *text)
{
  g_auto (GStrv) words = split (text);

  return *query
         && g_strv_equal ((const char *const *) query,
                          (const char *const *) words);
}

static int
rate_text (const char *typed, const char *text, int worth)
{
  g_auto (GStrv) words = split (text);
  int            best = 0;

  /* The first of its words says most about it. */
  for (int i = 0; words[i]; i++)
    best = MAX (best, compare (typed, words[i]) * (worth - MIN (i, 5)) / 100);
  return best;
}

/* Each word must be found somewhere. */
static int
rate (const char *text, const Field *fields, gsize count)
{
  g_auto (GStrv) query = split (text);
  int            total = 0;

  /* All the looks of an effect that is named are equal, so its first wins. */
  for (const Field *field = fields; field < fields + count; field++)
    if (field->worth >= IN_LOOK_TITLE && is_just (query, field->text))
      total = MAX (total, field->worth * EXACT);
    else if (field->worth >= IN_LOOK_TITLE && is_just (query, field->english))
      total = MAX (total, field->worth * EXACT * 3 / 4);
  if (total > 0)
    return total;

  for (char **typed = query; *typed; typed++)
    {
      int sum = 0;

      for (const Field *field = fields; field < fields + count; field++)
        {
          int own = rate_text (*typed, field->text, field->worth);
          int english = rate_text (*typed, field->english, field->worth);

          sum += MAX (own, english * 3 / 4);
        }
      if (sum == 0)
        return 0;
      total += sum;
    }
  return total;
}

int
liven_rate_look (const char *query, const char *operation, const char *look)
{
  const Field fields[] = {
    { gegl_operation_get_key (operation, "title"),
      gegl_operation_get_key (operation, "liven:english-title"),
      IN_EFFECT_TITLE },
    { gegl_operation_get_key (operation, "liven:words"),
      gegl_operation_get_key (operation, "liven:english-words"),
      IN_EFFECT_WORDS },
    { gegl_operation_get_key (operation, "description"), NULL, IN_DESCRIPTION },
    { liven_get_look_key (operation, "title", look),
      liven_get_look_key (operation, "english-title", look), IN_LOOK_TITLE },
    { liven_get_look_key (operation, "words", look),
      liven_get_look_key (operation, "english-words", look), IN_LOOK_WORDS },
  };

  return rate (query, fields, G_N_ELEMENTS (fields));
}

int
liven_rate_saved_look (const char *query, const char *name,
                       const LivenChain *chain)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < chain->len; i++)
    g_string_append_printf (
        titles, "%s ",
        gegl_operation_get_key (((LivenStep *) chain->pdata[i])->name,
                                "title"));

  const Field fields[] = { { name, NULL, IN_EFFECT_TITLE + 1 },
                           { titles->str, NULL, IN_DESCRIPTION } };

  return rate (query, fields, G_N_ELEMENTS (fields));
}
