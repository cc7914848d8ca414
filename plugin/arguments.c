#include "config.h"

#include <glib/gi18n.h>

#include "arguments.h"
#include "lib/job/limit.h"
#include "plugin/model/frame-layers.h"
#include "lib/job/schedule.h"
#include "lib/write/target.h"

#define FLAGS       G_PARAM_READWRITE
#define MAX_PADDING 1024

static void
add_fps (GimpProcedure *procedure)
{
  gimp_procedure_add_double_argument (
      procedure, "fps", _ ("Frames per secon_d"),
      _ ("The frame rate. GIF keeps 10, 12.5, 20, 25 and 50 exactly"),
      LIVEN_MIN_FPS, LIVEN_MAX_FPS, LIVEN_DEFAULT_FPS, FLAGS);
}

static void
add_timing (GimpProcedure *procedure)
{
  gimp_procedure_add_choice_argument (
      procedure, "timing", _ ("_Timing"),
      _ ("Whether the effects loop without a seam or run once from start to "
         "end. Automatic runs once if there is a one-way effect"),
      gimp_choice_new_with_values (
          "auto", LIVEN_TIMING_AUTO, _ ("Automatic"), NULL, /**/
          "loop", LIVEN_TIMING_LOOP, _ ("Loop"), NULL,      /**/
          "once", LIVEN_TIMING_ONCE, _ ("Once"), NULL, NULL),
      "auto", FLAGS);
}

static void
add_pace (GimpProcedure *procedure)
{
  gimp_procedure_add_double_argument (
      procedure, "length", _ ("_Length (s)"),
      _ ("How many seconds the loop lasts. With 0, the number of frames "
         "decides"),
      0, LIVEN_MAX_LENGTH, 0, FLAGS);
  gimp_procedure_add_double_argument (
      procedure, "speed", _ ("Speed"), _ ("Scales the pace of all that moves"),
      LIVEN_MIN_SPEED, LIVEN_MAX_SPEED, 1, FLAGS);
  gimp_procedure_add_choice_argument (
      procedure, "direction", _ ("Direction"),
      _ ("Whether the frames play forward, backward, or there and back"),
      gimp_choice_new_with_values (
          "forward", LIVEN_DIRECTION_FORWARD, _ ("Forward"), NULL, /**/
          "reverse", LIVEN_DIRECTION_REVERSE, _ ("Reverse"), NULL, /**/
          "bounce", LIVEN_DIRECTION_BOUNCE, _ ("There and back"), NULL, NULL),
      "forward", FLAGS);
  gimp_procedure_add_double_argument (
      procedure, "max-fps", _ ("Highest rate"),
      _ ("Drop frames beyond this many a second, and keep the length. 0 is no "
         "limit"),
      0, LIVEN_MAX_FPS, 0, FLAGS);
}

static void
add_effects (GimpProcedure *procedure)
{
  gimp_procedure_add_string_argument (
      procedure, "effects", _ ("Effects"),
      _ ("A GEGL chain to apply over each whole frame, such as "
         "\"liven:sway lean=0\""),
      "", FLAGS);
}

static void
add_output (GimpProcedure *procedure)
{
  gimp_procedure_add_choice_argument (
      procedure, "output", _ ("La_yout"),
      _ ("A layer for each frame, or all the frames in one sprite sheet"),
      gimp_choice_new_with_values ("frames", FALSE, _ ("Frames"), NULL, /**/
                                   "sheet", TRUE, _ ("Sprite sheet"), NULL,
                                   NULL),
      "frames", FLAGS);
  gimp_procedure_add_int_argument (
      procedure, "columns", _ ("Colu_mns"),
      _ ("The cells in each row of the sheet; 0 makes it nearly square"), 0,
      LIVEN_MAX_FRAMES, 0, FLAGS);
  gimp_procedure_add_int_argument (procedure, "padding", _ ("Padd_ing"),
                                   _ ("The pixels between the sheet's cells"),
                                   0, MAX_PADDING, 0, FLAGS);
  gimp_procedure_add_file_argument (
      procedure, "json-file", _ ("_JSON file"),
      _ ("Where to write the sheet's cells, durations and pivot, in Aseprite's "
         "array format"),
      GIMP_FILE_CHOOSER_ACTION_SAVE, TRUE, NULL, FLAGS);
  gimp_procedure_add_boolean_argument (
      procedure, "grow-canvas", _ ("_Grow canvas"),
      _ ("Enlarge the result where an effect moves visible pixels off the "
         "canvas"),
      TRUE, FLAGS);
  gimp_procedure_add_int_argument (
      procedure, "hold", _ ("_Hold last frame (ms)"),
      _ ("Milliseconds added to the last frame, so that a one-way effect rests "
         "before it starts again"),
      0, LIVEN_MAX_HOLD, 0, FLAGS);
  gimp_procedure_add_boolean_argument (
      procedure, "keep-palette", _ ("_Keep palette"),
      _ ("Use only the image's own colors, so that an indexed image stays "
         "indexed. Turn this off to let the effects add colors"),
      FALSE, FLAGS);
}

