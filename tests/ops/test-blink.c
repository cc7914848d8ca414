/* Blink, on faces whose eyes are known. */

#include "rig.h"

#define SKIN  ((Pixel) { 0.96f, 0.8f, 0.68f, 1 })
#define IRIS  ((Pixel) { 0.1f, 0.3f, 0.8f, 1 })
#define LASH  ((Pixel) { 0.1f, 0.05f, 0.05f, 1 })
#define WHITE ((Pixel) { 1, 1, 1, 1 })
#define BROW  ((Pixel) { 0.4f, 0.2f, 0.1f, 1 })

/* The eye is 50 pixels wide, in the middle of 120 by 120. */
static gdouble eye_height, eye_turn;
static Pixel   skin;

static Pixel
paint_eye (gint x, gint y, gint width, gint height)
{
  gdouble across = x + 0.5 - 60, down = y + 0.5 - 60;
  gdouble u = across * cos (eye_turn) + down * sin (eye_turn);
  gdouble v = down * cos (eye_turn) - across * sin (eye_turn);

  if (hypot (u / 25, v / eye_height) > 1)
    return skin.a > 0 && fabs (u) < 25 && fabs (v + eye_height + 18) < 2 ? BROW
                                                                         : skin;
  if (v < 0 && hypot (u / 25, (v - 4) / eye_height) > 1)
    return LASH;
  return fabs (u) < 11 ? IRIS : WHITE;
}

static Rig *
new_face (gdouble height, gdouble turn, Pixel around)
{
  eye_height = height;
  eye_turn = turn;
  skin = around;

  Rig *rig = rig_new_painted ("liven:blink", 120, 120, paint_eye,
                              "pixel-art=off droop=0 duration=0.27");

  rig_set (rig, "eyes='%f,%f %f,%f'", 0.5 + cos (turn) * 25 / 120,
           0.5 + sin (turn) * 25 / 120, 0.5 - cos (turn) * 25 / 120,
           0.5 - sin (turn) * 25 / 120);
  return rig;
}

static gint
count (const Picture *picture, Pixel color)
{
  gint found = 0;

  FOR_EACH_PIXEL (picture->rect, x, y)
    found += pixel_difference (pixel_at (picture, x, y), color) < 0.05;
  return found;
}

static void
shuts_any_eye (void)
{
  const Pixel skins[] = { SKIN, { 0.45f, 0.28f, 0.2f, 1 }, { 0 } };

  for (gint i = 0; i < 9; i++)
    {
      g_autoptr (Rig) rig =
          new_face (9 + 8 * (i % 3), 0.3 * (i % 2), skins[i / 3]);
      g_autoptr (Picture) open = rig_render_at (rig, 0);
      g_autoptr (Picture) input = picture_of_buffer (rig->buffer);

      g_test_message ("face %d", i);
      g_assert_true (same_pixels (open, input));

      rig_set (rig, "droop=0.5");
      g_autoptr (Picture) half = rig_render (rig);
      g_assert_cmpint (count (half, IRIS), >, 0.2 * count (open, IRIS));
      g_assert_cmpint (count (half, IRIS), <, 0.8 * count (open, IRIS));

      rig_set (rig, "droop=1");
      g_autoptr (Picture) shut = rig_render (rig);
      g_assert_cmpint (count (shut, IRIS) + count (shut, WHITE), ==, 0);
      g_assert_cmpint (count (shut, LASH), >, 25);
      g_assert_cmpint (count (shut, LASH), <, 250);
      g_assert_true (pixel_difference (pixel_at (shut, 60, 56), skin) < 0.02);
      /* The brow stays. */
      for (gint x = 0; x < 120; x++)
        for (gint y = 0; y < 60; y++)
          if (same_pixel (paint_eye (x, y, 120, 120), BROW))
            g_assert_true (
                same_pixel (pixel_at (shut, x, y), pixel_at (open, x, y)));
    }
}

