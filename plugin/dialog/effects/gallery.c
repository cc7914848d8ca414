#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n.h>

#include "gallery.h"
#include "lib/chain/looks/groups.h"
#include "lib/chain/looks/looks.h"
#include "my-shelf.h"
#include "plugin/dialog/widgets.h"
#include "plugin/model/lifting.h"
#include "plugin/model/titles.h"
#include "shelf.h"

#define HEIGHT 640

/* The pages that are no group of effects. */
#define SUGGESTED "suggested"
#define MINE      "mine"

typedef struct
{
  GimpImage  *image;
  LivenDraft *draft;
  GtkWidget  *window, *places, *search, *groups, *scroller, *column, *no_match;
  const char *page;
  GPtrArray  *shelves; /* the next two, and one for each effect */
  LivenShelf *suggested, *mine;

  GCancellable  *reading; /* until the sample has come */
  LivenSample   *sample;
  LivenLookTile *best, *chosen;
} Gallery;

static int
get_layer (const Gallery *gallery)
{
  return (int) g_ascii_strtoll (
      gtk_combo_box_get_active_id (GTK_COMBO_BOX (gallery->places)), NULL, 10);
}

/* Shows which look Enter will take. */
static void
set_best (Gallery *gallery, LivenLookTile *best)
{
  if (gallery->best)
    gtk_button_set_relief (GTK_BUTTON (gallery->best), GTK_RELIEF_NONE);
  g_set_weak_pointer (&gallery->best, best);
  if (best)
    gtk_button_set_relief (GTK_BUTTON (best), GTK_RELIEF_NORMAL);
}

static int
compare_shelves (gconstpointer a, gconstpointer b)
{
  const LivenShelf *one = *(LivenShelf *const *) a,
                   *other = *(LivenShelf *const *) b;

  return one->rating != other->rating ? other->rating - one->rating
                                      : one->place - other->place;
}

/* Returns whether the shelf shows. A search goes through all the groups. */
static gboolean
arrange (const Gallery *gallery, LivenShelf *shelf, const char *words)
{
  if (shelf == gallery->suggested)
    liven_shelf_arrange (shelf, liven_look_tile_suits,
                         gallery->sample && !*words ? gallery->sample->kind
                                                    : NULL);
  else
    liven_shelf_arrange (shelf, *words ? liven_look_tile_rate : NULL, words);
  return *words ? shelf->rating > 0 : g_str_equal (gallery->page, shelf->group);
}

static void
show_matches (Gallery *gallery)
{
  g_autofree char *words =
      g_strstrip (g_strdup (gtk_entry_get_text (GTK_ENTRY (gallery->search))));
  GPtrArray *shelves = gallery->shelves;

  for (guint i = 0; i < shelves->len; i++)
    gtk_widget_set_visible (((LivenShelf *) shelves->pdata[i])->widget,
                            arrange (gallery, shelves->pdata[i], words));
  g_ptr_array_sort (shelves, compare_shelves);
  for (guint i = 0; i < shelves->len; i++)
    gtk_box_reorder_child (GTK_BOX (gallery->column),
                           ((LivenShelf *) shelves->pdata[i])->widget, (int) i);

  set_best (gallery, *words ? ((LivenShelf *) shelves->pdata[0])->best : NULL);
  gtk_widget_set_visible (gallery->no_match, *words && !gallery->best);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (
                                GTK_SCROLLED_WINDOW (gallery->scroller)),
                            0);
}

static void
show_sample (const Gallery *gallery, const LivenShelf *shelf)
{
  for (guint i = 0; gallery->sample && i < shelf->tiles->len; i++)
    liven_look_tile_set_sample (shelf->tiles->pdata[i], gallery->sample);
}

static const char *
describe_kind (const char *kind)
{
  if (g_str_equal (kind, "sprite"))
    return _ ("For a sprite");
  return g_str_equal (kind, "scene") ? _ ("For a whole scene")
                                     : _ ("For a cut-out");
}

static void
take_sample (GObject *unused, GAsyncResult *result, gpointer data)
{
  Gallery           *gallery = data;
  g_autoptr (GError) error = NULL;
  LivenSample       *sample = liven_sample_read_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&gallery->reading);
  if (!sample)
    return;
  g_clear_pointer (&gallery->sample, liven_sample_unref);
  gallery->sample = sample;
  for (guint i = 0; i < gallery->shelves->len; i++)
    show_sample (gallery, gallery->shelves->pdata[i]);
  liven_shelf_set_heading (
      gallery->suggested, describe_kind (sample->kind),
      _ ("There are more looks in the groups on the left"));
  show_matches (gallery);
}

static void
stop_reading (Gallery *gallery)
{
  g_cancellable_cancel (gallery->reading);
  g_clear_object (&gallery->reading);
}

