/* A burst leaves its point, keeps to its fan and its span, and is gone. */

#include "measure.h"

static const gchar *const styles[] = { "confetti", "sparks", "dust", "stars" };

typedef struct
{
  gdouble ink, x, y, away; /* the last three are means, from the point */
} Cloud;

static Cloud
measure_cloud (Rig *rig, gdouble phase)
{
  g_autoptr (Picture) picture = rig_render_at (rig, phase);
  Cloud               sum = { 0 };

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      gdouble alpha = pixel_at (picture, x, y).a;

      sum.ink += alpha;
      sum.x += alpha * (x + 0.5 - 60);
      sum.y += alpha * (y + 0.5 - 80);
      sum.away += alpha * hypot (x + 0.5 - 60, y + 0.5 - 80);
    }
  return (Cloud) { sum.ink, sum.x / sum.ink, sum.y / sum.ink,
                   sum.away / sum.ink };
}

static Rig *
new_burst (gsize number)
{
  Rig *rig = rig_new_empty ("liven:burst", 200, 160, "center-x=0.3 gravity=0");

  rig_set (rig, "style=%s pixel-art=%s", styles[number / 2],
           number % 2 ? "on" : "off");
  return rig;
}

static void
flies_out_and_slows (void)
{
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (Rig) rig = new_burst (i);
      Cloud           early = measure_cloud (rig, 0.05),
            middle = measure_cloud (rig, 0.25);
      Cloud late = measure_cloud (rig, 0.45);

      g_assert_cmpfloat (hypot (middle.x, middle.y), <, 0.3 * middle.away);
      g_assert_cmpfloat (late.away, >, middle.away);
      g_assert_cmpfloat (middle.away - early.away, >, late.away - middle.away);
      g_assert_cmpfloat (late.away, <, 0.55 * 160);
    }
}

static void
follows_fan_and_gravity (void)
{
  g_autoptr (Rig) rig = new_burst (0);

  rig_set (rig, "angle=0 spread=20");

  Cloud level = measure_cloud (rig, 0.6);

  g_assert_cmpfloat (level.x, >, 0.98 * level.away);
  rig_set (rig, "gravity=1");
  g_assert_cmpfloat_with_epsilon (measure_cloud (rig, 0.6).y - level.y,
                                  0.55 * 160 * pow (0.6, 1.5), 2);
}

static void
keeps_to_its_span (void)
{
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (Rig) rig = new_burst (i);

      rig_set (rig, "phase-start=0.3 phase-end=0.6");
      g_assert_cmpfloat (measure_cloud (rig, 0.29).ink, ==, 0);
      g_assert_cmpfloat (measure_cloud (rig, 0.595).ink, <,
                         0.05 * measure_cloud (rig, 0.4).ink);
      g_assert_cmpfloat (measure_cloud (rig, 0.6).ink, ==, 0);
    }
}

/* It may need room on any one side alone. */
static void
has_room (void)
{
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (Rig) rig = new_burst (i);

      rig_set (rig, "distance=1.2 spread=70 angle=%d gravity=%d", 45 * (gint) i,
               (gint) i % 3 - 1);
      for (gint frame = 1; frame < 12; frame++)
        {
          g_autoptr (Picture) picture = rig_render_at (rig, frame / 12.0);
          GeglRectangle       box = picture->rect;

          FOR_EACH_PIXEL (box, x, y)
            if (x == box.x || y == box.y || x == box.x + box.width - 1
                || y == box.y + box.height - 1)
              g_assert_cmpfloat (pixel_at (picture, x, y).a, ==, 0);
        }
    }
}

static void
pixel_art_is_solid (void)
{
  for (gsize i = 1; i < 2 * G_N_ELEMENTS (styles); i += 2)
    {
      g_autoptr (Rig)     rig = new_burst (i);
      g_autoptr (Picture) picture = rig_render_at (rig, 0.5);

      FOR_EACH_PIXEL (picture->rect, x, y)
        g_assert_true (pixel_at (picture, x, y).a == 0
                       || pixel_at (picture, x, y).a == 1);
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/burst/flight", flies_out_and_slows);
  g_test_add_func ("/burst/fan", follows_fan_and_gravity);
  g_test_add_func ("/burst/span", keeps_to_its_span);
  g_test_add_func ("/burst/room", has_room);
  g_test_add_func ("/burst/pixel-art", pixel_art_is_solid);
  return run_tests ();
}
