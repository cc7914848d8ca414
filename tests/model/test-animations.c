/* An image's named animations, in a draft. */
#include "drafts.h"
#include "plugin/model/animations/edits.h"
#include "plugin/model/animations/names.h"
#include "plugin/model/draft-text.h"

static void
add_animation (LivenDraft *draft, const char *name)
{
  g_autoptr (GHashTable) defaults = liven_settings_new ();

  liven_settings_set (defaults, "frames", "24");
  liven_draft_add_animation (draft, name, defaults);
}

/* "idle" has what the image had, with its foil off. "hit" is shown. */
static LivenDraft *
new_set (void)
{
  LivenDraft *draft = new_draft ();

  set_frames (draft, "12");
  liven_draft_switch (draft, get_entry (draft, 1), FALSE);
  liven_draft_rename_animation (draft, "idle");
  add_animation (draft, "hit");
  liven_draft_add (draft, TREE, parse_step ("liven:move"));
  liven_draft_add (draft, 0, parse_step ("liven:particles"));
  set_frames (draft, "5");
  return draft;
}

static void
assert_names (const LivenDraft *draft, const char *expected)
{
  g_auto (GStrv)   names = liven_draft_list_animations (draft);
  g_autofree char *all = g_strjoinv (" ", names);

  g_assert_cmpstr (all, ==, expected);
}

static void
assert_shows (const LivenDraft *draft, const char *entries, const char *frames,
              guint running)
{
  const GPtrArray *filters = draft->scene->filters;
  guint            count = 0;

  assert_entries (draft, entries);
  g_assert_cmpstr (g_hash_table_lookup (draft->settings, "frames"), ==, frames);
  for (guint i = 0; i < filters->len; i++)
    count += liven_scene_filter_shows (draft->scene, filters->pdata[i]);
  g_assert_cmpuint (count, ==, running);
}

static void
assert_idle (const LivenDraft *draft)
{
  assert_shows (draft, "1:sway 1:foil 0:mist", "12", 1);
  g_assert_true (liven_draft_find_step (draft, FOIL)->bypassed);
}

static void
assert_hit (const LivenDraft *draft)
{
  assert_shows (draft, "1:move 0:particles", "5", 1);
}

/* The image as it is once the draft's filters have been kept. */
static LivenScene *
keep (const LivenDraft *draft)
{
  LivenScene *scene = liven_scene_copy (draft->scene);

  for (guint i = 0; i < scene->filters->len; i++)
    {
      LivenFilter *filter = scene->filters->pdata[i];

      g_clear_pointer (&filter->saved, liven_step_free);
      filter->saved = liven_step_copy (filter->step);
      filter->gimp_id = 200 + (int) i;
      filter->place = (int) i;
    }
  return scene;
}

static LivenDraft *
reopen (const LivenDraft *draft, LivenScene *scene)
{
  LivenDraft *later =
      liven_draft_new (scene, liven_chain_copy (draft->chain),
                       liven_settings_copy (draft->settings), FALSE);

  liven_draft_take_animations (later, draft->animations);
  return later;
}

static void
test_older_image_is_one (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();

  assert_names (draft, "default");
  liven_settings_set (draft->settings, "tag", "walk");
  assert_names (draft, "walk");
  liven_draft_remove_animation (draft);
  liven_draft_show_animation (draft, 1);
  g_assert_null (liven_history_peek (&draft->history, FALSE));
}

static void
test_each_has_its_own (void)
{
  g_autoptr (LivenDraft) draft = new_set ();

  assert_names (draft, "idle hit");
  assert_hit (draft);
  liven_draft_show_animation (draft, 0);
  assert_idle (draft);

  liven_draft_duplicate_animation (draft, "calm");
  assert_shows (draft, "1:sway 1:foil 0:mist", "12", 1);
  set_value (draft, get_entry (draft, 0), "lean", "0.125", FALSE);
  liven_draft_show_animation (draft, 0);
  g_assert_cmpfloat (
      liven_step_get_number (liven_draft_find_step (draft, SWAY), "lean"), ==,
      0.5);

  liven_draft_remove_animation (draft);
  assert_names (draft, "hit calm");
  assert_hit (draft);
  g_assert_true (liven_scene_find_filter (draft->scene, SWAY)->removed);
}

static void
test_undo_and_redo (void)
{
  g_autoptr (LivenDraft) draft = new_set ();
  g_autoptr (GPtrArray)  seen = g_ptr_array_new_with_free_func (g_free);

  liven_draft_show_animation (draft, 0);
  liven_draft_duplicate_animation (draft, "calm");
  liven_draft_rename_animation (draft, "rest");
  liven_draft_show_animation (draft, 1);
  liven_draft_remove_animation (draft);
  while (liven_history_peek (&draft->history, FALSE))
    {
      g_ptr_array_add (seen, describe_draft (draft));
      liven_draft_undo (draft);
    }
  g_assert_cmpuint (seen->len, ==, 12);
  assert_names (draft, "default");
  g_assert_false (liven_draft_has_changes (draft));

  for (guint i = seen->len; i-- > 0;)
    {
      liven_draft_redo (draft);

      g_autofree char *now = describe_draft (draft);

      g_assert_cmpstr (now, ==, seen->pdata[i]);
    }
  assert_names (draft, "idle rest");
  liven_draft_revert (draft);
  assert_names (draft, "default");
  g_assert_false (liven_draft_has_changes (draft));
}

