#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "describe.h"
#include "lib/chain/looks/groups.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/registry.h"
#include "lib/chain/roles.h"
#include "lib/chain/text/values.h"

static const char *
get_description (const char *operation)
{
  const char *text = gegl_operation_get_key (operation, "description");

  return text ? text : "";
}

static void
list_effect (const char *effect)
{
  g_auto (GStrv)   looks = liven_list_looks (effect);
  g_autofree char *names = g_strjoinv ("|", looks);

  printf ("%-23s %s\n", effect, get_description (effect));
  if (*names)
    printf ("%-23s look=%s\n", "", names);
}

gboolean
list_effects (GError **error)
{
  g_autoptr (GPtrArray) groups = liven_list_groups ();

  for (guint i = 0; i < groups->len; i++)
    {
      const LivenGroup *group = groups->pdata[i];

      printf ("%s%s\n", i ? "\n" : "", group->title);
      for (guint j = 0; j < group->effects->len; j++)
        list_effect (group->effects->pdata[j]);
    }
  return liven_check_module (error);
}

static char *
format_allowed_values (GParamSpec *property)
{
  double minimum, maximum;

  if (G_IS_PARAM_SPEC_BOOLEAN (property))
    return g_strdup ("true|false");
  if (G_IS_PARAM_SPEC_ENUM (property))
    {
      g_auto (GStrv) nicks = liven_list_choices (property);

      return g_strjoinv ("|", nicks);
    }
  if (!liven_get_range (property, &minimum, &maximum))
    return g_strdup (property->value_type == GEGL_TYPE_COLOR ? _ ("color")
                                                             : _ ("text"));

  g_autofree char *low = liven_format_number (minimum);
  g_autofree char *high = liven_format_number (maximum);

  /* TRANSLATORS: a range of numbers. */
  return g_strdup_printf (_ ("%s to %s"), minimum > -G_MAXFLOAT ? low : "-inf",
                          maximum < G_MAXFLOAT ? high : "inf");
}

static void
describe_property (GeglNode *node, GParamSpec *property)
{
  g_autofree char *value = liven_format_property (node, property->name);
  g_autofree char *allowed = format_allowed_values (property);
  const char      *help = g_param_spec_get_blurb (property);

  printf ("  %s=%s  (%s)\n      %s\n", property->name, value ? value : "",
          allowed, help && *help ? help : g_param_spec_get_nick (property));
}

static void
describe_looks (const char *operation)
{
  g_auto (GStrv) looks = liven_list_looks (operation);

  if (!*looks)
    return;

  g_autofree char *names = g_strjoinv ("|", looks);
  printf (
      "  look=  (%s)\n      %s\n", names,
      _ ("Named settings to start from. Values that you give override them"));
  for (char **look = looks; *look; look++)
    {
      g_auto (GStrv)   words = liven_get_look_words (operation, *look, NULL);
      g_autofree char *values = g_strjoinv (" ", words);

      printf ("      look=%s  %s%s%s\n", *look,
              liven_get_look_title (operation, *look), *values ? ": " : "",
              values);
    }
}

/* Liven sets the others itself, or keeps them only so that old files open. */
static gboolean
is_for_users (const char *operation, GParamSpec *property)
{
  return liven_is_settable (operation, property)
         && !liven_has_meta (property, "liven:role", "frame")
         && !liven_has_meta (property, "liven:role", "animation")
         && !liven_has_meta (property, "liven:role", "time")
         && !liven_has_meta (property, "liven:role", "retired");
}

gboolean
describe_operation (const char *name, GError **error)
{
  const char *operation = liven_find_operation (name, error);

  if (!operation)
    return FALSE;

  guint                   count;
  g_autofree GParamSpec **all =
      gegl_operation_list_properties (operation, &count);
  g_autoptr (GeglNode) node = gegl_node_new ();

  gegl_node_set (node, "operation", operation, NULL);
  printf ("%s\n%s\n\n", operation, get_description (operation));
  describe_looks (operation);
  for (guint i = 0; i < count; i++)
    if (is_for_users (operation, all[i]))
      describe_property (node, all[i]);
  return TRUE;
}
