#include <string.h>

#include "destination.h"
#include "lib/job/sheet.h"
#include "sheet-json.h"

/* Importers look for the picture from the JSON's folder, and with "/" between
 * the parts of its path on every system. */
static char *
name_picture (const LivenFileSettings *settings)
{
  g_autoptr (GFile)   picture = g_file_new_for_path (settings->path);
  g_autoptr (GFile)   json = g_file_new_for_path (settings->json);
  g_autoptr (GString) path = g_string_new (NULL);
  g_autoptr (GFile)   folder = g_file_get_parent (json);

  while (folder && !g_file_has_prefix (picture, folder))
    {
      g_autoptr (GFile) child = folder;

      folder = g_file_get_parent (child);
      g_string_append (path, "../");
    }
  if (!folder)
    return g_filename_display_basename (settings->path);

  g_autofree char *below = g_file_get_relative_path (folder, picture);
  g_string_append (path, g_strdelimit (below, G_DIR_SEPARATOR_S, '/'));
  return g_filename_display_name (path->str);
}

LivenOutput *
liven_stage_sheet_json (const LivenFileSettings *settings,
                        const LivenAnimation *animation, GError **error)
{
  LivenSheet sheet;

  if (!liven_sheet_init (&sheet, animation->schedule->count, animation->width,
                         animation->height, settings->columns,
                         settings->padding, error))
    return NULL;

  g_autofree char *name = name_picture (settings);
  g_autofree char *tag = g_utf8_make_valid (
      settings->tag && *settings->tag ? settings->tag : "default", -1);
  const GArray    *tags = settings->tags;
  g_autofree char *text =
      liven_sheet_describe (&sheet, animation, name,
                            tags ? &g_array_index (tags, LivenTag, 0)
                                 : &(LivenTag) { tag, sheet.count },
                            tags ? (int) tags->len : 1);
  g_autoptr (LivenOutput) output = liven_output_open (settings->json, error);

  if (!output)
    return NULL;
  liven_output_write (output, text, strlen (text));
  return liven_output_close (output, error) ? g_steal_pointer (&output) : NULL;
}

gboolean
liven_write_sheet_json (const LivenFileSettings *settings,
                        const LivenAnimation *animation, GError **error)
{
  LivenFileSettings as_sheet = *settings;

  as_sheet.sheet = TRUE;

  g_autoptr (LivenDestination) destination = liven_destination_new (&as_sheet);
  g_autoptr (LivenOutput)      output = NULL;

  return liven_destination_check (destination, 0, 1, error)
         && (output = liven_stage_sheet_json (settings, animation, error))
         && liven_output_commit (output, error);
}
