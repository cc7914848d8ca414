#include <gegl-plugin.h>

#include "groups.h"
#include "lib/chain/registry.h"

static void
free_group (gpointer data)
{
  g_ptr_array_unref (((LivenGroup *) data)->effects);
  g_free (data);
}

static const char *
get_key (const char *effect, const char *key)
{
  const char *value = gegl_operation_get_key (effect, key);

  return value ? value : "";
}

static LivenGroup *
find_group (GPtrArray *groups, const char *effect)
{
  const char *name = get_key (effect, "liven:group");

  for (guint i = 0; i < groups->len; i++)
    if (g_str_equal (((LivenGroup *) groups->pdata[i])->name, name))
      return groups->pdata[i];

  LivenGroup *group = g_new (LivenGroup, 1);

  *group = (LivenGroup) { name, get_key (effect, "liven:group-title"),
                          g_ptr_array_new () };
  g_ptr_array_add (groups, group);
  return group;
}

static int
compare_titles (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(LivenGroup *const *) a)->title,
                         (*(LivenGroup *const *) b)->title);
}

GPtrArray *
liven_list_groups (void)
{
  g_auto (GStrv) effects = liven_list_effects ();
  GPtrArray     *groups = g_ptr_array_new_with_free_func (free_group);

  for (char **effect = effects; *effect; effect++)
    g_ptr_array_add (find_group (groups, *effect)->effects,
                     (gpointer) g_intern_string (*effect));
  g_ptr_array_sort (groups, compare_titles);
  return groups;
}
