#include "settings.h"

GHashTable *
liven_settings_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
}

void
liven_settings_set (GHashTable *settings, const char *name, const char *text)
{
  g_hash_table_insert (settings, (gpointer) g_intern_string (name),
                       g_strdup (text));
}

GHashTable *
liven_settings_copy (GHashTable *settings)
{
  GHashTable    *copy = liven_settings_new ();
  GHashTableIter each;
  gpointer       name, text;

  g_hash_table_iter_init (&each, settings);
  while (g_hash_table_iter_next (&each, &name, &text))
    liven_settings_set (copy, name, text);
  return copy;
}

static gboolean
differs_in (gpointer name, gpointer text, gpointer settings)
{
  return g_strcmp0 (text, g_hash_table_lookup (settings, name)) != 0;
}

gboolean
liven_settings_are_equal (GHashTable *a, GHashTable *b)
{
  return !g_hash_table_find (a, differs_in, b)
         && !g_hash_table_find (b, differs_in, a);
}
