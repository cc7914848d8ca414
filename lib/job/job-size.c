#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "job-private.h"
#include "lib/chain/effect-settings.h"
#include "limit.h"

gboolean
liven_job_grows_to_visible (LivenJob *job)
{
  return job->settings.growth == LIVEN_GROW_TO_VISIBLE && !job->output.resized
         && !gegl_rectangle_contains (&job->input.bounds, &job->output.bounds);
}

GeglRectangle
liven_job_get_area (LivenJob *job)
{
  GeglRectangle area;

  if (liven_job_grows_to_visible (job))
    return liven_coverage_grow (&job->coverage);
  if (job->settings.growth != LIVEN_GROW_TO_BOUNDS && !job->output.resized)
    return job->input.bounds;
  if (job->settings.growth == LIVEN_GROW_NEVER
      && gegl_rectangle_intersect (&area, &job->output.picture,
                                   &job->output.bounds))
    return area;
  return job->output.bounds;
}

GeglRectangle
liven_job_get_widest_area (LivenJob *job)
{
  GeglRectangle area = liven_job_get_area (job);

  if (liven_job_grows_to_visible (job))
    gegl_rectangle_bounding_box (&area, &job->input.picture,
                                 &job->output.bounds);
  return area;
}

GeglRectangle
liven_job_get_art_box (LivenJob *job)
{
  return job->output.art;
}

static double
get_scale (LivenJob *job)
{
  const LivenJobSettings *settings = &job->settings;
  GeglRectangle           area = liven_job_get_area (job);
  double                  across = settings->box_width / (double) area.width;
  double                  down = settings->box_height / (double) area.height;

  if (!settings->fit)
    return settings->scale;
  return settings->fit == LIVEN_FIT_FILL ? MAX (across, down)
                                         : MIN (across, down);
}

static gint64
scale_length (LivenJob *job, int length)
{
  return MAX (llround (length * get_scale (job)), 1);
}

/* With its corner at 0, 0. */
static GeglRectangle
get_scaled_area (LivenJob *job)
{
  GeglRectangle area = liven_job_get_area (job);

  return (GeglRectangle) { 0, 0, scale_length (job, area.width),
                           scale_length (job, area.height) };
}

LivenScaling
liven_job_get_scaling (LivenJob *job)
{
  GeglRectangle scaled = get_scaled_area (job);
  int           pixel_size = job->input.pixel_size;

  if (liven_graph_has_pixel_art (job->graph))
    pixel_size = MAX (pixel_size, 1);
  return (
      LivenScaling) { liven_job_get_area (job), scaled.width, scaled.height,
                      liven_scale_keeps_pixels (pixel_size, get_scale (job)) };
}

/* From the chain's coordinates to those of the scaled area. */
static void
scale_point (LivenJob *job, double *x, double *y)
{
  GeglRectangle area = liven_job_get_area (job), scaled = get_scaled_area (job);

  *x = (*x - area.x) * scaled.width / area.width;
  *y = (*y - area.y) * scaled.height / area.height;
}

/* A point in the middle of a pixel belongs to that pixel. The margin is for the
 * error in following it through a transform. */
static void
find_pixel (LivenJob *job, double x, double y, int *column, int *row)
{
  scale_point (job, &x, &y);
  *column = floor (x + 0.25);
  *row = floor (y + 0.25);
}

/* The art is in the middle of a fixed frame, so that any effect on the same art
 * gives the same pivot, and has room on every side. */
static GeglRectangle
place_fixed_frame (LivenJob *job, int width, int height)
{
  int art_height = scale_length (job, job->output.art.height);
  int x, y;

  find_pixel (job, job->output.foot_x, job->output.foot_y, &x, &y);
  return (GeglRectangle) { x - width / 2, y - (height + art_height + 1) / 2,
                           width, height };
}

