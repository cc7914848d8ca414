/* Finding a picture again after GIMP's ways of changing it. */
#include "lib/picture/match.h"

#define SEEDS 2

typedef enum
{
  LANDSCAPE,
  SPRITE,
  TILES,
  EVEN,
  BLANK
} Kind;

static void
dab (GeglBuffer *picture, GRand *dice, const GeglRectangle *within, int size)
{
  guint8 color[] = { g_rand_int (dice), g_rand_int (dice), g_rand_int (dice),
                     255 };
  GeglRectangle box = { within->x + g_rand_int_range (dice, 0, within->width),
                        within->y
                            + g_rand_int_range (dice, 0, within->height) };

  box.width = g_rand_int_range (dice, 1, size + 2);
  box.height = g_rand_int_range (dice, 1, size + 2);
  gegl_buffer_set_color_from_pixel (picture, &box, color,
                                    gegl_buffer_get_format (picture));
}

static GeglBuffer *
new_clear (int width, int height)
{
  return gegl_buffer_new (GEGL_RECTANGLE (0, 0, width, height),
                          babl_format ("R'G'B'A u8"));
}

static GeglBuffer *
draw (Kind kind, int width, int height, GRand *dice)
{
  GeglBuffer *picture = new_clear (width, height);
  const Babl *format = gegl_buffer_get_format (picture);

  for (int y = 0; y < height && kind == LANDSCAPE; y++)
    gegl_buffer_set_color_from_pixel (picture, GEGL_RECTANGLE (0, y, width, 1),
                                      (guint8[]) { 90, 250 - 200 * y / height,
                                                   y < height / 2 ? 240 : 40,
                                                   255 },
                                      format);
  for (int i = 0; i < 300 && kind == LANDSCAPE; i++)
    dab (picture, dice, GEGL_RECTANGLE (0, height / 4, width, height * 3 / 4),
         width / 16);
  for (int i = 0; i < 60 && kind == SPRITE; i++)
    dab (picture, dice,
         GEGL_RECTANGLE (width / 4, height / 4, width / 4, height / 3),
         width / 10);
  for (int i = 0; i < width * height / 1600 && kind == TILES; i++)
    gegl_buffer_set_color_from_pixel (
        picture, GEGL_RECTANGLE (i * 40 % width, i * 40 / width * 40, 25, 15),
        (guint8[]) { 200, 200, 0, 255 }, format);
  if (kind == EVEN)
    gegl_buffer_set_color_from_pixel (
        picture, GEGL_RECTANGLE (width / 4, height / 4, width / 2, height / 2),
        (guint8[]) { 200, 0, 0, 255 }, format);
  return picture;
}

static GeglBuffer *
transform (GeglBuffer *picture, LivenAffine way, int width, int height)
{
  const GeglRectangle *box = gegl_buffer_get_extent (picture);
  GeglBuffer          *result = new_clear (width, height);
  LivenAffine          back = liven_affine_invert (way);
  g_autofree guint32  *from = g_new (guint32, (gsize) box->width * box->height);
  g_autofree guint32  *to = g_new0 (guint32, (gsize) width * height);

  gegl_buffer_get (picture, box, 1, NULL, from, 0, GEGL_ABYSS_NONE);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        LivenPoint at =
            liven_point_transform ((LivenPoint) { x + 0.5, y + 0.5 }, &back);

        if (at.x >= 0 && at.y >= 0 && at.x < box->width && at.y < box->height)
          to[y * width + x] = from[(int) at.y * box->width + (int) at.x];
      }
  gegl_buffer_set (result, NULL, 0, NULL, to, 0);
  return result;
}

static GBytes *
look (GeglBuffer *picture)
{
  return liven_likeness_new (gegl_buffer_get_width (picture),
                             gegl_buffer_get_height (picture),
                             liven_fetch_from_buffer, picture);
}

/* The earlier likeness goes through its text, as it does in an image. */
static gboolean
match (GeglBuffer *before, GeglBuffer *after, const LivenAffine *hint,
       LivenAffine *way)
{
  g_autoptr (GBytes) full = look (before);
  g_autofree char   *text = liven_likeness_format (full);
  g_autoptr (GBytes) old = liven_likeness_parse (text);
  g_autoptr (GBytes) new = look (after);

  return liven_likeness_match (old, new, hint, way);
}

