#include "config.h"

#include "plugin/dialog/widgets.h"
#include "shelf.h"

#define COLUMNS 6

typedef struct
{
  GtkWidget *tile;
  int        rating;
} Rated;

LivenShelf *
liven_shelf_new (const char *group)
{
  LivenShelf *shelf = g_new0 (LivenShelf, 1);

  *shelf = (LivenShelf) { gtk_box_new (GTK_ORIENTATION_VERTICAL, 2),
                          liven_new_paragraph (NULL), gtk_grid_new (), group,
                          g_ptr_array_new () };
  gtk_widget_set_margin_start (shelf->heading, 6);
  gtk_container_add (GTK_CONTAINER (shelf->widget), shelf->heading);
  gtk_container_add (GTK_CONTAINER (shelf->widget), shelf->grid);
  return shelf;
}

void
liven_shelf_free (LivenShelf *shelf)
{
  g_ptr_array_unref (shelf->tiles);
  g_free (shelf);
}

void
liven_shelf_set_heading (LivenShelf *shelf, const char *title,
                         const char *about)
{
  g_autofree char *markup = g_markup_printf_escaped (
      "<b>%s</b>   <span alpha='70%%'>%s</span>", title, about ? about : "");

  gtk_label_set_markup (GTK_LABEL (shelf->heading), markup);
}

void
liven_shelf_add (LivenShelf *shelf, GtkWidget *tile)
{
  int place = (int) shelf->tiles->len;

  gtk_grid_attach (GTK_GRID (shelf->grid), tile, place % COLUMNS,
                   place / COLUMNS, 1, 1);
  gtk_widget_show_all (tile);
  g_ptr_array_add (shelf->tiles, tile);
}

void
liven_shelf_clear (LivenShelf *shelf)
{
  g_ptr_array_set_size (shelf->tiles, 0);
  shelf->best = NULL;
  liven_destroy_children (shelf->grid);
}

static int
compare_ratings (gconstpointer a, gconstpointer b)
{
  return ((const Rated *) b)->rating - ((const Rated *) a)->rating;
}

void
liven_shelf_arrange (LivenShelf *shelf, LivenTileRater rate, const char *text)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Rated));

  for (guint i = 0; i < shelf->tiles->len; i++)
    {
      Rated rated = { shelf->tiles->pdata[i],
                      rate ? rate (shelf->tiles->pdata[i], text) : 1 };

      g_array_append_val (all, rated);
    }
  g_array_sort (all, compare_ratings);

  shelf->rating = all->len > 0 ? g_array_index (all, Rated, 0).rating : 0;
  shelf->best = shelf->rating > 0
                    ? LIVEN_LOOK_TILE (g_array_index (all, Rated, 0).tile)
                    : NULL;
  for (int i = 0; i < (int) all->len; i++)
    {
      const Rated *rated = &g_array_index (all, Rated, i);

      gtk_widget_set_visible (rated->tile, rated->rating > 0);
      gtk_container_child_set (GTK_CONTAINER (shelf->grid), rated->tile,
                               "left-attach", i % COLUMNS, "top-attach",
                               i / COLUMNS, NULL);
    }
}
