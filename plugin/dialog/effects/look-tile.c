#include "config.h"

#include <math.h>
#include <string.h>

#include <gegl-plugin.h>

#include "lib/chain/looks/search.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/step-values.h"
#include "lib/chain/step-zoom.h"
#include "look-tile.h"
#include "plugin/dialog/widgets.h"
#include "plugin/model/titles.h"
#include "plugin/gimp/queue.h"

#define LOOP_FRAMES 24
#define FRAME_MS    80
#define MOST_REACH  640

/* At phase 0 many effects are at rest, and would all look the same. */
#define STILL_PHASE 0.3

struct _LivenLookTile
{
  GtkButton parent_instance;

  const char *operation, *look,
      *title; /* interned; a saved look has only a title */
  LivenChain *chain;
  GtkWidget  *area;

  LivenSample  *sample;
  GPtrArray    *pictures; /* Cairo surfaces: the still, or the loop */
  int           n_ordered;
  GCancellable *cancellable;
  guint         tick;
  guint         frame;
};

G_DEFINE_TYPE (LivenLookTile, liven_look_tile, GTK_TYPE_BUTTON)

typedef struct
{
  LivenChain  *chain;
  LivenSample *sample;
  int          n_frames;
} Order;

static void
order_free (gpointer order)
{
  liven_chain_free (((Order *) order)->chain);
  liven_sample_unref (((Order *) order)->sample);
  g_free (order);
}

static GeglNode *
new_thumbnail_node (LivenStep *step, const LivenSample *sample)
{
  liven_step_zoom (step, sample->zoom);
  if (liven_step_find_property (step, "pixel-art"))
    liven_step_set_text (step, "pixel-art", sample->crisp ? "on" : "off");
  return liven_step_new_node (step);
}

/* The thumbnail's own node, and then one for each step. */
static GPtrArray *
link_nodes (const Order *order)
{
  GPtrArray *nodes = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (nodes, gegl_node_new ());
  gegl_node_set (nodes->pdata[0], "operation", "gegl:buffer-source", "buffer",
                 order->sample->thumbnail, NULL);
  for (guint i = 0; i < order->chain->len; i++)
    {
      g_ptr_array_add (
          nodes, new_thumbnail_node (order->chain->pdata[i], order->sample));
      gegl_node_link (nodes->pdata[i], nodes->pdata[i + 1]);
    }
  return nodes;
}

static cairo_surface_t *
render_picture (GeglNode *node, const GeglRectangle *box)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box->width, box->height);

  gegl_node_blit (node, 1.0, box, babl_format ("cairo-ARGB32"),
                  cairo_image_surface_get_data (surface),
                  cairo_image_surface_get_stride (surface), GEGL_BLIT_DEFAULT);
  cairo_surface_mark_dirty (surface);
  return surface;
}

static void
render_pictures (GTask *task, gpointer unused, gpointer data,
                 GCancellable *cancellable)
{
  const Order          *order = data;
  g_autoptr (GPtrArray) nodes = link_nodes (order);
  GeglNode             *last = nodes->pdata[nodes->len - 1];
  GeglRectangle         box = gegl_node_get_bounding_box (last);
  GPtrArray            *pictures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  double start = 0;

  if (nodes->len > 1)
    gegl_node_get (last, "phase", &start, NULL);
  if (start == 0)
    start = STILL_PHASE;

  /* A saved look may make the picture grow without measure. */
  gegl_rectangle_intersect (&box, &box,
                            GEGL_RECTANGLE (-MOST_REACH, -MOST_REACH,
                                            2 * MOST_REACH, 2 * MOST_REACH));
  box.width = MAX (box.width, 1);
  box.height = MAX (box.height, 1);

  for (int i = 0;
       i < order->n_frames && !g_cancellable_is_cancelled (cancellable); i++)
    {
      for (guint j = 1; j < nodes->len; j++)
        gegl_node_set (nodes->pdata[j], "phase",
                       fmod (start + (double) i / order->n_frames, 1), NULL);
      g_ptr_array_add (pictures, render_picture (last, &box));
    }

  /* From the end, so that no effect outlives its input. */
  while (nodes->len > 0)
    g_ptr_array_remove_index (nodes, nodes->len - 1);
  g_task_return_pointer (task, pictures, (GDestroyNotify) g_ptr_array_unref);
}

static void
take_pictures (GObject *unused, GAsyncResult *result, gpointer data)
{
  LivenLookTile *tile = data;
  GPtrArray     *pictures = g_task_propagate_pointer (G_TASK (result), NULL);

  if (!pictures)
    return;
  g_clear_pointer (&tile->pictures, g_ptr_array_unref);
  tile->pictures = pictures;
  gtk_widget_queue_draw (tile->area);
}

static void
order_pictures (LivenLookTile *tile, int n_frames)
{
  g_autoptr (GTask) task = NULL;
  Order            *order;

  if (!tile->sample || tile->n_ordered >= n_frames)
    return;

  tile->n_ordered = n_frames;
  order = g_new (Order, 1);
  *order = (Order) { tile->sample->is_flat && liven_look_tile_get_needs (tile)
                         ? liven_chain_new ()
                         : liven_chain_copy (tile->chain),
                     liven_sample_ref (tile->sample), n_frames };
  task = g_task_new (NULL, tile->cancellable, take_pictures, tile);
  g_task_set_task_data (task, order, order_free);
  liven_queue_run (task, render_pictures);
}

static gboolean
plays (LivenLookTile *tile)
{
  GtkWidget *widget = GTK_WIDGET (tile);
  gboolean   animations;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations",
                &animations, NULL);
  return animations
         || gtk_widget_get_state_flags (widget)
                & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED);
}

