/* A plug-in for the tests, which does with an image what the dialog does, but
 * with no window. */
#include "config.h"

#include "lib/chain/text/chain-text.h"
#include "plugin/gimp/consent.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/render/renderer.h"
#include "plugin/gimp/scene-sync.h"
#include "plugin/gimp/selection.h"
#include "plugin/gimp/commit/stored.h"
#include "plugin/arguments.h"
#include "plugin/call.h"
#include "plugin/procedures.h"

G_DECLARE_FINAL_TYPE (LivenProbe, liven_probe, LIVEN, PROBE, GimpPlugIn)

struct _LivenProbe
{
  GimpPlugIn parent_instance;
};

G_DEFINE_TYPE (LivenProbe, liven_probe, GIMP_TYPE_PLUG_IN)

typedef struct
{
  GimpImage           *image;
  LivenScene          *scene;
  LivenScene          *untried;  /* as it was read */
  GimpProcedureConfig *settings; /* of Animate Scene */
  double               zoom;
  GimpImage           *result;
} Probe;

/* The layer's filters become the chain's steps, place by place. */
static gboolean
try_filters (LivenScene *scene, int layer, const char *text, GError **error)
{
  g_autoptr (GPtrArray)  filters = liven_scene_list_filters (scene, layer);
  g_autoptr (LivenChain) chain = liven_chain_parse (text, error);

  for (guint i = 0; chain && i < MAX (chain->len, filters->len); i++)
    {
      LivenFilter *filter = i < filters->len ? filters->pdata[i] : NULL;

      if (!filter)
        liven_scene_add_filter (scene, layer,
                                liven_step_copy (chain->pdata[i]));
      else if (i >= chain->len)
        filter->removed = TRUE;
      else
        {
          liven_step_set_label (chain->pdata[i], filter->step->label);
          liven_step_free (filter->step);
          filter->step = liven_step_copy (chain->pdata[i]);
        }
    }
  return chain != NULL;
}

static GeglBuffer *
render_second_frame (LivenJob *job, GError **error)
{
  return job && liven_job_survey (job, NULL, error)
             ? liven_job_render (job, 1, NULL, error)
             : NULL;
}

/* The loop's second frame, from a renderer that has shown the scene as it was
 * before the change, as the preview's has. */
static gboolean
preview (Probe *probe, LivenRequest *request, GError **error)
{
  g_autoptr (LivenRenderer) renderer = liven_renderer_new (probe->image);
  g_autoptr (LivenRequest)  before =
      liven_request_new (probe->settings, probe->untried, NULL, NULL);
  g_autoptr (GeglBuffer) frame = render_second_frame (
      liven_renderer_start (renderer, before, probe->zoom, NULL, error), error);
  LivenJob *job = NULL;

  if (frame)
    job = liven_renderer_start (renderer, request, probe->zoom, NULL, error);
  g_clear_object (&frame);
  frame = render_second_frame (job, error);
  if (!frame)
    return FALSE;

  GeglRectangle area = liven_job_get_area (job);

  probe->result =
      liven_new_image_like (probe->image, GIMP_RGB, area.width, area.height);

  GimpLayer *layer =
      gimp_layer_new (probe->result, NULL, area.width, area.height,
                      GIMP_RGBA_IMAGE, 100, GIMP_LAYER_MODE_NORMAL);
  g_autoptr (GeglBuffer) pixels =
      gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));

  gegl_buffer_copy (frame, &area, GEGL_ABYSS_NONE, pixels,
                    gegl_buffer_get_extent (pixels));
  return gimp_image_insert_layer (probe->result, layer, NULL, 0);
}

static gboolean export (Probe *probe, LivenRequest *request, GError **error)
{
  g_autoptr (LivenResult) result =
      liven_export (probe->image, request, NULL, NULL, NULL, error);

  if (!result)
    return FALSE;
  probe->result = result->image;
  liven_note_exported (probe->image, request);
  return liven_stored_commit (probe->image, probe->settings, probe->scene,
                              error);
}

/* To a mask of the top layer, and back. */
static gboolean
reselect (Probe *probe, GError **error)
{
  const GeglRectangle *box =
      &((LivenSceneLayer *) probe->scene->layers->pdata[0])->box;
  int width = box->width * probe->zoom, height = box->height * probe->zoom;
  g_autoptr (GBytes) mask =
      liven_read_selection (probe->image, box, width, height, error);

  return mask
         && liven_write_selection (probe->image, box, mask, width, height,
                                   error);
}

static gboolean
export_one (Probe *probe, GimpImage *image, GFile *folder, GError **error)
{
  g_autofree char *name =
      g_strdup_printf ("%d.apng", gimp_image_get_id (image));
  g_autoptr (GFile)        file = g_file_get_child (folder, name);
  g_autoptr (LivenScene)   scene = liven_scene_read_layers (image, error);
  g_autoptr (LivenRequest) request = NULL;
  g_autoptr (LivenResult)  result = NULL;

  g_object_set (probe->settings, "file", file, NULL);
  request =
      scene ? liven_request_new (probe->settings, scene, NULL, error) : NULL;
  result =
      request ? liven_export (image, request, NULL, NULL, NULL, error) : NULL;
  return result != NULL;
}

