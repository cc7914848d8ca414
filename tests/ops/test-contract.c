/* What every effect promises, checked for each operation in the registry at
 * its defaults and at seeded random values. */

#include "rig.h"

#define FRAMES 24

static void
render_loop (Rig *rig, Picture **frames)
{
  for (gint i = 0; i < FRAMES; i++)
    frames[i] = rig_render_at (rig, (gdouble) i / FRAMES);
}

static void
free_loop (Picture **frames)
{
  for (gint i = 0; i < FRAMES; i++)
    picture_free (frames[i]);
}

static gdouble
largest_step (Picture **frames, gint stride)
{
  gdouble largest = 0;

  for (gint i = 0; i + stride < FRAMES; i++)
    largest = MAX (largest, mean_difference (frames[i], frames[i + stride]));
  return largest;
}

/* The picture may have room round it. */
static gboolean
shows_input (const Picture *picture, const Picture *input)
{
  FOR_EACH_PIXEL (picture->rect, x, y)
    if (pixel_difference (pixel_at (picture, x, y), pixel_at (input, x, y)) > 0)
      return FALSE;
  return TRUE;
}

static void
loops (Rig *rig, GRand *random)
{
  g_autoptr (Picture) first = rig_render_at (rig, 0);
  g_autoptr (Picture) last = rig_render_at (rig, 1);

  /* A camera's lens stays as it is set, so its move starts from that view. */
  if (rig_is_one_way (rig) && rig_key (rig, "liven:views"))
    {
      rig_set (rig, "motion=still");

      g_autoptr (Picture) at_rest = rig_render_at (rig, 0);

      g_assert_true (same_pixels (first, at_rest));
      return;
    }
  if (rig_is_one_way (rig))
    {
      g_autoptr (Picture) input = picture_of_buffer (rig->buffer);

      g_assert_true (shows_input (first, input) || shows_input (last, input));
      return;
    }
  g_assert_true (same_pixels (first, last));

  /* A seam is a jump that stays however close the two sides come. A line drawn
   * in whole pixels may jump by one, which is far less than a frame's step. */
  rig_set (rig, "cycles=1 phase-offset=0");
  g_autoptr (Picture) before = rig_render_at (rig, 1 - 1e-6);
  g_autoptr (Picture) after = rig_render_at (rig, 1e-6);

  gdouble seam = mean_difference (before, after);

  if (seam > 5e-4 && !rig_key (rig, "liven:sudden"))
    {
      Picture *frames[FRAMES];

      render_loop (rig, frames);
      g_assert_cmpfloat (seam, <, 0.1 * largest_step (frames, 1));
      free_loop (frames);
    }
}

/* Chooses among the enums and switches, and draws any path, until the effect
 * plays once. */
static gboolean
make_one_way (Rig *rig, GRand *random)
{
  guint                   count;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  for (gint attempt = 0; attempt < 1000; attempt++)
    {
      for (guint i = 0; i < count; i++)
        if (G_IS_PARAM_SPEC_ENUM (specs[i]))
          gegl_node_set (
              rig->effect, specs[i]->name,
              g_rand_int_range (
                  random, 0,
                  G_PARAM_SPEC_ENUM (specs[i])->enum_class->n_values),
              NULL);
        else if (G_IS_PARAM_SPEC_BOOLEAN (specs[i]))
          gegl_node_set (rig->effect, specs[i]->name, g_rand_boolean (random),
                         NULL);
        else if (g_strcmp0 (
                     gegl_param_spec_get_property_key (specs[i], "liven:role"),
                     "path")
                 == 0)
          gegl_node_set (rig->effect, specs[i]->name, "0.5,0.5 0.7,0.4", NULL);
      if (rig_is_one_way (rig))
        return TRUE;
    }
  return FALSE;
}

