/* A small window that asks for a name or two. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *label; /* with a mnemonic */
  const char *text;
  const char *placeholder;
} LivenNameField;

typedef gboolean (*LivenNameCheck) (char **names, gpointer data,
                                    GError **error);

/* The names with no spaces round them, or NULL if the user cancels. While
 * `check` refuses them, the window stays and says why. It may be NULL. */
GStrv liven_ask_for_names (GtkWindow *parent, const char *title,
                           const LivenNameField *fields, int count,
                           LivenNameCheck check, gpointer data);
