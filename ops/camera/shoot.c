#include "shoot.h"

#include <string.h>

/* The input's edge goes on only where it is the scene's edge too. */
static LivenPad
whole_scene (const LivenView *view, const LivenPad *input)
{
  LivenPad scene = *input;

  scene.extent = liven_rect_from (view->scene);
  return scene;
}

void
liven_shoot (const LivenView *view, const LivenPad *input, LivenPatch *patch,
             LivenSeen *seen)
{
  LivenPad scene = whole_scene (view, input);

  LIVEN_KERNEL (liven_camera_trace) (view, patch, seen);

  GeglRectangle needed = liven_rect_from (seen->needed);

  if (gegl_rectangle_contains (&scene.extent, &needed)
      && !gegl_rectangle_intersect (NULL, &needed, &input->extent))
    {
      memset (patch->rows, 0, sizeof patch->rows);
      return;
    }

  LivenWindow window = liven_fetch (&scene, seen->needed, LIVEN_SAMPLE_CLAMP);

  if (window.bytes)
    {
      gint16 *shorts =
          gegl_scratch_new (gint16, 4 * (gsize) needed.width * needed.height);

      LIVEN_KERNEL (liven_camera_widen) (&window, shorts);
      gegl_scratch_free (window.pixels);
      window.pixels = shorts;
      LIVEN_KERNEL (liven_camera_sample_bytes) (&window, &view->filter, patch);
    }
  else
    {
      LIVEN_KERNEL (liven_premultiply) (&window);
      LIVEN_KERNEL (liven_camera_sample) (&window, &view->filter, patch);
    }
  LIVEN_KERNEL (liven_camera_add_seconds) (&window, seen, patch);
  gegl_scratch_free (window.pixels);
}

void
liven_shoot_pixel_art (const LivenView *view, const LivenPad *input,
                       LivenPatch *patch)
{
  LivenPad scene = whole_scene (view, input);

  LIVEN_KERNEL (liven_camera_trace_planes) (view, patch);
  liven_read_mapped (&scene, patch, LIVEN_SAMPLE_NEAREST | LIVEN_SAMPLE_CLAMP,
                     patch->rows);
}
