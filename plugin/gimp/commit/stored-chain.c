#include "config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "common/values/depth.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/harmless.h"
#include "lib/chain/loaded-files.h"
#include "lib/chain/mask-picture.h"
#include "lib/chain/registry.h"
#include "lib/job/limit.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/render/open-file.h"
#include "stored-chain.h"

#define GROUP "pictures"
#define MARK  "liven-picture:"

/* GIMP cannot open an XCF again whose parasite has more than 256 MB. */
#define MOST_BYTES (128 << 20)

/* These kinds of file hold pixels, and cannot name another file in turn. NULL
 * for any other. */
static const char *
find_extension (const char *data, gsize size)
{
  static const char *const kinds[][2] = { { "\x89PNG", ".png" },
                                          { "\xff\xd8\xff", ".jpg" },
                                          { "GIF8", ".gif" },
                                          { "RIFF", ".webp" } };

  for (gsize i = 0; size > 4 && i < G_N_ELEMENTS (kinds); i++)
    if (memcmp (data, kinds[i][0], strlen (kinds[i][0])) == 0)
      return kinds[i][1];
  return NULL;
}

static char *
make_cache_path (const char *name, const char *extension)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_cache_dir (), "liven", "pictures", NULL);

  g_mkdir_with_parents (folder, 0700);
  return g_strconcat (folder, G_DIR_SEPARATOR_S, name, extension, NULL);
}

static gboolean
read_as_png (const char *path, char **data, gsize *size, GError **error)
{
  g_autofree char  *name = g_uuid_string_random ();
  g_autofree char  *png_path = make_cache_path (name, ".png");
  g_autoptr (GFile) png = g_file_new_for_path (png_path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GimpImage        *image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);
  gboolean          success =
      liven_check_call (
          image && gimp_file_save (GIMP_RUN_NONINTERACTIVE, image, png, NULL),
          error)
      && g_file_get_contents (png_path, data, size, error);

  g_clear_pointer (&image, gimp_image_delete);
  g_remove (png_path);
  return success;
}

static char *
store_picture (const char *path, GKeyFile *keys, GError **error)
{
  g_autofree char *data = NULL;
  gsize            size;

  if (!g_file_get_contents (path, &data, &size, error))
    return NULL;
  if (!find_extension (data, size))
    {
      g_clear_pointer (&data, g_free);
      if (!read_as_png (path, &data, &size, error))
        return NULL;
    }

  g_autofree char *name =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, (guchar *) data, size);
  g_autofree char *text = g_base64_encode ((guchar *) data, size);

  g_key_file_set_value (keys, GROUP, name, text);
  return g_strconcat (MARK, name, NULL);
}

char *
liven_store_picture_for (GParamSpec *property, const char *path, GError **error)
{
  g_autoptr (GHashTable)  opened = liven_opened_files_new ();
  g_autoptr (LivenSource) source = liven_open_file (path, opened, error);

  return source ? liven_encode_picture_for (property, source, error) : NULL;
}

static char *
store_depth (const char *path, GError **error)
{
  g_autoptr (GHashTable)  opened = liven_opened_files_new ();
  g_autoptr (LivenSource) source = liven_open_file (path, opened, error);
  g_autoptr (GeglBuffer)  frame =
      source ? source->read (source, &(LivenMoment) { 0 }, NULL, error) : NULL;
  g_autoptr (LivenDepth) depth =
      frame ? liven_depth_from_buffer (frame, &source->canvas) : NULL;

  return depth ? liven_depth_encode (depth) : NULL;
}

static gboolean
store_pictures (LivenStep *step, GKeyFile *keys, GError **error)
{
  for (guint i = 0; i < step->settings->len; i++)
    {
      LivenSetting *setting = step->settings->pdata[i];

      if (!liven_setting_names_file (step, setting))
        continue;

      const char *path = g_value_get_string (&setting->value);
      char       *text;

      if (liven_has_role (step->name, setting->property, "depth"))
        text = store_depth (path, error);
      else if (liven_is_effect (step->name))
        text = liven_store_picture_for (setting->property, path, error);
      else
        text = store_picture (path, keys, error);
      if (!text)
        return FALSE;
      g_value_take_string (&setting->value, text);
    }
  return TRUE;
}

