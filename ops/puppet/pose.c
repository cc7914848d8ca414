#include "pose.h"

#include "spring.h"
#include "vector.h"

/* The most that a spring turns a bone, in radians, and that it stretches one.
 */
#define MOST_BEND    1.0
#define MOST_STRETCH 0.04

/* The cycles that a gust takes to cross the figure's height, and a limb. */
#define GUST_CROSSING 0.35
#define GUST_RUN      0.25

/* Every part's pose at the instants that springs remember, or only now if there
 * are no springs. */
typedef struct
{
  const LivenSkin   *skin;
  const LivenForces *forces;
  const LivenNow    *now;
  gint               count, first; /* of the parts; the oldest instant */
  LivenPose         *poses;
} History;

static LivenPose *
poses_at (const History *history, gint instant)
{
  return history->poses + (gsize) (instant - history->first) * history->count;
}

static gdouble
get_ago (gint instant)
{
  return (LIVEN_INSTANTS - 1 - instant) * LIVEN_INSTANT;
}

static LivenDrive
drive_at (const History *history, const LivenPart *part, gint instant)
{
  return liven_drive_part (part, history->forces, history->now,
                           get_ago (instant));
}

static gdouble
wind_at (const History *history, const LivenPart *part, gdouble ago)
{
  gdouble way = part->pin.at.x / MAX (history->skin->mesh.figure.height, 1);

  return part->pin.spring
         * liven_drive_wind (history->forces, history->now,
                             ago + part->pin.delay + GUST_CROSSING * way);
}

static gdouble
get_stretch (const History *history, const LivenPart *limb, LivenDrive drive)
{
  return exp (limb->pin.breathe * history->forces->strength * LIVEN_BREATH
              * drive.swing);
}

/* Lays the bones end to end. `bends` is what the springs add to each: a turn,
 * whose length is a stretch. It is NULL for a stiff limb. */
static void
lay_bones (const LivenPart *limb, LivenDrive drive, gdouble stretch,
           const LivenPoint *bends, LivenPose *pose)
{
  LivenPoint joint = plus (limb->pin.at, drive.move);
  LivenPoint turn = turn_of (drive.turn);
  /* A wide sheet shears as it bends, or its hem would see-saw. */
  gdouble roll = MIN (2.5 / (limb->pin.width * limb->pin.width), 1);

  for (gint k = 0; k < LIVEN_BONES; k++)
    {
      LivenPoint rest = limb->joints[k];
      LivenPoint bone = minus (limb->joints[k + 1], rest);
      LivenPoint way = turn_toward (bone), side = across (way);
      LivenPoint bend = bends ? bends[k] : (LivenPoint) { 1, 0 };
      LivenPoint rolled =
          turn_toward (between ((LivenPoint) { 1, 0 }, bend, roll));
      LivenPoint new_way = times (turned (turned (way, turn), bend), stretch);
      LivenPoint new_side =
          times (turned (turned (side, turn), rolled), 1 / sqrt (stretch));
      LivenPoint x = plus (times (new_way, way.x), times (new_side, side.x));
      LivenPoint y = plus (times (new_way, way.y), times (new_side, side.y));
      LivenPoint origin =
          minus (joint, plus (times (x, rest.x), times (y, rest.y)));

      pose->bones[k] = (LivenAffine) { x.x, x.y, y.x, y.y, origin.x, origin.y };
      joint = plus (joint, times (new_way, norm (bone)));
    }
}

static void
pose_stiffly (const History *history, gint index)
{
  const LivenPart *part = liven_skin_part (history->skin, index);

  for (gint t = history->first; t < LIVEN_INSTANTS; t++)
    {
      LivenDrive drive = drive_at (history, part, t);
      LivenPose *pose = &poses_at (history, t)[index];

      pose->move = drive.move;
      pose->turn = turn_of (drive.turn);
      if (part->is_chest)
        pose->rise = drive.breath * liven_part_get_rise (part, history->forces);
      if (part->is_limb)
        lay_bones (part, drive, get_stretch (history, part, drive), NULL, pose);
    }
}

