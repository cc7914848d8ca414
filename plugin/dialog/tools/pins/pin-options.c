#include "config.h"

#include <glib/gi18n.h>

#include "pin-options.h"
#include "plugin/dialog/widgets.h"

static const struct
{
  const char *label;
  gsize       offset;
  double      least, most;
} sliders[] = {
  { N_ ("Spring"), offsetof (LivenPin, spring), 0, 1 },
  { N_ ("Width"), offsetof (LivenPin, width), 0.1, 10 },
  { N_ ("Speed"), offsetof (LivenPin, speed), 0.1, 8 },
  { N_ ("Delay"), offsetof (LivenPin, delay), -1, 1 },
};

#define SLIDERS G_N_ELEMENTS (sliders)

typedef struct
{
  LivenBench    *bench;
  GtkWidget     *order;
  GtkAdjustment *values[SLIDERS];
  gboolean       is_following; /* the controls are being set from the pin */
} Options;

static LivenPin *
get_pin (const Options *options)
{
  const LivenPinEditor *editor = options->bench->pins;

  return editor ? liven_pin_editor_get_selected (editor) : NULL;
}

static void
follow_pin (GtkWidget *row)
{
  Options        *options = g_object_get_data (G_OBJECT (row), "options");
  const LivenPin *pin = get_pin (options);

  gtk_widget_set_sensitive (row, pin != NULL);
  if (!pin)
    return;
  options->is_following = TRUE;
  gtk_combo_box_set_active (GTK_COMBO_BOX (options->order), 1 - pin->order);
  for (gsize i = 0; i < SLIDERS; i++)
    gtk_adjustment_set_value (options->values[i],
                              G_STRUCT_MEMBER (double, pin, sliders[i].offset));
  options->is_following = FALSE;
}

static void
change_pin (gpointer control, Options *options)
{
  LivenPin *pin = get_pin (options);

  if (!pin || options->is_following)
    return;
  if (control == options->order)
    {
      liven_draft_seal (options->bench->draft);
      pin->order = 1 - gtk_combo_box_get_active (control);
    }
  for (gsize i = 0; i < SLIDERS; i++)
    if (control == options->values[i])
      G_STRUCT_MEMBER (double, pin, sliders[i].offset) =
          gtk_adjustment_get_value (control);
  liven_pin_editor_write (options->bench->pins);
}

static GtkWidget *
new_sliders (Options *options)
{
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                    "spacing", 4, "margin", 8, "width-request", 260, NULL);

  for (gsize i = 0; i < SLIDERS; i++)
    {
      GtkAdjustment *value = gtk_adjustment_new (
          sliders[i].least, sliders[i].least, sliders[i].most, 0.05, 0.5, 0);
      GtkWidget *slider = gimp_spin_scale_new (value, _ (sliders[i].label), 2);

      liven_name_control (slider, _ (sliders[i].label));
      gtk_container_add (GTK_CONTAINER (column), slider);
      g_signal_connect (value, "value-changed", G_CALLBACK (change_pin),
                        options);
      options->values[i] = value;
    }
  gtk_widget_show_all (column);
  return column;
}

GtkWidget *
liven_pin_options_new (LivenBench *bench)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("This Pin…"), NULL);
  GtkWidget *popover = gtk_popover_new (button);
  Options   *options = g_new0 (Options, 1);

  options->bench = bench;
  options->order = gtk_combo_box_text_new ();
  gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (options->order),
                                  _ ("In front"));
  gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (options->order),
                                  _ ("Automatic"));
  gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (options->order),
                                  _ ("Behind"));
  gtk_combo_box_set_active (GTK_COMBO_BOX (options->order), 1);
  liven_name_control (options->order, _ ("Where this part passes"));
  gtk_widget_set_tooltip_text (options->order, _ ("Where this part passes"));
  g_signal_connect (options->order, "changed", G_CALLBACK (change_pin),
                    options);

  gtk_container_add (GTK_CONTAINER (popover), new_sliders (options));
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (button), popover);
  gtk_container_add (GTK_CONTAINER (row), options->order);
  gtk_container_add (GTK_CONTAINER (row), button);
  g_object_set_data_full (G_OBJECT (row), "options", options, g_free);
  g_signal_connect_object (bench, "changed", G_CALLBACK (follow_pin), row,
                           G_CONNECT_SWAPPED);
  return row;
}
