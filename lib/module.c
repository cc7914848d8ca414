#define _GNU_SOURCE /* NOLINT: for dladdr() */
#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#ifdef G_OS_WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

#include "common/error.h"
#include "common/module-version.h"
#include "module.h"

/* The first releases did not tell theirs. */
#define UNTOLD_VERSION "1"

char *
liven_get_user_module_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "gegl-0.4", "plug-ins",
                           NULL);
}

static char *
find_file_of (const void *code)
{
#ifdef G_OS_WIN32
  wchar_t path[4096] = { 0 };
  HMODULE module = NULL;

  GetModuleHandleExW (GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, code, &module);
  GetModuleFileNameW (module, path, G_N_ELEMENTS (path) - 1);
  return g_utf16_to_utf8 (path, -1, NULL, NULL, NULL);
#else
  Dl_info found;

  return g_strdup (dladdr (code, &found) ? found.dli_fname : LIVEN_MODULE_FILE);
#endif
}

char *
liven_get_module_file (void)
{
  GType type = g_type_from_name (LIVEN_EFFECT_TYPE_NAME);

  if (!type)
    return NULL;

  g_autoptr (GTypeClass) effect = g_type_class_ref (type);

  return find_file_of ((const void *) GEGL_OPERATION_CLASS (effect)->prepare);
}

/* NULL if there is no module. */
static const char *
get_version (void)
{
  GType       type = g_type_from_name (LIVEN_EFFECT_TYPE_NAME);
  const char *told = type ? g_type_get_qdata (type, LIVEN_VERSION_QUARK) : NULL;

  return type && !told ? UNTOLD_VERSION : told;
}

gboolean
liven_module_is_newer (void)
{
  const char *version = get_version ();

  if (!version)
    return FALSE;

  /* These keys put 2.10 after 2.9. */
  g_autofree char *its = g_utf8_collate_key_for_filename (version, -1);
  g_autofree char *ours = g_utf8_collate_key_for_filename (LIVEN_VERSION, -1);

  return strcmp (its, ours) > 0;
}

gboolean
liven_check_module_version (GError **error)
{
  const char *version = get_version ();

  if (!version || g_str_equal (version, LIVEN_VERSION))
    return TRUE;

  g_autofree char *file = liven_get_module_file ();
  g_autofree char *shown = g_filename_display_name (file);

  g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_NO_MODULE,
               _ ("This is Liven %s, but the effects in '%s' are those of "
                  "Liven %s. Remove or update the older of the two"),
               LIVEN_VERSION, shown, version);
  return FALSE;
}
