/* Which pixels count as lights, and how each of them changes. */

#include "measure.h"

#define FLICKER "liven:flicker"
#define WINDOWS 6
#define WALL    0.1f

/* A row of lit windows in a dark wall, 40 pixels apart. */
static Pixel
paint_house (gint x, gint y, gint width, gint height)
{
  return x % 40 >= 16 && x % 40 < 24 && y >= 16 && y < 24
             ? (Pixel) { 1, 0.8f, 0.4f, 1 }
             : (Pixel) { WALL, WALL, WALL, 1 };
}

static Rig *
new_house (const gchar *settings)
{
  return rig_new_painted (FLICKER, 40 * WINDOWS, 140, paint_house, settings);
}

typedef struct
{
  gdouble red[WINDOWS][USUAL_FRAMES];
} Windows;

static Windows
watch_windows (const gchar *settings)
{
  g_autoptr (Rig) rig = new_house (settings);
  Windows         windows;

  for (gint frame = 0; frame < USUAL_FRAMES; frame++)
    {
      g_autoptr (Picture) picture = rig_render_frame (rig, frame);

      for (gint i = 0; i < WINDOWS; i++)
        {
          Pixel pixel = pixel_at (picture, 40 * i + 16, 16);

          g_assert_cmpfloat_with_epsilon (pixel_at (picture, 40 * i + 23, 23).r,
                                          pixel.r, 1e-4);
          windows.red[i][frame] = pixel.r;
        }
      g_assert_cmpfloat_with_epsilon (pixel_at (picture, 100, 130).r, WALL,
                                      1e-6);
    }
  return windows;
}

static gint
count_below (const gdouble *red, gdouble level)
{
  gint count = 0;

  for (gint frame = 0; frame < USUAL_FRAMES; frame++)
    count += red[frame] < level;
  return count;
}

static gint
darkest_frame (const gdouble *red)
{
  gint darkest = 0;

  for (gint frame = 1; frame < USUAL_FRAMES; frame++)
    darkest = red[frame] < red[darkest] ? frame : darkest;
  return darkest;
}

static gint
count_rhythms (const Windows *windows)
{
  guint frames = 0;

  for (gint i = 0; i < WINDOWS; i++)
    frames |= 1u << darkest_frame (windows->red[i]);
  return __builtin_popcount (frames);
}

static void
candles_waver_and_never_go_out (void)
{
  Windows windows = watch_windows ("");

  for (gint i = 0; i < WINDOWS; i++)
    {
      g_assert_cmpint (count_below (windows.red[i], 0.85), >, 0);
      g_assert_cmpint (count_below (windows.red[i], 0.92), <, USUAL_FRAMES);
      g_assert_cmpint (count_below (windows.red[i], 0.55), ==, 0);
    }
}

static void
neon_is_steady_but_for_a_stutter (void)
{
  Windows windows = watch_windows ("style=neon");

  for (gint i = 0; i < WINDOWS; i++)
    {
      g_assert_cmpint (count_below (windows.red[i], 0.5), >=, 2);
      g_assert_cmpint (count_below (windows.red[i], 0.9), <=, 5);
    }
}

static void
lights_are_out_of_step (void)
{
  static const gchar *const styles[] = { "style=candle", "style=twinkle",
                                         "style=neon", "style=pulse" };

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      Windows windows = watch_windows (styles[i]);

      g_assert_cmpint (count_rhythms (&windows), >=, 4);
    }

  Windows together = watch_windows ("style=pulse in-step=true");

  g_assert_cmpint (count_rhythms (&together), ==, 1);
}

static void
lights_cast_their_color (void)
{
  g_autoptr (Rig)     rig = new_house ("");
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  g_autoptr (Picture) lit = rig_render (rig);
  Pixel               beside = pixel_at (lit, 60, 28);

  g_assert_cmpfloat (beside.r, >, WALL + 0.05);
  g_assert_cmpfloat (beside.r - WALL, >, 2 * (beside.b - WALL));

  rig_set (rig, "threshold=0.95");
  g_autoptr (Picture) unlit = rig_render (rig);

  g_assert_true (same_pixels (input, unlit));
}

/* A light that goes out must not leave a bright ring. */
static void
a_halo_dims_with_its_light (void)
{
  g_autoptr (Rig) rig =
      new_house ("style=neon glow=0 in-step=true phase=0.5 pixel-art=off");

  fill_rect (rig->buffer, (GeglRectangle) { 56, 24, 8, 1 },
             (Pixel) { 0.7f, 0.55f, 0.3f, 1 });

  g_autoptr (Picture) picture = rig_render (rig);

  g_assert_cmpfloat (pixel_at (picture, 60, 23).r, <, 0.5);
  g_assert_cmpfloat (pixel_at (picture, 60, 24).r, <, 0.55);
}

static Pixel
paint_day (gint x, gint y, gint width, gint height)
{
  gfloat level = hypot (x - 30, y - 30) < 9 ? 1 : x % 8 < 4 ? 0.8f : 0.2f;

  return (Pixel) { level, level, level, 1 };
}

/* Half of this picture is pale enough to pass for a light. */
static void
magic_washes_nothing_out (void)
{
  g_autoptr (Rig) rig = rig_new_painted (
      FLICKER, 100, 100, paint_day, "style=magic in-step=true pixel-art=off");
  g_autoptr (Picture) picture = rig_render_at (rig, 0.5);

  g_assert_cmpfloat (pixel_at (picture, 30, 40).r, >, 0.4);
  g_assert_cmpfloat_with_epsilon (pixel_at (picture, 70, 70).r, 0.2, 1e-4);
}

static void
magic_only_adds_light_to_a_mask (void)
{
  g_autoptr (Rig) rig = new_house ("style=magic in-step=true pixel-art=off");
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);

  /* First round a window, and then on the bare wall. */
  for (gint y = 5; y < 100; y += 70)
    {
      GeglRectangle painted = { 45, y, 30, 30 };

      rig_set_mask (rig, painted, 255);
      for (gint frame = 0; frame < 4; frame++)
        {
          g_autoptr (Picture) picture = rig_render_at (rig, frame / 4.0);

          FOR_EACH_PIXEL (painted, i, j)
            g_assert_cmpfloat (pixel_at (picture, i, j).g, >,
                               pixel_at (input, i, j).g - 1e-4);
          if (frame == 0)
            g_assert_cmpfloat (pixel_at (picture, 60, y + 20).r, >,
                               WALL + 0.01);
          if (frame == 2)
            g_assert_cmpfloat (pixel_at (picture, 60, y + 20).r, >, WALL + 0.1);
        }
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/flicker/candle", candles_waver_and_never_go_out);
  g_test_add_func ("/flicker/neon", neon_is_steady_but_for_a_stutter);
  g_test_add_func ("/flicker/out-of-step", lights_are_out_of_step);
  g_test_add_func ("/flicker/glow", lights_cast_their_color);
  g_test_add_func ("/flicker/halo", a_halo_dims_with_its_light);
  g_test_add_func ("/flicker/magic", magic_washes_nothing_out);
  g_test_add_func ("/flicker/magic-mask", magic_only_adds_light_to_a_mask);
  return run_tests ();
}
