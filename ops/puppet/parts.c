#include "parts.h"

#include "vector.h"

/* The reach at `width 1`: of a limb in its length, and of a chest or a point in
 * the figure's height. */
#define LIMB_REACH  0.25
#define CHEST_REACH 0.2
#define POINT_REACH 0.1

/* Spaces points evenly along the curve from a pin through its line, and returns
 * the curve's length. */
static gdouble
space_out (LivenPoint start, const LivenPinLine *rest, gboolean closed,
           gint steps, LivenPoint *points)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (LivenPoint));

  g_array_append_val (line, start);
  g_array_append_vals (line, rest->points, rest->count);

  g_autoptr (GArray) curve = liven_line_smooth (line, closed, 12);
  const LivenPoint  *on = &g_array_index (curve, LivenPoint, 0);
  gdouble            total = 0, gone = 0;
  guint              next = 1;

  for (guint i = 1; i < curve->len; i++)
    total += norm (minus (on[i], on[i - 1]));
  for (gint i = 0; i <= steps; i++)
    {
      gdouble wanted = total * i / steps;
      gdouble piece = norm (minus (on[next], on[next - 1]));

      while (gone + piece < wanted && next + 1 < curve->len)
        {
          gone += piece;
          next++;
          piece = norm (minus (on[next], on[next - 1]));
        }
      points[i] = between (on[next - 1], on[next],
                           piece > 0 ? MIN ((wanted - gone) / piece, 1) : 0);
    }
  return total;
}

static void
clear_part (gpointer data)
{
  LivenPart *part = data;

  g_clear_pointer (&part->tracks[0], g_array_unref);
  g_clear_pointer (&part->tracks[1], g_array_unref);
}

static void
add_part (GArray *parts, const LivenPin *pin, GeglRectangle figure)
{
  LivenPart part = { .pin = *pin, .is_limb = pin->limb.count > 0 };
  gboolean  is_free = liven_pin_is_driven (pin) || pin->spring > 0;

  part.is_chest = !part.is_limb && pin->breathe != 0;
  part.is_point = !part.is_limb && (!part.is_chest || is_free);
  part.holds = part.is_point && !is_free;
  part.reach =
      pin->width * figure.height * (part.is_chest ? CHEST_REACH : POINT_REACH);
  if (part.is_limb)
    {
      part.length =
          space_out (pin->at, &pin->limb, FALSE, LIVEN_BONES, part.joints);
      part.reach = pin->width * LIMB_REACH * part.length;
      if (part.length < 1e-3)
        return;
    }
  if (pin->path.count > 0)
    space_out (pin->at, &pin->path, TRUE, LIVEN_PATH_STEPS, part.path);
  for (gint axis = 0; axis < 2 && pin->key_count > 0; axis++)
    part.tracks[axis] = liven_pin_get_track (pin, axis);
  g_array_append_val (parts, part);
}

GArray *
liven_parts_new (const GArray *pins, GeglRectangle box, GeglRectangle figure)
{
  GArray     *parts = g_array_new (FALSE, FALSE, sizeof (LivenPart));
  LivenAffine to_pixels = { box.width, 0, 0, box.height, box.x, box.y };
  gboolean    trails = FALSE, leads = FALSE;

  g_array_set_clear_func (parts, clear_part);
  for (guint i = 0; i < pins->len; i++)
    {
      LivenPin pin = g_array_index (pins, LivenPin, i);

      liven_pin_transform (&pin, &to_pixels);
      add_part (parts, &pin, figure);
    }
  for (guint i = 0; i < parts->len; i++)
    {
      const LivenPart *part = &g_array_index (parts, LivenPart, i);

      trails |= part->is_point;
      leads |=
          part->is_point && (part->holds || liven_pin_is_driven (&part->pin));
    }

  /* Springs with nothing to hang on stand on the figure's feet. */
  if (trails && !leads)
    {
      LivenPin feet = liven_pin_at ((LivenPoint) {
          figure.x + figure.width / 2.0, figure.y + figure.height });

      add_part (parts, &feet, figure);
    }
  return parts;
}

