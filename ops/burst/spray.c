/* A piece leaves the point at full speed, and the air stops it:
 *
 *   way = distance (1 - e^(-drag t)) / (1 - e^(-drag)),   fall = gravity t^n
 *
 * It shrinks away at the end of its life, since pixel art cannot fade. */

#include "spray.h"

#include "particles/pose.h"

typedef struct
{
  float count;
  float radius, least_blocks; /* a share of the scale, and at the least */
  float drag;
  float slowest, briefest; /* of the pieces, as shares of the most */
  float fall_power;        /* paper soon falls at an even pace */
} Style;

/* clang-format off */
static const Style styles[] = {
  /*                         count radius  least  drag slowest briefest */
  [LIVEN_SPRAY_CONFETTI] = { 130,  0.017f, 0.9f,  9,   0.25f,  0.7f,  1.5f },
  [LIVEN_SPRAY_SPARKS]   = { 26,   0.014f, 0.75f, 3.2f, 0.45f, 0.55f, 2 },
  [LIVEN_SPRAY_DUST]     = { 24,   0.085f, 2.6f,  4.5f, 0.12f, 0.55f, 1.3f },
  [LIVEN_SPRAY_STARS]    = { 20,   0.085f, 3.4f,  4.5f, 0.4f,  0.6f,  2 },
};
/* clang-format on */

/* In radii: how far paper flutters, and how far a piece reaches past its
 * middle.
 */
#define FLUTTER 1.6f
#define WIDEST  2.3f

/* A spark's tail is where it was this much of its life ago. */
#define TRAIL 0.2f

typedef struct
{
  float x, y;
} Place;

static float
get_radius (const LivenSpray *spray)
{
  const Style *style = &styles[spray->style];

  return spray->size
         * greater (style->radius * spray->scale,
                    style->least_blocks * spray->block);
}

/* Dust that is kicked up to one side only hugs the ground. */
static Place
way_out (const LivenSpray *spray, float across)
{
  float turns = (across - 0.5f) * spray->spread;
  float low = spray->style == LIVEN_SPRAY_DUST
                  ? mix (0.3f, 1, fabsf (2 * spray->spread - 1))
                  : 1;
  float ahead = spray->distance * low * cosine (turns);
  float aside = spray->distance * sine (turns);

  return (Place) { ahead * cosine (spray->angle) - aside * sine (spray->angle),
                   ahead * sine (spray->angle)
                       + aside * cosine (spray->angle) };
}

/* `end` is where the air would stop the piece. Its age is a share of its life.
 */
static Place
fly (const LivenSpray *spray, Place end, float life, float age)
{
  const Style *style = &styles[spray->style];
  float way = (1 - expf (-style->drag * age)) / (1 - expf (-style->drag));
  float fall =
      spray->gravity * spray->distance * powf (age * life, style->fall_power);

  return (Place) { spray->x + end.x * way, spray->y + end.y * way + fall };
}

static Place
place_at (const LivenSpray *spray, const LivenParticle *p, float age)
{
  return fly (spray, (Place) { p->speed_x, p->speed_y }, p->life, age);
}

static LivenBounds
taking_in (LivenBounds box, Place at)
{
  return (LivenBounds) { lesser (box.left, at.x), lesser (box.top, at.y),
                         greater (box.right, at.x),
                         greater (box.bottom, at.y) };
}

LivenBounds
liven_spray_bounds (const LivenSpray *spray)
{
  const Style *style = &styles[spray->style];
  LivenBounds  ends = { INFINITY, INFINITY, -INFINITY, -INFINITY }, all = ends;
  float        margin =
      get_radius (spray)
          * (WIDEST + (spray->style == LIVEN_SPRAY_CONFETTI) * FLUTTER)
      + 0.02f * spray->distance + 3 * spray->block;

  for (int i = 0; i <= 32; i++)
    {
      Place end = way_out (spray, (float) i / 32);

      ends =
          taking_in (taking_in (ends, end), (Place) { end.x * style->slowest,
                                                      end.y * style->slowest });
    }
  for (int i = 0; i <= 16; i++)
    for (int corner = 0; corner < 4; corner++)
      all = taking_in (all,
                       fly (spray,
                            corner & 1 ? (Place) { ends.left, ends.top }
                                       : (Place) { ends.right, ends.bottom },
                            corner & 2 ? style->briefest : 1, (float) i / 16));
  return (LivenBounds) { all.left - margin, all.top - margin,
                         all.right + margin, all.bottom + margin };
}

static void
pose_paper (LivenSprite *sprite, const LivenParticle *p, bool pixel_art)
{
  float time = p->age * p->life;
  float rate = liven_lot_between (p, LIVEN_LOT_RATE, 1.5f, 3.2f);
  float roll = cosine (rate * time + liven_lot (p, LIVEN_LOT_SWING));
  float angle = liven_lot (p, LIVEN_LOT_ANGLE)
                + time * liven_lot_between (p, LIVEN_LOT_SPIN, -1.5f, 1.5f);

  sprite->shape = LIVEN_SPRITE_PAPER;
  sprite->x +=
      FLUTTER * p->radius * smoothstep (0, 0.4f, time)
      * sine (0.6f * rate * time + liven_lot (p, LIVEN_LOT_SECOND_SWING));
  sprite->axis_x = cosine (angle);
  sprite->axis_y = sine (angle);
  sprite->along = p->radius * p->presence;
  sprite->across = 0.65f * sprite->along * mix (0.15f, 1, fabsf (roll));
  sprite->tone = pixel_art ? 1 : 0.75f + 0.55f * roll;
  sprite->ink = 1 + p->number;
}