/* Each open image goes to ID.apng, beside the file of the settings. Starting a
 * plug-in takes longer than a small scene does. */
static gboolean
export_all (Probe *probe, GError **error)
{
  g_autofree GimpImage **images = gimp_get_images ();
  g_autoptr (GFile)      file = NULL, folder = NULL;

  g_object_get (probe->settings, "file", &file, NULL);
  folder = g_file_get_parent (file);
  for (GimpImage **image = images; *image; image++)
    if (!export_one (probe, *image, folder, error))
      return FALSE;
  return TRUE;
}

static gboolean
act (Probe *probe, const char *action, GError **error)
{
  g_autoptr (LivenRequest) request =
      liven_request_new (probe->settings, probe->scene, NULL, error);

  if (!request)
    return FALSE;
  if (g_str_equal (action, "preview"))
    return preview (probe, request, error);
  if (g_str_equal (action, "export"))
    return export (probe, request, error);
  if (g_str_equal (action, "export-all"))
    return export_all (probe, error);
  if (g_str_equal (action, "reselect"))
    return reselect (probe, error);
  return liven_stored_commit (probe->image, probe->settings, probe->scene,
                              error);
}

static GimpProcedureConfig *
copy_settings (GimpProcedureConfig *config)
{
  GimpProcedureConfig    *settings = liven_create_config (LIVEN_ANIMATE_SCENE);
  guint                   count;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (settings), &count);

  for (guint i = 0; i < count; i++)
    if (properties[i]->owner_type != GIMP_TYPE_PROCEDURE_CONFIG
        && g_object_class_find_property (G_OBJECT_GET_CLASS (config),
                                         properties[i]->name))
      g_object_bind_property (config, properties[i]->name, settings,
                              properties[i]->name, G_BINDING_SYNC_CREATE);
  return settings;
}

static GimpValueArray *
run (GimpProcedure *procedure, GimpRunMode mode, GimpImage *image,
     GimpDrawable **drawables, GimpProcedureConfig *config, gpointer data)
{
  GError                *error = NULL;
  g_autoptr (LivenScene) scene =
      liven_start_procedure (&error) ? liven_scene_read (image, &error) : NULL;
  g_autoptr (GimpProcedureConfig) settings = copy_settings (config);
  g_autoptr (LivenScene) untried = scene ? liven_scene_copy (scene) : NULL;
  Probe                  probe = { image, scene, untried, settings };
  g_autofree char       *action = NULL, *filters = NULL;
  GimpValueArray        *values;

  g_object_get (config, "action", &action, "filters", &filters, "zoom",
                &probe.zoom, NULL);
  if (!scene
      || (drawables && drawables[0]
          && !try_filters (scene, gimp_item_get_id (GIMP_ITEM (drawables[0])),
                           filters, &error))
      || !act (&probe, action, &error))
    return gimp_procedure_new_return_values (procedure,
                                             GIMP_PDB_EXECUTION_ERROR, error);

  values = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);
  GIMP_VALUES_SET_IMAGE (values, 1, probe.result);
  return values;
}

static GList *
list_procedures (GimpPlugIn *plug_in)
{
  return g_list_append (NULL, g_strdup ("probe-liven"));
}

static GimpProcedure *
create_procedure (GimpPlugIn *plug_in, const char *name)
{
  GimpProcedure *procedure = gimp_image_procedure_new (
      plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, run, NULL, NULL);

  gimp_procedure_set_sensitivity_mask (procedure,
                                       GIMP_PROCEDURE_SENSITIVE_ALWAYS);
  liven_add_scene_arguments (procedure);
  gimp_procedure_add_string_argument (
      procedure, "action", "Action",
      "preview, export, export-all, keep or reselect", "", G_PARAM_READWRITE);
  gimp_procedure_add_string_argument (procedure, "filters", "Filters",
                                      "The chain to try on the first drawable",
                                      "", G_PARAM_READWRITE);
  gimp_procedure_add_double_argument (
      procedure, "zoom", "Zoom", "Of the preview", 0, 1, 1, G_PARAM_READWRITE);
  return procedure;
}

static gboolean
set_i18n (GimpPlugIn *plug_in, const char *name, char **domain, char **folder)
{
  return FALSE;
}

static void
liven_probe_class_init (LivenProbeClass *klass)
{
  GIMP_PLUG_IN_CLASS (klass)->query_procedures = list_procedures;
  GIMP_PLUG_IN_CLASS (klass)->create_procedure = create_procedure;
  GIMP_PLUG_IN_CLASS (klass)->set_i18n = set_i18n;
}

static void
liven_probe_init (LivenProbe *probe)
{
}

GIMP_MAIN (liven_probe_get_type ())
