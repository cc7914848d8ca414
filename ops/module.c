/* The entry points of the one GEGL module that holds every effect. */

#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>

#include "common/effect.h"
#include "registry.h"

#define LIVEN_EFFECT_ENTRY(name)                                               \
  void gegl_op_##name##_register_type (GTypeModule *module);
LIVEN_EFFECTS
#undef LIVEN_EFFECT_ENTRY

G_MODULE_EXPORT const gchar          *g_module_check_init (GModule *module);
G_MODULE_EXPORT const GeglModuleInfo *gegl_module_query (GTypeModule *module);
G_MODULE_EXPORT gboolean gegl_module_register (GTypeModule *module);

bool liven_use_avx2;

/* GEGL unloads a module between uses, which the static types would not
 * survive. */
const gchar *
g_module_check_init (GModule *module)
{
  g_module_make_resident (module);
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
  if (module != owner && g_type_from_name ("LivenEffect"))
    return TRUE;
  owner = module;

#ifdef LIVEN_HAVE_AVX2
  liven_use_avx2 = __builtin_cpu_supports ("avx2")
                   && g_strcmp0 (g_getenv ("LIVEN_SIMD"), "baseline") != 0;
#endif

  bindtextdomain (GETTEXT_PACKAGE, LIVEN_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

#define LIVEN_EFFECT_ENTRY(name) gegl_op_##name##_register_type (module);
  LIVEN_EFFECTS

  return TRUE;
}
