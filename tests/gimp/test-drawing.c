/* The editors behind the preview's tools, which need no window and no GIMP. */
#include "config.h"

#include <math.h>

#include "lib/chain/text/chain-text.h"
#include "lib/chain/step-values.h"
#include "plugin/dialog/tools/handles.h"
#include "plugin/dialog/tools/line-editor.h"
#include "plugin/dialog/tools/mask-editor.h"
#include "plugin/dialog/tools/pins/pin-editor.h"
#include "plugin/model/edits.h"
#include "plugin/model/playhead.h"

#define WIDTH  40
#define HEIGHT 20

#define AT(x, y) ((LivenPoint) { x, y })

static const cairo_rectangle_t box = { 100, 50, 400, 200 };
static const LivenBrush        pen = { .size = 1 };

static LivenDraft *
new_draft_of (const char *text)
{
  return liven_draft_new (liven_scene_new (), liven_chain_parse (text, NULL),
                          liven_settings_new (), FALSE);
}

static LivenStep *
get_step (const LivenDraft *draft)
{
  return liven_draft_find_step (draft, draft->selected.id);
}

static void
assert_text (LivenDraft *draft, const char *name, const char *expected)
{
  g_assert_cmpstr (liven_step_get_text (get_step (draft), name), ==, expected);
}

static LivenMask *
read_mask (LivenDraft *draft)
{
  LivenMask *mask =
      liven_mask_decode (liven_step_get_text (get_step (draft), "mask"), NULL);

  g_assert_nonnull (mask);
  return mask;
}

static int
get_weight (LivenDraft *draft, int x, int y)
{
  g_autoptr (LivenMask) mask = read_mask (draft);

  return mask->pixels[y * mask->width + x];
}

static int
count_painted (LivenDraft *draft)
{
  g_autoptr (LivenMask) mask = read_mask (draft);
  int                   count = 0;

  for (int i = 0; i < mask->width * mask->height; i++)
    count += mask->pixels[i] > 0;
  return count;
}

/* The points are in pixels of a layer of WIDTH × HEIGHT. */
static void
paint (LivenMaskEditor *editor, const LivenBrush *brush, LivenPoint from,
       LivenPoint to)
{
  liven_mask_editor_begin_stroke (editor, brush);
  liven_mask_editor_stroke_to (editor, AT (from.x / WIDTH, from.y / HEIGHT));
  liven_mask_editor_stroke_to (editor, AT (to.x / WIDTH, to.y / HEIGHT));
  liven_mask_editor_end_stroke (editor);
}

static void
test_pen_paints_whole_pixels (void)
{
  g_autoptr (LivenDraft)      draft = new_draft_of ("liven:sway");
  g_autoptr (LivenMaskEditor) editor =
      liven_mask_editor_new (draft, draft->selected, WIDTH, HEIGHT);

  paint (editor, &pen, AT (3.9, 5.1), AT (12.1, 5.9));
  g_assert_cmpint (count_painted (draft), ==, 10);
  g_assert_cmpint (get_weight (draft, 3, 5), ==, 255);
  g_assert_cmpint (get_weight (draft, 12, 5), ==, 255);
}

static void
test_soft_stroke_does_not_build_up (void)
{
  LivenBrush brush = { .size = 16, .softness = 1 };
  guint8     once[WIDTH * HEIGHT] = { 0 }, often[WIDTH * HEIGHT] = { 0 };
  g_autoptr (LivenStroke) quick =
      liven_stroke_new (&brush, once, WIDTH, HEIGHT);
  g_autoptr (LivenStroke) lingering =
      liven_stroke_new (&brush, often, WIDTH, HEIGHT);

  liven_stroke_go_to (quick, 10, 10);
  liven_stroke_go_to (quick, 30, 10);
  for (int i = 0; i < 6; i++)
    liven_stroke_go_to (lingering, i % 2 ? 30 : 10, 10);

  g_assert_cmpmem (often, sizeof often, once, sizeof once);
  for (int y = 10; y < 18; y++)
    g_assert_cmpint (once[y * WIDTH + 20], >, once[(y + 1) * WIDTH + 20]);
  g_assert_cmpint (once[18 * WIDTH + 20], ==, 0);
}

