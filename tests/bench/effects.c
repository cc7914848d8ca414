/* Times every effect through GEGL, from buffer to buffer, beside its peers.
 * Arguments, if any, are the operations to time. */

#include "common/values/depth.h"
#include "rig.h"

#include <gegl-plugin.h>
#include <gio/gio.h>
#include <locale.h>
#include <sys/resource.h>

#define MOST_RUNS 9
#define FEW_RUNS  3 /* for what is no target */
#define ROUNDS    3
#define BYTES     "R'G'B'A u8"

static const GeglRectangle full_hd = { 0, 0, 1920, 1080 };
static const GeglRectangle ten_times = { 0, 0, 6072, 3415 };

/* Masks over nine tenths of a frame, and over one. */
static const GeglRectangle most = { 48, 28, 1824, 1024 };
static const GeglRectangle tenth = { 650, 500, 607, 342 };

static Pixel
paint_opaque (gint x, gint y, gint width, gint height)
{
  Pixel pixel = paint_sprite (x, y, width, height);

  pixel.a = 1;
  return pixel;
}

/* Repeats a small picture, which is quick and takes little extra memory. */
static GeglBuffer *
new_picture (GeglRectangle rect, const gchar *format)
{
  g_autoptr (GeglBuffer) tile = painted_buffer (
      (GeglRectangle) { 0, 0, 301, 201 }, babl_format (format), paint_opaque);
  GeglBuffer *buffer = gegl_buffer_new (&rect, babl_format (format));

  gegl_buffer_set_pattern (buffer, &rect, tile, 0, 0);
  return buffer;
}

/* A figure's full set: holds, swings, springs, limbs and a breath. */
#define TWENTY_PINS                                                            \
  "0.4,0.95; 0.6,0.95; 0.5,0.7; 0.3,0.6; 0.7,0.6 move 0.01,0; "                \
  "0.5,0.3 move 0.01,0; 0.1,0.8 move 0,0.02; 0.9,0.8 path 0.88,0.78; "         \
  "0.1,0.1 spring 0.5; 0.9,0.1 spring 0.5; 0.2,0.3 spring 0.7; "               \
  "0.8,0.3 spring 0.7; 0.5,0.5 breathe 1; "                                    \
  "0.5,0.35 to 0.5,0.05 turn 3 width 4; 0.4,0.4 to 0.25,0.5 turn 12; "         \
  "0.6,0.4 to 0.75,0.5 turn 12; 0.44,0.1 to 0.42,0.4 spring 0.7; "             \
  "0.56,0.1 to 0.58,0.4 spring 0.7; 0.45,0.7 to 0.45,0.9 spring 0.8; "         \
  "0.55,0.7 to 0.7,0.8 turn 10 spring 0.4"

static Rig *
new_rig (const gchar *operation, GeglBuffer *input, const gchar *settings)
{
  Rig *rig = rig_new (operation, input);

  if (g_str_has_prefix (operation, "liven:"))
    rig_add_texture (rig);
  if (rig_has (rig, "pins"))
    gegl_node_set (rig->effect, "pins", TWENTY_PINS, NULL);
  rig_set (rig, "%s", settings);
  return rig;
}

static void
draw_arrows (Rig *rig)
{
  guint                   count;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  for (guint i = 0; i < count; i++)
    if (g_strcmp0 (gegl_param_spec_get_property_key (specs[i], "liven:role"),
                   "arrows")
        == 0)
      gegl_node_set (rig->effect, specs[i]->name,
                     "0.5,0.1 0.55,0.5 0.4,0.95; 0.1,0.6 0.35,0.7; "
                     "0.9,0.4 0.7,0.6 0.6,0.9",
                     NULL);
}

/* Renders something, which may differ with `when`, from 0 to 1. */
typedef void (*Task) (Rig *rig, GeglBuffer *output, gdouble when);

static void
note_invalidated (GeglNode *node, const GeglRectangle *rect,
                  GeglRectangle *dirty)
{
  *dirty = *rect;
}

static void
render_dab (Rig *rig, GeglBuffer *output, gdouble when)
{
  GeglRectangle dirty = { 0 };
  gulong        handler = g_signal_connect (rig->effect, "invalidated",
                                            G_CALLBACK (note_invalidated), &dirty);

  fill_rect (rig->buffer,
             (GeglRectangle) { 300 + 1000 * when, 200 + 600 * when, 32, 32 },
             (Pixel) { 1, 0, 0, 1 });
  g_signal_handler_disconnect (rig->effect, handler);
  gegl_node_blit_buffer (rig->effect, output, &dirty, 0, GEGL_ABYSS_NONE);
}