static void
read_sample (Gallery *gallery)
{
  const LivenDraft *draft = gallery->draft;
  GPtrArray        *layers = draft->scene->layers;
  int               layer = get_layer (gallery);

  /* The canvas would show all the frames on top of each other. */
  if (draft->layers_are_frames)
    layer = ((LivenSceneLayer *) layers->pdata[layers->len - 1])->id;

  stop_reading (gallery);
  gallery->reading = g_cancellable_new ();
  liven_sample_read_async (gallery->image, draft->scene, layer,
                           LIVEN_TILE_WIDTH
                               * gtk_widget_get_scale_factor (gallery->window),
                           gallery->reading, take_sample, gallery);
}

static void
choose (Gallery *gallery, LivenLookTile *tile)
{
  const char *needs = tile ? liven_look_tile_get_needs (tile) : NULL;

  gallery->chosen = tile;
  if (needs && liven_scene_is_flat (gallery->draft->scene, get_layer (gallery)))
    liven_show_error (GTK_WINDOW (gallery->window),
                      _ ("This look would hide the whole picture"),
                      &(GError) { .message = (char *) needs });
  else if (tile)
    gtk_dialog_response (GTK_DIALOG (gallery->window), GTK_RESPONSE_ACCEPT);
}

static void
choose_best (Gallery *gallery)
{
  choose (gallery, gallery->best);
}

static void
show_group (Gallery *gallery, GtkWidget *row)
{
  if (row)
    gallery->page = g_intern_string (gtk_widget_get_name (row));
  gtk_entry_set_text (GTK_ENTRY (gallery->search), "");
  show_matches (gallery);
}

static LivenShelf *
add_shelf (Gallery *gallery, const char *group)
{
  LivenShelf *shelf = liven_shelf_new (group);

  shelf->place = (int) gallery->shelves->len;
  g_ptr_array_add (gallery->shelves, shelf);
  gtk_container_add (GTK_CONTAINER (gallery->column), shelf->widget);
  return shelf;
}

static GtkWidget *
add_tile (Gallery *gallery, LivenShelf *shelf, GtkWidget *tile)
{
  g_signal_connect_swapped (tile, "clicked", G_CALLBACK (choose), gallery);
  liven_shelf_add (shelf, tile);
  return tile;
}

static void
add_effect (Gallery *gallery, const char *operation, const char *group)
{
  g_auto (GStrv) looks = liven_list_looks (operation);
  LivenShelf    *shelf = add_shelf (gallery, group);

  liven_shelf_set_heading (shelf, liven_get_title (operation),
                           gegl_operation_get_key (operation, "description"));
  for (guint i = 0; i < MAX (g_strv_length (looks), 1); i++)
    {
      add_tile (gallery, shelf, liven_look_tile_new (operation, looks[i]));
      if (liven_get_look_key (operation, "suits", looks[i]))
        liven_look_tile_name_effect (LIVEN_LOOK_TILE (
            add_tile (gallery, gallery->suggested,
                      liven_look_tile_new (operation, looks[i]))));
    }
}

static void
take_my_tile (GtkWidget *tile, gpointer data)
{
  Gallery *gallery = data;

  add_tile (gallery, gallery->mine, tile);
  if (gallery->sample)
    liven_look_tile_set_sample (LIVEN_LOOK_TILE (tile), gallery->sample);
}

static void
add_page (Gallery *gallery, const char *name, const char *title)
{
  GtkWidget     *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign",
                                       0.0, "margin", 10, NULL);
  GtkListBoxRow *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", name, "child", label, NULL);

  gtk_container_add (GTK_CONTAINER (gallery->groups), GTK_WIDGET (row));
  if (g_str_equal (name, gallery->page))
    gtk_list_box_select_row (GTK_LIST_BOX (gallery->groups), row);
}

/* GIMP would merge such a filter at once. */
static gboolean
needs_second_picture (const char *operation)
{
  g_autoptr (LivenStep) step = liven_step_new (operation);
  g_autoptr (GeglNode)  node = liven_step_new_node (step);

  return gegl_node_has_pad (node, "aux");
}

static GtkWidget *
new_shelves (Gallery *gallery)
{
  g_autoptr (GPtrArray) groups = liven_list_groups ();
  GtkWidget            *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                    "spacing", 12, "margin", 6, NULL);

  gallery->column = column;
  gallery->suggested = add_shelf (gallery, SUGGESTED);
  gallery->mine = add_shelf (gallery, MINE);
  add_page (gallery, SUGGESTED, _ ("Suggested"));
  for (guint i = 0; i < groups->len; i++)
    {
      const LivenGroup *group = groups->pdata[i];

      add_page (gallery, group->name, group->title);
      for (guint j = 0; j < group->effects->len; j++)
        if (!needs_second_picture (group->effects->pdata[j]))
          add_effect (gallery, group->effects->pdata[j], group->name);
    }
  add_page (gallery, MINE, _ ("My Looks"));
  liven_stock_my_shelf (gallery->mine, take_my_tile, gallery);

  gallery->no_match =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("No look has that name."),
                    "vexpand", TRUE, NULL);
  liven_add_style (gallery->no_match, GTK_STYLE_CLASS_DIM_LABEL);
  gtk_container_add (GTK_CONTAINER (column), gallery->no_match);
  return column;
}

