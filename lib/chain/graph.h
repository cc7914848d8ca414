/* The GEGL graph of a chain, with the files that it loads. It belongs to one
 * thread at a time. */
#pragma once

#include "chain.h"
#include "lib/job/source.h"

/* Where things are in the picture that an operation gives. */
typedef struct
{
  GeglRectangle bounds;           /* all that it may cover; never endless */
  GeglRectangle picture;          /* the bounds without margins for motion */
  GeglRectangle art;              /* where the source's canvas has gone */
  double        foot_x, foot_y;   /* the middle of the art's bottom edge */
  double        pivot_x, pivot_y; /* the same, unless the source names one */
  gboolean      resized;    /* on purpose, by this or an earlier operation */
  int           pixel_size; /* see common/pixel-art.h */
} LivenPlacement;

typedef struct LivenGraphNode LivenGraphNode;

struct LivenGraphNode
{
  GeglNode        *node;
  const LivenStep *step;   /* NULL for the frame that comes in */
  LivenStep       *zoomed; /* the same, with the lengths that the node has */
  LivenGraphNode  *input;  /* what feeds its main pad; may be NULL */
  LivenGraphNode  *aux;
  GeglNode        *limiter; /* gives an endless input an end, where one must */
  LivenPlacement   placement;
};

typedef struct
{
  LivenChain     *chain;
  GeglNode       *root;
  GPtrArray      *nodes; /* LivenGraphNodes, each after those that feed it */
  LivenGraphNode *frame;
  LivenGraphNode *result;
  GPtrArray      *files; /* LivenLoadedFiles */
  GPtrArray      *paths; /* of every file that was read; ends in NULL */
  double          zoom;
} LivenGraph;

/* Copies the chain, and leaves out the steps that are bypassed. Lengths in
 * pixels and loaded pictures are multiplied by `zoom`. */
LivenGraph *liven_graph_new (const LivenChain *chain, double zoom,
                             LivenOpenFunc open_file, gpointer open_data,
                             GError **error);
void        liven_graph_free (LivenGraph *graph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenGraph, liven_graph_free)

gboolean liven_graph_node_is_effect (const LivenGraphNode *node);

/* Feeds it a frame, and sets the phases, the keyframed values and the loaded
 * animations. `height` is what "rel" values are shares of. */
gboolean liven_graph_pose (LivenGraph *graph, GeglBuffer *frame,
                           const LivenMoment *moment, int height,
                           GCancellable *cancellable, GError **error);

/* Sets all that an effect must know of the time, in a chain or in a scene. */
void liven_effect_set_moment (GeglNode *effect, const LivenMoment *moment);
