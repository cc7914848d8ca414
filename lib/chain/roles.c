#include "roles.h"

gboolean
liven_has_meta (GParamSpec *property, const char *key, const char *value)
{
  return g_strcmp0 (gegl_param_spec_get_property_key (property, key), value)
         == 0;
}

GParamSpec *
liven_find_role (const char *operation, const char *role)
{
  guint                   count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (operation, &count);

  for (guint i = 0; i < count; i++)
    if (liven_has_meta (properties[i], "liven:role", role))
      return properties[i];
  return NULL;
}

gboolean
liven_has_any_role (GParamSpec *property)
{
  return gegl_param_spec_get_property_key (property, "liven:role") != NULL;
}

gboolean
liven_holds_lines (GParamSpec *property)
{
  return liven_has_meta (property, "liven:role", "arrows")
         || liven_has_meta (property, "liven:role", "path")
         || liven_has_meta (property, "liven:role", "eyes");
}

GParamSpec *
liven_find_lines (const char *operation)
{
  guint                   count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (operation, &count);

  for (guint i = 0; i < count; i++)
    if (liven_holds_lines (properties[i]))
      return properties[i];
  return NULL;
}

GParamSpec *
liven_find_other_axis (const char *operation, GParamSpec *property)
{
  guint                   count;
  g_autofree GParamSpec **all =
      gegl_operation_list_properties (operation, &count);

  for (guint i = 1; i < count; i++)
    if ((all[i - 1] == property || all[i] == property)
        && liven_has_meta (all[i - 1], "axis", "x")
        && liven_has_meta (all[i], "axis", "y"))
      return all[i] == property ? all[i - 1] : all[i];
  return NULL;
}
