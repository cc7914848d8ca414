/* The pins in pixels of the layer, and how far they can move the figure. */
#pragma once

#include "common/values/pins.h"
#include "core/layer.h"

/* In a limb, whatever line was drawn for it. */
#define LIVEN_BONES 6

#define LIVEN_PATH_STEPS 128

/* A limb is whole up to the first share of its reach from its line, and at rest
 * past the second. */
#define LIVEN_LIMB_CORE 0.6
#define LIVEN_LIMB_EDGE 1.6

/* One that stands free may be thicker: this share of its length to each side.
 */
#define LIVEN_LIMB_GIRTH 0.33

/* For `breathe 1`: a chest's rise as a share of its reach, and a limb's
 * stretch.
 */
#define LIVEN_BREATH 0.05

/* In full wind: a bone's lean in radians, and a point's drift in its reach. */
#define LIVEN_WIND_LEAN  0.2
#define LIVEN_WIND_DRIFT 0.2

/* A pin may be both a point and a chest. */
typedef struct
{
  LivenPin   pin; /* in pixels */
  gboolean   is_limb, is_chest, is_point, holds;
  gdouble    length; /* of a limb */
  gdouble    reach;  /* of a limb to its sides, or of a chest or a point */
  LivenPoint joints[LIVEN_BONES + 1];
  LivenPoint path[LIVEN_PATH_STEPS + 1]; /* evenly spaced */
  GArray    *tracks[2];                  /* its keys' x and y, or NULL */
} LivenPart;

/* What scales all motion. */
typedef struct
{
  gdouble strength, wind;
  gint    block; /* a chest rises by at least this; 0 but for pixel art */
} LivenForces;

/* A GArray of LivenParts. The pins are in shares of `box`. */
GArray *liven_parts_new (const GArray *pins, GeglRectangle box,
                         GeglRectangle figure);

/* How far a chest rises, in pixels. */
gdouble liven_part_get_rise (const LivenPart *part, const LivenForces *forces);

/* The most that the figure may move, in pixels. Any more is held back. */
gdouble liven_parts_get_farthest (const GArray      *parts,
                                  const LivenForces *forces);

/* The box outside which nothing in `all` moves. */
GeglRectangle liven_parts_get_moving (const GArray *parts, GeglRectangle all);
