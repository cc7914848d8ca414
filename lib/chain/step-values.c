#include "config.h"

#include <gegl-plugin.h>

#include "step-values.h"
#include "lib/chain/text/values.h"

GParamSpec *
liven_step_find_property (const LivenStep *step, const char *name)
{
  return gegl_operation_find_property (step->name, name);
}

const GValue *
liven_step_peek_value (const LivenStep *step, GParamSpec *property)
{
  const LivenSetting *setting = liven_step_find (step, property->name);

  return setting && G_IS_VALUE (&setting->value)
             ? &setting->value
             : g_param_spec_get_default_value (property);
}

void
liven_step_get_value (const LivenStep *step, GParamSpec *property,
                      GValue *value)
{
  g_value_copy (liven_step_peek_value (step, property),
                g_value_init (value, property->value_type));
}

double
liven_step_get_number (const LivenStep *step, const char *name)
{
  const GValue *value =
      liven_step_peek_value (step, liven_step_find_property (step, name));
  GValue number = G_VALUE_INIT;

  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_value_get_boolean (value);
  g_value_transform (value, g_value_init (&number, G_TYPE_DOUBLE));
  return g_value_get_double (&number);
}

void
liven_step_set_number (LivenStep *step, const char *name, double number)
{
  GParamSpec *property = liven_step_find_property (step, name);
  GValue      given = G_VALUE_INIT, value = G_VALUE_INIT;

  g_value_set_double (g_value_init (&given, G_TYPE_DOUBLE), number);
  if (!g_value_transform (&given, g_value_init (&value, property->value_type)))
    g_value_set_boolean (&value, number != 0);
  g_param_value_validate (property, &value);
  liven_step_set (step, property, &value);
}

const char *
liven_step_get_text (const LivenStep *step, const char *name)
{
  GParamSpec   *property = liven_step_find_property (step, name);
  const GValue *value =
      property ? liven_step_peek_value (step, property) : NULL;

  if (G_VALUE_HOLDS_ENUM (value))
    return g_enum_get_value (G_PARAM_SPEC_ENUM (property)->enum_class,
                             g_value_get_enum (value))
        ->value_nick;
  return G_VALUE_HOLDS_STRING (value) && g_value_get_string (value)
             ? g_value_get_string (value)
             : "";
}

void
liven_step_set_text (LivenStep *step, const char *name, const char *text)
{
  GParamSpec     *property = liven_step_find_property (step, name);
  g_auto (GValue) value = G_VALUE_INIT;

  if (liven_parse_value (name, property, text, &value, NULL))
    liven_step_set (step, property, &value);
}

gboolean
liven_steps_agree_on (const LivenStep *a, const LivenStep *b,
                      GParamSpec *property)
{
  const LivenSetting *one = liven_step_find (a, property->name);
  const LivenSetting *other = liven_step_find (b, property->name);

  return (!one && !other)
         || (liven_tracks_are_equal (one ? one->keyframes : NULL,
                                     other ? other->keyframes : NULL)
             && liven_values_are_equal (property,
                                        liven_step_peek_value (a, property),
                                        liven_step_peek_value (b, property)));
}

/* Where neither has a setting, both have the default. */
static gboolean
agrees_on_own_settings (const LivenStep *step, const LivenStep *other)
{
  for (guint i = 0; i < step->settings->len; i++)
    if (!liven_steps_agree_on (
            step, other, ((LivenSetting *) step->settings->pdata[i])->property))
      return FALSE;
  return TRUE;
}

gboolean
liven_steps_are_equal (const LivenStep *a, const LivenStep *b)
{
  return a->kind == b->kind && a->name == b->name
         && !a->bypassed == !b->bypassed && g_strcmp0 (a->label, b->label) == 0
         && agrees_on_own_settings (a, b) && agrees_on_own_settings (b, a);
}

static void
repeat_edits_among (LivenStep *step, const LivenStep *before,
                    const LivenStep *after, const GPtrArray *settings)
{
  for (guint i = 0; i < settings->len; i++)
    {
      GParamSpec *property = ((LivenSetting *) settings->pdata[i])->property;

      if (!liven_steps_agree_on (before, after, property))
        liven_step_copy_setting (step, after, property);
    }
}

void
liven_step_repeat_edits (LivenStep *step, const LivenStep *before,
                         const LivenStep *after)
{
  if (!before->bypassed != !after->bypassed)
    step->bypassed = after->bypassed;
  if (g_strcmp0 (before->label, after->label) != 0)
    liven_step_set_label (step, after->label);
  repeat_edits_among (step, before, after, before->settings);
  repeat_edits_among (step, before, after, after->settings);
}
