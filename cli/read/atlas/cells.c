/* Aseprite's array and hash formats, which most packers write too, and the two
 * ways in which TexturePacker spreads a sheet over several pictures. */
#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cells.h"
#include "cli/messages.h"
#include "cli/read/picture.h"

#define MOST_PAGES 256

static GeglRectangle
get_rectangle (JsonNode *node)
{
  return (GeglRectangle) { get_number (node, "x", LIVEN_MAX_SIDE),
                           get_number (node, "y", LIVEN_MAX_SIDE),
                           get_number (node, "w", LIVEN_MAX_SIDE),
                           get_number (node, "h", LIVEN_MAX_SIDE) };
}

/* Aseprite counts its inner padding into the cell, on all four sides. */
static void
remove_padding (GeglRectangle *area, const GeglRectangle *art)
{
  int padding = (area->width - art->width) / 2;

  if (padding > 0 && art->width >= 0 && art->height >= 0
      && area->width == art->width + 2 * padding
      && area->height == art->height + 2 * padding)
    *area = (GeglRectangle) { area->x + padding, area->y + padding, art->width,
                              art->height };
}

/* Returns the name of the member that is wrong, or NULL. */
static const char *
read_cell (JsonNode *frame, Cell *cell)
{
  JsonNode     *place = get_member (frame, "spriteSourceSize");
  JsonNode     *whole = get_member (frame, "sourceSize");
  JsonNode     *anchor = get_member (frame, "anchor");
  GeglRectangle area = get_rectangle (get_member (frame, "frame"));
  GeglRectangle art = place ? get_rectangle (place)
                            : (GeglRectangle) { 0, 0, area.width, area.height };
  GeglRectangle size = get_rectangle (whole);

  if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0)
    return "frame";
  remove_padding (&area, &art);

  cell->turned = get_flag (frame, "rotated");
  cell->area = cell->turned
                   ? (GeglRectangle) { area.x, area.y, area.height, area.width }
                   : area;
  cell->x = art.x;
  cell->y = art.y;
  cell->width = MAX (size.width, art.x + area.width);
  cell->height = MAX (size.height, art.y + area.height);
  cell->duration = get_number (frame, "duration", LIVEN_MAX_DURATION);
  cell->pivot = anchor ? anchor : get_member (frame, "pivot");

  if (!gegl_rectangle_contains (&cell->page->source.canvas, &cell->area))
    return "frame";
  if (art.x < 0 || art.y < 0)
    return "spriteSourceSize";
  if (whole && (size.width < 0 || size.height < 0))
    return "sourceSize";
  return get_member (frame, "duration") && cell->duration < 0 ? "duration"
                                                              : NULL;
}

