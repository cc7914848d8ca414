/* The picture round one stroke, turned level and brought to one size. Positions
 * count in halves of the stroke from its middle: u along it, and v down. */
#pragma once

#include "core/input/fetch.h"

#define LIVEN_VIEW_REACH 2.0f /* each way */

typedef struct
{
  LivenPoint center;
  LivenPoint along; /* from there to the stroke's right end, in pixels */
} LivenStroke;

/* Its colours are premultiplied, so that eyes on a layer of their own have
 * transparency for skin. */
typedef struct
{
  gint       side;
  LivenColor pixels[];
} LivenView;

LivenView *liven_view_new (gint side);
LivenView *liven_view_read (const LivenPad *pad, LivenStroke stroke, gint side);
LivenColor liven_view_at (const LivenView *view, gfloat u, gfloat v);

/* The u of a column, or the v of a row. */
static inline gfloat
liven_view_place (const LivenView *view, gint index)
{
  return ((index + 0.5f) / view->side * 2 - 1) * LIVEN_VIEW_REACH;
}

static inline LivenColor
liven_premultiplied (LivenColor c)
{
  return (LivenColor) { c.r * c.a, c.g * c.a, c.b * c.a, c.a };
}

static inline LivenColor
liven_color_mix (LivenColor a, LivenColor b, gfloat k)
{
  return (LivenColor) { mix (a.r, b.r, k), mix (a.g, b.g, k), mix (a.b, b.b, k),
                        mix (a.a, b.a, k) };
}

static inline gfloat
liven_color_distance (LivenColor a, LivenColor b)
{
  return sqrtf (square (a.r - b.r) + square (a.g - b.g) + square (a.b - b.b)
                + square (a.a - b.a));
}

/* As it would look on white. */
static inline gfloat
liven_lightness (LivenColor c)
{
  return luma (c) + 1 - c.a;
}

/* The one of some colours that most of the others are like. */
LivenColor liven_commonest_color (const LivenColor *colors, gint count);

/* The value that this share of the others lie below. It sorts them. */
gfloat liven_quantile (gfloat *values, gint count, gfloat share);
