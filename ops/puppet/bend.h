/* Where the figure goes, given the pose of each part. Limbs bend first, then
 * chests rise, and then the points carry all that, by rigid moving least
 * squares (Schaefer, McPhail and Warren, 2006). */
#pragma once

#include "skin.h"

/* One part at one instant. */
typedef struct
{
  LivenPoint  move, turn; /* of a point */
  gdouble     rise;       /* of a chest */
  LivenAffine bones[LIVEN_BONES];
} LivenPose;

/* The sums for the move and the turn that best carry a place along with some
 * points, whose weights add up to 1. */
typedef struct
{
  LivenPoint rest, move, turn;
} LivenCarry;

void liven_carry_add (LivenCarry *carry, const LivenPart *part,
                      const LivenPose *pose, LivenPoint place, gdouble weight);

/* How far the place moves. */
LivenPoint liven_carry_get_move (const LivenCarry *carry);
LivenPoint liven_carry_get_turn (const LivenCarry *carry);

/* Where a place goes that is weighed as a vertex is, under the limbs and chests
 * from `first` on. */
LivenPoint liven_bend_locally (const LivenSkin *skin, const LivenPose *poses,
                               gint vertex, LivenPoint place, gint first);

/* The same, and then under the points. */
LivenPoint liven_bend (const LivenSkin *skin, const LivenPose *poses,
                       gint vertex, LivenPoint place, gint first);
