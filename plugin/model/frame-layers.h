/* How a run of layers makes an animation, as far as their names tell. */
#pragma once

#include "plugin/model/scene/scene.h"

/* What a layer does to the frame before it, where its name does not say. */
typedef enum
{
  LIVEN_COMPOSE_AUTO,
  LIVEN_COMPOSE_COMBINE,
  LIVEN_COMPOSE_REPLACE
} LivenCompose;

/* What is taken away before a layer is drawn. Only GIF has the last two. */
typedef enum
{
  LIVEN_CLEAR_NOTHING,
  LIVEN_CLEAR_ALL,
  LIVEN_CLEAR_LAST_BOX,  /* all within the box of the layer before */
  LIVEN_CLEAR_LAST_LAYER /* the layer before, as if it had not been drawn */
} LivenClearing;

/* All take LivenLayers, bottom one first. GIMP's GIF loader numbers each layer
 * but the first. Its WebP loader numbers them all, and gives whole frames with
 * no "(replace)". */
gboolean liven_layers_look_like_gif (GPtrArray *layers);
gboolean liven_layers_look_like_webp (GPtrArray *layers);

/* One for each layer. `compose` is not automatic. Free both with g_free(). */
LivenClearing *liven_layers_get_clearings (GPtrArray   *layers,
                                           LivenCompose compose);
int           *liven_layers_get_durations (GPtrArray *layers);
