#include "config.h"

#include <math.h>
#include <string.h>

#include <gegl-plugin.h>
#include <glib/gi18n.h>

#include "plugin/dialog/color-button.h"
#include "controls.h"
#include "lib/chain/step-keys.h"
#include "lib/chain/step-values.h"
#include "lib/chain/text/values.h"
#include "plugin/model/edits.h"
#include "plugin/model/playhead.h"
#include "plugin/dialog/widgets.h"

/* Ties a property of `object`, such as an entry's "text", to the effect's. */
typedef struct
{
  LivenDraft *draft;
  LivenEntry  entry;
  GParamSpec *property;
  GObject    *object;
  const char *name;
  int         digits; /* that a number shows */
  gboolean    is_following;
} Tie;

/* FALSE if the effect has gone. */
static gboolean
get_value_now (const Tie *tie, GValue *value)
{
  const LivenStep   *step = liven_draft_find_step (tie->draft, tie->entry.id);
  g_autoptr (GArray) track =
      step ? liven_step_get_track (step, tie->property) : NULL;

  if (track)
    liven_track_get_value (tie->property, track,
                           liven_draft_get_phase (tie->draft), 0, value);
  else if (step)
    liven_step_get_value (step, tie->property, value);
  return step != NULL;
}

static void
follow_draft (GObject *object)
{
  Tie            *tie = g_object_get_data (object, "liven-tie");
  g_auto (GValue) now = G_VALUE_INIT;
  g_auto (GValue) shown = G_VALUE_INIT;

  if (!get_value_now (tie, &now))
    return;
  g_object_get_property (object, tie->name, &shown);
  if (G_VALUE_HOLDS_STRING (&shown))
    {
      g_autofree char *text = liven_format_value (tie->property, &now);

      /* Setting the same text again would move the cursor. */
      if (g_strcmp0 (text, g_value_get_string (&shown)) == 0)
        return;
      g_value_set_string (&shown, text ? text : "");
    }
  else
    g_value_transform (&now, &shown);

  tie->is_following = TRUE;
  g_object_set_property (object, tie->name, &shown);
  tie->is_following = FALSE;
}

static void
follow_playhead (GObject *object)
{
  const Tie       *tie = g_object_get_data (object, "liven-tie");
  const LivenStep *step = liven_draft_find_step (tie->draft, tie->entry.id);

  if (step && strstr (liven_step_get_text (step, "keys"), tie->property->name))
    follow_draft (object);
}

/* A field rounds its number when it is left, and that is no edit. */
static gboolean
read_number (const Tie *tie, const LivenStep *step, double number,
             GValue *value)
{
  double scale = pow (10, tie->digits);
  GValue rounded = G_VALUE_INIT;

  g_value_set_double (g_value_init (&rounded, G_TYPE_DOUBLE),
                      round (number * scale) / scale);
  g_value_transform (&rounded, g_value_init (value, tie->property->value_type));
  g_param_value_validate (tie->property, value);
  return round (number * scale)
         != round (liven_step_get_number (step, tie->property->name) * scale);
}

static gboolean
read_control (const Tie *tie, const LivenStep *step, GValue *value)
{
  g_auto (GValue) shown = G_VALUE_INIT;

  g_object_get_property (tie->object, tie->name, &shown);
  if (G_VALUE_HOLDS_DOUBLE (&shown))
    return read_number (tie, step, g_value_get_double (&shown), value);
  if (G_IS_PARAM_SPEC_ENUM (tie->property))
    return g_value_get_string (&shown)
           && liven_parse_value ("", tie->property, g_value_get_string (&shown),
                                 value, NULL);
  g_value_copy (&shown, g_value_init (value, G_VALUE_TYPE (&shown)));
  return TRUE;
}

static void
take_value (Tie *tie)
{
  g_autoptr (LivenStep) step =
      tie->is_following ? NULL
                        : liven_draft_copy_step_now (tie->draft, tie->entry.id);
  g_auto (GValue) value = G_VALUE_INIT;

  if (step && read_control (tie, step, &value))
    liven_draft_set_value (tie->draft, tie->entry, tie->property, &value,
                           !G_VALUE_HOLDS_BOOLEAN (&value)
                               && !G_VALUE_HOLDS_ENUM (&value));
}

static void
tie_to (const Tie *model, gpointer object, const char *name)
{
  Tie             *tie = g_memdup2 (model, sizeof *tie);
  g_autofree char *signal = g_strconcat ("notify::", name, NULL);

  tie->object = object;
  tie->name = name;
  g_object_set_data_full (object, "liven-tie", tie, g_free);
  follow_draft (object);
  g_signal_connect_swapped (
      object, GTK_IS_ADJUSTMENT (object) ? "value-changed" : signal,
      G_CALLBACK (take_value), tie);
  g_signal_connect_object (tie->draft, "changed", G_CALLBACK (follow_draft),
                           object, G_CONNECT_SWAPPED);
  g_signal_connect_object (liven_draft_get_playhead (tie->draft), "moved",
                           G_CALLBACK (follow_playhead), object,
                           G_CONNECT_SWAPPED);
}

