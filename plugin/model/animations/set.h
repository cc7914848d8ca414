/* An image's named animations. The one that is shown has its settings and its
 * chain where an image with no names has them, and the others keep theirs here.
 * All their filters stay on the layers: see members.h. */
#pragma once

#include "plugin/model/places/mapping.h"

/* In place of a name, it asks for every animation. */
#define LIVEN_ALL_ANIMATIONS "all"

typedef struct
{
  char *name;
  /* These two are empty while it is shown. */
  GHashTable *settings;
  GPtrArray  *chain; /* LivenFilters on layer 0 */
} LivenNamedAnimation;

typedef struct
{
  GPtrArray *list; /* empty until the user has named one */
  guint      shown;
} LivenAnimationSet;

/* The settings that each animation has of its own. They end in NULL. */
extern const char *const liven_own_settings[];

LivenAnimationSet *liven_animation_set_new (void);
LivenAnimationSet *liven_animation_set_copy (const LivenAnimationSet *set);
void               liven_animation_set_free (LivenAnimationSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenAnimationSet, liven_animation_set_free)

gboolean liven_animation_sets_are_equal (const LivenAnimationSet *a,
                                         const LivenAnimationSet *b);

static inline LivenNamedAnimation *
liven_animation_set_get (const LivenAnimationSet *set, guint index)
{
  return set->list->pdata[index];
}

/* It goes last, with its own settings from `settings` unless that is NULL. */
LivenNamedAnimation *liven_animation_set_add (LivenAnimationSet *set,
                                              const char        *name,
                                              GHashTable        *settings);

/* Gives an empty set the one animation that the image has had so far. */
void liven_animation_set_start (LivenAnimationSet *set, GHashTable *settings);

/* The place of the one with just that name, or -1. */
int liven_animation_set_find (const LivenAnimationSet *set, const char *name);

void liven_copy_own_settings (GHashTable *to, GHashTable *from);

/* An array with the steps of its chain, which it keeps. */
LivenChain *liven_named_animation_list_steps (const LivenNamedAnimation *named);

/* As in follow.h, for the chains that are not shown. */
gboolean liven_animation_set_is_placed (const LivenAnimationSet *set);
void     liven_animation_set_follow (LivenAnimationSet  *set,
                                     const LivenMapping *mapping);