static void
goes_somewhere_if_one_way (gconstpointer operation)
{
  g_autoptr (Rig) rig = rig_new_painted (operation, 168, 144, paint_sprite, "");
  g_autoptr (GRand)   random = g_rand_new_with_seed (1);
  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);

  if (!rig_key (rig, "liven:one-way"))
    {
      g_test_skip ("it always loops");
      return;
    }

  rig_add_texture (rig);
  for (gint i = 0; i < 6; i++)
    {
      g_assert_true (make_one_way (rig, random));

      g_autoptr (Picture) first = rig_render_at (rig, 0);
      g_autoptr (Picture) last = rig_render_at (rig, 1);

      g_assert_cmpint (shows_input (first, input), !=,
                       shows_input (last, input));
      g_assert_cmpfloat (mean_difference (first, last), >, 0.01);

      gboolean is_gradual = FALSE;

      for (gint step = 1; step < 4 && !is_gradual; step++)
        {
          g_autoptr (Picture) between = rig_render_at (rig, step / 4.0);

          is_gradual =
              !same_pixels (between, first) && !same_pixels (between, last);
        }
      g_assert_true (is_gradual);
    }
}

static void
moves_without_flicker (gconstpointer operation)
{
  g_autoptr (Rig) rig = rig_new_painted (operation, 240, 200, paint_sprite, "");
  Picture        *frames[FRAMES];

  if (rig_key (rig, "liven:sudden"))
    {
      g_test_skip ("it has flashes or cuts");
      return;
    }
  rig_add_texture (rig);
  render_loop (rig, frames);

  gdouble step = largest_step (frames, 1);

  /* In flicker, neighbours are as unlike as frames far apart. */
  g_assert_cmpfloat (step, >, 0);
  g_assert_cmpfloat (step, <, 0.85 * largest_step (frames, FRAMES / 3));
  if (!rig_is_one_way (rig))
    g_assert_cmpfloat (mean_difference (frames[FRAMES - 1], frames[0]), <,
                       1.1 * step);

  free_loop (frames);
}

/* The filter before the effect makes only the pixels that are asked of it. */
static Rig *
copy_behind_filter (const Rig *rig)
{
  Rig *copy = rig_copy (rig, rig->buffer);

  gegl_node_link_many (
      copy->source,
      gegl_node_new_child (copy->graph, "operation", "gegl:invert-gamma", NULL),
      copy->effect, NULL);
  return copy;
}

static void
is_the_same_however_cut (Rig *rig, GRand *random)
{
  g_autoptr (Rig) at_once = copy_behind_filter (rig);
  g_autoptr (Rig) cut = copy_behind_filter (rig);

  g_object_set (gegl_config (), "threads", 1, NULL);
  g_autoptr (Picture) whole = rig_render (at_once);
  g_object_set (gegl_config (), "threads", 4, NULL);
  g_autoptr (Picture) threaded = rig_render (at_once);
  g_autoptr (Picture) pieces = picture_new (whole->rect);

  gint width = g_rand_int_range (random, 9, 70);
  gint height = g_rand_int_range (random, 5, 40);

  for (gint y = whole->rect.y + whole->rect.height - 1;
       y > whole->rect.y - height; y -= height)
    for (gint x = whole->rect.x; x < whole->rect.x + whole->rect.width;
         x += width)
      picture_blit (pieces, cut->effect,
                    (GeglRectangle) { x, y, width, height });

  g_assert_true (same_pixels (whole, threaded));
  g_assert_true (same_pixels (whole, pieces));
}

static void
moves_with_its_input (Rig *rig, GRand *random)
{
  GeglRectangle          moved = { g_rand_int_range (random, -5000, 100),
                                   g_rand_int_range (random, -100, 5000),
                                   PROMISE_LAYER.width, PROMISE_LAYER.height };
  g_autoptr (GeglBuffer) buffer = painted_buffer (
      moved, gegl_buffer_get_format (rig->buffer), paint_sprite);
  g_autoptr (Rig)     elsewhere = rig_copy (rig, buffer);
  g_autoptr (Picture) here = rig_render (rig);
  g_autoptr (Picture) there = rig_render (elsewhere);

  g_assert_cmpint (there->rect.x - here->rect.x, ==, moved.x);
  g_assert_cmpint (there->rect.y - here->rect.y, ==, moved.y);
  g_assert_true (same_pixels (here, there));
}

