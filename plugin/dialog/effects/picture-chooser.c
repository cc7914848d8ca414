#include "config.h"

#include <glib/gi18n.h>

#include "common/values/picture.h"
#include "common/values/rgba.h"
#include "controls.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "plugin/dialog/widgets.h"
#include "plugin/gimp/commit/stored-chain.h"
#include "plugin/gimp/picked-layers.h"
#include "plugin/gimp/queue.h"
#include "plugin/model/edits.h"
#include "plugin/model/picked.h"
#include "picture-chooser.h"

#define SWATCH_SIDE 24

typedef struct
{
  LivenDraft *draft;
  LivenEntry  entry;
  GParamSpec *property;
  GtkWidget  *button, *remove;
  char       *shown;
} Chooser;

static void
chooser_free (gpointer data)
{
  g_free (((Chooser *) data)->shown);
  g_free (data);
}

static gboolean
is_texture (GParamSpec *property)
{
  return liven_has_meta (property, "liven:role", "texture");
}

gboolean
liven_has_picture_chooser (GParamSpec *property)
{
  return is_texture (property)
         || liven_has_meta (property, "liven:role", "picture");
}

/* NULL if the text is no picture. */
static GtkWidget *
new_swatch (const char *text)
{
  g_autoptr (LivenMask) texture = liven_mask_decode (text, NULL);
  g_autoptr (LivenRgba) colors = liven_rgba_decode (text, NULL);

  if (!texture && !colors)
    return NULL;

  g_autoptr (LivenMask) grey =
      texture ? liven_mask_scaled (texture, SWATCH_SIDE, SWATCH_SIDE) : NULL;
  g_autoptr (LivenRgba) small =
      colors ? liven_rgba_scaled (colors, SWATCH_SIDE, SWATCH_SIDE, FALSE)
             : NULL;
  g_autoptr (GdkPixbuf) picture =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, SWATCH_SIDE, SWATCH_SIDE);
  guint8 *pixels = gdk_pixbuf_get_pixels (picture);

  for (int i = 0; i < 4 * SWATCH_SIDE * SWATCH_SIDE; i++)
    pixels[i] = small       ? small->pixels[i]
                : i % 4 < 3 ? grey->pixels[i / 4]
                            : 255;
  return gtk_image_new_from_pixbuf (picture);
}

static void
follow_draft (LivenDraft *draft, GtkWidget *row)
{
  Chooser         *chooser = g_object_get_data (G_OBJECT (row), "liven");
  const LivenStep *step = liven_draft_find_step (draft, chooser->entry.id);
  const char      *text =
      step ? liven_step_get_text (step, chooser->property->name) : "";

  if (g_strcmp0 (text, chooser->shown) == 0)
    return;
  g_free (chooser->shown);
  chooser->shown = g_strdup (text);
  gtk_button_set_image (GTK_BUTTON (chooser->button), new_swatch (text));
  gtk_widget_set_sensitive (chooser->remove, *text != '\0');
}

/* Takes a copy of the chooser, since the control may be made anew meanwhile. It
 * reads the layer, or with none the file. */
static void
take_picture (Chooser chooser, GtkWindow *parent, const LivenSceneLayer *layer,
              const char *path)
{
  const LivenScene  *scene = chooser.draft->scene;
  g_autofree char   *text = NULL;
  g_autoptr (GError) error = NULL;

  if (!liven_draft_find_step (chooser.draft, chooser.entry.id))
    return;
  liven_queue_hold ();
  if (layer)
    text = liven_read_picked_layer (scene, chooser.entry.layer,
                                    chooser.property, layer, &error);
  else if (is_texture (chooser.property))
    text = liven_store_picture_for (chooser.property, path, &error);
  else
    text = liven_read_picked_file (scene, chooser.entry.layer, chooser.property,
                                   path, &error);
  liven_queue_release ();

  if (text)
    liven_draft_set_text (chooser.draft, chooser.entry, chooser.property, text);
  else
    liven_show_error (parent, _ ("The picture was not opened"), error);
}

static GtkWindow *
get_window (const Chooser *chooser)
{
  return GTK_WINDOW (gtk_widget_get_toplevel (chooser->button));
}

static void
choose_file (GtkWidget *widget, const Chooser *chooser)
{
  Chooser          copy = *chooser;
  GtkWindow       *parent = get_window (chooser);
  g_autofree char *path =
      liven_ask_for_file (parent, is_texture (copy.property)
                                      ? _ ("Choose a Texture")
                                      : g_param_spec_get_nick (copy.property));

  if (path)
    take_picture (copy, parent, NULL, path);
}

