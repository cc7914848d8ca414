#include "config.h"

#include <math.h>

#include "pin-marks.h"
#include "plugin/dialog/tools/marks.h"

#define PIN_RADIUS    4.5
#define HANDLE_RADIUS 5.5

static void
add_points (cairo_t *cr, const GArray *points)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < points->len; i++)
    cairo_line_to (cr, g_array_index (points, LivenPoint, i).x,
                   g_array_index (points, LivenPoint, i).y);
}

static void
add_curve (cairo_t *cr, LivenPoint start, const LivenPinLine *rest,
           gboolean closed, const cairo_rectangle_t *box)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (LivenPoint));

  g_array_append_val (line, start);
  for (int i = 0; i < rest->count; i++)
    {
      LivenPoint point = liven_point_from_shares (box, rest->points[i]);

      g_array_append_val (line, point);
    }

  g_autoptr (GArray) curve = liven_line_smooth (line, closed, 8);

  if (rest->count > 0)
    add_points (cr, curve);
}

/* A pin that holds still is square, and a handle is a ring on a dotted line. */
static void
draw_pin (const LivenPinEditor *editor, int index, const cairo_rectangle_t *box,
          cairo_t *cr)
{
  const LivenPin *pin = &g_array_index (editor->pins, LivenPin, index);
  gboolean        is_active = index == editor->selected;
  LivenPoint      at = liven_point_from_shares (box, pin->at), from = at;
  LivenPoint      handle = liven_pin_editor_get_handle (editor, pin, box);

  add_curve (cr, at, &pin->limb, FALSE, box);
  add_curve (cr, at, &pin->path, TRUE, box);
  for (int i = 0; i < pin->key_count; i++)
    liven_add_circle (cr,
                      (LivenPoint) { at.x + pin->keys[i].move.x * box->width,
                                     at.y + pin->keys[i].move.y * box->height },
                      1);
  liven_draw_path (cr, 1.5, is_active, FALSE);

  if (pin->limb.count > 0)
    from = liven_point_from_shares (box, pin->limb.points[pin->limb.count - 1]);
  if (hypot (handle.x - at.x, handle.y - at.y) > 1)
    {
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, handle.x, handle.y);
      cairo_set_dash (cr, (double[]) { 1, 5 }, 2, 0);
      liven_draw_path (cr, 1, is_active, FALSE);
      cairo_set_dash (cr, NULL, 0, 0);
      liven_add_circle (cr, handle, HANDLE_RADIUS);
      liven_draw_path (cr, 1.5, is_active, FALSE);
    }

  if (liven_pin_is_driven (pin) || pin->spring > 0 || pin->breathe != 0)
    liven_add_circle (cr, at, PIN_RADIUS);
  else
    cairo_rectangle (cr, at.x - PIN_RADIUS, at.y - PIN_RADIUS, 2 * PIN_RADIUS,
                     2 * PIN_RADIUS);
  liven_draw_path (cr, 1, is_active, TRUE);
}

void
liven_draw_pins (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  const LivenPinEditor *editor = bench->pins;

  for (guint i = 0; i < editor->pins->len; i++)
    draw_pin (editor, i, &places->layer, cr);
  if (editor->drag == LIVEN_PIN_IS_DRAWN)
    {
      add_points (cr, editor->trail);
      liven_draw_path (cr, 2.5, TRUE, FALSE);
    }
}