char *
liven_store_chain (const LivenChain *chain, GKeyFile *keys, GError **error)
{
  g_autoptr (LivenChain) copy = liven_chain_copy (chain);
  g_autoptr (GPtrArray)  steps = liven_chain_list_operations (copy);
  gsize                  size;

  for (guint i = 0; i < steps->len; i++)
    if (!store_pictures (steps->pdata[i], keys, error))
      return NULL;

  g_free (g_key_file_to_data (keys, &size, NULL));
  if (size <= MOST_BYTES)
    return liven_chain_to_full_text (copy);
  (void) liven_fail (error, _ ("The pictures that the effects load are too "
                               "large to store in an image"));
  return NULL;
}

void
liven_drop_unused_pictures (GKeyFile *keys)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);
  g_auto (GStrv) names = g_key_file_get_keys (keys, GROUP, NULL, NULL);
  gboolean       any_used = FALSE;

  for (char **name = names; name && *name; name++)
    {
      gboolean used = FALSE;

      for (char **group = groups; *group && !used; group++)
        {
          g_autofree char *text =
              g_key_file_get_value (keys, *group, "effects", NULL);

          used = text && strstr (text, *name);
        }
      if (!used)
        g_key_file_remove_key (keys, GROUP, *name, NULL);
      any_used |= used;
    }
  if (!any_used)
    g_key_file_remove_group (keys, GROUP, NULL);
}

/* The file is named after its bytes, whatever the image calls them. */
static char *
restore_picture (const char *name, GKeyFile *keys, GError **error)
{
  g_autofree char *data = g_key_file_get_value (keys, GROUP, name, NULL);
  gsize            size = 0;
  const char      *extension;

  if (data && strlen (data) > 1)
    g_base64_decode_inplace (data, &size);
  extension = find_extension (data, size);
  if (!extension)
    {
      (void) liven_fail (
          error, _ ("A picture that is stored in this image is damaged"));
      return NULL;
    }

  g_autofree char *digest =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, (guchar *) data, size);
  g_autofree char *path = make_cache_path (digest, extension);

  return g_file_test (path, G_FILE_TEST_EXISTS)
                 || g_file_set_contents (path, data, size, error)
             ? g_steal_pointer (&path)
             : NULL;
}

/* A word such as "path=liven-picture:NAME]" gets the picture's path, which is
 * added to `own`. */
static gboolean
restore_word (char **word, GKeyFile *keys, GHashTable *own, GError **error)
{
  const char *mark = strstr (*word, "=" MARK);

  if (!mark || g_str_has_prefix (*word, "name="))
    return TRUE;

  const char      *start = mark + strlen ("=" MARK);
  g_autofree char *name = g_strndup (start, strcspn (start, "]"));
  char            *path = restore_picture (name, keys, error);

  if (!path)
    return FALSE;

  g_autofree char *old = *word;

  *word = g_strdup_printf ("%.*s=%s%s", (int) (mark - old), old, path,
                           start + strlen (name));
  g_hash_table_add (own, path);
  return TRUE;
}

/* Those of the step's branches count too. */
static void
list_named_files (LivenStep *top, GHashTable *own, GPtrArray *named)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_autoptr (GPtrArray) steps = NULL;

  g_ptr_array_add (alone, top);
  steps = liven_chain_list_operations (alone);
  for (guint i = 0; i < steps->len; i++)
    {
      const LivenStep *step = steps->pdata[i];

      for (guint j = 0; j < step->settings->len; j++)
        {
          const LivenSetting *setting = step->settings->pdata[j];

          if (liven_setting_names_file (step, setting)
              && !g_hash_table_contains (own,
                                         g_value_get_string (&setting->value)))
            g_ptr_array_add (named, g_value_dup_string (&setting->value));
        }
    }
}

static void
remove_named_files (LivenChain *chain, GHashTable *own, GPtrArray *named)
{
  for (guint i = 0; i < chain->len;)
    {
      guint before = named->len;

      list_named_files (chain->pdata[i], own, named);
      if (named->len > before)
        g_ptr_array_remove_index (chain, i);
      else
        i++;
    }
}

LivenChain *
liven_restore_chain (const char *text, GKeyFile *keys, GPtrArray *named,
                     GError **error)
{
  g_auto (GStrv)         words = liven_split_words (text, error);
  g_autoptr (LivenChain) chain = NULL;
  g_autoptr (GHashTable) own =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (!words || !liven_check_words_are_local (words, error))
    return NULL;
  for (char **word = words; *word; word++)
    if (!restore_word (word, keys, own, error))
      return NULL;

  chain = liven_chain_parse_words ((const char *const *) words, error);
  if (!chain || !liven_chain_check_harmless (chain, error))
    return NULL;
  if (named)
    remove_named_files (chain, own, named);
  return g_steal_pointer (&chain);
}
