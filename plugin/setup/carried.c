#include "config.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gmodule.h>

#include "carried.h"
#include "common/error.h"
#include "lib/module.h"

#define CATALOGUE "LC_MESSAGES" G_DIR_SEPARATOR_S GETTEXT_PACKAGE ".mo"

/* Beside the plug-in, GIMP would take liven.so for a second one. */
static char *
get_carried_path (const char *plug_in_folder)
{
  return g_build_filename (plug_in_folder, "module", LIVEN_MODULE_FILE, NULL);
}

static char *
get_installed_path (void)
{
  g_autofree char *folder = liven_get_user_module_folder ();

  return g_build_filename (folder, LIVEN_MODULE_FILE, NULL);
}

static gboolean
is_same_path (const char *a, const char *b)
{
  g_autoptr (GFile) first = g_file_new_for_path (a);
  g_autoptr (GFile) second = g_file_new_for_path (b);

  return g_file_equal (first, second);
}

static gboolean
gegl_reads_user_folder (void)
{
  const char *path = g_getenv ("GEGL_PATH");

  if (!path)
    return TRUE;

  g_autofree char *own = liven_get_user_module_folder ();
  g_auto (GStrv)   folders = g_strsplit (path, G_SEARCHPATH_SEPARATOR_S, -1);

  for (char **folder = folders; *folder; folder++)
    if (is_same_path (*folder, own))
      return TRUE;
  return FALSE;
}

gboolean
liven_carried_module_would_serve (const char *plug_in_folder)
{
  g_autofree char *carried = get_carried_path (plug_in_folder);
  g_autofree char *installed = get_installed_path ();
  g_autofree char *loaded = liven_get_module_file ();

  if (!g_file_test (carried, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  return loaded ? is_same_path (loaded, installed) && !liven_module_is_newer ()
                : gegl_reads_user_folder ();
}

static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, error);
}

gboolean
liven_check_carried_module_loads (const char *plug_in_folder, GError **error)
{
  g_autofree char   *carried = get_carried_path (plug_in_folder);
  g_autofree char   *installed = get_installed_path ();
  g_autoptr (GBytes) ours = read_file (carried, NULL);
  g_autoptr (GBytes) there = read_file (installed, NULL);

  return !ours || !there || !g_bytes_equal (ours, there)
         || g_module_open (installed, G_MODULE_BIND_LOCAL)
         || liven_fail (error, _ ("Liven's effects cannot be loaded: %s"),
                        g_module_error ());
}

static gboolean
fail_at (const char *path, GError **error)
{
  const char      *reason = g_strerror (errno);
  g_autofree char *shown = g_filename_display_name (path);

  return liven_fail (error, "'%s': %s", shown, reason);
}

/* GIMP may be running the old file, so it is never written over. Windows does
 * not let such a file be deleted either, but does let it be renamed. */
static gboolean
copy_file (const char *from, const char *to, GError **error)
{
  g_autoptr (GBytes) bytes = read_file (from, error);
  g_autofree char   *folder = g_path_get_dirname (to);
  g_autofree char   *aside = g_strconcat (to, ".old", NULL);
  gboolean           moved, written;

  if (!bytes)
    return FALSE;
  if (g_mkdir_with_parents (folder, 0755) != 0)
    return fail_at (folder, error);

  moved = g_file_test (to, G_FILE_TEST_IS_REGULAR) && g_rename (to, aside) == 0;
  written = g_file_set_contents (to, g_bytes_get_data (bytes, NULL),
                                 g_bytes_get_size (bytes), error);
  if (moved && written)
    g_unlink (aside);
  else if (moved)
    g_rename (aside, to);
  return written;
}

static gboolean
copy_catalogues (const char *plug_in_folder, GError **error)
{
  g_autofree char *ours = g_build_filename (plug_in_folder, "locale", NULL);
  g_autofree char *modules = liven_get_user_module_folder ();
  g_autoptr (GDir) languages = g_dir_open (ours, 0, NULL);
  const char      *language;

  while (languages && (language = g_dir_read_name (languages)))
    {
      g_autofree char *from =
          g_build_filename (ours, language, CATALOGUE, NULL);
      g_autofree char *to =
          g_build_filename (modules, "locale", language, CATALOGUE, NULL);

      if (g_file_test (from, G_FILE_TEST_IS_REGULAR)
          && !copy_file (from, to, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
liven_install_carried_module (const char *plug_in_folder, GError **error)
{
  g_autofree char *carried = get_carried_path (plug_in_folder);
  g_autofree char *installed = get_installed_path ();

  if (copy_catalogues (plug_in_folder, error)
      && copy_file (carried, installed, error))
    return TRUE;
  g_prefix_error (error, "%s: ", _ ("Liven's effects could not be installed"));
  return FALSE;
}
