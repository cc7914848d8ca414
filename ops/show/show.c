/* Shows the layer for a part of the loop, and hides it for the rest. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "core/properties/phase.h"

property_double (phase_start, _("Start phase"), 0.0)
  description (_("Where in the loop the layer appears"))
  value_range (0.0, 1.0)

property_double (phase_end, _("End phase"), 0.5)
  description (_("Where it goes. If this is before the start, the layer stays "
                 "through the end of the loop"))
  value_range (0.0, 1.0)

#include "core/properties/pixel-art.h"

#define LIVEN_DEFAULT_MASK_FEATHER 0.0
#include "core/properties/more.h"

property_boolean (keep_pace, _("Keep its pace"), TRUE)
  description (_("In a long loop, repeat about every two seconds. Otherwise "
                 "the start and the end are shares of the whole loop"))
  ui_meta ("visible", "more-options")

#include "core/properties/flash-guard.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_show
#define GEGL_OP_C_FILE "show/show.c"

#include <string.h>

#include "core/effect.h"
#include "core/flash-guard.h"
#include "looks.h"

#include <gegl-op.h>

static gboolean
is_shown (const GeglProperties *o, const LivenLayer *layer)
{
  gdouble length = o->keep_pace ? o->loop_length : 0;
  gdouble t = liven_time_at_cut (LIVEN_GUARDED_CLOCK (o, layer, 1, length).t);
  /* XCF keeps floats, and a saved file must play as it did before. */
  gfloat start = o->phase_start, end = o->phase_end;

  return start <= end ? t >= start && t < end : t >= start || t < end;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  return is_shown (GEGL_PROPERTIES (operation), layer)
             ? (GeglRectangle) { 0 }
             : liven_input_rect (layer);
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  memset (patch->rows, 0, patch->height * sizeof (LivenRow));
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:show",
  .title = N_("Show"),
  .menu_label = N_("S_how..."),
  .description = N_("Shows the layer for only a part of the loop"),
  .group = LIVEN_GROUP_MOTION,
  .words = N_("hide, visibility, on and off"),
  .neutral = "phase-start=0 phase-end=1",
  .looks = looks,
  .lifts = "thing",
  .paced = TRUE,
  .needs_alpha = TRUE,
  .removes = TRUE,
  .sudden = TRUE,
  .shows_span = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->render_patch = render_patch;

  liven_effect_class_describe (klass, &info);
}

#endif
