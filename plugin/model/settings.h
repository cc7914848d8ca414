/* A procedure's settings as a table, from each interned name to its text. */
#pragma once

#include <glib.h>

GHashTable *liven_settings_new (void);
GHashTable *liven_settings_copy (GHashTable *settings);
void        liven_settings_set (GHashTable *settings, const char *name,
                                const char *text);
gboolean    liven_settings_are_equal (GHashTable *a, GHashTable *b);
