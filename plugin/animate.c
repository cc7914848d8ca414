#include "config.h"

#include <glib/gi18n.h>

#include "animate.h"
#include "arguments.h"
#include "lib/chain/text/chain-text.h"
#include "lib/job/limit.h"
#include "plugin/gimp/animation-request.h"
#include "plugin/gimp/config-text.h"
#include "plugin/gimp/commit/source-record.h"
#include "plugin/gimp/consent.h"
#include "plugin/gimp/scene-sync.h"
#include "plugin/gimp/commit/stored.h"
#include "plugin/model/settings.h"
#include "window.h"

static void
update_gimp_progress (double fraction, gpointer data)
{
  gimp_progress_update (fraction);
}

static LivenResult *
export_request (GimpImage *image, LivenRequest *request, GError **error)
{
  LivenResult *result;

  if (gimp_display_name ())
    return liven_export_with_cancel (image, request, error);

  /* With no windows, GIMP's progress has no Cancel that could kill us. */
  gimp_progress_init (_ ("Rendering frames"));
  result =
      liven_export (image, request, update_gimp_progress, NULL, NULL, error);
  gimp_progress_end ();
  return result;
}

/* A script's arguments win, but for those of an animation's own settings that
 * it has left at their defaults. Its effects come after the stored ones. */
static LivenRequest *
make_for_script (GimpProcedureConfig *stored, const LivenScene *scene,
                 const LivenChain *chain, gpointer given, GError **error)
{
  g_autoptr (GObject)    fresh = gimp_config_duplicate (given);
  g_autoptr (GHashTable) settings = liven_config_get_settings (given);
  g_autoptr (LivenChain) joined = liven_chain_copy (chain);
  g_autofree char       *effects = NULL;
  g_autoptr (GFile)      file = NULL;
  g_autoptr (GFile)      json = NULL;

  gimp_config_reset (GIMP_CONFIG (fresh));

  g_autoptr (GHashTable) defaults =
      liven_config_get_settings (GIMP_PROCEDURE_CONFIG (fresh));

  for (const char *const *name = liven_own_settings; *name; name++)
    if (g_str_equal (g_hash_table_lookup (settings, *name),
                     g_hash_table_lookup (defaults, *name)))
      g_hash_table_remove (settings, *name);
  if (!*(char *) g_hash_table_lookup (settings, "tag"))
    g_hash_table_remove (settings, "tag");
  if (g_hash_table_contains (settings, "frames"))
    g_object_set (stored, "length", 0.0, NULL);
  liven_config_set_settings (stored, settings);

  /* As text, Script-Fu's empty name for "no file" would become a folder's. */
  g_object_get (given, "effects", &effects, "file", &file, "json-file", &json,
                NULL);
  g_object_set (stored, "file", file, "json-file", json, NULL);

  LivenChain *added = liven_chain_parse (effects ? effects : "", error);

  if (!added)
    return NULL;
  g_ptr_array_extend_and_steal (joined, added);
  return liven_request_new (stored, scene, joined, error);
}

/* Either config may be NULL: the image's stored one, or a script's. */
static LivenRequest *
new_request (GimpImage *image, GimpProcedureConfig *stored,
             GimpProcedureConfig *given, GError **error)
{
  g_autoptr (LivenScene)   scene = liven_scene_read_layers (image, error);
  g_autoptr (LivenRequest) request = NULL;

  if (scene && stored)
    request = liven_request_animations (
        stored, scene, NULL, liven_stored_get_animations (stored),
        given ? make_for_script : NULL, given, error);
  else if (scene)
    request = liven_request_new (given, scene, NULL, error);
  return request && liven_check_spares_sources (image, request, error)
             ? g_steal_pointer (&request)
             : NULL;
}

/* A script's warnings go to the terminal, and open no window. */
static void
warn (const LivenCall *call, const char *line)
{
  if (call->mode == GIMP_RUN_NONINTERACTIVE)
    g_printerr ("Liven: %s\n", line);
  else
    gimp_message (line);
}

static LivenResult *
run_request (const LivenCall *call, LivenRequest *request, GError **error)
{
  LivenResult *result = export_request (call->image, request, error);

  if (result && request->warning)
    warn (call, request->warning);
  for (guint i = 0; result && result->warnings[i]; i++)
    warn (call, result->warnings[i]);
  return result;
}

static gboolean
can_ask (const LivenCall *call)
{
  return call->mode != GIMP_RUN_NONINTERACTIVE && gimp_display_name ();
}

/* Asks about the files that an older image's effects name, and stores their
 * pictures in it if the user agrees. FALSE if that fails, or is cancelled. */
static gboolean
settle_named_files (const LivenCall *call, GimpProcedureConfig *config,
                    GError **error)
{
  g_auto (GStrv) paths = liven_stored_list_named_files (call->image, config);
  LivenTrust     answer = paths[0] && can_ask (call)
                              ? liven_ask_to_trust ((const char *const *) paths)
                              : LIVEN_TRUST_LEAVE_OUT;

  if (answer != LIVEN_TRUST_STORE)
    return answer != LIVEN_TRUST_CANCEL;
  return liven_stored_load_trusting (call->image, config, error)
         && liven_stored_commit (call->image, config, NULL, error);
}