static void
add_text (GimpProcedure *procedure, const char *name, const char *label,
          const char *help)
{
  gimp_procedure_add_string_argument (procedure, name, label, help, "", FLAGS);
}

static void
add_file (GimpProcedure *procedure)
{
  gimp_procedure_add_file_argument (
      procedure, "file", _ ("File"),
      _ ("A .gif, .webp, .png, .apng, .mp4 or .webm file to write, instead of "
         "making a new image"),
      GIMP_FILE_CHOOSER_ACTION_SAVE, TRUE, NULL, FLAGS);
  gimp_procedure_add_int_argument (
      procedure, "quality", _ ("_Quality"),
      _ ("From 1 to 100: the lower, the smaller the file. With 0, WebP is "
         "lossless and the other formats have a good quality"),
      0, 100, 0, FLAGS);
  gimp_procedure_add_boolean_argument (
      procedure, "dither", _ ("D_ither"),
      _ ("Smooth a GIF's gradients with a steady pattern"), FALSE, FLAGS);
  gimp_procedure_add_int_argument (
      procedure, "loops", _ ("Plays"),
      _ ("How many times the file plays. 0 is forever, and -1 is as often as "
         "the animation that was opened"),
      -1, LIVEN_MAX_LOOPS, -1, FLAGS);
  add_text (procedure, "tag", _ ("Animation name"),
            _ ("What the sheet's JSON calls the animation"));
}

static void
add_destination (GimpProcedure *procedure)
{
  GimpChoice        *places = gimp_choice_new ();
  const LivenTarget *targets = liven_list_targets ();

  gimp_choice_add (places, "none", 0, _ ("Anywhere"), NULL);
  for (int i = 0; targets[i].name; i++)
    gimp_choice_add (places, targets[i].name, i + 1, gettext (targets[i].title),
                     NULL);
  gimp_procedure_add_choice_argument (
      procedure, "for", _ ("Made for"),
      _ ("Where the file is going. It gets the size that is wanted there, and "
         "keeps to the limits"),
      places, "none", FLAGS);
  add_text (
      procedure, "max-size", _ ("Largest file"),
      _ ("Write the best file that is no larger than this, such as 256k"));
}

static void
add_shape (GimpProcedure *procedure)
{
  gimp_procedure_add_double_argument (
      procedure, "scale", _ ("Scale"),
      _ ("Enlarge or reduce the finished frames. Pixel art stays crisp at "
         "whole numbers"),
      LIVEN_MIN_SCALE, LIVEN_MAX_SCALE, 1, FLAGS);
  add_text (
      procedure, "fit", _ ("Fit within"),
      _ ("A size such as 512x512 that the frames are scaled to lie within"));
  add_text (
      procedure, "fill", _ ("Fill"),
      _ ("A size such as 1080x1920 that the frames are scaled and cropped to"));
  add_text (procedure, "crop", _ ("Part to keep"),
            _ ("Which part fills that size, such as top or 0.25,0.5"));
  add_text (procedure, "frame-size", _ ("Frame si_ze"),
            _ ("A size such as 64x64 for every frame, in which the art is "
               "placed by its pivot"));

  /* A colour needs babl, and it is too early to start GEGL. */
  babl_init ();
  gimp_procedure_add_color_from_string_argument (
      procedure, "background", _ ("Background"),
      _ ("A color to put the frames on. A transparent one leaves them as they "
         "are"),
      TRUE, "transparent", FLAGS);
  add_text (
      procedure, "range", _ ("Range"),
      _ ("Make only these frames of the loop, such as 0-11, counting from 0"));
}

