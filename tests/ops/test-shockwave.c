/* How the ring spreads, and what it does to the picture. */

#include "measure.h"

#define SHOCKWAVE "liven:shockwave"
#define SIDE      200

typedef struct
{
  gint    radius, thickness;
  gdouble push;
} Ring;

/* Along the row from the centre to the right. */
static Ring
measure_ring (Rig *rig, gdouble phase)
{
  g_autoptr (Picture) picture = rig_render_at (rig, phase);
  Ring                ring = { 0 };

  for (gint x = SIDE / 2; x < SIDE; x++)
    {
      gdouble push = x + 0.5 - SIDE * pixel_at (picture, x, SIDE / 2).r;

      /* It pushes only outward, and never folds the picture. */
      g_assert_cmpfloat (push, >, -1e-3);
      g_assert_cmpfloat (pixel_at (picture, x, SIDE / 2).r, >,
                         pixel_at (picture, x - 1, SIDE / 2).r);
      ring.thickness += push > 1e-3;
      if (push > ring.push)
        ring = (Ring) { x - SIDE / 2, ring.thickness, push };
    }
  return ring;
}

static void
starts_fast_thins_and_fades (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted (SHOCKWAVE, SIDE, SIDE, paint_position,
                       "pixel-art=off light=0 size=0.55 strength=2");
  Ring early = measure_ring (rig, 0.2), middle = measure_ring (rig, 0.5);
  Ring late = measure_ring (rig, 0.8);

  g_assert_cmpint (middle.radius - early.radius, >,
                   2 * (late.radius - middle.radius));
  g_assert_cmpint (late.radius, >, middle.radius);
  g_assert_cmpfloat_with_epsilon (measure_ring (rig, 0.95).radius,
                                  0.55 * SIDE / G_SQRT2, 1.5);
  g_assert_cmpint (late.thickness, <, 0.75 * early.thickness);
  g_assert_cmpfloat (late.push, <, 0.4 * early.push);
  g_assert_cmpint (measure_ring (rig, 0).thickness, ==, 0);
}

static gint
count_streaks (const gchar *settings)
{
  g_autoptr (Rig) rig = rig_new_empty (SHOCKWAVE, SIDE, SIDE, settings);

  rig_set (rig, "pixel-art=off phase=0.3");

  g_autoptr (Picture) picture = rig_render (rig);
  gint                count = 0;

  for (gint i = 0, was_lit = 0; i < 1000; i++)
    {
      gdouble angle = 2 * G_PI * i / 1000;
      gint    is_lit = pixel_at (picture, SIDE / 2.0 + 84 * cos (angle),
                                 SIDE / 2.0 + 84 * sin (angle))
                        .a
                    > 0.5;

      count += is_lit && !was_lit;
      was_lit = is_lit;
    }
  return count;
}

static void
draws_speed_lines (void)
{
  g_assert_cmpint (count_streaks ("light=0 lines=1"), >, 25);
  g_assert_cmpint (count_streaks ("light=0"), ==, 0);
}

static void
its_light_is_a_ring_round_the_center (void)
{
  g_autoptr (Rig) rig =
      rig_new_empty (SHOCKWAVE, 40, 40, "pixel-art=on center-x=0.25 phase=0.3");
  g_autoptr (Picture) picture = rig_render (rig);
  gdouble             least = INFINITY, most = 0;

  FOR_EACH_PIXEL (picture->rect, x, y)
    if (pixel_at (picture, x, y).a > 0)
      {
        least = fmin (least, hypot (x + 0.5 - 10, y + 0.5 - 20));
        most = fmax (most, hypot (x + 0.5 - 10, y + 0.5 - 20));
        g_assert_cmpfloat (pixel_at (picture, 19 - x, y).a, ==, 1);
      }
  g_assert_cmpfloat (least, >, 12);
  g_assert_cmpfloat_with_epsilon (most - least, 1, 0.5);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/shockwave/spreads", starts_fast_thins_and_fades);
  g_test_add_func ("/shockwave/lines", draws_speed_lines);
  g_test_add_func ("/shockwave/ring", its_light_is_a_ring_round_the_center);
  return run_tests ();
}
