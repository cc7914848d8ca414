/* What a property is for, going by its ui_meta. */
#pragma once

#include <gegl.h>

gboolean liven_has_meta (GParamSpec *property, const char *key,
                         const char *value);

/* The operation's property with that `liven:role`, such as "mask", or NULL. */
GParamSpec *liven_find_role (const char *operation, const char *role);

/* A property with a role has no control: it is drawn, or Liven sets it. */
gboolean liven_has_any_role (GParamSpec *property);

/* Whether its text is arrows, a path or strokes across eyes. */
gboolean liven_holds_lines (GParamSpec *property);

/* The operation's property that holds such text, or NULL. */
GParamSpec *liven_find_lines (const char *operation);

/* The y that follows an x, or the x before a y; NULL for any other property. */
GParamSpec *liven_find_other_axis (const char *operation, GParamSpec *property);
