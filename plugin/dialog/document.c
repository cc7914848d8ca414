#include "config.h"

#include <glib/gi18n.h>

#include "document.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/step-keys.h"
#include "lib/write/target.h"
#include "plugin/gimp/animation-request.h"
#include "plugin/gimp/commit/settings-keys.h"
#include "plugin/gimp/commit/stored.h"
#include "plugin/gimp/config-text.h"
#include "plugin/gimp/picked-layers.h"
#include "plugin/gimp/queue.h"
#include "plugin/model/picked.h"
#include "plugin/gimp/scene-sync.h"
#include "plugin/model/edits.h"
#include "plugin/model/rest.h"

/* GIMP tells a plug-in of no change to an image, so it is asked this often. */
#define READ_INTERVAL_MS 1000

G_DEFINE_TYPE (LivenDocument, liven_document, G_TYPE_OBJECT)

typedef struct
{
  GimpImage  *image;
  gboolean    layers_are_frames;
  LivenScene *scene;
  GStrv       rescue_names;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->scene, liven_scene_free);
  g_strfreev (reading->rescue_names);
  g_free (reading);
}

static void
read_scene (GTask *task, gpointer unused, gpointer data,
            GCancellable *cancellable)
{
  Reading *reading = data;
  GError  *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;
  reading->scene = liven_scene_read (reading->image, &error);
  if (!reading->scene)
    {
      g_task_return_error (task, error);
      return;
    }
  reading->rescue_names = liven_name_rescue_files (
      reading->image, reading->scene, reading->layers_are_frames);
  g_task_return_boolean (task, TRUE);
}

/* A reading brings what is in the image up to date, but not what is only tried.
 */
static void
refresh_pictures (LivenDraft *draft)
{
  g_autoptr (LivenState) state = liven_draft_get_state (draft);
  gboolean               changed = FALSE;

  for (guint i = 0; i < state->effects->len; i++)
    {
      LivenFilter *effect = state->effects->pdata[i];

      if (!liven_scene_find_picked (draft->scene, effect->step))
        continue;
      liven_queue_hold ();
      changed |=
          liven_refresh_picked (draft->scene, effect->layer, effect->step);
      liven_queue_release ();
    }
  if (!changed)
    return;
  liven_draft_begin_edit (draft);
  liven_draft_set_state (draft, state);
  liven_draft_end_edit (draft, NULL);
}

static void
follow_image (GObject *unused, GAsyncResult *result, gpointer data)
{
  LivenDocument     *document = data;
  Reading           *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  gboolean is_readable = g_task_propagate_boolean (G_TASK (result), &error);
  gboolean was_readable;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  was_readable = !document->image_error;
  g_clear_object (&document->reading);
  g_clear_error (&document->image_error);
  document->image_error = g_steal_pointer (&error);

  if (is_readable)
    {
      gboolean is_repainted =
          g_strcmp0 (document->draft->scene->digest, reading->scene->digest)
          != 0;

      liven_rescue_rename (document->rescue,
                           g_steal_pointer (&reading->rescue_names));
      liven_draft_follow (document->draft, reading->scene);
      if (is_repainted)
        refresh_pictures (document->draft);
    }
  if (is_readable != was_readable)
    g_signal_emit_by_name (document, "changed");
}

static gboolean
start_reading (gpointer data)
{
  LivenDocument *document = data;
  Reading reading = { document->image, document->draft->layers_are_frames };
  g_autoptr (GTask) task = NULL;

  if (document->reading)
    return G_SOURCE_CONTINUE;

  document->reading = g_cancellable_new ();
  task = g_task_new (NULL, document->reading, follow_image, document);
  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading),
                        reading_free);
  liven_queue_run (task, read_scene);
  return G_SOURCE_CONTINUE;
}

static void
stop_reading (LivenDocument *document)
{
  g_cancellable_cancel (document->reading);
  g_clear_object (&document->reading);
}

void
liven_document_watch_image (LivenDocument *document, gboolean watch)
{
  if (watch && !document->timer)
    document->timer = g_timeout_add (READ_INTERVAL_MS, start_reading, document);
  else if (!watch && document->timer)
    {
      g_clear_handle_id (&document->timer, g_source_remove);
      stop_reading (document);
      start_reading (document);
    }
}

static void
set_number (GHashTable *settings, const char *name, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  liven_settings_set (settings, name, text);
}

static int
get_number (const LivenDraft *draft, const char *name)
{
  return (int) g_ascii_strtoll (g_hash_table_lookup (draft->settings, name),
                                NULL, 10);
}

/* With the type of file that they imply. */
static GHashTable *
get_settings (GimpProcedureConfig *config)
{
  GHashTable       *settings = liven_config_get_settings (config);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFile) json = NULL;
  g_autofree char  *name = NULL;
  gboolean sheet = gimp_procedure_config_get_choice_id (config, "output");

  g_object_get (config, "file", &file, "json-file", &json, NULL);
  name = file ? g_file_get_basename (file) : NULL;
  set_number (settings, LIVEN_FILE_TYPE_SETTING,
              liven_find_file_type (
                  name, sheet,
                  liven_find_target (g_hash_table_lookup (settings, "for"))));
  set_number (settings, LIVEN_WRITES_JSON_SETTING, json || !sheet);
  return settings;
}