typedef struct
{
  const char *name;
  double      left, top, width, height; /* of what is kept, in shares */
  int         pose;
  double      scale_x, scale_y, degrees;
} Change;

static const Change changes[] = {
  { "nothing", 0, 0, 1, 1, 0, 1, 1 },
  { "flip", 0, 0, 1, 1, 1, 1, 1 },
  { "flip down", 0, 0, 1, 1, 2, 1, 1 },
  { "half turn", 0, 0, 1, 1, 3, 1, 1 },
  { "quarter turn", 0, 0, 1, 1, 5, 1, 1 },
  { "reduce", 0, 0, 1, 1, 0, 0.6, 0.6 },
  { "widen and flip", 0, 0, 1, 1, 1, 1.5, 1 },
  { "trim", 0.004, 0, 0.996, 1, 0, 1, 1 },
  { "crop", 0.13, 0.21, 0.7, 0.66, 0, 1, 1 },
  { "crop deeply and turn", 0.2, 0.23, 0.4, 0.45, 6, 1, 1 },
  { "enlarge the boundary", -0.4, -0.17, 1.6, 1.3, 0, 1, 1 },
  { "move the boundary", 0.15, -0.1, 1, 1, 0, 1, 1 },
  { "crop and reduce", 0.1, 0.2, 0.75, 0.7, 0, 0.7, 0.7 },
  { "straighten and crop", 0.05, 0.05, 0.9, 0.9, 0, 1, 1, 2 },
  { "turn freely", -0.2, -0.3, 1.4, 1.6, 0, 1, 1, 32 },
};

static void
check_change (GeglBuffer *picture, const Change *change, GRand *painter,
              gboolean may_be_lost)
{
  const GeglRectangle *box = gegl_buffer_get_extent (picture);
  GeglRectangle kept = { change->left * box->width, change->top * box->height,
                         change->width * box->width,
                         change->height * box->height };
  GeglRectangle new = {
    0, 0, (change->pose & 4 ? kept.height : kept.width) * change->scale_x,
    (change->pose & 4 ? kept.width : kept.height) * change->scale_y
  };
  double      angle = change->degrees * G_PI / 180;
  LivenAffine turn = liven_affine_then (
      liven_affine_shift (-box->width / 2.0, -box->height / 2.0),
      (LivenAffine) { cos (angle), sin (angle), -sin (angle), cos (angle),
                      box->width / 2.0, box->height / 2.0 });
  LivenAffine truth = liven_affine_then (
      turn, liven_affine_between (&kept, &new, change->pose));
  g_autoptr (GeglBuffer) after =
      transform (picture, truth, new.width, new.height);
  g_autoptr (GBytes) seen = look (picture);
  LivenAffine        way;

  for (int i = 0; painter && i < 12; i++)
    dab (after, painter, &new, new.width / 8);
  gegl_rectangle_intersect (&kept, &kept, &liven_likeness_peek (seen)->content);

  gboolean found = match (picture, after, NULL, &way);
  double   off = liven_affine_get_distance (way, truth, &kept);

  if (found ? off > 2 : !may_be_lost)
    g_test_fail_printf ("%dx%d, %s%s: %s, %.1f px off", box->width, box->height,
                        change->name, painter ? " with paint" : "",
                        found ? "found" : "lost", off);
}

static void
test_follows (gconstpointer data)
{
  const int *what = data;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (GRand)      dice = g_rand_new_with_seed (seed);
      g_autoptr (GeglBuffer) picture = draw (what[0], what[1], what[2], dice);

      for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
        check_change (picture, &changes[i], seed % 2 ? dice : NULL, FALSE);
    }
}

/* Soft waves that nearly repeat. It may be lost, but not put on another wave.
 */
