/* Paints each sprite that touches the patch, from far to near. A shape gives a
 * cover and a tone for the point (u, v), measured along and across its sprite.
 * In pixel art the two choose one of `shades` inks, and inks never pile up. */

#include "kernel.h"

#include <string.h>

#include "shading/light.h"

typedef struct
{
  float cover, tone;
} Ink;

/* The cover at a signed distance, in pixels, outside an edge. */
LIVEN_INLINE float
inside (const LivenSprite *s, float distance)
{
  return ease (saturate (0.5f - distance * (0.5f / s->blur)));
}

/* Roughly the distance outside the ellipse on which u² + v² is 1. */
LIVEN_INLINE float
outside_ellipse (const LivenSprite *s, float u, float v)
{
  float radius = length (u, v) + 1e-4f;
  float slope = length (u / s->along, v / s->across) + 1e-4f / s->across;

  return (radius - 1) * radius / slope;
}

/* Bends a shape, and narrows it so that it stays within its sprite. */
LIVEN_INLINE float
curled (const LivenSprite *s, float u, float v)
{
  return v * (1 + 0.5f * fabsf (s->curl)) - s->curl * (u * u - 0.5f);
}

/* An egg with a notch in its broad end, which deepens in colour to its stem. */
LIVEN_INLINE Ink
petal (const LivenSprite *s, float u, float v)
{
  float bent = curled (s, u, v);
  float notch = 0.2f * greater (1 - 4 * fabsf (bent), 0) * greater (u, 0);
  float girth = 0.88f + u * (0.2f - 0.14f * u);

  return (Ink) { inside (s, outside_ellipse (s, u + notch,
                                             bent / greater (girth, 0.4f))),
                 s->tone + 0.3f * u + 0.16f * bent };
}

/* A pointed blade on a stalk, folded along its rib. */
LIVEN_INLINE Ink
leaf (const LivenSprite *s, float u, float v)
{
  float blade = (u - 0.12f) * (1 / 0.88f);
  float girth = (1 - blade * blade) * (0.9f - 0.3f * blade);
  float bent = curled (s, u, v);
  float off_rib = fabsf (bent);
  float veins = wrapped_distance (3 * (u - 0.55f * off_rib));
  float side = (off_rib - greater (girth, 0.05f)) * s->across;
  float fold = clamp (bent * s->across / greater (s->blur, 0.5f), -1, 1);

  return (Ink) { inside (s, greater (side, (fabsf (u) - 1) * s->along)),
                 s->tone + 0.13f * fold + 0.15f * u
                     - 0.25f * greater (1 - 9 * off_rib, 0)
                     - greater (0.13f - veins, 0)
                           * saturate (0.1f * s->along / s->blur - 0.8f) };
}

LIVEN_INLINE Ink
paper (const LivenSprite *s, float u, float v)
{
  return (Ink) { inside (s, greater ((fabsf (u) - 1) * s->along,
                                     (fabsf (v) - 1) * s->across)),
                 s->tone };
}

/* It is widest and hottest near its head, and thins to its tail, but not below
 * the least half width. */
LIVEN_INLINE Ink
spark (const LivenSprite *s, float u, float v, float least)
{
  float girth = lesser (0.62f * (1 + u), 2.5f * (1 - u));

  girth = clamp (girth, least / s->across, 1);
  return (Ink) { inside (s, greater ((fabsf (v) - girth) * s->across,
                                     (fabsf (u) - 1) * s->along)),
                 s->tone + 0.35f * u - 0.3f * fabsf (v) };
}

/* A ball that is lit from the upper left. */
LIVEN_INLINE Ink
puff (const LivenSprite *s, float u, float v)
{
  return (Ink) { inside (s, outside_ellipse (s, u, v)),
                 s->tone + 0.06f
                     - 0.2f * (square (u + 0.35f) + square (v + 0.45f)) };
}

LIVEN_INLINE Ink
streak (const LivenSprite *s, float u, float v)
{
  float taper = saturate (0.6f + 0.6f * u) * saturate (5 - 5 * u);

  return (Ink) { taper * inside (s, (fabsf (v) - 1) * s->across), s->tone };
}

