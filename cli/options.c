#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "animation-option.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/looks/saved-look.h"
#include "lib/chain/text/values.h"
#include "lib/job/limit.h"
#include "lib/job/notation.h"
#include "lib/write/target.h"
#include "option-values.h"
#include "options.h"
#include "read/picture.h"

static const char examples[] =
    "  liven tree.png -o tree.gif --frames 24 --fps 12.5 -- liven:sway "
    "pixel-art=on\n"
    "  liven walk.gif -o gone.webp --repeat 3 -- liven:dissolve\n"
    "  liven card.png -o card.mp4 -- liven:marble-holo liven:card-tilt\n"
    "  liven grass.png -o sheet.png --sheet --columns 6 --json sheet.json -- "
    "liven:sway\n"
    "  liven big.png -o 'out/%04d.png' --frames 240 --range 0-119 -- "
    "liven:water-reflection\n"
    "  liven lake.jpg -o reel.mp4 --for instagram-reel --length 10 -- "
    "liven:mist\n"
    "  liven scene.xcf -o scene.gif --scale 2\n"
    "  liven hero.xcf -o hero.png --animation all\n"
    "  liven --describe liven:sway\n";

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
                     _ ("There is no option --%s. Did you mean --%s?"), name,
                     nearest);
        return;
      }
}

