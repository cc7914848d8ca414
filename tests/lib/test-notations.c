/* Colours, masks and lines as text. */

#include <string.h>

#include "common/values/lines.h"
#include "common/values/picture.h"
#include "lib/chain/text/values.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GeglColor, g_object_unref)

static GeglColor *
parse_color (const char *text)
{
  g_autoptr (GError) error = NULL;
  GeglColor         *color = liven_parse_color ("color", text, &error);

  g_assert_no_error (error);
  return color;
}

static void
assert_same_color (GeglColor *actual, GeglColor *expected)
{
  double a[4], b[4];

  gegl_color_get_rgba (actual, a, a + 1, a + 2, a + 3);
  gegl_color_get_rgba (expected, b, b + 1, b + 2, b + 3);
  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon (a[i], b[i], 2e-5);
}

static void
test_css_colors (void)
{
  static const char *const cases[][2] = {
    { "rgb(30,30,46)", "#1e1e2e" },
    { "rgb(30 30 46 / 20%)", "#1e1e2e33" },
    { "RGBA(255, 128, 0, 0.2)", "#ff800033" },
    { "rgb(100%, 20%, 0%)", "#ff3300" },
    { "rgb(0, 2, 0)", "#000200" },
    { "rgb(300, -5, 0)", "#ff0000" },
    { "orange", "#ffa500" },
    { "CornflowerBlue", "#6495ed" },
    { "rebeccapurple", "#663399" },
    { "darkslategrey", "#2f4f4f" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GeglColor) actual = parse_color (cases[i][0]);
      g_autoptr (GeglColor) expected = gegl_color_new (cases[i][1]);

      g_test_message ("%s", cases[i][0]);
      assert_same_color (actual, expected);
    }
}

static void
test_gegl_colors (void)
{
  g_auto (GStrv) cases = g_strsplit (
      "black;silver;gray;white;maroon;red;purple;fuchsia;green;lime;olive;"
      "yellow;navy;blue;teal;aqua;none;transparent;#f80;#f808;#12345678;"
      "rgb(1,1,1);rgb(0.25, 0.5, 0.75);rgba(0.1,0.2,0.3,0.4);rgb(1.05,0.5,0.2);"
      "cmyk(10,20,30,40);cmyka(0,50,0,0,0.5)",
      ";", -1);

  for (char **text = cases; *text; text++)
    {
      g_autoptr (GeglColor) actual = parse_color (*text);
      g_autoptr (GeglColor) expected = gegl_color_new (*text);

      g_test_message ("%s", *text);
      assert_same_color (actual, expected);
    }
}

/* ProPhoto's red, as a stored chain has it. */
static void
test_color_outside_srgb (void)
{
  g_autoptr (GeglColor) actual = parse_color ("rgb(2.0341, -0.2288, -0.0086)");
  g_autoptr (GeglColor) expected = gegl_color_new (NULL);

  gegl_color_set_rgba (expected, 2.0341, -0.2288, -0.0086, 1);
  assert_same_color (actual, expected);
}

static void
test_bad_colors (void)
{
  static const char *const cases[] = { "",         "#12",      "#123456789",
                                       "blurple",  "rgb(1,2)", "rgb(1,2",
                                       "rgb(a,b)", "red blue", "rgb(nan,0,0)" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (liven_parse_color ("color", cases[i], &error));
      g_assert_nonnull (strstr (error->message, "not a color"));
    }
}

/* The sample in docs/formats.md, which Python's zlib made. */
#define PIXELS "eJxj+P+fgaGhgQEAD3sC/w"

static void
test_stored_mask (void)
{
  static const guint8   expected[] = { 0, 255, 255, 0, 0, 128, 128, 0 };
  g_autoptr (LivenMask) mask =
      liven_mask_decode ("liven-mask-1:400x200:4x2:" PIXELS, NULL);

  g_assert_cmpint (mask->layer_width, ==, 400);
  g_assert_cmpint (mask->layer_height, ==, 200);
  g_assert_cmpint (mask->width, ==, 4);
  g_assert_cmpmem (mask->pixels, mask->width * mask->height, expected, 8);
}

