/* The small notations of the command line. */
#pragma once

#include <glib.h>

/* A numbered file name, such as "out/%04d.png". */
typedef struct
{
  char *before; /* with the folder */
  char *after;
  int   digits;
} Pattern;

/* NULL if `path` is an ordinary name. The number is the last "%d" or "%0Nd"
 * of the file's own name that does not start a word, as in "50%done.png".
 * In a pattern's file name "%%" is a "%", and so is any other "%". */
Pattern *pattern_new (const char *path);
void     pattern_free (Pattern *pattern);
char    *pattern_format (const Pattern *pattern, int number);

/* The number that gives a file the base name `name`, or -1. */
int pattern_match (const Pattern *pattern, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pattern, pattern_free)

/* "FIRST-LAST", or one number for both. */
gboolean parse_range (const char *text, int *first, int *last, GError **error);

/* "WIDTHxHEIGHT". */
gboolean parse_cell (const char *text, int *width, int *height, GError **error);
