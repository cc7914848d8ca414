#include "bend.h"

#include "vector.h"

/* The share of its reach within which a point keeps its own turn. */
#define GRIP         0.3
#define TURNING_GRIP 3.0

void
liven_carry_add (LivenCarry *carry, const LivenPart *part,
                 const LivenPose *pose, LivenPoint place, gdouble weight)
{
  LivenPoint rest = minus (part->pin.at, place);
  gdouble    grip = part->reach * (part->pin.turn != 0 ? TURNING_GRIP : GRIP);
  LivenPoint turn = { dot (rest, plus (rest, pose->move)),
                      cross (rest, pose->move) };

  turn = plus (turn, times (pose->turn, grip * grip));
  carry->rest = plus (carry->rest, times (rest, weight));
  carry->move = plus (carry->move, times (pose->move, weight));
  carry->turn = plus (carry->turn, times (turn, weight));
}

LivenPoint
liven_carry_get_turn (const LivenCarry *carry)
{
  return turn_toward (
      minus (carry->turn,
             (LivenPoint) { dot (carry->rest, plus (carry->rest, carry->move)),
                            cross (carry->rest, carry->move) }));
}

LivenPoint
liven_carry_get_move (const LivenCarry *carry)
{
  return plus (
      carry->move,
      minus (carry->rest, turned (carry->rest, liven_carry_get_turn (carry))));
}

static LivenPoint
bend_limb (const LivenPart *limb, const LivenPose *pose, const LivenPull *pull,
           LivenPoint place)
{
  gdouble    along = CLAMP (pull->along - 0.5, 0, LIVEN_BONES - 1);
  gint       bone = MIN ((gint) along, LIVEN_BONES - 2);
  LivenPoint bent = between (
      liven_point_transform (place, &pose->bones[bone]),
      liven_point_transform (place, &pose->bones[bone + 1]), along - bone);

  if (pull->limb >= 1)
    return bent;

  /* Part of the way is along an arc, or the joint would get thin. */
  LivenPoint root =
      between (limb->pin.at, liven_point_transform (limb->pin.at, pose->bones),
               pull->limb);
  LivenPoint from = minus (place, limb->pin.at);
  LivenPoint to =
      minus (bent, liven_point_transform (limb->pin.at, pose->bones));

  return plus (root,
               times (turn_toward (between (from, to, pull->limb)),
                      norm (from) + (norm (to) - norm (from)) * pull->limb));
}

LivenPoint
liven_bend_locally (const LivenSkin *skin, const LivenPose *poses, gint vertex,
                    LivenPoint place, gint first)
{
  for (guint i = skin->starts[vertex]; i < skin->starts[vertex + 1]; i++)
    {
      const LivenPull *pull = &g_array_index (skin->pulls, LivenPull, i);
      const LivenPose *pose = &poses[pull->part];

      if (pull->part < first)
        continue;
      if (pull->limb > 0)
        place =
            bend_limb (liven_skin_part (skin, pull->part), pose, pull, place);
      place.x += pull->swell * pose->rise * !skin->mesh.solid;
      place.y -= pull->rise * pose->rise;
    }
  return place;
}

LivenPoint
liven_bend (const LivenSkin *skin, const LivenPose *poses, gint vertex,
            LivenPoint place, gint first)
{
  LivenCarry carry = { 0 };

  place = liven_bend_locally (skin, poses, vertex, place, first);
  for (guint i = skin->starts[vertex]; i < skin->starts[vertex + 1]; i++)
    {
      const LivenPull *pull = &g_array_index (skin->pulls, LivenPull, i);

      if (pull->point > 0)
        liven_carry_add (&carry, liven_skin_part (skin, pull->part),
                         &poses[pull->part], place, pull->point);
    }
  return plus (place, liven_carry_get_move (&carry));
}