static void
test_there_and_back_changes_nothing (void)
{
  g_autoptr (LivenDraft) first = new_set ();
  g_autoptr (LivenDraft) draft = reopen (first, keep (first));

  g_assert_false (liven_draft_has_changes (draft));
  liven_draft_show_animation (draft, 0);
  assert_idle (draft);
  g_assert_true (liven_draft_has_changes (draft));
  liven_draft_show_animation (draft, 1);
  g_assert_false (liven_draft_has_changes (draft));
}

static void
test_new_one_keeps_the_poses (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();

  liven_draft_add (draft, SKY, parse_step ("liven:show phase-end=0.5"));
  add_animation (draft, "hit");
  assert_shows (draft, "2:show", "24", 1);
}

static void
test_what_is_done_in_gimp (void)
{
  g_autoptr (LivenDraft) first = new_set ();
  LivenScene            *scene = keep (first);
  LivenFilter           *added =
      liven_scene_add_filter (scene, SKY, parse_step ("liven:flow"));
  LivenFilter *pasted = liven_scene_add_filter (
      scene, SKY, parse_step ("liven:ripple animation=on:swim"));

  added->saved = liven_step_copy (added->step);
  pasted->saved = liven_step_copy (pasted->step);

  /* GIMP has a button that opens the eyes of all a layer's filters. */
  for (guint i = 0; i < scene->filters->len; i++)
    ((LivenFilter *) scene->filters->pdata[i])->step->bypassed = FALSE;

  g_autoptr (LivenDraft) draft = reopen (first, scene);

  assert_names (draft, "idle hit swim");
  assert_shows (draft, "1:move 2:flow 0:particles", "5", 2);
  liven_draft_show_animation (draft, 0);
  assert_idle (draft);
  liven_draft_show_animation (draft, 2);
  assert_shows (draft, "2:ripple", "5", 1);
}

static void
test_undo_in_gimp_under_the_dialog (void)
{
  g_autoptr (LivenDraft) first = new_set ();
  g_autoptr (LivenDraft) draft = reopen (first, keep (first));
  g_autoptr (LivenScene) before = read_scene ();

  liven_draft_follow (draft, before);
  assert_entries (draft, "0:particles");
  liven_draft_show_animation (draft, 0);
  assert_entries (draft, "1:sway 1:foil 0:mist");
}

static void
test_rescued (void)
{
  g_autoptr (LivenDraft) draft = new_set ();
  g_autoptr (LivenDraft) later = new_draft ();
  g_autofree char       *text = liven_draft_to_text (draft);

  g_assert_true (liven_draft_restore (later, text, NULL));
  assert_names (later, "idle hit");
  assert_hit (later);
  liven_draft_show_animation (later, 0);
  assert_idle (later);
}

static void
test_names (void)
{
  static const char *const refused[] = { "",      "  ",  "ALL",         "Idle",
                                         " idle", "a:b", "cafe\xcc\x81" };
  static const char *const files[][3] = {
    { "hero.gif", "idle", "hero-idle.gif" },
    { "a.b/hero.v2.webp", "../up", "a.b/hero.v2-.._up.webp" },
    { "out/%04d.png", "100%d", "out/100_d-%04d.png" },
    { "hero-%04d.png", "hit", "hero-hit-%04d.png" },
  };
  char              *names[] = { "idle", "a/b", "café", NULL };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (liven_check_animation_name (refused[i], names, NULL));
  g_assert_true (liven_check_animation_name ("idle 2", names, NULL));
  g_assert_cmpint (liven_choose_animation ("CAFÉ", names, NULL), ==, 2);
  g_assert_cmpint (liven_choose_animation ("run", names, &error), ==, -1);
  g_assert_true (g_str_has_suffix (error->message, "idle, a/b, café"));

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path =
          liven_name_animation_file (files[i][0], files[i][1]);

      g_assert_cmpstr (path, ==, files[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/animations/older-image", test_older_image_is_one);
  g_test_add_func ("/animations/own", test_each_has_its_own);
  g_test_add_func ("/animations/undo", test_undo_and_redo);
  g_test_add_func ("/animations/there-and-back",
                   test_there_and_back_changes_nothing);
  g_test_add_func ("/animations/poses", test_new_one_keeps_the_poses);
  g_test_add_func ("/animations/gimp", test_what_is_done_in_gimp);
  g_test_add_func ("/animations/undo-in-gimp",
                   test_undo_in_gimp_under_the_dialog);
  g_test_add_func ("/animations/rescue", test_rescued);
  g_test_add_func ("/animations/names", test_names);
  return g_test_run ();
}
