#include "config.h"

#include <libgimp/gimp.h>

#include "first-settings.h"
#include "lib/chain/text/values.h"

/* What a missing key meant. Text that was empty is left out. */
/* clang-format off */
static const char *const defaults[][2] = {
  { "frames", "24" },          { "fps", "12.5" },
  { "timing", "auto" },        { "output", "frames" },
  { "columns", "0" },          { "padding", "0" },
  { "grow-canvas", "true" },   { "hold", "0" },
  { "keep-palette", "false" }, { "stay-indexed", "true" },
  { "quality", "0" },          { "dither", "false" },
  { "loops", "-1" },           { "play-once", "false" },
  { "scale", "1" },            { "background", "#00000000" },
  { "repeat", "1" },           { "keep-timing", "true" },
  { "compose", "auto" },       { "margin", "0" },
  { "spacing", "0" },
};
/* clang-format on */

static char *
scan_color (GimpScanner *scanner)
{
  GeglColor      *color = NULL;
  g_auto (GValue) value = G_VALUE_INIT;

  if (!gimp_scanner_parse_color (scanner, &color))
    return NULL;
  g_value_take_object (g_value_init (&value, GEGL_TYPE_COLOR), color);
  return liven_format_value (NULL, &value);
}

/* NULL if there is no value. libgimp writes the word NULL for no file. */
static char *
scan_value (GimpScanner *scanner)
{
  int sign = gimp_scanner_parse_token (scanner, '-') ? -1 : 1;

  if (g_scanner_peek_next_token (scanner) == G_TOKEN_LEFT_PAREN)
    return scan_color (scanner);
  if (scanner->next_token == G_TOKEN_RIGHT_PAREN)
    return g_strdup ("");

  switch (g_scanner_get_next_token (scanner))
    {
    case G_TOKEN_INT:
      return liven_format_number (sign * (double) scanner->value.v_int64);
    case G_TOKEN_FLOAT:
      return liven_format_number (sign * scanner->value.v_float);
    case G_TOKEN_STRING:
      return g_strdup (scanner->value.v_string);
    case G_TOKEN_IDENTIFIER:
      return g_strdup (g_str_equal (scanner->value.v_identifier, "NULL")
                           ? ""
                           : scanner->value.v_identifier);
    default:
      return NULL;
    }
}

static gboolean
scan_setting (GimpScanner *scanner, GKeyFile *keys, const char *group)
{
  if (!gimp_scanner_parse_token (scanner, G_TOKEN_LEFT_PAREN)
      || !gimp_scanner_parse_token (scanner, G_TOKEN_IDENTIFIER))
    return FALSE;

  g_autofree char *name = g_strdup (scanner->value.v_identifier);
  g_autofree char *value = scan_value (scanner);

  if (value)
    g_key_file_set_string (keys, group, name, value);
  return value && gimp_scanner_parse_token (scanner, G_TOKEN_RIGHT_PAREN);
}

gboolean
liven_read_gimp_config (const char *text, GKeyFile *keys, const char *group)
{
  g_autoptr (GError) fault = NULL;
  GimpScanner       *scanner = gimp_scanner_new_string (text, -1, &fault);
  gboolean           good = TRUE;

  g_key_file_set_integer (keys, group, "version", 1);
  while (good && g_scanner_peek_next_token (scanner) != G_TOKEN_EOF)
    good = scan_setting (scanner, keys, group);
  gimp_scanner_unref (scanner);
  return good;
}

static char *
take_key (GKeyFile *keys, const char *group, const char *key)
{
  char *text = g_key_file_get_string (keys, group, key, NULL);

  g_key_file_remove_key (keys, group, key, NULL);
  return text;
}

void
liven_upgrade_first_settings (GKeyFile *keys, const char *group,
                              gboolean indexed)
{
  for (gsize i = 0; i < G_N_ELEMENTS (defaults); i++)
    if (!g_key_file_has_key (keys, group, defaults[i][0], NULL))
      g_key_file_set_string (keys, group, defaults[i][0], defaults[i][1]);

  g_autofree char *stay_indexed = take_key (keys, group, "stay-indexed");
  g_autofree char *play_once = take_key (keys, group, "play-once");
  gboolean         once = FALSE;

  if (indexed && stay_indexed)
    g_key_file_set_string (keys, group, "keep-palette", stay_indexed);
  if (play_once && liven_parse_boolean ("", play_once, &once, NULL) && once
      && g_key_file_get_integer (keys, group, "loops", NULL) < 0)
    g_key_file_set_integer (keys, group, "loops", 1);
}
