#include "config.h"

#include <glib/gi18n.h>

#include "effect-menu.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "my-looks.h"
#include "plugin/dialog/name-window.h"
#include "plugin/dialog/widgets.h"
#include "plugin/model/edits.h"
#include "plugin/model/titles.h"

typedef struct
{
  LivenDraft *draft;
  GtkWidget  *widget;
  LivenEntry  entry, to;
} Command;

void
liven_ask_for_effect_name (LivenDraft *draft, GtkWidget *widget)
{
  LivenEntry       entry = draft->selected;
  const LivenStep *step = liven_draft_find_step (draft, entry.id);

  if (!step || liven_draft_is_covered (draft, entry))
    return;

  LivenNameField field = { _ ("_Name"), step->label ? step->label : "",
                           liven_get_title (step->name) };
  g_auto (GStrv) names =
      liven_ask_for_names (GTK_WINDOW (gtk_widget_get_toplevel (widget)),
                           _ ("Rename Effect"), &field, 1, NULL, NULL);

  if (names)
    liven_draft_rename (draft, entry, names[0]);
}

static void
ask_for_name (const Command *command)
{
  liven_ask_for_effect_name (command->draft, command->widget);
}

static void
duplicate (const Command *command)
{
  liven_draft_duplicate (command->draft, command->entry);
}

static void
move (const Command *command)
{
  liven_draft_move (command->draft, command->entry, command->to);
}

static void
copy_mask (const Command *command)
{
  liven_draft_copy_mask (command->draft, command->entry, command->to);
}

static void
reset (const Command *command)
{
  liven_draft_reset_values (command->draft, command->entry);
}

/* Those on the entry's layer that are switched on. */
static GPtrArray *
list_stack (const Command *command)
{
  const GArray *entries = command->draft->entries;
  GPtrArray    *steps = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      LivenEntry entry = g_array_index (entries, LivenEntry, i);
      LivenStep *step = liven_draft_find_step (command->draft, entry.id);

      if (step && !step->bypassed && entry.layer == command->entry.layer)
        g_ptr_array_add (steps, step);
    }
  return steps;
}

/* The draft may change while the name is asked for, so they are copied. */
static void
save_steps (const Command *command, const GPtrArray *steps)
{
  g_autoptr (LivenChain) copy = liven_chain_new ();
  g_autoptr (GString)    name = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    {
      LivenStep *step = liven_step_copy (steps->pdata[i]);

      step->bypassed = FALSE;
      g_ptr_array_add (copy, step);
      g_string_append_printf (name, "%s%s", i ? " + " : "",
                              step->label ? step->label
                                          : liven_get_title (step->name));
    }
  if (steps->len > 0)
    liven_save_my_look (GTK_WINDOW (gtk_widget_get_toplevel (command->widget)),
                        copy, name->str);
}

static void
save_look (const Command *command)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();
  LivenStep *step = liven_draft_find_step (command->draft, command->entry.id);

  if (step)
    g_ptr_array_add (steps, step);
  save_steps (command, steps);
}

static void
save_stack (const Command *command)
{
  g_autoptr (GPtrArray) steps = list_stack (command);

  save_steps (command, steps);
}

static GtkWidget *
add_command (GtkWidget *menu, const char *label, void (*run) (const Command *),
             Command command)
{
  Command   *kept = g_memdup2 (&command, sizeof command);
  GtkWidget *item = liven_add_menu_item (menu, label, G_CALLBACK (run), kept);

  g_object_set_data_full (G_OBJECT (item), "liven", kept, g_free);
  return item;
}

/* The label is the user's text, in which an underscore is no mnemonic. */
static void
add_target (GtkWidget *parent, const char *label, void (*run) (const Command *),
            Command command)
{
  gtk_menu_item_set_use_underline (
      GTK_MENU_ITEM (
          add_command (gtk_menu_item_get_submenu (GTK_MENU_ITEM (parent)),
                       label, run, command)),
      FALSE);
  gtk_widget_set_sensitive (parent, TRUE);
}

static GtkWidget *
add_submenu (GtkWidget *menu, const char *label)
{
  GtkWidget *item = g_object_new (
      GTK_TYPE_MENU_ITEM, "label", label, "use-underline", TRUE, "submenu",
      gtk_menu_new (), "sensitive", FALSE, "visible", TRUE, NULL);

  gtk_container_add (GTK_CONTAINER (menu), item);
  return item;
}

static void
add_places (GtkWidget *menu, Command command)
{
  GtkWidget         *item = add_submenu (menu, _ ("_Move To"));
  g_autoptr (GArray) places = liven_draft_list_places (command.draft);

  for (guint i = 0; i < places->len; i++)
    {
      command.to = (LivenEntry) { g_array_index (places, int, i) };

      g_autofree char *name =
          liven_draft_name_place (command.draft, command.to.layer);

      if (command.to.layer != command.entry.layer
          && liven_draft_can_move (command.draft, command.entry, command.to))
        add_target (item, name, move, command);
    }
}

static void
add_mask_takers (GtkWidget *menu, const LivenStep *step, Command command)
{
  GtkWidget    *item = add_submenu (menu, _ ("_Copy Mask To"));
  GParamSpec   *mask = liven_find_role (step->name, "mask");
  const GArray *entries = command.draft->entries;

  if (!mask || !*liven_step_get_text (step, mask->name))
    return;
  for (guint i = 0; i < entries->len; i++)
    {
      command.to = g_array_index (entries, LivenEntry, i);

      const LivenStep *other =
          liven_draft_find_step (command.draft, command.to.id);

      if (!other || other == step || !liven_find_role (other->name, "mask"))
        continue;

      g_autofree char *title = liven_step_get_title (other);
      g_autofree char *place =
          liven_draft_name_place (command.draft, command.to.layer);
      g_autofree char *label = g_strdup_printf ("%s — %s", title, place);

      add_target (item, label, copy_mask, command);
    }
}

void
liven_effect_menu_open (LivenDraft *draft, GtkWidget *widget,
                        gboolean at_pointer)
{
  Command          command = { draft, widget, draft->selected };
  const LivenStep *step = liven_draft_find_step (draft, command.entry.id);

  if (!step)
    return;

  GtkWidget            *menu = gtk_menu_new ();
  g_autoptr (GPtrArray) stack = list_stack (&command);

  add_command (menu, _ ("_Duplicate"), duplicate, command);
  gtk_widget_set_sensitive (
      add_command (menu, _ ("_Rename…"), ask_for_name, command),
      !liven_draft_is_covered (draft, command.entry));
  add_places (menu, command);
  add_mask_takers (menu, step, command);
  add_command (menu, _ ("Reset _Values"), reset, command);
  add_command (menu, _ ("_Save as a Look…"), save_look, command);
  gtk_widget_set_sensitive (
      add_command (menu, _ ("Save the Whole S_tack…"), save_stack, command),
      stack->len > 1);

  liven_hand_menu_to (widget, menu);
  if (at_pointer)
    gtk_menu_popup_at_pointer (GTK_MENU (menu), NULL);
  else
    gtk_menu_popup_at_widget (GTK_MENU (menu), widget, GDK_GRAVITY_SOUTH_EAST,
                              GDK_GRAVITY_NORTH_EAST, NULL);
}
