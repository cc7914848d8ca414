#include "finish.h"

#include <math.h>

/* At the usual tilt the light comes most of the way to the card's edge. */
#define AIM_PER_TILT 0.95f

/* The edges may come in either order. */
static GeglRectangle
window_rect (const LivenLayer *layer, LivenArtWindow window)
{
  return liven_rect_covering (
      liven_share_of (fmin (window.left, window.right), layer->width),
      liven_share_of (fmin (window.top, window.bottom), layer->height),
      liven_share_of (fmax (window.left, window.right), layer->width),
      liven_share_of (fmax (window.top, window.bottom), layer->height));
}

LivenCard
liven_card (const LivenLayer *layer, LivenArtWindow window, LivenTilt tilt)
{
  GeglRectangle rect = window_rect (layer, window);
  gfloat        pixel = 1.0f / MAX (layer->width, layer->height);

  return (LivenCard) {
    .layer = *layer,
    .tilt = tilt,
    .area = window.area,
    .apply_to = window.apply_to,
    .window_center = { rect.x + rect.width / 2.0f,
                       rect.y + rect.height / 2.0f },
    .window_half = { rect.width / 2.0f, rect.height / 2.0f },
    .window_radius = window.rounding * MIN (rect.width, rect.height) / 2,
    .center = { layer->width / 2.0f, layer->height / 2.0f },
    .pixel = pixel,
    .aim = { AIM_PER_TILT * tilt.n.x * layer->width * pixel,
             AIM_PER_TILT * tilt.n.y * layer->height * pixel },
  };
}

GeglRectangle
liven_card_touched (const LivenLayer *layer, LivenArtWindow window,
                    gboolean shows)
{
  GeglRectangle all = liven_input_rect (layer);

  if (!shows)
    return (GeglRectangle) { 0 };
  if (window.area != LIVEN_AREA_INSIDE)
    return all;

  /* A block that the window's edge cuts is in or out as a whole. */
  return liven_rect_overlap (all, liven_rect_grown (window_rect (layer, window),
                                                    layer->block - 1,
                                                    layer->block - 1));
}