/* The nearest of the chosen points count most. FALSE if there is none. */
static gboolean
weigh_neighbors (const History *history, gint index, const gboolean *chosen,
                 gdouble *weights)
{
  gdouble total = 0;

  for (gint j = 0; j < history->count; j++)
    {
      gdouble gap = history->skin->gaps[index * history->count + j];

      weights[j] = j != index && chosen[j] ? 1 / (gap * gap * gap * gap) : 0;
      total += weights[j];
    }
  for (gint j = 0; j < history->count && total > 0; j++)
    weights[j] /= total;
  return total > 0;
}

/* A driven point on a spring trails its own drive, and any other trails the
 * place that it would have if it were fixed to the points that are settled. */
static void
trail_point (const History *history, gint index, const gboolean *settled)
{
  const LivenSkin *skin = history->skin;
  const LivenPart *part = liven_skin_part (skin, index);
  gdouble          weights[LIVEN_MOST_PINS + 1];
  LivenPoint       track[LIVEN_INSTANTS], local[LIVEN_INSTANTS];
  gboolean         is_carried = !liven_pin_is_driven (&part->pin)
                        && weigh_neighbors (history, index, settled, weights);

  for (gint t = 0; t < LIVEN_INSTANTS; t++)
    {
      const LivenPose *poses = poses_at (history, t);
      LivenCarry       carry = { 0 };

      for (gint j = 0; is_carried && j < history->count; j++)
        if (weights[j] > 0)
          liven_carry_add (&carry, liven_skin_part (skin, j), &poses[j],
                           part->pin.at, weights[j]);
      local[t] = minus (
          liven_bend_locally (skin, poses, skin->roots[index], part->pin.at, 0),
          part->pin.at);
      track[t] = plus (plus (poses[index].move, local[t]),
                       liven_carry_get_move (&carry));
      track[t].x +=
          LIVEN_WIND_DRIFT * part->reach * wind_at (history, part, get_ago (t));
    }
  liven_spring_follow (part->pin.spring, track);
  for (gint t = 0; t < LIVEN_INSTANTS; t++)
    poses_at (history, t)[index].move = minus (track[t], local[t]);
}

/* The point that is nearest to a settled one, or -1. Driven ones come first. */
static gint
find_next_spring (const History *history, const gboolean *settled)
{
  gfloat least = G_MAXFLOAT;
  gint   next = -1;

  for (gint i = 0; i < history->count; i++)
    {
      const LivenPart *part = liven_skin_part (history->skin, i);

      if (settled[i] || !part->is_point)
        continue;
      if (liven_pin_is_driven (&part->pin))
        return i;
      for (gint j = 0; j < history->count; j++)
        if (settled[j] && history->skin->gaps[i * history->count + j] < least)
          {
            least = history->skin->gaps[i * history->count + j];
            next = i;
          }
    }
  return next;
}

/* A point that moves turns with the line from its neighbors, as a hand does. */
static void
turn_point (const History *history, gint index, const gboolean *points)
{
  const LivenPart *part = liven_skin_part (history->skin, index);
  gdouble          weights[LIVEN_MOST_PINS + 1];

  if (part->holds || part->pin.turn != 0
      || !weigh_neighbors (history, index, points, weights))
    return;
  for (gint t = history->first; t < LIVEN_INSTANTS; t++)
    {
      LivenPose *poses = poses_at (history, t);
      LivenPoint sum = { 0 };

      for (gint j = 0; j < history->count; j++)
        {
          LivenPoint rest =
              minus (liven_skin_part (history->skin, j)->pin.at, part->pin.at);
          LivenPoint bent =
              plus (rest, minus (poses[j].move, poses[index].move));

          sum = plus (
              sum, times ((LivenPoint) { dot (rest, bent), cross (rest, bent) },
                          weights[j]));
        }
      poses[index].turn = turn_toward (sum);
    }
}

static void
settle_points (const History *history)
{
  gboolean settled[LIVEN_MOST_PINS + 1];

  for (gint i = 0; i < history->count; i++)
    settled[i] = liven_skin_part (history->skin, i)->is_point
                 && liven_skin_part (history->skin, i)->pin.spring <= 0;
  for (gint next; (next = find_next_spring (history, settled)) >= 0;)
    {
      trail_point (history, next, settled);
      settled[next] = TRUE;
    }
  for (gint i = 0; i < history->count; i++)
    if (settled[i])
      turn_point (history, i, settled);
}

