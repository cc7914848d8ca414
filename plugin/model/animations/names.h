/* The names of animations. Each may become a part of a file's name, so two are
 * the same if some system would take those files for one. */
#pragma once

#include <glib.h>

/* Fails unless `name` can stand beside `others`, which end in NULL. */
gboolean liven_check_animation_name (const char *name, char **others,
                                     GError **error);

/* The place of a name that a user has typed, or -1. */
int liven_choose_animation (const char *name, char **names, GError **error);

/* A user's text as a part of a file's name. */
char *liven_make_name_safe (const char *name);

/* "hero.gif" gives "hero-idle.gif", and "%04d.png" gives "idle-%04d.png". */
char *liven_name_animation_file (const char *path, const char *name);
