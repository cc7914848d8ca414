#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "options.h"
#include "syntax.h"

static const char examples[] =
    "  liven tree.png -o tree.gif --frames 24 --fps 12.5 -- liven:sway "
    "pixel-art=on\n"
    "  liven walk.gif -o gone.webp --repeat 3 -- liven:dissolve\n"
    "  liven card.png -o card.mp4 -- liven:marble-holo liven:card-tilt\n"
    "  liven grass.png -o sheet.png --sheet --columns 6 --json sheet.json -- "
    "liven:sway\n"
    "  liven big.png -o 'out/%04d.png' --frames 240 --range 0-119 -- "
    "liven:water-reflection\n"
    "  liven --describe liven:sway\n";

static gboolean
take_count (const char *name, const char *text, gpointer data, GError **error)
{
  Options *options = data;
  const struct
  {
    const char *name;
    int        *value;
    int         minimum, maximum;
  } counts[] = {
    { "--frames", &options->frames, 1, LIVEN_MAX_FRAMES },
    { "--repeat", &options->repeat, 1, LIVEN_MAX_FRAMES },
    { "--hold", &options->hold, 0, LIVEN_MAX_HOLD },
    { "--columns", &options->columns, 0, LIVEN_MAX_FRAMES },
    { "--padding", &options->padding, 0, LIVEN_MAX_SIDE },
    { "--quality", &options->quality, 1, 100 },
  }, *count = counts;
  double number;

  while (!g_str_equal (count->name, name))
    count++;
  if (!liven_parse_number (name, text, &number, error)
      || !liven_check_range (name, number, count->minimum, count->maximum,
                             error))
    return FALSE;
  *count->value = number;
  return *count->value == number
         || liven_fail (error, _("%s: '%s' is not a whole number"), name, text);
}

static gboolean
take_fps (const char *name, const char *text, gpointer data, GError **error)
{
  double *fps = &((Options *) data)->fps;

  return liven_parse_number (name, text, fps, error)
         && liven_check_range (name, *fps, LIVEN_MIN_FPS, LIVEN_MAX_FPS, error);
}

static gboolean
take_timing (const char *name, const char *text, gpointer data, GError **error)
{
  static const char *const timings[] = { [LIVEN_TIMING_AUTO] = "auto",
                                         [LIVEN_TIMING_LOOP] = "loop",
                                         [LIVEN_TIMING_ONCE] = "once",
                                         NULL };
  int choice = liven_parse_choice (name, text, timings, error);

  ((Options *) data)->timing = MAX (choice, 0);
  return choice >= 0;
}

static gboolean
take_range (const char *name, const char *text, gpointer data, GError **error)
{
  Options *options = data;

  return parse_range (text, &options->first, &options->last, error);
}

static gboolean
take_cell (const char *name, const char *text, gpointer data, GError **error)
{
  Options *options = data;

  return parse_cell (text, &options->cell_width, &options->cell_height, error);
}

static gboolean
take_background (const char *name, const char *text, gpointer data,
                 GError **error)
{
  guint8    *background = ((Options *) data)->background;
  GeglColor *color = liven_parse_color (name, text, error);

  if (!color)
    return FALSE;
  gegl_color_get_pixel (color, babl_format ("R'G'B'A u8"), background);
  g_object_unref (color);
  return background[3] == 255
         || liven_fail (error, _("%s: '%s' is not an opaque color"), name,
                                 text);
}

/* GLib would say only that the option is unknown. */
static void
suggest_option (const GOptionEntry *entries, char **words, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (; entries->long_name; entries++)
    g_ptr_array_add (names, (gpointer) entries->long_name);
  g_ptr_array_add (names, "help");

  for (; *words; words++)
    if (g_str_has_prefix (*words, "--") && strstr ((*error)->message, *words))
      {
        g_autofree char *name =
            g_strndup (*words + 2, strcspn (*words + 2, "="));
        const char *nearest =
            liven_find_nearest (name, (const char *const *) names->pdata);

        if (!nearest || g_str_equal (nearest, name))
          continue;
        g_clear_error (error);
        g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
                     _("There is no option --%s. Did you mean --%s?"), name,
                       nearest);
        return;
      }
}

