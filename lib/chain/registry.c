#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "lib/job/limit.h"
#include "lib/module.h"
#include "registry.h"
#include "lib/chain/text/values.h"

gboolean
liven_is_effect (const char *operation)
{
  return operation && g_str_has_prefix (operation, "liven:");
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char **
liven_list_effects (void)
{
  guint             count;
  g_autofree char **operations = gegl_list_operations (&count);
  GPtrArray        *effects = g_ptr_array_new ();

  for (guint i = 0; i < count; i++)
    if (liven_is_effect (operations[i]))
      g_ptr_array_add (effects, g_strdup (operations[i]));
  g_ptr_array_sort (effects, compare_names);
  g_ptr_array_add (effects, NULL);
  return (char **) g_ptr_array_free (effects, FALSE);
}

gboolean
liven_check_module (GError **error)
{
  g_auto (GStrv) effects = liven_list_effects ();

  if (effects[0])
    return liven_check_module_version (error);

  /* GEGL_PATH replaces the user's folder. */
  const char      *path = g_getenv ("GEGL_PATH");
  g_autofree char *folder =
      path ? g_strdup (path) : liven_get_user_module_folder ();
  g_autofree char *shown = g_filename_display_name (folder);

  g_set_error (
      error, LIVEN_ERROR, LIVEN_ERROR_NO_MODULE,
      _ ("Liven's effects are not installed: the GEGL module %s must be in %s"),
      LIVEN_MODULE_FILE, shown);
  return FALSE;
}

gboolean
liven_has_role (const char *operation, GParamSpec *property, const char *role)
{
  return g_strcmp0 (gegl_operation_get_property_key (operation, property->name,
                                                     "liven:role"),
                    role)
         == 0;
}

gboolean
liven_is_error_property (const char *operation, const char *property)
{
  return gegl_operation_get_property_key (operation, property, "error") != NULL;
}

gboolean
liven_is_settable (const char *operation, GParamSpec *property)
{
  return (property->flags & G_PARAM_WRITABLE)
         && !liven_is_error_property (operation, property->name);
}

static gboolean
refuse_operation (const char *word, GError **error)
{
  if (liven_is_effect (word) && !liven_check_module (error))
    return FALSE;

  guint             count;
  g_autofree char **all = gegl_list_operations (&count);
  g_auto (GStrv)    effects = liven_list_effects ();
  const char       *nearest = NULL;

  if (!g_str_has_prefix (word, "gegl:"))
    nearest = liven_find_nearest (word, (const char *const *) effects);
  if (!nearest)
    nearest = liven_find_nearest (word, (const char *const *) all);
  if (nearest)
    return liven_fail (error,
                       _ ("There is no operation '%s'. Did you mean '%s'?"),
                       word, nearest);
  return liven_fail (error, _ ("There is no operation '%s'"), word);
}

const char *
liven_find_operation (const char *word, GError **error)
{
  g_autofree char *name =
      g_strconcat (strchr (word, ':') ? "" : "gegl:", word, NULL);

  return gegl_has_operation (name) || refuse_operation (word, error)
             ? g_intern_string (name)
             : NULL;
}
