#include "config.h"

#include <glib/gi18n.h>

#include "animate.h"
#include "arguments.h"
#include "command.h"
#include "lift-to-layer.h"
#include "play-as-frames.h"
#include "procedures.h"

typedef struct
{
  const char *name;
  const char *label, *summary, *help;
  void (*add_arguments) (GimpProcedure *procedure);

  /* Returns NULL with no error if the user has cancelled. */
  LivenResult *(*run) (const LivenCall *call, GError **error);
} Command;

static const Command commands[] = {
  { LIVEN_ANIMATE_SCENE, N_ ("_Animate Scene…"),
    N_ ("Play the image's Liven filters into an animation"),
    N_ ("Writes a file, or returns a new image with a layer for each frame or "
        "a sprite sheet. Each frame is what the canvas would show at that "
        "phase of the filters, with any further effects applied over it."),
    liven_add_scene_arguments, liven_animate },
  { LIVEN_APPLY_TO_FRAMES, N_ ("App_ly to Frames…"),
    N_ ("Apply Liven effects to an existing animation"),
    N_ ("Takes the image's layers as frames, the bottom one first, and applies "
        "the effects with the same durations. Writes a file, or returns a new "
        "image."),
    liven_add_frames_arguments, liven_animate },
  { "liven-export-again", N_ ("_Export Again"),
    N_ ("Write the image's animation to its file again"),
    N_ ("Uses the settings and the file's name that the image has kept from "
        "its last export."),
    liven_add_export_again_arguments, liven_export_again },
  { "liven-play-as-frames", N_ ("_Play Group as Frames"),
    N_ ("Make a group show its layers one after another"),
    N_ ("Puts a Show filter on each layer of the group that is passed or "
        "selected, or of the selected layer's group. The bottom layer is "
        "first, and each lasts as long as its name says."),
    NULL, liven_play_as_frames },
};

static GimpValueArray *
run_command (GimpProcedure *procedure, GimpRunMode mode, GimpImage *image,
             GimpDrawable **drawables, GimpProcedureConfig *config,
             gpointer data)
{
  const Command          *command = data;
  LivenCall               call = { mode, image, drawables, config };
  g_autoptr (GError)      error = NULL;
  g_autoptr (LivenResult) result =
      liven_start_call (mode, &error) ? command->run (&call, &error) : NULL;
  GimpValueArray *values;

  if (!result
      && (!error || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)))
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_CANCEL, NULL);
  if (!result)
    return gimp_procedure_new_return_values (
        procedure, GIMP_PDB_EXECUTION_ERROR, g_steal_pointer (&error));

  values = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);
  if (gimp_procedure_find_return_value (procedure, "image"))
    {
      GIMP_VALUES_SET_IMAGE (values, 1, result->image);
      GIMP_VALUES_SET_INT (values, 2, result->cell_width);
      GIMP_VALUES_SET_INT (values, 3, result->cell_height);
    }
  return values;
}

GList *
liven_list_procedures (GimpPlugIn *plug_in)
{
  GList *names = g_list_append (NULL, g_strdup (LIVEN_SERVE_COMMAND));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    names = g_list_append (names, g_strdup (commands[i].name));
  return g_list_append (names, g_strdup (LIVEN_LIFT_TO_LAYER));
}

static GimpProcedure *
create_command (GimpPlugIn *plug_in, const Command *command)
{
  GimpProcedure *procedure = gimp_image_procedure_new (
      plug_in, command->name, GIMP_PDB_PROC_TYPE_PLUGIN, run_command,
      (gpointer) command, NULL);

  gimp_procedure_set_menu_label (procedure, gettext (command->label));
  gimp_procedure_set_documentation (procedure, gettext (command->summary),
                                    gettext (command->help), NULL);
  gimp_procedure_set_image_types (procedure, "*");
  gimp_procedure_set_sensitivity_mask (
      procedure, GIMP_PROCEDURE_SENSITIVE_DRAWABLE
                     | GIMP_PROCEDURE_SENSITIVE_DRAWABLES
                     | GIMP_PROCEDURE_SENSITIVE_NO_DRAWABLES);
  gimp_procedure_add_menu_path (procedure, "<Image>/Filters/Liven");
  gimp_procedure_set_attribution (procedure, "Liven", "GPL-3.0-or-later",
                                  "2026");
  if (command->add_arguments)
    command->add_arguments (procedure);
  return procedure;
}

GimpProcedure *
liven_create_procedure (GimpPlugIn *plug_in, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return create_command (plug_in, &commands[i]);
  if (g_str_equal (name, LIVEN_LIFT_TO_LAYER))
    return liven_create_lift_to_layer (plug_in);
  return liven_create_serve_command (plug_in);
}
