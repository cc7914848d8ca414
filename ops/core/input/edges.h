/* Finds where the art is a picture that the canvas cuts, and not a figure with
 * an outline. A motion must neither uncover such a side nor pass it. */
#pragma once

#include "core/hooks.h"

typedef struct
{
  gboolean sides, top, bottom;
} LivenCutEdges;

/* Needs the whole input. */
LivenCutEdges liven_find_cut_edges (const LivenStage *stage);
