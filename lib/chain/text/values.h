/* Values as users type them, read the same in every locale. In each function
 * `label` is what an error calls the value, such as "liven:sway lean". */
#pragma once

#include <gegl.h>

#include "common/values/number.h"

/* The position of `text` in the NULL-ended `choices`, or -1. */
int liven_parse_choice (const char *label, const char *text,
                        const char *const *choices, GError **error);

gboolean liven_parse_boolean (const char *label, const char *text,
                              gboolean *truth, GError **error);

/* Returns a new colour, or NULL. */
GeglColor *liven_parse_color (const char *label, const char *text,
                              GError **error);

/* Checks `text` against the property, and fills the unset `value`. */
gboolean liven_parse_value (const char *label, GParamSpec *property,
                            const char *text, GValue *value, GError **error);

/* The text that liven_parse_value() reads back as `value`; NULL for a type
 * that cannot be typed. */
char *liven_format_value (GParamSpec *property, const GValue *value);

/* The same for a node's property; NULL if it has none of that name. */
char *liven_format_property (GeglNode *node, const char *name);

/* The one rule for "the same": as far as an XCF file keeps a value, which has
 * its numbers as 32-bit floats. */
gboolean liven_values_are_equal (GParamSpec *property, const GValue *a,
                                 const GValue *b);

/* Whether `value` is what the property has in a new node. */
gboolean liven_is_default (GParamSpec *property, const GValue *value);

/* Sets a node's property from text that is known to be good. */
void liven_set_from_text (GeglNode *node, const char *name, const char *text);

/* The nicks of an enum property. Free with g_strfreev(). */
char **liven_list_choices (GParamSpec *property);

/* The one of the NULL-ended `names` that `word` is likeliest to be a slip
 * for, or NULL if none is near. */
const char *liven_find_nearest (const char *word, const char *const *names);