static void
follows_its_seed (gconstpointer operation)
{
  g_autoptr (Rig) rig =
      rig_new_painted (operation, 200, 160, paint_sprite, "phase=0.4");
  g_autoptr (Picture) first = rig_render (rig);

  if (rig_has (rig, "seed"))
    {
      rig_set (rig, "seed=7");
      g_autoptr (Picture) other = rig_render (rig);
      g_assert_false (same_pixels (first, other));
      rig_set (rig, "seed=0");
    }

  g_autoptr (Picture) between G_GNUC_UNUSED = rig_render_at (rig, 0.9);
  g_autoptr (Picture)         again = rig_render_at (rig, 0.4);

  g_assert_true (same_pixels (first, again));
}

static void
is_neutral_at_zero (Rig *rig, GRand *random)
{
  rig_set (rig, "keys='' %s", rig_key (rig, "liven:neutral"));

  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);
  g_autoptr (Picture) output = rig_render (rig);

  g_assert_true (gegl_rectangle_equal (&output->rect, &PROMISE_LAYER));
  g_assert_true (same_pixels (input, output));
}

/* A side that was grown to make room must have had room to spare. */
static void
cuts_nothing_off (Rig *rig, GRand *random)
{
  fill_rect (rig->buffer, PROMISE_LAYER, (Pixel) { 1, 1, 1, 1 });
  rig_set (rig, "pixel-art=off");

  GeglRectangle box = gegl_node_get_bounding_box (rig->effect);

  g_assert_true (gegl_rectangle_contains (&box, &PROMISE_LAYER));
  for (gint frame = 0; frame < 8; frame++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, frame / 8.0);

      g_assert_true (gegl_rectangle_equal (&picture->rect, &box));
      FOR_EACH_PIXEL (box, x, y)
        if ((box.x < 0
             && (x == box.x
                 || x == MAX (box.x + box.width - 1, PROMISE_LAYER.width)))
            || (box.y < 0
                && (y == box.y
                    || y
                           == MAX (box.y + box.height - 1,
                                   PROMISE_LAYER.height))))
          g_assert_cmpfloat (pixel_at (picture, x, y).a, <, 0.01);
    }
}

/* Art that pulls away from one side of its layer has gone past another. */
static void
grows_to_hold_its_motion (gconstpointer operation)
{
  g_autoptr (Rig) rig = rig_new_painted (operation, 168, 144, paint_gray, "");
  gboolean        uncovers = FALSE, overhangs = FALSE;

  if (rig_key (rig, "liven:removes") && !rig_key (rig, "liven:moves-pixels"))
    {
      g_test_skip ("it is meant to remove pixels");
      return;
    }

  for (gint frame = 0; frame < 4; frame++)
    {
      g_autoptr (Picture) picture = rig_render_at (rig, frame / 4.0);

      FOR_EACH_PIXEL (picture->rect, x, y)
        if (gegl_rectangle_contains (&PROMISE_LAYER,
                                     GEGL_RECTANGLE (x, y, 1, 1)))
          uncovers |= pixel_at (picture, x, y).a < 0.5;
        else
          overhangs |= pixel_at (picture, x, y).a > 0.5;
    }
  g_assert_true (overhangs || !uncovers);
}

/* Goes so far from the neutral numbers toward the defaults. FALSE if they are
 * all whole numbers, which cannot fade. */
static gboolean
leave_neutral (Rig *rig, gdouble share)
{
  g_auto (GStrv) words =
      g_strsplit_set (rig_key (rig, "liven:neutral"), " =", -1);
  gboolean fades = FALSE;

  for (gchar **pair = words; *pair; pair += 2)
    {
      GParamSpec *spec = gegl_node_find_property (rig->effect, pair[0]);
      gdouble     neutral = g_ascii_strtod (pair[1], NULL);

      if (!G_IS_PARAM_SPEC_DOUBLE (spec))
        continue;
      gegl_node_set (
          rig->effect, pair[0],
          neutral
              + share * (G_PARAM_SPEC_DOUBLE (spec)->default_value - neutral),
          NULL);
      fades = TRUE;
    }
  return fades;
}

