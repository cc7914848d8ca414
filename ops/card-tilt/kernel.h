#pragma once

#include "shading/finish.h"

/* The card's outline is kept on a grid, with room for what sways out of it,
 * and a bare border for its blur. */
enum
{
  LIVEN_OUTLINE_CELLS = 96,
  LIVEN_OUTLINE_BORDER = 5,
  LIVEN_OUTLINE_ROOM = 24,
  LIVEN_OUTLINE_START = LIVEN_OUTLINE_BORDER + LIVEN_OUTLINE_ROOM,
  LIVEN_OUTLINE_SIDE = LIVEN_OUTLINE_CELLS + 2 * LIVEN_OUTLINE_START
};

/* A perspective map between two planes, about the layer's centre. */
typedef struct
{
  float m[3][3];
} LivenProjection;

typedef struct
{
  LivenLayer      layer;
  LivenProjection to_card;

  bool  shows_back;
  int   taps;  /* samples across each pixel */
  float light; /* below 1 as it turns its edge */

  float       shadow;
  LivenVector shadow_offset;
  int         cell; /* of the outline, in pixels */
  float       outline[LIVEN_OUTLINE_SIDE * LIVEN_OUTLINE_SIDE];
} LivenCardTilt;

/* Points at or past the horizon land far off the layer. */
LIVEN_INLINE LivenVector
liven_project (const LivenProjection *p, const LivenLayer *layer, float x,
               float y)
{
  float center_x = (float) layer->width / 2,
        center_y = (float) layer->height / 2;
  float u = x - center_x, v = y - center_y;
  float w = p->m[2][0] * u + p->m[2][1] * v + p->m[2][2];
  float scale = 1 / (w > 1e-4f ? w : 1e-4f);

  return (LivenVector) { center_x + (p->m[0][0] * u + p->m[0][1] * v) * scale,
                         center_y + (p->m[1][0] * u + p->m[1][1] * v) * scale };
}

LIVEN_DECLARE_KERNEL (liven_card_tilt_map, const LivenCardTilt *card,
                      float aside, LivenPatch *patch);

/* Turns the map into one of the back, which lies on that box. */
LIVEN_DECLARE_KERNEL (liven_card_tilt_mirror, LivenRect box, LivenPatch *patch);

/* Puts the back, in patch->other, on the shape of the card in patch->rows. */
LIVEN_DECLARE_KERNEL (liven_card_tilt_cover, const LivenCardTilt *card,
                      LivenPatch *patch);

/* Adds up the premultiplied samples, and puts their mean back, in its light. */
LIVEN_DECLARE_KERNEL (liven_card_tilt_gather, const LivenPatch *patch,
                      LivenRow *sums);
LIVEN_DECLARE_KERNEL (liven_card_tilt_light, const LivenCardTilt *card,
                      const LivenRow *sums, LivenPatch *patch);

/* Puts the shadow behind the card in patch->rows. */
LIVEN_DECLARE_KERNEL (liven_card_tilt_shadow, const LivenCardTilt *card,
                      LivenPatch *patch);

/* Adds the alpha in patch->rows to the outline. */
LIVEN_DECLARE_KERNEL (liven_card_tilt_trace, LivenCardTilt *card,
                      const LivenPatch *patch);
