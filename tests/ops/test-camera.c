/* The camera, against the true view of a scene of known planes. */

#include "common/values/depth.h"
#include "planes.h"

/* At strength 1 the nearest slides 4% of the width against the farthest, and
 * the frame shows as much less as hides half of that on each side. */
#define SLIDE (0.04 * PLANES_WIDTH)
#define SHOWN 0.96

static Rig *
new_camera (const gchar *settings, gint coarseness)
{
  Rig *rig = rig_new_painted ("liven:camera", PLANES_WIDTH, PLANES_HEIGHT,
                              paint_planes, "pixel-art=off");

  rig_set (rig, "%s", settings);
  rig_set_planes (rig, coarseness);
  return rig;
}

/* The plane that is truly seen in a pixel, or -1 near an edge. */
static gint
true_view (gint x, gint y, gdouble slide, gdouble margin, Pixel *color)
{
  gdouble at_x = (x + 0.5 - PLANES_WIDTH / 2.0) * SHOWN + PLANES_WIDTH / 2.0;
  gdouble at_y = (y + 0.5 - PLANES_HEIGHT / 2.0) * SHOWN + PLANES_HEIGHT / 2.0;
  gint    plane = plane_seen (at_x, at_y, slide, color);

  for (gint k = 0; k < 16; k++)
    if (plane_seen (at_x + margin * cos (k * G_PI / 8),
                    at_y + margin * sin (k * G_PI / 8), slide, NULL)
        != plane)
      return -1;
  return plane;
}

/* The camera saw the wall's place when it was at rest, well clear of an edge.
 */
static gboolean
was_in_view (gint x, gint y, gdouble slide, gdouble margin)
{
  return true_view (x + lrint (slide / 2 / SHOWN), y, 0, margin + 1, NULL)
         == PLANE_WALL;
}

static void
sees_the_true_view (gconstpointer data)
{
  gint            coarseness = GPOINTER_TO_INT (data);
  gdouble         margin = 3.5 + coarseness;
  g_autoptr (Rig) rig = new_camera ("motion=sway strength=1", coarseness);

  for (gint side = -1; side <= 1; side += 2)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, 0.5 - 0.25 * side);
      gint                uncovered = 0;
      gdouble             detail = 0;

      FOR_EACH_PIXEL (picture->rect, x, y)
        {
          Pixel truth, got = pixel_at (picture, x, y);
          gint  plane = true_view (x, y, side * SLIDE, margin, &truth);

          g_assert_cmpfloat (got.a, ==, 1);
          if (plane == PLANE_WALL && !was_in_view (x, y, side * SLIDE, margin))
            {
              /* It is wall, with no trace of what was before it. */
              g_assert_cmpfloat (got.r + got.b, <, 0.02);
              detail += fabsf (got.g - pixel_at (picture, x + 1, y).g);
              uncovered++;
            }
          else if (plane >= 0)
            g_assert_cmpfloat (pixel_difference (got, truth), <, 0.02);
        }

      /* The wall's own is 0.088. Stretched, it would have next to none. */
      g_assert_cmpint (uncovered, >, 2000);
      g_assert_cmpfloat (detail / uncovered, >, 0.05);
    }
}

static gdouble
middle_of_disc (const Picture *picture)
{
  gdouble sum = 0, weight = 0;

  FOR_EACH_PIXEL (picture->rect, x, y)
    {
      sum += (gdouble) x * pixel_at (picture, x, y).r;
      weight += pixel_at (picture, x, y).r;
    }
  return sum / weight;
}

static void
glides (void)
{
  g_autoptr (Rig) rig = new_camera ("motion=sway strength=1", 1);
  gdouble         before = 0;

  /* Each step is an eighth of a pixel. */
  for (gint step = 0; step < 12; step++)
    {
      g_autoptr (Picture) picture = rig_render_at (
          rig, asin ((4 + step / 8.0) / (SLIDE / 2)) / (2 * G_PI));
      gdouble now = middle_of_disc (picture);

      if (step > 0)
        g_assert_cmpfloat_with_epsilon (now - before, 0.125 / SHOWN, 0.03);
      before = now;
    }
}

