#include "edges.h"

/* A figure may touch the canvas's edge too, but not along so much of it. */
#define MOSTLY 0.9

static gboolean
is_opaque (const LivenPad *input, LivenRect line)
{
  LivenWindow window = liven_fetch (input, line, 0);
  gint        count = line.width * line.height, opaque = 0;

  for (gint i = 0; i < count; i++)
    opaque += pixel_at (window.pixels, i, window.bytes).a > 0.99f;
  gegl_scratch_free (window.pixels);
  return opaque >= MOSTLY * count;
}

LivenCutEdges
liven_find_cut_edges (const LivenStage *stage)
{
  const LivenPad *input = stage->input;
  LivenRect       canvas = stage->layer.canvas;
  gint            x = canvas.x, y = canvas.y;
  gint            width = canvas.width, height = canvas.height;

  return (LivenCutEdges) {
    is_opaque (input, (LivenRect) { x, y, 1, height })
        || is_opaque (input, (LivenRect) { x + width - 1, y, 1, height }),
    is_opaque (input, (LivenRect) { x, y, width, 1 }),
    is_opaque (input, (LivenRect) { x, y + height - 1, width, 1 }),
  };
}
