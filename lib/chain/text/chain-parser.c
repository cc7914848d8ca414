#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "chain-text.h"
#include "common/values/depth.h"
#include "common/values/picture.h"
#include "lib/job/limit.h"
#include "lib/chain/registry.h"
#include "setting-parser.h"

/* The chain itself, or a branch that is still open. */
typedef struct
{
  LivenChain *chain;
  gpointer    picture; /* the step that gives it so far, or the frame's mark */
  LivenStep  *owner;   /* takes the settings and branches that follow */
} Level;

typedef struct
{
  const char *const *next;
  GHashTable        *ids; /* to pictures */
  int                operations;
  Level             *level;
  Level              levels[LIVEN_MAX_BRANCHING + 1];
} Parser;

static gboolean
has_pad (const char *operation, const char *pad)
{
  g_autoptr (GeglNode) node = gegl_node_new ();

  gegl_node_set (node, "operation", operation, NULL);
  return gegl_node_has_pad (node, pad);
}

static LivenStep *
add_step (Parser *parser, LivenStepKind kind, const char *name)
{
  LivenStep *step = liven_step_new (name);

  step->kind = kind;
  g_ptr_array_add (parser->level->chain, step);
  return step;
}

static gboolean
add_operation (Parser *parser, const char *word, GError **error)
{
  const char *name = liven_find_operation (word, error);

  if (!name)
    return FALSE;
  if (parser->operations++ == LIVEN_MAX_OPERATIONS)
    return liven_fail (error,
                       _ ("The chain has too many operations: the limit is %d"),
                       LIVEN_MAX_OPERATIONS);
  if (!has_pad (name, "output"))
    return liven_fail (
        error, _ ("%s gives no picture, so it cannot be in a chain"), name);

  parser->level->picture = parser->level->owner =
      add_step (parser, LIVEN_STEP_OPERATION, name);
  return TRUE;
}

static gboolean
check_follows (gconstpointer something, const char *name, GError **error)
{
  return something
         || liven_fail (error, _ ("'%s=' must come after an operation"), name);
}

static gboolean
open_branch (Parser *parser, const char *pad, GError **error)
{
  LivenStep *owner = parser->level->owner;

  if (!check_follows (owner, pad, error))
    return FALSE;
  if (g_str_equal (pad, "output") || !has_pad (owner->name, pad))
    return liven_fail (error, _ ("%s has no input called '%s'"), owner->name,
                       pad);
  if (parser->level == &parser->levels[LIVEN_MAX_BRANCHING])
    return liven_fail (
        error,
        _ ("The chain's branches are nested too deeply: the limit is %d"),
        LIVEN_MAX_BRANCHING);

  *++parser->level =
      (Level) { liven_step_add_branch (owner, pad, liven_chain_new ()) };
  return TRUE;
}

static gboolean
close_branch (Parser *parser, GError **error)
{
  if (!parser->level->picture)
    return liven_fail (error, _ ("The chain has an empty branch"));
  parser->level--;
  return TRUE;
}

static gboolean
add_id (Parser *parser, const char *id, GError **error)
{
  if (!check_follows (parser->level->picture, "id", error))
    return FALSE;
  g_hash_table_insert (parser->ids, g_strdup (id), parser->level->picture);
  add_step (parser, LIVEN_STEP_ID, id);
  return TRUE;
}

static gboolean
add_reference (Parser *parser, const char *id, GError **error)
{
  gpointer picture = g_hash_table_lookup (parser->ids, id);

  if (!picture)
    return liven_fail (error, _ ("'ref=%s' has no 'id=%s' before it"), id, id);
  for (const Level *outer = parser->levels; outer < parser->level; outer++)
    if (outer->picture == picture)
      return liven_fail (
          error, _ ("'ref=%s' would feed an operation its own result"), id);

  parser->level->picture = picture;
  parser->level->owner = NULL;
  add_step (parser, LIVEN_STEP_REF, id);
  return TRUE;
}

/* Takes the brackets that close branches off the end of a word. */
static int
cut_closers (char *word, int most)
{
  char *end = word + strlen (word);
  int   count = 0;

  for (; end > word && end[-1] == ']' && count < most; count++)
    *--end = '\0';
  return count;
}

