/* A card has one tilt, in the dialog and in a chain; and a picture that an
 * effect holds follows its layer. */
#include "common/values/rgba.h"
#include "drafts.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/step-tilt.h"
#include "plugin/model/picked.h"
#include "plugin/model/places/placing.h"

static void
assert_tilt (const LivenDraft *draft, int id, const char *motion, double tilt)
{
  const LivenStep *step = liven_draft_find_step (draft, id);

  g_assert_cmpstr (liven_step_get_text (step, "motion"), ==, motion);
  g_assert_cmpfloat (liven_step_get_number (step, "tilt"), ==, tilt);
}

static LivenEntry
add (LivenDraft *draft, int layer, const char *text)
{
  liven_draft_add (draft, layer, parse_step (text));
  return draft->selected;
}

static void
test_dialog (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  LivenEntry             elsewhere = add (draft, SKY, "liven:foil");
  LivenEntry             card = add (draft, TREE, "liven:card-tilt look=rock");
  LivenEntry             sequins = add (draft, TREE, "liven:mirror-ball");

  add (draft, TREE, "liven:deep-window");
  assert_entries (draft, "1:sway 1:deep-window 1:foil 1:mirror-ball "
                         "1:card-tilt 2:foil 0:mist");
  assert_tilt (draft, FOIL, "rock", 28);
  assert_tilt (draft, sequins.id, "rock", 28);
  assert_tilt (draft, elsewhere.id, "orbit", 20);

  set_value (draft, sequins, "tilt", "9", FALSE);
  assert_tilt (draft, card.id, "rock", 9);
  liven_draft_set_look (draft, (LivenEntry) { TREE, FOIL }, "gold");
  assert_tilt (draft, FOIL, "rock", 9);
  g_assert_cmpstr (liven_step_find_look (liven_draft_find_step (draft, FOIL)),
                   ==, "gold");

  liven_draft_set_look (draft, card, "flip");
  assert_tilt (draft, FOIL, "flip", 20);
  liven_draft_undo (draft);
  assert_tilt (draft, FOIL, "rock", 9);
  assert_tilt (draft, card.id, "rock", 9);
}

static void
test_whole_frame (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();

  set_value (draft, (LivenEntry) { TREE, FOIL }, "tilt", "7", FALSE);

  LivenEntry card = add (draft, 0, "liven:card-tilt");

  assert_tilt (draft, card.id, "orbit", 7);
  set_value (draft, card, "motion", "flick", FALSE);
  assert_tilt (draft, FOIL, "flick", 7);
}

static void
test_chains (void)
{
  static const char *const cases[][2] = {
    { "liven:foil liven:card-tilt motion=rock cycles=2",
      "liven:foil motion=rock cycles=2 liven:card-tilt motion=rock cycles=2" },
    { "liven:foil tilt=9 gegl:invert-linear liven:card-tilt",
      "liven:foil tilt=9 gegl:invert-linear liven:card-tilt tilt=9" },
    { "liven:foil tilt=20 liven:mirror-ball liven:card-tilt tilt=30",
      "liven:foil tilt=20 liven:mirror-ball tilt=30 liven:card-tilt tilt=30" },
    { "liven:foil liven:card-tilt tilt={ 0=0 1=9 }",
      "liven:foil tilt={ 0=0 1=9 } liven:card-tilt tilt={ 0=0 1=9 }" },
    { "liven:card-tilt tilt=5 liven:card-tilt",
      "liven:card-tilt tilt=5 liven:card-tilt" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LivenChain) chain = liven_chain_parse (cases[i][0], NULL);
      g_autoptr (LivenChain) expected = liven_chain_parse (cases[i][1], NULL);

      liven_chain_settle_tilt (chain);
      for (guint j = 0; j < chain->len; j++)
        g_assert_true (
            liven_steps_are_equal (chain->pdata[j], expected->pdata[j]));
    }
}

static void
test_picture_follows (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  LivenSceneLayer       *sky = liven_scene_find_layer (draft->scene, SKY);
  guint8                 pixels[] = { 1, 2, 3, 255, 4, 5, 6, 255 };
  LivenRgba              picture = {
    { liven_layer_get_origin (sky), 20, 10, { 3, 4, 2, 1 } }, 2, 1, pixels
  };
  g_autofree char *text = liven_rgba_encode (&picture);
  LivenEntry       blink = add (draft, TREE, "liven:blink");

  g_assert_false (liven_scene_is_picked (draft->scene, sky));
  set_value (draft, blink, "closed", text, FALSE);
  g_assert_true (liven_scene_is_picked (draft->scene, sky));

  LivenStep *step = liven_draft_find_step (draft, blink.id);

  liven_step_place (step, &(LivenAffine) { .xx = -1, .yy = 1, .x0 = 1 }, 20,
                    10);

  g_autoptr (LivenRgba) flipped =
      liven_rgba_decode (liven_step_get_text (step, "closed"), NULL);

  g_assert_true (gegl_rectangle_equal_coords (&flipped->head.box, 15, 4, 2, 1));
  g_assert_cmpmem (flipped->pixels, 4, pixels + 4, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/card/dialog", test_dialog);
  g_test_add_func ("/card/whole-frame", test_whole_frame);
  g_test_add_func ("/card/chains", test_chains);
  g_test_add_func ("/card/picture", test_picture_follows);
  return g_test_run ();
}