/* The name may have been typed where letter case does not count. */
static char *
find_in_folder (const char *folder, const char *name)
{
  g_autofree char *exact = g_build_filename (folder, name, NULL);

  if (g_file_test (exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&exact);

  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  for (const char *other; listing && (other = g_dir_read_name (listing));)
    if (g_ascii_strcasecmp (other, name) == 0)
      return g_build_filename (folder, other, NULL);
  return NULL;
}

/* A name is relative to the JSON. But files get moved together, and some
 * programs write the whole path on the artist's machine, so that only the last
 * part is still true. */
static char *
find_named_file (const char *json, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (json);
  g_autofree char *slashed = g_strdelimit (g_strdup (name), "\\", '/');
  g_autofree char *last = g_path_get_basename (slashed);
  gboolean absolute = *slashed == '/' || strstr (slashed, ":/") == slashed + 1;
  char    *found = absolute ? NULL : find_in_folder (folder, slashed);

  if (!found)
    found = find_in_folder (folder, last);
  return found ? found
               : g_build_filename (folder, absolute ? last : slashed, NULL);
}

/* A sheet and its JSON are often renamed together. */
static char *
find_only_picture (const char *json, const char *name)
{
  g_autofree char *named = name ? find_named_file (json, name) : NULL;

  if (named && g_file_test (named, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&named);

  g_autofree char *base = g_path_get_basename (json);
  char            *point = strrchr (base, '.');
  g_autofree char *twin_name = g_strdup_printf (
      "%.*s.png", (int) (point ? point - base : (gssize) strlen (base)), base);
  g_autofree char *folder = g_path_get_dirname (json);
  char            *twin = find_in_folder (folder, twin_name);

  if (twin && named)
    show_warning (_ ("'%s' is missing, so '%s' is read in its place"), named,
                  twin);
  return twin ? twin : g_steal_pointer (&named);
}

/* `picture` is taken over, and may be NULL. */
static gboolean
add_page (Cells *self, const char *path, const GArray *frames, char *picture,
          GPtrArray *files, GError **error)
{
  if (picture)
    g_ptr_array_add (files, picture);
  if (!picture || !frames->len)
    return fail_to_read (path,
                         _ ("A sheet's JSON must have \"frames\", and an "
                            "\"image\" in \"meta\""),
                         error);
  if (self->pages->len == MOST_PAGES)
    return fail_to_read (path, _ ("It names too many pictures"), error);

  Reader *page = open_picture (picture, error);
  if (!page)
    return FALSE;
  g_ptr_array_add (self->pages, page);
  if (page->source.count > 1)
    return fail_to_read (
        picture, _ ("It is an animation, and a sheet must be a still"), error);

  for (guint i = 0; i < frames->len; i++)
    {
      const Item *frame = &g_array_index (frames, Item, i);
      const char *name =
          frame->name ? frame->name : get_text (frame->node, "filename");
      Cell        cell = { name ? name : "", page };
      const char *fault = read_cell (frame->node, &cell);

      if (fault)
        return liven_fail (error,
                           _ ("Cannot read '%s': \"%s\" of frame %u is missing "
                              "or out of range"),
                           path, fault, i);
      self->listed = !frame->name;
      g_array_append_val (self->cells, cell);
    }
  return TRUE;
}

static gboolean
add_document (Cells *self, const char *path, GPtrArray *files, GError **error)
{
  Document *document = document_load (path, error);

  if (!document)
    return FALSE;
  g_ptr_array_add (self->documents, document);

  JsonNode          *root = document_get_root (document);
  g_autoptr (GArray) frames =
      document_list (document, get_member (root, "frames"));
  g_autoptr (GArray) textures =
      document_list (document, get_member (root, "textures"));

  if (frames->len || !textures->len)
    return add_page (
        self, path, frames,
        find_only_picture (path, get_text (get_member (root, "meta"), "image")),
        files, error);

  for (guint i = 0; i < textures->len; i++)
    {
      JsonNode          *texture = g_array_index (textures, Item, i).node;
      const char        *name = get_text (texture, "image");
      g_autoptr (GArray) own =
          document_list (document, get_member (texture, "frames"));

      if (!add_page (self, path, own,
                     name ? find_named_file (path, name) : NULL, files, error))
        return FALSE;
    }
  return TRUE;
}

JsonNode *
cells_get_meta (const Cells *self, const char *name)
{
  return get_member (
      get_member (document_get_root (self->documents->pdata[0]), "meta"), name);
}

Cells *
cells_load (const char *path, GPtrArray *files, GError **error)
{
  g_autoptr (Cells) self = g_new (Cells, 1);

  *self =
      (Cells) { g_ptr_array_new_with_free_func ((GDestroyNotify) document_free),
                g_ptr_array_new_with_free_func ((GDestroyNotify) reader_free),
                g_array_new (FALSE, FALSE, sizeof (Cell)) };
  if (!add_document (self, path, files, error))
    return NULL;

  g_autoptr (GArray) packs = document_list (
      self->documents->pdata[0], cells_get_meta (self, "related_multi_packs"));

  for (guint i = 0; i < packs->len; i++)
    {
      const char *name = get_string (g_array_index (packs, Item, i).node);
      char       *pack = name ? find_named_file (path, name) : NULL;

      if (!pack)
        continue;
      g_ptr_array_add (files, pack);
      if (!add_document (self, pack, files, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
cells_free (Cells *self)
{
  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->pages);
  g_array_unref (self->cells);
  g_free (self);
}