static void
test_pressure_narrows_a_stroke (void)
{
  guint8                  pixels[WIDTH * HEIGHT] = { 0 };
  g_autoptr (LivenStroke) stroke =
      liven_stroke_new (&(LivenBrush) { .size = 9 }, pixels, WIDTH, HEIGHT);

  liven_stroke_go_to (stroke, 10.5, 10.5);
  liven_stroke_set_pressure (stroke, 1 / 3.0);
  liven_stroke_go_to (stroke, 30.5, 10.5);
  g_assert_cmpint (pixels[14 * WIDTH + 10], ==, 255);
  g_assert_cmpint (pixels[11 * WIDTH + 25], ==, 255);
  g_assert_cmpint (pixels[12 * WIDTH + 25], ==, 0);
}

static void
test_first_eraser_stroke_starts_from_everything (void)
{
  g_autoptr (LivenDraft)      draft = new_draft_of ("liven:sway");
  g_autoptr (LivenMaskEditor) editor =
      liven_mask_editor_new (draft, draft->selected, WIDTH, HEIGHT);

  paint (editor, &(LivenBrush) { .size = 1, .erases = TRUE }, AT (2, 2),
         AT (2, 4));
  g_assert_cmpint (count_painted (draft), ==, WIDTH * HEIGHT - 3);
  g_assert_cmpint (get_weight (draft, 2, 3), ==, 0);
}

static void
test_missed_and_cancelled_strokes_change_nothing (void)
{
  g_autoptr (LivenDraft)      draft = new_draft_of ("liven:sway");
  g_autoptr (LivenMaskEditor) editor =
      liven_mask_editor_new (draft, draft->selected, WIDTH, HEIGHT);

  paint (editor, &pen, AT (-9, 5), AT (-5, 5));
  liven_mask_editor_begin_stroke (editor, &pen);
  liven_mask_editor_stroke_to (editor, AT (0.5, 0.5));
  liven_mask_editor_cancel_stroke (editor);

  assert_text (draft, "mask", "");
  g_assert_null (liven_history_peek (&draft->history, FALSE));
  g_assert_cmpint (liven_mask_editor_get_mask (editor)->pixels[0], ==, 255);
}

static void
test_commands_undo_and_redo (void)
{
  g_autoptr (LivenDraft)      draft = new_draft_of ("liven:sway");
  g_autoptr (LivenMaskEditor) editor =
      liven_mask_editor_new (draft, draft->selected, WIDTH, HEIGHT);
  const int counts[] = { 5, WIDTH * HEIGHT - 5, 0, WIDTH * HEIGHT };

  paint (editor, &pen, AT (0, 0), AT (4, 0));
  liven_mask_editor_invert (editor);
  liven_mask_editor_clear (editor);
  liven_mask_editor_fill (editor);
  liven_mask_editor_remove (editor);
  assert_text (draft, "mask", "");

  for (int i = G_N_ELEMENTS (counts) - 1; i >= 0; i--)
    {
      liven_draft_undo (draft);
      g_assert_cmpint (count_painted (draft), ==, counts[i]);
    }
  liven_draft_redo (draft);
  g_assert_cmpint (count_painted (draft), ==, counts[1]);

  liven_mask_editor_sync (editor);
  paint (editor, &pen, AT (0, 0), AT (0, 0));
  g_assert_cmpint (count_painted (draft), ==, counts[1] + 1);
  g_assert_null (liven_history_peek (&draft->history, TRUE));
}

