/* A batch interpreter for the GIMP that is built for Wine, which has no other.
 * A command is PICTURE|PROCEDURE|NAME|VALUE... The names "select" and "group"
 * prepare the picture, and the others are arguments. With none, the procedure
 * runs as from the menu. */
#include <libgimp/gimp.h>
#include <stdlib.h>

typedef GimpPlugIn      Batch;
typedef GimpPlugInClass BatchClass;

G_DEFINE_TYPE (Batch, batch, GIMP_TYPE_PLUG_IN)

static void
set_argument (GObject *config, const char *name, const char *text)
{
  GType type = g_object_class_find_property (G_OBJECT_GET_CLASS (config), name)
                   ->value_type;
  g_autoptr (GFile) file = g_file_new_for_path (text);

  if (type == G_TYPE_FILE)
    g_object_set (config, name, file, NULL);
  else if (type == G_TYPE_INT)
    g_object_set (config, name, atoi (text), NULL);
  else
    g_object_set (config, name, text, NULL);
}

static GimpValueArray *
run (GimpProcedure *self, GimpRunMode mode, const char *command,
     GimpProcedureConfig *unused, gpointer data)
{
  g_auto (GStrv)    words = g_strsplit (command, "|", -1);
  g_autoptr (GFile) file = g_file_new_for_path (words[0]);
  GimpImage        *image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);
  GimpProcedure    *procedure =
      gimp_pdb_lookup_procedure (gimp_get_pdb (), words[1]);
  g_autoptr (GimpProcedureConfig) config =
      gimp_procedure_create_config (procedure);
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  g_object_set (config, "image", image, "drawables",
                (GimpLayer *[]) { layers[0], NULL }, "run-mode",
                words[2] ? GIMP_RUN_NONINTERACTIVE : GIMP_RUN_INTERACTIVE,
                NULL);
  for (char **word = words + 2; *word; word += 2)
    if (g_str_equal (*word, "select"))
      gimp_image_select_ellipse (image, GIMP_CHANNEL_OP_REPLACE, 20, 20,
                                 atoi (word[1]), atoi (word[1]));
    else if (g_str_equal (*word, "group"))
      {
        GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, word[1]));

        gimp_image_insert_layer (image, group, NULL, 0);
        gimp_image_reorder_item (image, GIMP_ITEM (layers[0]),
                                 GIMP_ITEM (group), 0);
        gimp_image_insert_layer (image, gimp_layer_copy (layers[0]), group, 0);
      }
    else
      set_argument (G_OBJECT (config), word[0], word[1]);

  gimp_value_array_unref (gimp_procedure_run_config (procedure, config));
  gimp_message (g_strdup_printf ("%s: %s", words[1],
                                 gimp_pdb_get_last_error (gimp_get_pdb ())));
  return gimp_procedure_new_return_values (self, GIMP_PDB_SUCCESS, NULL);
}

static GList *
query (GimpPlugIn *plug_in)
{
  return g_list_append (NULL, g_strdup ("batch-eval"));
}

static GimpProcedure *
create (GimpPlugIn *plug_in, const char *name)
{
  return gimp_batch_procedure_new (plug_in, name, "Calls",
                                   GIMP_PDB_PROC_TYPE_PLUGIN, run, NULL, NULL);
}

static void
batch_class_init (BatchClass *klass)
{
  klass->query_procedures = query;
  klass->create_procedure = create;
  klass->set_i18n = NULL;
}

static void
batch_init (Batch *batch)
{
}

GIMP_MAIN (batch_get_type ())
