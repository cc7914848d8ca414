#include "patches.h"

#include "untouched.h"

typedef struct
{
  LivenPatchFunc     render_patch;
  gboolean           mixes;
  const LivenInputs *inputs;
  GeglBuffer        *output;
  GeglRectangle      area;
  GeglRectangle      grid; /* in patches */
  gsize              next;
} Request;

void
liven_read_displaced (const LivenInputs *inputs, LivenPatch *patch,
                      LivenRow *rows)
{
  if (inputs->layer.masked)
    LIVEN_KERNEL (liven_mask_scale_map) (&inputs->layer, patch);
  liven_read_mapped (&inputs->input, patch, liven_sampling_for (&inputs->layer),
                     rows);
}

static void
block_centers (gint first, gint count, gint block, gfloat *centers)
{
  for (gint i = 0; i <= count; i++)
    centers[i] = (liven_floor_divide (first + i, block) + 0.5f) * block;
}

void
liven_patch_place (LivenPatch *patch, GeglRectangle rect, gint block)
{
  patch->x = rect.x;
  patch->y = rect.y;
  patch->width = rect.width;
  patch->height = rect.height;
  block_centers (patch->x, rect.width, block, patch->at_x);
  block_centers (patch->y, rect.height, block, patch->at_y);
}

static gpointer
new_pixels (const Babl *format, const GeglRectangle *rect)
{
  return gegl_scratch_alloc ((gsize) babl_format_get_bytes_per_pixel (format)
                             * rect->width * rect->height);
}

/* The input is put back in the output's own format, since a conversion there
 * and back would change its bytes. */
static void
write_around_mask (const Request *request, const GeglRectangle *rect,
                   const LivenPatch *patch, gpointer made)
{
  const LivenPad *input = &request->inputs->input;
  const Babl     *format = gegl_buffer_get_format (request->output);
  gpointer        kept = new_pixels (format, rect);
  gpointer pixels = format == input->format ? made : new_pixels (format, rect);

  if (pixels != made)
    babl_process (babl_fish (input->format, format), made, pixels,
                  (glong) rect->width * rect->height);
  gegl_buffer_get (input->buffer, rect, 1, format, kept, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  LIVEN_KERNEL (liven_mask_restore) (
      patch, babl_format_get_bytes_per_pixel (format), kept, pixels);
  gegl_buffer_set (request->output, rect, 0, format, pixels,
                   GEGL_AUTO_ROWSTRIDE);

  if (pixels != made)
    gegl_scratch_free (pixels);
  gegl_scratch_free (kept);
}

static void
render_patch (const Request *request, GeglRectangle rect, LivenPatch *patch)
{
  const LivenInputs *inputs = request->inputs;
  const LivenLayer  *layer = &inputs->layer;
  const LivenPad    *input = &inputs->input;
  LivenMaskSummary   mask = { .has_any = true, .is_full = true };

  liven_patch_place (patch, liven_rect_moved (rect, -input->x, -input->y),
                     layer->block);

  /* Mixing would give pixel art new colours, so there the mask is dithered. */
  if (inputs->mask)
    LIVEN_KERNEL (liven_mask_fill) (&inputs->mask->grid, layer,
                                    request->mixes && layer->pixel_art, patch,
                                    &mask);
  if (mask.has_any)
    request->render_patch (inputs->plan, inputs, patch);
  if (!mask.has_any || liven_patch_is_untouched (patch))
    {
      gegl_buffer_copy (input->buffer, &rect, GEGL_ABYSS_NONE, request->output,
                        &rect);
      return;
    }

  if (request->mixes && !mask.is_full && !layer->pixel_art)
    {
      liven_read (input, patch, patch->other);
      LIVEN_KERNEL (liven_mask_mix) (patch);
    }

  LivenWindow window = { { 0, 0, rect.width, rect.height },
                         babl_format_get_bytes_per_pixel (input->format) == 4,
                         new_pixels (input->format, &rect) };

  LIVEN_KERNEL (liven_pack) (patch->rows, &window);
  if (mask.has_zero)
    write_around_mask (request, &rect, patch, window.pixels);
  else
    gegl_buffer_set (request->output, &rect, 0, input->format, window.pixels,
                     GEGL_AUTO_ROWSTRIDE);
  gegl_scratch_free (window.pixels);
}

/* Threads take patches as they come free, since patches differ in cost. */
static void
render_patches (gint thread, gint threads, gpointer data)
{
  Request    *request = data;
  LivenPatch *patch = gegl_scratch_new (LivenPatch, 1);
  gsize       count = (gsize) request->grid.width * request->grid.height;

  for (gsize i; (i = g_atomic_pointer_add (&request->next, 1)) < count;)
    {
      GeglRectangle cell = {
        (request->grid.x + (gint) (i % request->grid.width))
            * LIVEN_PATCH_WIDTH,
        (request->grid.y + (gint) (i / request->grid.width))
            * LIVEN_PATCH_HEIGHT,
        LIVEN_PATCH_WIDTH, LIVEN_PATCH_HEIGHT
      };

      render_patch (request, liven_rect_overlap (cell, request->area), patch);
    }

  gegl_scratch_free (patch);
}

void
liven_render_patches (LivenPatchFunc render, gboolean mixes,
                      const LivenInputs *inputs, GeglBuffer *output,
                      GeglRectangle area)
{
  gint left = liven_floor_divide (area.x, LIVEN_PATCH_WIDTH);
  gint top = liven_floor_divide (area.y, LIVEN_PATCH_HEIGHT);
  gint right = liven_floor_divide (area.x + area.width - 1, LIVEN_PATCH_WIDTH);
  gint bottom =
      liven_floor_divide (area.y + area.height - 1, LIVEN_PATCH_HEIGHT);
  Request request = {
    render, mixes, inputs,
    output, area,  { left, top, right - left + 1, bottom - top + 1 }
  };

  /* A thread pays only if it gets about a whole patch. */
  gint64 shares = (gint64) area.width * area.height
                  / (LIVEN_PATCH_WIDTH * LIVEN_PATCH_HEIGHT);

  gegl_parallel_distribute (CLAMP (shares, 1, G_MAXINT), render_patches,
                            &request);
}