static void
test_brush_keeps_its_size_on_a_large_layer (void)
{
  g_autoptr (LivenDraft)      draft = new_draft_of ("liven:sway");
  g_autoptr (LivenMaskEditor) editor =
      liven_mask_editor_new (draft, draft->selected, 4096, 512);

  paint (editor, &(LivenBrush) { .size = 100 }, AT (10, 10), AT (10, 10));

  GeglRectangle bounds = liven_mask_editor_get_bounds (editor);

  g_assert_true (
      gegl_rectangle_equal_coords (&bounds, 1024 - 50, 256 - 50, 100, 100));
}

static void
test_mask_follows_a_scaled_layer (void)
{
  g_autoptr (LivenDraft)      draft = new_draft_of ("liven:sway");
  g_autoptr (LivenMaskEditor) small =
      liven_mask_editor_new (draft, draft->selected, WIDTH, HEIGHT);

  paint (small, &pen, AT (7, 3), AT (8, 3));

  g_autoptr (LivenMaskEditor) large =
      liven_mask_editor_new (draft, draft->selected, 3 * WIDTH, 3 * HEIGHT);
  GeglRectangle bounds = liven_mask_editor_get_bounds (large);

  g_assert_true (gegl_rectangle_equal_coords (&bounds, 21, 9, 6, 3));
}

static void
test_damaged_mask_can_be_painted_over (void)
{
  g_autoptr (LivenDraft) draft = new_draft_of ("liven:sway");

  liven_step_set_text (get_step (draft), "mask",
                       "liven-mask-1:40x20:40x20:AAAA");

  g_autoptr (LivenMaskEditor) editor =
      liven_mask_editor_new (draft, draft->selected, WIDTH, HEIGHT);

  paint (editor, &pen, AT (1, 1), AT (1, 1));
  g_assert_cmpint (count_painted (draft), ==, 1);
}

/* The hand goes through the corners in small steps, and shakes a little. */
static void
draw_line (LivenLineEditor *editor, const LivenPoint *corners, int count)
{
  liven_line_editor_begin_line (editor, &box, corners[0]);
  for (int i = 1; i < count; i++)
    for (int step = 1; step <= 20; step++)
      liven_line_editor_drag_to (
          editor, &box,
          AT (corners[i - 1].x + (corners[i].x - corners[i - 1].x) * step / 20
                  + step % 2,
              corners[i - 1].y
                  + (corners[i].y - corners[i - 1].y) * step / 20));
  liven_line_editor_end_drag (editor, &box);
}

static void
drag_line (LivenLineEditor *editor, LivenPoint from, LivenPoint to)
{
  g_assert_true (liven_line_editor_grab (editor, &box, from));
  liven_line_editor_drag_to (editor, &box, to);
  liven_line_editor_end_drag (editor, &box);
}

static void
test_arrows (void)
{
  g_autoptr (LivenDraft)      draft = new_draft_of ("liven:flow");
  g_autoptr (LivenLineEditor) editor =
      liven_line_editor_new (draft, draft->selected);

  draw_line (editor, (LivenPoint[]) { { 140, 70 }, { 300, 70 }, { 300, 210 } },
             3);
  draw_line (editor, (LivenPoint[]) { { 460, 100 }, { 462, 102 } }, 2);
  draw_line (editor, (LivenPoint[]) { { 400, 100 }, { 400, 200 } }, 2);
  assert_text (draft, "arrows", "0.1,0.1 0.5,0.1 0.5,0.8; 0.75,0.25 0.75,0.75");

  drag_line (editor, AT (402, 150), AT (422, 150));
  drag_line (editor, AT (300, 210), AT (260, 230));
  assert_text (draft, "arrows", "0.1,0.1 0.5,0.1 0.4,0.9; 0.8,0.25 0.8,0.75");

  g_assert_cmpint (liven_line_editor_find (editor, &box, AT (120, 200)), ==,
                   -1);
  liven_line_editor_delete (
      editor, liven_line_editor_find (editor, &box, AT (140, 72)));
  assert_text (draft, "arrows", "0.8,0.25 0.8,0.75");
  liven_draft_undo (draft);
  assert_text (draft, "arrows", "0.1,0.1 0.5,0.1 0.4,0.9; 0.8,0.25 0.8,0.75");
}

