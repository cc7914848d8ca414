/* An effect's named looks, which only set values. */
#pragma once

#include "lib/chain/chain.h"

/* The names, with the one to start from first. Free with g_strfreev(). */
char **liven_list_looks (const char *operation);

/* What ops/core/describe.c tells of a look, such as its "words", or with no
 * `kind` its values. NULL if it tells none, or if `look` is NULL. */
const char *liven_get_look_key (const char *operation, const char *kind,
                                const char *look);

/* Translated. */
const char *liven_get_look_title (const char *operation, const char *look);

/* The look's "property=value" words. For an unknown look it is NULL, and the
 * error suggests the nearest. */
char **liven_get_look_words (const char *operation, const char *look,
                             GError **error);

/* Gives the step the look's values in place of the last look's. Those that the
 * user has given win. */
gboolean liven_step_take_look (LivenStep *step, const char *look,
                               GError **error);

/* The same, but the look wins. The mask, the points, the grid and the timing
 * stay, unless a look sets them. */
void liven_step_change_look (LivenStep *step, const char *look);

/* The look whose values the step has, interned; or NULL. */
const char *liven_step_find_look (const LivenStep *step);