static void
render_frame (Rig *rig, GeglBuffer *output, gdouble when)
{
  if (rig_has (rig, "phase"))
    gegl_node_set (rig->effect, "phase", when, NULL);
  gegl_node_blit_buffer (rig->effect, output, gegl_buffer_get_extent (output),
                         0, GEGL_ABYSS_NONE);
}

static GeglBuffer *
new_output (Rig *rig)
{
  GeglRectangle box = gegl_node_get_bounding_box (rig->effect);

  return gegl_buffer_new (&box, gegl_buffer_get_format (rig->buffer));
}

/* The mean over a loop, in milliseconds, after one frame to warm up. A median
 * would miss the costly frames of an effect that often rests. */
static gdouble
time_rig (Rig *rig, Task task, gint runs)
{
  g_autoptr (GeglBuffer) output = new_output (rig);

  render_frame (rig, output, 0.5);
  gint64 start = g_get_monotonic_time ();

  for (gint run = 0; run < runs; run++)
    task (rig, output, (run + 0.5) / runs);
  return (g_get_monotonic_time () - start) / 1000.0 / runs;
}

static gdouble
time_frames (const gchar *operation, const gchar *settings, GeglBuffer *input,
             gint runs)
{
  g_autoptr (Rig) rig = new_rig (operation, input, settings);

  return time_rig (rig, render_frame, runs);
}

static gdouble
time_masked (const gchar *operation, GeglBuffer *input, GeglRectangle mask)
{
  g_autoptr (Rig) rig = new_rig (operation, input, "");

  rig_set_mask (rig, mask, 255);
  draw_arrows (rig);
  return time_rig (rig, render_frame, MOST_RUNS);
}

static gdouble
time_dab (const gchar *operation, GeglBuffer *input)
{
  g_autoptr (GeglBuffer) copy = gegl_buffer_dup (input);
  g_autoptr (Rig)        rig = new_rig (operation, copy, "");

  return time_rig (rig, render_dab, FEW_RUNS);
}

static gdouble
time_on (const gchar *operation, GeglRectangle rect, const gchar *format)
{
  g_autoptr (GeglBuffer) input = new_picture (rect, format);

  return time_frames (operation, "", input, FEW_RUNS);
}

/* The growth of this process's peak over one 8K frame, less GEGL's tiles. */
static gdouble
working_megabytes (const gchar *operation)
{
  g_autoptr (GeglBuffer) input =
      new_picture ((GeglRectangle) { 0, 0, 7680, 4320 }, BYTES);
  g_autoptr (Rig)        rig = new_rig (operation, input, "");
  g_autoptr (GeglBuffer) output = new_output (rig);
  struct rusage          before, after;
  guint64                tiles_before, tiles_after;

  g_object_get (gegl_stats (), "tile-cache-total-max", &tiles_before, NULL);
  getrusage (RUSAGE_SELF, &before);
  render_frame (rig, output, 0.5);
  getrusage (RUSAGE_SELF, &after);
  g_object_get (gegl_stats (), "tile-cache-total-max", &tiles_after, NULL);

  return MAX ((after.ru_maxrss - before.ru_maxrss) / 1024.0
                  - (tiles_after - tiles_before) / 1048576.0,
              0);
}

/* A peak cannot be reset, so each effect gets a process of its own. */
static gchar *
working_memory_alone (const gchar *program, const gchar *operation)
{
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program,
                        "--memory", operation, NULL);
  gchar *printed = NULL;

  g_subprocess_communicate_utf8 (child, NULL, NULL, &printed, NULL, NULL);
  return printed;
}

