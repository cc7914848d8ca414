/* Eats a layer away through a pattern, or opens a ragged hole in it. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "dissolve/shape-properties.h"

property_enum (pattern, _("Pattern"), LivenPattern, liven_pattern,
               LIVEN_PATTERN_CLOUDS)
  description (_("The shape of the pieces that go"))

property_double (pattern_size, _("Pattern size"), LIVEN_DEFAULT_PATTERN_SIZE)
  description (_("As a share of the layer's longer side"))
  value_range (0.001, 2.0)
  ui_range (0.01, 0.5)

property_string (texture, _("Texture"), "")
  description (_("A picture of your own in place of the pattern. It is "
                 "stretched over the layer, and its dark parts go first"))
  ui_meta ("liven:role", "texture")
  ui_meta ("visible", "0")

#include "dissolve/edge-properties.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_dissolve
#define GEGL_OP_C_FILE "dissolve/dissolve.c"

#include <gio/gio.h>

#include "dissolve/plan.h"
#include "dissolve/looks.h"

#include <gegl-op.h>

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);

  return o->has_error ? (GeglRectangle) { 0 }
                      : liven_dissolve_touched (
                            layer, LIVEN_DISSOLVE_SETTINGS (o, layer));
}

static gpointer
decode_texture (GeglOperation *operation, const LivenStage *stage)
{
  return liven_mask_decode (GEGL_PROPERTIES (operation)->texture, NULL);
}

/* This is called at every phase, so a good text is decoded only once. */
static gboolean
check_texture (GeglOperation *operation, GError **error)
{
  const char *text = GEGL_PROPERTIES (operation)->texture;
  GObject    *self = G_OBJECT (operation);

  if (!text || !*text
      || g_strcmp0 (g_object_get_data (self, "liven-good"), text) == 0)
    return TRUE;

  g_autoptr (LivenMask) texture = liven_mask_decode (text, NULL);

  if (texture)
    g_object_set_data_full (self, "liven-good", g_strdup (text), g_free);
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The texture is damaged, or is not text from "
                            "“liven --encode-mask”."));
  return texture != NULL;
}

static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer dissolve)
{
  GeglProperties       *o = GEGL_PROPERTIES (operation);
  LivenDissolveSettings settings = LIVEN_DISSOLVE_SETTINGS (o, &stage->layer);

  settings.pattern = o->pattern;
  settings.pattern_size = o->pattern_size;
  settings.seed = o->seed;
  settings.texture = stage->setup;
  liven_dissolve_plan (operation, stage, settings, dissolve);
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:dissolve",
  .title = N_("Dissolve"),
  .menu_label = N_("_Dissolve..."),
  .description = N_("Eats the layer away, or opens a ragged hole in it"),
  .group = LIVEN_GROUP_GAMES,
  .words = N_("disintegrate, vanish, death, reveal, transition"),
  .neutral = LIVEN_DISSOLVE_NEUTRAL,
  .looks = looks,
  .slowest = "pattern=cells shape=radial edge-width=0.2",
  .one_way = LIVEN_DISSOLVE_ONE_WAY,
  .needs_alpha = TRUE,
  .removes = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->check = check_texture;
  effect->make_setup = decode_texture;
  effect->free_setup = (GDestroyNotify) liven_mask_free;
  effect->plan = plan;

  liven_effect_class_describe (klass, &info);
  liven_dissolve_class_init (effect);
}

#endif
