#include "config.h"

#include <glib/gi18n.h>

#include "options.h"

#define FLAGS       G_PARAM_READWRITE
#define MAX_PADDING 1024

static void
add_fps (GimpProcedure *procedure)
{
  gimp_procedure_add_double_argument (
      procedure, "fps",
      _("Frames per secon_d"),
        _("The frame rate. GIF keeps 10, 12.5, 20, 25 and 50 exactly"),
          LIVEN_MIN_FPS, LIVEN_MAX_FPS, 12.5, FLAGS);
}

static void
add_timing (GimpProcedure *procedure)
{
  gimp_procedure_add_choice_argument (
      procedure, "timing",
      _("_Timing"),
        _("Whether the effects loop without a seam or run once from start to "
        "end. Automatic runs once if there is a one-way effect"),
          gimp_choice_new_with_values ("auto", LIVEN_TIMING_AUTO,
                                       _("Automatic"), NULL, /**/
                                         "loop", LIVEN_TIMING_LOOP,
                                         _("Loop"), NULL, /**/
                                           "once", LIVEN_TIMING_ONCE,
                                           _("Once"), NULL, NULL),
                                         "auto", FLAGS);
}

static void
add_effects (GimpProcedure *procedure)
{
  gimp_procedure_add_string_argument (
      procedure, "effects",
      _("Effects"), _("A GEGL chain to apply over each whole frame, such as "
        "\"liven:sway lean=0\""),
                      "", FLAGS);
}

static void
add_output (GimpProcedure *procedure)
{
  gimp_procedure_add_choice_argument (
      procedure, "output",
      _("La_yout"),
        _("A layer for each frame, or all the frames in one sprite sheet"),
          gimp_choice_new_with_values ("frames", FALSE,
                                       _("Frames"), NULL, /**/
                                         "sheet", TRUE,
                                         _("Sprite sheet"), NULL, NULL),
                                       "frames", FLAGS);
  gimp_procedure_add_int_argument (
      procedure, "columns",
      _("Colu_mns"),
        _("The cells in each row of the sheet; 0 makes it nearly square"), 0,
          LIVEN_MAX_FRAMES, 0, FLAGS);
  gimp_procedure_add_int_argument (procedure, "padding",
                                   _("Padd_ing"),
                                     _("The pixels between the sheet's cells"),
                                       0, MAX_PADDING, 0, FLAGS);
  gimp_procedure_add_file_argument (
      procedure, "json-file",
      _("_JSON file"), _("Where to write the sheet's cells, durations and pivot, in Aseprite's "
        "array format"),
                         GIMP_FILE_CHOOSER_ACTION_SAVE, TRUE, NULL, FLAGS);
  gimp_procedure_add_boolean_argument (
      procedure, "grow-canvas",
      _("_Grow canvas"),
        _("Enlarge the result where an effect moves visible pixels off the "
        "canvas"),
          TRUE, FLAGS);
  gimp_procedure_add_int_argument (procedure, "hold",
                                   _("_Hold last frame (ms)"),
                                     _("Milliseconds added to the last frame, so that a one-way effect rests "
        "before it starts again"),
                                       0, LIVEN_MAX_HOLD, 0, FLAGS);
  gimp_procedure_add_boolean_argument (
      procedure, "keep-palette",
      _("_Keep palette"),
        _("Use only the source's colors. An indexed image keeps its palette "
        "even when this is off"),
          FALSE, FLAGS);

  /* What the dialog shows as "Keep palette" for an indexed image. */
  gimp_procedure_add_boolean_aux_argument (
      procedure, "stay-indexed",
      _("_Keep palette"),
        _("Use only the image's palette. Turn this off for an RGB result, in "
        "which the effects can add colors"),
          TRUE, FLAGS);

  gimp_procedure_add_image_return_value (
      procedure, "image", _("Image"), _("The new image"), FALSE, FLAGS);
  gimp_procedure_add_int_return_value (
      procedure, "cell-width",
      _("Cell width"), _("The width of a frame, or of a cell of the sheet"), 0,
                         G_MAXINT, 0, FLAGS);
  gimp_procedure_add_int_return_value (
      procedure, "cell-height",
      _("Cell height"), _("The height of a frame, or of a cell of the sheet"),
                          0, G_MAXINT, 0, FLAGS);
}

void
liven_options_add_arguments (GimpProcedure *procedure, gboolean is_scene)
{
  if (is_scene)
    {
      gimp_procedure_add_int_argument (procedure, "frames",
                                       _("_Frames"),
                                         _("The number of frames in the loop"),
                                           1, LIVEN_MAX_FRAMES, 24, FLAGS);
      add_fps (procedure);
      add_timing (procedure);
      add_effects (procedure);
    }
  else
    {
      add_effects (procedure);
      gimp_procedure_add_int_argument (
          procedure, "repeat",
          _("Repeat _frames"),
            _("How many times the frames play within one loop of the effects"),
              1, LIVEN_MAX_FRAMES, 1, FLAGS);
      gimp_procedure_add_boolean_argument (
          procedure, "keep-timing",
          _("Keep timi_ng"),
            _("Use the durations in the layers' names instead of a frame rate"),
              TRUE, FLAGS);
      add_fps (procedure);
      add_timing (procedure);
    }
  add_output (procedure);
}

LivenOptions *
liven_options_new (GimpProcedureConfig *config, GArray *edits)
{
  LivenOptions *options = g_new0 (LivenOptions, 1);
  LivenPace    *pace = &options->pace;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (config), "frames"))
    g_object_get (config, "frames", &pace->repeat, NULL);
  else
    g_object_get (config, "repeat", &pace->repeat, "keep-timing",
                  &options->keep_timing, NULL);

  g_object_get (config, "fps", &pace->fps, "hold", &pace->hold, NULL);
  g_object_get (config, "effects", &options->effects, NULL);
  g_object_get (config, "grow-canvas", &options->grow_canvas, NULL);
  g_object_get (config, "keep-palette", &options->keep_palette, NULL);
  g_object_get (config, "stay-indexed", &options->stay_indexed, NULL);
  g_object_get (config, "columns", &options->columns, NULL);
  g_object_get (config, "padding", &options->padding, NULL);
  g_object_get (config, "json-file", &options->json_file, NULL);
  pace->timing = gimp_procedure_config_get_choice_id (config, "timing");
  options->sheet = gimp_procedure_config_get_choice_id (config, "output");
  options->edits = edits ? g_array_ref (edits) : NULL;
  if (!options->effects)
    options->effects = g_strdup ("");
  return options;
}

void
liven_options_free (LivenOptions *options)
{
  g_free (options->effects);
  g_clear_pointer (&options->edits, g_array_unref);
  g_clear_object (&options->json_file);
  g_free (options);
}
