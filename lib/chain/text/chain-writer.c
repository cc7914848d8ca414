#include <string.h>

#include "chain-text.h"
#include "lib/chain/registry.h"
#include "lib/chain/step-values.h"
#include "values.h"

static void
write_keyframes (GString *text, const LivenSetting *setting)
{
  g_autofree char *track =
      liven_track_format (setting->property, setting->keyframes);

  g_string_append_printf (text, " %s=%s", setting->property->name, track);
}

static void
write_value (GString *text, const char *name, const char *value)
{
  g_autofree char *quoted =
      strpbrk (value, " \t\n'\"\\") ? g_shell_quote (value) : NULL;

  g_string_append_printf (text, " %s=%s", name, quoted ? quoted : value);
}

/* Unless `every` value is wanted, defaults are left out, and so is the phase,
 * which animating overrides. */
static void
write_property (GString *text, const LivenStep *step, GParamSpec *property,
                gboolean every)
{
  const LivenSetting *setting = liven_step_find (step, property->name);
  g_auto (GValue)     value = G_VALUE_INIT;
  g_autofree char    *typed = NULL;

  if (!liven_is_settable (step->name, property)
      || liven_has_role (step->name, property, "frame")
      || liven_has_role (step->name, property, "time")
      || liven_has_role (step->name, property, "retired"))
    return;
  if (setting && setting->keyframes)
    {
      write_keyframes (text, setting);
      return;
    }

  liven_step_get_value (step, property, &value);
  if (every
      || !(liven_is_default (property, &value)
           || (liven_is_effect (step->name)
               && g_str_equal (property->name, "phase"))))
    typed = liven_format_value (property, &value);
  if (typed)
    write_value (text, property->name, typed);
}

static void write_chain (GString *text, const LivenChain *chain, gboolean full);

/* GEGL's own properties come and go with its version, so none is added. */
static void
write_operation (GString *text, const LivenStep *step, gboolean full)
{
  gboolean                every = full && liven_is_effect (step->name);
  guint                   count;
  g_autofree GParamSpec **all =
      gegl_operation_list_properties (step->name, &count);

  g_string_append_printf (text, " %s", step->name);
  for (guint i = 0; i < count; i++)
    if (every || liven_step_find (step, all[i]->name))
      write_property (text, step, all[i], every);
  if (step->label)
    write_value (text, "name", step->label);
  if (step->bypassed)
    g_string_append (text, " passthrough=true");

  for (guint i = 0; i < step->branches->len; i++)
    {
      const LivenBranch *branch = step->branches->pdata[i];

      g_string_append_printf (text, " %s=[", branch->pad);
      write_chain (text, branch->chain, full);
      g_string_append (text, " ]");
    }
}

static void
write_chain (GString *text, const LivenChain *chain, gboolean full)
{
  for (guint i = 0; i < chain->len; i++)
    {
      const LivenStep *step = chain->pdata[i];

      if (step->kind == LIVEN_STEP_OPERATION)
        write_operation (text, step, full);
      else
        write_value (text, step->kind == LIVEN_STEP_ID ? "id" : "ref",
                     step->name);
    }
}

static char *
make_text (const LivenChain *chain, gboolean full)
{
  GString *text = g_string_new (NULL);

  write_chain (text, chain, full);
  return g_strchug (g_string_free (text, FALSE));
}

char *
liven_chain_to_text (const LivenChain *chain)
{
  return make_text (chain, FALSE);
}

char *
liven_chain_to_full_text (const LivenChain *chain)
{
  return make_text (chain, TRUE);
}
