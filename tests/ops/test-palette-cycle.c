/* Which colours take turns, and in what order. */

#include "measure.h"

#define CYCLE "liven:palette-cycle"

/* A column each: three warm colours out of order, two blues, and a dark line.
 */
static const Pixel inks[] = { { 1, 0.6f, 0.2f, 1 },    { 0.8f, 0, 0, 1 },
                              { 1, 1, 0.4f, 1 },       { 0.2f, 0.4f, 0.6f, 1 },
                              { 0.4f, 0.6f, 0.8f, 1 }, { 0.2f, 0, 0, 1 } };

static Pixel
paint_inks (gint x, gint y, gint width, gint height)
{
  return inks[x];
}

static Rig *
new_inks (const gchar *settings)
{
  Rig *rig = rig_new_painted (CYCLE, G_N_ELEMENTS (inks), 1, paint_inks,
                              "pixel-art=on order=forward");

  rig_set (rig, "%s", settings);
  return rig;
}

/* The ink that each column shows, as a digit. */
static void
assert_shows (Rig *rig, gdouble phase, const gchar *expected)
{
  g_autoptr (Picture) picture = rig_render_at (rig, phase);

  for (gint x = 0; expected[x]; x++)
    g_assert_cmpfloat (
        pixel_difference (pixel_at (picture, x, 0), inks[expected[x] - '0']), <,
        0.002);
}

static void
rotates_the_most_vivid_by_lightness (void)
{
  g_autoptr (Rig) rig = new_inks ("");

  assert_shows (rig, 0, "012345");
  assert_shows (rig, 0.3, "201345");
  assert_shows (rig, 0.7, "120345");
  rig_set (rig, "order=backward");
  assert_shows (rig, 0.3, "120345");
  rig_set (rig, "family=blue");
  assert_shows (rig, 0.5, "012435");
}

static void
takes_those_under_the_mask (void)
{
  g_autoptr (Rig) rig = new_inks ("");

  rig_set_mask (rig, (GeglRectangle) { 2, 0, 3, 1 }, 255);
  assert_shows (rig, 0.3, "013425");
}

static void
takes_a_list_in_its_order (void)
{
  g_autoptr (Rig) rig = new_inks ("colors='#330000, #ff9933, #336699'");
  gboolean        has_error;

  assert_shows (rig, 0.3, "312540");
  rig_set (rig, "colors='#330000, ornage'");
  gegl_node_get (rig->effect, "has-error", &has_error, NULL);
  g_assert_true (has_error);
  assert_shows (rig, 0.3, "012345");
}

static void
a_shimmer_never_wraps (void)
{
  g_autoptr (Rig) rig = new_inks ("order=shimmer");
  gint            changes = 0;

  for (gint frame = 0; frame < USUAL_FRAMES; frame++)
    {
      g_autoptr (Picture) picture = rig_render_frame (rig, frame);

      g_assert_cmpfloat (pixel_at (picture, 1, 0).g, <, 0.7);
      g_assert_cmpfloat (pixel_at (picture, 2, 0).g, >, 0.5);
      changes += pixel_difference (pixel_at (picture, 0, 0), inks[0]) > 0.01;
    }
  g_assert_cmpint (changes, >, USUAL_FRAMES / 2);
}

static void
glides_in_smooth_art (void)
{
  g_autoptr (Rig)     rig = new_inks ("pixel-art=off");
  g_autoptr (Picture) between = rig_render_at (rig, 1 / 6.0);

  g_assert_cmpfloat (
      pixel_difference (pixel_at (between, 0, 0), (Pixel) { 1, 0.8f, 0.3f, 1 }),
      <, 0.002);
  assert_shows (rig, 1 / 3.0, "201");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/palette-cycle/vivid", rotates_the_most_vivid_by_lightness);
  g_test_add_func ("/palette-cycle/mask", takes_those_under_the_mask);
  g_test_add_func ("/palette-cycle/list", takes_a_list_in_its_order);
  g_test_add_func ("/palette-cycle/shimmer", a_shimmer_never_wraps);
  g_test_add_func ("/palette-cycle/smooth", glides_in_smooth_art);
  return run_tests ();
}
