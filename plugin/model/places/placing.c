#include "config.h"

#include "common/values/depth.h"
#include "common/values/picture.h"
#include "common/values/pins.h"
#include "common/values/rgba.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "placing.h"

/* From pixels of the new layer to those of the one that a picture was made for.
 */
static GeglMatrix3
find_way_back (const LivenAffine *move, int width, int height, double across,
               double down)
{
  GeglMatrix3 back = { {
      { move->xx * width / across, move->xy * width / down, move->x0 * width },
      { move->yx * height / across, move->yy * height / down,
        move->y0 * height },
      { 0, 0, 1 },
  } };

  gegl_matrix3_invert (&back);
  return back;
}

static void
place_depth (LivenStep *step, const char *name, const LivenAffine *move,
             int width, int height)
{
  g_autoptr (LivenDepth) depth =
      liven_depth_decode (liven_step_get_text (step, name), NULL);

  if (!depth)
    return;

  GeglMatrix3 back = find_way_back (move, width, height, depth->layer_width,
                                    depth->layer_height);
  g_autoptr (LivenDepth) moved =
      liven_depth_transformed (depth, &back, width, height);
  g_autofree char *text = liven_depth_encode (moved);

  liven_step_set_text (step, name, text);
}

static void
place_mask (LivenStep *step, const char *name, const LivenAffine *move,
            int width, int height)
{
  g_autoptr (LivenMask) mask =
      liven_mask_decode (liven_step_get_text (step, name), NULL);

  if (!mask)
    return;

  GeglMatrix3 back = find_way_back (move, width, height, mask->layer_width,
                                    mask->layer_height);
  g_autoptr (LivenMask) moved =
      liven_mask_transformed (mask, &back, width, height);
  g_autofree char *text = liven_mask_encode (moved);

  liven_step_set_text (step, name, text);
}

static void
place_picture (LivenStep *step, const char *name, const LivenAffine *move,
               int width, int height)
{
  g_autoptr (LivenRgba) picture =
      liven_rgba_decode (liven_step_get_text (step, name), NULL);

  if (!picture)
    return;

  GeglMatrix3 back =
      find_way_back (move, width, height, picture->head.layer_width,
                     picture->head.layer_height);
  g_autoptr (LivenRgba) moved =
      liven_rgba_transformed (picture, &back, width, height);
  g_autofree char *text = liven_rgba_encode (moved);

  liven_step_set_text (step, name, text);
}

static void
place_lines (LivenStep *step, const char *name, const LivenAffine *move)
{
  g_autoptr (GPtrArray) lines =
      liven_lines_parse (liven_step_get_text (step, name), NULL);

  if (!lines || lines->len == 0)
    return;
  liven_lines_transform (lines, move);

  g_autofree char *text = liven_lines_format (lines);

  liven_step_set_text (step, name, text);
}

static void
place_pins (LivenStep *step, const char *name, const LivenAffine *move)
{
  g_autoptr (GArray) pins =
      liven_pins_parse (liven_step_get_text (step, name), NULL);

  if (!pins || pins->len == 0)
    return;
  for (guint i = 0; i < pins->len; i++)
    liven_pin_transform (&g_array_index (pins, LivenPin, i), move);

  g_autofree char *text = liven_pins_format (pins);

  liven_step_set_text (step, name, text);
}

void
liven_step_place (LivenStep *step, const LivenAffine *move, int width,
                  int height)
{
  guint                   count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (step->name, &count);

  for (guint i = 0; i < count; i++)
    if (liven_has_meta (properties[i], "liven:role", "mask"))
      place_mask (step, properties[i]->name, move, width, height);
    else if (liven_has_meta (properties[i], "liven:role", "depth"))
      place_depth (step, properties[i]->name, move, width, height);
    else if (liven_has_meta (properties[i], "liven:role", "pins"))
      place_pins (step, properties[i]->name, move);
    else if (liven_has_meta (properties[i], "liven:role", "picture"))
      place_picture (step, properties[i]->name, move, width, height);
    else if (liven_holds_lines (properties[i]))
      place_lines (step, properties[i]->name, move);
}

static GeglRectangle
get_box (const LivenScene *scene, int layer)
{
  return layer ? liven_scene_find_layer (scene, layer)->box : scene->canvas;
}

void
liven_step_change_layer (LivenStep *step, const LivenScene *scene, int from,
                         int to)
{
  GeglRectangle old = get_box (scene, from), box = get_box (scene, to);
  GParamSpec   *frame = liven_find_role (step->name, "frame");

  if (frame)
    g_ptr_array_remove (step->settings, liven_step_find (step, frame->name));
  if (gegl_rectangle_equal (&old, &box) || gegl_rectangle_is_empty (&old)
      || gegl_rectangle_is_empty (&box))
    return;
  liven_step_place (
      step,
      &(LivenAffine) { .xx = (double) old.width / box.width,
                       .yy = (double) old.height / box.height,
                       .x0 = (double) (old.x - box.x) / box.width,
                       .y0 = (double) (old.y - box.y) / box.height },
      box.width, box.height);
}
