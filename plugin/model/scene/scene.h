/* An image's layers and Liven filters as plain data, with the changes that are
 * only being tried. Nothing here calls GIMP, and a copy can go to any thread.
 * scene-sync.h reads a scene from an image and commits it. */
#pragma once

#include "lib/chain/chain.h"
#include "lift.h"

typedef struct
{
  int           id;     /* GIMP's */
  guint         tattoo; /* the same once the image is reopened */
  int           parent; /* its group's id, or 0 */
  int           depth;
  char         *name;
  GeglRectangle box;     /* on the canvas, before any filter grows it */
  GeglRectangle content; /* roughly its visible pixels, if there is a digest */
  gboolean      visible; /* its own eye */
  gboolean      shows;   /* and those of all its groups */
  gboolean      is_group;
  gboolean      passes_through;
  gboolean      selected;
  gboolean      opaque;   /* all over its box, as far as a few samples show */
  GBytes       *likeness; /* by which its picture is found again, or NULL */

  /* These are for lifts that are only tried. */
  gboolean    is_lifted; /* others stand in for it, so it counts as hidden */
  gboolean    is_made;   /* it is one of those, and GIMP knows nothing of it */
  GeglBuffer *pixels;    /* of a plain one; they belong on `box` */
  int         pixel_size;
  int         model; /* the layer whose mode and opacity a made group has */
} LivenSceneLayer;

/* How GIMP mixes a filter's result with its input. */
typedef struct
{
  gboolean given; /* or else it is GIMP's default */
  double   opacity;
  int      mode; /* a GimpLayerMode */
} LivenBlending;

typedef struct
{
  int           id;    /* stays the same through merges and commits; never 0 */
  int           layer; /* its layer's id */
  LivenStep    *step;  /* edit this; `bypassed` is the filter's closed eye */
  gboolean      removed;
  LivenBlending blending;

  /* These are not for editing. */
  LivenStep *saved;   /* as the image has it; NULL if it has not been added */
  int        gimp_id; /* likewise 0 */
  int        place;   /* in the image, among its layer's filters */
  int        tattoo;  /* its layer's, while it is absent */
  gboolean   covered; /* by one of GIMP's own filters, so it keeps its place */
  gboolean   stale;   /* `saved` has followed the picture, and GIMP's has not */
  gboolean   lost;    /* what was placed on the picture cannot be found on it */
} LivenFilter;

typedef struct
{
  GeglRectangle canvas;
  gboolean      indexed;
  gboolean      has_selection;
  GPtrArray    *layers;  /* LivenSceneLayers, as the Layers dialog lists them */
  GPtrArray    *filters; /* LivenFilters: top layer first, then as they run */
  char         *digest;  /* changes with all else that shows, such as paint */
  GBytes       *likeness; /* of the canvas, or NULL */

  /* Edited LivenFilters that have left the image, and that Undo in GIMP may
   * bring back. */
  GPtrArray *absent;

  GPtrArray *lifts; /* LivenLifts that are only tried, as they were made */
} LivenScene;

/* An empty one. */
LivenScene *liven_scene_new (void);
LivenScene *liven_scene_copy (const LivenScene *scene);
void        liven_scene_free (LivenScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenScene, liven_scene_free)

/* Takes the step. Its id is new, and it is in no scene yet. */
LivenFilter *liven_filter_new (int layer, LivenStep *step);
LivenFilter *liven_filter_copy (const LivenFilter *filter);
void         liven_filter_free (LivenFilter *filter);
int          liven_new_filter_id (void);

/* An array that owns its LivenFilters. */
GPtrArray *liven_filters_new (void);
GPtrArray *liven_filters_copy (const GPtrArray *filters);

/* NULL if there is none. */
LivenFilter     *liven_filters_find (const GPtrArray *filters, int id);
LivenSceneLayer *liven_scene_find_layer (const LivenScene *scene, int id);
LivenFilter     *liven_scene_find_filter (const LivenScene *scene, int id);

/* The LivenSceneLayers in a group, or at the top level for 0, bottom one first;
 * and a layer's LivenFilters as they run. The scene keeps the elements. */
GPtrArray *liven_scene_list_children (const LivenScene *scene, int group);
GPtrArray *liven_scene_list_filters (const LivenScene *scene, int layer);

/* At any depth. A layer is in itself. */
gboolean liven_scene_layer_is_in (const LivenScene *scene, int layer,
                                  int group);

/* Whether it is on a layer that shows, and neither off nor removed. */
gboolean liven_scene_filter_shows (const LivenScene  *scene,
                                   const LivenFilter *filter);

/* The rectangle of the canvas on which the filter's mask and lines lie. */
GeglRectangle liven_scene_get_filter_box (const LivenScene  *scene,
                                          const LivenFilter *filter);

/* Adds a filter that runs after the layer's others, and takes the step. To
 * remove any filter, set its `removed`. */
LivenFilter *liven_scene_add_filter (LivenScene *scene, int layer,
                                     LivenStep *step);

/* After `filters` has been changed, puts them back in the layers' order. */
void liven_scene_sort_filters (LivenScene *scene);

/* Whether the user has changed it. A filter that has only moved has not. */
gboolean liven_filter_has_changes (const LivenFilter *filter);

/* The first of a layer's filters that does not run where the image has it, or
 * their count. New filters that run last are in order. */
guint liven_find_first_moved (const GPtrArray *filters);

/* Whether the user has changed anything, and the way back to nothing. */
gboolean liven_scene_has_changes (const LivenScene *scene);
gboolean liven_scene_has_changes_within (const LivenScene *scene, int group);
void     liven_scene_revert (LivenScene *scene);

/* Whether both were read while the image showed the same. */
gboolean liven_scenes_have_same_image (const LivenScene *a,
                                       const LivenScene *b);

/* Makes `scene` follow `newer`, a later reading of the same image. What has
 * changed in the image wins, value by value, but for what the user has drawn.
 * Other edits stay. Returns whether anything changed; if so, look up layers and
 * filters again by id. */
gboolean liven_scene_merge (LivenScene *scene, const LivenScene *newer);

/* A group plays as frames if it has two or more layers, and each has a filter
 * that shows it for a part of the loop. This gives those LivenFilters, bottom
 * layer first, or NULL for any other layer. Free it with g_ptr_array_unref().
 * Their "cycles" is how many times the group plays in the loop. */
GPtrArray *liven_scene_list_poses (const LivenScene *scene, int group);

/* The count nearest to `frames` at which every pose starts on a frame: `frames`
 * itself if they do already, and 0 if no count up to 1000 fits. */
int liven_poses_fit_frames (GPtrArray *poses, int frames);

/* Gives each layer of the group such a filter, or updates the one that it has.
 * Fails if the group has fewer than two layers. */
gboolean liven_scene_set_poses (LivenScene *scene, int group, GError **error);
