#include "config.h"

#include <gegl-plugin.h>
#include <math.h>

#include "common/values/frame.h"
#include "roles.h"
#include "step-keys.h"
#include "step-values.h"
#include "step-zoom.h"
#include "lib/chain/text/values.h"

/* A length that is given for a design width follows the layer by itself. */
static gboolean
is_in_pixels (const LivenStep *step, GParamSpec *property)
{
  const char *unit = gegl_param_spec_get_property_key (property, "unit");
  const char *design =
      gegl_param_spec_get_property_key (property, "liven:designed-for");
  double minimum, maximum;

  return unit && g_str_has_prefix (unit, "pixel-")
         && liven_get_range (property, &minimum, &maximum)
         && !(design && liven_step_get_number (step, design) > 0);
}

static void
zoom_length (LivenStep *step, GParamSpec *property, double zoom)
{
  const LivenSetting *setting = liven_step_find (step, property->name);
  double length = liven_step_get_number (step, property->name) * zoom;

  liven_step_transform_keys (step, property, zoom, 0);
  if (setting && setting->keyframes)
    liven_track_transform (property, setting->keyframes, zoom, 0);
  else
    liven_step_set_number (step, property->name,
                           G_IS_PARAM_SPEC_DOUBLE (property) ? length
                                                             : round (length));
}

static void
zoom_frame (LivenStep *step, GParamSpec *property, double zoom)
{
  g_autofree char *text = NULL;
  LivenFrame       frame;

  if (!liven_frame_parse (liven_step_get_text (step, property->name), &frame))
    return;
  frame = liven_frame_scaled (&frame, zoom);
  text = liven_frame_format (&frame);
  liven_step_set_text (step, property->name, text);
}

void
liven_step_zoom (LivenStep *step, double zoom)
{
  guint                   count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (step->name, &count);

  for (guint i = 0; zoom != 1 && i < count; i++)
    if (is_in_pixels (step, properties[i]))
      zoom_length (step, properties[i], zoom);
    else if (liven_has_meta (properties[i], "liven:role", "frame"))
      zoom_frame (step, properties[i], zoom);
}