static void
follow_draft (LivenDocument *document)
{
  const LivenDraft *draft = document->draft;

  document->is_following = TRUE;
  liven_config_set_settings (document->config, draft->settings);
  document->is_following = FALSE;
  document->file_type = CLAMP (get_number (draft, LIVEN_FILE_TYPE_SETTING), 0,
                               LIVEN_FILE_TYPES - 1);
  document->writes_json = get_number (draft, LIVEN_WRITES_JSON_SETTING);
  g_signal_emit_by_name (document, "changed");
}

static void
take_setting (GimpProcedureConfig *config, GParamSpec *argument,
              LivenDocument *document)
{
  if (document->is_following)
    return;

  g_autoptr (GHashTable) settings = liven_config_get_settings (config);
  GHashTableIter         each;
  gpointer               name, text;

  /* One call may have set several, and the draft must hear of them at once. */
  liven_draft_begin_edit (document->draft);
  g_hash_table_iter_init (&each, settings);
  while (g_hash_table_iter_next (&each, &name, &text))
    liven_settings_set (document->draft->settings, name, text);
  liven_draft_end_edit (
      document->draft,
      &(LivenEdit) { g_param_spec_get_nick (argument), .about = argument->name,
                     .goes_on = !G_IS_PARAM_SPEC_BOOLEAN (argument) });
}

static LivenChain *
parse_effects (GimpProcedureConfig *config, GError **error)
{
  g_autofree char *effects = NULL;
  LivenChain      *chain;

  g_object_get (config, "effects", &effects, NULL);
  chain = liven_chain_parse (effects ? effects : "", error);

  /* So that the timeline shows them. */
  for (guint i = 0; chain && i < chain->len; i++)
    liven_step_gather_keys (chain->pdata[i]);
  return chain;
}

LivenDocument *
liven_document_new (GimpImage *image, GimpProcedureConfig *config,
                    LivenScene *scene)
{
  LivenDocument *document = g_object_new (LIVEN_TYPE_DOCUMENT, NULL);
  gboolean       layers_are_frames =
      !g_object_class_find_property (G_OBJECT_GET_CLASS (config), "frames");

  /* A stored chain that does not parse has been reported and dropped. */
  LivenChain *chain = parse_effects (config, NULL);

  document->image = image;
  document->config = config;
  document->draft = liven_draft_new (scene, chain ? chain : liven_chain_new (),
                                     get_settings (config), layers_are_frames);
  liven_draft_take_animations (document->draft,
                               liven_stored_get_animations (config));
  liven_queue_hold ();
  document->rescue = liven_rescue_new (
      document->draft,
      liven_name_rescue_files (image, scene, layers_are_frames));
  liven_queue_release ();

  follow_draft (document);
  g_signal_connect_object (document->draft, "changed",
                           G_CALLBACK (follow_draft), document,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (config, "notify", G_CALLBACK (take_setting),
                           document, 0);
  return document;
}

static gboolean
check_image (const LivenDocument *document, GError **error)
{
  if (document->image_error)
    g_propagate_error (error, g_error_copy (document->image_error));
  return !document->image_error;
}

LivenRequest *
liven_document_new_request (LivenDocument       *document,
                            GimpProcedureConfig *config, GError **error)
{
  const LivenDraft *draft = document->draft;

  return check_image (document, error)
             ? liven_request_animations (config, draft->scene, draft->chain,
                                         draft->animations, NULL, NULL, error)
             : NULL;
}

const LivenTarget *
liven_document_get_target (const LivenDocument *document)
{
  return liven_find_target (
      g_hash_table_lookup (document->draft->settings, "for"));
}

LivenRequest *
liven_document_new_preview_request (LivenDocument *document, GError **error)
{
  g_autoptr (GimpProcedureConfig) config =
      gimp_config_duplicate (GIMP_CONFIG (document->config));
  g_autofree char *name = liven_file_type_rename (
      document->file_type, "animation", liven_document_get_target (document));
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_get_tmp_dir (), name, NULL);

  g_object_set (config, "file", file, "json-file", NULL, NULL);
  liven_drop_unused_loops (config, document->file_type);
  return check_image (document, error)
             ? liven_request_new (config, document->draft->scene,
                                  document->draft->chain, error)
             : NULL;
}

void
liven_drop_unused_loops (GimpProcedureConfig *config, LivenFileType type)
{
  if (!(liven_file_type_get_uses (type) & LIVEN_USES_LOOPS))
    g_object_set (config, "loops", -1, NULL);
}

