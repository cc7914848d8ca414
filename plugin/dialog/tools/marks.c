#include "config.h"

#include <math.h>

#include "marks.h"
#include "tint.h"

#define HEAD_LENGTH 15

/* It is kept from one frame of the loop to the next. */
typedef struct
{
  cairo_surface_t  *surface;
  guint             version;
  cairo_rectangle_t layer, screen;
} Tint;

void
liven_draw_path (cairo_t *cr, double width, gboolean is_active, gboolean filled)
{
  cairo_set_source_rgba (cr, 0.0, 0.0, 0.0, 0.6);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1.0, is_active ? 0.85 : 1.0, is_active ? 0.2 : 1.0);
  cairo_set_line_width (cr, width);
  if (filled)
    cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

void
liven_add_circle (cairo_t *cr, LivenPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
}

static void
tint_free (gpointer tint)
{
  cairo_surface_destroy (((Tint *) tint)->surface);
  g_free (tint);
}

void
liven_draw_mask (LivenBench *bench, const LivenPlaces *places, double opacity,
                 cairo_t *cr)
{
  Tint *tint = g_object_get_data (G_OBJECT (bench), "liven-tint");

  if (!bench->mask || !liven_mask_editor_has_mask (bench->mask))
    return;
  if (!tint || tint->version != liven_mask_editor_get_version (bench->mask)
      || !liven_boxes_equal (&tint->layer, &places->layer)
      || !liven_boxes_equal (&tint->screen, &places->screen))
    {
      tint = g_new (Tint, 1);
      *tint =
          (Tint) { liven_tint_new (
                       liven_mask_editor_get_mask (bench->mask), &places->layer,
                       places->screen.width, places->screen.height,
                       liven_screen_get_viewport (bench->screen)->density,
                       liven_screen_looks_red (bench->screen)),
                   liven_mask_editor_get_version (bench->mask), places->layer,
                   places->screen };
      g_object_set_data_full (G_OBJECT (bench), "liven-tint", tint, tint_free);
    }
  cairo_set_source_surface (cr, tint->surface, 0, 0);
  cairo_paint_with_alpha (cr, opacity);
}

/* The head points the way of the last stretch, whatever the last jitter was. */
static void
add_head (cairo_t *cr, const LivenPoint *points, int count)
{
  LivenPoint tip = points[count - 1];
  int        from = count - 1;
  double     angle;

  while (from > 0
         && hypot (tip.x - points[from].x, tip.y - points[from].y)
                < HEAD_LENGTH)
    from--;
  angle = atan2 (tip.y - points[from].y, tip.x - points[from].x);
  cairo_move_to (cr, tip.x, tip.y);
  for (int side = -1; side <= 1; side += 2)
    cairo_line_to (cr, tip.x - HEAD_LENGTH * cos (angle + side * 0.4),
                   tip.y - HEAD_LENGTH * sin (angle + side * 0.4));
  cairo_close_path (cr);
}

static void
draw_line (const LivenLineEditor *editor, int index,
           const cairo_rectangle_t *box, cairo_t *cr)
{
  const GArray      *line = editor->lines->pdata[index];
  g_autoptr (GArray) curve = liven_line_editor_get_curve (editor, index, box);
  const LivenPoint  *points = &g_array_index (curve, LivenPoint, 0);
  gboolean           is_active = index == editor->selected;
  guint              dots = 1;

  /* An open line's last point is its head. */
  if (editor->is_eyes && !editor->is_drawing)
    dots = line->len;
  else if (is_active && !editor->is_drawing)
    dots = line->len - !liven_line_editor_is_closed (editor);

  for (guint i = 0; i < curve->len; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  liven_draw_path (cr, 2.5, is_active, FALSE);

  if (!editor->is_eyes)
    add_head (cr, points, curve->len);
  for (guint i = 0; i < dots; i++)
    liven_add_circle (
        cr, liven_point_from_shares (box, g_array_index (line, LivenPoint, i)),
        3.5);
  liven_draw_path (cr, 1, is_active, TRUE);
}

void
liven_draw_lines (LivenBench *bench, const LivenPlaces *places, cairo_t *cr)
{
  if (liven_bench_has_lines (bench))
    for (guint i = 0; i < bench->lines->lines->len; i++)
      draw_line (bench->lines, i, &places->layer, cr);
}

void
liven_draw_layer_edge (LivenBench *bench, const LivenPlaces *places,
                       cairo_t *cr)
{
  const cairo_rectangle_t *layer = &places->layer;

  if (gegl_rectangle_contains (&bench->layer, &bench->canvas))
    return;
  cairo_rectangle (cr, round (layer->x) - 0.5, round (layer->y) - 0.5,
                   round (layer->width) + 1, round (layer->height) + 1);
  cairo_set_dash (cr, (double[]) { 4, 6 }, 2, 0);
  liven_draw_path (cr, 1, TRUE, FALSE);
  cairo_set_dash (cr, NULL, 0, 0);
}