LIVEN_INLINE Ink
ring (const LivenSprite *s, float u, float v, float block)
{
  /* The line lies just within the sprite. */
  float half = greater (0.04f * s->along, 0.5f * block);
  float distance = fabsf (outside_ellipse (s, u, v) + half) - half;

  return (Ink) { inside (s, distance), s->tone };
}

LIVEN_INLINE Ink
glow (const LivenSprite *s, float u, float v)
{
  float away = u * u + v * v;
  float core = square (1 / (1 + 60 * away)), glare = 1 / (1 + 20 * away);

  return (Ink) { saturate (dome (u, v, 1) * (0.04f + 0.55f * glare + core)),
                 s->tone + 1.1f * core - 0.3f };
}

/* Four rays that thin to their tips, round a glow. */
LIVEN_INLINE Ink
star (const LivenSprite *s, float u, float v, bool pixel_art)
{
  float out = greater (fabsf (u), fabsf (v));
  float off = lesser (fabsf (u), fabsf (v)), left = saturate (1 - out);
  float ray = inside (s, (off - 0.13f * left * left * left) * s->along - 0.1f);
  float halo =
      pixel_art ? 0 : 0.75f * dome (u, v, 0.9f) / (1 + 25 * (u * u + v * v));

  return (
      Ink) { saturate (ray * saturate ((pixel_art ? 2 : 1.4f) * left) + halo),
             s->tone + 1.3f * dome (u, v, 0.45f) };
}

LIVEN_INLINE Ink
shape_at (const LivenSprite *s, LivenSpriteShape shape, LivenLayer layer,
          float u, float v)
{
  switch (shape)
    {
    case LIVEN_SPRITE_PETAL:
      return petal (s, u, v);
    case LIVEN_SPRITE_PAPER:
      return paper (s, u, v);
    case LIVEN_SPRITE_SPARK:
      return spark (s, u, v, layer.pixel_art ? 0.5f * (float) layer.block : 0);
    case LIVEN_SPRITE_PUFF:
      return puff (s, u, v);
    case LIVEN_SPRITE_LEAF:
      return leaf (s, u, v);
    case LIVEN_SPRITE_STREAK:
      return streak (s, u, v);
    case LIVEN_SPRITE_RING:
      return ring (s, u, v, (float) layer.block);
    case LIVEN_SPRITE_GLOW:
      return glow (s, u, v);
    case LIVEN_SPRITE_STAR:
      return star (s, u, v, layer.pixel_art);
    default:
      return (Ink) { inside (s, outside_ellipse (s, u, v)), s->tone };
    }
}

LIVEN_INLINE LivenColor
color_of (LivenColor first, LivenColor second, float tone)
{
  LivenColor color = tinted (second, first, saturate (tone));
  float      white = saturate (tone - 1);

  color.a = mix (second.a, first.a, saturate (tone));
  return tinted (tinted (color, (LivenColor) { 0 }, saturate (-tone)),
                 (LivenColor) { 1, 1, 1, 1 }, white);
}

/* Solid things step in tone, and things made of light or water in opacity. */
LIVEN_INLINE Ink
stepped (Ink ink, bool solid, float shades)
{
  float level = posterize (saturate (solid ? ink.tone : ink.cover), shades);

  if (solid)
    return (Ink) { ink.cover > 0.4f,
                   greater (level, 1 / shades) * 1.2f - 0.2f };
  return (Ink) { sqrtf (level), level * level };
}

/* Nothing can outshine a bright picture, so there a glow is a spot of its own
 * deeper colour. */
LIVEN_INLINE Ink
glow_on (Ink ink, LivenColor below, bool pixel_art)
{
  float bright = smoothstep (0.45f, 0.8f, luma (below) * below.a);

  if (pixel_art)
    return (Ink) { ink.cover,
                   bright > 0.5f ? 0.4f * ink.tone - 0.3f : ink.tone };
  return (Ink) { mix (ink.cover, saturate (2.4f * ink.cover - 0.1f), bright),
                 mix (ink.tone, 0.85f * ink.tone - 0.62f, bright) };
}