gdouble
liven_part_get_rise (const LivenPart *part, const LivenForces *forces)
{
  gdouble rise =
      part->pin.breathe * forces->strength * LIVEN_BREATH * part->reach;

  return copysign (MAX (fabs (rise), forces->block), rise);
}

/* How far its move, its path and its keys take the pin. */
static gdouble
get_travel (const LivenPart *part)
{
  const LivenPin *pin = &part->pin;
  gdouble         path = 0, keys = 0;

  for (gint i = 0; pin->path.count > 0 && i < LIVEN_PATH_STEPS; i++)
    path = MAX (path, norm (minus (part->path[i], pin->at)));
  for (gint i = 0; i < pin->key_count; i++)
    keys = MAX (keys, norm (pin->keys[i].move));
  return norm (pin->move) + path + keys;
}

static gdouble
get_limb_swing (const LivenPart *limb, const LivenForces *forces)
{
  const LivenPin *pin = &limb->pin;
  gdouble         turn = fabs (pin->turn) * G_PI / 180 * (1 + pin->spring);
  gdouble         bend = fabs (pin->breathe) * LIVEN_BREATH
                 + 1.3 * pin->spring * forces->wind * LIVEN_WIND_LEAN;
  gdouble lever = hypot (limb->length, limb->reach);

  return forces->strength * get_travel (limb)
         + MIN (forces->strength * (turn * lever + bend * limb->length),
                2 * lever);
}

gdouble
liven_parts_get_farthest (const GArray *parts, const LivenForces *forces)
{
  gdouble points = 0, chests = 0, limbs[2] = { 0 }, loosest = 0;

  for (guint i = 0; i < parts->len; i++)
    {
      const LivenPart *part = &g_array_index (parts, LivenPart, i);
      const LivenPin  *pin = &part->pin;
      gdouble swing = part->is_limb ? get_limb_swing (part, forces) : 0;

      /* What lies beyond a point is levered farther than the point goes. */
      if (part->is_point)
        points =
            MAX (points, forces->strength
                             * (2.5 * get_travel (part)
                                + fabs (pin->turn) * G_PI / 180 * part->reach
                                      / pin->width / POINT_REACH
                                + 4 * pin->spring * forces->wind
                                      * LIVEN_WIND_DRIFT * part->reach));
      if (part->is_chest)
        chests += fabs (liven_part_get_rise (part, forces));
      limbs[1] = MAX (limbs[1], MIN (limbs[0], swing));
      limbs[0] = MAX (limbs[0], swing);
      loosest = MAX (loosest, pin->spring);
    }
  /* One limb may ride on another, and springs overshoot. */
  return (points + chests) * (1 + 0.5 * loosest) + 1.15 * limbs[0]
         + 0.6 * limbs[1];
}

GeglRectangle
liven_parts_get_moving (const GArray *parts, GeglRectangle all)
{
  GeglRectangle moving = { 0 };

  for (guint i = 0; i < parts->len; i++)
    {
      const LivenPart *part = &g_array_index (parts, LivenPart, i);
      gdouble          far = LIVEN_LIMB_EDGE * part->reach
                    + fmax (1.5 * LIVEN_LIMB_GIRTH * part->length
                                - LIVEN_LIMB_CORE * part->reach,
                            0)
                    + part->length / LIVEN_BONES / 2;

      if (!part->is_limb && !(part->holds && !part->is_chest))
        return all;
      for (gint j = 0; part->is_limb && j <= LIVEN_BONES; j++)
        {
          LivenPoint at = part->joints[j];

          moving = liven_rect_around (
              moving, liven_rect_covering (at.x - far, at.y - far, at.x + far,
                                           at.y + far));
        }
    }
  return moving;
}