static void
choose_layer (GtkWidget *item, const Chooser *chooser)
{
  const LivenSceneLayer *layer = liven_scene_find_layer (
      chooser->draft->scene,
      GPOINTER_TO_INT (g_object_get_data (G_OBJECT (item), "layer")));

  if (layer)
    take_picture (*chooser, get_window (chooser), layer, NULL);
}

static GtkWidget *
new_layer_item (Chooser *chooser, const LivenSceneLayer *layer)
{
  const LivenScene *scene = chooser->draft->scene;
  g_autofree char  *label =
      g_strdup_printf ("%*s%s", 4 * layer->depth, "", layer->name);
  GtkWidget *item = gtk_check_menu_item_new_with_label (label);

  g_object_set (
      item, "draw-as-radio", TRUE, "active",
      layer
          == liven_scene_find_picked (
              scene, liven_draft_find_step (chooser->draft, chooser->entry.id)),
      NULL);
  /* The whole frame has all that shows in it already. */
  gtk_widget_set_sensitive (
      item, chooser->entry.layer ? !liven_scene_layer_is_in (
                                       scene, chooser->entry.layer, layer->id)
                                 : !layer->shows);
  g_object_set_data (G_OBJECT (item), "layer", GINT_TO_POINTER (layer->id));
  g_signal_connect (item, "activate", G_CALLBACK (choose_layer), chooser);
  return item;
}

/* The menu lasts until the next one, or until its button goes. */
static void
offer_sources (GtkWidget *button, Chooser *chooser)
{
  const GPtrArray *layers = chooser->draft->scene->layers;
  GtkWidget       *menu = gtk_menu_new ();
  GtkWidget       *file = gtk_menu_item_new_with_mnemonic (_ ("From a _File…"));

  g_signal_connect (file, "activate", G_CALLBACK (choose_file), chooser);
  gtk_container_add (GTK_CONTAINER (menu), file);
  gtk_container_add (GTK_CONTAINER (menu), gtk_separator_menu_item_new ());
  for (guint i = 0; i < layers->len; i++)
    if (!((LivenSceneLayer *) layers->pdata[i])->is_made)
      gtk_container_add (GTK_CONTAINER (menu),
                         new_layer_item (chooser, layers->pdata[i]));

  g_object_set_data_full (G_OBJECT (button), "liven-menu", menu,
                          (GDestroyNotify) gtk_widget_destroy);
  gtk_widget_show_all (menu);
  gtk_menu_popup_at_widget (GTK_MENU (menu), button, GDK_GRAVITY_SOUTH_WEST,
                            GDK_GRAVITY_NORTH_WEST, NULL);
}

static void
remove_picture (GtkWidget *button, const Chooser *chooser)
{
  liven_draft_set_text (chooser->draft, chooser->entry, chooser->property, "");
}

GtkWidget *
liven_picture_chooser_new (LivenDraft *draft, LivenEntry entry,
                           GParamSpec *property, GtkSizeGroup *labels)
{
  Chooser   *chooser = g_new0 (Chooser, 1);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Choose…"),
                                    "always-show-image", TRUE, NULL);
  GtkWidget *remove =
      gtk_button_new_from_icon_name ("edit-clear", GTK_ICON_SIZE_BUTTON);
  GtkWidget *row =
      liven_new_labeled_row (g_param_spec_get_nick (property), button, labels);

  const char *removal = is_texture (property) ? _ ("Remove the texture")
                                              : _ ("Remove the picture");

  *chooser = (Chooser) { draft, entry, property, button, remove };
  gtk_widget_set_tooltip_text (remove, removal);
  liven_name_control (remove, removal);
  gtk_box_pack_start (GTK_BOX (row), remove, FALSE, FALSE, 0);

  g_object_set_data_full (G_OBJECT (row), "liven", chooser, chooser_free);
  g_signal_connect (button, "clicked",
                    is_texture (property) ? G_CALLBACK (choose_file)
                                          : G_CALLBACK (offer_sources),
                    chooser);
  g_signal_connect (remove, "clicked", G_CALLBACK (remove_picture), chooser);
  g_signal_connect_object (draft, "changed", G_CALLBACK (follow_draft), row, 0);
  follow_draft (draft, row);
  return row;
}