static void
drag_pin (LivenPinEditor *editor, LivenPoint from, LivenPoint to,
          gboolean carries)
{
  liven_pin_editor_sync (editor);
  liven_draft_seal (editor->draft);
  g_assert_true (liven_pin_editor_press (editor, &box, from, carries));
  for (int step = 1; step <= 4; step++)
    liven_pin_editor_drag_to (editor, &box,
                              AT (from.x + (to.x - from.x) * step / 4,
                                  from.y + (to.y - from.y) * step / 4));
  liven_pin_editor_end_drag (editor, &box);
}

static void
test_pins (void)
{
  g_autoptr (LivenDraft)     draft = new_draft_of ("liven:puppet");
  g_autoptr (LivenPinEditor) editor =
      liven_pin_editor_new (draft, draft->selected);

  drag_pin (editor, AT (300, 230), AT (302, 231), FALSE);
  drag_pin (editor, AT (300, 90), AT (340, 70), FALSE);
  assert_text (draft, "pins", "0.5,0.9; 0.5,0.2 move 0.1,-0.1");
  drag_pin (editor, AT (300, 230), AT (260, 230), TRUE);
  assert_text (draft, "pins", "0.4,0.9; 0.5,0.2 move 0.1,-0.1");

  /* A pull shows at once, in the frame where the pin is farthest. */
  liven_draft_seal (draft);
  liven_draft_set_loop_length (draft, 3.84);
  liven_pin_editor_press (editor, &box, AT (340, 70), FALSE);
  liven_pin_editor_drag_to (editor, &box, AT (380, 70));
  assert_text (draft, "pins", "0.4,0.9; 0.5,0.2 move 0.2,-0.1");
  g_assert_true (liven_draft_is_held (draft));
  g_assert_cmpfloat (liven_draft_get_phase (draft), ==, 0.125);
  liven_pin_editor_cancel_drag (editor);
  g_assert_false (liven_draft_is_held (draft));
  assert_text (draft, "pins", "0.4,0.9; 0.5,0.2 move 0.1,-0.1");

  liven_draft_undo (draft);
  liven_draft_undo (draft);
  assert_text (draft, "pins", "0.5,0.9");
  liven_pin_editor_sync (editor);
  liven_pin_editor_delete (editor, 0);
  assert_text (draft, "pins", "");
}

static void
test_each_look_adds_its_pin (void)
{
  g_autoptr (LivenDraft) draft =
      new_draft_of ("liven:puppet look=breathing wind=1");
  g_autoptr (LivenPinEditor) editor =
      liven_pin_editor_new (draft, draft->selected);

  drag_pin (editor, AT (300, 170), AT (300, 170), FALSE);
  liven_draft_set_look (draft, draft->selected, "hair");
  g_assert_cmpfloat (liven_step_get_number (get_step (draft), "wind"), ==, 1);
  g_assert_true (liven_pin_editor_sync (editor));
  drag_pin (editor, AT (200, 70), AT (200, 150), FALSE);
  drag_pin (editor, AT (200, 150), AT (120, 150), FALSE);
  assert_text (draft, "pins",
               "0.5,0.6 breathe 1 speed 0.5; 0.25,0.1 to 0.25,0.2 0.25,0.3 "
               "0.25,0.4 0.25,0.5 turn 45 spring 0.7 width 0.6");
}

static void
test_pins_are_keyed_at_the_playhead (void)
{
  g_autoptr (LivenDraft)     draft = new_draft_of ("liven:puppet gesture=keys");
  g_autoptr (LivenPinEditor) editor =
      liven_pin_editor_new (draft, draft->selected);

  liven_draft_seek (draft, 0.5);
  drag_pin (editor, AT (300, 90), AT (340, 90), FALSE);
  liven_draft_seek (draft, 0.25);
  drag_pin (editor, AT (320, 90), AT (320, 110), FALSE);
  assert_text (
      draft, "pins",
      "0.5,0.2 keys 0=0,0:smooth 0.25=0.05,0.1:smooth 0.5=0.1,0:smooth");
}