/* Leaves in `words` what is not an option. */
static gboolean
take_options (Options *options, char ***words, GError **error)
{
#define FLAG(field)    0, G_OPTION_ARG_NONE, &options->field
#define NAME(field)    0, G_OPTION_ARG_FILENAME, &options->field
#define READ(function) G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, function
  /* clang-format off */
  const GOptionEntry entries[] = {
    { "output", 'o', NAME (output),
      N_("Write a .gif, .webp, .png, .apng, .mp4 or .webm"), N_("FILE") },
    { "frames", 0, READ (take_count),
      N_("Frames to make from a still (24), or cells to read"), "N" },
    { "fps", 0, READ (take_fps),
      N_("Frames a second (12.5, or the input's own timing)"), "N" },
    { "timing", 0, READ (take_timing),
      N_("How the phase runs: auto, loop or once"), N_("MODE") },
    { "repeat", 0, READ (take_count),
      N_("Play the input N times in one loop of the effect"), "N" },
    { "hold", 0, READ (take_count),
      N_("Lengthen the last frame, in milliseconds"), N_("MS") },
    { "range", 0, READ (take_range),
      N_("Write only these frames, counting from 0"), N_("FIRST-LAST") },
    { "cell", 0, READ (take_cell),
      N_("Read the input as a sprite sheet with these cells"), N_("WxH") },
    { "sheet", 0, FLAG (sheet),
      N_("Write a sprite sheet") },
    { "columns", 0, READ (take_count),
      N_("Cells in each row of the sheet"), "N" },
    { "padding", 0, READ (take_count),
      N_("Pixels between the sheet's cells (0)"), "N" },
    { "json", 0, NAME (json),
      N_("Describe the sheet in Aseprite's array format"), N_("FILE") },
    { "keep-palette", 0, FLAG (keep_palette),
      N_("Use only the input's colors") },
    { "background", 0, READ (take_background),
      N_("Put the frames on this color"), N_("COLOR") },
    { "dither", 0, FLAG (dither),
      N_("Smooth a GIF's gradients with a steady pattern") },
    { "quality", 0, READ (take_count),
      N_("1 to 100, for lossy WebP and for video"), "N" },
    { "play-once", 0, FLAG (play_once),
      N_("Stop at the last frame") },
    { "list", 0, FLAG (list),
      N_("List the effects") },
    { "describe", 0, NAME (describe),
      N_("Show an operation's properties"), N_("OPERATION") },
    { "version", 0, FLAG (version),
      N_("Show the version") },
    { NULL }
  };
  /* clang-format on */
  g_autoptr (GOptionContext) context =
      g_option_context_new (_("INPUT -o OUTPUT -- CHAIN"));
  GOptionGroup    *group = g_option_group_new (NULL, NULL, NULL, options, NULL);
  g_autofree char *footer =
      g_strdup_printf ("%s\n%s", _("Examples:"), examples);

  g_option_group_add_entries (group, entries);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (
      context,
      _("Make an animation from a picture and a chain of GEGL operations."));
  g_option_context_set_description (context, footer);
  if (g_option_context_parse_strv (context, words, error))
    return TRUE;
  if (g_error_matches (*error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION))
    suggest_option (entries, *words, error);
  return FALSE;
}

static gboolean
choose_format (Options *options, GError **error)
{
  static const char *const extensions[] = {
    [FORMAT_GIF] = ".gif",   [FORMAT_WEBP] = ".webp", [FORMAT_PNG] = ".png",
    [FORMAT_APNG] = ".apng", [FORMAT_MP4] = ".mp4",   [FORMAT_WEBM] = ".webm"
  };
  g_autofree char *name = g_ascii_strdown (options->output, -1);

  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (g_str_has_suffix (name, extensions[i]))
      {
        options->format = i;
        return TRUE;
      }
  return liven_fail (error, _("Cannot write '%s': the name must end in .gif, .webp, .png, .apng, .mp4 or .webm"),
                              options->output);
}

/* An option that would do nothing is a mistake worth hearing of. */
static gboolean
check_combination (const Options *options, GError **error)
{
  Format   format = options->format;
  gboolean video = format == FORMAT_MP4 || format == FORMAT_WEBM;

  if (options->sheet && format != FORMAT_PNG && format != FORMAT_WEBP)
    return liven_fail (error, _("--sheet writes a .png or a .webp file"));
  if (!options->sheet
      && (options->columns || options->padding || options->json))
    return liven_fail (error,
                       _("--columns, --padding and --json need --sheet"));
  if (options->quality && format != FORMAT_WEBP && !video)
    return liven_fail (error,
                       _("--quality is for .webp, .mp4 and .webm files"));
  if (options->dither && format != FORMAT_GIF)
    return liven_fail (error, _("--dither is for .gif files"));
  return TRUE;
}

/* "--" starts the chain, so it cannot mark "-a.png" as a file. */
static char *
protect_file_name (const char *word)
{
  gboolean is_file = *word == '-' && strchr (word, '.')
                     && g_file_test (word, G_FILE_TEST_EXISTS);

  return is_file ? g_build_filename (".", word, NULL) : g_strdup (word);
}

gboolean
options_parse (Options *options, char **arguments, GError **error)
{
  g_autoptr (GPtrArray) head =
      g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (; *arguments && !g_str_equal (*arguments, "--"); arguments++)
    g_ptr_array_add (head, protect_file_name (*arguments));
  options->chain = g_strdupv (*arguments ? arguments + 1 : arguments);
  options->last = -1;

  g_auto (GStrv) words = g_strdupv ((char **) head->pdata);
  if (!take_options (options, &words, error))
    return FALSE;
  if (options->version || options->list || options->describe)
    return TRUE;

  if (!words[1])
    return liven_fail (error, _("No input file was given; see 'liven --help'"));
  if (words[2])
    return liven_fail (error,
                       _("'%s' is a second input. A chain goes after '--', and a sequence is named like 'in/%%04d.png'"),
                         words[2]);
  if (!options->output)
    return liven_fail (error, _("No output file was given; name one with -o"));

  for (char **word = options->chain; *word; word++)
    if (g_str_has_prefix (*word, "--"))
      return liven_fail (
          error, _("'%s' is in the chain; options go before '--'"), *word);

  options->input = g_strdup (words[1]);
  return choose_format (options, error) && check_combination (options, error);
}

void
options_clear (Options *options)
{
  g_free (options->describe);
  g_free (options->input);
  g_free (options->output);
  g_free (options->json);
  g_strfreev (options->chain);
}