/* Past its edge the picture would repeat its last pixel. */
static void
shows_no_edge (void)
{
  static const gchar *motions[] = { "orbit", "sway", "push", "dolly-zoom",
                                    "handheld" };

  for (gsize i = 0; i < 4 * G_N_ELEMENTS (motions); i++)
    {
      g_autoptr (Rig) rig = rig_new_painted (
          "liven:camera", 200, 120, paint_position, "pixel-art=off strength=2");

      rig_set (rig, "motion=%s focus=%d distance=%d x=0.1 zoom=%s",
               motions[i / 4], (gint) i % 2, (gint) i % 2, i & 2 ? "1.5" : "1");
      for (gint frame = 0; frame < 8; frame++)
        {
          g_autoptr (Picture) p = rig_render_at (rig, frame / 8.0);
          gfloat across = pixel_at (p, 101, 60).r - pixel_at (p, 100, 60).r;
          gfloat down = pixel_at (p, 100, 61).g - pixel_at (p, 100, 60).g;

          g_assert_cmpfloat (pixel_at (p, 100, 60).r - 100 * across, >, -1e-3);
          g_assert_cmpfloat (pixel_at (p, 100, 60).r + 99 * across, <, 1.001);
          g_assert_cmpfloat (pixel_at (p, 100, 60).g - 60 * down, >, -1e-3);
          g_assert_cmpfloat (pixel_at (p, 100, 60).g + 59 * down, <, 1.001);
        }
    }
}

static void
frames_what_it_is_aimed_at (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:camera", 200, 120, paint_position,
                       "pixel-art=off motion=still zoom=4 x=0.3 y=1");
  g_autoptr (Picture) picture = rig_render (rig);

  g_assert_cmpfloat_with_epsilon (pixel_at (picture, 100, 60).r, 0.3, 0.005);
  g_assert_cmpfloat_with_epsilon (pixel_at (picture, 20, 60).r, 0.2, 0.005);
  g_assert_cmpfloat_with_epsilon (pixel_at (picture, 100, 60).g, 0.875, 0.006);
}

static void
keeps_sharp_and_soft_apart (void)
{
  g_autoptr (Rig)     rig = new_camera ("motion=still focus=1 blur=1", 1);
  g_autoptr (Picture) picture = rig_render (rig);
  GeglRectangle       round_disc = { 50, 50, 140, 140 };

  FOR_EACH_PIXEL (round_disc, x, y)
    {
      Pixel   got = pixel_at (picture, x, y);
      gdouble way = hypot (x + 0.5 - 120, y + 0.5 - 120);

      if (way < 49)
        g_assert_cmpfloat (pixel_difference (got, paint_planes (x, y, 0, 0)), <,
                           0.01);
      if (way > 53.5)
        {
          g_assert_cmpfloat (got.r, <, 0.01);
          g_assert_cmpfloat_with_epsilon (got.g, 0.7, 0.13);
        }
    }
}

static void
moves_pixel_art_by_planes (void)
{
  g_autoptr (Rig) rig = new_camera ("motion=sway strength=1 pixel-art=on", 1);
  g_autoptr (Picture) picture = rig_render_at (rig, 0.25);
  GeglRectangle       inside = { 0, 0, PLANES_WIDTH - 8, PLANES_HEIGHT };

  FOR_EACH_PIXEL (inside, x, y)
    {
      Pixel truth, got = pixel_at (picture, x, y);
      gint  plane = plane_seen (x + 0.5, y + 0.5, SLIDE, &truth);

      if (plane == PLANE_WALL && plane_seen (x + 8.5, y + 0.5, 0, NULL))
        g_assert_cmpfloat (got.r + got.b, ==, 0);
      else
        g_assert_cmpfloat (pixel_difference (got, truth), <, 0.004);
    }
}

static gboolean
is_pole (gint x)
{
  return x >= 194 && x < 206;
}

/* A red pole, with green to its left and blue to its right. */
static Pixel
paint_pole (gint x, gint y, gint width, gint height)
{
  return (Pixel) { is_pole (x), x < 194, x >= 206, 1 };
}

static void
fills_a_gap_from_its_open_side (void)
{
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:camera", 400, 40, paint_pole,
                       "pixel-art=off motion=sway strength=0.8 focus=0");
  g_autoptr (LivenDepth) depth = liven_depth_new (400, 40);

  for (gint i = 0; i < 400 * 40; i++)
    depth->pixels[i] = is_pole (i % 400) ? LIVEN_DEPTH_NEAREST : 0;

  g_autofree gchar *text = liven_depth_encode (depth);

  gegl_node_set (rig->effect, "depth-map", text, NULL);
  for (gint side = -1; side <= 1; side += 2)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, 0.5 - 0.25 * side);

      /* Just past the middle of where the pole stood. */
      Pixel got = pixel_at (picture, side > 0 ? 201 : 198, 20);

      g_assert_cmpfloat (side > 0 ? got.g : got.b, >, 0.98);
    }
}

