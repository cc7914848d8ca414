#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "first-settings.h"
#include "lib/chain/text/chain-text.h"
#include "lib/job/limit.h"
#include "plugin/gimp/config-text.h"
#include "plugin/gimp/parasites.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/queue.h"
#include "plugin/gimp/read/places.h"
#include "plugin/gimp/scene-sync.h"
#include "plugin/model/animations/set-keys.h"
#include "settings-keys.h"
#include "source-record.h"
#include "stored-animations.h"
#include "stored-names.h"
#include "stored.h"

#define OWN_GROUP    "liven"
#define EXPORTER_KEY "exporter"
#define LOST_MARK    "liven-lost"
#define ANIMATIONS   "liven-animations"

static const char *const file_keys[] = { "file", "json-file" };

/* The keys are empty if the image has none, or if they are damaged. */
static gboolean
read_keys (GimpImage *image, GKeyFile *keys, GError **error)
{
  return liven_read_parasite_keys (image, LIVEN_SETTINGS_PARASITE, keys)
         || liven_fail (error, _ ("The stored settings are damaged"));
}

/* Version 1.0.0 left its settings to libgimp. */
static void
read_last_values (GimpImage *image, GKeyFile *keys, const char *group)
{
  g_autofree char *name =
      g_strconcat ("GimpProcedureConfigRun-", group, "-last", NULL);
  g_autofree char *text = liven_read_parasite (image, name);

  if (text)
    liven_read_gimp_config (text, keys, group);
}

static void
load_names (GimpImage *image, GKeyFile *keys, GimpProcedureConfig *config)
{
  const char       *group = liven_settings_get_group (config);
  g_autoptr (GFile) file = liven_find_stored_name (image, keys, group, "file");
  g_autoptr (GFile) json =
      liven_find_stored_name (image, keys, group, "json-file");

  /* The JSON holds the image's own text, so it must not become some start-up
   * file. */
  if (json && !gimp_file_has_extension (json, ".json"))
    g_clear_object (&json);
  g_object_set (config, "file", file, "json-file", json, NULL);
}

/* It is empty for cells of a sheet, since their effects lie on no canvas. */
static LivenChain *
get_chain_on_canvas (GimpProcedureConfig *config)
{
  g_autofree char *effects = NULL, *cell = NULL;
  LivenChain      *chain = NULL;

  g_object_get (config, "effects", &effects, NULL);
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (config), "cell"))
    g_object_get (config, "cell", &cell, NULL);
  if (effects && !(cell && *cell))
    chain = liven_chain_parse (effects, NULL);
  return chain ? chain : liven_chain_new ();
}

/* NULL for a config that has been neither loaded nor given any. */
static LivenAnimationSet *
find_animations (GimpProcedureConfig *config)
{
  return liven_has_animations (config)
             ? g_object_get_data (G_OBJECT (config), ANIMATIONS)
             : NULL;
}

static LivenAnimationSet *
take_animations (GimpProcedureConfig *config, LivenAnimationSet *set)
{
  g_object_set_data_full (G_OBJECT (config), ANIMATIONS, set,
                          (GDestroyNotify) liven_animation_set_free);
  return set;
}

LivenAnimationSet *
liven_stored_get_animations (GimpProcedureConfig *config)
{
  LivenAnimationSet *set = find_animations (config);

  return set ? set : take_animations (config, liven_animation_set_new ());
}

void
liven_stored_set_animations (GimpProcedureConfig     *config,
                             const LivenAnimationSet *set)
{
  take_animations (config, liven_animation_set_copy (set));
}

static void
follow_picture (GimpImage *image, GimpProcedureConfig *config)
{
  g_autoptr (LivenChain) chain = get_chain_on_canvas (config);
  gboolean               found =
      liven_follow_chain (image, liven_settings_get_group (config), chain);
  g_autofree char *text = liven_chain_to_text (chain);

  if (chain->len > 0)
    g_object_set (config, "effects", text, NULL);
  if (find_animations (config))
    found &= liven_follow_animations (image, find_animations (config));
  g_object_set_data (G_OBJECT (config), LOST_MARK, GINT_TO_POINTER (!found));
}

gboolean
liven_stored_chain_is_lost (GimpProcedureConfig *config)
{
  return g_object_get_data (G_OBJECT (config), LOST_MARK) != NULL;
}

GimpProcedureConfig *
liven_stored_copy (GimpProcedureConfig *config)
{
  GObject *copy = gimp_config_duplicate (GIMP_CONFIG (config));

  g_object_set_data (copy, LOST_MARK,
                     g_object_get_data (G_OBJECT (config), LOST_MARK));
  return GIMP_PROCEDURE_CONFIG (copy);
}

static gboolean
load (GimpImage *image, GimpProcedureConfig *config, GPtrArray *named,
      GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  const char          *group = liven_settings_get_group (config);
  gboolean indexed = gimp_image_get_base_type (image) == GIMP_INDEXED;
  gboolean success;

  g_assert (liven_queue_has_turn ());
  success = read_keys (image, keys, error);
  if (!g_key_file_has_group (keys, group))
    read_last_values (image, keys, group);
  success &= liven_settings_read (config, keys, indexed, named,
                                  success ? error : NULL);
  load_names (image, keys, config);
  if (liven_has_animations (config))
    success &= liven_read_animations (
        take_animations (config, liven_animation_set_new ()), keys, config,
        named, success ? error : NULL);
  return success;
}

