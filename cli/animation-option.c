#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "animation-option.h"
#include "lib/write/pattern.h"
#include "read/atlas/document.h"

static gboolean
is_livens_json (const char *path)
{
  g_autoptr (Document) document = document_load (path, NULL);

  return document
         && g_strcmp0 (
                get_text (get_member (document_get_root (document), "meta"),
                          "app"),
                "Liven")
                == 0;
}

/* An atlas is of no use without its tags. The user has not named this file, so
 * it replaces nothing but an older one of its kind. */
static gboolean
put_json_beside (Options *options, GError **error)
{
  const char *output = options->output;

  options->json = g_strdup_printf (
      "%.*s.json", (int) (strrchr (output, '.') - output), output);
  options->file.json = options->json;
  return !g_file_test (options->json, G_FILE_TEST_EXISTS)
         || is_livens_json (options->json)
         || liven_fail (error,
                        _ ("'%s' is not Liven's, so it was not replaced. Name "
                           "the atlas's JSON with --json"),
                        options->json);
}

static gboolean
take_all (Options *options, GError **error)
{
  g_autoptr (LivenPattern) numbered = liven_pattern_new (options->output);

  if (options->tag)
    return liven_fail (error, _ ("Give either %s or %s"), "--tag",
                       "--animation all");
  if (options->json || (options->format == LIVEN_FORMAT_PNG && !numbered))
    options->file.sheet = TRUE;
  return !options->file.sheet || options->json
         || put_json_beside (options, error);
}

gboolean
take_animation (Options *options, GError **error)
{
  const char *name = options->animation;

  if (!g_utf8_validate (name, -1, NULL) || !*g_strstrip (options->animation))
    return liven_fail (error, _ ("An animation needs a name"));
  if (g_strcmp0 (options->gimp_format, "XCF") == 0)
    return g_ascii_strcasecmp (name, "all") != 0 || take_all (options, error);
  if (!input_is_atlas (options->input))
    return liven_fail (
        error, _ ("--animation is for XCF files, and for a sheet's JSON"));
  if (options_get_text (options, "--clip"))
    return liven_fail (error, _ ("Give either %s or %s"), "--clip",
                       "--animation");
  g_hash_table_insert (options->given, g_strdup ("--clip"), g_strdup (name));
  return TRUE;
}
