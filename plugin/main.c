/* The plug-in, and its two procedures as GIMP lists them. */
#include "config.h"

#include <glib/gi18n.h>

#include "options.h"
#include "run.h"

G_DECLARE_FINAL_TYPE (LivenPlugIn, liven_plug_in, LIVEN, PLUG_IN, GimpPlugIn)

struct _LivenPlugIn
{
  GimpPlugIn parent_instance;
};

G_DEFINE_TYPE (LivenPlugIn, liven_plug_in, GIMP_TYPE_PLUG_IN)

static GList *
query_procedures (GimpPlugIn *plug_in)
{
  GList *names = g_list_append (NULL, g_strdup (LIVEN_ANIMATE_SCENE));

  return g_list_append (names, g_strdup (LIVEN_APPLY_TO_FRAMES));
}

static GimpProcedure *
create_procedure (GimpPlugIn *plug_in, const gchar *name)
{
  gboolean       is_scene = g_str_equal (name, LIVEN_ANIMATE_SCENE);
  GimpProcedure *procedure = gimp_image_procedure_new (
      plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, liven_run, NULL, NULL);

  if (is_scene)
    {
      gimp_procedure_set_menu_label (procedure, _("_Animate Scene…"));
      gimp_procedure_set_documentation (
          procedure,
          _("Play the image's Liven filters into an animation"),
            _("Returns a new image with a layer for each frame, or a sprite "
            "sheet. Each frame is what the canvas would show at that phase of "
            "the filters, with any further effects applied over it."),
              NULL);
    }
  else
    {
      gimp_procedure_set_menu_label (procedure, _("App_ly to Frames…"));
      gimp_procedure_set_documentation (
          procedure,
          _("Apply Liven effects to an existing animation"),
            _("Takes the image's layers as frames, the bottom one first, and "
            "returns a new image with the effects applied and the same "
            "durations, or a sprite sheet."),
              NULL);
    }

  gimp_procedure_set_image_types (procedure, "*");
  gimp_procedure_set_sensitivity_mask (
      procedure, GIMP_PROCEDURE_SENSITIVE_DRAWABLE
                     | GIMP_PROCEDURE_SENSITIVE_DRAWABLES
                     | GIMP_PROCEDURE_SENSITIVE_NO_DRAWABLES);
  gimp_procedure_add_menu_path (procedure, "<Image>/Filters/Liven");
  gimp_procedure_set_attribution (procedure, "Liven", "GPL-3.0-or-later",
                                  "2026");
  liven_options_add_arguments (procedure, is_scene);
  return procedure;
}

/* The catalogues are in locale/ beside the executable. GIMP complains at every
 * start about a folder that is named and missing.
 */
static gboolean
set_i18n (GimpPlugIn *plug_in, const gchar *name, gchar **domain,
          gchar **catalog_folder)
{
  g_autofree gchar *home = g_path_get_dirname (gimp_get_progname ());
  g_autofree gchar *folder = g_build_filename (home, "locale", NULL);

  *domain = g_strdup (GETTEXT_PACKAGE);
  return g_file_test (folder, G_FILE_TEST_IS_DIR);
}

static void
liven_plug_in_class_init (LivenPlugInClass *klass)
{
  GimpPlugInClass *plug_in_class = GIMP_PLUG_IN_CLASS (klass);

  plug_in_class->query_procedures = query_procedures;
  plug_in_class->create_procedure = create_procedure;
  plug_in_class->set_i18n = set_i18n;
}

static void
liven_plug_in_init (LivenPlugIn *plug_in)
{
}

GIMP_MAIN (liven_plug_in_get_type ())