static void
test_new_path_replaces_the_old (void)
{
  g_autoptr (LivenDraft)      draft = new_draft_of ("liven:move");
  g_autoptr (LivenLineEditor) editor =
      liven_line_editor_new (draft, draft->selected);

  draw_line (editor, (LivenPoint[]) { { 400, 100 }, { 400, 200 } }, 2);
  draw_line (editor, (LivenPoint[]) { { 460, 100 }, { 462, 102 } }, 2);
  assert_text (draft, "path", "0.75,0.25 0.75,0.75");

  /* It is closed, so the way back to the start is not kept. */
  draw_line (
      editor,
      (LivenPoint[]) { { 140, 70 }, { 300, 70 }, { 300, 210 }, { 144, 76 } },
      4);
  assert_text (draft, "path", "0.1,0.1 0.5,0.1 0.5,0.8");
}

static double
get_number (LivenDraft *draft, const char *name)
{
  return liven_step_get_number (get_step (draft), name);
}

static const LivenPlaces places = { .screen = { 0, 0, 600, 300 },
                                    .layer = { 100, 50, 400, 200 },
                                    .scene = { 100, 50, 400, 200 },
                                    .content = { 200, 50, 100, 100 } };

static void
test_line_handle (void)
{
  g_autoptr (LivenDraft) draft = new_draft_of ("liven:water-reflection");
  LivenHandle            handle;

  liven_step_set_number (get_step (draft), "waterline", 0.5);
  g_assert_false (
      liven_find_handle (get_step (draft), &places, AT (120, 180), &handle));
  g_assert_true (
      liven_find_handle (get_step (draft), &places, AT (120, 153), &handle));
  liven_handle_move_to (&handle, draft, draft->selected, &places, AT (0, 100));
  g_assert_cmpfloat (get_number (draft, "waterline"), ==, 0.25);
  liven_handle_move_to (&handle, draft, draft->selected, &places, AT (0, 290));
  g_assert_cmpfloat (get_number (draft, "waterline"), ==, 1);
}

static void
test_point_handle_lies_on_the_subject (void)
{
  g_autoptr (LivenDraft) draft = new_draft_of ("liven:dissolve");
  LivenHandle            handle;

  g_assert_false (
      liven_find_handle (get_step (draft), &places, AT (250, 100), &handle));
  liven_step_set_text (get_step (draft), "shape", "hole");
  g_assert_true (
      liven_find_handle (get_step (draft), &places, AT (250, 100), &handle));

  g_autofree char *label = liven_handle_get_label (&handle);

  g_assert_cmpstr (label, ==, "Center");
  liven_handle_move_to (&handle, draft, draft->selected, &places, AT (275, 60));
  g_assert_cmpfloat (get_number (draft, "center-x"), ==, 0.75);
  g_assert_cmpfloat (get_number (draft, "center-y"), ==, 0.1);
  liven_draft_undo (draft);
  g_assert_cmpfloat (get_number (draft, "center-x"), ==, 0.5);
  g_assert_cmpfloat (get_number (draft, "center-y"), ==, 0.5);
}

/* The subject's middle is at 250, 100, and its corner 71 from there. */
static void
test_handles_move_scale_and_turn (void)
{
  g_autoptr (LivenDraft) draft = new_draft_of ("liven:transform");
  static const struct
  {
    LivenPoint  from, to;
    const char *name;
    double      value;
  } drags[] = { { { 250, 130 }, { 350, 130 }, "x", 0.25 },
                { { 350, 30 }, { 420, 100 }, "rotation", 90 },
                { { 414, 164 }, { 389.14, 139.14 }, "scale", 0.5 } };
  LivenHandle handle;

  for (gsize i = 0; i < G_N_ELEMENTS (drags); i++)
    {
      g_assert_true (liven_find_handle (get_step (draft), &places,
                                        drags[i].from, &handle));
      liven_handle_move_to (&handle, draft, draft->selected, &places,
                            drags[i].to);
      g_assert_cmpfloat_with_epsilon (get_number (draft, drags[i].name),
                                      drags[i].value, 1e-3);
    }
}

