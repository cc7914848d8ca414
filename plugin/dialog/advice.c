#include "config.h"

#include <glib/gi18n.h>

#include "advice.h"
#include "lib/job/layer-names.h"
#include "plugin/gimp/commit/stored.h"
#include "plugin/model/places/follow.h"
#include "widgets.h"

typedef struct
{
  LivenDocument *document;
  char          *notice;
  GtkWidget     *label, *offer;
  int            frames;    /* the count on offer, or 0 */
  char          *dismissed; /* what the user has closed */
} Advice;

static void
advice_free (gpointer data)
{
  Advice *advice = data;

  g_free (advice->notice);
  g_free (advice->dismissed);
  g_free (advice);
}

static const char *
get_count_argument (const LivenDocument *document)
{
  return document->draft->layers_are_frames ? "repeat" : "frames";
}

static int
get_count (const LivenDocument *document)
{
  int count;

  g_object_get (document->config, get_count_argument (document), &count, NULL);
  return count;
}

static char *
advise_on_single_frame (const LivenDocument *document, int *frames)
{
  g_autofree char *cell = NULL;
  int              n_layers = 0;

  for (guint i = 0; i < document->draft->scene->layers->len; i++)
    n_layers +=
        ((LivenSceneLayer *) document->draft->scene->layers->pdata[i])->depth
        == 0;
  g_object_get (document->config, "cell", &cell, NULL);
  if (n_layers > 1 || get_count (document) > 1 || (cell && *cell))
    return NULL;

  *frames = LIVEN_DEFAULT_FRAMES;
  return g_strdup (
      _ ("One layer makes one frame, so nothing can move. Repeat the frame, or "
         "use Animate Scene."));
}

static char *
advise_on_poses (const LivenDocument *document, int *frames)
{
  const LivenScene      *scene = document->draft->scene;
  g_autoptr (GPtrArray)  all_poses = g_ptr_array_new ();
  const LivenSceneLayer *uneven = NULL;
  int                    count = get_count (document);

  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];
      g_autoptr (GPtrArray)  poses = liven_scene_list_poses (scene, layer->id);

      if (!poses || !layer->shows)
        continue;
      g_ptr_array_extend (all_poses, poses, NULL, NULL);
      if (!uneven && liven_poses_fit_frames (poses, count) != count)
        uneven = layer;
    }
  if (!uneven)
    return NULL;

  /* The offer must suit every group, or taking it would upset another. */
  *frames = liven_poses_fit_frames (all_poses, count);
  return g_strdup_printf (
      ngettext ("The poses of “%1$s” do not fall evenly on %2$d frame.",
                "The poses of “%1$s” do not fall evenly on %2$d frames.",
                count),
      uneven->name, count);
}

static char *
advise_on_layer_names (const LivenDocument *document)
{
  const LivenSceneLayer *top = document->draft->scene->layers->pdata[0];
  LivenLayerTags         tags = liven_parse_layer_name (top->name);

  if (tags.duration == 0 && tags.disposal == LIVEN_DISPOSAL_UNSTATED)
    return NULL;
  return g_strdup (
      _ ("These layers look like frames. To keep their motion, use "
         "Filters > Liven > Apply to Frames instead."));
}

static void
show_advice (LivenDocument *document, GtkWidget *bar)
{
  Advice          *advice = g_object_get_data (G_OBJECT (bar), "liven");
  g_autofree char *text = g_strdup (advice->notice);
  g_autofree char *offer = NULL;

  advice->frames = 0;
  if (!text)
    text = liven_describe_lost (document->draft->scene,
                                liven_stored_chain_is_lost (document->config));
  if (!text && document->draft->layers_are_frames)
    text = advise_on_single_frame (document, &advice->frames);
  else if (!text && !(text = advise_on_poses (document, &advice->frames)))
    text = advise_on_layer_names (document);

  offer = g_strdup_printf (
      ngettext ("Use %d Fra_me", "Use %d Fra_mes", advice->frames),
      advice->frames);
  gtk_button_set_label (GTK_BUTTON (advice->offer), offer);
  gtk_widget_set_visible (advice->offer, advice->frames > 0);
  gtk_label_set_text (GTK_LABEL (advice->label), text);
  gtk_widget_set_visible (bar,
                          text && g_strcmp0 (text, advice->dismissed) != 0);
}

static void
respond (GtkWidget *bar, int response, Advice *advice)
{
  if (response == GTK_RESPONSE_ACCEPT)
    g_object_set (advice->document->config,
                  get_count_argument (advice->document), advice->frames, NULL);
  else
    {
      g_free (advice->dismissed);
      advice->dismissed =
          g_strdup (gtk_label_get_text (GTK_LABEL (advice->label)));
      g_clear_pointer (&advice->notice, g_free);
      show_advice (advice->document, bar);
    }
}

GtkWidget *
liven_advice_new (LivenDocument *document, const char *notice)
{
  Advice    *advice = g_new0 (Advice, 1);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_INFO_BAR, "message-type", GTK_MESSAGE_OTHER,
                    "show-close-button", TRUE, "no-show-all", TRUE, NULL);

  advice->document = document;
  advice->notice = g_strdup (notice);
  advice->label = liven_new_paragraph (NULL);
  advice->offer =
      gtk_info_bar_add_button (GTK_INFO_BAR (bar), "", GTK_RESPONSE_ACCEPT);
  g_object_set (advice->label, "visible", TRUE, "hexpand", TRUE, NULL);
  gtk_container_add (
      GTK_CONTAINER (gtk_info_bar_get_content_area (GTK_INFO_BAR (bar))),
      advice->label);

  g_object_set_data_full (G_OBJECT (bar), "liven", advice, advice_free);
  g_signal_connect (bar, "response", G_CALLBACK (respond), advice);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_advice), bar,
                           0);
  show_advice (document, bar);
  return bar;
}
