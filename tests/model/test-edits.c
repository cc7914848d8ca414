/* What each edit does to the list of effects. */
#include "common/values/picture.h"
#include "drafts.h"
#include "plugin/model/titles.h"

static void
assert_dot (const LivenDraft *draft, guint index, int x, int y)
{
  g_autoptr (LivenMask) mask = liven_mask_decode (
      liven_step_get_text (
          liven_draft_find_step (draft, get_entry (draft, index).id), "mask"),
      NULL);
  GeglRectangle painted = liven_mask_find_painted (mask);

  g_assert_true (gegl_rectangle_equal_coords (&painted, x, y, 1, 1));
}

static void
test_order_on_a_layer (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  LivenEntry             sway = get_entry (draft, 0);

  g_assert_false (liven_draft_can_move (
      draft, sway, liven_draft_get_neighbor (draft, sway, -1)));
  liven_draft_move (draft, sway, liven_draft_get_neighbor (draft, sway, 1));
  assert_entries (draft, "1:foil 1:sway 0:mist");
  g_assert_true (liven_draft_has_changes (draft));
  liven_draft_move (draft, sway, liven_draft_get_neighbor (draft, sway, -1));
  g_assert_false (liven_draft_has_changes (draft));

  liven_draft_duplicate (draft, sway);
  assert_entries (draft, "1:sway 1:sway 1:foil 0:mist");
  g_assert_cmpint (draft->selected.id, ==, get_entry (draft, 1).id);
}

static void
test_blink_goes_beneath_what_moves (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();

  liven_draft_add (draft, TREE, parse_step ("liven:blink"));
  assert_entries (draft, "1:blink 1:sway 1:foil 0:mist");
  g_assert_cmpint (draft->selected.id, ==, get_entry (draft, 0).id);
  liven_draft_add (draft, 0, parse_step ("liven:ripple"));
  liven_draft_add (draft, 0, parse_step ("liven:blink"));
  assert_entries (draft, "1:blink 1:sway 1:foil 0:mist 0:blink 0:ripple");
}

static void
test_covered_filter_keeps_its_place (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  LivenEntry sway = get_entry (draft, 0), foil = get_entry (draft, 1);

  liven_scene_find_filter (draft->scene, SWAY)->covered = TRUE;
  g_assert_false (liven_draft_can_move (draft, foil, sway));
  g_assert_false (liven_draft_can_move (draft, sway, (LivenEntry) { TREE }));
  g_assert_true (liven_draft_can_move (draft, sway, (LivenEntry) { SKY }));
  liven_draft_duplicate (draft, sway);
  assert_entries (draft, "1:sway 1:foil 1:sway 0:mist");
}

static void
test_what_was_drawn_stays_on_the_canvas (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autofree char       *mask = encode_dot (3, 4);

  liven_draft_add (draft, TREE, parse_step ("liven:flow 'arrows=0,0 1,0.5'"));
  set_value (draft, draft->selected, "mask", mask, FALSE);
  liven_draft_move (draft, draft->selected, (LivenEntry) { SKY });
  assert_entries (draft, "1:sway 1:foil 2:flow 0:mist");
  assert_dot (draft, 2, 13, 9);
  g_assert_cmpstr (
      liven_step_get_text (liven_draft_find_step (draft, draft->selected.id),
                           "arrows"),
      ==, "0.25,0.25 0.75,0.5");

  liven_draft_copy_mask (draft, get_entry (draft, 2), get_entry (draft, 0));
  liven_draft_copy_mask (draft, get_entry (draft, 0), get_entry (draft, 3));
  assert_dot (draft, 0, 3, 4);
  assert_dot (draft, 3, 13, 9);
}

static void
assert_title (const LivenDraft *draft, const char *expected)
{
  g_autofree char *title =
      liven_step_get_title (liven_draft_find_step (draft, SWAY));

  g_assert_cmpstr (title, ==, expected);
}

static void
test_title_claims_only_a_look_that_it_has (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autofree char       *mask = encode_dot (3, 4);
  LivenEntry             sway = get_entry (draft, 0);

  liven_draft_set_look (draft, sway, "flag");
  set_value (draft, sway, "mask", mask, FALSE);
  assert_title (draft, "Sway · Flag");
  set_value (draft, sway, "cycles", "5", FALSE);
  assert_title (draft, "Sway");
  liven_draft_rename (draft, sway, " Old oak ");
  assert_title (draft, "Old oak");
}

static void
test_reset_keeps_what_was_drawn (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autofree char       *mask = encode_dot (3, 4);

  liven_draft_add (draft, TREE, parse_step ("liven:flow cycles=3"));
  set_value (draft, draft->selected, "cycles", "5", FALSE);
  set_value (draft, draft->selected, "mask", mask, FALSE);
  liven_draft_reset_values (draft, draft->selected);
  g_assert_cmpfloat (
      liven_step_get_number (liven_draft_find_step (draft, draft->selected.id),
                             "cycles"),
      ==, 3);
  assert_dot (draft, 2, 3, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/edits/order", test_order_on_a_layer);
  g_test_add_func ("/edits/goes-first", test_blink_goes_beneath_what_moves);
  g_test_add_func ("/edits/covered", test_covered_filter_keeps_its_place);
  g_test_add_func ("/edits/other-layer",
                   test_what_was_drawn_stays_on_the_canvas);
  g_test_add_func ("/edits/title", test_title_claims_only_a_look_that_it_has);
  g_test_add_func ("/edits/reset", test_reset_keeps_what_was_drawn);
  return g_test_run ();
}