void
liven_document_set_file_type (LivenDocument *document, LivenFileType type)
{
  g_autoptr (GFile)  file = NULL;
  g_autoptr (GFile)  renamed = NULL;
  const LivenTarget *target = liven_document_get_target (document);

  liven_draft_begin_edit (document->draft);
  set_number (document->draft->settings, LIVEN_FILE_TYPE_SETTING, type);
  g_object_get (document->config, "file", &file, NULL);
  renamed = file ? liven_file_type_rename_file (type, file, target) : NULL;
  g_object_set (document->config, "file", renamed, "output",
                liven_file_type_is_sheet (type) ? "sheet" : "frames", NULL);
  if (!liven_file_type_is_sheet (type))
    g_object_set (document->config, "json-file", NULL, NULL);
  if (target
      && (liven_file_type_is_sheet (type)
          || !(target->formats & 1u << liven_file_type_get_format (type))))
    g_object_set (document->config, "for", "none", NULL);
  liven_draft_end_edit (
      document->draft,
      &(LivenEdit) { _ ("Form_at"), .about = LIVEN_FILE_TYPE_SETTING });
}

void
liven_document_set_writes_json (LivenDocument *document, gboolean writes_json)
{
  if (writes_json == document->writes_json)
    return;

  liven_draft_begin_edit (document->draft);
  set_number (document->draft->settings, LIVEN_WRITES_JSON_SETTING,
              writes_json);
  if (!writes_json)
    g_object_set (document->config, "json-file", NULL, NULL);
  liven_draft_end_edit (document->draft,
                        &(LivenEdit) { _ ("Write a _JSON file"),
                                       .about = LIVEN_WRITES_JSON_SETTING });
}

/* During an edit. */
static void
replace_settings (LivenDraft *draft, GimpProcedureConfig *settings,
                  const LivenChain *chain)
{
  g_hash_table_unref (draft->settings);
  draft->settings = get_settings (settings);
  liven_draft_set_chain (draft, chain);
}

gboolean
liven_document_take_settings (LivenDocument       *document,
                              GimpProcedureConfig *settings, GError **error)
{
  gboolean sheet = gimp_procedure_config_get_choice_id (settings, "output");
  g_autoptr (LivenChain) chain = parse_effects (settings, error);
  g_autoptr (GFile)      file = NULL;
  g_autoptr (GFile)      json = NULL;

  if (!chain)
    return FALSE;
  liven_draft_begin_edit (document->draft);
  if (sheet != liven_file_type_is_sheet (document->file_type))
    liven_document_set_file_type (document,
                                  liven_find_file_type (NULL, sheet, NULL));
  g_object_get (document->config, "file", &file, "json-file", &json, NULL);
  g_object_set (settings, "file", file, "json-file", json, NULL);
  if (liven_has_animations (settings))
    g_object_set (settings, "animation",
                  g_hash_table_lookup (document->draft->settings, "animation"),
                  NULL);
  replace_settings (document->draft, settings, chain);
  liven_draft_end_edit (document->draft,
                        &(LivenEdit) { _ ("_Load Saved Settings") });
  return TRUE;
}

void
liven_document_reset_to_defaults (LivenDocument *document)
{
  LivenDraft                     *draft = document->draft;
  LivenEntry                      selected = draft->selected;
  g_autoptr (LivenChain)          none = liven_chain_new ();
  g_autoptr (GimpProcedureConfig) defaults =
      gimp_config_duplicate (GIMP_CONFIG (document->config));

  liven_settings_reset (defaults, draft->scene->indexed);
  liven_draft_begin_edit (draft);
  liven_draft_revert (draft);
  replace_settings (draft, defaults, none);
  liven_draft_end_edit (draft, &(LivenEdit) { _ ("_Reset"), selected });
}

gboolean
liven_document_needs_keeping (LivenDocument *document)
{
  gboolean is_behind;

  if (liven_draft_has_changes (document->draft)
      || liven_stored_chain_is_lost (document->config))
    return TRUE;
  liven_queue_hold ();
  is_behind = !document->image_error
              && liven_scene_has_work (document->draft->scene, document->image);
  liven_queue_release ();
  return is_behind;
}

gboolean
liven_document_keep (LivenDocument *document, GError **error)
{
  g_autofree char *effects = liven_chain_to_text (document->draft->chain);
  gboolean         success;

  /* A reading from before the commit would take it back. */
  stop_reading (document);
  g_object_set (document->config, "effects", effects, NULL);
  liven_draft_rest_filters (document->draft);
  liven_stored_set_animations (document->config, document->draft->animations);

  liven_queue_hold ();
  success = liven_stored_commit (document->image, document->config,
                                 document->draft->scene, error);
  gimp_displays_flush ();
  liven_queue_release ();

  liven_draft_note_commit (document->draft, success);
  return success;
}

static void
liven_document_init (LivenDocument *document)
{
}

static void
liven_document_dispose (GObject *object)
{
  LivenDocument *document = LIVEN_DOCUMENT (object);

  g_clear_handle_id (&document->timer, g_source_remove);
  stop_reading (document);
  g_clear_pointer (&document->rescue, liven_rescue_free);
  g_clear_object (&document->draft);
  g_clear_error (&document->image_error);
  G_OBJECT_CLASS (liven_document_parent_class)->dispose (object);
}

static void
liven_document_class_init (LivenDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = liven_document_dispose;
  g_signal_new ("changed", LIVEN_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 0);
}