/* For an export with no dialog. */
static gboolean
load_stored (const LivenCall *call, GimpProcedureConfig *config, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (!settle_named_files (call, config, error))
    return FALSE;
  if (liven_stored_load (call->image, config, &fault))
    return TRUE;
  if (!g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return liven_fail (error, "%s", fault->message);
  return can_ask (call)
         || liven_fail (error,
                        _ ("%s. If you trust the image, use "
                           "liven-export-again with \"trust\""),
                        fault->message);
}

static gboolean
get_consent (const LivenCall *call, LivenRequest *request, GError **error)
{
  g_auto (GStrv)   paths = liven_list_files_to_confirm (call->image, request);
  g_autofree char *name = NULL;

  if (!paths[0])
    return TRUE;
  if (can_ask (call))
    return liven_ask_to_replace ((const char *const *) paths);

  name = g_filename_display_name (paths[0]);
  return liven_fail (error,
                     _ ("'%s' is already there, and is not what you last "
                        "exported from this image, so it was not replaced"),
                     name);
}

/* The names in stored settings were not chosen just now, nor always by the
 * user. */
static LivenResult *
run_stored (const LivenCall *call, GimpProcedureConfig *config,
            gboolean may_replace, GError **error)
{
  g_autoptr (LivenRequest) request =
      new_request (call->image, config, NULL, error);
  LivenResult *result;

  if (!request || (!may_replace && !get_consent (call, request, error)))
    return NULL;
  result = run_request (call, request, error);
  if (result)
    liven_note_exported (call->image, request);
  return result;
}

/* Filters > Repeat opens a new image. A file has Export Again. */
static LivenResult *
repeat (const LivenCall *call, GError **error)
{
  g_autoptr (GFile) file = NULL;

  if (!load_stored (call, call->config, error))
    return NULL;
  g_object_get (call->config, "file", &file, NULL);
  if (file)
    g_object_set (call->config, "file", NULL, "json-file", NULL, NULL);
  if (liven_has_animations (call->config))
    g_object_set (call->config, "animation", "", NULL);
  return run_stored (call, call->config, FALSE, error);
}

static LivenResult *
run_dialog (const LivenCall *call, GError **error)
{
  g_autoptr (GError) notice = NULL;
  LivenScene        *scene;
  LivenResult       *result;

  if (!settle_named_files (call, call->config, error)
      || !(scene = liven_scene_read (call->image, error)))
    return NULL;
  liven_record_source (call->image);
  liven_stored_load (call->image, call->config, &notice);
  result = liven_show_dialog (call, scene, notice ? notice->message : NULL);
  liven_stored_hide_from_gimp (call->config);
  return result;
}

/* Only a script that names an animation gets anything that is stored. */
static LivenResult *
run_script (const LivenCall *call, GError **error)
{
  g_autoptr (GimpProcedureConfig) stored = NULL;
  g_autofree char                *animation = NULL;

  if (liven_has_animations (call->config))
    g_object_get (call->config, "animation", &animation, NULL);
  if (animation && *animation)
    {
      stored = liven_create_config (LIVEN_ANIMATE_SCENE);
      if (!load_stored (call, stored, error))
        return NULL;
      g_object_set (stored, "animation", animation, NULL);
    }

  g_autoptr (LivenRequest) request =
      new_request (call->image, stored, call->config, error);

  return request ? run_request (call, request, error) : NULL;
}

LivenResult *
liven_animate (const LivenCall *call, GError **error)
{
  LivenResult *result;

  if (call->mode == GIMP_RUN_NONINTERACTIVE)
    return run_script (call, error);

  result = call->mode == GIMP_RUN_INTERACTIVE ? run_dialog (call, error)
                                              : repeat (call, error);
  if (result && result->image)
    gimp_display_new (result->image);
  return result;
}

void
liven_add_export_again_arguments (GimpProcedure *procedure)
{
  gimp_procedure_add_boolean_argument (
      procedure, "replace", _ ("Replace"),
      _ ("For scripts: replace the file even if it is not what you last "
         "exported from this image"),
      FALSE, G_PARAM_READWRITE | GIMP_PARAM_DONT_SERIALIZE);
  gimp_procedure_add_boolean_argument (
      procedure, "trust", _ ("Trust"),
      _ ("For scripts: let the image's stored effects read the files that "
         "they name"),
      FALSE, G_PARAM_READWRITE | GIMP_PARAM_DONT_SERIALIZE);
}

/* GIMP shows a plug-in's messages for the user in the status bar. */
static void
report_export (GFile *file, const LivenResult *result)
{
  g_autofree char *size = g_format_size (result->bytes);
  g_autofree char *name = liven_result_name_files (result, file);
  g_autofree char *line = g_strdup_printf (_ ("Exported %s (%s)"), name, size);

  gimp_message (line);
}

LivenResult *
liven_export_again (const LivenCall *call, GError **error)
{
  g_autofree char *exporter = liven_stored_get_exporter (call->image);
  g_autoptr (GimpProcedureConfig) config = liven_create_config (exporter);
  g_autoptr (GFile)               file = NULL;
  gboolean                        replace = FALSE, trust = FALSE;
  LivenResult                    *result;

  /* In the other modes the values could be ones that the image has stored. */
  if (call->mode == GIMP_RUN_NONINTERACTIVE)
    g_object_get (call->config, "replace", &replace, "trust", &trust, NULL);
  if (trust ? !liven_stored_load_trusting (call->image, config, error)
            : !load_stored (call, config, error))
    return NULL;
  g_object_get (config, "file", &file, NULL);
  if (!file)
    {
      (void) liven_fail (error,
                         _ ("This image has not been exported yet. Use Export "
                            "in Filters > Liven > Animate Scene first."));
      return NULL;
    }

  result = run_stored (call, config, replace, error);
  if (result && call->mode != GIMP_RUN_NONINTERACTIVE)
    report_export (file, result);
  return result;
}