gboolean
liven_stored_load (GimpImage *image, GimpProcedureConfig *config,
                   GError **error)
{
  g_autoptr (GPtrArray) named = g_ptr_array_new_with_free_func (g_free);
  gboolean              success = load (image, config, named, error);

  follow_picture (image, config);
  if (!success)
    return FALSE;
  if (named->len > 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                 _ ("An effect that is stored in this image would put the file "
                    "'%s' into the animation, so it is not run"),
                 (char *) named->pdata[0]);
  return named->len == 0;
}

gboolean
liven_stored_load_trusting (GimpImage *image, GimpProcedureConfig *config,
                            GError **error)
{
  gboolean success = load (image, config, NULL, error);

  follow_picture (image, config);
  return success;
}

static LivenChain *
skip_chain (const char *text, GKeyFile *keys, gpointer unused, GError **error)
{
  return liven_chain_new ();
}

void
liven_stored_load_names (GimpImage *image, GimpProcedureConfig *config)
{
  g_autoptr (GKeyFile)   keys = g_key_file_new ();
  g_autoptr (GHashTable) settings = liven_config_get_settings (config);
  LivenAnimationSet *set = take_animations (config, liven_animation_set_new ());

  read_keys (image, keys, NULL);
  liven_animation_set_read (set, keys, skip_chain, NULL, NULL);
  for (guint i = 0; i < set->list->len; i++)
    liven_copy_own_settings (liven_animation_set_get (set, i)->settings,
                             settings);
}

GStrv
liven_stored_list_named_files (GimpImage *image, GimpProcedureConfig *config)
{
  g_autoptr (GObject) scratch = gimp_config_duplicate (GIMP_CONFIG (config));
  GPtrArray          *named = g_ptr_array_new ();

  load (image, GIMP_PROCEDURE_CONFIG (scratch), named, NULL);
  g_ptr_array_add (named, NULL);
  return (GStrv) g_ptr_array_free (named, FALSE);
}

/* The other procedure's names are stored again too, since an older release may
 * have left a whole path there. */
static void
put_names (GimpImage *image, GimpProcedureConfig *config, GKeyFile *keys)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group; group++)
    for (gsize i = 0; i < G_N_ELEMENTS (file_keys); i++)
      {
        g_autoptr (GFile) file = NULL;

        if (g_str_equal (*group, liven_settings_get_group (config)))
          g_object_get (config, file_keys[i], &file, NULL);
        else if (!(file = liven_find_stored_name (image, keys, *group,
                                                  file_keys[i])))
          continue;
        liven_store_name (image, file, keys, *group, file_keys[i]);
      }
}

/* The text to store, or NULL if the image has these settings already. */
static gboolean
make_text (GimpImage *image, GimpProcedureConfig *config, char **text,
           GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *old = liven_read_parasite (image, LIVEN_SETTINGS_PARASITE);
  const char      *group = liven_settings_get_group (config);

  read_keys (image, keys, NULL);
  if (!liven_settings_write (config, keys, error))
    return FALSE;
  put_names (image, config, keys);
  if (g_key_file_has_key (keys, group, "file", NULL))
    g_key_file_set_string (keys, OWN_GROUP, EXPORTER_KEY, group);
  if (find_animations (config)
      && !liven_write_animations (find_animations (config), keys, error))
    return FALSE;

  *text = g_key_file_to_data (keys, NULL, NULL);
  if (g_strcmp0 (*text, old) == 0 && !liven_stored_chain_is_lost (config))
    g_clear_pointer (text, g_free);
  return TRUE;
}

static void
record_places (GimpImage *image, GimpProcedureConfig *config, LivenScene *scene)
{
  g_autoptr (LivenChain) chain = get_chain_on_canvas (config);

  if (scene)
    liven_record_places (scene);
  liven_record_chain (image, liven_settings_get_group (config), chain);
  if (find_animations (config))
    liven_record_animations (image, find_animations (config));
  g_object_set_data (G_OBJECT (config), LOST_MARK, NULL);
}

gboolean
liven_stored_commit (GimpImage *image, GimpProcedureConfig *config,
                     LivenScene *scene, GError **error)
{
  g_autofree char *text = NULL;
  gboolean         success;

  g_assert (liven_queue_has_turn ());
  if (!liven_check_open (image, error)
      || !make_text (image, config, &text, error))
    return FALSE;
  liven_record_source (image);

  /* Even an empty undo step would mark the image as changed. */
  if (!text)
    return !scene || liven_scene_commit (scene, image, error);

  gimp_image_undo_group_start (image);
  success =
      (!scene || liven_scene_commit (scene, image, error))
      && liven_check_call (
          liven_write_parasite (image, LIVEN_SETTINGS_PARASITE, text, TRUE),
          error);
  if (success)
    record_places (image, config, scene);
  gimp_image_undo_group_end (image);
  return success;
}

char *
liven_stored_get_exporter (GimpImage *image)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  read_keys (image, keys, NULL);
  return g_key_file_get_string (keys, OWN_GROUP, EXPORTER_KEY, NULL);
}

void
liven_stored_hide_from_gimp (GimpProcedureConfig *config)
{
  gimp_config_reset (GIMP_CONFIG (config));
}
