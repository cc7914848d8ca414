/* Times every effect through GEGL, from buffer to buffer, beside its peers.
 * Arguments, if any, are the operations to time. */

#include "rig.h"

#include <gio/gio.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/resource.h>

#define RUNS   15
#define ROUNDS 3
#define BYTES  "R'G'B'A u8"

typedef enum
{
  WHOLE,
  PIECES,
  DAB
} Request;

static const GeglRectangle full_hd = { 0, 0, 1920, 1080 };

/* The slowest that each effect was found to get, by reasoning and by trial. */
static const gchar *worst_settings[][2] = {
  { "liven:card-tilt", "tilt=60 perspective=1 shadow=1" },
  { "liven:dissolve", "pattern=cells shape=radial edge-width=0.2" },
  { "liven:dissolve-map", "shape=radial edge-width=0.2" },
  { "liven:foil", "style=gold area=outside apply-to=lights" },
  { "liven:marble-holo", "complexity=8 area=outside apply-to=lights" },
  { "liven:mirror-ball", "area=outside apply-to=lights" },
  { "liven:pulse-wave",
    "amplitude=500 packet-width=4000 thickness=32 outline=16 glow=64" },
  { "liven:sway", "anchor=left amplitude=1 wind-strength=1 lean=1" },
  { "liven:water-reflection",
    "placement=extend depth=4 wave-strength=0.25 wave-size=0.001" },
};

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

static Rig *
new_rig (const gchar *operation, GeglBuffer *input, const gchar *settings)
{
  Rig *rig = rig_new (operation, input);

  if (g_str_has_suffix (operation, "-map"))
    {
      g_autoptr (GeglBuffer) texture =
          new_picture ((GeglRectangle) { 0, 0, 256, 256 }, BYTES);

      rig_set_aux (rig, texture);
    }
  rig_set (rig, "%s", settings);
  return rig;
}

static void
note_invalidated (GeglNode *node, const GeglRectangle *rect,
                  GeglRectangle *dirty)
{
  *dirty = *rect;
}

static void
render_dab (Rig *rig, GeglBuffer *output, gint run)
{
  GeglRectangle dirty = { 0 };
  gulong        handler = g_signal_connect (rig->effect, "invalidated",
                                            G_CALLBACK (note_invalidated), &dirty);

  fill_rect (rig->buffer,
             (GeglRectangle) { 300 + 70 * run, 200 + 40 * run, 32, 32 },
             (Pixel) { 1, 0, 0, 1 });
  g_signal_handler_disconnect (rig->effect, handler);
  gegl_node_blit_buffer (rig->effect, output, &dirty, 0, GEGL_ABYSS_NONE);
}

static void
render_frame (Rig *rig, GeglBuffer *output, Request request, gint run)
{
  if (rig_has (rig, "phase"))
    gegl_node_set (rig->effect, "phase", (run + 1.5) / (RUNS + 2), NULL);

  GeglRectangle box = *gegl_buffer_get_extent (output);

  if (request != PIECES)
    gegl_node_blit_buffer (rig->effect, output, &box, 0, GEGL_ABYSS_NONE);
  else
    for (gint y = box.y & ~127; y < box.y + box.height; y += 128)
      for (gint x = box.x & ~127; x < box.x + box.width; x += 128)
        gegl_node_blit_buffer (
            rig->effect, output,
            GEGL_RECTANGLE (MAX (x, box.x), MAX (y, box.y),
                            MIN (x + 128, box.x + box.width) - MAX (x, box.x),
                            MIN (y + 128, box.y + box.height) - MAX (y, box.y)),
            0, GEGL_ABYSS_NONE);
}

static GeglBuffer *
new_output (Rig *rig)
{
  GeglRectangle box = gegl_node_get_bounding_box (rig->effect);

  return gegl_buffer_new (&box, gegl_buffer_get_format (rig->buffer));
}

static gint
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b)
         - (*(const gint64 *) a < *(const gint64 *) b);
}

/* The median, in milliseconds, after one frame to warm up. */
static gdouble
time_rig (Rig *rig, Request request)
{
  g_autoptr (GeglBuffer) output = new_output (rig);
  gint64                 times[RUNS];

  render_frame (rig, output, WHOLE, RUNS / 2);
  for (gint run = 0; run < RUNS; run++)
    {
      gint64 start = g_get_monotonic_time ();

      if (request == DAB)
        render_dab (rig, output, run);
      else
        render_frame (rig, output, request, run);
      times[run] = g_get_monotonic_time () - start;
    }

  qsort (times, RUNS, sizeof times[0], compare_times);
  gint64 median = times[RUNS / 2];

  return median / 1000.0;
}

