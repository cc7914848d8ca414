/* What it takes to render one of GIMP's layers, beyond what a scene says. */
#pragma once

#include "blend.h"
#include "plugin/model/scene/scene.h"

typedef struct
{
  int          gimp_id;   /* the user's, for a Liven filter; otherwise 0 */
  GimpChannel *selection; /* that it is limited to, or NULL */

  /* These are for the filters that are not Liven's. */
  gboolean is_other;
  gboolean visible;
  gboolean built_in; /* one of GIMP's own adjustments, which have no lengths */
  LivenStep *step;   /* NULL unless it can run in this process */
  LivenBlend blend;
  gboolean   was_tried, is_clipped; /* as filter-clip.h has found */
} LivenFilterNotes;

typedef struct
{
  GimpLayer    *handle;
  GeglRectangle box;
  LivenBlend    blend; /* resolved */
  GimpDrawable *mask;  /* NULL if there is none, or if it is switched off */
  gboolean      shows_mask; /* in the layer's place */
  GArray       *filters;    /* LivenFilterNotes, as they run */

  /* How many of a plain layer's filters run before the first of Liven's. They
   * never see anything move, so they count as part of its pixels. */
  guint leading;
} LivenLayerNotes;

/* Calls GIMP. `copy` stands for the scene's layer in a hidden duplicate, of
 * which liven_find_filter_selections() has given the `selections`. It
 * loses its Liven filters. */
LivenLayerNotes *liven_layer_notes_read (GimpLayer        *copy,
                                         const LivenScene *scene, int layer,
                                         GHashTable *selections);
void             liven_layer_notes_free (LivenLayerNotes *notes);

/* How a filter's result goes over its input, resolved. */
LivenBlend liven_get_filter_blend (const LivenBlending *blending);
