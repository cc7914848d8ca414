/* The dialog's controls and file names, which need no running GIMP. */
#include "config.h"

#include <gegl-plugin.h>

#include "lib/chain/text/chain-text.h"
#include "lib/chain/condition.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/registry.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "plugin/dialog/effects/look-chooser.h"
#include "plugin/dialog/effects/property-editor.h"
#include "plugin/dialog/output/file-type.h"
#include "plugin/dialog/reveal.h"
#include "plugin/model/edits.h"

static gboolean has_display;

static void
test_conditions (void)
{
  static const struct
  {
    const gchar *text;
    gboolean     holds;
  } cases[] = {
    { "grow", TRUE },
    { "! grow", FALSE },
    { "anchor {bottom}", TRUE },
    { "anchor{top, left}", FALSE },
    { "anchor { top, bottom } & grow", TRUE },
    { "grow | anchor {top} & 0", TRUE },
    { "(grow | anchor {top}) & 0", FALSE },
    { "!(anchor {top} | !grow) & 1", TRUE },
    { "$never", FALSE },
    { "! $lean.never & grow", TRUE },
  };
  g_autoptr (LivenStep) step = liven_step_new ("liven:sway");
  GParamSpec           *lean = liven_step_find_property (step, "lean");

  gegl_param_spec_set_property_key (lean, "never", "0");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].text);
      gegl_param_spec_set_property_key (lean, "case", cases[i].text);
      g_assert_cmpint (liven_step_meets (step, lean, "case"), ==,
                       cases[i].holds);
    }
}

static void
test_file_names (void)
{
  static const struct
  {
    const char   *name;
    LivenFileType type;
    const char   *renamed, *target;
  } cases[] = {
    { "lake.gif", LIVEN_FILE_MP4, "lake.mp4" },
    { "lake.v2", LIVEN_FILE_GIF, "lake.v2.gif" },
    { "lake.GIF", LIVEN_FILE_NUMBERED_PNGS, "lake-%04d.png" },
    { "lake-%04d.png", LIVEN_FILE_WEBP_SHEET, "lake.webp" },
    { "lake.gif", LIVEN_FILE_APNG, "lake.png", "discord-sticker" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LivenTarget *target = liven_find_target (cases[i].target);
      g_autofree char   *renamed =
          liven_file_type_rename (cases[i].type, cases[i].name, target);

      g_assert_cmpstr (renamed, ==, cases[i].renamed);
      g_assert_cmpint (
          liven_find_file_type (
              renamed, liven_file_type_is_sheet (cases[i].type), target),
          ==, cases[i].type);
    }
}

/* The menu must know each look again from the values alone. */
static void
check_looks (LivenDraft *draft, const char *operation)
{
  g_auto (GStrv) looks = liven_list_looks (operation);
  GtkWidget     *combo =
      g_object_ref_sink (liven_look_chooser_new (draft, draft->selected));

  for (char **look = looks; *look; look++)
    {
      liven_draft_set_look (draft, draft->selected, *look);
      g_assert_cmpstr (gtk_combo_box_get_active_id (GTK_COMBO_BOX (combo)), ==,
                       *look);
    }
  g_object_unref (combo);
}

static void
test_controls (gconstpointer operation)
{
  static const gchar *const pictures[] = { "back", "closed", "texture", NULL };

  g_autoptr (LivenDraft) draft =
      liven_draft_new (liven_scene_new (), liven_chain_parse (operation, NULL),
                       liven_settings_new (), FALSE);
  guint                   n_pspecs;
  g_autofree GParamSpec **pspecs =
      gegl_operation_list_properties (operation, &n_pspecs);
  GtkWidget *editor;

  if (!has_display)
    {
      g_test_skip ("there is no display");
      return;
    }

  editor =
      g_object_ref_sink (liven_property_editor_new (draft, draft->selected));
  g_assert_false (liven_draft_has_changes (draft));
  for (guint i = 0; i < n_pspecs; i++)
    {
      const gchar *name = pspecs[i]->name;

      g_test_message ("%s", name);
      g_assert_cmpint (liven_find_control (editor, name) == NULL, ==,
                       g_str_equal (name, "phase")
                           || (liven_has_any_role (pspecs[i])
                               && !g_strv_contains (pictures, name))
                           || !liven_is_settable (operation, pspecs[i]));
    }

  g_assert_false (
      gtk_widget_get_visible (liven_find_control (editor, "cycles")));
  gtk_button_clicked (GTK_BUTTON (liven_find_control (editor, "more-options")));
  g_assert_true (
      gtk_widget_get_visible (liven_find_control (editor, "cycles")));
  check_looks (draft, operation);
  g_object_unref (editor);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) effects = NULL;

  has_display = gtk_init_check (NULL, NULL);
  gegl_init (NULL, NULL);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/editor/conditions", test_conditions);
  g_test_add_func ("/editor/file-names", test_file_names);
  effects = liven_list_effects ();
  for (gchar **effect = effects; *effect; effect++)
    {
      g_autofree gchar *path = g_strconcat ("/editor/controls/", *effect, NULL);

      g_test_add_data_func (path, *effect, test_controls);
    }
  return g_test_run ();
}