static gdouble
time_on (const gchar *operation, const gchar *settings, GeglRectangle rect,
         const gchar *format, Request request)
{
  g_autoptr (GeglBuffer) input = new_picture (rect, format);
  g_autoptr (Rig)        rig = new_rig (operation, input, settings);

  return time_rig (rig, request);
}

static gdouble
time_frame (const gchar *operation, const gchar *settings)
{
  return time_on (operation, settings, full_hd, BYTES, WHOLE);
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
  render_frame (rig, output, WHOLE, RUNS / 2);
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
print_targets (const gchar *operation, const gchar *memory)
{
  const GeglRectangle ten_times = { 0, 0, 6072, 3415 };
  gdouble             opacity = INFINITY, frame = INFINITY, pieces = INFINITY;
  gdouble             dab = INFINITY, large = INFINITY, alone = INFINITY;

  /* In turns, so that a busy moment does not fall on one side of a ratio. */
  for (gint round = 0; round < ROUNDS; round++)
    {
      opacity = fmin (opacity, time_frame ("gegl:opacity", "value=0.5"));
      frame = fmin (frame, time_frame (operation, ""));
      pieces = fmin (pieces, time_on (operation, "", full_hd, BYTES, PIECES));
      dab = fmin (dab, time_on (operation, "", full_hd, BYTES, DAB));
      large = fmin (large, time_on (operation, "", ten_times, BYTES, WHOLE));

      g_object_set (gegl_config (), "threads", 1, NULL);
      alone = fmin (alone, time_frame (operation, ""));
      g_object_set (gegl_config (), "threads", 2, NULL);
    }

  g_print ("| %-22s | %5.1f | %5.1f | %4.2f | %4.2f | %4.2f | %5.3f | %4.2f | "
           "%s |\n",
           operation, frame, opacity, frame / opacity, pieces / frame,
           alone / frame, dab / frame, large / 10 / frame, memory);
}

static void
print_other_inputs (const gchar *operation)
{
  const gchar *worst = "";

  for (gsize i = 0; i < G_N_ELEMENTS (worst_settings); i++)
    if (g_str_equal (worst_settings[i][0], operation))
      worst = worst_settings[i][1];

  g_print (
      "| %-22s | %5.1f | %5.1f | %4.2f | %6.1f | %s |\n", operation,
      time_on (operation, "", full_hd, "R'G'B'A u16", WHOLE),
      time_on (operation, "", full_hd, "RGBA float", WHOLE),
      time_on (operation, "", (GeglRectangle) { 0, 0, 64, 64 }, BYTES, WHOLE),
      time_frame (operation, worst), worst);
}

static gdouble
time_displaced_noise (void)
{
  g_autoptr (GeglBuffer) input = new_picture (full_hd, BYTES);
  g_autoptr (Rig)        rig =
      new_rig ("gegl:displace", input, "amount-x=20 amount-y=20");

  for (gint i = 0; i < 2; i++)
    rig_connect (rig,
                 gegl_node_new_child (rig->graph, "operation",
                                      "gegl:simplex-noise", "seed", i, NULL),
                 i ? "aux2" : "aux");
  return time_rig (rig, WHOLE);
}

static void
print_peers (void)
{
  gdouble ripple = time_frame ("gegl:ripple", "sampler-type=linear");
  gdouble sway = time_frame ("liven:sway", "");
  gdouble displace = time_displaced_noise ();
  gdouble water = time_frame ("liven:water-reflection", "waterline=0.1");

  g_print ("\nSway %.1f ms, gegl:ripple %.0f ms: %.0f times faster\n", sway,
           ripple, ripple / sway);
  g_print ("Water over nine tenths %.1f ms, gegl:displace with noise %.0f ms: "
           "%.0f times faster\n",
           water, displace, displace / water);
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

  g_print ("1920x1080, 8-bit, two threads, %s kernels, median of %d frames\n\n",
           gegl_operation_get_key (effects[0], "liven:instruction-set"), RUNS);
  g_print ("| Effect | ms | opacity, ms | ÷ opacity | pieces ÷ whole | one "
           "thread ÷ two "
           "| dab ÷ frame | per pixel at 10× | MB at 8K |\n"
           "|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  for (gint i = 0; effects[i]; i++)
    print_targets (effects[i], memory->pdata[i]);

  g_print ("\n| Effect | 16-bit, ms | linear float, ms | 64×64, ms | worst, ms "
           "| worst setting |\n"
           "|---|--:|--:|--:|--:|---|\n");
  for (gint i = 0; effects[i]; i++)
    print_other_inputs (effects[i]);

  if (argc == 1)
    print_peers ();
  return 0;
}