/* What takes a stiff bone to the one that the springs have made, within limits.
 */
static LivenPoint
get_bend (LivenPoint stiff, LivenPoint loose)
{
  gdouble square = MAX (dot (stiff, stiff), 1e-12);
  gdouble aside = cross (stiff, loose) / square;
  gdouble longer = dot (stiff, loose) / square - 1;

  aside /= sqrt (1 + aside * aside / (MOST_BEND * MOST_BEND));
  longer /= sqrt (1 + longer * longer / (MOST_STRETCH * MOST_STRETCH));
  return times (turn_of (aside), 1 + longer);
}

/* Each joint hangs by a spring from the one before it. */
static void
trail_limb (const History *history, gint index)
{
  const LivenSkin *skin = history->skin;
  const LivenPart *limb = liven_skin_part (skin, index);
  LivenDrive       drives[LIVEN_INSTANTS];
  LivenPoint       joint[LIVEN_INSTANTS], turn[LIVEN_INSTANTS];
  LivenPoint       bends[LIVEN_INSTANTS][LIVEN_BONES];
  gdouble          winds[LIVEN_INSTANTS];

  for (gint t = 0; t < LIVEN_INSTANTS; t++)
    {
      const LivenPose *poses = poses_at (history, t);
      LivenPoint       root = plus (limb->pin.at, poses[index].move);
      LivenPoint       beside = { root.x + 1, root.y };

      drives[t] = drive_at (history, limb, t);
      winds[t] = LIVEN_WIND_LEAN * wind_at (history, limb, get_ago (t));
      joint[t] = liven_bend (skin, poses, skin->roots[index], root, index + 1);
      beside = liven_bend (skin, poses, skin->roots[index], beside, index + 1);
      turn[t] =
          turned (turn_toward (minus (beside, joint[t])), poses[index].turn);
    }

  /* The wind blows all limbs to the same side. */
  gdouble lee = limb->joints[LIVEN_BONES].y > limb->pin.at.y ? -1 : 1;

  for (gint k = 0; k < LIVEN_BONES; k++)
    {
      LivenPoint bone = minus (limb->joints[k + 1], limb->joints[k]);
      LivenPoint next[LIVEN_INSTANTS];
      gint       late = (gint) (GUST_RUN / LIVEN_INSTANT * k / LIVEN_BONES);
      gdouble    exposed = lee * (k + 1) / LIVEN_BONES;

      for (gint t = 0; t < LIVEN_INSTANTS; t++)
        {
          LivenPoint stiff = turned (bone, turn[t]);

          next[t] =
              plus (plus (joint[t], stiff),
                    times (across (stiff), exposed * winds[MAX (t - late, 0)]));
        }
      liven_spring_follow (limb->pin.spring, next);
      for (gint t = 0; t < LIVEN_INSTANTS; t++)
        {
          bends[t][k] =
              get_bend (turned (bone, turn[t]), minus (next[t], joint[t]));
          joint[t] = next[t];
        }
    }

  for (gint t = 0; t < LIVEN_INSTANTS; t++)
    lay_bones (limb, drives[t], get_stretch (history, limb, drives[t]),
               bends[t], &poses_at (history, t)[index]);
}

LivenPose *
liven_pose_parts (const LivenSkin *skin, const LivenForces *forces,
                  const LivenNow *now)
{
  History history = { skin, forces, now, skin->parts->len, LIVEN_INSTANTS - 1 };

  for (gint i = 0; i < history.count; i++)
    if (liven_skin_part (skin, i)->pin.spring > 0)
      history.first = 0;

  g_autofree LivenPose *poses = history.poses = g_new0 (
      LivenPose, (gsize) (LIVEN_INSTANTS - history.first) * history.count + 1);

  for (gint i = 0; i < history.count; i++)
    pose_stiffly (&history, i);
  settle_points (&history);
  for (gint i = history.count; i-- > 0;)
    if (liven_skin_part (skin, i)->is_limb
        && liven_skin_part (skin, i)->pin.spring > 0)
      trail_limb (&history, i);
  return g_memdup2 (poses_at (&history, LIVEN_INSTANTS - 1),
                    history.count * sizeof *poses);
}
