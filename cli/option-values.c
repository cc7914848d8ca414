#include "config.h"

#include <glib/gi18n.h>

#include "lib/chain/text/values.h"
#include "lib/job/limit.h"
#include "lib/job/notation.h"
#include "lib/write/target.h"
#include "option-values.h"
#include "options.h"

static gboolean
take_number (const char *name, const char *text, double minimum, double maximum,
             double *number, GError **error)
{
  return liven_parse_number (name, text, number, error)
         && liven_check_range (name, *number, minimum, maximum, error);
}

static gboolean
take_count (const char *name, const char *text, Options *options,
            GError **error)
{
  const struct
  {
    const char *name;
    int        *value;
    int         minimum, maximum;
  } counts[] = {
    { "--frames", &options->frames, 1, LIVEN_MAX_FRAMES },
    { "--repeat", &options->repeat, 1, LIVEN_MAX_FRAMES },
    { "--hold", &options->job.hold, 0, LIVEN_MAX_HOLD },
    { "--loops", &options->job.loops, 0, LIVEN_MAX_LOOPS },
    { "--margin", &options->cut.margin, 0, LIVEN_MAX_SIDE },
    { "--spacing", &options->cut.spacing, 0, LIVEN_MAX_SIDE },
    { "--columns", &options->file.columns, 0, LIVEN_MAX_FRAMES },
    { "--padding", &options->file.padding, 0, LIVEN_MAX_SIDE },
    { "--quality", &options->file.quality, 1, 100 },
  }, *count = counts;
  double number;

  while (!g_str_equal (count->name, name))
    count++;
  if (!take_number (name, text, count->minimum, count->maximum, &number, error))
    return FALSE;
  *count->value = number;
  return *count->value == number
         || liven_fail (error, _ ("%s: '%s' is not a whole number"), name,
                        text);
}

static gboolean
take_timing (const char *name, const char *text, LivenTiming *timing,
             GError **error)
{
  static const char *const timings[] = { [LIVEN_TIMING_AUTO] = "auto",
                                         [LIVEN_TIMING_LOOP] = "loop",
                                         [LIVEN_TIMING_ONCE] = "once",
                                         NULL };
  int choice = liven_parse_choice (name, text, timings, error);

  *timing = MAX (choice, 0);
  return choice >= 0;
}

static gboolean
take_direction (const char *name, const char *text, LivenDirection *direction,
                GError **error)
{
  static const char *const directions[] = { [LIVEN_DIRECTION_FORWARD] =
                                                "forward",
                                            [LIVEN_DIRECTION_REVERSE] =
                                                "reverse",
                                            [LIVEN_DIRECTION_BOUNCE] = "bounce",
                                            NULL };
  int choice = liven_parse_choice (name, text, directions, error);

  *direction = MAX (choice, 0);
  return choice >= 0;
}

static gboolean
take_target (const char *name, const char *text, const LivenTarget **chosen,
             GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const LivenTarget *each = liven_list_targets (); each->name; each++)
    g_ptr_array_add (names, (gpointer) each->name);

  int choice = liven_parse_choice (name, text,
                                   (const char *const *) names->pdata, error);

  *chosen = choice >= 0 ? liven_list_targets () + choice : NULL;
  return choice >= 0;
}

static gboolean
take_background (const char *name, const char *text, guint8 *background,
                 GError **error)
{
  GeglColor *color = liven_parse_color (name, text, error);

  if (!color)
    return FALSE;
  gegl_color_get_pixel (color, babl_format ("R'G'B'A u8"), background);
  g_object_unref (color);
  return background[3] == 255
         || liven_fail (error, _ ("%s: '%s' is not an opaque color"), name,
                        text);
}

gboolean
take_value (const char *name, const char *text, gpointer data, GError **error)
{
  Options          *options = data;
  LivenJobSettings *job = &options->job;
  LivenCut         *cut = &options->cut;

  g_hash_table_insert (options->given, g_strdup (name), g_strdup (text));
  if (g_str_equal (name, "--fps"))
    return take_number (name, text, LIVEN_MIN_FPS, LIVEN_MAX_FPS, &job->fps,
                        error);
  if (g_str_equal (name, "--scale"))
    return take_number (name, text, LIVEN_MIN_SCALE, LIVEN_MAX_SCALE,
                        &job->scale, error);
  if (g_str_equal (name, "--max-fps"))
    return take_number (name, text, LIVEN_MIN_FPS, LIVEN_MAX_FPS, &job->max_fps,
                        error);
  if (g_str_equal (name, "--length"))
    return take_number (name, text, 0.01, LIVEN_MAX_LENGTH, &job->length,
                        error);
  if (g_str_equal (name, "--speed"))
    return take_number (name, text, LIVEN_MIN_SPEED, LIVEN_MAX_SPEED,
                        &job->speed, error);
  if (g_str_equal (name, "--direction"))
    return take_direction (name, text, &job->direction, error);
  if (g_str_equal (name, "--for"))
    return take_target (name, text, &options->file.target, error);
  if (g_str_equal (name, "--max-size"))
    return liven_parse_bytes (name, text, &options->file.max_bytes, error);
  if (g_str_equal (name, "--crop"))
    return liven_parse_point (name, text, &job->crop_x, &job->crop_y, error);
  if (g_str_equal (name, "--fit") || g_str_equal (name, "--fill"))
    {
      job->fit =
          g_str_equal (name, "--fit") ? LIVEN_FIT_WITHIN : LIVEN_FIT_FILL;
      return liven_parse_size (name, text, &job->box_width, &job->box_height,
                               error);
    }
  if (g_str_equal (name, "--timing"))
    return take_timing (name, text, &job->timing, error);
  if (g_str_equal (name, "--background"))
    return take_background (name, text, job->background, error);
  if (g_str_equal (name, "--range"))
    return liven_parse_range (name, text, &job->first, &job->last, error);
  if (g_str_equal (name, "--clip"))
    return TRUE; /* What it may be depends on the input. */
  if (g_str_equal (name, "--cell"))
    return liven_parse_size (name, text, &cut->cell_width, &cut->cell_height,
                             error);
  if (g_str_equal (name, "--frame-size"))
    return liven_parse_size (name, text, &job->frame_width, &job->frame_height,
                             error);
  return take_count (name, text, options, error);
}