/* The frames of a minute at which a blink has just shut the eye. */
static void
blinks_unevenly (void)
{
  g_autoptr (Rig)     rig = new_face (17, 0, SKIN);
  g_autoptr (Picture) open = rig_render (rig);
  g_autoptr (Picture) spot = picture_new ((GeglRectangle) { 60, 44, 1, 34 });
  gint blinks = 0, pairs = 0, last = -1, longest = 0, shortest = 750,
       moving = 0;
  gboolean was_shut = FALSE;

  rig_set (rig, "loop-length=60 loop-frames=750 doubles=0.3");
  for (gint frame = 0; frame < 750; frame++)
    {
      gegl_node_set (rig->effect, "phase", frame / 750.0, NULL);
      picture_blit (spot, rig->effect, spot->rect);

      gboolean is_shut = count (spot, IRIS) == 0;

      moving += !same_pixel (pixel_at (spot, 60, 50), pixel_at (open, 60, 50));
      if (is_shut && !was_shut && last >= 0 && frame - last < 7)
        pairs++;
      else if (is_shut && !was_shut)
        {
          longest = MAX (longest, last < 0 ? 0 : frame - last);
          shortest = MIN (shortest, last < 0 ? 750 : frame - last);
          last = frame;
          blinks++;
        }
      was_shut = is_shut;
    }
  g_assert_cmpint (blinks, ==, 17);
  g_assert_cmpint (pairs, >, 0);
  g_assert_cmpint (pairs, <, 10);
  g_assert_cmpint (longest, >, 1.5 * shortest);
  g_assert_cmpint (moving, <=, 3 * (blinks + pairs));
}

/* A fringe, an eye of two by three with a glint, and a pale muzzle. */
static const gchar *const face[] = { "bbbbbb", "sswkss", "sskkss",
                                     "sskkss", "wwwwww", "wwwwww" };

static Pixel
ink (gchar letter)
{
  return letter == 'b'   ? BROW
         : letter == 's' ? SKIN
         : letter == 'w' ? WHITE
                         : LASH;
}

static Pixel
paint_pixel_face (gint x, gint y, gint width, gint height)
{
  return ink (face[y / 4][x / 4]);
}

static void
shuts_pixel_art (void)
{
  static const gchar *const stages[][6] = {
    { "bbbbbb", "ssssss", "sskkss", "sskkss", "wwwwww", "wwwwww" },
    { "bbbbbb", "ssssss", "ssssss", "sskkss", "wwwwww", "wwwwww" },
  };
  g_autoptr (Rig) rig =
      rig_new_painted ("liven:blink", 24, 24, paint_pixel_face,
                       "pixel-art=on pixel-size=4 eyes='0.31,0.42 0.69,0.4'");

  for (gint stage = 0; stage < 2; stage++)
    {
      rig_set (rig, "droop=%f", (stage + 1) / 2.0);

      g_autoptr (Picture) picture = rig_render (rig);

      FOR_EACH_PIXEL (picture->rect, x, y)
        g_assert_cmpfloat (pixel_difference (pixel_at (picture, x, y),
                                             ink (stages[stage][y / 4][x / 4])),
                           <, 0.01);
    }
}

static void
refuses_too_many_eyes (void)
{
  g_autoptr (Rig)     rig = new_face (17, 0, SKIN);
  g_autoptr (GString) eyes = g_string_new ("0,0 0.1,0");
  g_autofree gchar   *error = NULL;

  for (gint i = 0; i < 64; i++)
    g_string_append (eyes, "; 0,0 0.1,0");
  gegl_node_set (rig->effect, "eyes", eyes->str, NULL);
  gegl_node_get (rig->effect, "error", &error, NULL);
  g_assert_nonnull (strstr (error, "at most 64 eyes"));
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/blink/shuts", shuts_any_eye);
  g_test_add_func ("/blink/rhythm", blinks_unevenly);
  g_test_add_func ("/blink/pixel-art", shuts_pixel_art);
  g_test_add_func ("/blink/too-many", refuses_too_many_eyes);
  return run_tests ();
}