GeglRectangle
liven_job_get_final_box (LivenJob *job)
{
  const LivenJobSettings *settings = &job->settings;
  GeglRectangle           scaled = get_scaled_area (job);
  gboolean                crops = settings->fit == LIVEN_FIT_FILL;

  if (settings->frame_width)
    return place_fixed_frame (job, settings->frame_width,
                              settings->frame_height);
  if (!crops && settings->fit != LIVEN_FIT_PAD)
    return scaled;
  return (GeglRectangle) { lround ((scaled.width - settings->box_width)
                                   * (crops ? settings->crop_x : 0.5)),
                           lround ((scaled.height - settings->box_height)
                                   * (crops ? settings->crop_y : 0.5)),
                           settings->box_width, settings->box_height };
}

void
liven_job_get_file_box (LivenJob *job, double box[4])
{
  GeglRectangle area = liven_job_get_area (job), scaled = get_scaled_area (job),
                final = liven_job_get_final_box (job);
  double across = area.width / (double) scaled.width;
  double down = area.height / (double) scaled.height;

  box[0] = area.x + final.x * across;
  box[1] = area.y + final.y * down;
  box[2] = box[0] + final.width * across;
  box[3] = box[1] + final.height * down;
}

gboolean
liven_job_crops_area (LivenJob *job)
{
  GeglRectangle final = liven_job_get_final_box (job),
                scaled = get_scaled_area (job);

  return job->settings.frame_width
         && !gegl_rectangle_contains (&final, &scaled);
}

static GeglRectangle
get_scaled_visible (LivenJob *job)
{
  GeglRectangle area = liven_job_get_area (job), box;

  gegl_rectangle_intersect (&box, &area, &job->coverage.visible);

  double left = box.x, top = box.y, right = left + box.width,
         bottom = top + box.height;

  scale_point (job, &left, &top);
  scale_point (job, &right, &bottom);
  return (GeglRectangle) { floor (left), floor (top),
                           ceil (right) - floor (left),
                           ceil (bottom) - floor (top) };
}

gboolean
liven_job_check_frame_size (LivenJob *job, GError **error)
{
  if (gegl_rectangle_is_empty (&job->coverage.visible)
      || !liven_job_crops_area (job))
    return TRUE;

  GeglRectangle visible = get_scaled_visible (job),
                given = liven_job_get_final_box (job),
                needed = place_fixed_frame (job, 1, 1);

  while (!gegl_rectangle_is_empty (&visible)
         && !gegl_rectangle_contains (&needed, &visible))
    needed = place_fixed_frame (
        job,
        needed.width
            + (visible.x < needed.x
               || visible.x + visible.width > needed.x + needed.width),
        needed.height
            + (visible.y < needed.y
               || visible.y + visible.height > needed.y + needed.height));

  return (needed.width <= given.width && needed.height <= given.height)
         || liven_fail (error,
                        _ ("A frame size of %dx%d would cut off visible "
                           "pixels: it must be at least %dx%d"),
                        given.width, given.height,
                        MAX (needed.width, given.width),
                        MAX (needed.height, given.height));
}

gboolean
liven_job_check_size (LivenJob *job, GError **error)
{
  GeglRectangle widest = liven_job_get_widest_area (job),
                area = liven_job_get_area (job);

  return liven_check_size (widest.width, widest.height, error)
         && liven_check_size (scale_length (job, area.width),
                              scale_length (job, area.height), error);
}

const LivenAnimation *
liven_job_get_animation (LivenJob *job)
{
  LivenAnimation *animation = &job->animation;
  GeglRectangle   final = liven_job_get_final_box (job);

  find_pixel (job, job->output.pivot_x, job->output.pivot_y,
              &animation->pivot_x, &animation->pivot_y);
  animation->pivot_x -= final.x;
  animation->pivot_y -= final.y;
  animation->crisp = liven_job_get_scaling (job).crisp;
  animation->width = final.width;
  animation->height = final.height;
  return animation;
}
