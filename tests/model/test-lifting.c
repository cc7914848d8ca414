#include "drafts.h"
#include "plugin/model/draft-text.h"
#include "plugin/model/lifting.h"
#include "plugin/model/scene/lifts.h"

static gboolean
work_out (LivenLift *lift, const LivenScene *scene, gpointer unused,
          GError **error)
{
  g_auto (LivenLayerPicture) picture = { gegl_buffer_new (
      &liven_scene_find_layer (scene, lift->source)->box,
      babl_format ("R'G'B'A u8")) };
  g_autoptr (GObject)        red = G_OBJECT (gegl_color_new ("red"));

  gegl_buffer_set_color (picture.pixels, NULL, GEGL_COLOR (red));
  return liven_lift_work_out (lift, &picture, &(LivenEffort) { 0 }, error);
}

/* Lifts one pixel of the tree for the selected effect, which is first the sway.
 */
static void
lift_dot (LivenDraft *draft, int x)
{
  g_autoptr (LivenLift) lift =
      liven_lift_new (TREE, LIVEN_LIFT_THING, liven_raster_new (20, 10, 1));

  *liven_raster_at (lift->matte, x, 4) = 255;
  g_assert_true (work_out (lift, draft->scene, NULL, NULL));
  liven_draft_lift (draft, draft->selected, lift);
}

static const LivenSceneLayer *
get_selected_layer (const LivenDraft *draft)
{
  return liven_scene_find_layer (draft->scene, draft->selected.layer);
}

static void
test_undo (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autofree char       *before = describe_draft (draft);
  g_autofree char       *after = NULL;

  lift_dot (draft, 3);
  g_assert_cmpint (get_selected_layer (draft)->box.x, ==, 13);
  g_assert_false (liven_scene_find_layer (draft->scene, TREE)->shows);
  lift_dot (draft, 6);
  g_assert_cmpint (get_selected_layer (draft)->box.x, ==, 16);
  /* The foil needs a group, to go over both parts. */
  g_assert_cmpuint (draft->scene->layers->len, ==, 5);

  liven_draft_undo (draft);
  g_assert_cmpint (get_selected_layer (draft)->box.x, ==, 13);
  liven_draft_undo (draft);
  after = describe_draft (draft);
  g_assert_cmpstr (after, ==, before);
  g_assert_true (liven_scene_find_layer (draft->scene, TREE)->shows);
  g_assert_false (liven_draft_has_changes (draft));

  liven_draft_redo (draft);
  liven_draft_revert (draft);
  g_assert_cmpuint (draft->scene->layers->len, ==, 2);
  g_assert_false (liven_draft_has_changes (draft));
}

static void
test_eyes_go_with_their_face (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  LivenEntry             sway = draft->selected;

  liven_draft_add (draft, TREE,
                   parse_step ("liven:blink eyes='0.16,0.45 0.19,0.45'"));
  liven_draft_add (draft, TREE,
                   parse_step ("liven:blink eyes='0.6,0.45 0.7,0.45'"));
  liven_draft_select (draft, sway);
  lift_dot (draft, 3);

  g_autoptr (GPtrArray) filters =
      liven_scene_list_filters (draft->scene, draft->selected.layer);
  const LivenStep *first = ((LivenFilter *) filters->pdata[0])->step;

  g_assert_cmpuint (filters->len, ==, 2);
  g_assert_cmpstr (liven_step_get_text (first, "eyes"), ==, "0.2,0.5 0.8,0.5");
}

static void
test_following (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autoptr (LivenScene) newer = read_scene ();
  LivenSceneLayer       *tree = liven_scene_find_layer (newer, TREE);
  int                    id;

  lift_dot (draft, 3);
  id = draft->selected.id;
  g_assert_true (liven_scenes_have_same_image (draft->scene, newer));
  tree->box.x += 5;
  liven_draft_follow (draft, newer);
  g_assert_cmpint (get_selected_layer (draft)->box.x, ==, 18);

  tree->visible = FALSE;
  liven_draft_follow (draft, newer);
  g_assert_null (liven_draft_find_step (draft, id));
  tree->visible = TRUE;
  liven_draft_follow (draft, newer);
  g_assert_nonnull (liven_draft_find_step (draft, id));
}

static void
test_rescue (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  g_autoptr (LivenDraft) later = new_draft ();
  g_autofree char       *text = NULL;

  lift_dot (draft, 3);
  text = liven_draft_to_text (draft);
  later->work_out_lift = work_out;
  g_assert_true (liven_draft_restore (later, text, NULL));
  g_assert_cmpuint (later->entries->len, ==, draft->entries->len);
  for (guint i = 0; i + 1 < later->entries->len; i++)
    {
      liven_draft_select (draft, get_entry (draft, i));
      liven_draft_select (later, get_entry (later, i));
      g_assert_cmpstr (get_selected_layer (later)->name, ==,
                       get_selected_layer (draft)->name);
      g_assert_true (liven_steps_are_equal (
          liven_draft_find_step (later, later->selected.id),
          liven_draft_find_step (draft, draft->selected.id)));
    }
}

static void
test_after_commit (void)
{
  g_autoptr (LivenDraft) draft = new_draft ();
  LivenLift             *lift;

  lift_dot (draft, 3);
  set_value (draft, draft->selected, "lean", "0.25", FALSE);
  lift = draft->scene->lifts->pdata[0];
  lift->group.gimp_id = 7;
  lift->parts[0].gimp_id = 8;
  lift->parts[1].gimp_id = 9;
  liven_scene_settle_lifts (draft->scene);
  liven_draft_note_commit (draft, TRUE);

  liven_draft_undo (draft);
  g_assert_cmpint (draft->selected.layer, ==, 9);
  g_assert_cmpstr (liven_draft_find_step (draft, draft->selected.id)->name, ==,
                   "liven:sway");
  g_assert_null (liven_history_peek (&draft->history, FALSE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/lifting/undo", test_undo);
  g_test_add_func ("/lifting/following", test_following);
  g_test_add_func ("/lifting/rescue", test_rescue);
  g_test_add_func ("/lifting/after-commit", test_after_commit);
  g_test_add_func ("/lifting/eyes", test_eyes_go_with_their_face);
  return g_test_run ();
}