static void
fades_in (gconstpointer operation)
{
  static const gdouble shares[] = { 1, 0.1, 0.002 };
  g_autoptr (Rig)      rig =
      rig_new_painted (operation, 168, 144, paint_position, "");
  gdouble changes[G_N_ELEMENTS (shares)] = { 0 };

  if (rig_key (rig, "liven:sudden") && !rig_has (rig, "strength"))
    {
      g_test_skip ("it is either on or off");
      return;
    }

  if (rig_key (rig, "liven:sample-keys"))
    {
      g_test_skip ("its defaults are neutral");
      return;
    }

  /* Detail shows up a blur or a sharpening that starts at full force. */
  for (gint i = 0; i < 40; i++)
    fill_rect (rig->buffer,
               (GeglRectangle) { i * 37 % 160, i * 53 % 140, 5, 3 },
               (Pixel) { i % 2, i % 2, i % 3 / 2.0f, 1 });

  g_autoptr (Picture) input = picture_of_buffer (rig->buffer);

  for (gint frame = 0; frame < 2; frame++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (shares); i++)
        {
          if (!leave_neutral (rig, shares[i]))
            {
              g_test_skip ("its amounts are whole numbers");
              return;
            }

          g_autoptr (Picture) picture = rig_render (rig);

          changes[i] += mean_difference (input, picture);
        }
      rig_set (rig, "phase=0.3");
    }

  g_assert_cmpfloat (changes[1], <, 0.6 * changes[0]);
  g_assert_cmpfloat (changes[2], <, 0.03 * changes[0]);
}

static void
note_invalidated (GeglNode *node, const GeglRectangle *rect, GeglRectangle *all)
{
  gegl_rectangle_bounding_box (all, all, rect);
}

static void
invalidates_all_that_changes (Rig *rig, GRand *random)
{
  GeglRectangle dirty;
  gulong        handler = g_signal_connect (rig->effect, "invalidated",
                                            G_CALLBACK (note_invalidated), &dirty);

  for (gint dab = 0; dab < 6; dab++)
    {
      g_autoptr (Picture) before = rig_render (rig);
      gint                size = dab % 3 ? 1 : 30;
      /* The corners are where clamped samples pile up. */
      GeglRectangle rect = {
        dab == 4 ? 0
                 : g_rand_int_range (random, 0, PROMISE_LAYER.width - size + 1),
        dab == 4
            ? 0
            : g_rand_int_range (random, 0, PROMISE_LAYER.height - size + 1),
        size, size
      };

      dirty = (GeglRectangle) { 0 };
      fill_rect (rig->buffer, rect, (Pixel) { 1, 0, 1, dab != 3 });

      g_autoptr (Rig)     fresh = rig_copy (rig, rig->buffer);
      g_autoptr (Picture) expected = rig_render (fresh);
      g_autoptr (Picture) after = rig_render (rig);

      g_assert_true (same_pixels (after, expected));
      FOR_EACH_PIXEL (after->rect, x, y)
        if (!same_pixel (pixel_at (before, x, y), pixel_at (after, x, y)))
          g_assert_true (
              gegl_rectangle_contains (&dirty, GEGL_RECTANGLE (x, y, 1, 1)));
    }

  g_signal_handler_disconnect (rig->effect, handler);
}

static Pixel
paint_sprite_on_hidden_green (gint x, gint y, gint width, gint height)
{
  Pixel pixel = paint_sprite (x, y, width, height);

  return pixel.a > 0 ? pixel : (Pixel) { 0, 1, 0, 0 };
}

