#include "config.h"

#include "lib/chain/step-values.h"
#include "plugin/model/places/follow.h"
#include "plugin/model/settings.h"
#include "set.h"

const char *const liven_own_settings[] = { "frames", "length", "fps",
                                           "timing", "speed",  "direction",
                                           "hold",   "range",  "loops",
                                           NULL };

static void
named_free (gpointer data)
{
  LivenNamedAnimation *named = data;

  g_free (named->name);
  g_hash_table_unref (named->settings);
  g_ptr_array_unref (named->chain);
  g_free (named);
}

LivenAnimationSet *
liven_animation_set_new (void)
{
  LivenAnimationSet *set = g_new0 (LivenAnimationSet, 1);

  set->list = g_ptr_array_new_with_free_func (named_free);
  return set;
}

void
liven_animation_set_free (LivenAnimationSet *set)
{
  g_ptr_array_unref (set->list);
  g_free (set);
}

void
liven_copy_own_settings (GHashTable *to, GHashTable *from)
{
  for (const char *const *name = liven_own_settings; *name; name++)
    if (g_hash_table_contains (from, *name))
      liven_settings_set (to, *name, g_hash_table_lookup (from, *name));
}

LivenNamedAnimation *
liven_animation_set_add (LivenAnimationSet *set, const char *name,
                         GHashTable *settings)
{
  LivenNamedAnimation *named = g_new (LivenNamedAnimation, 1);

  *named = (LivenNamedAnimation) { g_strdup (name), liven_settings_new (),
                                   liven_filters_new () };
  if (settings)
    liven_copy_own_settings (named->settings, settings);
  g_ptr_array_add (set->list, named);
  return named;
}

/* It has the name that its sheet's JSON has had. */
void
liven_animation_set_start (LivenAnimationSet *set, GHashTable *settings)
{
  g_autofree char *tag = g_strdup (g_hash_table_lookup (settings, "tag"));

  if (set->list->len == 0)
    liven_animation_set_add (set, tag && *g_strstrip (tag) ? tag : "default",
                             NULL);
}

LivenAnimationSet *
liven_animation_set_copy (const LivenAnimationSet *set)
{
  LivenAnimationSet *copy = liven_animation_set_new ();

  for (guint i = 0; i < set->list->len; i++)
    {
      const LivenNamedAnimation *named = set->list->pdata[i];

      g_ptr_array_extend_and_steal (
          liven_animation_set_add (copy, named->name, named->settings)->chain,
          liven_filters_copy (named->chain));
    }
  copy->shown = set->shown;
  return copy;
}

static gboolean
are_equal (const LivenNamedAnimation *a, const LivenNamedAnimation *b)
{
  if (!g_str_equal (a->name, b->name) || a->chain->len != b->chain->len)
    return FALSE;
  for (guint i = 0; i < a->chain->len; i++)
    if (!liven_steps_are_equal (((LivenFilter *) a->chain->pdata[i])->step,
                                ((LivenFilter *) b->chain->pdata[i])->step))
      return FALSE;
  return liven_settings_are_equal (a->settings, b->settings);
}

gboolean
liven_animation_sets_are_equal (const LivenAnimationSet *a,
                                const LivenAnimationSet *b)
{
  if (a->list->len != b->list->len || a->shown != b->shown)
    return FALSE;
  for (guint i = 0; i < a->list->len; i++)
    if (!are_equal (a->list->pdata[i], b->list->pdata[i]))
      return FALSE;
  return TRUE;
}

int
liven_animation_set_find (const LivenAnimationSet *set, const char *name)
{
  for (guint i = 0; i < set->list->len; i++)
    if (g_strcmp0 (liven_animation_set_get (set, i)->name, name) == 0)
      return (int) i;
  return -1;
}

LivenChain *
liven_named_animation_list_steps (const LivenNamedAnimation *named)
{
  LivenChain *steps = g_ptr_array_new ();

  for (guint i = 0; i < named->chain->len; i++)
    g_ptr_array_add (steps, ((LivenFilter *) named->chain->pdata[i])->step);
  return steps;
}

gboolean
liven_animation_set_is_placed (const LivenAnimationSet *set)
{
  for (guint i = 0; i < set->list->len; i++)
    {
      g_autoptr (GPtrArray) chain =
          liven_named_animation_list_steps (set->list->pdata[i]);
      g_autoptr (GPtrArray) steps = liven_list_steps_on_canvas (chain);

      for (guint j = 0; j < steps->len; j++)
        if (liven_step_is_placed (steps->pdata[j]))
          return TRUE;
    }
  return FALSE;
}

void
liven_animation_set_follow (LivenAnimationSet *set, const LivenMapping *mapping)
{
  for (guint i = 0; i < set->list->len; i++)
    {
      g_autoptr (GPtrArray) chain =
          liven_named_animation_list_steps (set->list->pdata[i]);

      liven_chain_follow (chain, mapping);
    }
}
