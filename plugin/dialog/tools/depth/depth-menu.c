#include "config.h"

#include <glib/gi18n.h>

#include "depth-editor.h"
#include "depth-menu.h"
#include "lib/job/limit.h"
#include "plugin/dialog/widgets.h"
#include "plugin/dialog/work-window.h"
#include "plugin/gimp/pixels.h"
#include "plugin/gimp/queue.h"
#include "plugin/gimp/render/open-file.h"
#include "plugin/model/depths.h"

typedef struct
{
  const char *path; /* or else it is a drawable, and this part of the canvas */
  int         drawable;
  GeglRectangle box;
  char         *text;
} Import;

static LivenDepth *
read_file (const char *path, GError **error)
{
  g_autoptr (GHashTable)  opened = liven_opened_files_new ();
  g_autoptr (LivenSource) source = liven_open_file (path, opened, error);
  g_autoptr (GeglBuffer)  picture = NULL;

  if (source)
    picture = source->read (source, &(LivenMoment) { 0 }, NULL, error);
  return picture ? liven_depth_from_buffer (picture, &source->canvas) : NULL;
}

/* One that covers the layer is taken where it lies. Any other is stretched. */
static LivenDepth *
read_drawable (int id, const GeglRectangle *wanted, GError **error)
{
  GimpDrawable *drawable = gimp_drawable_get_by_id (id);
  GeglRectangle box;

  if (!liven_check_unchanged (drawable != NULL, error))
    return NULL;
  gimp_drawable_get_offsets (drawable, &box.x, &box.y);
  box.width = gimp_drawable_get_width (drawable);
  box.height = gimp_drawable_get_height (drawable);

  g_autoptr (GeglBuffer) picture =
      liven_read_drawable (drawable, &box, NULL, error);

  return picture ? liven_depth_from_buffer (
                       picture,
                       gegl_rectangle_contains (&box, wanted) ? wanted : &box)
                 : NULL;
}

static gboolean
read_depth (gpointer data, const LivenEffort *effort, GError **error)
{
  Import                *import = data;
  g_autoptr (LivenDepth) depth =
      import->path ? read_file (import->path, error)
                   : read_drawable (import->drawable, &import->box, error);

  import->text = depth ? liven_depth_encode (depth) : NULL;
  return depth != NULL;
}

static void
take_picture (LivenBench *bench, Import import)
{
  GtkWindow *window =
      liven_depth_editor_get_window (liven_depth_editor_get (bench));
  LivenEntry         entry = bench->entry;
  g_autoptr (GError) error = NULL;

  import.box = bench->layer;
  if (liven_work_in_window (window, _ ("Reading the Picture"), read_depth,
                            &import, &error))
    liven_draft_set_depth (bench->draft, entry, import.text);
  else
    liven_show_error (window, _ ("The picture cannot be used as a depth."),
                      error);
  g_free (import.text);
}

static void
take_file (LivenBench *bench)
{
  g_autofree char *path = liven_ask_for_file (
      liven_depth_editor_get_window (liven_depth_editor_get (bench)),
      _ ("Depth from a File"));

  if (path)
    take_picture (bench, (Import) { path });
}

static void
take_drawable (LivenBench *bench, GObject *item)
{
  take_picture (bench, (Import) { NULL, GPOINTER_TO_INT (g_object_get_data (
                                            item, "drawable")) });
}

static void
invert (LivenBench *bench)
{
  const LivenDepth *shown = liven_depth_editor_get (bench)->depth;

  if (!shown)
    return;

  g_autoptr (LivenDepth) depth = liven_depth_copy (shown);

  for (int i = 0; i < depth->width * depth->height; i++)
    depth->pixels[i] = LIVEN_DEPTH_NEAREST - depth->pixels[i];

  g_autofree char *text = liven_depth_encode (depth);

  liven_draft_set_depth (bench->draft, bench->entry, text);
}

static void
remove_depth (LivenBench *bench)
{
  liven_draft_set_depth (bench->draft, bench->entry, "");
}

static void
add_drawable (GtkWidget *menu, LivenBench *bench, const char *label, int id)
{
  GtkWidget *item = gtk_menu_item_new_with_label (label);

  g_object_set_data (G_OBJECT (item), "drawable", GINT_TO_POINTER (id));
  g_signal_connect_swapped (item, "activate", G_CALLBACK (take_drawable),
                            bench);
  gtk_container_add (GTK_CONTAINER (menu), item);
}

static void
add_channels (GtkWidget *menu, LivenBench *bench)
{
  liven_queue_hold ();

  g_autofree GimpChannel **channels =
      gimp_image_is_valid (bench->image)
          ? gimp_image_get_channels (bench->image)
          : NULL;

  for (int i = 0; channels && channels[i]; i++)
    {
      g_autofree char *name = gimp_item_get_name (GIMP_ITEM (channels[i]));
      g_autofree char *label =
          g_strdup_printf (_ ("From the Channel “%s”"), name);

      add_drawable (menu, bench, label,
                    gimp_item_get_id (GIMP_ITEM (channels[i])));
    }
  liven_queue_release ();
}

static void
fill_menu (GtkWidget *menu, LivenBench *bench)
{
  const GPtrArray  *layers = bench->draft->scene->layers;
  gboolean          has_depth = liven_depth_editor_get (bench)->depth != NULL;
  g_autoptr (GList) items = NULL;

  liven_destroy_children (menu);
  liven_add_menu_item (menu, _ ("From a _File…"), G_CALLBACK (take_file),
                       bench);
  for (guint i = 0; i < layers->len; i++)
    {
      const LivenSceneLayer *layer = layers->pdata[i];
      g_autofree char       *label =
          g_strdup_printf (_ ("From the Layer “%s”"), layer->name);

      if (layer->id > 0 && layer->id != bench->entry.layer && !layer->is_group)
        add_drawable (menu, bench, label, layer->id);
    }
  add_channels (menu, bench);
  gtk_container_add (GTK_CONTAINER (menu), gtk_separator_menu_item_new ());
  gtk_widget_set_sensitive (liven_add_menu_item (menu, _ ("_Swap Near and Far"),
                                                 G_CALLBACK (invert), bench),
                            has_depth);
  gtk_widget_set_sensitive (liven_add_menu_item (menu, _ ("_Remove Depth"),
                                                 G_CALLBACK (remove_depth),
                                                 bench),
                            has_depth);
  items = gtk_container_get_children (GTK_CONTAINER (menu));
  for (GList *item = items; item; item = item->next)
    gtk_widget_show_all (item->data);
}

GtkWidget *
liven_depth_menu_new (LivenBench *bench)
{
  GtkWidget *menu = gtk_menu_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "popup", menu, "tooltip-text",
                    _ ("Depth from a picture"), NULL);

  liven_name_control (button, _ ("Depth from a picture"));
  g_signal_connect (menu, "show", G_CALLBACK (fill_menu), bench);
  return button;
}