/* A row's id is its layer's, in digits. */
static GtkWidget *
new_places (const LivenDraft *draft)
{
  GtkWidget        *combo = gtk_combo_box_text_new ();
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (combo));
  GPtrArray        *layers = draft->scene->layers;

  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars",
                36, NULL);
  gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (combo), "0",
                             _ ("Whole frame"));
  gtk_combo_box_set_active (GTK_COMBO_BOX (combo), 0);

  for (guint i = 0; !draft->layers_are_frames && i < layers->len; i++)
    {
      const LivenSceneLayer *layer = layers->pdata[i];
      g_autofree char       *id = g_strdup_printf ("%d", layer->id);
      g_autofree char       *text =
          g_strdup_printf ("%*s%s", 4 * layer->depth, "", layer->name);

      if (!layer->shows)
        continue;
      gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (combo), id, text);
      if (layer->selected
          && gtk_combo_box_get_active (GTK_COMBO_BOX (combo)) == 0)
        gtk_combo_box_set_active_id (GTK_COMBO_BOX (combo), id);
    }
  gtk_widget_set_sensitive (combo, !draft->layers_are_frames);
  return combo;
}

static GtkWidget *
new_top_row (Gallery *gallery)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gallery->places = new_places (gallery->draft);
  gallery->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                                  _ ("Search"), NULL);
  gtk_box_pack_start (GTK_BOX (row),
                      liven_new_label_for (gallery->places, _ ("Add _to")),
                      FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (row), gallery->places, FALSE, FALSE, 0);
  gtk_box_pack_end (GTK_BOX (row), gallery->search, FALSE, FALSE, 0);
  return row;
}

static void
build (Gallery *gallery, GtkWindow *parent)
{
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *content;
  int        width;

  gallery->window =
      gtk_dialog_new_with_buttons (_ ("Add Effect"), parent, GTK_DIALOG_MODAL,
                                   _ ("_Cancel"), GTK_RESPONSE_CANCEL, NULL);
  gallery->groups = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode",
                                  GTK_SELECTION_BROWSE, NULL);
  gallery->scroller = liven_new_scrolled_window (new_shelves (gallery));
  gtk_box_pack_start (GTK_BOX (body), gallery->groups, FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (body), gallery->scroller, TRUE, TRUE, 0);

  content = gtk_dialog_get_content_area (GTK_DIALOG (gallery->window));
  g_object_set (content, "spacing", 8, "margin", 8, NULL);
  gtk_box_pack_start (GTK_BOX (content), new_top_row (gallery), FALSE, FALSE,
                      0);
  gtk_box_pack_start (GTK_BOX (content), body, TRUE, TRUE, 0);
  gtk_widget_show_all (content);

  /* As wide as the widest row, so that it keeps its size from group to group.
   */
  gtk_widget_get_preferred_width (content, &width, NULL);
  gtk_window_set_default_size (GTK_WINDOW (gallery->window), width, HEIGHT);
}

static void
connect_signals (Gallery *gallery)
{
  g_signal_connect_swapped (gallery->places, "changed",
                            G_CALLBACK (read_sample), gallery);
  g_signal_connect_swapped (gallery->groups, "row-selected",
                            G_CALLBACK (show_group), gallery);
  g_signal_connect_swapped (gallery->search, "changed",
                            G_CALLBACK (show_matches), gallery);
  g_signal_connect_swapped (gallery->search, "activate",
                            G_CALLBACK (choose_best), gallery);
  g_signal_connect_swapped (gallery->search, "stop-search",
                            G_CALLBACK (gtk_window_close), gallery->window);
}

LivenChain *
liven_gallery_run (GtkWindow *parent, GimpImage *image, LivenDraft *draft,
                   int *layer)
{
  g_autoptr (GPtrArray) shelves =
      g_ptr_array_new_with_free_func ((GDestroyNotify) liven_shelf_free);
  Gallery     gallery = { image, draft, .page = SUGGESTED, .shelves = shelves };
  LivenChain *chain = NULL;

  build (&gallery, parent);
  connect_signals (&gallery);
  show_matches (&gallery);
  gtk_widget_grab_focus (gallery.search);
  read_sample (&gallery);

  if (gtk_dialog_run (GTK_DIALOG (gallery.window)) == GTK_RESPONSE_ACCEPT)
    {
      chain = liven_chain_copy (liven_look_tile_get_chain (gallery.chosen));
      *layer = get_layer (&gallery);
    }

  stop_reading (&gallery);
  g_signal_handlers_disconnect_by_data (gallery.groups, &gallery);
  set_best (&gallery, NULL);
  gtk_widget_destroy (gallery.window);
  g_clear_pointer (&gallery.sample, liven_sample_unref);
  return chain;
}