/* Bytes have a kernel of their own. It is out by 1/512 of a pixel each way,
 * which at the hardest corner is a level and a half, and then it rounds. */
static void
reads_bytes_as_it_reads_floats (void)
{
  GeglRectangle          all = { 0, 0, PLANES_WIDTH, PLANES_HEIGHT };
  g_autoptr (GeglBuffer) bytes =
      painted_buffer (all, babl_format ("R'G'B'A u8"), paint_planes);
  g_autoptr (GeglBuffer) floats =
      gegl_buffer_new (&all, babl_format ("R'G'B'A float"));
  Picture *pictures[2];

  gegl_buffer_copy (bytes, &all, GEGL_ABYSS_NONE, floats, &all);
  for (gint i = 0; i < 2; i++)
    {
      g_autoptr (Rig) rig = rig_new ("liven:camera", i ? floats : bytes);

      rig_set (rig, "pixel-art=off motion=orbit");
      rig_set_planes (rig, 1);
      pictures[i] = rig_render_at (rig, 0.1);
    }

  g_autoptr (Picture) coarse = pictures[0];
  g_autoptr (Picture) fine = pictures[1];

  FOR_EACH_PIXEL (all, x, y)
    g_assert_cmpfloat (
        pixel_difference (pixel_at (coarse, x, y), pixel_at (fine, x, y)), <,
        2.0 / 255);
}

static void
is_the_same_however_cut (void)
{
  g_autoptr (Rig) rig =
      new_camera ("motion=orbit strength=2 blur=0.3 phase=0.1", 1);
  const Babl       *format = babl_format ("R'G'B'A float");
  GeglRectangle     all = { 0, 0, PLANES_WIDTH, PLANES_HEIGHT };
  gsize             size = sizeof (Pixel) * PLANES_WIDTH * PLANES_HEIGHT;
  g_autofree Pixel *whole = g_malloc (size);
  g_autofree Pixel *pieces = g_malloc (size);

  gegl_node_blit (rig->effect, 1, &all, format, whole, GEGL_AUTO_ROWSTRIDE,
                  GEGL_BLIT_DEFAULT);
  for (gint y = 0; y < all.height; y += 37)
    for (gint x = 0; x < all.width; x += 29)
      gegl_node_blit (rig->effect, 1,
                      GEGL_RECTANGLE (x, y, MIN (29, all.width - x),
                                      MIN (37, all.height - y)),
                      format, &pieces[y * PLANES_WIDTH + x],
                      sizeof (Pixel) * PLANES_WIDTH, GEGL_BLIT_DEFAULT);
  g_assert_cmpmem (pieces, size, whole, size);
}

static void
reports_a_damaged_depth (void)
{
  g_autoptr (Rig)   rig = rig_new_painted ("liven:camera", 20, 20, paint_gray,
                                           "depth-map=liven-depth-1:2x2:2x2:AA");
  g_autofree gchar *error = NULL;

  gegl_node_get (rig->effect, "error", &error, NULL);
  g_assert_cmpstr (error, ==, "The depth map is damaged.");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_data_func ("/camera/true-view", GINT_TO_POINTER (1),
                        sees_the_true_view);
  g_test_add_data_func ("/camera/true-view-from-a-coarse-map",
                        GINT_TO_POINTER (2), sees_the_true_view);
  g_test_add_func ("/camera/thin-thing", fills_a_gap_from_its_open_side);
  g_test_add_func ("/camera/bytes", reads_bytes_as_it_reads_floats);
  g_test_add_func ("/camera/cut", is_the_same_however_cut);
  g_test_add_func ("/camera/glides", glides);
  g_test_add_func ("/camera/no-edge", shows_no_edge);
  g_test_add_func ("/camera/framing", frames_what_it_is_aimed_at);
  g_test_add_func ("/camera/depth-of-field", keeps_sharp_and_soft_apart);
  g_test_add_func ("/camera/pixel-art", moves_pixel_art_by_planes);
  g_test_add_func ("/camera/damaged", reports_a_damaged_depth);
  return run_tests ();
}
