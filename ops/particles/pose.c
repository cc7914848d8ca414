#include "pose.h"

#include "shading/light.h"

static void
point_along (LivenSprite *sprite, float x, float y)
{
  float norm = length (x, y);

  sprite->axis_x = norm > 0 ? x / norm : 0;
  sprite->axis_y = norm > 0 ? y / norm : 1;
}

/* A petal or a leaf turns over as it swings, and shows a darker back. */
static void
tumble (LivenSprite *sprite, const LivenFlight *flight, const LivenParticle *p)
{
  float roll = cosine (flight->tumble * p->turn);
  float spin = liven_lot_between (p, LIVEN_LOT_SPIN, -0.45f, 0.45f);
  float angle = liven_lot (p, LIVEN_LOT_ANGLE)
                + flight->tumble * (spin * p->age + 0.07f * sine (p->turn));
  bool leaf = sprite->shape == LIVEN_SPRITE_LEAF;

  point_along (sprite, cosine (angle), sine (angle));
  sprite->along *= 0.9f + 0.1f * sine (0.7f * flight->tumble * p->turn);
  sprite->across *= (leaf ? 0.6f : 0.74f) * mix (0.3f, 1, fabsf (roll));
  /* Seen from its edge it is a crescent, which must not jump as it flips. */
  sprite->curl =
      (roll < 0 ? -1.0f : 1.0f) * mix (2.2f, 0.2f, sqrtf (fabsf (roll)));
  sprite->flipped = roll < 0;
  sprite->tone = 0.2f * roll + 0.14f * fabsf (roll)
                 + liven_lot_between (p, LIVEN_LOT_TONE, leaf ? -0.1f : 0.45f,
                                      leaf ? 0.8f : 0.7f);
}

static void
pose_drawing (LivenSprite *sprite, const LivenFlight *flight,
              const LivenParticle *p, const LivenParticles *particles)
{
  float width = (float) particles->drawing->width;
  float height = (float) particles->drawing->height;
  float scale = p->radius / greater (width, height);
  float spin = liven_lot_between (p, LIVEN_LOT_SPIN, -0.25f, 0.25f);
  float angle = flight->tumble * (spin * p->age + 0.06f * cosine (p->turn));

  /* Pixel art is neither turned nor scaled, except by whole numbers. */
  if (particles->layer.pixel_art)
    {
      scale = (float) particles->layer.block / 2
              * greater (nearest_whole (flight->size), 1);
      angle = 0;
      sprite->flipped = cosine (flight->tumble * p->turn) < 0;
    }

  point_along (sprite, sine (angle), -cosine (angle));
  sprite->along = scale * height;
  sprite->across = scale * width;
  sprite->opacity = p->presence;
}

static void
pose_ember (LivenSprite *sprite, const LivenFlight *flight,
            const LivenParticle *p)
{
  float heat = 1 - p->age / p->life;
  float flutter = 0.8f + 0.2f * sine (2.3f * p->turn);

  point_along (sprite, p->speed_x, p->speed_y);
  sprite->across *= 0.55f + 0.45f * heat;
  sprite->along =
      sprite->across + 1.3f * length (p->speed_x, p->speed_y) / flight->frames;
  sprite->tone = 1.25f * heat * flutter;
  sprite->opacity = p->presence * flutter * saturate (3 * heat);
}

/* A flake is a lump that turns, and a near one is a faint blur. */
static void
pose_flake (LivenSprite *sprite, const LivenParticle *p, bool pixel_art,
            float unfocused)
{
  float angle = liven_lot (p, LIVEN_LOT_ANGLE) + 0.5f * p->turn;

  if (pixel_art)
    return;

  point_along (sprite, cosine (angle), sine (angle));
  sprite->along *= 1.15f;
  sprite->across *=
      mix (0.78f + 0.16f * sine (1.7f * p->turn), 1.1f, unfocused);
  sprite->blur += (0.45f + 0.35f * unfocused) * p->radius;
  sprite->opacity *=
      liven_lot_between (p, LIVEN_LOT_TONE, 0.65f, 1) * (1 - 0.55f * unfocused);
}

/* Makes a sprite fit the blocks, and show as one at least. */
static void
snap (LivenSprite *sprite, float block)
{
  sprite->blur = 1e-3f;
  sprite->curl = 0;
  if (sprite->shape == LIVEN_SPRITE_DRAWING)
    {
      sprite->x = nearest_whole (sprite->x / block) * block + sprite->across;
      sprite->y = nearest_whole (sprite->y / block) * block + sprite->along;
      sprite->x -= round_down (sprite->across / block) * block;
      sprite->y -= round_down (sprite->along / block) * block;
      return;
    }

  sprite->x = block_center (sprite->x, block);
  sprite->y = block_center (sprite->y, block);
  sprite->along = greater (sprite->along, 0.6f * block);
  sprite->across = greater (sprite->across, 0.6f * block);

  /* Centred on a block, a small petal would be a bar or a cross. */
  if (sprite->shape == LIVEN_SPRITE_PETAL)
    {
      sprite->x += 0.35f * block * (sprite->axis_x + 0.6f * sprite->axis_y);
      sprite->y += 0.35f * block * (sprite->axis_y - 0.6f * sprite->axis_x);
      sprite->along = greater (sprite->along, 0.9f * block);
      sprite->tone -= 0.15f;
    }
  /* This width leaves exactly one block in each row. */
  if (sprite->shape == LIVEN_SPRITE_STREAK)
    sprite->across = greater (nearest_whole (sprite->across * 1.5f / block), 1)
                     * block / 2
                     * greater (fabsf (sprite->axis_x), fabsf (sprite->axis_y));
  /* Between one block and a cross of five comes a square of four. */
  if (sprite->shape == LIVEN_SPRITE_DOT && sprite->along > 0.8f * block
      && sprite->along < 1.3f * block)
    {
      sprite->x += block / 2;
      sprite->y += block / 2;
    }
}

