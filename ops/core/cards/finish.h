/* Plans what the card finishes share. */
#pragma once

#include "core/effect.h"
#include "ramp.h"
#include "tilt.h"

/* For an effect with the area's properties. */
#define LIVEN_WINDOW(o)                                                        \
  ((LivenArtWindow) { (o)->area, (o)->apply_to, (o)->area_left, (o)->area_top, \
                      (o)->area_right, (o)->area_bottom, (o)->area_rounding })

typedef struct
{
  LivenArea    area;
  LivenApplyTo apply_to;
  double       left, top, right, bottom, rounding;
} LivenArtWindow;

LivenCard liven_card (const LivenLayer *layer, LivenArtWindow window,
                      LivenTilt tilt);

/* The part of the layer that a finish can change. */
GeglRectangle liven_card_touched (const LivenLayer *layer,
                                  LivenArtWindow window, gboolean shows);