/* A row of a sprite. Pixel i is at (u + at[i] · du, v + at[i] · dv). */
typedef struct
{
  LivenSpan    span;
  float        x, u, v, du, dv;
  const float *depths; /* the picture's */
} Run;

LIVEN_INLINE void
paint_run (const LivenParticles *restrict particles, LivenSprite s,
           LivenSpriteShape shape, Run run, const float *restrict at,
           const LivenRow *restrict input, LivenRow *restrict row)
{
  LivenLayer layer = particles->layer;
  LivenColor first = particles->color, second = particles->second_color;
  float      strength = particles->strength;

  if (s.ink > 0)
    {
      first = particles->inks[s.ink % particles->ink_count];
      second = tinted (first, (LivenColor) { 0 }, 0.5f);
    }
  if (!layer.pixel_art)
    for (int i = run.span.first; i < run.span.end; i++)
      {
        float x = at[i] - run.x;
        Ink   ink =
            shape_at (&s, shape, layer, run.u + x * run.du, run.v + x * run.dv);

        if (shape == LIVEN_SPRITE_GLOW)
          ink = glow_on (ink, liven_row_get (row, i), false);
        ink.cover *= liven_shows_at (s.depth, run.depths[i]);
        liven_row_set (row, i,
                       painted_where_any (liven_row_get (row, i),
                                          color_of (first, second, ink.tone),
                                          ink.cover * s.opacity * strength));
      }
  else
    for (int i = run.span.first; i < run.span.end; i++)
      {
        float x = at[i] - run.x;
        Ink   ink =
            shape_at (&s, shape, layer, run.u + x * run.du, run.v + x * run.dv);

        ink.cover *= s.opacity;
        ink = stepped (ink, shape <= LIVEN_SPRITE_LEAF || particles->all_solid,
                       (float) layer.shades);
        if (shape == LIVEN_SPRITE_GLOW)
          ink = glow_on (ink, liven_row_get (input, i), true);
        if (ink.cover > 0 && s.depth > run.depths[i])
          liven_row_set (row, i,
                         painted_where_any (liven_row_get (input, i),
                                            color_of (first, second, ink.tone),
                                            ink.cover * strength));
      }
}

static LivenColor
blended (LivenColor a, LivenColor b, float k)
{
  a.a = mix (a.a, b.a, k);
  return tinted (a, b, k);
}

static LivenColor
unpremultiplied (LivenColor c)
{
  float alpha = greater (c.a, 1e-20f);

  return (LivenColor) { c.r / alpha, c.g / alpha, c.b / alpha, c.a };
}

static void
paint_drawing_run (const LivenParticles *particles, const LivenSprite *s,
                   Run run, const float *at, LivenRow *row)
{
  const LivenThumbnail *drawing = particles->drawing;

  for (int i = run.span.first; i < run.span.end; i++)
    {
      float u = run.u + (at[i] - run.x) * run.du;
      float v = run.v + (at[i] - run.x) * run.dv;
      float x = (clamp (v, -4, 4) + 1) / 2 * (float) drawing->width;
      float y = (1 - clamp (u, -4, 4)) / 2 * (float) drawing->height;

      if (particles->layer.pixel_art)
        {
          LivenColor c =
              liven_thumbnail_at (drawing, floor_int (x), floor_int (y));

          if (c.a > 0 && s->depth > run.depths[i])
            liven_row_set (row, i, unpremultiplied (c));
          continue;
        }

      int        left = floor_int (x - 0.5f), top = floor_int (y - 0.5f);
      float      across = fraction (x - 0.5f);
      LivenColor c = blended (
          blended (liven_thumbnail_at (drawing, left, top),
                   liven_thumbnail_at (drawing, left + 1, top), across),
          blended (liven_thumbnail_at (drawing, left, top + 1),
                   liven_thumbnail_at (drawing, left + 1, top + 1), across),
          fraction (y - 0.5f));
      float edge = inside (
          s, greater ((fabsf (u) - 1) * s->along, (fabsf (v) - 1) * s->across));

      liven_row_set (
          row, i,
          painted_where_any (liven_row_get (row, i), unpremultiplied (c),
                             s->opacity * edge
                                 * liven_shows_at (s->depth, run.depths[i])));
    }
}