static void
add_layer_reading (GimpProcedure *procedure)
{
  GimpChoice *ways = gimp_choice_new ();

  gimp_choice_add (ways, "auto", LIVEN_COMPOSE_AUTO, _ ("Automatic"), NULL);
  gimp_choice_add (ways, "combine", LIVEN_COMPOSE_COMBINE,
                   _ ("Draw over the frame before"), NULL);
  gimp_choice_add (ways, "replace", LIVEN_COMPOSE_REPLACE,
                   _ ("Replace the frame before"), NULL);
  gimp_procedure_add_choice_argument (
      procedure, "compose", _ ("Layers"),
      _ ("What a layer does to the frame before it, where its name says "
         "neither (combine) nor (replace)"),
      ways, "auto", FLAGS);
  add_text (
      procedure, "clip", _ ("Use frames"),
      _ ("Use only these layers or cells, such as 0-11, counting from 0"));
  add_text (procedure, "cell", _ ("Cell size"),
            _ ("Read the canvas as a sprite sheet with cells of this size, "
               "such as 32x32"));
  gimp_procedure_add_int_argument (
      procedure, "margin", _ ("Margin"),
      _ ("The pixels around the cells that are read"), 0, LIVEN_MAX_SIDE, 0,
      FLAGS);
  gimp_procedure_add_int_argument (
      procedure, "spacing", _ ("Spacing"),
      _ ("The pixels between the cells that are read"), 0, LIVEN_MAX_SIDE, 0,
      FLAGS);
}

static void
add_results (GimpProcedure *procedure)
{
  gimp_procedure_add_image_return_value (
      procedure, "image", _ ("Image"),
      _ ("The new image, unless a file was written"), TRUE, FLAGS);
  gimp_procedure_add_int_return_value (
      procedure, "cell-width", _ ("Cell width"),
      _ ("The width of a frame, or of a cell of the sheet"), 0, G_MAXINT, 0,
      FLAGS);
  gimp_procedure_add_int_return_value (
      procedure, "cell-height", _ ("Cell height"),
      _ ("The height of a frame, or of a cell of the sheet"), 0, G_MAXINT, 0,
      FLAGS);
}

static void
add_shared (GimpProcedure *procedure)
{
  add_pace (procedure);
  add_output (procedure);
  add_file (procedure);
  add_destination (procedure);
  add_shape (procedure);
  add_results (procedure);
}

void
liven_add_scene_arguments (GimpProcedure *procedure)
{
  gimp_procedure_add_int_argument (procedure, "frames", _ ("_Frames"),
                                   _ ("The number of frames in the loop"), 1,
                                   LIVEN_MAX_FRAMES, LIVEN_DEFAULT_FRAMES,
                                   FLAGS);
  add_fps (procedure);
  add_timing (procedure);
  add_effects (procedure);
  add_shared (procedure);
  add_text (procedure, "animation", _ ("Animation"),
            _ ("The name of one of the image's animations, or \"all\""));
}

void
liven_add_frames_arguments (GimpProcedure *procedure)
{
  add_effects (procedure);
  gimp_procedure_add_int_argument (
      procedure, "repeat", _ ("Repeat _frames"),
      _ ("How many times the frames play within one loop of the effects"), 1,
      LIVEN_MAX_FRAMES, 1, FLAGS);
  gimp_procedure_add_boolean_argument (
      procedure, "keep-timing", _ ("Keep timi_ng"),
      _ ("Use the durations in the layers' names instead of a frame rate"),
      TRUE, FLAGS);
  add_fps (procedure);
  add_timing (procedure);
  add_shared (procedure);
  add_layer_reading (procedure);
}

static GimpValueArray *
never_run (GimpProcedure *procedure, GimpRunMode mode, GimpImage *image,
           GimpDrawable **drawables, GimpProcedureConfig *config, gpointer data)
{
  g_assert_not_reached ();
}

GimpProcedureConfig *
liven_create_config (const char *name)
{
  gboolean            frames = g_strcmp0 (name, LIVEN_APPLY_TO_FRAMES) == 0;
  g_autoptr (GObject) procedure = G_OBJECT (gimp_image_procedure_new (
      gimp_get_plug_in (), frames ? LIVEN_APPLY_TO_FRAMES : LIVEN_ANIMATE_SCENE,
      GIMP_PDB_PROC_TYPE_PLUGIN, never_run, NULL, NULL));

  if (frames)
    liven_add_frames_arguments (GIMP_PROCEDURE (procedure));
  else
    liven_add_scene_arguments (GIMP_PROCEDURE (procedure));
  return gimp_procedure_create_config (GIMP_PROCEDURE (procedure));
}
