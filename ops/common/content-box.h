/* The box around a layer's non-transparent pixels. */
#pragma once

#include "layer.h"

typedef struct
{
  GeglRectangle box; /* from the layer's corner; empty if nothing is there */

  /* A visible pixel on each side. While those last, no change inside the box
   * can move it. */
  GeglRectangle witnesses[4];
} LivenContent;

LivenContent liven_content_measure (const LivenSource *source);

/* Whether the box is certain to be the same after those pixels change. */
gboolean liven_content_survives (const LivenContent *content,
                                 GeglRectangle       changed);
