#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "common/content-box.h"
#include "common/pixel-art.h"
#include "condition.h"
#include "effect-settings.h"
#include "step-values.h"
#include "lib/chain/text/values.h"

static gboolean
has_pixel_art_mode (const LivenGraphNode *node, const char *nick)
{
  g_autofree char *mode = liven_graph_node_is_effect (node) && node->input
                              ? liven_format_property (node->node, "pixel-art")
                              : NULL;

  return g_strcmp0 (mode, nick) == 0;
}

/* The switch for room that the effect leaves empty round a whole picture. */
static GParamSpec *
find_needless_growth (const LivenGraphNode *node)
{
  GParamSpec *grow = liven_graph_node_is_effect (node) && node->input
                         ? liven_step_find_property (node->step, "grow")
                         : NULL;
  const char *key = "liven:needless-on-picture";

  return grow && gegl_param_spec_get_property_key (grow, key)
                 && liven_step_meets (node->step, grow, key)
             ? grow
             : NULL;
}

static gboolean
is_whole_picture (LivenSource *source)
{
  g_autoptr (GeglBuffer) frame =
      source->read (source, &(LivenMoment) { 0 }, NULL, NULL);

  return frame && !liven_content_has_gaps (frame, &source->canvas);
}

void
liven_graph_settle (LivenGraph *graph, LivenSource *source)
{
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      LivenGraphNode *node = graph->nodes->pdata[i];
      GParamSpec     *grow = find_needless_growth (node);

      if (grow && is_whole_picture (source))
        gegl_node_set (node->node, grow->name, FALSE, NULL);
    }
}

gboolean
liven_graph_has_pixel_art (LivenGraph *graph)
{
  for (guint i = 0; i < graph->nodes->len; i++)
    if (has_pixel_art_mode (graph->nodes->pdata[i], "on"))
      return TRUE;
  return FALSE;
}

/* "fit=content", for the properties that a condition names. */
static char *
describe_causes (const LivenStep *step, const char *condition)
{
  g_auto (GStrv) words = g_strsplit_set (condition, " !&|(){},", -1);
  GString       *causes = g_string_new (NULL);

  for (char **word = words; *word; word++)
    {
      GParamSpec *property =
          **word ? liven_step_find_property (step, *word) : NULL;
      g_autofree char *value =
          property ? liven_format_value (property,
                                         liven_step_peek_value (step, property))
                   : NULL;
      g_autofree char *cause = g_strconcat (" ", *word, "=", value, NULL);

      if (value && !g_str_equal (*word, "more-options")
          && !strstr (causes->str, cause))
        g_string_append (causes, cause);
    }
  return g_strchug (g_string_free (causes, FALSE));
}

/* A control is hidden where it does not apply, so the dialog's conditions say
 * which values do nothing. */
static void
list_ignored (const LivenGraphNode *node, GPtrArray *lines)
{
  g_autoptr (LivenStep) shown = liven_step_copy (node->step);
  gboolean              comes_out_off =
      has_pixel_art_mode (node, "auto")
      && node->input->placement.pixel_size == LIVEN_PIXELS_SMOOTH;

  liven_step_set_text (shown, "more-options", "true");
  if (comes_out_off)
    liven_step_set_text (shown, "pixel-art", "off");

  for (guint i = 0; i < node->step->settings->len; i++)
    {
      const LivenSetting *setting = node->step->settings->pdata[i];
      GParamSpec         *property = setting->property;

      if (setting->from_look || liven_step_meets (shown, property, "visible")
          || (!setting->keyframes
              && liven_is_default (property, &setting->value)))
        continue;

      g_autofree char *causes = describe_causes (
          shown, gegl_param_spec_get_property_key (property, "visible"));

      if (comes_out_off && g_str_equal (causes, "pixel-art=off"))
        g_ptr_array_add (
            lines,
            g_strdup_printf (
                _ ("%s %s has no effect, since pixel-art=auto is off "
                   "for a picture that does not look like pixel art; add "
                   "pixel-art=on"),
                node->step->name, property->name));
      else if (*causes)
        g_ptr_array_add (
            lines, g_strdup_printf (_ ("%s %s has no effect with %s"),
                                    node->step->name, property->name, causes));
    }
}

void
liven_graph_list_ignored (LivenGraph *graph, GPtrArray *lines)
{
  for (guint i = 0; i < graph->nodes->len; i++)
    if (liven_graph_node_is_effect (graph->nodes->pdata[i]))
      list_ignored (graph->nodes->pdata[i], lines);
}
