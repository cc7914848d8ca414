#include "config.h"

#include <glib/gi18n.h>

#include "arguments.h"
#include "command-request.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/text/values.h"
#include "lib/job/limit.h"
#include "lib/write/pattern.h"
#include "plugin/gimp/animation-request.h"
#include "plugin/gimp/commit/settings-keys.h"
#include "plugin/gimp/commit/stored.h"
#include "plugin/gimp/config-text.h"
#include "plugin/gimp/consent.h"
#include "plugin/gimp/filters.h"
#include "plugin/gimp/scene-sync.h"

/* NULL if it was not given. */
static const char *
find_option (GVariant *options, const char *name)
{
  const char *text = NULL;

  g_variant_lookup (options, name, "^&ay", &text);
  return text;
}

/* The animations keep their names and their filters. */
static GimpProcedureConfig *
make_defaults (GimpImage *image)
{
  GimpProcedureConfig *config = liven_create_config (LIVEN_ANIMATE_SCENE);

  liven_settings_reset (config,
                        gimp_image_get_base_type (image) == GIMP_INDEXED);
  liven_stored_load_names (image, config);
  return config;
}

/* The settings of the dialog from which the image was last exported, unless
 * an animation is asked for. */
static GimpProcedureConfig *
load_settings (GimpImage *image, LivenSceneFlags flags, GVariant *options,
               GError **error)
{
  g_autofree char                *exporter = find_option (options, "animation")
                                                 ? NULL
                                                 : liven_stored_get_exporter (image);
  g_autoptr (GError)              fault = NULL;
  g_autoptr (GimpProcedureConfig) config = liven_create_config (exporter);

  if (flags & LIVEN_SCENE_TRUST
          ? liven_stored_load_trusting (image, config, &fault)
          : liven_stored_load (image, config, &fault))
    return g_steal_pointer (&config);
  g_set_error (
      error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
      g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED)
          ? _ ("%s. If you trust the scene, give --trust")
          : _ ("The scene's settings cannot be used; try --ignore-stored: %s"),
      fault->message);
  return NULL;
}

/* A scene never names an output. Its sheet and its limits are only for a name
 * like the one that it was stored with. A sheet in a new image counts as a PNG.
 */
static void
forget_stored_files (GimpProcedureConfig *config, const char *output)
{
  g_autoptr (LivenPattern) numbered = liven_pattern_new (output);
  g_autoptr (GFile)        file = NULL;
  LivenFormat              stored = LIVEN_FORMAT_PNG, wanted = LIVEN_FORMAT_PNG;

  g_object_get (config, "file", &file, NULL);
  if (file)
    liven_find_format (g_file_peek_path (file), &stored, NULL);
  liven_find_format (output, &wanted, NULL);
  if (numbered || wanted != stored)
    g_object_set (config, "output", "frames", "for", "none", "max-size", "",
                  NULL);
  g_object_set (config, "file", NULL, "json-file", NULL, NULL);
}

static GParamSpec *
find_argument (GimpProcedureConfig *config, const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (config), name);
}

static gboolean
apply_option (GimpProcedureConfig *config, const char *name, const char *text,
              GError **error)
{
  GParamSpec      *argument = find_argument (config, name);
  g_autofree char *label = g_strconcat ("--", name, NULL);
  g_auto (GValue)  value = G_VALUE_INIT;

  if (!argument)
    return liven_fail (error,
                       find_argument (config, "frames")
                           ? _ ("%s is for animations, and this file is a "
                                "scene; use --frames or --range")
                           : _ ("%s is for scenes, and this file's layers are "
                                "its frames; use --repeat or --range"),
                       label);

  if (argument->value_type == G_TYPE_FILE)
    g_value_take_object (g_value_init (&value, G_TYPE_FILE),
                         g_file_new_for_path (text));
  else if (!liven_parse_value (label, argument, text, &value, error))
    return FALSE;
  g_object_set_property (G_OBJECT (config), name, &value);

  /* The dialog has this as a setting of its own. */
  if (g_str_equal (name, "fps") && find_argument (config, "keep-timing"))
    g_object_set (config, "keep-timing", FALSE, NULL);
  return TRUE;
}

