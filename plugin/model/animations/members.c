#include "config.h"

#include <string.h>

#include "lib/chain/step-values.h"
#include "members.h"

#define PROPERTY "animation"

#define SHOWN      "shown:"
#define PARKED_ON  "on:"
#define PARKED_OFF "off:"

/* The name that follows `prefix`, or NULL. */
static const char *
read_name (const LivenStep *step, const char *prefix)
{
  const char *text = step->kind == LIVEN_STEP_OPERATION
                         ? liven_step_get_text (step, PROPERTY)
                         : "";

  return g_str_has_prefix (text, prefix) && text[strlen (prefix)]
                 && g_utf8_validate (text, -1, NULL)
             ? text + strlen (prefix)
             : NULL;
}

static const char *
read_parked_name (const LivenStep *step)
{
  const char *name = read_name (step, PARKED_ON);

  return name ? name : read_name (step, PARKED_OFF);
}

static const char *
read_any_name (const LivenStep *step)
{
  const char *name = read_name (step, SHOWN);

  return name ? name : read_parked_name (step);
}

static void
write_name (LivenStep *step, const char *prefix, const char *name)
{
  g_autofree char *text = g_strconcat (prefix, name, NULL);

  if (liven_step_find_property (step, PROPERTY)
      && !g_str_equal (text, liven_step_get_text (step, PROPERTY)))
    liven_step_set_text (step, PROPERTY, text);
}

gboolean
liven_step_is_parked (const LivenStep *step)
{
  return read_parked_name (step) != NULL;
}

void
liven_step_leave_animation (LivenStep *step)
{
  if (read_any_name (step))
    g_ptr_array_remove (step->settings, liven_step_find (step, PROPERTY));
}

gboolean
liven_filters_name_animations (const GPtrArray *filters)
{
  for (guint i = 0; i < filters->len; i++)
    {
      const LivenFilter *filter = filters->pdata[i];

      if (filter->saved && read_any_name (filter->saved))
        return TRUE;
    }
  return FALSE;
}

void
liven_filters_join (GPtrArray *filters, const char *name)
{
  for (guint i = 0; i < filters->len; i++)
    {
      LivenFilter *filter = filters->pdata[i];

      if (filter->layer && !liven_step_is_parked (filter->step))
        write_name (filter->step, SHOWN, name);
    }
}

static void
adopt (LivenAnimationSet *set, const char *name, GHashTable *settings)
{
  liven_animation_set_start (set, settings);
  if (liven_animation_set_find (set, name) < 0)
    liven_animation_set_add (set, name, settings);
}

static void
settle (LivenFilter *filter, const LivenAnimationSet *set)
{
  LivenStep *step = filter->step;
  int        index = liven_animation_set_find (set, read_any_name (step));
  gboolean   is_on = liven_step_is_parked (step)
                         ? read_name (step, PARKED_ON) != NULL
                         : !step->bypassed;

  /* Only looking at an image must not change it. */
  if (index < 0 && filter->saved)
    return;
  if (set->list->len == 0)
    {
      liven_step_leave_animation (step);
      return;
    }

  guint       place = index < 0 ? set->shown : (guint) index;
  const char *parked = is_on ? PARKED_ON : PARKED_OFF;

  write_name (step, place == set->shown ? SHOWN : parked,
              liven_animation_set_get (set, place)->name);
  step->bypassed = !is_on || place != set->shown;
}

void
liven_filters_settle (GPtrArray *filters, LivenAnimationSet *set,
                      GHashTable *settings)
{
  for (guint i = 0; i < filters->len; i++)
    {
      const LivenFilter *filter = filters->pdata[i];

      if (!filter->removed && liven_step_is_parked (filter->step))
        adopt (set, read_parked_name (filter->step), settings);
    }
  for (guint i = 0; i < filters->len; i++)
    if (!((LivenFilter *) filters->pdata[i])->removed
        && ((LivenFilter *) filters->pdata[i])->layer)
      settle (filters->pdata[i], set);
}
