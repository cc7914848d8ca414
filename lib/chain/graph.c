#include <gegl-plugin.h>
#include <math.h>

#include "common/values/picture.h"
#include "graph.h"
#include "loaded-files.h"
#include "mask-picture.h"
#include "registry.h"
#include "step-depth.h"
#include "step-tilt.h"
#include "step-zoom.h"
#include "lib/chain/text/values.h"

typedef struct
{
  LivenGraph   *graph;
  GHashTable   *ids;
  LivenOpenFunc open_file;
  gpointer      open_data;
} Builder;

gboolean
liven_graph_node_is_effect (const LivenGraphNode *node)
{
  return node->step && liven_is_effect (node->step->name);
}

static void
node_free (gpointer data)
{
  LivenGraphNode *node = data;

  g_clear_pointer (&node->zoomed, liven_step_free);
  g_free (node);
}

static LivenGraphNode *
add_node (LivenGraph *graph, GeglNode *node, const LivenStep *step)
{
  LivenGraphNode *added = g_new0 (LivenGraphNode, 1);

  added->node = node;
  added->step = step;
  g_ptr_array_add (graph->nodes, added);
  return added;
}

void
liven_effect_set_moment (GeglNode *effect, const LivenMoment *moment)
{
  double length, seconds;
  int    frames;

  /* Setting these again would throw away what GEGL has cached. */
  gegl_node_get (effect, "loop-length", &length, "play-length", &seconds,
                 "loop-frames", &frames, NULL);
  if (length != moment->loop_length || seconds != moment->loop_seconds
      || frames != moment->loop_frames)
    gegl_node_set (effect, "loop-length", moment->loop_length, "play-length",
                   moment->loop_seconds, "loop-frames", moment->loop_frames,
                   NULL);
  gegl_node_set (effect, "phase", moment->phase, NULL);
}

static LivenSource *
open_file (Builder *builder, const char *path, GError **error)
{
  g_ptr_array_add (builder->graph->paths, g_strdup (path));
  return builder->open_file (path, builder->open_data, error);
}

/* In a chain, a mask or a picture without its tag is the name of a file. */
static gboolean
load_masks (Builder *builder, LivenStep *step, GError **error)
{
  for (guint i = 0; i < step->settings->len; i++)
    {
      LivenSetting *setting = step->settings->pdata[i];

      if (!liven_is_effect (step->name)
          || !liven_setting_names_file (step, setting)
          || liven_has_role (step->name, setting->property, "depth"))
        continue;

      g_autoptr (LivenSource) source =
          open_file (builder, g_value_get_string (&setting->value), error);
      char *mask =
          source ? liven_encode_picture_for (setting->property, source, error)
                 : NULL;

      if (!mask)
        return FALSE;
      g_value_take_string (&setting->value, mask);
    }
  return TRUE;
}

/* Sets `picture` if a loaded file stands in for the step's own loader. */
static gboolean
load_picture (Builder *builder, const LivenStep *step, GeglNode **picture,
              GError **error)
{
  LivenGraph      *graph = builder->graph;
  g_autofree char *path = NULL;

  if (!liven_step_get_loaded_path (step, &path, error))
    return FALSE;
  if (!path)
    return TRUE;

  LivenSource     *source = open_file (builder, path, error);
  LivenLoadedFile *file =
      source ? liven_loaded_file_new (path, source, graph->root, error) : NULL;

  if (!file)
    return FALSE;
  if (!liven_step_loads_picture (step))
    {
      liven_loaded_file_free (file);
      return TRUE;
    }

  g_ptr_array_add (graph->files, file);
  *picture = file->node;
  if (graph->zoom != 1)
    {
      *picture =
          gegl_node_new_child (graph->root, "operation", "gegl:scale-ratio",
                               "x", graph->zoom, "y", graph->zoom, NULL);
      gegl_node_link (file->node, *picture);
    }
  return TRUE;
}

/* gegl:layer has a loader inside it, which feeds its scale. */
static void
feed_layer (GeglNode *layer, GeglNode *picture)
{
  g_autoptr (GSList) children = gegl_node_get_children (layer);

  for (GSList *child = children; child; child = child->next)
    if (g_strcmp0 (gegl_node_get_operation (child->data), "gegl:scale-ratio")
        == 0)
      gegl_node_link (picture, child->data);
}

static GeglNode *
make_node (Builder *builder, LivenStep *step, LivenStep **zoomed,
           GError **error)
{
  GeglNode *picture = NULL;

  if (!load_masks (builder, step, error)
      || !load_picture (builder, step, &picture, error))
    return NULL;

  *zoomed = liven_step_copy (step);
  liven_step_zoom (*zoomed, builder->graph->zoom);
  if (picture && !g_str_equal (step->name, "gegl:layer"))
    return picture;

  g_autoptr (GeglNode) node = liven_step_new_node (*zoomed);

  gegl_node_add_child (builder->graph->root, node);
  if (picture)
    feed_layer (node, picture);
  return node;
}

static gboolean build_chain (Builder *builder, LivenChain *chain,
                             LivenGraphNode **tip, GError **error);

