/* The marble's formula, and through it the ramp, the blends and the follower.
 */

#include "rig.h"

#include <string.h>

#include "reference-hash.h"

#define W      200
#define H      280
#define MARBLE "liven:marble-holo"
#define BARE   "blend=normal strength=1 glare=0 bands=1 palette=custom "

typedef struct
{
  gdouble x, y;
} Vector;

/* For complexity=3 spacing=1 twist=3 shear=0.3 flow=1 and that seed. */
static gdouble
field (gint column, gint row, Vector n, Vector f, guint seed)
{
  gdouble x = (column + 0.5 - W / 2.0) / H, y = (row + 0.5 - H / 2.0) / H;
  gdouble angle = 3 * hypot (x, y), signed_sum = 0, sum = 0;
  Vector  p = { x * cos (angle) - y * sin (angle),
                x * sin (angle) + y * cos (angle) };
  Vector  q = { (p.x + 0.3 * p.y + 0.5) * 3, (p.y + 0.3 * p.x + 0.5) * 3 };

  q = (Vector) { q.x + 0.25 * n.x * q.y, q.y + 0.25 * n.y * q.x };
  FOR_EACH_PIXEL (((GeglRectangle) { 0, 0, 4, 4 }), i, j)
    {
      guint32  bits = reference_hash (i, j, seed);
      gboolean positive =
          i == 2 && j == 1 ? ~reference_hash (1, 1, seed) & 1 : bits & 1;
      gdouble dx = i + (bits >> 8 & 255) / 255.0 - 0.5 + positive * f.x - q.x;
      gdouble dy = j + (bits >> 16 & 255) / 255.0 - 0.5 + positive * f.y - q.y;
      gdouble w = 1 / (dx * dx + dy * dy + 0.01);

      signed_sum += positive ? w : -w;
      sum += w;
    }

  return 0.5 + 0.5 * signed_sum / (sum + 0.001);
}

static void
assert_field (const gchar *settings, Vector n, Vector f, guint seed)
{
  g_autoptr (Rig) rig =
      rig_new_painted (MARBLE, W, H, paint_sprite, BARE "colors=black,white");

  rig_set (rig, "%s seed=%u", settings, seed);
  g_autoptr (Picture) picture = rig_render (rig);

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      gdouble m = field (x, y, n, f, seed);

      /* At its very ends the ramp is filtered with its next repeat. */
      if (m > 0.03 && m < 0.97)
        g_assert_cmpfloat_with_epsilon (pixel_at (picture, x, y).g, m, 0.002);
      g_assert_cmpfloat (pixel_at (picture, x, y).a, ==,
                         paint_sprite (x, y, W, H).a);
    }
}

static void
follows_the_formula (void)
{
  Vector flat = { 0, 0 }, tilted = { sin (G_PI / 9), sin (-G_PI / 18) };

  assert_field ("motion=still", flat, flat, 0);
  assert_field ("motion=still tilt-x=20 tilt-y=-10", tilted, tilted, 5);
}

static Vector
orbit (gdouble t)
{
  return (Vector) { sin (G_PI / 9 * cos (2 * G_PI * t)),
                    sin (G_PI / 9 * sin (2 * G_PI * t)) };
}

/* Runs the spring step by step until it has settled. Its gap turns as it
 * shrinks, and the follower is the real part. */
static Vector
simulate_follower (gdouble t, gdouble lag, gdouble bounce)
{
  const gint steps = 200000;
  gdouble    dt = 1.0 / steps, decay = 1 / lag, ring = 4 * bounce / lag;
  Vector     real = { 0 }, turned = { 0 };

  for (gint i = -6 * steps; i < 0; i++)
    {
      Vector n = orbit (t + i * dt), gap = { n.x - real.x, n.y - real.y };

      real.x += dt * (decay * gap.x - ring * turned.x);
      real.y += dt * (decay * gap.y - ring * turned.y);
      turned.x -= dt * (decay * turned.x + ring * gap.x);
      turned.y -= dt * (decay * turned.y + ring * gap.y);
    }

  return real;
}

static void
oozes_after_the_tilt (void)
{
  assert_field ("phase=0.3 lag=0", orbit (0.3), orbit (0.3), 1);
  assert_field ("phase=0.3 lag=0.3", orbit (0.3),
                simulate_follower (0.3, 0.3, 0), 1);
  assert_field ("phase=0.8 lag=0.4 bounce=0.7", orbit (0.8),
                simulate_follower (0.8, 0.4, 0.7), 1);
}

