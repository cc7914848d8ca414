#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "depth-child.h"
#include "depth-model.h"
#include "depth-snap.h"
#include "estimate.h"
#include "lib/job/limit.h"
#include "lib/job/scale.h"

/* What the model was trained on. It sees a picture in square patches. */
#define SHORT_SIDE  518
#define PATCH       14
#define MOST_PIXELS 500000

/* How far the ramp at an edge reaches each way, in the model's pixels. */
#define RAMP_REACH 3.0

static const float means[] = { 0.485f, 0.456f, 0.406f };
static const float deviations[] = { 0.229f, 0.224f, 0.225f };

gboolean
liven_check_depth_runtime (GError **error)
{
  return liven_run_depth_child ("", NULL, NULL, NULL, NULL, NULL, error);
}

static void
choose_size (const GeglRectangle *box, LivenTensor *input)
{
  double scale = MIN (SHORT_SIDE / (double) MIN (box->width, box->height),
                      sqrt (MOST_PIXELS / ((double) box->width * box->height)));
  int   *longer = box->width > box->height ? &input->width : &input->height;

  input->width = MAX (lround (box->width * scale / PATCH), 1) * PATCH;
  input->height = MAX (lround (box->height * scale / PATCH), 1) * PATCH;
  while (input->width * input->height > MOST_PIXELS)
    *longer -= PATCH;
}

/* What is transparent becomes the model's neutral grey. */
static gboolean
prepare_input (GeglBuffer *picture, const GeglRectangle *box,
               LivenTensor *input, GError **error)
{
  g_auto (LivenPixels) pixels = { *box, babl_format ("R'G'B'A u8") };

  choose_size (box, input);
  if (!liven_pixels_allocate (&pixels, error))
    return FALSE;
  gegl_buffer_get (picture, box, 1, pixels.format, pixels.data,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  if (!liven_pixels_scale (&pixels, input->width, input->height, FALSE, error))
    return FALSE;

  gsize count = (gsize) input->width * input->height;

  input->values = g_new (float, 3 * count);
  for (gsize i = 0; i < count; i++)
    for (gsize plane = 0; plane < 3; plane++)
      input->values[plane * count + i] =
          (pixels.data[4 * i + plane] / 255.f - means[plane])
          / deviations[plane] * (pixels.data[4 * i + 3] / 255.f);
  return TRUE;
}

/* The model's numbers have no fixed scale or offset. */
static gboolean
stretch (const LivenTensor *output, GError **error)
{
  gsize count = (gsize) output->width * output->height;
  float least = INFINITY, most = -INFINITY;

  for (gsize i = 0; i < count; i++)
    {
      if (!isfinite (output->values[i]))
        return liven_fail (error,
                           _ ("The depth model's result is not a picture"));
      least = MIN (least, output->values[i]);
      most = MAX (most, output->values[i]);
    }
  for (gsize i = 0; i < count; i++)
    output->values[i] =
        most > least ? (output->values[i] - least) / ((double) most - least)
                     : 0;
  return TRUE;
}

static gboolean
check_model (GError **error)
{
  g_autofree char *size = g_format_size (LIVEN_DEPTH_MODEL_BYTES);

  return liven_depth_model_is_there ()
         || liven_fail (error,
                        _ ("Estimating depth needs the model %s (%s), which "
                           "'liven --get-models' downloads"),
                        LIVEN_DEPTH_MODEL_TITLE, size);
}

static void
snap_to_picture (LivenDepth *depth, GeglBuffer *picture,
                 const GeglRectangle *box, int estimated_width)
{
  g_autoptr (LivenRaster) whole = liven_raster_read (picture, box);
  g_autoptr (LivenRaster) fitted =
      liven_raster_scale (whole, depth->width, depth->height);

  liven_snap_depth (depth, fitted,
                    (int) ceil (RAMP_REACH * depth->width / estimated_width));
}

LivenDepth *
liven_estimate_depth (GeglBuffer *picture, const GeglRectangle *box,
                      LivenProgressFunc progress, gpointer data,
                      GCancellable *cancellable, GError **error)
{
  g_autofree char *model = liven_depth_model_get_path ();
  LivenTensor      input = { 0 }, output = { 0 };
  gboolean         done = check_model (error)
                  && prepare_input (picture, box, &input, error)
                  && liven_run_depth_child (model, &input, &output, progress,
                                            data, cancellable, error)
                  && stretch (&output, error);
  g_auto (LivenPixels)   levels = { { 0, 0, output.width, output.height },
                                    babl_format ("Y float"),
                                    (guint8 *) output.values };
  g_autoptr (LivenDepth) depth = liven_depth_new (box->width, box->height);

  g_free (input.values);
  if (!done
      || !liven_pixels_scale (&levels, depth->width, depth->height, FALSE,
                              error))
    return NULL;
  for (gsize i = 0; i < (gsize) depth->width * depth->height; i++)
    depth->pixels[i] =
        lrintf (CLAMP (((float *) levels.data)[i], 0, 1) * LIVEN_DEPTH_NEAREST);
  snap_to_picture (depth, picture, box, output.width);
  return g_steal_pointer (&depth);
}
