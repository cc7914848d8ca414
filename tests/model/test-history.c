/* One history for every edit. */
#include "drafts.h"
#include "lib/chain/looks/looks.h"
#include "plugin/model/draft-text.h"

#define SEEDS 150
#define EDITS 30

static LivenEntry
pick_entry (const LivenDraft *draft, GRand *dice)
{
  return get_entry (draft, g_rand_int_range (dice, 0, draft->entries->len));
}

static void
change_values (LivenDraft *draft, GRand *dice)
{
  LivenEntry     entry = pick_entry (draft, dice);
  g_auto (GStrv) looks =
      liven_list_looks (liven_draft_find_step (draft, entry.id)->name);
  int              number = g_rand_int_range (dice, 0, 3);
  g_autofree char *text = g_strdup_printf ("%d", number);
  g_autofree char *mask = encode_dot (number, 1);

  switch (g_rand_int_range (dice, 0, 8))
    {
    case 0:
    case 1:
      set_value (draft, entry, "cycles", text, g_rand_boolean (dice));
      break;
    case 2:
      set_value (draft, entry, "mask", mask, FALSE);
      break;
    case 3:
      liven_draft_set_look (draft, entry, looks[number]);
      break;
    case 4:
      liven_draft_switch (draft, entry, number > 0);
      break;
    case 5:
      liven_draft_rename (draft, entry, number ? text : "");
      break;
    case 6:
      liven_draft_copy_mask (draft, pick_entry (draft, dice), entry);
      break;
    default:
      liven_draft_reset_values (draft, entry);
    }
}

static void
edit_at_random (LivenDraft *draft, GRand *dice)
{
  int layer = g_rand_int_range (dice, 0, SKY + 1);

  switch (draft->entries->len ? g_rand_int_range (dice, 0, 14) : 0)
    {
    case 0:
      liven_draft_add (draft, layer, parse_step ("liven:flow look=lava"));
      break;
    case 1:
      liven_draft_remove (draft, pick_entry (draft, dice));
      break;
    case 2:
      liven_draft_duplicate (draft, pick_entry (draft, dice));
      break;
    case 3:
      liven_draft_move (draft, pick_entry (draft, dice),
                        (LivenEntry) { layer });
      break;
    case 4:
    case 5:
      {
        LivenEntry entry = pick_entry (draft, dice);

        liven_draft_move (draft, entry, pick_entry (draft, dice));
      }
      break;
    case 6:
      set_frames (draft, layer ? "12" : "48");
      break;
    case 7:
      (layer ? liven_draft_undo : liven_draft_revert) (draft);
      break;
    default:
      change_values (draft, dice);
    }
}

static void
assert_draft (const LivenDraft *draft, const char *expected)
{
  g_autofree char *text = describe_draft (draft);

  g_assert_cmpstr (text, ==, expected);
}

/* Each step back and forth must give the draft that was there at the time. */
static void
test_any_edits_can_be_undone_and_redone (void)
{
  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (GRand)      dice = g_rand_new_with_seed (seed);
      g_autoptr (LivenDraft) draft = new_draft ();
      g_autoptr (GPtrArray)  seen = g_ptr_array_new_with_free_func (g_free);

      g_ptr_array_add (seen, describe_draft (draft));
      for (int i = 0; i < EDITS; i++)
        {
          edit_at_random (draft, dice);
          g_ptr_array_set_size (seen, MAX (draft->history.done, 1));
          if (draft->history.done > 0)
            g_ptr_array_add (seen, describe_draft (draft));
        }

      for (guint i = seen->len - 1; i-- > 0;)
        {
          liven_draft_undo (draft);
          assert_draft (draft, seen->pdata[i]);
        }
      g_assert_null (liven_history_peek (&draft->history, FALSE));
      g_assert_false (liven_draft_has_changes (draft));
      for (guint i = 1; i < seen->len; i++)
        {
          liven_draft_redo (draft);
          assert_draft (draft, seen->pdata[i]);
        }
    }
}

static void
test_any_draft_comes_back_from_its_text (void)
{
  for (int seed = 0; seed < SEEDS / 3; seed++)
    {
      g_autoptr (GRand)      dice = g_rand_new_with_seed (seed);
      g_autoptr (LivenDraft) draft = new_draft ();
      g_autoptr (LivenDraft) later = new_draft ();
      g_autofree char       *first = describe_draft (draft);

      for (int i = 0; i < EDITS; i++)
        edit_at_random (draft, dice);

      g_autofree char *last = describe_draft (draft);
      g_autofree char *text = liven_draft_to_text (draft);

      g_assert_true (liven_draft_restore (later, text, NULL));
      assert_draft (later, last);
      liven_draft_undo (later);
      assert_draft (later, first);
    }
}

static void
test_damaged_text_changes_nothing (void)
{
  static const char *const texts[] = {
    "no keys", "[liven]\nversion=2\nchain=\n",
    "[liven]\nchain=\n[effect 1]\nchain=liven:sway lean=far\n"
  };
  g_autoptr (LivenDraft) draft = new_draft ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (liven_draft_restore (draft, texts[i], &error));
      g_assert_nonnull (error);
      g_assert_false (liven_draft_has_changes (draft));
    }
}

static void
test_removed_effect_comes_back_with_its_mask (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autofree char       *mask = encode_dot (3, 4);
  LivenEntry sway = get_entry (draft, 0), foil = get_entry (draft, 1);

  set_value (draft, foil, "mask", mask, FALSE);
  set_value (draft, sway, "mask", mask, FALSE);
  liven_draft_remove (draft, sway);
  assert_entries (draft, "1:foil 0:mist");
  liven_draft_undo (draft);

  assert_entries (draft, "1:sway 1:foil 0:mist");
  g_assert_cmpint (draft->selected.id, ==, SWAY);
  for (int id = SWAY; id <= FOIL; id++)
    g_assert_cmpstr (
        liven_step_get_text (liven_draft_find_step (draft, id), "mask"), ==,
        mask);
}

static void
test_a_drag_is_one_step_that_can_be_cancelled (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  LivenEntry             sway = get_entry (draft, 0);

  set_value (draft, sway, "lean", "0.6", TRUE);
  set_value (draft, sway, "lean", "0.75", TRUE);
  liven_draft_seal (draft);
  set_value (draft, sway, "lean", "0.8", TRUE);
  set_value (draft, sway, "lean", "0.9", TRUE);
  g_assert_cmpuint (draft->history.done, ==, 2);

  liven_draft_cancel_edit (draft);
  liven_draft_cancel_edit (draft);
  liven_draft_redo (draft);
  g_assert_cmpfloat (
      liven_step_get_number (liven_draft_find_step (draft, SWAY), "lean"), ==,
      0.75);
  liven_draft_select (draft, get_entry (draft, 2));
  liven_draft_undo (draft);
  g_assert_false (liven_draft_has_changes (draft));
  g_assert_cmpint (draft->selected.id, ==, SWAY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/history/any-edits",
                   test_any_edits_can_be_undone_and_redone);
  g_test_add_func ("/history/removed",
                   test_removed_effect_comes_back_with_its_mask);
  g_test_add_func ("/history/drag",
                   test_a_drag_is_one_step_that_can_be_cancelled);
  g_test_add_func ("/text/any-draft", test_any_draft_comes_back_from_its_text);
  g_test_add_func ("/text/damaged", test_damaged_text_changes_nothing);
  return g_test_run ();
}