static void
test_largest_mask (void)
{
  g_autoptr (LivenMask) mask = liven_mask_new (4000, 3000);
  g_autoptr (LivenMask) vast = liven_mask_new (32768, 8192);

  g_assert_cmpint (mask->width, ==, 4000);
  g_assert_cmpint (mask->height, ==, 3000);
  g_assert_cmpint (vast->width, ==, 16384);
  g_assert_cmpint (vast->height, ==, 4096);

  /* Noise does not deflate, and all of this would not fit in an XCF. */
  for (int i = 0; i < 4000 * 3000; i++)
    mask->pixels[i] = g_test_rand_int ();

  g_autofree char      *text = liven_mask_encode (mask);
  g_autoptr (LivenMask) back = liven_mask_decode (text, NULL);
  g_autoptr (LivenMask) half = liven_mask_scaled (mask, 2000, 1500);

  g_assert_cmpuint (strlen (text), <=, LIVEN_MASK_LONGEST_TEXT);
  g_assert_true (liven_masks_are_equal (back, half));
  g_assert_cmpint (half->pixels[0], ==,
                   (mask->pixels[0] + mask->pixels[1] + mask->pixels[4000]
                    + mask->pixels[4001] + 2)
                       / 4);
}

static void
test_bad_masks (void)
{
  static const char *const cases[][2] = {
    { "river.png", "--encode-mask" },
    { "liven-mask-2:4x2:4x2:" PIXELS, "newer" },
    { "liven-mask-1:4x2:90000x90000:" PIXELS, "larger" },
    { "liven-mask-1:4x2:4x3:" PIXELS, "damaged" },
    { "liven-mask-1:4x2:4x1:" PIXELS, "damaged" },
    { "liven-mask-1:0x2:4x2:" PIXELS, "damaged" },
    { "liven-mask-1:4x2:4x2:eJxj+P+fgaGhgQEAD3", "damaged" },
    { "liven-mask-1:4x2:4x2:eJxj+P+fgaGhgQEAD3sD/w", "damaged" },
    { "liven-mask-1:4x2:4x2:", "damaged" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][0]);
      g_assert_null (liven_mask_decode (cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_lines (void)
{
  static const char *const bad[] = { "0.5", "0,5,1", "1,2x", "nan,0", "101,0" };
  g_autoptr (GPtrArray)    lines =
      liven_lines_parse (" 0,0\n.5,1 1,0 ;; -0.25,2;", NULL);
  g_autofree char   *text = liven_lines_format (lines);
  g_autoptr (GArray) curve = liven_line_smooth (lines->pdata[0], FALSE, 4);
  const LivenPoint  *points = (LivenPoint *) curve->data;

  g_assert_cmpstr (text, ==, "0,0 0.5,1 1,0; -0.25,2");

  /* It passes through the peak, and bulges on the way there. */
  g_assert_cmpuint (curve->len, ==, 9);
  g_assert_true (points[4].x == 0.5 && points[4].y == 1);
  g_assert_cmpfloat (points[3].y, >, 2 * points[3].x);

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (liven_lines_parse (bad[i], &error));
      g_assert_nonnull (strstr (error->message, bad[i]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);
  g_test_add_func ("/color/css", test_css_colors);
  g_test_add_func ("/color/as-in-gegl", test_gegl_colors);
  g_test_add_func ("/color/outside-srgb", test_color_outside_srgb);
  g_test_add_func ("/color/bad", test_bad_colors);
  g_test_add_func ("/mask/stored", test_stored_mask);
  g_test_add_func ("/mask/largest", test_largest_mask);
  g_test_add_func ("/mask/bad", test_bad_masks);
  g_test_add_func ("/lines", test_lines);
  return g_test_run ();
}