/* Leaves in `words` what is not an option. */
static gboolean
take_options (Options *options, char ***words, GError **error)
{
#define FLAG(field) 0, G_OPTION_ARG_NONE, &options->field
#define NAME(field) 0, G_OPTION_ARG_FILENAME, &options->field
#define VALUE       G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, take_value
  /* clang-format off */
  const GOptionEntry entries[] = {
    { "output", 'o', NAME (output),
      N_("Write a .gif, .webp, .png, .apng, .mp4 or .webm"), N_("FILE") },
    { "in-place", 0, FLAG (file.in_place),
      N_("Let the output replace the input") },
    { "for", 0, VALUE,
      N_("Make it for a place, such as telegram-sticker"), N_("NAME") },
    { "length", 0, VALUE,
      N_("Make the loop last this long"), N_("SECONDS") },
    { "speed", 0, VALUE,
      N_("Scale the pace of all that moves (1)"), "N" },
    { "direction", 0, VALUE,
      N_("Play it forward, in reverse, or bounce"), N_("WAY") },
    { "frames", 0, VALUE,
      N_("Frames to make from a still (24), or cells to read"), "N" },
    { "fps", 0, VALUE,
      N_("Frames a second (12.5, 30 for video, or the input's)"), "N" },
    { "max-fps", 0, VALUE,
      N_("Drop frames beyond this rate, and keep the length"), "N" },
    { "timing", 0, VALUE,
      N_("How the phase runs: auto, loop or once"), N_("MODE") },
    { "repeat", 0, VALUE,
      N_("Play the input N times in one loop of the effect"), "N" },
    { "hold", 0, VALUE,
      N_("Lengthen the last frame, in milliseconds"), N_("MS") },
    { "range", 0, VALUE,
      N_("Write only these frames, counting from 0"), N_("FIRST-LAST") },
    { "loops", 0, VALUE,
      N_("Play N times, or with 0 for ever (as the input does)"), "N" },
    { "clip", 0, VALUE,
      N_("Read only these frames or cells, or this animation"), N_("FIRST-LAST|NAME") },
    { "animation", 0, NAME (animation),
      N_("Write this one of an XCF file's animations, or all"), N_("NAME") },
    { "look", 0, NAME (look),
      N_("Apply a look that the dialog has saved"), N_("FILE") },
    { "cell", 0, VALUE,
      N_("Read the input as a sprite sheet with these cells"), N_("WxH") },
    { "margin", 0, VALUE,
      N_("Pixels around the input's cells (0)"), "N" },
    { "spacing", 0, VALUE,
      N_("Pixels between the input's cells (0)"), "N" },
    { "scale", 0, VALUE,
      N_("Enlarge or reduce the finished frames (1)"), "N" },
    { "fit", 0, VALUE,
      N_("Scale the frames to lie within this size"), N_("WxH") },
    { "fill", 0, VALUE,
      N_("Scale and crop the frames to just this size"), N_("WxH") },
    { "crop", 0, VALUE,
      N_("The part that fills it, such as top or 0.25,0.5"), N_("X,Y") },
    { "frame-size", 0, VALUE,
      N_("Give the frames this size, with the art in the middle"), N_("WxH") },
    { "sheet", 0, FLAG (file.sheet),
      N_("Write a sprite sheet") },
    { "columns", 0, VALUE,
      N_("Cells in each row of the sheet"), "N" },
    { "padding", 0, VALUE,
      N_("Pixels between the sheet's cells (0)"), "N" },
    { "json", 0, NAME (json),
      N_("Describe the sheet in Aseprite's array format"), N_("FILE") },
    { "tag", 0, NAME (tag),
      N_("Name the animation in the JSON (default)"), N_("NAME") },
    { "keep-palette", 0, FLAG (job.keep_palette),
      N_("Use only the input's colors") },
    { "background", 0, VALUE,
      N_("Put the frames on this color"), N_("COLOR") },
    { "dither", 0, FLAG (file.dither),
      N_("Smooth a GIF's gradients with a steady pattern") },
    { "quality", 0, VALUE,
      N_("1 to 100: the lower, the smaller the file"), "N" },
    { "max-size", 0, VALUE,
      N_("Write the best file that is no larger, as in 256k"), N_("BYTES") },
    { "ignore-stored", 0, FLAG (ignore_stored),
      N_("Do not use the settings that an XCF file holds") },
    { "trust", 0, FLAG (trust),
      N_("Let an XCF file load the pictures that it names") },
    { "encode-mask", 0, NAME (encode_mask),
      N_("Print a picture as the text of a mask"), N_("FILE") },
    { "estimate-depth", 0, NAME (estimate_depth),
      N_("Write a picture's depth as a 16-bit PNG"), N_("FILE") },
    { "get-models", 0, FLAG (get_models),
      N_("Download the model that estimates depth") },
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
      g_option_context_new (_ ("INPUT -o OUTPUT -- CHAIN"));
  GOptionGroup    *group = g_option_group_new (NULL, NULL, NULL, options, NULL);
  g_autofree char *footer =
      g_strdup_printf ("%s\n%s", _ ("Examples:"), examples);

  g_option_group_add_entries (group, entries);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (
      context,
      _ ("Make an animation from a picture and a chain of GEGL operations."));
  g_option_context_set_description (context, footer);
  if (g_option_context_parse_strv (context, words, error))
    return TRUE;
  if (g_error_matches (*error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION))
    suggest_option (entries, *words, error);
  return FALSE;
}

/* An option that would do nothing is a mistake worth hearing of. */
static gboolean
check_output_options (const Options *options, GError **error)
{
  const LivenFileSettings *file = &options->file;
  LivenFormatUses uses = liven_format_get_uses (options->format, file->sheet);

  if (file->sheet && !(uses & LIVEN_USES_SHEET))
    return liven_fail (error, _ ("--sheet writes a .png or a .webp file"));
  if (!file->sheet && (file->columns || file->padding || file->json))
    return liven_fail (error,
                       _ ("--columns, --padding and --json need --sheet"));
  if (file->tag && !file->json)
    return liven_fail (error, _ ("--tag needs --json"));
  if (file->tag && (!*file->tag || !g_utf8_validate (file->tag, -1, NULL)))
    return liven_fail (error, _ ("--tag needs a name in UTF-8"));
  if (file->quality && !(uses & LIVEN_USES_QUALITY))
    return liven_fail (error, _ ("--quality is not for plain .png files"));
  if (file->max_bytes && !(uses & LIVEN_USES_MAX_SIZE))
    return liven_fail (error,
                       _ ("--max-size is not for sheets or plain .png files"));
  if (file->dither && !(uses & LIVEN_USES_DITHER))
    return liven_fail (error, _ ("--dither is for .gif files"));
  return TRUE;
}

/* For a sheet's JSON, what is no range is the name of an animation. */
static gboolean
take_clip (Options *options, GError **error)
{
  const char *text = options_get_text (options, "--clip");
  gboolean    may_be_name = input_is_atlas (options->input);
  LivenCut    cut = options->cut;

  if (text
      && !liven_parse_range ("--clip", text, &cut.first, &cut.last,
                             may_be_name ? NULL : error))
    return may_be_name;
  options->cut = cut;
  return TRUE;
}

static gboolean
check_input_options (const Options *options, GError **error)
{
  const LivenCut *cut = &options->cut;

  if (!cut->cell_width && (cut->margin || cut->spacing))
    return liven_fail (error, _ ("--margin and --spacing need --cell"));
  if (!options->gimp_format && options->ignore_stored)
    return liven_fail (error, _ ("--ignore-stored is for XCF files"));
  return TRUE;
}

static gboolean
is_given (const Options *options, const char *name)
{
  return options_get_text (options, name) != NULL;
}

/* Each of a pair would settle what the other does. */
static gboolean
check_rivals (const Options *options, GError **error)
{
  static const char *const rivals[][2] = {
    { "--scale", "--fit" },       { "--scale", "--fill" },
    { "--scale", "--for" },       { "--fit", "--fill" },
    { "--frame-size", "--fill" }, { "--length", "--repeat" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rivals); i++)
    if (is_given (options, rivals[i][0]) && is_given (options, rivals[i][1]))
      return liven_fail (error, _ ("Give either %s or %s"), rivals[i][0],
                         rivals[i][1]);
  return !is_given (options, "--crop") || options->job.fit == LIVEN_FIT_FILL
         || options->gimp_format
         || liven_fail (error, _ ("--crop needs --fill"));
}

/* Fills in what follows from the options. */
static void
complete (Options *options)
{
  options->gimp_format = find_gimp_format (options->input);
  options->job.keep_timing = !options_get_text (options, "--fps");

  options->file.path = options->output;
  options->file.json = options->json;
  options->file.tag = options->tag;
  options->file.loops_given = options->job.loops >= 0;
}

/* "--" starts the chain, so it cannot mark "-a.png" as a file. */
static char *
protect_file_name (const char *word)
{
  gboolean is_file = *word == '-' && strchr (word, '.')
                     && g_file_test (word, G_FILE_TEST_EXISTS);

  return is_file ? g_build_filename (".", word, NULL) : g_strdup (word);
}

/* A single word can only be an operation, or a whole chain in quotes. */
static char **
take_chain (char **words, GError **error)
{
  return g_strv_length (words) == 1 ? liven_split_words (*words, error)
                                    : g_strdupv (words);
}

static gboolean
take_look (Options *options, GError **error)
{
  g_autoptr (LivenSavedLook) look =
      liven_saved_look_load (options->look, error);
  g_autofree char *text = look ? liven_chain_to_text (look->chain) : NULL;
  g_auto (GStrv)   words = text ? liven_split_words (text, error) : NULL;
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  if (!words)
    return FALSE;
  g_strv_builder_addv (all, (const char **) words);
  g_strv_builder_addv (all, (const char **) options->chain);
  g_strfreev (options->chain);
  options->chain = g_strv_builder_end (all);
  return TRUE;
}

gboolean
options_parse (Options *options, char **arguments, GError **error)
{
  g_autoptr (GPtrArray) head =
      g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (; *arguments && !g_str_equal (*arguments, "--"); arguments++)
    g_ptr_array_add (head, protect_file_name (*arguments));
  options->chain = take_chain (*arguments ? arguments + 1 : arguments, error);
  options->cut = (LivenCut) LIVEN_CUT_INIT;
  options->job = (LivenJobSettings) LIVEN_JOB_SETTINGS_INIT;
  options->given =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  g_auto (GStrv) words = g_strdupv ((char **) head->pdata);
  if (!options->chain || !take_options (options, &words, error))
    return FALSE;
  if (options->version || options->list || options->describe
      || options->encode_mask || options->get_models)
    return TRUE;
  if (options->estimate_depth)
    return options->output
           || liven_fail (error,
                          _ ("No output file was given; name one with -o"));

  if (!words[1])
    return liven_fail (error,
                       _ ("No input file was given; see 'liven --help'"));
  if (words[2])
    return liven_fail (error,
                       _ ("'%s' is a second input. A chain goes after '--', "
                          "and a sequence is named like 'in/%%04d.png'"),
                       words[2]);
  if (!options->output && options->file.in_place)
    options->output = g_strdup (words[1]);
  if (!options->output)
    return liven_fail (error, _ ("No output file was given; name one with -o"));

  for (char **word = options->chain; *word; word++)
    if (g_str_has_prefix (*word, "--"))
      return liven_fail (
          error, _ ("'%s' is in the chain; options go before '--'"), *word);

  options->input = g_strdup (words[1]);
  complete (options);
  return liven_file_settings_find_format (&options->file, &options->format,
                                          error)
         && (!options->look || take_look (options, error))
         && (!options->animation || take_animation (options, error))
         && liven_prepare_export (&options->job, &options->file,
                                  is_given (options, "--frames")
                                      || is_given (options, "--fps"),
                                  error)
         && check_rivals (options, error) && take_clip (options, error)
         && check_input_options (options, error)
         && check_output_options (options, error);
}

void
options_clear (Options *options)
{
  g_free (options->describe);
  g_free (options->input);
  g_free (options->output);
  g_free (options->json);
  g_free (options->tag);
  g_free (options->animation);
  g_free (options->look);
  g_free (options->encode_mask);
  g_free (options->estimate_depth);
  g_strfreev (options->chain);
  g_clear_pointer (&options->given, g_hash_table_unref);
}

const char *
options_get_text (const Options *options, const char *name)
{
  return g_hash_table_lookup (options->given, name);
}

LivenChain *
options_parse_chain (const Options *options, GError **error)
{
  return liven_chain_parse_words ((const char *const *) options->chain, error);
}