static LivenPoint
find_under (const LivenViewport *viewport, LivenPoint point)
{
  cairo_rectangle_t shown =
      liven_viewport_to_screen (viewport, &viewport->area);

  return liven_point_to_shares (&shown, point);
}

static void
test_zoom_keeps_the_point_under_the_pointer (void)
{
  LivenViewport viewport = { { 0, 0, 3000, 2000 }, 600, 400, .density = 1 };
  LivenPoint    pointer = { 450, 100 };

  for (int i = 0; i < 6; i++)
    liven_viewport_step_zoom (&viewport, TRUE, pointer);
  g_assert_cmpfloat (liven_viewport_get_zoom (&viewport), ==, 2);
  g_assert_cmpfloat_with_epsilon (find_under (&viewport, pointer).x, 0.75,
                                  1e-3);
  g_assert_cmpfloat_with_epsilon (find_under (&viewport, pointer).y, 0.25,
                                  1e-3);

  liven_viewport_pan (&viewport, 1e6, 1e6);
  g_assert_cmpfloat (find_under (&viewport, AT (300, 200)).x, >, 0);
  g_assert_cmpfloat (find_under (&viewport, AT (0, 0)).x, <, 0);

  for (int i = 0; i < 6; i++)
    liven_viewport_step_zoom (&viewport, FALSE, pointer);
  g_assert_cmpfloat (liven_viewport_get_zoom (&viewport), ==, 0.2);
  g_assert_cmpfloat (find_under (&viewport, AT (0, 0)).x, ==, 0);
}

static void
test_pixel_art_fits_at_a_whole_zoom (void)
{
  LivenViewport viewport = { { 0, 0, 240, 135 }, 600, 400, 1, .crisp = TRUE };

  g_assert_cmpfloat (liven_viewport_get_zoom (&viewport), ==, 2);
  viewport.crisp = FALSE;
  g_assert_cmpfloat (liven_viewport_get_zoom (&viewport), ==, 2.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gegl_init (NULL, NULL);

  g_test_add_func ("/mask/pen", test_pen_paints_whole_pixels);
  g_test_add_func ("/mask/soft", test_soft_stroke_does_not_build_up);
  g_test_add_func ("/mask/pressure", test_pressure_narrows_a_stroke);
  g_test_add_func ("/mask/eraser",
                   test_first_eraser_stroke_starts_from_everything);
  g_test_add_func ("/mask/no-change",
                   test_missed_and_cancelled_strokes_change_nothing);
  g_test_add_func ("/mask/commands", test_commands_undo_and_redo);
  g_test_add_func ("/mask/large-layer",
                   test_brush_keeps_its_size_on_a_large_layer);
  g_test_add_func ("/mask/scaled-layer", test_mask_follows_a_scaled_layer);
  g_test_add_func ("/mask/damaged", test_damaged_mask_can_be_painted_over);
  g_test_add_func ("/lines/arrows", test_arrows);
  g_test_add_func ("/lines/pins", test_pins);
  g_test_add_func ("/lines/pin-looks", test_each_look_adds_its_pin);
  g_test_add_func ("/lines/pin-keys", test_pins_are_keyed_at_the_playhead);
  g_test_add_func ("/lines/path", test_new_path_replaces_the_old);
  g_test_add_func ("/handles/line", test_line_handle);
  g_test_add_func ("/handles/point", test_point_handle_lies_on_the_subject);
  g_test_add_func ("/handles/pivot", test_handles_move_scale_and_turn);
  g_test_add_func ("/viewport/zoom",
                   test_zoom_keeps_the_point_under_the_pointer);
  g_test_add_func ("/viewport/pixel-art", test_pixel_art_fits_at_a_whole_zoom);
  return g_test_run ();
}