/* An option wins over a stored setting that would otherwise decide. */
static void
forget_stored_rivals (GimpProcedureConfig *config, GVariant *options)
{
  static const char *const rivals[][2] = {
    { "frames", "length" },   { "repeat", "length" },   { "scale", "fit" },
    { "scale", "fill" },      { "scale", "for" },       { "fit", "fill" },
    { "fill", "fit" },        { "fit", "scale" },       { "fill", "scale" },
    { "for", "scale" },       { "for", "fit" },         { "for", "fill" },
    { "fill", "frame-size" }, { "frame-size", "fill" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++)
    if (find_option (options, rivals[i][0]))
      gimp_config_reset_property (G_OBJECT (config), rivals[i][1]);
}

static gboolean
apply_options (GimpProcedureConfig *config, GVariant *options, GError **error)
{
  const char  *name, *text;
  GVariantIter all;

  forget_stored_files (config, find_option (options, "file"));
  forget_stored_rivals (config, options);

  g_variant_iter_init (&all, options);
  while (g_variant_iter_next (&all, "{&s^&ay}", &name, &text))
    if (!apply_option (config, name, text, error))
      return FALSE;
  return TRUE;
}

static gboolean
wants_one_picture (GVariant *options, const LivenChain *chain)
{
  const char              *output = find_option (options, "file");
  g_autoptr (LivenPattern) numbered = liven_pattern_new (output);
  LivenFormat              format = LIVEN_FORMAT_GIF;

  liven_find_format (output, &format, NULL);
  return format == LIVEN_FORMAT_PNG && !numbered && !liven_chain_moves (chain)
         && !find_option (options, "output") && !find_option (options, "range")
         && !find_option (options, "length") && !find_option (options, "for");
}

/* Apply to Frames reads a picture as a sheet, of one cell unless the user says
 * otherwise. That needs no motion, and gives what the command's readers do. */
static gboolean
apply_picture_options (GimpImage *image, GimpProcedureConfig *config,
                       GVariant *options, const LivenChain *chain,
                       GError **error)
{
  const char      *frames = find_option (options, "frames");
  g_autofree char *text = NULL;
  GVariantIter     all;
  const char      *name, *value;

  if (!find_option (options, "cell"))
    {
      text = g_strdup_printf ("%dx%d", gimp_image_get_width (image),
                              gimp_image_get_height (image));
      g_object_set (
          config, "cell", text, "repeat",
          wants_one_picture (options, chain) ? 1 : LIVEN_DEFAULT_FRAMES, NULL);
    }

  g_variant_iter_init (&all, options);
  while (g_variant_iter_next (&all, "{&s^&ay}", &name, &value))
    if (!g_str_equal (name, "frames")
        && !apply_option (config, name, value, error))
      return FALSE;

  if (!frames || find_option (options, "clip"))
    return TRUE;
  if (text)
    return apply_option (config, "repeat", frames, error);

  /* With --cell, --frames says how many cells to read. */
  text = g_strdup_printf ("0-%d", (int) g_ascii_strtod (frames, NULL) - 1);
  return apply_option (config, "clip", text, error);
}

typedef struct
{
  LivenSceneFlags   flags;
  GVariant         *options;
  const LivenChain *chain;
} Command;

static LivenRequest *
new_request (GimpProcedureConfig *config, const LivenScene *scene,
             const LivenChain *chain, const Command *command, GError **error)
{
  LivenRequest *request = liven_request_new (config, scene, chain, error);

  if (!request)
    return NULL;
  if (find_option (command->options, "frames")
      || find_option (command->options, "fps"))
    request->job.still_fps = 0;
  request->file.in_place = (command->flags & LIVEN_SCENE_IN_PLACE) != 0;
  return request;
}

static LivenRequest *
request_picture (GimpImage *image, const LivenScene *scene,
                 const Command *command, GError **error)
{
  g_autoptr (GimpProcedureConfig) config =
      liven_create_config (LIVEN_APPLY_TO_FRAMES);
  LivenRequest *request = NULL;

  if (apply_picture_options (image, config, command->options, command->chain,
                             error))
    request = new_request (config, scene, command->chain, command, error);
  if (request)
    request->job.growth = LIVEN_GROW_TO_BOUNDS;
  return request;
}

/* The stored effects come first, and then the command's. */
static LivenRequest *
request_animation (GimpProcedureConfig *config, const LivenScene *scene,
                   const LivenChain *stored, gpointer data, GError **error)
{
  const Command         *command = data;
  g_autoptr (LivenChain) chain = liven_chain_copy (stored);

  g_ptr_array_extend_and_steal (chain, liven_chain_copy (command->chain));
  return apply_options (config, command->options, error)
             ? new_request (config, scene, chain, command, error)
             : NULL;
}

static LivenRequest *
request_scene (GimpImage *image, const LivenScene *scene, Command *command,
               GError **error)
{
  const char *animation = find_option (command->options, "animation");
  g_autoptr (GimpProcedureConfig) config =
      command->flags & LIVEN_SCENE_IGNORE_STORED
          ? make_defaults (image)
          : load_settings (image, command->flags, command->options, error);

  if (!config)
    return NULL;
  if (liven_has_animations (config))
    g_object_set (config, "animation", animation ? animation : "", NULL);
  return liven_request_animations (config, scene, NULL,
                                   liven_stored_get_animations (config),
                                   request_animation, command, error);
}

/* From GIMP 3.2 on, a layer may show a file and not hold its pixels. */
static gboolean
check_no_links (GimpImage *image, GError **error)
{
  g_autoptr (GPtrArray) layers = liven_list_layers (image);

  for (guint i = 0; i < layers->len; i++)
    if (g_str_equal (G_OBJECT_TYPE_NAME (layers->pdata[i]), "GimpLinkLayer"))
      {
        g_autofree char *name = gimp_item_get_name (layers->pdata[i]);

        return liven_fail (
            error,
            _ ("The layer '%s' would put a file on this computer "
               "into the animation. If you trust the scene, give "
               "--trust"),
            name);
      }
  return TRUE;
}

LivenRequest *
liven_make_command_request (GimpImage *image, LivenSceneFlags flags,
                            char **words, GVariant *options, GError **error)
{
  g_autoptr (GFile)      xcf = gimp_image_get_xcf_file (image);
  g_autoptr (LivenChain) chain =
      liven_chain_parse_words ((const char *const *) words, error);
  g_autoptr (LivenScene) scene =
      chain && (flags & LIVEN_SCENE_TRUST || check_no_links (image, error))
          ? liven_scene_read_layers (image, error)
          : NULL;
  Command                  command = { flags, options, chain };
  g_autoptr (LivenRequest) request = NULL;

  if (scene)
    request = xcf ? request_scene (image, scene, &command, error)
                  : request_picture (image, scene, &command, error);
  return request && liven_check_spares_sources (image, request, error)
             ? g_steal_pointer (&request)
             : NULL;
}