static void
print_targets (const gchar *operation, GeglBuffer *input,
               GeglBuffer *large_input, const gchar *memory)
{
  gdouble opacity = INFINITY, frame = INFINITY, masked = INFINITY;
  gdouble part = INFINITY, large = INFINITY;

  /* In turns, so that a busy moment does not fall on one side of a ratio. */
  for (gint round = 0; round < ROUNDS; round++)
    {
      opacity = fmin (
          opacity, time_frames ("gegl:opacity", "value=0.5", input, MOST_RUNS));
      frame = fmin (frame, time_frames (operation, "", input, MOST_RUNS));
      masked = fmin (masked, time_masked (operation, input, most));
      part = fmin (part, time_masked (operation, input, tenth));
      large = fmin (large, time_frames (operation, "", large_input, MOST_RUNS));
    }

  g_print ("| %-22s | %5.1f | %5.1f | %4.2f | %4.2f | %4.2f | %4.2f | %s |\n",
           operation, frame, opacity, frame / opacity, masked / opacity,
           part / masked, large / 10 / frame, memory);
}

static void
print_other_inputs (const gchar *operation, GeglBuffer *input)
{
  const gchar *slowest = gegl_operation_get_key (operation, "liven:slowest");

  g_object_set (gegl_config (), "threads", 1, NULL);
  gdouble alone = time_frames (operation, "", input, FEW_RUNS);
  g_object_set (gegl_config (), "threads", 2, NULL);

  if (!slowest)
    slowest = "";
  g_print ("| %-22s | %5.1f | %5.1f | %5.1f | %4.2f | %5.2f | %6.1f | %s |\n",
           operation, alone, time_on (operation, full_hd, "R'G'B'A u16"),
           time_on (operation, full_hd, "RGBA float"),
           time_on (operation, (GeglRectangle) { 0, 0, 64, 64 }, BYTES),
           time_dab (operation, input),
           time_frames (operation, slowest, input, FEW_RUNS), slowest);
}

/* The mean time with one property keyed, over that without keys. */
static gdouble
keyed_ratio (const gchar *operation, GParamSpec *property, GeglBuffer *input)
{
  g_autoptr (Rig)   keyed = new_rig (operation, input, "");
  g_autoptr (Rig)   plain = new_rig (operation, input, "");
  GParamSpecDouble *range = G_PARAM_SPEC_DOUBLE (property);
  gdouble           room = MIN (range->maximum - range->minimum, 1) / 100;
  gdouble           start = MIN (range->default_value, range->maximum - room);
  gdouble           with = INFINITY, without = INFINITY;

  /* The keys change it so little that both do the same work. */
  rig_set (keyed, "keys='%s={ 0=%g 1=%g }'", property->name, start + room / 2,
           start + room);
  rig_set (plain, "keys='' %s=%g", property->name, start + 0.75 * room);
  for (gint round = 0; round < ROUNDS; round++)
    {
      with = fmin (with, time_rig (keyed, render_frame, FEW_RUNS));
      without = fmin (without, time_rig (plain, render_frame, FEW_RUNS));
    }
  return with / without;
}

static void
print_keyed (const gchar *operation, GeglBuffer *input)
{
  const gchar   *slow = gegl_operation_get_key (operation, "liven:setup-reads");
  g_auto (GStrv) names = g_strsplit (slow ? slow : "", " ", -1);
  guint          count;
  g_autofree GParamSpec **specs =
      gegl_operation_list_properties (operation, &count);
  gboolean has_usual = FALSE;

  for (guint i = 0; i < count; i++)
    {
      gboolean sets_up =
          g_strv_contains ((const gchar *const *) names, specs[i]->name);

      if (!G_IS_PARAM_SPEC_DOUBLE (specs[i]) || !liven_is_keyable (specs[i])
          || (has_usual && !sets_up))
        continue;
      has_usual |= !sets_up;
      g_print ("| %-22s | %-14s | %4.2f | %s |\n", operation, specs[i]->name,
               keyed_ratio (operation, specs[i], input), sets_up ? "yes" : "");
    }
}

/* Forty near discs before a ground that recedes. */
static gchar *
make_depth (void)
{
  g_autoptr (LivenDepth) depth =
      liven_depth_new (full_hd.width, full_hd.height);

  FOR_EACH_PIXEL (full_hd, x, y)
    depth->pixels[y * full_hd.width + x] =
        hypot (x % 240 - 120, y % 216 - 108) < 70 ? 50000 + 5 * x : 30 * y;
  return liven_depth_encode (depth);
}

