/* Eats a layer away through a pattern, or opens a ragged hole in it. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "common/properties/dissolve.h"

property_enum (pattern, _("Pattern"), LivenPattern, liven_pattern,
               LIVEN_PATTERN_CLOUDS)
  description (_("The shape of the pieces that go"))

property_double (pattern_size, _("Pattern size"), LIVEN_DEFAULT_PATTERN_SIZE)
  description (_("As a share of the layer's longer side"))
  value_range (0.001, 2.0)
  ui_range (0.01, 0.5)

#include "common/properties/dissolve-edge.h"
#include "common/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_dissolve
#define GEGL_OP_C_FILE "dissolve.c"

#include "common/dissolve.h"

#include <gegl-op.h>

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return liven_dissolve_touched (layer, LIVEN_DISSOLVE_SETTINGS (o));
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer dissolve)
{
  GeglProperties       *o = GEGL_PROPERTIES (operation);
  LivenDissolveSettings settings = LIVEN_DISSOLVE_SETTINGS (o);

  settings.pattern = o->pattern;
  settings.pattern_size = o->pattern_size;
  settings.seed = o->seed;
  liven_dissolve_plan (operation, stage, settings, dissolve);
}

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->plan = plan;

  liven_effect_class_describe (
      klass, "liven:dissolve",
      _("Dissolve"), _("_Dissolve..."),
                       _("Eats the layer away, or opens a ragged hole in it"),
                         LIVEN_DISSOLVE_NEUTRAL);
  liven_dissolve_class_init (effect);
}

#endif
