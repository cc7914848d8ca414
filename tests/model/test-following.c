/* A draft whose image changes under it. */
#include "drafts.h"
#include "lib/picture/likeness.h"
#include "plugin/model/draft-text.h"
#include "plugin/model/places/follow.h"

static void
follow_edit (LivenDraft *draft, const char *name, const char *text)
{
  g_autoptr (LivenScene) newer = read_scene ();
  LivenFilter           *sway = liven_scene_find_filter (newer, SWAY);

  liven_step_set_text (sway->step, name, text);
  liven_step_set_text (sway->saved, name, text);
  liven_draft_follow (draft, newer);
}

static void
follow_flattening (LivenDraft *draft)
{
  g_autoptr (LivenScene) flat = read_scene ();

  g_ptr_array_set_size (flat->filters, 0);
  g_ptr_array_remove_index (flat->layers, 0);
  liven_draft_follow (draft, flat);
}

static double
get_number (const LivenDraft *draft, const char *name)
{
  return liven_step_get_number (liven_draft_find_step (draft, SWAY), name);
}

static void
test_undo_leaves_what_was_done_in_gimp (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();

  set_value (draft, get_entry (draft, 0), "cycles", "3", FALSE);
  liven_draft_move (draft, get_entry (draft, 1), get_entry (draft, 0));
  follow_edit (draft, "lean", "-0.25");
  assert_entries (draft, "1:foil 1:sway 0:mist");
  g_assert_cmpfloat (get_number (draft, "cycles"), ==, 3);

  liven_draft_undo (draft);
  liven_draft_undo (draft);
  g_assert_cmpfloat (get_number (draft, "cycles"), ==, 1);
  g_assert_cmpfloat (get_number (draft, "lean"), ==, -0.25);
  g_assert_false (liven_draft_has_changes (draft));
}

static void
paint_and_add (LivenDraft *draft)
{
  g_autofree char *mask = encode_dot (3, 4);

  set_value (draft, get_entry (draft, 0), "mask", mask, FALSE);
  liven_draft_add (draft, TREE, parse_step ("liven:flow"));
  set_value (draft, draft->selected, "mask", mask, FALSE);
}

static void
test_strokes_outlast_flattening_and_its_undo (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autoptr (LivenDraft) later = new_draft ();
  g_autoptr (LivenScene) back = read_scene ();

  paint_and_add (draft);

  g_autofree char *painted = describe_draft (draft);

  follow_flattening (draft);
  assert_entries (draft, "0:mist");

  g_autofree char *text = liven_draft_to_text (draft);

  liven_draft_follow (draft, back);
  g_assert_true (liven_draft_restore (later, text, NULL));

  g_autofree char *returned = describe_draft (draft);
  g_autofree char *restored = describe_draft (later);

  g_assert_cmpstr (returned, ==, painted);
  g_assert_cmpstr (restored, ==, painted);
}

static void
test_restored_effects_of_a_lost_layer_go_on_the_frame (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autoptr (LivenDraft) later = new_draft ();

  paint_and_add (draft);
  follow_flattening (later);

  g_autofree char *text = liven_draft_to_text (draft);

  g_assert_true (liven_draft_restore (later, text, NULL));
  assert_entries (later, "0:sway 0:foil 0:flow 0:mist");
}

static void
test_strokes_win_over_a_mask_from_gimp (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autofree char       *mine = encode_dot (3, 4), *other = encode_dot (0, 0);

  set_value (draft, get_entry (draft, 0), "mask", mine, FALSE);
  follow_edit (draft, "mask", other);
  g_assert_cmpstr (
      liven_step_get_text (liven_draft_find_step (draft, SWAY), "mask"), ==,
      mine);
}

