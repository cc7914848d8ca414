#include "step-tilt.h"

#include <gegl-plugin.h>

#include "registry.h"
#include "step-keys.h"
#include "step-values.h"

static const char *const parts[] = { "motion", "tilt",   "tilt-x",
                                     "tilt-y", "cycles", "phase-offset",
                                     NULL };

gboolean
liven_step_has_tilt (const LivenStep *step)
{
  return step && step->kind == LIVEN_STEP_OPERATION
         && liven_is_effect (step->name)
         && liven_step_find_property (step, "tilt-x");
}

gboolean
liven_step_turns_card (const LivenStep *step)
{
  return liven_step_has_tilt (step)
         && gegl_operation_get_key (step->name, "liven:turns-card");
}

gboolean
liven_is_part_of_tilt (GParamSpec *property)
{
  return g_strv_contains (parts, property->name);
}

static GArray *
get_track (const LivenStep *step, const char *name)
{
  return liven_step_get_track (step, liven_step_find_property (step, name));
}

static void
copy_part (LivenStep *step, const LivenStep *model, const char *name)
{
  GParamSpec        *property = liven_step_find_property (step, name);
  g_autoptr (GArray) old = get_track (step, name);
  GArray            *track = get_track (model, name);

  const LivenSetting *given = liven_step_find (model, name);

  if (given)
    liven_step_set (step, property, &given->value)->keyframes =
        given->keyframes ? g_array_copy (given->keyframes) : NULL;
  else
    g_ptr_array_remove (step->settings, liven_step_find (step, name));
  if (track || old)
    liven_step_set_track (step, property, track);
}

void
liven_step_copy_tilt (LivenStep *step, const LivenStep *model)
{
  for (const char *const *name = parts; *name; name++)
    copy_part (step, model, *name);
}

gboolean
liven_steps_tilt_alike (const LivenStep *step, const LivenStep *other)
{
  g_autoptr (LivenStep) one = liven_step_new (step->name);
  g_autoptr (LivenStep) two = liven_step_new (step->name);

  liven_step_copy_tilt (one, step);
  if (other)
    liven_step_copy_tilt (two, other);
  return liven_steps_are_equal (one, two);
}

static gboolean
gives (const LivenStep *step, const char *name)
{
  g_autoptr (GArray) track = get_track (step, name);

  return track || liven_step_find (step, name);
}

/* The last one may turn the card, and then has the first word. */
static void
settle_card (GPtrArray *card)
{
  for (const char *const *name = parts; *name; name++)
    {
      const LivenStep *giver = NULL;

      for (guint i = 0; i < card->len; i++)
        if ((!giver || liven_step_turns_card (card->pdata[i]))
            && gives (card->pdata[i], *name))
          giver = card->pdata[i];
      for (guint i = 0; giver && i < card->len; i++)
        if (!gives (card->pdata[i], *name))
          copy_part (card->pdata[i], giver, *name);
    }
  g_ptr_array_set_size (card, 0);
}

void
liven_chain_settle_tilt (LivenChain *chain)
{
  g_autoptr (GPtrArray) card = g_ptr_array_new ();

  for (guint i = 0; i < chain->len; i++)
    {
      LivenStep *step = chain->pdata[i];

      for (guint j = 0; j < step->branches->len; j++)
        liven_chain_settle_tilt (
            ((LivenBranch *) step->branches->pdata[j])->chain);
      if (step->bypassed)
        continue;
      if (liven_step_has_tilt (step))
        g_ptr_array_add (card, step);
      if (step->kind == LIVEN_STEP_REF || liven_step_turns_card (step))
        settle_card (card);
    }
  settle_card (card);
}
