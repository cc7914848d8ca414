/* Arithmetic on points. */
#pragma once

#include <math.h>

#include "common/values/lines.h"

static inline LivenPoint
plus (LivenPoint a, LivenPoint b)
{
  return (LivenPoint) { a.x + b.x, a.y + b.y };
}

static inline LivenPoint
minus (LivenPoint a, LivenPoint b)
{
  return (LivenPoint) { a.x - b.x, a.y - b.y };
}

static inline LivenPoint
times (LivenPoint a, double k)
{
  return (LivenPoint) { a.x * k, a.y * k };
}

static inline LivenPoint
between (LivenPoint a, LivenPoint b, double k)
{
  return plus (a, times (minus (b, a), k));
}

static inline double
dot (LivenPoint a, LivenPoint b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double
cross (LivenPoint a, LivenPoint b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
norm (LivenPoint a)
{
  return sqrt (dot (a, a));
}

/* A turn is the point that it takes (1, 0) to. */
static inline LivenPoint
turn_of (double radians)
{
  return (LivenPoint) { cos (radians), sin (radians) };
}

static inline LivenPoint
turn_toward (LivenPoint a)
{
  double size = norm (a);

  return size > 0 ? (LivenPoint) { a.x / size, a.y / size }
                  : (LivenPoint) { 1, 0 };
}

static inline LivenPoint
turned (LivenPoint a, LivenPoint turn)
{
  return (LivenPoint) { a.x * turn.x - a.y * turn.y,
                        a.x * turn.y + a.y * turn.x };
}

/* A quarter turn clockwise. */
static inline LivenPoint
across (LivenPoint a)
{
  return (LivenPoint) { -a.y, a.x };
}