/* What is thinner than a pixel is drawn wider and fainter, or it would glitter
 * as it crosses the pixels. */
static void
widen (LivenSprite *sprite)
{
  float least = sprite->shape == LIVEN_SPRITE_GLOW ? 4 : 0.55f;

  sprite->opacity *= sqrtf (lesser (sprite->across / least, 1));
  sprite->along = greater (sprite->along, least);
  sprite->across = greater (sprite->across, least);
  sprite->curl *= smoothstep (least, 4 * least, sprite->across);
}

void
liven_add_sprite (LivenParticles *particles, LivenSprite sprite,
                  LivenRect shown)
{
  bool whole =
      particles->layer.pixel_art && sprite.shape == LIVEN_SPRITE_DRAWING;

  if (sprite.opacity <= (whole ? 0.5f : 0))
    return;

  if (particles->layer.pixel_art)
    snap (&sprite, (float) particles->layer.block);
  else
    widen (&sprite);

  int number = liven_bins_add (&particles->bins, &particles->layer, shown,
                               liven_sprite_bounds (&sprite));

  if (number >= 0)
    particles->sprites[number] = sprite;
}

static void
add_sprite (LivenParticles *particles, LivenSprite sprite)
{
  liven_add_sprite (
      particles, sprite,
      (LivenRect) { 0, 0, particles->layer.width, particles->layer.height });
}

void
liven_add_particle (LivenParticles *particles, const LivenFlight *flight,
                    const LivenParticle *p)
{
  bool  pixel_art = particles->layer.pixel_art;
  float unfocused = smoothstep (1.7f, 3.6f, p->nearness);
  float clear = smoothstep (0.2f, 1.1f, p->nearness);
  float tone = liven_lot (p, LIVEN_LOT_TONE);

  LivenSprite sprite = { .x = p->x,
                         .y = p->y,
                         .axis_x = 1,
                         .along = p->radius,
                         .across = p->radius,
                         .blur = 0.7f,
                         .opacity = p->presence,
                         .depth = p->depth };

  switch (flight->style)
    {
    case LIVEN_STYLE_PETALS:
    case LIVEN_STYLE_LEAVES:
      sprite.shape = flight->style == LIVEN_STYLE_PETALS ? LIVEN_SPRITE_PETAL
                                                         : LIVEN_SPRITE_LEAF;
      sprite.along = sprite.across = p->radius * mix (0.4f, 1, p->presence);
      sprite.blur += 0.22f * unfocused * p->radius;
      if (!pixel_art)
        sprite.opacity *= mix (0.7f, 1, clear) - 0.12f * unfocused;
      tumble (&sprite, flight, p);
      break;

    case LIVEN_STYLE_RAIN:
      sprite.shape = LIVEN_SPRITE_STREAK;
      point_along (&sprite, p->speed_x, p->speed_y);
      sprite.along = 0.55f * length (p->speed_x, p->speed_y) / flight->frames;
      /* The head leads, so that the streak ends where the drop lands. */
      sprite.x -= sprite.axis_x * sprite.along;
      sprite.y -= sprite.axis_y * sprite.along;
      sprite.blur += (0.5f + 2 * unfocused) * p->radius;
      sprite.opacity *= mix (0.16f, 0.62f, clear) * mix (0.45f, 1, tone);
      sprite.tone = clear;
      break;

    case LIVEN_STYLE_SNOW:
      sprite.shape = LIVEN_SPRITE_DOT;
      pose_flake (&sprite, p, pixel_art, unfocused);
      sprite.opacity *= mix (0.4f, 1, clear);
      sprite.tone = clear;
      break;

    case LIVEN_STYLE_EMBERS:
      sprite.shape = LIVEN_SPRITE_GLOW;
      pose_ember (&sprite, flight, p);
      sprite.opacity *= 1 - 0.5f * unfocused;
      break;

    case LIVEN_STYLE_FIREFLIES:
      sprite.shape = LIVEN_SPRITE_GLOW;
      sprite.along = sprite.across = p->radius * mix (0.5f, 1, p->presence);
      sprite.opacity = sqrtf (p->presence) * (1 - 0.4f * unfocused);
      sprite.tone = mix (0.5f, 0.9f, tone);
      break;

    case LIVEN_STYLE_SPARKLES:
      sprite.shape = LIVEN_SPRITE_STAR;
      sprite.along = sprite.across = p->radius * p->presence;
      sprite.blur += 0.012f * sprite.along;
      sprite.opacity = saturate (2 * p->presence);
      sprite.tone = tone;
      break;

    case LIVEN_STYLE_LAYER:
      sprite.shape = LIVEN_SPRITE_DRAWING;
      pose_drawing (&sprite, flight, p, particles);
      break;
    }

  add_sprite (particles, sprite);
}

void
liven_add_splash (LivenParticles *particles, const LivenParticle *drop,
                  float progress)
{
  float block = (float) particles->layer.block;
  float radius = greater (24 * drop->radius, 4 * block * drop->nearness)
                 * mix (0.15f, 1, sqrtf (progress));

  add_sprite (particles, (LivenSprite) { .shape = LIVEN_SPRITE_RING,
                                         .x = drop->x,
                                         .y = drop->y,
                                         .axis_x = 1,
                                         .along = radius,
                                         .across = 0.3f * radius,
                                         .blur = 0.7f,
                                         .opacity = 0.6f * (1 - progress),
                                         .depth = drop->depth + 0.06f,
                                         .tone = 1 });
}
