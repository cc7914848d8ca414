/* The groups in which menus and lists show the effects. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  const char *title;   /* translated */
  GPtrArray  *effects; /* interned names of operations, sorted */
} LivenGroup;

/* The LivenGroups of the installed effects, sorted by title as in a menu. */
GPtrArray *liven_list_groups (void);
