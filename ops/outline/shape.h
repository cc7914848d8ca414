/* Finds what an outline goes round: the visible pixels, the mask, or the edge
 * of a picture that has no clear pixel. */
#pragma once

#include "core/hooks.h"
#include "kernel.h"

typedef struct
{
  gdouble  width, glow_size; /* as the user set them */
  gboolean corners, rises;
} LivenPen;

/* In pixels, round a subject in that box. */
gdouble liven_pen_get_width (LivenPen pen, const LivenLayer *layer,
                             GeglRectangle box);

/* How far past the line the glow can show, for a reach of 1. */
gdouble liven_pen_get_spill (LivenPen pen);

/* How far from the subject anything is drawn. */
gint liven_pen_get_margin (LivenPen pen, const LivenLayer *layer,
                           GeglRectangle box);

/* Needs the whole input. */
LivenOutlined liven_outlined_find (LivenPen pen, const LivenStage *stage);
void          liven_outlined_clear (LivenOutlined *shape);