static void
places_stops_as_css_does (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted (MARBLE, W, H, paint_gray, BARE "motion=still");
  Vector flat = { 0, 0 };

  gegl_node_set (rig->effect, "colors",
                 " #F00 20%,Lime,#0000ff 60% 70% , transparent 0%", NULL);
  g_autoptr (Picture) picture = rig_render (rig);

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      gdouble m = field (x, y, flat, flat, 0);
      gdouble r = CLAMP ((0.4 - m) / 0.2, 0, 1),
              b = CLAMP ((m - 0.4) / 0.2, 0, 1);
      Pixel expected =
          m > 0.7 ? paint_gray (x, y, W, H) : (Pixel) { r, 1 - r - b, b, 1 };

      gdouble slope = fabs (field (x + 1, y, flat, flat, 0) - m)
                      + fabs (field (x, y + 1, flat, flat, 0) - m);

      /* Elsewhere a pixel spans enough of the ramp to be filtered. */
      if (slope < 0.004 && m > 0.01 && m < 0.99 && fabs (m - 0.7) > 0.01)
        g_assert_cmpfloat (
            pixel_difference (pixel_at (picture, x, y), expected), <, 0.015);
    }
}

static void
filters_thin_stripes (void)
{
  g_autoptr (Rig) rig = rig_new_painted (
      MARBLE, W, H, paint_gray, BARE "palette=stripes bands=64 motion=still");
  g_autoptr (Picture) picture = rig_render (rig);
  Vector              flat = { 0, 0 };
  Pixel               mean = { (0.4 * 0x37 + 0.6 * 0x25) / 255,
                               (0.4 * 0xdc + 0.6 * 0x25) / 255,
                               (0.4 * 0xec + 0.6 * 0x25) / 255, 1 };
  gint                checked = 0;

  FOR_EACH_PIXEL (picture->rect, x, y)
    if (fabs (field (x + 1, y, flat, flat, 0) - field (x, y, flat, flat, 0))
        > 1.0 / 64)
      {
        g_assert_cmpfloat (pixel_difference (pixel_at (picture, x, y), mean), <,
                           0.01);
        checked++;
      }
  g_assert_cmpint (checked, >, 1000);
}

/* Foil of 0.2, 0.6 and 0.8 on grey of 0.4, at half strength. */
static void
blends_as_named (void)
{
  static const struct
  {
    const gchar *blend;
    Pixel        full;
  } modes[] = { { "normal", { 0.2, 0.6, 0.8 } },
                { "overlay", { 0.16, 0.48, 0.64 } },
                { "screen", { 0.52, 0.76, 0.88 } },
                { "add", { 0.6, 1, 1 } },
                { "color-dodge", { 0.5, 1, 1 } } };
  g_autoptr (Rig) rig = rig_new_painted (MARBLE, W, H, paint_gray,
                                         BARE "colors=#39c strength=0.5");

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      Pixel full = modes[i].full;
      Pixel half = { 0.2 + full.r / 2, 0.2 + full.g / 2, 0.2 + full.b / 2, 1 };

      rig_set (rig, "blend=%s", modes[i].blend);
      g_autoptr (Picture) picture = rig_render (rig);
      g_assert_cmpfloat (pixel_difference (pixel_at (picture, 50, 50), half), <,
                         1e-3);
    }
}

static void
reports_bad_colors (void)
{
  static const gchar *cases[][2] = {
    { "red, taal", "“taal”" },    { "#12345", "“#12345”" },
    { "red 40", "percentage" },   { "red 140%", "percentage" },
    { "red nan%", "percentage" }, { "red blue", "comma" },
    { "red,,blue", "missing" },   { "", "missing" },
    { "\xff", "not a color" }
  };
  g_autoptr (Rig)     rig = rig_new_painted (MARBLE, W, H, paint_gray, "");
  g_autoptr (Picture) rainbow = rig_render (rig);
  g_autofree gchar   *cleared = NULL;
  gboolean            has_error;

  rig_set (rig, "palette=custom");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree gchar *message = NULL;

      gegl_node_set (rig->effect, "colors", cases[i][0], NULL);
      gegl_node_get (rig->effect, "error", &message, "has-error", &has_error,
                     NULL);
      g_assert_true (has_error);
      g_assert_nonnull (strstr (message, cases[i][1]));

      g_autoptr (Picture) picture = rig_render (rig);
      g_assert_true (same_pixels (picture, rainbow));
    }

  rig_set (rig, "colors=red,blue");
  gegl_node_get (rig->effect, "error", &cleared, "has-error", &has_error, NULL);
  g_assert_false (has_error);
  g_assert_cmpstr (cleared, ==, "");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/marble/formula", follows_the_formula);
  g_test_add_func ("/marble/follower", oozes_after_the_tilt);
  g_test_add_func ("/marble/stops", places_stops_as_css_does);
  g_test_add_func ("/marble/filtering", filters_thin_stripes);
  g_test_add_func ("/marble/blends", blends_as_named);
  g_test_add_func ("/marble/bad-colors", reports_bad_colors);
  return run_tests ();
}