static gboolean
build_operation (Builder *builder, LivenStep *step, LivenGraphNode **tip,
                 GError **error)
{
  g_autoptr (LivenStep) zoomed = NULL;
  GeglNode             *node = make_node (builder, step, &zoomed, error);
  LivenGraphNode       *input = NULL, *aux = NULL;

  if (!node)
    return FALSE;
  if (*tip && gegl_node_has_pad (node, "input")
      && !gegl_node_get_producer (node, "input", NULL))
    gegl_node_link ((input = *tip)->node, node);

  for (guint i = 0; i < step->branches->len; i++)
    {
      LivenBranch    *branch = step->branches->pdata[i];
      LivenGraphNode *end = NULL;

      if (!build_chain (builder, branch->chain, &end, error))
        return FALSE;
      /* GEGL 0.4.42 lacks the call that replaces this one. */
      G_GNUC_BEGIN_IGNORE_DEPRECATIONS
      if (end)
        gegl_node_connect_to (end->node, "output", node, branch->pad);
      G_GNUC_END_IGNORE_DEPRECATIONS
      if (g_str_equal (branch->pad, "input"))
        input = end;
      else
        aux = end;
    }

  *tip = add_node (builder->graph, node, step);
  (*tip)->zoomed = g_steal_pointer (&zoomed);
  (*tip)->input = input;
  (*tip)->aux = aux;
  return TRUE;
}

static gboolean
build_chain (Builder *builder, LivenChain *chain, LivenGraphNode **tip,
             GError **error)
{
  for (guint i = 0; i < chain->len; i++)
    {
      LivenStep *step = chain->pdata[i];

      if (step->kind == LIVEN_STEP_ID)
        g_hash_table_insert (builder->ids, (gpointer) step->name, *tip);
      else if (step->kind == LIVEN_STEP_REF)
        *tip = g_hash_table_lookup (builder->ids, step->name);
      else if (!step->bypassed && !build_operation (builder, step, tip, error))
        return FALSE;
    }
  return TRUE;
}

LivenGraph *
liven_graph_new (const LivenChain *chain, double zoom, LivenOpenFunc open_file,
                 gpointer open_data, GError **error)
{
  g_autoptr (LivenGraph) graph = g_new0 (LivenGraph, 1);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  Builder                builder = { graph, ids, open_file, open_data };

  graph->chain = liven_chain_copy (chain);
  liven_chain_settle_depth (graph->chain);
  liven_chain_settle_tilt (graph->chain);
  graph->root = gegl_node_new ();
  graph->nodes = g_ptr_array_new_with_free_func (node_free);
  graph->files =
      g_ptr_array_new_with_free_func ((GDestroyNotify) liven_loaded_file_free);
  graph->paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  graph->zoom = zoom;
  graph->frame = graph->result =
      add_node (graph,
                gegl_node_new_child (graph->root, "operation",
                                     "gegl:buffer-source", NULL),
                NULL);

  if (!build_chain (&builder, graph->chain, &graph->result, error))
    return NULL;
  /* A reference may have led to a branch whose steps are all bypassed. */
  if (!graph->result)
    graph->result = graph->frame;
  return g_steal_pointer (&graph);
}

void
liven_graph_free (LivenGraph *graph)
{
  g_object_unref (graph->root);
  g_ptr_array_unref (graph->nodes);
  g_ptr_array_unref (graph->files);
  g_ptr_array_unref (graph->paths);
  liven_chain_free (graph->chain);
  g_free (graph);
}

/* Only a share of the height is held to the range. An easing that overshoots is
 * clamped. */
static gboolean
check_relative_keys (const LivenStep *step, const LivenSetting *setting,
                     double phase, int height, GError **error)
{
  const GArray *track = setting->keyframes;
  double        minimum, maximum, number;

  if (!liven_track_is_relative (track))
    return TRUE;

  g_autofree char *label =
      g_strdup_printf ("%s %s", step->name, setting->property->name);

  number = liven_track_get_number (track, phase, height);
  liven_get_range (setting->property, &minimum, &maximum);
  return (number >= minimum - 1e-9 && number <= maximum + 1e-9)
         || liven_check_range (label, number, minimum, maximum, error);
}

static gboolean
apply_keyframes (LivenGraph *graph, LivenGraphNode *node, double phase,
                 int height, GError **error)
{
  const LivenStep *step = node->zoomed;

  for (guint i = 0; i < step->settings->len; i++)
    {
      const LivenSetting *setting = step->settings->pdata[i];
      g_auto (GValue)     value = G_VALUE_INIT;

      if (!setting->keyframes)
        continue;
      if (graph->zoom == 1
          && !check_relative_keys (step, setting, phase, height, error))
        return FALSE;
      liven_track_get_value (setting->property, setting->keyframes, phase,
                             height, &value);
      gegl_node_set_property (node->node, setting->property->name, &value);
    }
  return TRUE;
}

gboolean
liven_graph_pose (LivenGraph *graph, GeglBuffer *frame,
                  const LivenMoment *moment, int height,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr (GeglBuffer) previous = NULL;

  /* Setting the same buffer again would throw away what GEGL has cached. */
  gegl_node_get (graph->frame->node, "buffer", &previous, NULL);
  if (previous != frame)
    gegl_node_set (graph->frame->node, "buffer", frame, NULL);

  for (guint i = 0; i < graph->files->len; i++)
    if (!liven_loaded_file_seek (graph->files->pdata[i], moment->start,
                                 cancellable, error))
      return FALSE;

  for (guint i = 0; i < graph->nodes->len; i++)
    {
      LivenGraphNode *node = graph->nodes->pdata[i];

      if (liven_graph_node_is_effect (node))
        liven_effect_set_moment (node->node, moment);
      if (node->step
          && !apply_keyframes (graph, node, moment->phase, height, error))
        return FALSE;
    }
  return TRUE;
}
