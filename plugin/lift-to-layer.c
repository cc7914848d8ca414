#include "config.h"

#include <glib/gi18n.h>
#include <libgimp/gimpui.h>

#include "call.h"
#include "lib/job/limit.h"
#include "lift-to-layer.h"
#include "plugin/dialog/work-window.h"
#include "plugin/gimp/queue.h"
#include "plugin/gimp/render/layer-picture.h"
#include "plugin/gimp/scene-sync.h"
#include "plugin/gimp/selection.h"
#include "plugin/model/scene/lifts.h"

typedef struct
{
  GimpImage        *image;
  const LivenScene *scene;
  LivenLift        *lift;
} Order;

static gboolean
work_out (gpointer data, const LivenEffort *effort, GError **error)
{
  const Order               *order = data;
  g_auto (LivenLayerPicture) picture = { 0 };

  return liven_read_layer_picture (order->image, order->scene,
                                   order->lift->source, &picture, error)
         && liven_lift_work_out (order->lift, &picture, effort, error);
}

static gboolean
work_out_in_window (Order *order, GError **error)
{
  gboolean success;

  gimp_ui_init (GETTEXT_PACKAGE);
  liven_queue_open ();
  success =
      liven_work_in_window (NULL, _ ("Lift to Layer"), work_out, order, error);
  liven_queue_close ();
  return success;
}

static LivenLift *
new_lift (GimpImage *image, const LivenScene *scene, GimpDrawable **drawables,
          GError **error)
{
  const LivenSceneLayer *layer =
      drawables && drawables[0] && !drawables[1]
          ? liven_scene_find_layer (scene,
                                    gimp_item_get_id (GIMP_ITEM (drawables[0])))
          : NULL;
  g_autoptr (GBytes) selection = NULL;
  LivenRaster       *matte;

  if (!layer || layer->is_group || !layer->visible)
    {
      (void) liven_fail (error, _ ("Choose one visible layer to lift from. It "
                                   "cannot be a group, a mask or a channel."));
      return NULL;
    }
  selection = liven_read_selection (image, &layer->box, layer->box.width,
                                    layer->box.height, error);
  if (!selection)
    return NULL;
  matte = liven_raster_new (layer->box.width, layer->box.height, 1);
  memcpy (matte->pixels, g_bytes_get_data (selection, NULL),
          liven_raster_count (matte));
  return liven_lift_new (layer->id, LIVEN_LIFT_THING, matte);
}

/* The selection goes, since the next filter would be limited to it for good. */
static GimpLayer *
commit (GimpImage *image, LivenScene *scene, LivenLift *lift, GError **error)
{
  g_autoptr (GPtrArray) lifts = NULL;
  GimpLayer            *thing = NULL;

  liven_scene_add_lift (scene, lift);
  lifts = liven_lifts_new (scene->lifts);
  gimp_image_undo_group_start (image);
  if (liven_scene_commit (scene, image, error))
    thing = gimp_layer_get_by_id (
        liven_lifts_translate (lifts, lift->parts[LIVEN_MOVING_PART].id));
  if (thing)
    {
      gimp_selection_none (image);
      gimp_image_set_selected_layers (image,
                                      (const GimpLayer *[]) { thing, NULL });
    }
  gimp_image_undo_group_end (image);
  gimp_displays_flush ();
  return thing;
}

static GimpLayer *
lift_to_layer (GimpRunMode mode, GimpImage *image, GimpDrawable **drawables,
               GError **error)
{
  g_autoptr (LivenScene) scene = liven_scene_read_layers (image, error);
  g_autoptr (LivenLift)  lift =
      scene ? new_lift (image, scene, drawables, error) : NULL;
  Order order = { image, scene, lift };

  if (!lift
      || !(mode == GIMP_RUN_NONINTERACTIVE
               ? work_out (&order, &(LivenEffort) { 0 }, error)
               : work_out_in_window (&order, error)))
    return NULL;
  return commit (image, scene, lift, error);
}

static GimpValueArray *
run (GimpProcedure *procedure, GimpRunMode mode, GimpImage *image,
     GimpDrawable **drawables, GimpProcedureConfig *config, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  GimpLayer         *thing = liven_start_call (mode, &error)
                                 ? lift_to_layer (mode, image, drawables, &error)
                                 : NULL;
  GimpValueArray    *values;

  if (!thing
      && (!error || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)))
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_CANCEL, NULL);
  if (!thing)
    return gimp_procedure_new_return_values (
        procedure, GIMP_PDB_EXECUTION_ERROR, g_steal_pointer (&error));
  values = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);
  GIMP_VALUES_SET_LAYER (values, 1, thing);
  return values;
}

GimpProcedure *
liven_create_lift_to_layer (GimpPlugIn *plug_in)
{
  GimpProcedure *procedure = gimp_image_procedure_new (
      plug_in, LIVEN_LIFT_TO_LAYER, GIMP_PDB_PROC_TYPE_PLUGIN, run, NULL, NULL);

  gimp_procedure_set_menu_label (procedure, _ ("L_ift to Layer"));
  gimp_procedure_set_documentation (
      procedure,
      _ ("Cut the selection out to a new layer, and fill in behind it"),
      _ ("Makes two layers that together show the given one: what is selected, "
         "and the rest with the hole filled. The given layer is hidden, and "
         "not "
         "changed."),
      NULL);
  gimp_procedure_set_image_types (procedure, "*");
  gimp_procedure_set_sensitivity_mask (procedure,
                                       GIMP_PROCEDURE_SENSITIVE_DRAWABLE);
  gimp_procedure_add_menu_path (procedure, "<Image>/Filters/Liven");
  gimp_procedure_set_attribution (procedure, "Liven", "GPL-3.0-or-later",
                                  "2026");
  gimp_procedure_add_layer_return_value (procedure, "layer", _ ("Layer"),
                                         _ ("The layer of what was lifted"),
                                         FALSE, G_PARAM_READWRITE);
  return procedure;
}