static gboolean
draw_picture (GtkWidget *area, cairo_t *cr, LivenLookTile *tile)
{
  int              room_width = gtk_widget_get_allocated_width (area);
  int              room_height = gtk_widget_get_allocated_height (area);
  cairo_surface_t *picture;
  double           width, height, scale;

  /* Every tile in view gets its still before any gets its loop. */
  order_pictures (tile, tile->pictures && plays (tile) ? LOOP_FRAMES : 1);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.25);
  cairo_paint (cr);
  if (!tile->pictures)
    return GDK_EVENT_STOP;

  picture = tile->pictures->pdata[tile->frame % tile->pictures->len];
  width = cairo_image_surface_get_width (picture);
  height = cairo_image_surface_get_height (picture);
  scale = MIN (room_width / width, room_height / height);
  if (scale > 1 && tile->sample->crisp)
    scale = floor (scale);

  cairo_translate (cr, round ((room_width - width * scale) / 2),
                   round ((room_height - height * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  if (scale >= 1 && tile->sample->crisp)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  return GDK_EVENT_STOP;
}

static gboolean
show_next_frame (gpointer data)
{
  LivenLookTile *tile = data;

  if (!plays (tile))
    return G_SOURCE_CONTINUE;
  if (tile->pictures && tile->pictures->len > 1)
    tile->frame++;
  gtk_widget_queue_draw (tile->area);
  return G_SOURCE_CONTINUE;
}

static void
drop_sample (LivenLookTile *tile)
{
  g_cancellable_cancel (tile->cancellable);
  g_clear_object (&tile->cancellable);
  g_clear_pointer (&tile->sample, liven_sample_unref);
  g_clear_pointer (&tile->pictures, g_ptr_array_unref);
  tile->n_ordered = 0;
}

static void
liven_look_tile_dispose (GObject *object)
{
  LivenLookTile *tile = LIVEN_LOOK_TILE (object);

  g_clear_handle_id (&tile->tick, g_source_remove);
  drop_sample (tile);
  g_clear_pointer (&tile->chain, liven_chain_free);
  G_OBJECT_CLASS (liven_look_tile_parent_class)->dispose (object);
}

static void
liven_look_tile_class_init (LivenLookTileClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = liven_look_tile_dispose;
}

static void
liven_look_tile_init (LivenLookTile *tile)
{
  tile->area = gtk_drawing_area_new ();
  gtk_widget_set_size_request (tile->area, LIVEN_TILE_WIDTH, LIVEN_TILE_HEIGHT);
  g_signal_connect (tile->area, "draw", G_CALLBACK (draw_picture), tile);
  tile->tick = g_timeout_add (FRAME_MS, show_next_frame, tile);
}

static GtkWidget *
add_label (LivenLookTile *tile, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                   "visible", TRUE, NULL);

  gtk_container_add (GTK_CONTAINER (gtk_widget_get_parent (tile->area)), label);
  return label;
}

/* Takes the chain. */
static LivenLookTile *
new_tile (const char *title, LivenChain *chain)
{
  LivenLookTile *tile =
      g_object_new (LIVEN_TYPE_LOOK_TILE, "relief", GTK_RELIEF_NONE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  tile->title = g_intern_string (title);
  tile->chain = chain;
  gtk_container_add (GTK_CONTAINER (box), tile->area);
  add_label (tile, title);
  gtk_container_add (GTK_CONTAINER (tile), box);
  return tile;
}

GtkWidget *
liven_look_tile_new (const char *operation, const char *look)
{
  LivenStep     *step = liven_step_new (operation);
  LivenLookTile *tile = new_tile (look ? liven_get_look_title (operation, look)
                                       : liven_get_title (operation),
                                  liven_chain_new ());

  if (look)
    liven_step_take_look (step, look, NULL);
  g_ptr_array_add (tile->chain, step);
  tile->operation = g_intern_string (operation);
  tile->look = g_intern_string (look);
  return GTK_WIDGET (tile);
}

GtkWidget *
liven_look_tile_new_saved (const LivenSavedLook *look)
{
  return GTK_WIDGET (new_tile (look->name, liven_chain_copy (look->chain)));
}

void
liven_look_tile_name_effect (LivenLookTile *tile)
{
  liven_add_style (add_label (tile, liven_get_title (tile->operation)),
                   GTK_STYLE_CLASS_DIM_LABEL);
}

void
liven_look_tile_set_sample (LivenLookTile *tile, LivenSample *sample)
{
  drop_sample (tile);
  tile->sample = liven_sample_ref (sample);
  tile->cancellable = g_cancellable_new ();

  const char *needs = sample->is_flat ? liven_look_tile_get_needs (tile) : NULL;

  gtk_widget_set_tooltip_text (GTK_WIDGET (tile), needs);
  gtk_widget_set_opacity (tile->area, needs ? 0.4 : 1);
  gtk_widget_queue_draw (tile->area);
}

int
liven_look_tile_rate (LivenLookTile *tile, const char *words)
{
  return tile->operation
             ? liven_rate_look (words, tile->operation, tile->look)
             : liven_rate_saved_look (words, tile->title, tile->chain);
}

gboolean
liven_look_tile_suits (LivenLookTile *tile, const char *kind)
{
  const char *kinds = liven_get_look_key (tile->operation, "suits", tile->look);

  return kinds && kind && strstr (kinds, kind);
}

const char *
liven_look_tile_get_needs (LivenLookTile *tile)
{
  return liven_get_look_key (tile->operation, "needs", tile->look);
}

const LivenChain *
liven_look_tile_get_chain (LivenLookTile *tile)
{
  return tile->chain;
}
