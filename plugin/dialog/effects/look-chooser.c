#include "config.h"

#include <glib/gi18n.h>

#include "lib/chain/looks/looks.h"
#include "look-chooser.h"
#include "plugin/model/edits.h"
#include "plugin/dialog/widgets.h"

/* The row "Custom" has this id, which no look has. */
#define CUSTOM ""

static void
apply_look (GtkComboBox *combo, LivenDraft *draft)
{
  const LivenEntry *entry = g_object_get_data (G_OBJECT (combo), "liven");
  const char       *look = gtk_combo_box_get_active_id (combo);

  if (look && !g_str_equal (look, CUSTOM))
    liven_draft_set_look (draft, *entry, look);
}

static void
show_look (LivenDraft *draft, GtkComboBox *combo)
{
  const LivenEntry *entry = g_object_get_data (G_OBJECT (combo), "liven");
  const LivenStep  *step = liven_draft_find_step (draft, entry->id);
  const char       *look = step ? liven_step_find_look (step) : NULL;

  g_signal_handlers_block_by_func (combo, apply_look, draft);
  gtk_combo_box_set_active_id (combo, look ? look : CUSTOM);
  g_signal_handlers_unblock_by_func (combo, apply_look, draft);
}

GtkWidget *
liven_look_chooser_new (LivenDraft *draft, LivenEntry entry)
{
  const char      *name = liven_draft_find_step (draft, entry.id)->name;
  g_auto (GStrv)   looks = liven_list_looks (name);
  GtkComboBoxText *combo;

  if (!looks[0])
    return NULL;

  combo = GTK_COMBO_BOX_TEXT (liven_new_text_menu ());
  for (char **look = looks; *look; look++)
    gtk_combo_box_text_append (combo, *look,
                               liven_get_look_title (name, *look));
  gtk_combo_box_text_append (combo, CUSTOM, _ ("Custom"));

  g_object_set_data_full (G_OBJECT (combo), "liven",
                          g_memdup2 (&entry, sizeof entry), g_free);
  g_signal_connect (combo, "changed", G_CALLBACK (apply_look), draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (show_look), combo, 0);
  show_look (draft, GTK_COMBO_BOX (combo));
  return GTK_WIDGET (combo);
}
