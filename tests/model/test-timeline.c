/* Keys and spans, as the timeline edits them. */
#include "drafts.h"
#include "plugin/model/key-edits.h"
#include "plugin/model/playhead.h"
#include "plugin/model/rest.h"
#include "plugin/model/span.h"

static LivenDraft *
new_draft_with (const char *text)
{
  LivenDraft *draft = new_draft ();

  liven_draft_add (draft, SKY, parse_step (text));
  return draft;
}

static LivenStep *
get_step (const LivenDraft *draft)
{
  return liven_draft_find_step (draft, draft->selected.id);
}

static void
assert_keys (const LivenDraft *draft, const char *expected)
{
  g_assert_cmpstr (liven_step_get_text (get_step (draft), "keys"), ==,
                   expected);
}

static LivenKeyPlace
get_place (const LivenDraft *draft, const char *name, double time)
{
  return (LivenKeyPlace) { draft->selected,
                           liven_step_find_property (get_step (draft), name),
                           time };
}

static void
toggle_key (LivenDraft *draft, const char *name, double time)
{
  liven_draft_seek (draft, time);
  liven_draft_toggle_key (draft, draft->selected,
                          get_place (draft, name, time).property);
}

static void
test_a_keyed_value_sets_keys_and_stays_closed (void)
{
  g_autoptr (LivenDraft) draft = new_draft_with ("liven:mist strength=0.5");

  toggle_key (draft, "strength", 0);
  set_value (draft, draft->selected, "strength", "0", TRUE);
  liven_draft_seek (draft, 0.25);
  set_value (draft, draft->selected, "strength", "1", TRUE);
  assert_keys (draft, "strength={ 0=0:smooth 0.25=1:smooth 1=0:smooth }");

  liven_draft_undo (draft);
  assert_keys (draft, "strength={ 0=0:smooth 1=0:smooth }");
  toggle_key (draft, "strength", 0);
  toggle_key (draft, "strength", 1);
  assert_keys (draft, "");
  g_assert_cmpfloat (liven_step_get_number (get_step (draft), "strength"), ==,
                     0);
}

static void
test_a_point_is_keyed_whole (void)
{
  g_autoptr (LivenDraft) draft =
      new_draft_with ("liven:dissolve center-y=0.25");

  liven_settings_set (draft->settings, "timing", "once");
  toggle_key (draft, "center-x", 0);
  assert_keys (draft, "center-x={ 0=0.5:smooth } center-y={ 0=0.25:smooth }");
}

static void
test_keys_that_a_drag_passes_come_back (void)
{
  g_autoptr (LivenDraft) draft =
      new_draft_with ("liven:mist 'keys=strength={ 0=0 0.25=1 0.5=0.5 }'");
  g_autoptr (LivenStep) original = liven_step_copy (get_step (draft));
  LivenKeyPlace         place = get_place (draft, "strength", 0.25);

  liven_draft_move_keys (draft, &place, original, 0.5, FALSE);
  assert_keys (draft, "strength={ 0=0 0.5=1 }");
  liven_draft_move_keys (draft, &place, original, 0.75, TRUE);
  liven_draft_ease_keys (draft, &place, LIVEN_EASE_BACK);
  assert_keys (draft, "strength={ 0=0 0.25=1:back 0.5=0.5 0.75=1 }");
  liven_draft_undo (draft);
  liven_draft_undo (draft);
  g_assert_true (liven_steps_are_equal (get_step (draft), original));
}

static void
drag_span (LivenDraft *draft, double start, double end)
{
  g_autoptr (LivenStep) original = liven_step_copy (get_step (draft));
  LivenSpan             span;

  liven_draft_set_span (draft, draft->selected, original,
                        (LivenSpan) { start, end });
  g_assert_true (liven_step_get_span (get_step (draft), &span));
  g_assert_cmpfloat (span.start, ==, start);
  g_assert_cmpfloat (span.end, ==, end);
}

static void
test_a_bar_eases_an_effect_in_and_out (void)
{
  g_autoptr (LivenDraft) draft = new_draft_with ("liven:mist strength=0.5");

  drag_span (draft, 0.2, 1);
  assert_keys (
      draft,
      "strength={ 0.2=0:smooth 0.4=0.5:smooth 0.8=0.5:smooth 1=0:smooth }");
  drag_span (draft, 0.2, 0.6);
  assert_keys (
      draft,
      "strength={ 0.2=0:smooth 0.3=0.5:smooth 0.5=0.5:smooth 0.6=0:smooth }");
  drag_span (draft, 0, 1);
  assert_keys (draft, "");
  g_assert_cmpfloat (liven_step_get_number (get_step (draft), "strength"), ==,
                     0.5);
}

static void
test_a_bar_stretches_the_users_own_keys (void)
{
  g_autoptr (LivenDraft) draft =
      new_draft_with ("liven:mist 'keys=strength={ 0=0 0.5=1:out 1=0 }'");

  drag_span (draft, 0.5, 1);
  assert_keys (draft, "strength={ 0.5=0 0.75=1:out 1=0 }");
}

static void
test_a_dissolve_runs_within_its_bar_and_rests_whole (void)
{
  g_autoptr (LivenDraft) draft =
      new_draft_with ("liven:dissolve look=teleport");

  drag_span (draft, 0.25, 0.75);
  assert_keys (draft, "");
  g_assert_cmpfloat (liven_step_get_number (get_step (draft), "phase-start"),
                     ==, 0.25);
  liven_draft_rest_filters (draft);
  g_assert_cmpfloat (liven_step_get_number (get_step (draft), "phase"), >=,
                     0.7);
}

static void
test_a_flash_rests_where_the_art_shows (void)
{
  g_autoptr (LivenDraft) draft =
      new_draft_with ("liven:flash phase=0.2 rise=0 fade=0 duration=0.5");

  liven_draft_rest_filters (draft);

  double phase = liven_step_get_number (get_step (draft), "phase");

  g_assert_cmpfloat (phase, >=, 0.5);
  g_assert_cmpfloat (phase, <, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/keys/closed",
                   test_a_keyed_value_sets_keys_and_stays_closed);
  g_test_add_func ("/keys/point", test_a_point_is_keyed_whole);
  g_test_add_func ("/keys/drag", test_keys_that_a_drag_passes_come_back);
  g_test_add_func ("/span/eases", test_a_bar_eases_an_effect_in_and_out);
  g_test_add_func ("/span/stretches", test_a_bar_stretches_the_users_own_keys);
  g_test_add_func ("/span/dissolve",
                   test_a_dissolve_runs_within_its_bar_and_rests_whole);
  g_test_add_func ("/span/flash", test_a_flash_rests_where_the_art_shows);
  return g_test_run ();
}
