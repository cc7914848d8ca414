/* One depth for a layer, and one camera for a scene of layers. */

#include "common/values/depth.h"
#include "drafts.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/step-depth.h"
#include "plugin/model/depths.h"
#include "plugin/model/distances.h"

static const char *
depth_of (const LivenDraft *draft, guint index)
{
  return liven_step_get_depth (
      liven_draft_find_step (draft, get_entry (draft, index).id));
}

static void
shares_a_depth (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autoptr (LivenDepth) depth = liven_depth_new (40, 20);
  g_autofree char       *text = liven_depth_encode (depth);

  liven_draft_add (draft, SKY, parse_step ("liven:lightning"));
  liven_draft_add (draft, SKY, parse_step ("liven:particles"));
  liven_draft_set_depth (draft, draft->selected, text);
  g_assert_cmpstr (depth_of (draft, 2), ==, text);
  g_assert_cmpstr (depth_of (draft, 3), ==, text);
  g_assert_cmpstr (liven_draft_get_depth (draft, 0), ==, "");
  liven_draft_undo (draft);
  g_assert_cmpstr (liven_draft_get_depth (draft, SKY), ==, "");
  liven_draft_redo (draft);

  liven_draft_add (draft, SKY, parse_step ("liven:camera"));
  liven_draft_add (draft, SKY, parse_step ("liven:mist"));
  assert_entries (
      draft, "1:sway 1:foil 2:lightning 2:particles 2:mist 2:camera 0:mist");
  g_assert_cmpstr (depth_of (draft, 4), ==, text);
  g_assert_cmpstr (depth_of (draft, 5), ==, text);

  liven_draft_move (draft, get_entry (draft, 2), (LivenEntry) { SKY });
  assert_entries (
      draft, "1:sway 1:foil 2:particles 2:mist 2:lightning 2:camera 0:mist");
}

static void
spreads_a_camera_over_layers (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();

  for (guint i = 0; i < draft->scene->layers->len; i++)
    ((LivenSceneLayer *) draft->scene->layers->pdata[i])->shows = TRUE;
  liven_draft_add (draft, TREE, parse_step ("liven:camera motion=sway"));
  assert_entries (draft, "1:sway 1:foil 0:mist 0:camera");

  g_autoptr (LivenScene) scene = liven_scene_copy (draft->scene);
  g_autoptr (LivenChain) chain = liven_chain_copy (draft->chain);

  liven_spread_cameras (scene, chain);
  g_assert_cmpuint (chain->len, ==, 1);
  for (int layer = TREE; layer <= SKY; layer++)
    {
      g_autoptr (GPtrArray) filters = liven_scene_list_filters (scene, layer);
      const LivenStep      *last =
          ((LivenFilter *) filters->pdata[filters->len - 1])->step;

      g_assert_cmpstr (liven_step_get_text (last, "motion"), ==, "sway");
      g_assert_cmpfloat (liven_step_get_number (last, "distance"), ==,
                         layer == SKY);
    }
}

static void
settles_a_chain (void)
{
  static const char     *names[] = { "liven:mist", "liven:camera", "liven:foil",
                                     "gegl:crop", "liven:mist" };
  g_autoptr (LivenChain) chain = liven_chain_parse (
      "liven:camera depth-map=auto liven:mist liven:foil gegl:crop liven:mist",
      NULL);

  liven_chain_settle_depth (chain);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_cmpstr (((LivenStep *) chain->pdata[i])->name, ==, names[i]);
      g_assert_cmpstr (liven_step_get_depth (chain->pdata[i]), ==,
                       i < 2 ? "auto" : "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/depths/shared", shares_a_depth);
  g_test_add_func ("/depths/layers", spreads_a_camera_over_layers);
  g_test_add_func ("/depths/chain", settles_a_chain);
  return g_test_run ();
}
