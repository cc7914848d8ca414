/* The record has a line for each file that was written: a digest of the image's
 * token and name, and of the file's name, size and time. It holds no folder, so
 * a project can move. The token tells the image from a stranger's of the same
 * name, and the name tells it from its own duplicates. */
#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "consent.h"
#include "lib/job/limit.h"
#include "parasites.h"
#include "plugin/gimp/commit/source-record.h"

#define TOKEN_PARASITE "liven-token"
#define RECORD_NAME    "liven-exported"
#define DIGEST         G_CHECKSUM_SHA256
#define LINE_LENGTH    65
#define MOST_LINES     (3 * LIVEN_MAX_FRAMES)

/* Stands for whatever name an unsaved image is going to get. */
#define ANY_NAME "/"

/* No file's name has a slash in it. */
static char *
name_image (GimpImage *image, gboolean *saved)
{
  g_autoptr (GFile) file = gimp_image_get_xcf_file (image);

  *saved = file != NULL;
  return file ? g_file_get_basename (file)
              : g_strdup_printf ("/%d", gimp_image_get_id (image));
}

static char *
make_line (const char *token, const char *owner, const char *path)
{
  g_autoptr (GFile)     file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
      G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *facts = NULL;

  if (!info)
    return NULL;
  facts = g_strdup_printf ("%s\n%s\n%s\n%s\n%" G_GOFFSET_FORMAT, token, owner,
                           name, g_file_info_get_etag (info),
                           g_file_info_get_size (info));
  return g_compute_checksum_for_string (DIGEST, facts, -1);
}

static char *
get_record_path (void)
{
  return g_build_filename (gimp_directory (), RECORD_NAME, NULL);
}

static GString *
read_record (void)
{
  g_autofree char *path = get_record_path ();
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return g_string_new (text);
}

static gboolean
is_noted (const GString *record, const char *token, const char *owner,
          const char *path)
{
  g_autofree char *line = token ? make_line (token, owner, path) : NULL;

  return line && strstr (record->str, line);
}

static GStrv
list_unknown (GimpImage *image, const char *const *paths)
{
  g_autoptr (GStrvBuilder) unknown = g_strv_builder_new ();
  g_autoptr (GString)      record = read_record ();
  g_autofree char         *token = liven_read_parasite (image, TOKEN_PARASITE);
  gboolean                 saved;
  g_autofree char         *owner = name_image (image, &saved);

  for (const char *const *path = paths; *path; path++)
    if (!is_noted (record, token, owner, *path)
        && !(saved && is_noted (record, token, ANY_NAME, *path)))
      g_strv_builder_add (unknown, *path);
  return g_strv_builder_end (unknown);
}

GStrv
liven_list_files_to_confirm (GimpImage *image, const LivenRequest *request)
{
  g_auto (GStrv) paths = liven_request_list_replaced_files (request);

  return list_unknown (image, (const char *const *) paths);
}

gboolean
liven_may_replace (GimpImage *image, const char *path)
{
  const char *const paths[] = { path, NULL };
  g_auto (GStrv)    unknown = list_unknown (image, paths);

  return !unknown[0] && !liven_find_source_among (image, paths);
}

static gboolean
check_own_files (GimpImage *image, const LivenRequest *request, GError **error)
{
  g_auto (GStrv) paths = liven_request_list_replaced_files (request);
  const char    *path = request->file.path;
  const char    *source =
      liven_find_source_among (image, (const char *const *) paths);
  g_autofree char *name = NULL;

  /* GIMP opens only the first frame of an APNG. */
  if (!source && path && !g_str_has_suffix (path, ".apng")
      && !liven_may_replace (image, path)
      && liven_file_holds_image (image, path))
    source = path;
  if (!source || request->file.in_place)
    return TRUE;

  name = g_filename_display_name (source);
  return liven_fail (error,
                     _ ("'%s' is an input file that this image was made from, "
                        "so it was not replaced. Choose another name"),
                     name);
}

gboolean
liven_check_spares_sources (GimpImage *image, const LivenRequest *request,
                            GError **error)
{
  if (!liven_request_has_file_for_each (request))
    return check_own_files (image, request, error);
  for (guint i = 0; i < request->parts->len; i++)
    if (!check_own_files (image, request->parts->pdata[i], error))
      return FALSE;
  return TRUE;
}

static void
note (GString *record, const char *token, const char *owner, const char *path)
{
  g_autofree char *line = make_line (token, owner, path);

  if (line)
    g_string_append_printf (record, "%s\n", line);
}

void
liven_note_exported (GimpImage *image, const LivenRequest *request)
{
  g_auto (GStrv)      paths = liven_request_list_replaced_files (request);
  g_autoptr (GString) record = read_record ();
  g_autofree char    *record_path = get_record_path ();
  g_autofree char    *token = liven_read_parasite (image, TOKEN_PARASITE);
  gboolean            saved;
  g_autofree char    *owner = name_image (image, &saved);

  if (!paths[0])
    return;
  if (!token)
    {
      token = g_uuid_string_random ();
      liven_write_parasite (image, TOKEN_PARASITE, token, FALSE);
    }

  for (char **path = paths; *path; path++)
    {
      note (record, token, owner, *path);
      if (!saved)
        note (record, token, ANY_NAME, *path);
    }
  if (record->len > (gsize) MOST_LINES * LINE_LENGTH)
    g_string_erase (record, 0, record->len - (gsize) MOST_LINES * LINE_LENGTH);

  /* If it cannot be written, the user is only asked once more. */
  g_file_set_contents (record_path, record->str, record->len, NULL);
}
