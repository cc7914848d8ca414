#include "drafts.h"

#include <string.h>

#include "common/values/picture.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/text/values.h"

LivenStep *
parse_step (const char *text)
{
  g_autoptr (LivenChain) chain = liven_chain_parse (text, NULL);

  return g_ptr_array_steal_index (chain, 0);
}

static void
add_layer (LivenScene *scene, int id, const char *name, GeglRectangle box)
{
  LivenSceneLayer layer = { .id = id,
                            .tattoo = 10 + id,
                            .name = g_strdup (name),
                            .box = box,
                            .visible = TRUE,
                            .shows = TRUE };

  g_ptr_array_add (scene->layers, g_memdup2 (&layer, sizeof layer));
}

static void
add_saved_filter (LivenScene *scene, int id, const char *text)
{
  LivenFilter *filter = liven_scene_add_filter (scene, TREE, parse_step (text));

  filter->id = filter->gimp_id = id;
  filter->place = id - SWAY;
  filter->saved = liven_step_copy (filter->step);
}

LivenScene *
read_scene (void)
{
  LivenScene *scene = liven_scene_new ();

  scene->canvas = (GeglRectangle) { 0, 0, 40, 20 };
  add_layer (scene, TREE, "tree", (GeglRectangle) { 10, 5, 20, 10 });
  add_layer (scene, SKY, "sky", scene->canvas);
  add_saved_filter (scene, SWAY, "liven:sway lean=0.5");
  add_saved_filter (scene, FOIL, "liven:foil");
  return scene;
}

LivenDraft *
new_draft (void)
{
  GHashTable *settings = liven_settings_new ();

  liven_settings_set (settings, "frames", "24");
  return liven_draft_new (read_scene (), liven_chain_parse ("liven:mist", NULL),
                          settings, FALSE);
}

LivenEntry
get_entry (const LivenDraft *draft, guint index)
{
  return g_array_index (draft->entries, LivenEntry, index);
}

void
set_value (LivenDraft *draft, LivenEntry entry, const char *name,
           const char *text, gboolean goes_on)
{
  GParamSpec *property =
      liven_step_find_property (liven_draft_find_step (draft, entry.id), name);
  g_auto (GValue) value = G_VALUE_INIT;

  g_assert_true (liven_parse_value (name, property, text, &value, NULL));
  liven_draft_set_value (draft, entry, property, &value, goes_on);
}

void
set_frames (LivenDraft *draft, const char *text)
{
  liven_draft_begin_edit (draft);
  liven_settings_set (draft->settings, "frames", text);
  liven_draft_end_edit (draft, &(LivenEdit) { "Frames", .about = "frames" });
}

char *
encode_dot (int x, int y)
{
  g_autoptr (LivenMask) mask = liven_mask_new (20, 10);

  mask->pixels[y * mask->width + x] = 255;
  return liven_mask_encode (mask);
}

void
assert_entries (const LivenDraft *draft, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < draft->entries->len; i++)
    g_string_append_printf (
        text, "%s%d:%s", i ? " " : "", get_entry (draft, i).layer,
        liven_draft_find_step (draft, get_entry (draft, i).id)->name
            + strlen ("liven:"));
  g_assert_cmpstr (text->str, ==, expected);
}

char *
describe_draft (const LivenDraft *draft)
{
  GString *text =
      g_string_new (g_hash_table_lookup (draft->settings, "frames"));

  for (guint i = 0; i < draft->entries->len; i++)
    {
      LivenEntry             entry = get_entry (draft, i);
      g_autoptr (LivenChain) chain = liven_chain_new ();

      g_ptr_array_add (
          chain, liven_step_copy (liven_draft_find_step (draft, entry.id)));

      g_autofree char *values = liven_chain_to_text (chain);

      g_string_append_printf (text, "\n%d %s", entry.layer, values);
    }
  return g_string_free (text, FALSE);
}
