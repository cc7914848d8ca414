#pragma once

#include "depth/field.h"
#include "shading/bins.h"
#include "shading/thumbnail.h"

#define LIVEN_MOST_INKS 6

typedef enum
{
  LIVEN_SPRITE_PETAL,
  LIVEN_SPRITE_PAPER,
  LIVEN_SPRITE_SPARK,
  LIVEN_SPRITE_PUFF,
  LIVEN_SPRITE_LEAF, /* the last that is solid */
  LIVEN_SPRITE_STREAK,
  LIVEN_SPRITE_RING,
  LIVEN_SPRITE_DOT,
  LIVEN_SPRITE_GLOW,
  LIVEN_SPRITE_STAR,
  LIVEN_SPRITE_DRAWING
} LivenSpriteShape;

/* One particle as it is in this frame. Lengths are in pixels. */
typedef struct
{
  LivenSpriteShape shape;

  float x, y;
  float axis_x, axis_y; /* the unit vector along it */
  float along, across;  /* half its length and half its width */
  float curl;    /* how far its ends bend aside, as a share of its width */
  bool  flipped; /* its back is showing */
  float blur;    /* half the width of its edge */
  float opacity;
  float depth; /* as the picture's, which hides it where it is nearer */
  /* From 0, the second colour, to 1, the first. Less is darker, and more is
   * whiter. */
  float tone;
  int   ink; /* above 0, it counts round the inks for a color of its own */
} LivenSprite;

typedef struct
{
  LivenLayer            layer;
  LivenColor            color, second_color;
  LivenColor            inks[LIVEN_MOST_INKS];
  int                   ink_count;
  float                 strength;
  bool                  all_solid; /* in pixel art, even light is opaque */
  const LivenThumbnail *drawing;   /* NULL unless it is the particle */

  LivenBins   bins;
  LivenSprite sprites[LIVEN_MOST_BINNED]; /* from far to near */

  LivenDepthField *depth; /* NULL on a flat picture */
} LivenParticles;

LIVEN_INLINE LivenBounds
liven_sprite_bounds (const LivenSprite *sprite)
{
  float along = sprite->along + sprite->blur;
  float across = sprite->across + sprite->blur;
  float wide = fabsf (sprite->axis_x) * along + fabsf (sprite->axis_y) * across;
  float tall = fabsf (sprite->axis_y) * along + fabsf (sprite->axis_x) * across;

  return (LivenBounds) { sprite->x - wide, sprite->y - tall, sprite->x + wide,
                         sprite->y + tall };
}

LIVEN_DECLARE_KERNEL (liven_particles, const LivenParticles *particles,
                      LivenPatch *patch);