static void
print_with_depth (const gchar *operation, const gchar *settings,
                  const gchar *depth, GeglBuffer *input)
{
  g_autoptr (Rig)        rig = new_rig (operation, input, settings);
  g_autoptr (GeglBuffer) output = new_output (rig);
  gdouble                opacity = INFINITY, frame = INFINITY;
  gint64                 start = g_get_monotonic_time ();

  gegl_node_set (rig->effect, "depth-map", depth, NULL);
  render_frame (rig, output, 0.25);

  gdouble first = (g_get_monotonic_time () - start) / 1000.0;

  for (gint round = 0; round < ROUNDS; round++)
    {
      opacity = fmin (
          opacity, time_frames ("gegl:opacity", "value=0.5", input, MOST_RUNS));
      frame = fmin (frame, time_rig (rig, render_frame, MOST_RUNS));
    }
  g_print ("| %-22s | %-12s | %4.0f | %5.1f | %4.2f |\n", operation, settings,
           first, frame, frame / opacity);
}

static void
print_depths (GStrv effects, GeglBuffer *input)
{
  g_autofree gchar *depth = make_depth ();

  g_print ("\n| With a depth | values | first frame, ms | ms | ÷ opacity |\n"
           "|---|---|--:|--:|--:|\n");
  for (gint i = 0; effects[i]; i++)
    {
      if (gegl_operation_find_property (effects[i], "depth-map"))
        print_with_depth (effects[i], "", depth, input);
      if (gegl_operation_get_key (effects[i], "liven:views"))
        {
          print_with_depth (effects[i], "motion=orbit", depth, input);
          print_with_depth (effects[i], "blur=0.5", depth, input);
        }
    }
}

static void
print_peer (GeglBuffer *input)
{
  gdouble ripple =
      time_frames ("gegl:ripple", "sampler-type=linear", input, FEW_RUNS);
  gdouble sway = time_frames ("liven:sway", "", input, MOST_RUNS);

  g_print ("\nSway %.1f ms, gegl:ripple %.0f ms: %.0f times faster\n", sway,
           ripple, ripple / sway);
}

int
main (int argc, char **argv)
{
  setlocale (LC_CTYPE, "");
  /* Without this GEGL leaves out gegl:ripple. */
  g_object_set (gegl_config (), "application-license", "GPL3", NULL);
  gegl_init (NULL, NULL);
  g_object_set (gegl_config (), "threads", 2, "tile-cache-size",
                (guint64) 4 << 30, NULL);

  if (argc == 3 && g_str_equal (argv[1], "--memory"))
    {
      g_print ("%3.0f", working_megabytes (argv[2]));
      return 0;
    }

  g_auto (GStrv) effects = argc > 1 ? g_strdupv (argv + 1) : list_effects ();
  g_autoptr (GPtrArray) memory = g_ptr_array_new_with_free_func (g_free);

  /* First, since a child starts with its parent's peak. */
  for (gint i = 0; effects[i]; i++)
    g_ptr_array_add (memory, working_memory_alone (argv[0], effects[i]));

  g_autoptr (GeglBuffer) input = new_picture (full_hd, BYTES);
  g_autoptr (GeglBuffer) large_input = new_picture (ten_times, BYTES);

  g_print ("1920x1080, 8-bit, two threads, %s kernels, mean of %d frames.\n"
           "A mask covers nine tenths or one tenth, and comes with arrows if "
           "the effect takes them.\n\n",
           gegl_operation_get_key (effects[0], "liven:instruction-set"),
           MOST_RUNS);
  g_print ("| Effect | ms | opacity, ms | ÷ opacity | masked ÷ opacity "
           "| tenth ÷ masked | per pixel at 10× | MB at 8K |\n"
           "|---|--:|--:|--:|--:|--:|--:|--:|\n");
  for (gint i = 0; effects[i]; i++)
    print_targets (effects[i], input, large_input, memory->pdata[i]);

  g_print ("\n| Effect, in ms | one thread | 16-bit | linear float | 64×64 "
           "| a brush's dab | slowest | slowest values |\n"
           "|---|--:|--:|--:|--:|--:|--:|---|\n");
  for (gint i = 0; effects[i]; i++)
    print_other_inputs (effects[i], input);

  g_print ("\n| Effect | keyed value | keyed ÷ plain | sets up each frame |\n"
           "|---|---|--:|---|\n");
  for (gint i = 0; effects[i]; i++)
    print_keyed (effects[i], input);

  print_depths (effects, input);
  if (argc == 1)
    print_peer (input);
  return 0;
}