static void
pose_spark (LivenSprite *sprite, const LivenSpray *spray,
            const LivenParticle *p)
{
  Place tail = place_at (spray, p, greater (p->age - TRAIL, 0));
  float x = sprite->x - tail.x, y = sprite->y - tail.y, trail = length (x, y);

  sprite->shape = LIVEN_SPRITE_SPARK;
  if (trail > 0)
    {
      sprite->axis_x = x / trail;
      sprite->axis_y = y / trail;
    }
  sprite->x -= x / 2;
  sprite->y -= y / 2;
  sprite->across = p->radius * p->presence * (1 - 0.5f * p->age);
  sprite->along = trail / 2 + sprite->across;
  sprite->tone = 1.35f - 1.5f * p->age;
}

static void
pose_puff (LivenSprite *sprite, const LivenParticle *p, bool pixel_art)
{
  sprite->shape = LIVEN_SPRITE_PUFF;
  sprite->along = sprite->across =
      p->radius * mix (0.45f, 1.25f, smoothstep (0, 0.3f, p->age))
      * (pixel_art ? p->presence : mix (0.55f, 1, p->presence));
  sprite->tone = 1.15f - 1.1f * p->age + 0.2f * liven_lot (p, LIVEN_LOT_TONE);
  if (pixel_art)
    return;
  sprite->blur += (0.08f + 0.45f * p->age) * sprite->along;
  sprite->opacity = p->presence;
}

static void
pose_star (LivenSprite *sprite, const LivenParticle *p, bool pixel_art)
{
  float angle =
      pixel_art ? 0
                : p->age * liven_lot_between (p, LIVEN_LOT_SPIN, -0.3f, 0.3f);

  sprite->shape = LIVEN_SPRITE_STAR;
  sprite->axis_x = cosine (angle);
  sprite->axis_y = sine (angle);
  sprite->along = sprite->across =
      p->radius * p->presence
      * (0.85f + 0.15f * sine (3 * p->age + liven_lot (p, LIVEN_LOT_SWING)));
  sprite->blur += 0.012f * sprite->along;
  sprite->tone = liven_lot (p, LIVEN_LOT_TONE);
}

/* They are spread by the golden ratio, since chance would leave gaps. The
 * fastest come first, so the middle of a cloud is drawn over its rim. */
static LivenParticle
new_piece (const LivenSpray *spray, int number, int count, float t)
{
  const Style  *style = &styles[spray->style];
  LivenParticle p = { .number = number, .id = hash (number, 0, spray->seed) };
  float         pace = sqrtf (
      1 - ((float) number + liven_lot (&p, LIVEN_LOT_SPEED)) / (float) count);
  Place end =
      way_out (spray, fraction (0.618034f * (float) number
                                + unit (hash (0, 1, spray->seed))
                                + liven_lot (&p, LIVEN_LOT_X) / (float) count));
  float share = mix (style->slowest, 1, pace);

  p.speed_x = end.x * share;
  p.speed_y = end.y * share;
  p.life = liven_lot_between (&p, LIVEN_LOT_LIFE, style->briefest, 1);
  p.age = t / p.life;
  p.radius =
      get_radius (spray) * liven_lot_between (&p, LIVEN_LOT_SIZE, 0.6f, 1.1f);
  p.presence =
      1
      - smoothstep (spray->style == LIVEN_SPRAY_CONFETTI ? 0.8f : 0.35f, 1,
                    p.age);
  return p;
}

void
liven_spray_place (const LivenSpray *spray, float t, LivenRect shown,
                   LivenParticles *particles)
{
  bool pixel_art = particles->layer.pixel_art;

  /* A small picture has room for fewer, as none is smaller than a pixel. */
  float room = lesser (spray->scale / spray->block / 160, 1);
  int   count = (int) ceilf (
      spray->amount * styles[spray->style].count
      * powf (room, spray->style == LIVEN_SPRAY_CONFETTI ? 0.9f : 0.55f));

  for (int i = 0; t > 0 && i < count; i++)
    {
      LivenParticle p = new_piece (spray, i, count, t);

      if (p.age >= 1 || (pixel_art && p.presence < 0.12f))
        continue;

      Place       at = place_at (spray, &p, p.age);
      LivenSprite sprite = { .x = at.x,
                             .y = at.y,
                             .axis_x = 1,
                             .blur = 0.7f,
                             .opacity = 1,
                             .depth = 2 };

      if (spray->style == LIVEN_SPRAY_CONFETTI)
        pose_paper (&sprite, &p, pixel_art);
      else if (spray->style == LIVEN_SPRAY_SPARKS)
        pose_spark (&sprite, spray, &p);
      else if (spray->style == LIVEN_SPRAY_DUST)
        pose_puff (&sprite, &p, pixel_art);
      else
        pose_star (&sprite, &p, pixel_art);
      liven_add_sprite (particles, sprite, shown);
    }
}