static void
hides_hidden_color (Rig *rig, GRand *random)
{
  g_autoptr (GeglBuffer) buffer =
      painted_buffer (PROMISE_LAYER, gegl_buffer_get_format (rig->buffer),
                      paint_sprite_on_hidden_green);
  g_autoptr (Rig)     other = rig_copy (rig, buffer);
  g_autoptr (Picture) plain = rig_render (rig);
  g_autoptr (Picture) hidden = rig_render (other);

  g_assert_cmpfloat (mean_difference (plain, hidden), ==, 0);
}

static Pixel
paint_blocks (gint x, gint y, gint width, gint height)
{
  gint which = (x / 3 * 7 + y / 3 * 3 + x / 24) % 5;

  return (Pixel) { which / 4.0f, which % 2, 0.2f, which > 0 };
}

static guint
count_new_colors (const Picture *picture, const Picture *input)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint                  known = 0;

  g_hash_table_add (seen, NULL);
  for (const Picture *p = input; p; p = p == input ? picture : NULL)
    {
      known = g_hash_table_size (seen);
      FOR_EACH_PIXEL (p->rect, x, y)
        {
          Pixel c = pixel_at (p, x, y);
          guint key = lrintf (c.r * 255) | lrintf (c.g * 255) << 8
                      | lrintf (c.b * 255) << 16 | lrintf (c.a * 255) << 24;

          g_hash_table_add (seen, GUINT_TO_POINTER (c.a > 0 ? key : 0));
        }
    }

  return g_hash_table_size (seen) - known;
}

static void
keeps_pixel_art (Rig *rig, GRand *random)
{
  const Babl            *bytes = babl_format ("R'G'B'A u8");
  gboolean               tints = rig_has (rig, "shades");
  g_autoptr (GeglBuffer) blocks =
      painted_buffer (PROMISE_LAYER, bytes, paint_blocks);
  g_autoptr (GeglBuffer) flat =
      painted_buffer (PROMISE_LAYER, bytes, paint_gray);

  rig_set (rig, "pixel-art=on pixel-size=3 %s", tints ? "shades=3" : "");

  g_autoptr (Rig)     on_blocks = rig_copy (rig, blocks);
  g_autoptr (Picture) picture = rig_render (on_blocks);

  g_assert_cmpint (picture->rect.x % 3, ==, 0);
  g_assert_cmpint (picture->rect.y % 3, ==, 0);
  FOR_EACH_PIXEL (picture->rect, x, y)
    g_assert_true (same_pixel (pixel_at (picture, x, y),
                               pixel_at (picture, x - (x - picture->rect.x) % 3,
                                         y - (y - picture->rect.y) % 3)));

  g_autoptr (Rig)     counted = rig_copy (rig, tints ? flat : blocks);
  g_autoptr (Picture) input = picture_of_buffer (counted->buffer);
  g_autoptr (Picture) output = rig_render (counted);
  guint               extra = rig_key (rig, "liven:extra-color") != NULL;

  g_assert_cmpuint (count_new_colors (output, input), <=,
                    (tints ? 3 : 0) + extra);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  add_promise ("/contract/loops", loops);
  add_promise ("/contract/same-however-cut", is_the_same_however_cut);
  add_promise ("/contract/moves-with-input", moves_with_its_input);
  add_promise ("/contract/neutral", is_neutral_at_zero);
  add_promise ("/contract/nothing-cut-off", cuts_nothing_off);
  add_promise ("/contract/honest-regions", invalidates_all_that_changes);
  add_promise ("/contract/hidden-color", hides_hidden_color);
  add_promise ("/contract/pixel-art", keeps_pixel_art);
  add_for_each_effect ("/contract/one-way", goes_somewhere_if_one_way);
  add_for_each_effect ("/contract/grows", grows_to_hold_its_motion);
  add_for_each_effect ("/contract/fades-in", fades_in);
  add_for_each_effect ("/contract/motion", moves_without_flicker);
  add_for_each_effect ("/contract/reproducible", follows_its_seed);
  return run_tests ();
}
