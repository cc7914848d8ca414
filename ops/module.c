/* The entry points of the one GEGL module that holds every effect. */

#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>

#include "common/module-version.h"
#include "core/effect.h"
#include "registry.h"

#define LIVEN_EFFECT_ENTRY(name)                                               \
  void gegl_op_##name##_register_type (GTypeModule *module);
LIVEN_EFFECTS
#undef LIVEN_EFFECT_ENTRY

G_MODULE_EXPORT const gchar          *g_module_check_init (GModule *module);
G_MODULE_EXPORT const GeglModuleInfo *gegl_module_query (GTypeModule *module);
G_MODULE_EXPORT gboolean gegl_module_register (GTypeModule *module);

bool liven_use_avx2;

static GModule *this_module;

/* The catalogues are in locale/ beside the module's file, if there is such a
 * folder, and otherwise where they were installed. */
static void
bind_catalogues (const gchar *module_file)
{
  g_autofree gchar *home = g_path_get_dirname (module_file);
  g_autofree gchar *beside = g_build_filename (home, "locale", NULL);

  if (g_file_test (beside, G_FILE_TEST_IS_DIR))
    {
#ifdef G_OS_WIN32
      g_autofree wchar_t *wide = g_utf8_to_utf16 (beside, -1, NULL, NULL, NULL);

      wbindtextdomain (GETTEXT_PACKAGE, wide);
#else
      bindtextdomain (GETTEXT_PACKAGE, beside);
#endif
    }
  /* The plug-in and the command share the domain, and have bound it already. */
  else if (!g_str_equal (textdomain (NULL), GETTEXT_PACKAGE))
    bindtextdomain (GETTEXT_PACKAGE, LIVEN_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}

/* GEGL unloads a module between uses, which the static types would not
 * survive. */
const gchar *
g_module_check_init (GModule *module)
{
  g_module_make_resident (module);
  this_module = module;
  return NULL;
}

const GeglModuleInfo *
gegl_module_query (GTypeModule *module)
{
  static const GeglModuleInfo info = { GEGL_MODULE_ABI_VERSION };

  return &info;
}

gboolean
gegl_module_register (GTypeModule *module)
{
  static GTypeModule *owner;

  /* With two copies installed, the one that GEGL finds first serves. */
  if (module != owner && g_type_from_name (LIVEN_EFFECT_TYPE_NAME))
    return TRUE;
  owner = module;

#ifdef LIVEN_HAVE_AVX2
  liven_use_avx2 = __builtin_cpu_supports ("avx2")
                   && g_strcmp0 (g_getenv ("LIVEN_SIMD"), "baseline") != 0;
#endif

  bind_catalogues (g_module_name (this_module));

#define LIVEN_EFFECT_ENTRY(name) gegl_op_##name##_register_type (module);
  LIVEN_EFFECTS

  g_type_set_qdata (g_type_from_name (LIVEN_EFFECT_TYPE_NAME),
                    LIVEN_VERSION_QUARK, LIVEN_VERSION);
  g_setenv (LIVEN_VERSION_VARIABLE, LIVEN_VERSION, TRUE);
  return TRUE;
}
