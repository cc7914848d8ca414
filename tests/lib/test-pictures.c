/* Content boxes, the grow-canvas rule, palettes and sheets. */
#include <json-glib/json-glib.h>

#include "lib/job/palette.h"
#include "lib/job/sheet.h"
#include "picture.h"

static void
test_content (void)
{
  GeglRectangle          extent = { -10, -20, 300, 200 };
  g_autoptr (GeglBuffer) some =
      make_picture (extent, (GeglRectangle) { -3, 5, 200, 140 });
  g_autoptr (GeglBuffer) none = gegl_buffer_new (&extent, RGBA);
  g_autoptr (GeglBuffer) opaque =
      gegl_buffer_new (&extent, babl_format ("Y' u16"));

  assert_rectangle (liven_find_content (some), -3, 5, 200, 140);
  assert_rectangle (liven_find_content (none), 0);
  assert_rectangle (liven_find_content (opaque), -10, -20, 300, 200);
  g_assert_true (liven_get_rgba_format (babl_format ("Y' u16"))
                 == babl_format ("R'G'B'A u16"));
  g_assert_true (liven_get_rgba_format (babl_format ("RGB half"))
                 == babl_format ("RGBA half"));
}

static GeglRectangle
grow_with (LivenCoverage *coverage, GeglRectangle box)
{
  g_autoptr (GeglBuffer) frame =
      make_picture ((GeglRectangle) { -9, -9, 40, 40 }, box);

  liven_coverage_add (coverage, frame);
  return liven_coverage_grow (coverage);
}

static void
test_grow (void)
{
  LivenCoverage sprite = { { 0, 0, 20, 10 } }, scene = sprite;

  assert_rectangle (grow_with (&sprite, (GeglRectangle) { 2, 2, 5, 5 }), 0, 0,
                    20, 10);
  assert_rectangle (grow_with (&sprite, (GeglRectangle) { -3, 2, 5, 5 }), -3, 0,
                    26, 10);
  assert_rectangle (grow_with (&sprite, (GeglRectangle) { 19, 7, 5, 5 }), -4,
                    -2, 28, 14);
  assert_rectangle (grow_with (&scene, (GeglRectangle) { -5, 0, 30, 12 }), 0, 0,
                    20, 10);
}

static void
test_palette (void)
{
  const guint8 source[] = { 200, 0, 0, 255, 0, 0, 200, 100, 0, 255, 0, 0 };
  const guint8 wanted[] = { 200, 0, 0, 100, 0, 0, 200, 255, 0, 0, 0, 0 };
  guint8       pixels[] = { 90, 255, 0, 60, 9, 9, 150, 200, 200, 0, 0, 40 };
  g_autoptr (LivenPalette) palette = liven_palette_new (RGBA);
  g_autoptr (GeglBuffer)   frame =
      gegl_buffer_new (GEGL_RECTANGLE (0, 0, 3, 1), RGBA);

  gegl_buffer_set (frame, NULL, 0, RGBA, source, GEGL_AUTO_ROWSTRIDE);
  liven_palette_add_buffer (palette, frame);
  g_assert_cmpuint (liven_palette_get_size (palette), ==, 2);

  gegl_buffer_set (frame, NULL, 0, RGBA, pixels, GEGL_AUTO_ROWSTRIDE);
  liven_palette_map_buffer (palette, frame);
  gegl_buffer_get (frame, NULL, 1, RGBA, pixels, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  g_assert_cmpmem (pixels, sizeof pixels, wanted, sizeof wanted);
}

static int
distance (const guint8 *a, const guint8 *b)
{
  int red = a[0] - b[0], green = a[1] - b[1], blue = a[2] - b[2];

  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static void
test_palette_finds_the_nearest (void)
{
  enum
  {
    COUNT = 1000
  };
  const Babl              *format = babl_format ("R'G'B' u8");
  guint8                   colors[COUNT][3], asked[COUNT][3], mapped[COUNT][3];
  g_autoptr (LivenPalette) palette = liven_palette_new (format);

  for (int i = 0; i < 3 * COUNT; i++)
    {
      colors[i / 3][i % 3] = g_test_rand_int ();
      asked[i / 3][i % 3] = mapped[i / 3][i % 3] = g_test_rand_int ();
    }
  liven_palette_add_pixels (palette, format, colors, COUNT);
  liven_palette_map_pixels (palette, format, mapped, COUNT);

  for (int i = 0; i < COUNT; i++)
    {
      int best = G_MAXINT;

      for (int j = 0; j < COUNT; j++)
        best = MIN (best, distance (asked[i], colors[j]));
      g_assert_cmpint (distance (asked[i], mapped[i]), ==, best);
    }
}

static void
test_sheet (void)
{
  LivenSheet sheet;

  g_assert_true (liven_sheet_init (&sheet, 7, 10, 20, 0, 2, NULL));
  assert_rectangle (((GeglRectangle) { sheet.columns, sheet.rows, sheet.width,
                                       sheet.height }),
                    3, 3, 34, 64);
  assert_rectangle (liven_sheet_get_cell (&sheet, 5), 24, 22, 10, 20);
  g_assert_true (liven_sheet_init (&sheet, 2, 10, 20, 8, 0, NULL));
  g_assert_cmpint (sheet.width, ==, 20);
  g_assert_false (
      liven_sheet_init (&sheet, 10000, 65535, 1, 10000, 65535, NULL));
}

static JsonNode *
pick (JsonNode *root, const char *path, JsonNode **matches)
{
  *matches = json_path_query (path, root, NULL);
  return json_array_get_element (json_node_get_array (*matches), 0);
}

static void
test_json (void)
{
  LivenPace                 pace = { .repeat = 2, .fps = 10, .hold = 5 };
  g_autofree LivenSchedule *schedule =
      liven_schedule_new (&pace, 1, NULL, NULL);
  LivenSheet sheet;

  liven_sheet_init (&sheet, 2, 10, 20, 0, 0, NULL);

  g_autofree char *text = liven_sheet_describe (
      &sheet, &(LivenAnimation) { schedule, .pivot_x = 5, .pivot_y = 19 },
      "\"é\\.png", &(LivenTag) { "default", 2 }, 1);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autoptr (JsonNode) image = NULL, duration = NULL, x = NULL, y = NULL;

  g_assert_cmpstr (json_node_get_string (pick (root, "$.meta.image", &image)),
                   ==, "\"é\\.png");
  g_assert_cmpint (
      json_node_get_int (pick (root, "$.frames[1].duration", &duration)), ==,
      105);
  g_assert_cmpint (
      json_node_get_int (pick (root, "$.meta.slices[0].keys[0].pivot.x", &x)),
      ==, 5);
  g_assert_cmpint (
      json_node_get_int (pick (root, "$.meta.slices[0].keys[0].pivot.y", &y)),
      ==, 19);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/canvas/content", test_content);
  g_test_add_func ("/canvas/grow", test_grow);
  g_test_add_func ("/palette/colors-and-alpha", test_palette);
  g_test_add_func ("/palette/nearest", test_palette_finds_the_nearest);
  g_test_add_func ("/sheet/layout", test_sheet);
  g_test_add_func ("/sheet/json", test_json);
  return run_with_gegl ();
}