static gboolean
add_setting (Parser *parser, const char *name, const char *first, int *closers,
             GError **error)
{
  g_autoptr (GString) text = g_string_new (first);

  /* Keyframes may be one word or many. */
  if (*first == '{')
    {
      for (const char *word = first; !strchr (word, '}') && *parser->next;)
        g_string_append_printf (text, " %s", word = *parser->next++);
      *closers +=
          cut_closers (text->str, parser->level - parser->levels - *closers);
    }
  return check_follows (parser->level->owner, name, error)
         && liven_step_parse_setting (parser->level->owner, name, text->str,
                                      error);
}

static gboolean
read_word (Parser *parser, GError **error)
{
  g_autofree char *copy = g_strdup (*parser->next++);
  char            *word = copy;
  char            *value;
  gboolean         good = TRUE;

  /* A name is the user's text, in which brackets and braces mean nothing. */
  if (g_str_has_prefix (word, "name=") && parser->level->owner)
    return liven_step_parse_setting (parser->level->owner, "name",
                                     word + strlen ("name="), error);

  /* A branch may open and close within a word: "aux=[color]". */
  while ((value = strchr (word, '=')) && value[1] == '[')
    {
      *value = '\0';
      if (!open_branch (parser, word, error))
        return FALSE;
      word = value + 2;
    }

  int closers = cut_closers (word, parser->level - parser->levels);
  if (value)
    *value++ = '\0';

  if (!value && *word == ']')
    good = liven_fail (error, _ ("The chain has a ']' that closes no branch"));
  else if (!value)
    good = !*word || add_operation (parser, word, error);
  else if (g_str_equal (word, "id"))
    good = add_id (parser, value, error);
  else if (g_str_equal (word, "ref"))
    good = add_reference (parser, value, error);
  else if (!g_str_equal (word, "opi")) /* a version that GEGL only prints */
    good = add_setting (parser, word, value, &closers, error);

  while (good && closers-- > 0)
    good = close_branch (parser, error);
  return good;
}

/* A picture's text has a limit of its own, and does not count. */
static gboolean
check_length (const char *const *words, GError **error)
{
  gsize bytes = 0;

  for (; *words; words++)
    {
      const char *equals = strchr (*words, '=');

      if (!equals
          || !(liven_mask_has_tag (equals + 1)
               || liven_depth_has_tag (equals + 1)))
        bytes += strlen (*words) + (bytes > 0);
    }
  return bytes <= LIVEN_MAX_CHAIN_BYTES
         || liven_fail (error,
                        _ ("The chain is too long: the limit is %d bytes"),
                        LIVEN_MAX_CHAIN_BYTES);
}

LivenChain *
liven_chain_parse_words (const char *const *words, GError **error)
{
  g_autoptr (LivenChain) chain = liven_chain_new ();
  g_autoptr (GHashTable) ids =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  /* The chain's own address marks the frame that comes into it. */
  Parser   parser = { words, ids, .levels = { { chain, chain } } };
  gboolean good = check_length (words, error);

  parser.level = parser.levels;
  while (good && *parser.next)
    good = read_word (&parser, error);
  if (good && parser.level > parser.levels)
    good = liven_fail (error, _ ("The chain has a branch that no ']' closes"));
  return good ? g_steal_pointer (&chain) : NULL;
}

char **
liven_split_words (const char *text, GError **error)
{
  g_autoptr (GString) lines = g_string_new (text);
  char              **words = NULL;

  if (!text[strspn (text, " \t\r\n")])
    return g_new0 (char *, 1);

  /* The text may come from a file that was saved on Windows. */
  g_string_replace (lines, "\r\n", "\n", 0);
  if (!g_shell_parse_argv (g_strdelimit (lines->str, "\r", '\n'), NULL, &words,
                           NULL))
    g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
                 _ ("The chain has a quotation mark that is not closed"));
  return words;
}

LivenChain *
liven_chain_parse (const char *text, GError **error)
{
  g_auto (GStrv) words = liven_split_words (text, error);

  return words ? liven_chain_parse_words ((const char *const *) words, error)
               : NULL;
}