static GtkAdjustment *
new_adjustment (const Tie *tie, double step, double page)
{
  GtkAdjustment *adjustment;
  double         least, most;

  liven_get_range (tie->property, &least, &most);
  adjustment = gtk_adjustment_new (least, least, most, step, page, 0);
  tie_to (tie, adjustment, "value");
  return adjustment;
}

static GtkWidget *
new_slider (Tie *tie)
{
  const char *label = g_param_spec_get_nick (tie->property);
  double      step = 1, page = 10, gamma = 1, least, most;
  GtkWidget  *slider;

  liven_get_range (tie->property, &least, &most);
  tie->digits = G_IS_PARAM_SPEC_DOUBLE (tie->property) ? 2 : 0;
  if (GEGL_IS_PARAM_SPEC_DOUBLE (tie->property))
    {
      const GeglParamSpecDouble *hints = GEGL_PARAM_SPEC_DOUBLE (tie->property);

      step = hints->ui_step_small;
      page = hints->ui_step_big;
      gamma = hints->ui_gamma;
      least = hints->ui_minimum;
      most = hints->ui_maximum;
      tie->digits = hints->ui_digits;
    }
  else if (GEGL_IS_PARAM_SPEC_INT (tie->property))
    {
      const GeglParamSpecInt *hints = GEGL_PARAM_SPEC_INT (tie->property);

      gamma = hints->ui_gamma;
      least = hints->ui_minimum;
      most = hints->ui_maximum;
    }

  slider = gimp_spin_scale_new (new_adjustment (tie, step, page), label,
                                tie->digits);
  gimp_spin_scale_set_scale_limits (GIMP_SPIN_SCALE (slider), least, most);
  gimp_spin_scale_set_gamma (GIMP_SPIN_SCALE (slider), gamma);
  liven_name_control (slider, label);
  return slider;
}

GtkWidget *
liven_new_labeled_row (const char *text, GtkWidget *control,
                       GtkSizeGroup *labels)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = liven_new_label_for (control, text);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_size_group_add_widget (labels, label);
  gtk_box_pack_start (GTK_BOX (row), label, FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (row), control, TRUE, TRUE, 0);
  return row;
}

static void
choose_new_seed (GtkSpinButton *spin)
{
  gtk_spin_button_set_value (spin, g_random_int_range (1, 100000));
}

static GtkWidget *
new_seed_row (const Tie *tie, GtkSizeGroup *labels)
{
  GtkWidget *spin = gimp_spin_button_new (new_adjustment (tie, 1, 10), 1, 0);
  GtkWidget *button = gtk_button_new_from_icon_name (GIMP_ICON_VIEW_REFRESH,
                                                     GTK_ICON_SIZE_BUTTON);
  GtkWidget *row = liven_new_labeled_row (g_param_spec_get_nick (tie->property),
                                          spin, labels);

  gtk_entry_set_width_chars (GTK_ENTRY (spin), 5);
  gtk_widget_set_tooltip_text (button, _ ("New Seed"));
  liven_name_control (button, _ ("New Seed"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (choose_new_seed),
                            spin);
  gtk_box_pack_start (GTK_BOX (row), button, FALSE, FALSE, 0);
  return row;
}

static GtkWidget *
new_check (const Tie *tie)
{
  GtkWidget *check = gtk_check_button_new_with_mnemonic (
      g_param_spec_get_nick (tie->property));

  gtk_label_set_ellipsize (GTK_LABEL (gtk_bin_get_child (GTK_BIN (check))),
                           PANGO_ELLIPSIZE_END);
  tie_to (tie, check, "active");
  return check;
}

/* GEGL translates the names of an enum's values as it registers them. */
static GtkWidget *
new_menu (const Tie *tie)
{
  const GEnumClass *choices = G_PARAM_SPEC_ENUM (tie->property)->enum_class;
  GtkWidget        *combo = liven_new_text_menu ();

  for (guint i = 0; i < choices->n_values; i++)
    gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (combo),
                               choices->values[i].value_nick,
                               choices->values[i].value_name);
  tie_to (tie, combo, "active-id");
  return combo;
}

GtkWidget *
liven_control_new (LivenDraft *draft, LivenEntry entry, GParamSpec *property,
                   GtkSizeGroup *labels)
{
  Tie         tie = { draft, entry, property };
  const char *label = g_param_spec_get_nick (property);
  GtkWidget  *control;

  if (GEGL_IS_PARAM_SPEC_SEED (property))
    return new_seed_row (&tie, labels);
  if (G_IS_PARAM_SPEC_DOUBLE (property) || G_IS_PARAM_SPEC_INT (property))
    return new_slider (&tie);
  if (G_IS_PARAM_SPEC_BOOLEAN (property))
    return new_check (&tie);

  if (G_IS_PARAM_SPEC_ENUM (property))
    control = new_menu (&tie);
  else if (G_IS_PARAM_SPEC_STRING (property))
    tie_to (&tie,
            control = g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, NULL),
            "text");
  else if (GEGL_IS_PARAM_SPEC_COLOR (property))
    tie_to (&tie, control = liven_color_button_new (label), "color");
  else
    return NULL;
  return liven_new_labeled_row (label, control, labels);
}