static void
paint_sprite (const LivenParticles *particles, const LivenSprite *s,
              LivenPlane depths, LivenPatch *patch)
{
  static const float flat[LIVEN_PATCH_WIDTH];

  int         block = particles->layer.block;
  LivenBounds bounds = liven_sprite_bounds (s);
  LivenSpan   rows = liven_span_between (bounds.top, bounds.bottom, patch->y,
                                         patch->height, block);
  float       per_across = (s->flipped ? -1.0f : 1.0f) / s->across;

  for (int j = rows.first; j < rows.end; j++)
    {
      float y = patch->at_y[j] - s->y;
      float left = bounds.left, right = bounds.right;

      /* A slanting streak fills little of its box. */
      if (fabsf (s->axis_y) > 0.1f)
        {
          float middle = s->x + y * s->axis_x / s->axis_y;
          float half = (s->across + s->blur) / fabsf (s->axis_y);

          left = greater (left, middle - half);
          right = lesser (right, middle + half);
        }

      Run run = { liven_span_between (left, right, patch->x, patch->width,
                                      block),
                  s->x,
                  y * s->axis_y / s->along,
                  y * s->axis_x * per_across,
                  s->axis_x / s->along,
                  -s->axis_y * per_across,
                  particles->depth ? depths[j] : flat };

      /* Each shape gets a loop of its own, which can be vectorised. */
#define PAINT(shape)                                                           \
  case shape:                                                                  \
    paint_run (particles, *s, shape, run, patch->at_x, &patch->other[j],       \
               &patch->rows[j]);                                               \
    break

      switch (s->shape)
        {
          PAINT (LIVEN_SPRITE_PETAL);
          PAINT (LIVEN_SPRITE_PAPER);
          PAINT (LIVEN_SPRITE_SPARK);
          PAINT (LIVEN_SPRITE_PUFF);
          PAINT (LIVEN_SPRITE_LEAF);
          PAINT (LIVEN_SPRITE_STREAK);
          PAINT (LIVEN_SPRITE_RING);
          PAINT (LIVEN_SPRITE_DOT);
          PAINT (LIVEN_SPRITE_GLOW);
          PAINT (LIVEN_SPRITE_STAR);
        case LIVEN_SPRITE_DRAWING:
          if (particles->drawing)
            paint_drawing_run (particles, s, run, patch->at_x, &patch->rows[j]);
        }
    }
}

/* Below full strength the drawing itself shows again. */
static void
restore_input (const LivenParticles *particles, LivenPatch *patch)
{
  float strength = particles->strength;

  for (int j = 0; j < patch->height; j++)
    for (int i = 0; i < patch->width; i++)
      {
        LivenColor input = liven_row_get (&patch->other[j], i);
        LivenColor drawn = liven_row_get (&patch->rows[j], i);
        float      alpha = mix (input.a, drawn.a, strength);

        /* Mixing with invisible colour would leave its rounding behind. */
        input = either (input.a <= 0 && drawn.a > 0, drawn, input);
        input =
            tinted (input, drawn, drawn.a * strength / greater (alpha, 1e-20f));
        input.a = alpha;
        liven_row_set (&patch->rows[j], i, input);
      }
}

void
LIVEN_KERNEL (liven_particles) (const LivenParticles *particles,
                                LivenPatch           *patch)
{
  uint16_t found[LIVEN_MOST_BINNED];
  int      count =
      liven_bins_find (&particles->bins, &particles->layer, patch, found);
  size_t     size = sizeof (LivenRow) * (size_t) patch->height;
  LivenPlane depths;

  if (particles->depth && count > 0)
    LIVEN_KERNEL (liven_depth_spread) (particles->depth, &particles->layer,
                                       patch, depths);
  if (particles->layer.pixel_art || particles->drawing)
    memcpy (patch->other, patch->rows, size);
  /* A mask must not open a hole. */
  if (particles->drawing && !particles->layer.masked)
    memset (patch->rows, 0, size);

  for (int k = 0; k < count; k++)
    paint_sprite (particles, &particles->sprites[found[k]], depths, patch);

  if (particles->drawing && particles->strength < 1)
    restore_input (particles, patch);
}