static void
test_smooth_picture (void)
{
  static const Change change = {
    "crop and reduce", 0.1, 0.2, 0.75, 0.7, 0, 0.7, 0.7
  };
  g_autoptr (GRand)      dice = g_rand_new_with_seed (1);
  g_autoptr (GeglBuffer) picture = new_clear (1280, 720);
  g_autofree guint8     *greys = g_malloc ((gsize) 1280 * 720);

  for (int y = 0; y < 720; y++)
    for (int x = 0; x < 1280; x++)
      greys[y * 1280 + x] =
          128
          + 30 * sin (y / 11.0 + 2 * sin (x / 170.0) + y * y / 9e4)
                * sin (x / 230.0 + y / 70.0)
          + 12 * sin (x * x / 6e4 + y / 90.0);
  gegl_buffer_set (picture, NULL, 0, babl_format ("Y' u8"), greys, 0);
  check_change (picture, &change, dice, TRUE);
}

static void
assert_way (LivenAffine way, LivenAffine expected)
{
  g_assert_cmpfloat (liven_affine_get_distance (
                         way, expected, GEGL_RECTANGLE (0, 0, 400, 400)),
                     <, 1e-6);
}

static void
test_another_picture (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  LivenAffine       way;

  for (int i = 0; i < 6; i++)
    {
      g_autoptr (GeglBuffer) before = draw (i % 2, 400, 300, dice);
      g_autoptr (GeglBuffer) repainted = draw (i % 2, 400, 300, dice);
      g_autoptr (GeglBuffer) other = draw (i % 2, 310, 280, dice);

      g_assert_true (match (before, repainted, NULL, &way));
      assert_way (way, liven_affine_shift (0, 0));
      g_assert_false (match (before, other, NULL, &way));
    }
}

static void
test_hint_decides_where_the_picture_cannot (void)
{
  const LivenAffine flip = { -1, 0, 0, 1, 400, 0 };
  const LivenAffine crop = liven_affine_shift (-80, -40);
  LivenAffine       way;

  for (Kind kind = EVEN; kind <= BLANK; kind++)
    {
      g_autoptr (GeglBuffer) picture = draw (kind, 400, 320, NULL);

      g_assert_true (match (picture, picture, NULL, &way));
      assert_way (way, liven_affine_shift (0, 0));
      g_assert_true (match (picture, picture, &flip, &way));
      assert_way (way, flip);
    }

  g_autoptr (GeglBuffer) tiles = draw (TILES, 400, 320, NULL);
  g_autoptr (GeglBuffer) part = transform (tiles, crop, 240, 200);

  g_assert_false (match (tiles, part, NULL, &way));
  g_assert_true (match (tiles, part, &crop, &way));
  assert_way (way, crop);
}

static void
test_odd_sizes_and_text (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 3000, 1 }, { 2, 700 }, { 5, 4 } };
  static const char *const texts[] = {
    NULL, "", "0 0 1 1 0 0 1 1 mask",
    "0 0 0 0 0 0 0 0 liven-mask-1:1x1:1x1:eJxjAAAAAQAB"
  };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  LivenAffine       way;

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GeglBuffer) picture = new_clear (sizes[i][0], sizes[i][1]);
      g_autoptr (GeglBuffer) other = draw (SPRITE, 90, 70, dice);

      for (int j = 0; j < 40; j++)
        dab (picture, dice, gegl_buffer_get_extent (picture), 30);
      g_assert_true (match (picture, picture, NULL, &way));
      assert_way (way, liven_affine_shift (0, 0));
      g_assert_false (match (other, picture, NULL, &way));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (liven_likeness_parse (texts[i]));
}

int
main (int argc, char **argv)
{
  static const int large[] = { LANDSCAPE, 1920, 1080 },
                   small[] = { LANDSCAPE, 320, 180 },
                   sprite[] = { SPRITE, 200, 260 };

  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_data_func ("/likeness/follows/large", large, test_follows);
  g_test_add_data_func ("/likeness/follows/small", small, test_follows);
  g_test_add_data_func ("/likeness/follows/sprite", sprite, test_follows);
  g_test_add_func ("/likeness/follows/smooth", test_smooth_picture);
  g_test_add_func ("/likeness/another-picture", test_another_picture);
  g_test_add_func ("/likeness/hint",
                   test_hint_decides_where_the_picture_cannot);
  g_test_add_func ("/likeness/odd-sizes-and-text", test_odd_sizes_and_text);
  return g_test_run ();
}
