#include "config.h"

#include "describe.h"

#include <gegl-plugin.h>
#include <glib/gi18n-lib.h>

#include "shading/kernel.h"

/* clang-format off */
static const struct
{
  const gchar *name, *title;
} groups[] = {
  [LIVEN_GROUP_MOTION]  = { "motion",  N_("Motion") },
  [LIVEN_GROUP_WATER]   = { "water",   N_("Water") },
  [LIVEN_GROUP_WEATHER] = { "weather", N_("Weather and Light") },
  [LIVEN_GROUP_CARDS]   = { "cards",   N_("Cards") },
  [LIVEN_GROUP_GAMES]   = { "games",   N_("Games") },
};
/* clang-format on */

static void
set_look_key (GeglOperationClass *klass, const LivenLookInfo *look,
              const gchar *kind, const gchar *value)
{
  g_autofree gchar *key = g_strconcat (kind, ":", look->name, NULL);

  if (value)
    gegl_operation_class_set_key (klass, key, value);
}

static const gchar *
translate (const gchar *text)
{
  return text ? _ (text) : NULL;
}

static void
describe_look (GeglOperationClass *klass, const LivenLookInfo *look)
{
  g_autofree gchar *suits =
      g_strconcat (look->suits & LIVEN_SUITS_SPRITE ? "sprite " : "",
                   look->suits & LIVEN_SUITS_CUT_OUT ? "cut-out " : "",
                   look->suits & LIVEN_SUITS_SCENE ? "scene " : "", NULL);

  set_look_key (klass, look, "liven:look", look->settings);
  set_look_key (klass, look, "liven:look-title", _ (look->title));
  set_look_key (klass, look, "liven:look-lifts", look->lifts ? "true" : NULL);
  set_look_key (klass, look, "liven:look-needs", translate (look->needs));
  set_look_key (klass, look, "liven:look-words", translate (look->words));
  set_look_key (klass, look, "liven:look-suits",
                look->suits ? g_strchomp (suits) : NULL);
  /* Tutorials are in English, so its names are found in every language. */
  set_look_key (klass, look, "liven:look-english-title", look->title);
  set_look_key (klass, look, "liven:look-english-words", look->words);
}

static void
describe_looks (GeglOperationClass *klass, const LivenLookInfo *looks)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const LivenLookInfo *look = looks; look->name; look++)
    {
      describe_look (klass, look);
      g_string_append_printf (names, "%s%s", names->len ? " " : "", look->name);
    }
  gegl_operation_class_set_key (klass, "liven:looks", names->str);
}

void
liven_effect_class_describe (gpointer klass, const LivenEffectInfo *info)
{
  const gchar      *group_title = _ (groups[info->group].title);
  g_autofree gchar *menu =
      g_strconcat ("<Image>/Filters/Liven/", group_title, NULL);

  /* There is no "op-version": GIMP drops a saved filter when that changes. */
  /* clang-format off */
  const gchar *keys[][2] = {
    { "name", info->name },
    { "title", _(info->title) },
    { "description", _(info->description) },
    { "categories", "artistic:animation" },
    { "position-dependent", "true" },
    { "needs-alpha", info->needs_alpha ? "true" : NULL },
    { "gimp:menu-path", menu },
    { "gimp:menu-label", _(info->menu_label) },
    { "liven:group", groups[info->group].name },
    { "liven:group-title", group_title },
    { "liven:words", translate (info->words) },
    { "liven:english-title", info->title },
    { "liven:english-words", info->words },
    { "liven:neutral", info->neutral },
    { "liven:one-way", info->one_way },
    { "liven:resizes", info->resizes },
    { "liven:paced", info->paced ? "true" : NULL },
    { "liven:moves-pixels", info->moves_pixels ? "true" : NULL },
    { "liven:removes", info->removes ? "true" : NULL },
    { "liven:sudden", info->sudden ? "true" : NULL },
    { "liven:reads-whole-input", info->reads_whole_input ? "true" : NULL },
    { "liven:shows-span", info->shows_span ? "true" : NULL },
    { "liven:extra-color", info->extra_color ? "true" : NULL },
    { "liven:setup-reads", info->setup_reads },
    { "liven:lifts", info->lifts },
    { "liven:slowest", info->slowest },
    { "liven:instruction-set", liven_use_avx2 ? "avx2" : "baseline" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i][1])
      gegl_operation_class_set_key (klass, keys[i][0], keys[i][1]);
  if (info->looks)
    describe_looks (klass, info->looks);
}
