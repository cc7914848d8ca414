/* Checks a chain's words. GEGL's parser lets most mistakes pass and misreads
 * some values, so it is given only what has been checked here. */
#pragma once

#include <gegl.h>

typedef struct
{
  double   time;
  double   value;
  gboolean relative; /* "0.5rel": a share of the frame's height */
} LivenKey;

typedef struct
{
  guint       node; /* its operation's place in the chain */
  GParamSpec *property;
  char       *label;
  GValue      value;
  GArray     *keys; /* LivenKey; if not NULL, these stand for the value */
} LivenSetting;

typedef struct
{
  /* The graph without its values. Every operation is followed by "id=N",
   * where N is its place, and "ref=" names those. */
  GPtrArray *words;
  GPtrArray *operations; /* interned names */
  GPtrArray *settings;   /* LivenSetting */
} LivenRecipe;

LivenRecipe *liven_recipe_new (const char *const *words, GError **error);
void         liven_recipe_free (LivenRecipe *recipe);

/* The recipe as text, with the values that its GeglNodes have now. */
char *liven_recipe_write (const LivenRecipe *recipe, GPtrArray *nodes);

char **liven_split_chain (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenRecipe, liven_recipe_free)