/* Noise, which looks the same for the same seed. */
static GBytes *
look_at_noise (const GeglRectangle *box, int seed, gboolean flipped)
{
  g_autoptr (GRand)      dice = g_rand_new_with_seed (seed);
  g_autoptr (GeglBuffer) picture =
      gegl_buffer_new (GEGL_RECTANGLE (0, 0, box->width, box->height),
                       babl_format ("R'G'B' u8"));

  for (int y = 0; y < box->height; y++)
    for (int x = 0; x < box->width; x++)
      gegl_buffer_set (
          picture, GEGL_RECTANGLE (flipped ? box->width - 1 - x : x, y, 1, 1),
          0, NULL, &(guint32) { g_rand_int (dice) }, 0);
  return liven_likeness_new (box->width, box->height, liven_fetch_from_buffer,
                             picture);
}

static void
follow_noise (LivenDraft *draft, int seed, gboolean flipped, int tree_width)
{
  g_autoptr (LivenScene) newer = read_scene ();
  LivenSceneLayer       *tree = liven_scene_find_layer (newer, TREE);

  tree->box.width = tree_width;
  tree->likeness = look_at_noise (&tree->box, seed, flipped);
  newer->likeness = look_at_noise (&newer->canvas, seed, flipped);
  newer->digest = g_strdup_printf ("%d %d", seed, flipped);
  liven_draft_follow (draft, newer);
}

static void
assert_text (const LivenDraft *draft, int id, const char *name,
             const char *text)
{
  g_assert_cmpstr (
      liven_step_get_text (liven_draft_find_step (draft, id), name), ==, text);
}

static void
test_strokes_and_their_history_follow_a_flip (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autofree char       *first = encode_dot (3, 4), *second = encode_dot (5, 1);
  g_autofree char       *first_flipped = encode_dot (16, 4),
                  *second_flipped = encode_dot (14, 1);

  follow_noise (draft, 1, FALSE, 20);
  set_value (draft, get_entry (draft, 0), "mask", first, FALSE);
  set_value (draft, get_entry (draft, 0), "mask", second, FALSE);
  liven_draft_add (draft, 0,
                   parse_step ("liven:flow arrows='0.1,0.2 0.3,0.2'"));

  int flow = draft->selected.id;

  follow_noise (draft, 1, TRUE, 20);
  assert_text (draft, SWAY, "mask", second_flipped);
  assert_text (draft, flow, "arrows", "0.9,0.2 0.7,0.2");
  liven_draft_undo (draft);
  liven_draft_undo (draft);
  assert_text (draft, SWAY, "mask", first_flipped);
  liven_draft_redo (draft);
  liven_draft_redo (draft);
  assert_text (draft, flow, "arrows", "0.9,0.2 0.7,0.2");

  liven_draft_add (
      draft, 0, parse_step ("liven:puppet pins='0.1,0.2 to 0.3,0.2 turn 9'"));
  follow_noise (draft, 1, FALSE, 20);
  assert_text (draft, draft->selected.id, "pins", "0.9,0.2 to 0.7,0.2 turn -9");
}

static void
test_lost_place_is_told (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autofree char       *mask = encode_dot (3, 4);

  follow_noise (draft, 1, FALSE, 20);
  set_value (draft, get_entry (draft, 0), "mask", mask, FALSE);
  follow_noise (draft, 2, FALSE, 20);
  g_assert_null (liven_describe_lost (draft->scene, FALSE));
  follow_noise (draft, 3, FALSE, 27);

  g_autofree char *message = liven_describe_lost (draft->scene, FALSE);

  g_assert_true (g_pattern_match_simple ("*: tree.*", message));
  assert_text (draft, SWAY, "mask", mask);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/following/undo", test_undo_leaves_what_was_done_in_gimp);
  g_test_add_func ("/following/flatten",
                   test_strokes_outlast_flattening_and_its_undo);
  g_test_add_func ("/following/lost-layer",
                   test_restored_effects_of_a_lost_layer_go_on_the_frame);
  g_test_add_func ("/following/strokes-win",
                   test_strokes_win_over_a_mask_from_gimp);
  g_test_add_func ("/following/flip",
                   test_strokes_and_their_history_follow_a_flip);
  g_test_add_func ("/following/lost-place", test_lost_place_is_told);
  return g_test_run ();
}
