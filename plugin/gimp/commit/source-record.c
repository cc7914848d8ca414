#include "config.h"

#include <string.h>

#include "plugin/gimp/filters.h"
#include "plugin/gimp/parasites.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/read/file-facts.h"
#include "source-record.h"
#include "stored-names.h"

#define PARASITE "liven-source"
#define GROUP    "source"

static void
write_record (GimpImage *image, GFile *file, int loops)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char     *text = NULL;

  liven_store_name (image, file, keys, GROUP, "file");
  g_key_file_set_integer (keys, GROUP, "loops", loops);
  text = g_key_file_to_data (keys, NULL, NULL);
  liven_write_parasite (image, PARASITE, text, FALSE);
}

/* Until the image is an XCF, GIMP's last export may be its only copy. */
static GFile *
get_opened_file (GimpImage *image)
{
  g_autoptr (GFile) file = gimp_image_get_imported_file (image);
  g_autoptr (GFile) xcf = gimp_image_get_xcf_file (image);

  if (!file && !xcf)
    file = gimp_image_get_exported_file (image);
  return file && g_file_is_native (file) ? g_steal_pointer (&file) : NULL;
}

void
liven_record_source (GimpImage *image)
{
  g_autoptr (GFile) file = get_opened_file (image);

  if (file)
    write_record (image, file, liven_read_file_loops (file));
}

void
liven_record_loops (GimpImage *image, int loops)
{
  write_record (image, NULL, loops);
}

/* The image may have become an XCF before Liven ever saw it. The animation is
 * then likely to lie beside it, as "walk.gif" does beside "walk.xcf". */
static int
read_namesake_loops (GimpImage *image)
{
  static const char *const extensions[] = { ".gif", ".webp" };
  g_autoptr (GFile)        xcf = gimp_image_get_xcf_file (image);
  g_autofree char         *stem = xcf ? g_file_get_path (xcf) : NULL;
  char                    *dot = stem ? g_strrstr (stem, ".xcf") : NULL;
  int                      loops = 0;

  for (gsize i = 0; dot && !loops && i < G_N_ELEMENTS (extensions); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("%.*s%s", (int) (dot - stem), stem, extensions[i]);
      g_autoptr (GFile) file = g_file_new_for_path (path);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
        loops = liven_read_file_loops (file);
    }
  return loops;
}

int
liven_read_image_loops (GimpImage *image)
{
  g_autoptr (GFile)    file = get_opened_file (image);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  int                  loops;

  if (file)
    return liven_read_file_loops (file);
  liven_read_parasite_keys (image, PARASITE, keys);
  if (!g_key_file_has_group (keys, GROUP))
    return read_namesake_loops (image);
  loops = g_key_file_get_integer (keys, GROUP, "loops", NULL);
  return CLAMP (loops, 0, G_MAXUINT16);
}

static char *
identify (GFile *file)
{
  g_autoptr (GFileInfo) info =
      file && g_file_is_native (file)
          ? g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE,
                               G_FILE_QUERY_INFO_NONE, NULL, NULL)
          : NULL;

  return info ? g_file_info_get_attribute_as_string (info,
                                                     G_FILE_ATTRIBUTE_ID_FILE)
              : NULL;
}

static void
add_source (GHashTable *sources, GFile *taken)
{
  g_autoptr (GFile) file = taken;
  char             *identity = identify (file);

  if (identity)
    g_hash_table_add (sources, identity);
}

/* GIMP names a layer after the file that it was opened from. */
static void
add_layers_files (GHashTable *sources, GimpImage *image)
{
  g_autoptr (GFile)     own = gimp_image_get_file (image);
  g_autoptr (GFile)     folder = own ? g_file_get_parent (own) : NULL;
  g_autoptr (GPtrArray) layers = liven_list_layers (image);

  for (guint i = 0; folder && i < layers->len; i++)
    {
      g_autofree char *name = gimp_item_get_name (layers->pdata[i]);

      if (name && strchr (name, '.') && !strpbrk (name, "/\\"))
        add_source (sources,
                    g_file_get_child_for_display_name (folder, name, NULL));
    }
}

const char *
liven_find_source_among (GimpImage *image, const char *const *paths)
{
  g_autoptr (GKeyFile)   keys = g_key_file_new ();
  g_autoptr (GHashTable) sources =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (!*paths)
    return NULL;
  liven_read_parasite_keys (image, PARASITE, keys);
  add_source (sources, liven_find_stored_name (image, keys, GROUP, "file"));
  add_source (sources, get_opened_file (image));
  add_source (sources, gimp_image_get_xcf_file (image));
  add_layers_files (sources, image);

  for (; *paths; paths++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*paths);
      g_autofree char  *identity = identify (file);

      if (identity && g_hash_table_contains (sources, identity))
        return *paths;
    }
  return NULL;
}

static gboolean
have_same_pixels (GimpLayer *one, GimpLayer *other)
{
  GeglRectangle box = liven_read_box (one), other_box = liven_read_box (other);
  const Babl   *format = gimp_drawable_get_format (GIMP_DRAWABLE (one));
  g_autoptr (GeglBuffer) first = gimp_drawable_get_buffer (GIMP_DRAWABLE (one));
  g_autoptr (GeglBuffer) second =
      gimp_drawable_get_buffer (GIMP_DRAWABLE (other));
  gsize              size = (gsize) box.width * 4;
  g_autofree guint8 *rows = g_malloc (2 * size);
  gboolean           same = gegl_rectangle_equal (&box, &other_box);

  format = babl_format_with_space ("R'G'B'A u8", format);
  for (int y = 0; same && y < box.height; y++)
    {
      GeglRectangle row = { 0, y, box.width, 1 };

      gegl_buffer_get (first, &row, 1, format, rows, 0, GEGL_ABYSS_NONE);
      gegl_buffer_get (second, &row, 1, format, rows + size, 0,
                       GEGL_ABYSS_NONE);
      same = memcmp (rows, rows + size, size) == 0;
    }
  return same;
}

static gboolean
have_same_layers (GimpImage *one, GimpImage *other)
{
  g_autoptr (GPtrArray) first = liven_list_layers (one);
  g_autoptr (GPtrArray) second = liven_list_layers (other);
  gboolean              same = first->len == second->len;

  for (guint i = 0; same && i < first->len; i++)
    same = have_same_pixels (first->pdata[i], second->pdata[i]);
  return same;
}

/* Mostly the file is the last export, which is slow to load. */
static gboolean
may_have_its_layers (GimpImage *image, GFile *file)
{
  g_autoptr (GPtrArray) layers = liven_list_layers (image);
  guint                 frames = liven_count_file_frames (file);

  return frames == 0 || frames == layers->len;
}

gboolean
liven_file_holds_image (GimpImage *image, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  int               width, height;
  GimpImage        *loaded;
  gboolean          same;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR)
      || !liven_read_file_size (file, &width, &height)
      || width != gimp_image_get_width (image)
      || height != gimp_image_get_height (image)
      || !may_have_its_layers (image, file)
      || !liven_check_file_is_whole (file, NULL))
    return FALSE;

  loaded = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);
  same = loaded && have_same_layers (image, loaded);
  g_clear_pointer (&loaded, gimp_image_delete);
  return same;
}
